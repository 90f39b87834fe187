"""A call's complaint as facts, each with the words that it rests on. What cannot be established is left out."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from companies.aldente.listening.amounts import read_cartons, read_price
from companies.aldente.listening.arrival import read_days_since_delivery
from companies.aldente.listening.complaint import Note, complaint_type, is_complaint, read_defect
from companies.aldente.listening.keys import read_lot, read_lot_withheld, read_order
from companies.aldente.listening.photo import read_photo
from companies.aldente.listening.speech import Finding, turns_of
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
    summary, topic = Note("summary", call.get("summary") or ""), Note("topic", call.get("topic") or "")
    turns = turns_of(segments or [])
    said = [summary, *turns]
    record = Record("Call", call["id"])

    complained = is_complaint(call, summary, topic, turns)
    kind = complaint_type(summary, topic, turns) if complained else None
    if complained is not None:
        record.properties["is_complaint"] = complained
    if kind:
        record.properties["complaint_type"] = kind

    lot = read_lot(call.get("related_lot_id"), summary, turns if kind == "quality" else [])
    order = read_order([summary, topic], turns if kind == "delivery" else [])
    if lot:
        record.links.append(Link("ABOUT_LOT", "Lot", lot.value))
    if order:
        record.links.append(Link("ABOUT_ORDER", "Order", order.value))

    findings: dict[str, Finding[Any] | None] = {"quoted_price_eur": read_price(said)}
    if kind == "quality":
        findings |= {
            "defect": read_defect(summary, topic, turns),
            "lot_given": Finding(True, lot.quote) if lot else read_lot_withheld(said),
            "photo_sent": read_photo(summary, turns),
            "days_since_delivery": read_days_since_delivery(said, _day(call.get("date"))),
            "cartons_affected": read_cartons(said),
        }
    for name, finding in findings.items():
        if finding:
            record.properties |= {name: finding.value, _QUOTES[name]: finding.quote}
    return record


def _day(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value)[:10])
    except ValueError:
        return None
