"""The verdict on one answer."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from agent.answer import Answer
from evaluation.prose import Prose
from evaluation.questions import Case

Verdict = Literal["right", "partial", "declined", "wrong"]

LEAD_LENGTH = 700
MAX_LOOKUP_EVIDENCE = 25
EXPECTED_STATUSES = {
    "answer": {"answered"},
    "absent": {"not_found", "not_available"},
    "clarify": {"ambiguous"},
    "refuse": {"refused"},
}
# These claim something about the data, so an unexpected one misleads. Any other only declines.
CLAIMS = EXPECTED_STATUSES["answer"] | EXPECTED_STATUSES["absent"]
OPENINGS = {True: r"\W*(yes|si)\b", False: r"\W*no\b"}


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str = ""


def judge(case: Case, answer: Answer) -> Judgement:
    if answer.status not in EXPECTED_STATUSES[case.expect]:
        return Judgement("wrong" if answer.status in CLAIMS else "declined", f"the status is {answer.status}")
    text = _as_read(answer)
    if faults := list(_faults(case, answer, text)):
        return Judgement("wrong", "; ".join(faults))
    if omissions := list(_omissions(case, text)):
        return Judgement("partial" if _has_headline(case) else "wrong", "; ".join(omissions))
    return Judgement("right")


def evidence_recall(case: Case, answer: Answer) -> float | None:
    """The share of the expected keys that the evidence holds. A lookup cannot earn it by citing everything."""
    if not case.evidence or answer.status != "answered":
        return None
    if case.kind == "lookup" and len(answer.evidence.nodes) > MAX_LOOKUP_EVIDENCE:
        return 0.0
    expected = set(case.evidence)
    return len(expected & {node.key for node in answer.evidence.nodes}) / len(expected)


def _faults(case: Case, answer: Answer, text: str) -> Iterator[str]:
    lead = Prose(text.split("\n\n")[0][:LEAD_LENGTH])
    if case.yes is not None and not re.match(OPENINGS[case.yes], lead.text):
        yield f"it does not begin with {'Yes' if case.yes else 'No'}"
    yield from (f"the first paragraph lacks {fact}" for fact in case.lead if not lead.states(fact))
    guarded = lead if _has_headline(case) else Prose(text)
    yield from (f"it states {fact}" for fact in case.forbid if guarded.states(fact))
    if case.only and (others := {match[0] for match in case.only.pattern.finditer(text)} - set(case.only.ids)):
        yield f"it also names {', '.join(sorted(others))}"
    if case.artifact and not _is_artifact(answer, case.artifact):
        yield f"it gives no {case.artifact} file"


def _omissions(case: Case, text: str) -> Iterator[str]:
    whole, lines = Prose(text), [Prose(line) for line in text.splitlines()]
    yield from (f"it lacks {fact}" for fact in case.facts if not whole.states(fact))
    for label, number in case.pairs:
        if not any(line.states(label) and line.states(number) for line in lines):
            yield f"no line has both {label} and {number}"


def _has_headline(case: Case) -> bool:
    return bool(case.lead) or case.yes is not None


def _is_artifact(answer: Answer, kind: str) -> bool:
    if kind == "html" and answer.format == "html":
        return True
    return urlsplit(answer.artifact_url or "").path.endswith(f".{kind.lstrip('.')}")


def _as_read(answer: Answer) -> str:
    """Without the markup that a reader does not see."""
    text = answer.answer
    if answer.format == "html":
        text = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", text)
        text = re.sub(r"(?s)<tr\b.*?</tr>", lambda row: row[0].replace("\n", " ") + "\n", text)
        return unescape(re.sub(r"<[^<>]*>", " ", text)).strip()
    return unescape(re.sub(r"\\(\W|_)|[*`]", r"\1", text)).strip()
