"""A report as JSON, CSV or Markdown."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from evaluation.scores import Report, Result, Score
from graphdb.errors import BrainError
from graphdb.tabular import csv_text

SCORE_COLUMNS = ("kind", "asked", "right", "partial", "declined", "wrong", "evidence", "median ms", "p95 ms")
MISS_COLUMNS = ("id", "verdict", "question", "reason")


def score_rows(report: Report) -> list[list[str]]:
    return [_score_row(kind, score) for kind, score in [*report.kinds.items(), ("all", report.total)]]


def miss_rows(report: Report) -> list[list[str]]:
    return [[each.id, each.verdict, each.question, each.reason] for each in report.results if each.verdict != "right"]


def headline(report: Report) -> str:
    total = report.total
    counts = {"right": total.right, "partial": total.partial, "declined": total.declined, "wrong": total.wrong}
    shares = ", ".join(f"{count / total.questions:.1%} {verdict}" for verdict, count in counts.items())
    return f"Of {total.questions:,} asked: {shares}."


def as_json(report: Report) -> str:
    return report.model_dump_json(indent=2) + "\n"


def as_csv(report: Report) -> str:
    return csv_text(list(Result.model_fields), (result.model_dump().values() for result in report.results))


def as_markdown(report: Report) -> str:
    parts = ["# Evaluation", headline(report), _table(SCORE_COLUMNS, score_rows(report))]
    if misses := miss_rows(report):
        parts += ["## Not right", _table(MISS_COLUMNS, misses)]
    return "\n\n".join(parts) + "\n"


FORMATS: dict[str, Callable[[Report], str]] = {".json": as_json, ".csv": as_csv, ".md": as_markdown}


def check_destination(file: Path) -> None:
    """For before a run, which a mistyped name would waste."""
    if file.suffix.lower() not in FORMATS:
        raise BrainError(f"The format of {file} is not known. End its name with one of: {', '.join(FORMATS)}.")
    if not file.parent.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
        raise BrainError(f"Cannot write to {file}. Check that its folder exists and may be written to.")


def save(report: Report, file: Path) -> None:
    try:
        file.write_text(FORMATS[file.suffix.lower()](report), "utf-8", newline="")
    except OSError as error:
        raise BrainError(f"Cannot write to {file}: {error.strerror}. Choose another file.") from error


def _score_row(kind: str, score: Score) -> list[str]:
    counts = score.questions, score.right, score.partial, score.declined, score.wrong
    figures = (score.evidence_recall, ".0%"), (score.median_ms, ",.1f"), (score.p95_ms, ",.1f")
    return [kind, *map(str, counts), *("-" if value is None else format(value, form) for value, form in figures)]


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in [columns, ["---"] * len(columns), *rows])


def _cell(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", " ".join(text.split()))
