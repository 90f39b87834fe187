"""Holding a model's Cypher against its question. It is coarser than the check of a plan, and the answer says so."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import permutations, starmap

from agent.model.check.leftovers import needs_a_place
from agent.model.check.outline import EXISTS, ORDERINGS, Outline
from agent.model.check.phrases import DOWNWARDS, UPWARDS
from agent.model.question import Question, Word
from agent.planner import senses as role
from agent.planner.senses import Sense
from cypher.paths import overlap
from cypher.plan import Field
from cypher.tokens import Tokens
from cypher.validator import Validated
from cypher.walk import parts

# For each operator of the question, the Cypher of which one piece must be there.
SPELLINGS = {
    **dict.fromkeys(("count", "times"), ("COUNT", "SIZE")),
    **dict.fromkeys(("not", "except", "excepted"), ("NOT", "<>")),
    **dict.fromkeys(DOWNWARDS, ("DESC", "MAX")),
    **dict.fromkeys(UPWARDS, ("ASC", "MIN")),
    **{operator: (operator,) for operator in ("=", "<", "<=", ">", ">=")},
    **dict.fromkeys(("each", "by", "split"), ("COUNT", "SUM", "AVG", "COLLECT")),
    "sum": ("SUM",),
    "amount": ("RETURN",),
    "avg": ("AVG",),
    "or": ("OR", "IN"),
    "sort": ("ORDER",),
}
# Cypher that changes a result, with the operators of which one must ask for it.
ASKED_BY = {
    **dict.fromkeys(("NOT", "<>"), ("not", "except", "excepted")),
    "LIMIT": (*DOWNWARDS, *UPWARDS),
    **dict.fromkeys(("<", "<=", ">", ">="), (*ORDERINGS, "between", role.PERIOD)),
    "OR": ("or",),
    "AVG": ("avg",),
    **dict.fromkeys(("SKIP", "OFFSET", "XOR", "CASE", "UNION", "NULL", "+", "/", "%", "^", "~"), ()),
}
# A function that is not here could make a value up.
FUNCTIONS = frozenset({"count", "sum", "avg", "min", "max", "collect", "size", "date", "exists"})
BEFORE_NODE = ("MATCH", ",", "-", ">")
COMPARISONS = ("=", "<", ">", "IN", "CONTAINS")


def cypher_problems(statement: Validated, tokens: Tokens, question: Question) -> Iterator[str]:
    pieces, literals = _pieces(tokens), dict(_literals(tokens))
    allowed: set[object] = {1.0} if "LIMIT" in pieces else set()
    spoken: set[str] = set()
    for word in question.words:
        senses = [sense for sense in word.span.senses if _is_met(sense, statement, set(literals.values()), question)]
        allowed.update(value for sense in senses for value in _constants(sense, question))
        spoken.update(sense.label or "" for sense in senses)
        if needs_a_place(word, question) and not senses and not _is_spelt(word, pieces):
            yield f"The query leaves out or misreads “{word.text}”."
    for index, value in literals.items():
        if value not in allowed:
            yield f"The question does not hold {tokens.at(index).text}."
        elif not _is_compared(tokens, index):
            yield f"{tokens.at(index).text} may only be compared with, not returned."
    yield from (
        f"The question does not ask for {it}." for it in ASKED_BY if it in pieces and not question.having(*ASKED_BY[it])
    )
    for index, token in enumerate(tokens.all):
        is_call = token.is_name and tokens.syntax(index + 1) == "("
        is_arithmetic = token.syntax in ("*", "-") and _ends_operand(tokens, index - 1) and tokens.at(index + 1).is_name
        if (is_call and token.text.lower() not in FUNCTIONS) or is_arithmetic:
            yield f"{token.text} is not allowed here."
    yield from _stray_patterns(statement, tokens, spoken - {""}, question)
    if question.layout.yes_or_no:
        yield "A query cannot answer yes or no."


def _stray_patterns(statement: Validated, tokens: Tokens, spoken: set[str], question: Question) -> Iterator[str]:
    """A node that nobody spoke of narrows the result, and one that nothing joins multiplies it."""
    schema, paths = question.company.schema, question.company.terms.paths
    routes = filter(None, starmap(paths.between, permutations(spoken, 2)))
    passed = {step.label for route in routes for step in route.steps}
    yield from (f"The question does not speak of {label}." for label in sorted(statement.labels - spoken - passed))
    names = [token.text for index, token in enumerate(tokens.all) if tokens.syntax(index - 1) == ":"]
    types = {edge.type for edge in schema.relationships}
    is_tree = sum(name in schema.labels for name in names) == 1 + sum(name in types for name in names)
    if not is_tree or _has_bare_node(tokens):
        yield "Match one connected pattern, in which each node has its label and each relationship its type."


def _has_bare_node(tokens: Tokens) -> bool:
    labelled = {tokens.at(at + 1).text for at in range(len(tokens.all)) if tokens.syntax(at + 2) == ":"}
    opened = [at for at in range(len(tokens.all)) if tokens.syntax(at) == "(" and tokens.syntax(at - 1) in BEFORE_NODE]
    return any(tokens.at(at + 1).text not in labelled and tokens.syntax(at + 1) != ":" for at in opened)


def _ends_operand(tokens: Tokens, index: int) -> bool:
    return tokens.at(index).is_name or tokens.syntax(index) == ")"


def _pieces(tokens: Tokens) -> set[str]:
    """Its words and operators in capitals. The arrows of a pattern are no comparisons."""
    text = "".join(
        token.text if token.kind == "symbol" and token.text in "<>=-" else f" {token.text.upper()} "
        for token in tokens.all
        if token.kind != "string"
    )
    return {"<>" if piece == "!" else piece for piece in text.split()}


def _literals(tokens: Tokens) -> Iterator[tuple[int, object]]:
    for index, token in enumerate(tokens.all):
        if token.kind == "string":
            yield index, token.text[1:-1]
        elif token.kind == "number":
            yield index, float(token.text)
        elif token.kind == "word" and token.text.lower() in ("true", "false"):
            yield index, token.text.lower()


def _is_compared(tokens: Tokens, index: int) -> bool:
    """Whether a literal is a limit, a pattern's property or the right side of a comparison, outside any result."""
    clauses = [
        tokens.syntax(at) for at in range(index) if tokens.syntax(at) in ("MATCH", "WHERE", "WITH", "RETURN", "UNWIND")
    ]
    if tokens.syntax(index - 1) == "LIMIT":
        return True
    if clauses[-1:] == ["MATCH"]:
        return tokens.syntax(index - 1) == ":"
    while index and (tokens.syntax(index) in ("(", "[", ",") or tokens.at(index).kind in ("string", "number", "word")):
        index -= 1
    return clauses[-1:] == ["WHERE"] and tokens.syntax(index) in COMPARISONS


def _is_spelt(word: Word, pieces: set[str]) -> bool:
    is_plain = not any(sense.argument for sense in word.senses(*SPELLINGS))
    return is_plain and any(pieces.intersection(SPELLINGS[sense.role]) for sense in word.senses(*SPELLINGS))


def _is_met(sense: Sense, statement: Validated, literals: set[object], question: Question) -> bool:
    constants, schema = _constants(sense, question), question.company.schema
    if sense.role == role.PERIOD:
        low, high, _ = sense.argument
        ends = [{str(end), str(end + timedelta(step))} for end, step in ((low, 0), (high, 1)) if end]
        return all(end & literals for end in ends)
    if sense.role == role.NUMBER or not sense.label:
        return bool(constants) and constants <= literals
    read = sense.conditions, sense.value if sense.role == role.ATTRIBUTE else None
    names = {part.name for part, _ in parts(read) if isinstance(part, Field) and part.name}
    has_label = any(overlap(sense.label, label, schema) for label in statement.labels)
    return has_label and names <= {name for _, name in statement.properties} and constants - {"true"} <= literals


def _constants(sense: Sense, question: Question) -> set[object]:
    if sense.role == role.NUMBER:
        return {sense.argument.amount}
    if sense.role == role.PERIOD:
        low, high, _ = sense.argument
        return {str(day) for day in (low, high, high and high + timedelta(1)) if day}
    tests = Outline(sense.label or "", sense.conditions, question.today).tests
    operands = (test.operand for test in tests if test.operator != EXISTS)
    return {it if isinstance(it, float | str) else str(it).lower() for it in operands}
