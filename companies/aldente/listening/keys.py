"""The lot and the order that a call is about."""

from companies.aldente.listening.phrases import PHRASES, says
from companies.aldente.listening.speech import Finding, Turn, agreed, mentioning


def read_lot(logged: str | None, summary: Turn, turns: list[Turn]) -> Finding[str] | None:
    if not logged:
        return _named_key("lot_key", "LOT", [summary], turns)
    naming = (clause for turn in [*turns, summary] if logged in turn.text for clause in turn.clauses)
    return Finding(logged, next((clause.quote for clause in naming if logged in clause.quote), logged))


def read_order(notes: list[Turn], turns: list[Turn]) -> Finding[str] | None:
    return _named_key("order_key", "ORD", notes, turns)


def read_lot_withheld(turns: list[Turn]) -> Finding[bool] | None:
    if mentioning(turns, "lot_key"):
        return None
    clauses = (clause for turn in mentioning(turns, "lot_unknown") if turn.by_customer for clause in turn.clauses)
    return agreed(Finding(False, clause.quote) for clause in clauses if clause.affirms("lot_unknown"))


def _named_key(phrase: str, prefix: str, notes: list[Turn], turns: list[Turn]) -> Finding[str] | None:
    """The one key that the call's notes name or, if they name none, that its transcript does."""
    for source in (notes, turns):
        findings = [
            Finding(f"{prefix}-{match['year']}-{match['serial']}", clause.quote)
            for turn in mentioning(source, phrase)
            for clause in turn.clauses
            for match in PHRASES[phrase].finditer(clause.words)
            if not clause.historic and not says(clause.words[: match.start()], "correction")
        ]
        if findings:
            return agreed(findings)
    return None
