"""How many cartons are affected, and what a carton is said to cost."""

from collections.abc import Iterator

from companies.aldente.listening.defect import named_defects
from companies.aldente.listening.phrases import PHRASES, number, says, says_only
from companies.aldente.listening.speech import Clause, Finding, Turn, agreed, mentioning


def read_cartons(turns: list[Turn]) -> Finding[int] | None:
    counted = set(mentioning(turns, "carton"))
    findings: list[Finding[int]] = []
    for turn in turns:
        if turn in counted and turn.by_customer:
            findings += _counts(turn)
        elif turn.previous in counted and turn.by_customer and _asks_how_many(turn.prompt):
            findings += _bare_counts(turn)
    return agreed(findings)


def read_price(turns: list[Turn]) -> Finding[float] | None:
    # Every call is searched for a price, so the first test is the cheapest.
    priced = (turn for turn in turns if "carton" in turn.words or "case" in turn.words)
    return agreed(finding for turn in mentioning(priced, "price") for c in turn.clauses for finding in _prices(c))


def _counts(turn: Turn) -> Iterator[Finding[int]]:
    for clause in turn.clauses:
        match = PHRASES["cartons"].search(clause.words)
        if not match or not clause.asserted or clause.negates(match) or says(clause.words[: match.start()], "bound"):
            continue
        rest = PHRASES["cartons"].sub("", clause.words)
        if says(rest, "other_quantity") or not says(clause.sentence, "carton"):
            continue
        # A count that stands alone is about the defect, unless its sentence or the question before it says otherwise.
        question = turn.prompt.words if turn.prompt and "?" in turn.prompt.words else ""
        alone = says_only(rest, "padding") and not says(f"{question} {clause.sentence}", "other_quantity")
        if alone or named_defects(clause) or says(rest, "affected") or _asks_how_many(turn.prompt):
            yield Finding(number(match["part"] or match["count"]), clause.quote)


def _asks_how_many(turn: Turn | None) -> bool:
    return turn is not None and says(turn.words, "how_many") and not says(turn.words, "other_quantity")


def _bare_counts(turn: Turn) -> Iterator[Finding[int]]:
    for clause in turn.clauses:
        if clause.asserted and says_only(clause.words, "padding", "count"):
            yield from (Finding(number(match[0]), clause.quote) for match in PHRASES["count"].finditer(clause.words))


def _prices(clause: Clause) -> Iterator[Finding[float]]:
    if clause.asked or clause.historic or not says(clause.sentence, "per_carton"):
        return
    if says(clause.words, "price_change", "price_range"):
        return
    for match in PHRASES["price"].finditer(clause.words):
        if not clause.negates(match):
            euros = (match["after"] or match["before"] or match["bare"]).replace(",", ".")
            yield Finding(round(float(euros) + int(match["cents"] or 0) / 100, 2), clause.quote)
