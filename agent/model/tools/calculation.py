"""Arithmetic over the figures of plans, in a sandbox. Its only inputs are those figures and the question's numbers."""

import ast
import math
from functools import partial

from pydantic import Field

from agent.model.check.leftovers import needs_a_place
from agent.model.check.plans import CONTRASTING, check_figure, left_out, tallied
from agent.model.check.tally import Tally
from agent.model.form import Arguments, PlanForm, translate
from agent.model.proposals import FIGURE_NAMES, Calculation
from agent.model.question import Question, Word
from agent.model.tools.tool import Context, Proposal, Tool, glossed, require_none
from agent.planner import senses as role
from cypher.plan import Listing

LONGEST_FORMULA = 80
TIMEOUT_S = 1.0
MOST_BYTES = 2**23
# The words that ask for each operation. A product is asked for by the number in it.
ASKED_BY: dict[type, tuple[str, ...]] = {
    ast.Add: ("sum", "overall"),
    ast.Sub: CONTRASTING,
    ast.Div: ("each", "share"),
    ast.Mult: (),
}


class Figure(Arguments):
    find: str
    where: list[str] = Field([])
    show: str = Field(description="One figure, such as count() or sum(x), or a property of one record.")


class Formula(Arguments):
    figures: list[Figure] = Field(min_length=1, max_length=len(FIGURE_NAMES), description="Named a, b, c and d.")
    formula: str = Field(max_length=LONGEST_FORMULA, description="Such as `a / b`. Numbers come from the question.")


def evaluate(formula: str, figures: dict[str, float]) -> float:
    """In a process of its own, which can reach no file, network or function of ours."""
    from pydantic_monty import Monty, MontyError

    try:
        with (
            Monty(max_processes=1, request_timeout=2 * TIMEOUT_S) as pool,
            pool.checkout(limits={"max_feed_duration_secs": TIMEOUT_S, "max_memory": MOST_BYTES}) as session,
        ):
            result = session.feed_run(formula, inputs=dict(figures))
    except MontyError as error:
        raise ValueError(f"the formula failed: {error}") from error
    if not isinstance(result, int | float) or not math.isfinite(result):
        raise ValueError("the formula gives no number")
    return result


def calculate(asked: Formula, context: Context) -> Proposal:
    question = context.question
    try:
        tree = ast.parse(asked.formula.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read the formula: {error.msg}") from error
    letters: list[str] = []
    used = _words_used(tree, letters, question)
    if letters != list(FIGURE_NAMES[: len(asked.figures)]) or not used:
        raise ValueError("Use each figure once, in order, in a formula that the question asks for.")
    queries = [translate(PlanForm(find=it.find, where=it.where, show=[it.show]), question) for it in asked.figures]
    tallies = [tallied(query, question, used) for query in queries if isinstance(query, Listing)]
    _check(tallies, question)
    formula = ast.unparse(tree)
    calculation = Calculation(tuple(queries), formula=formula, evaluate=partial(evaluate, formula))
    return Proposal(calculation, glossed([], [], used, question))


def _words_used(node: ast.expr, letters: list[str], question: Question) -> set[Word]:
    """The words that ask for each part of a formula. Its figures are added to `letters`."""
    match node:
        case ast.Name(letter):
            letters.append(letter)
            return set()
        case ast.BinOp(ast.Name() as figure, ast.Mult(), ast.Constant(number)) | ast.BinOp(
            ast.Constant(number), ast.Mult(), ast.Name() as figure
        ):
            scaling = [it for it in question.having(role.NUMBER, role.FRACTION) if question.phrase(question.after(it))]
            if words := [word for word in scaling if number == word.factor]:
                return {words[0], *_words_used(figure, letters, question)}
        case ast.BinOp(left, operator, right) if words := question.having(*ASKED_BY.get(type(operator), ())):
            return {*words, *_words_used(left, letters, question), *_words_used(right, letters, question)}
    raise ValueError(f"The question does not ask for {ast.unparse(node)}.")


def _check(tallies: list[Tally], question: Question) -> None:
    """A condition holds for every figure, unless each figure has its own: `May's` and `April's`."""
    for tally in tallies:
        check_figure(tally)
        require_none(tally.problems)
    if question.layout.yes_or_no or question.having("who", "where", "when"):
        raise ValueError("The question asks for no number.")
    for word in (word for word in question.words if needs_a_place(word, question)):
        having = [tally for tally in tallies if word in tally.placed]
        narrows = any(tally.narrows(word) for tally in having)
        is_shared = narrows and not any(map(word.is_rival_of, question.words))
        require_none(left_out([word]) if not having or (is_shared and len(having) < len(tallies)) else [])
    shared = set.intersection(*(set(tally.support) for tally in tallies))
    starts = [min((word.span.start for word in set(tally.support) - shared), default=-1) for tally in tallies]
    if len(tallies) > 1 and (starts != sorted(set(starts)) or starts[0] < 0):
        raise ValueError("Give the figures in the order in which the question names them.")


CALCULATE = Tool("calculate", "Answer with arithmetic over figures that one plan cannot combine.", Formula, calculate)
