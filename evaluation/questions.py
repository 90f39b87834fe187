"""A question file: one JSON object a line, each a question and what its answer must hold."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, FiniteFloat, StringConstraints, ValidationError

from graphdb.errors import BrainError

MAX_FILE_BYTES = 64 * 2**20
QUICK_PER_KIND = 2

Text = Annotated[str, StringConstraints(pattern=r"\S")]
Value = int | FiniteFloat | Text
Fact = Value | Annotated[list[Value], Field(min_length=1)]
"""A list holds alternatives."""


class _Line(BaseModel):
    # A misspelt key would be a check that silently never runs.
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Only(_Line):
    pattern: re.Pattern[str]
    ids: list[str]


class Case(_Line):
    id: Text | int
    question: str
    kind: Text = "other"
    history: list[str] = []
    expect: Literal["answer", "absent", "clarify", "refuse"] = "answer"
    yes: bool | None = None
    lead: list[Fact] = []
    facts: list[Fact] = []
    forbid: list[Fact] = []
    pairs: list[Annotated[list[Fact], Field(min_length=2, max_length=2)]] = []
    only: Only | None = None
    evidence: list[str] = []
    verticale: Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = []
    artifact: str | None = None
    how: str | None = None
    until: date | None = None

    def is_expired(self, today: date) -> bool:
        return self.until is not None and today > self.until


def load_cases(file: Path) -> list[Case]:
    cases: dict[str, Case] = {}
    for number, line in enumerate(_text(file).split("\n"), 1):
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
        except ValidationError as error:
            raise BrainError(f"{file}, line {number}: {_fault(error)}") from error
        if cases.setdefault(str(case.id), case) is not case:
            raise BrainError(f"{file}, line {number}: the id {case.id} is used twice. Give each question its own.")
    if not cases:
        raise BrainError(f"{file} holds no questions. Write one JSON object a line.")
    return list(cases.values())


def select(cases: Sequence[Case], kinds: Collection[str] = (), *, quick: bool = False) -> list[Case]:
    """With no `kinds`, all of them; `quick` keeps the first few of each."""
    present = {case.kind for case in cases}
    if unknown := set(kinds) - present:
        raise BrainError(f"No question is of the kind {min(unknown)}. Choose from: {', '.join(sorted(present))}.")
    seen: Counter[str] = Counter()
    chosen = []
    for case in cases:
        seen[case.kind] += 1
        if case.kind in (kinds or present) and not (quick and seen[case.kind] > QUICK_PER_KIND):
            chosen.append(case)
    return chosen


def current(cases: Sequence[Case], today: date) -> list[Case]:
    """Those whose expected values still hold."""
    if not (kept := [case for case in cases if not case.is_expired(today)]):
        raise BrainError("Every question is past its `until` date. Bring their expected values up to date.")
    return kept


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise BrainError(f"{file} is over {MAX_FILE_BYTES >> 20} MB. Split it.")
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise BrainError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise BrainError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error


def _fault(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return f"it is not a JSON object ({first['msg']}). Write one whole object a line."
    key = first["loc"][0]
    if first["type"] == "extra_forbidden" and key not in Case.model_fields:
        return f"`{key}` is not a known key. Use: {', '.join(Case.model_fields)}."
    if key in ("lead", "facts", "forbid") and len(first["loc"]) > 1:
        return f"`{key}` holds something other than a number, a text or a list of them. Correct it."
    return f"there is a fault in `{key}` ({first['msg']}). Correct it."
