"""A call's complaint as facts, each with the words that it rests on. What cannot be established is left out."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from companies.aldente.listening.amounts import read_cartons, read_price
from companies.aldente.listening.arrival import read_days_since_delivery
from companies.aldente.listening.defect import read_defect, reported_defects
from companies.aldente.listening.photo import read_photo
from companies.aldente.listening.phrases import PHRASES, says
from companies.aldente.listening.speech import Finding, Turn, agreed, mentioning, turns_of
from graphdb.records import Link, Record

_QUOTES = {
    "defect": "defect_quote",
    "lot_given": "lot_quote",
    "photo_sent": "photo_quote",
    "days_since_delivery": "delivery_quote",
    "cartons_affected": "cartons_quote",
    "quoted_price_eur": "price_quote",
}


def read_call(call: Mapping[str, Any], segments: Sequence[Mapping[str, str]] | None) -> Record:
    """`call` is the API's row, and `segments` its transcript, or None if that could not be fetched."""
    summary, topic = Turn("summary", call.get("summary") or ""), Turn("topic", call.get("topic") or "")
    turns = turns_of(segments or [])
    said = [summary, *turns]
    record = Record("Call", call["id"])

    complained = _is_complaint(call, summary, topic, turns)
    kind = _complaint_type(summary, topic, turns) if complained else None
    if complained is not None:
        record.properties["is_complaint"] = complained
    if kind:
        record.properties["complaint_type"] = kind

    lot = _lot(call.get("related_lot_id"), summary, turns if kind == "quality" else [])
    order = _named_key("order_key", "ORD", [summary, topic], turns if kind == "delivery" else [])
    if lot:
        record.links.append(Link("ABOUT_LOT", "Lot", lot.value))
    if order:
        record.links.append(Link("ABOUT_ORDER", "Order", order.value))

    findings: dict[str, Finding[Any] | None] = {"quoted_price_eur": read_price(said)}
    if kind == "quality":
        findings |= {
            "defect": read_defect(summary, topic, turns),
            "lot_given": Finding(True, lot.quote) if lot else _lot_withheld(said),
            "photo_sent": read_photo(turns) if mentioning(turns, "photo") else read_photo([summary]),
            "days_since_delivery": read_days_since_delivery(said, _day(call.get("date"))),
            "cartons_affected": read_cartons(said),
        }
    for name, finding in findings.items():
        if finding:
            record.properties |= {name: finding.value, _QUOTES[name]: finding.quote}
    return record


def _is_complaint(call: Mapping[str, Any], summary: Turn, topic: Turn, turns: list[Turn]) -> bool | None:
    if call.get("outcome") == "complaint_open":
        return True
    if call.get("type") == "sales":
        return None if summary.affirms("complaint") else False
    defective, late = bool(reported_defects([summary])), _tells_delay(summary)
    if topic.affirms("complaint") or _tells_delay(topic) or reported_defects([topic]):
        disowned = says(summary.words, "no_complaint") and not (defective or late)
        return None if disowned else True
    if (
        summary.affirms("complains")
        or late
        or (defective and (call.get("related_lot_id") or says(summary.words, "goods")))
    ):
        return True
    if defective or summary.affirms("complaint") or not summary.words:
        return None
    spoken = call.get("related_lot_id") and reported_defects(turn for turn in turns if turn.by_customer)
    return None if spoken else False


def _complaint_type(summary: Turn, topic: Turn, turns: list[Turn]) -> str | None:
    for source in (summary, topic):
        if reported_defects([source]):
            return "quality"
        if _tells_delay(source):
            return "delivery"
    if summary.affirms("quality") or topic.affirms("quality"):
        return "quality"
    if summary.affirms("billing") or topic.affirms("billing"):
        return "other"
    return "quality" if reported_defects(turn for turn in turns if turn.by_customer) else None


def _tells_delay(source: Turn) -> bool:
    about_goods = source.speaker == "topic" or says(source.words, "goods")
    return about_goods and any(c.affirms("delay") and not says(c.words, "billing") for c in source.clauses)


def _lot(logged: str | None, summary: Turn, turns: list[Turn]) -> Finding[str] | None:
    if not logged:
        return _named_key("lot_key", "LOT", [summary], turns)
    naming = (clause for turn in [*turns, summary] if logged in turn.text for clause in turn.clauses)
    return Finding(logged, next((clause.quote for clause in naming if logged in clause.quote), logged))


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


def _lot_withheld(turns: list[Turn]) -> Finding[bool] | None:
    if mentioning(turns, "lot_key"):
        return None
    clauses = (clause for turn in mentioning(turns, "lot_unknown") if turn.by_customer for clause in turn.clauses)
    return agreed(Finding(False, clause.quote) for clause in clauses if clause.affirms("lot_unknown"))


def _day(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value)[:10])
    except ValueError:
        return None
