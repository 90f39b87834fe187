"""The first layer of the guard on analysts' Cypher: what a query's own words give away.

Neo4j calls a query read-only even if it fetches a URL or calls a procedure, so those must be caught here. The rules
look only at neighbouring tokens, which holds at any depth of nesting and leaves `call` and `load` free as names.
"""

import re
from collections.abc import Mapping
from itertools import dropwhile
from typing import Any, NamedTuple

from cypher.tokens import KEYWORDS, NOT_READING, InvalidCypherError, Tokens, unescaped
from graphdb.errors import BrainError

MAX_QUERY_LENGTH = 20_000
# Neo4j's timeout cannot interrupt an expression, but UNWIND hands on its numbers one by one.
LONGEST_RANGE = 1_000_000
LONGEST_UNWOUND_RANGE = 10_000_000

PROCEDURES = (
    *("db.labels", "db.relationshipTypes", "db.propertyKeys"),
    *("db.schema.visualization", "db.schema.nodeTypeProperties", "db.schema.relTypeProperties"),
    *("db.index.fulltext.queryNodes", "db.index.fulltext.queryRelationships", "db.index.vector.queryNodes"),
)
FUNCTIONS = re.compile(
    r"""
      (date|(local)?(date)?time)\.(truncate|realtime|statement|transaction)
    | datetime\.fromEpoch(Millis)?
    | duration\.(between|inMonths|inDays|inSeconds)
    | point\.(distance|withinBBox)
    | vector\.similarity\.(cosine|euclidean)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
SHOWN = frozenset({"INDEX", "INDEXES", "CONSTRAINT", "CONSTRAINTS", "FUNCTION", "FUNCTIONS", "PROCEDURE", "PROCEDURES"})
KINDS_SHOWN = frozenset(
    {"ALL", "BUILT", "IN", "RANGE", "TEXT", "POINT", "LOOKUP", "FULLTEXT", "VECTOR", "UNIQUE", "UNIQUENESS"}
)
# The words that may follow a variable. Before any other, `call` or `set` can only be a clause.
AFTER_OPERAND = KEYWORDS | {
    *("ASC", "ASCENDING", "DESC", "DESCENDING", "OFFSET", "FINISH"),
    *("CONTAINS", "STARTS", "ENDS", "IS", "END"),
}


class QueryError(BrainError):
    """An analyst's query was refused, failed or was stopped."""


class Guarded(NamedTuple):
    text: str
    """What was checked, and so what must be run: its escapes are decoded and it lacks the mode."""
    mode: str
    """EXPLAIN, PROFILE or nothing."""
    tokens: Tokens


def guard(query: str, parameters: Mapping[str, Any]) -> Guarded:
    if len(query) > MAX_QUERY_LENGTH:
        raise QueryError(f"A query may have {MAX_QUERY_LENGTH:,} characters. Pass long lists as parameters.")
    text = query.removeprefix("\ufeff")
    try:
        text = unescaped(text)
        tokens = Tokens(text)
        mode = _word(tokens, 0) if _word(tokens, 0) in ("EXPLAIN", "PROFILE") else ""
        if not _word(tokens, bool(mode)):
            raise tokens.error(bool(mode), "a query begins with a clause, such as MATCH or RETURN")
        for index in range(len(tokens.all)):
            _check_clause(tokens, index)
            _check_function(tokens, index, parameters)
    except InvalidCypherError as error:
        line = text.count("\n", 0, error.offset) + 1
        raise QueryError(f"Refused at line {line}: {error}.") from error
    return Guarded(text[tokens.at(0).end :] if mode else text, mode, tokens)


def _check_clause(tokens: Tokens, index: int) -> None:
    word, following = _word(tokens, index), tokens.at(index + 1)
    if tokens.syntax(index) == ";" and index < len(tokens.all) - 1:
        raise tokens.error(index, "send one statement at a time")
    if tokens.at(index).text.upper().endswith("LOAD"):  # However a server splits `$1LOAD`.
        if _word(tokens, index + 1) == "CSV":
            raise tokens.error(index, "LOAD CSV is not allowed; pass the rows as a parameter")
    elif word == "CALL":
        if _leads_name(tokens, index) and (name := _dotted_name(tokens, index + 1)) not in PROCEDURES:
            raise tokens.error(index, f"the procedure {name} is not allowed; these are: {', '.join(PROCEDURES)}")
    elif word == "USE" and tokens.syntax(index) == "USE" and following.is_name:
        raise tokens.error(index, "USE is not allowed; a query reads the company's graph")
    elif word in NOT_READING and (index == 0 or following.syntax == "(" or _leads_name(tokens, index)):
        if word != "SHOW":
            raise tokens.error(index, f"{word} is not allowed; a query may only read the company's graph")
        shown = (_word(tokens, at) for at in range(index + 1, index + 4))
        if next(dropwhile(KINDS_SHOWN.__contains__, shown), "") not in SHOWN:
            raise tokens.error(index, "SHOW is allowed only for indexes, constraints, functions and procedures")


def _check_function(tokens: Tokens, index: int, parameters: Mapping[str, Any]) -> None:
    # A dot that follows no name, as in `row[0].a`, starts no namespace.
    if not tokens.at(index).is_name or (tokens.syntax(index - 1) == "." and tokens.at(index - 2).is_name):
        return
    name, end = _dotted_name(tokens, index), _name_end(tokens, index)
    if tokens.syntax(end) != "(" or (_word(tokens, index - 1) == "CALL" and name in PROCEDURES):
        return
    if "." in name and not FUNCTIONS.fullmatch(name):
        raise tokens.error(index, f"the function {name} is not allowed; use Cypher's own")
    if name.lower() == "range":
        longest = LONGEST_UNWOUND_RANGE if tokens.syntax(index - 1) == "UNWIND" else LONGEST_RANGE
        if _range_length(tokens, end, parameters) > longest:
            raise tokens.error(index, f"this range may hold {longest:,} numbers at most")


def _range_length(tokens: Tokens, opening: int, parameters: Mapping[str, Any]) -> float:
    """Zero unless the arguments are plain numbers or parameters. Computed ones are left to the deadline."""
    texts = (
        str(parameters.get(token.text[1:])) if token.kind == "parameter" else token.text
        for token in tokens.all[opening + 1 : min(tokens.closing[opening], opening + 16)]
    )
    try:
        start, stop, step, *_ = (*(int(argument, 0) for argument in "".join(texts).split(",")), 1)
        return (stop - start) // step + 1
    except (ValueError, ZeroDivisionError):
        return 0


def _word(tokens: Tokens, index: int) -> str:
    token = tokens.at(index)
    return token.text.upper() if token.kind in ("word", "keyword") else ""


def _leads_name(tokens: Tokens, index: int) -> bool:
    """Whether a name follows, which it could not if the word here were a variable."""
    is_name = tokens.at(index + 1).is_name or bool(_word(tokens, index + 1))
    return is_name and (_word(tokens, index + 1) not in AFTER_OPERAND or tokens.syntax(index + 2) == ".")


def _name_end(tokens: Tokens, index: int) -> int:
    while tokens.syntax(index + 1) == "." and tokens.at(index + 2).is_name:
        index += 2
    return index + 1


def _dotted_name(tokens: Tokens, index: int) -> str:
    return "".join(token.text for token in tokens.all[index : _name_end(tokens, index)])
