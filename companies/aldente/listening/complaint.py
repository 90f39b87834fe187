"""Whether a call is a complaint, of which type, and about which defect."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import Any

from companies.aldente.listening.defect import named_defects, reported_defects
from companies.aldente.listening.phrases import says
from companies.aldente.listening.speech import Finding, Turn


class Note(Turn):
    """A call's summary or topic."""

    @cached_property
    def defects(self) -> dict[str, str]:
        return reported_defects([self])

    @cached_property
    def tells_delay(self) -> bool:
        about_goods = self.speaker == "topic" or says(self.words, "goods")
        return about_goods and any(c.affirms("delay") and not says(c.words, "billing") for c in self.clauses)

    @property
    def tells_fault(self) -> bool:
        return bool(self.defects) or self.tells_delay


def is_complaint(call: Mapping[str, Any], summary: Note, topic: Note, turns: list[Turn]) -> bool | None:
    if call.get("outcome") == "complaint_open":
        return True
    if call.get("type") == "sales":
        return None if summary.affirms("complaint") else False
    if topic.affirms("complaint") or topic.tells_fault:
        disowned = says(summary.words, "no_complaint") and not summary.tells_fault
        return None if disowned else True
    if summary.affirms("complains") or summary.tells_delay:
        return True
    about_a_lot = call.get("related_lot_id")
    if summary.defects:
        return True if about_a_lot or says(summary.words, "goods") else None
    if summary.affirms("complaint") or not summary.words:
        return None
    return None if about_a_lot and _spoken_defects(turns) else False


def complaint_type(summary: Note, topic: Note, turns: list[Turn]) -> str | None:
    for note in (summary, topic):
        if note.tells_fault:
            return "quality" if note.defects else "delivery"
    if summary.affirms("quality") or topic.affirms("quality"):
        return "quality"
    if summary.affirms("billing") or topic.affirms("billing"):
        return "other"
    return "quality" if _spoken_defects(turns) else None


def read_defect(summary: Note, topic: Note, turns: list[Turn]) -> Finding[str] | None:
    """The summary decides, then the customer's words. The topic, which can be wrong, only settles a tie in those."""
    if len(summary.defects) == 1:
        return _only(summary.defects, summary.defects)
    spoken = _spoken_defects(turns)
    if summary.defects:
        return _only(summary.defects, spoken)
    mentioned = {defect: negated for clause in summary.clauses for defect, negated in named_defects(clause).items()}
    spoken = {defect: quote for defect, quote in spoken.items() if not mentioned.get(defect)}
    if not all(mentioned.values()):
        return _only(spoken, mentioned)
    return _only(spoken, spoken) or _only(spoken, topic.defects)


def _spoken_defects(turns: list[Turn]) -> dict[str, str]:
    return reported_defects(turn for turn in turns if turn.by_customer)


def _only(candidates: dict[str, str], confirmed: Container[str]) -> Finding[str] | None:
    findings = [Finding(defect, quote) for defect, quote in candidates.items() if defect in confirmed]
    return findings[0] if len(findings) == 1 else None
