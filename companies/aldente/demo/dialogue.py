"""Putting a demo call into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from companies.aldente.demo.catalogue import PRODUCTS
from graphdb.declarations import Declaration, Declared

Segment = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class CallTruth:
    """What a call establishes. `kind` is quality, delay, sales or admin; the first two are complaints."""

    kind: str
    sku: str | None = None
    order: str | None = None
    lot: str | None = None
    defect: str | None = None
    denied_defect: str | None = None
    photo_sent: bool | None = None
    days_since_delivery: int | None = None
    cartons_affected: int | None = None
    quoted_price_eur: float | None = None


class _Script(Declared):
    summaries: dict[str, list[str]]
    defects: dict[str, list[str]]
    exchanges: dict[str, list[tuple[str, str]]]


def write_summary(truth: CallTruth, rng: Random) -> str:
    return rng.choice(_script().summaries[truth.kind]).format(**_slots(truth, rng))


def write_transcript(truth: CallTruth | None, length: int, rng: Random) -> list[Segment]:
    """The exchanges that carry the call's facts, in order, scattered through small talk."""
    exchanges = rng.choices(_small_talk(), k=length // 2 + 1)
    if truth is not None:
        subjects, slots = _subjects(truth), _slots(truth, rng)
        room = range(length // 2)
        for place, subject in zip(sorted(rng.sample(room, min(len(room), len(subjects)))), subjects, strict=False):
            question, reply = rng.choice(_script().exchanges[subject])
            exchanges[place] = _exchange(question.format(**slots), reply.format(**slots))
    return [*chain.from_iterable(exchanges)][:length]


def _exchange(question: str, reply: str) -> tuple[Segment, Segment]:
    return {"speaker": "agent", "text": question}, {"speaker": "customer", "text": reply}


@cache
def _small_talk() -> list[tuple[Segment, Segment]]:
    """All transcripts share these segments."""
    return [_exchange(*turns) for turns in _script().exchanges["small_talk"]]


def _subjects(truth: CallTruth) -> list[str]:
    raised = {
        "defect": truth.defect,
        "delay": truth.order,
        "denial": truth.denied_defect,
        "lot": truth.lot,
        "cartons": truth.cartons_affected,
        "delivery": truth.days_since_delivery,
        "photo" if truth.photo_sent else "no_photo": truth.photo_sent,
        "price": truth.quoted_price_eur,
    }
    return [subject for subject, value in raised.items() if value is not None]


def _slots(truth: CallTruth, rng: Random) -> dict[str, object]:
    days = truth.days_since_delivery or 0
    spans = {1: "a day", 2: "two days", 7: "a week", 14: "a fortnight", 21: "three weeks"}
    return {
        "product": truth.sku and PRODUCTS[truth.sku].name,
        "order": truth.order,
        "lot": truth.lot,
        "defect": truth.defect and rng.choice(_script().defects[truth.defect]),
        "denied": truth.denied_defect and rng.choice(_script().defects[truth.denied_defect]),
        "span": spans.get(days, f"{days} days"),
        "cartons": truth.cartons_affected,
        "price": f"{truth.quoted_price_eur or 0:.2f}",
    }


@cache
def _script() -> _Script:
    return Declaration.read(Path(__file__).with_name("dialogue.yaml")).parse(_Script)
