"""Reports as tables, and as JSON, CSV or Markdown."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

from evaluation.scores import Opinion, Report, Result, Score, is_disputed
from graphdb.errors import BrainError
from graphdb.tabular import csv_text

Reports = Mapping[str, Report]
"""By what answered. Several, on the same questions, are shown side by side."""

SCORE_COLUMNS = ("kind", "asked", "right", "partial", "declined", "wrong", "evidence", "median ms", "p95 ms")
MISS_COLUMNS = ("id", "verdict", "question", "reason")
JUDGE_COLUMNS = ("answered by", "judged", "right", "differing", "no opinion", "tokens", "cost")
TOTALS: dict[str, Callable[[Score], str]] = {
    "right": lambda score: f"{score.right / score.questions:.1%}",
    "partial": lambda score: f"{score.partial / score.questions:.1%}",
    "declined": lambda score: f"{score.declined / score.questions:.1%}",
    "wrong": lambda score: f"{score.wrong / score.questions:.1%}",
    "planned by a model": lambda score: _figure(score.by_model, ","),
    "tokens": lambda score: _figure(score.tokens, ","),
    "cost": lambda score: _figure(score.cost, ",.4f"),
    "median ms": lambda score: _figure(score.median_ms, ",.1f"),
    "p95 ms": lambda score: _figure(score.p95_ms, ",.1f"),
}


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: list[list[str]]


def tables(reports: Reports) -> list[Table]:
    """The details first, so that the scores are what stays on a terminal's screen."""
    every = [*_details(reports), *(_side_by_side(reports) if len(reports) > 1 else _by_kind(*reports.values()))]
    return [table for table in [*every, _judged(reports)] if table.rows]


def headlines(reports: Reports) -> list[str]:
    return [f"{name}: " * (len(reports) > 1) + _headline(report.total) for name, report in reports.items()]


def as_json(reports: Reports) -> str:
    return (
        to_json({"compared": reports} if len(reports) > 1 else next(iter(reports.values())), indent=2).decode() + "\n"
    )


def as_csv(reports: Reports) -> str:
    fields = [name for name in Result.model_fields if name != "opinion"]
    rows = (
        [*(getattr(result, field) for field in fields), opinion.right, opinion.reason, name]
        for name, report in reports.items()
        for result in report.results
        for opinion in [result.opinion or Opinion(right=None, reason="")]
    )
    return csv_text([*fields, "judge_right", "judge_reason", "answered_by"], rows)


def as_markdown(reports: Reports) -> str:
    parts = ["# Evaluation", *map(_cell, headlines(reports))]
    for table in reversed(tables(reports)):
        parts += [f"## {_cell(table.title)}", _table(table.columns, table.rows)]
    return "\n\n".join(parts) + "\n"


FORMATS: dict[str, Callable[[Reports], str]] = {".json": as_json, ".csv": as_csv, ".md": as_markdown}


def check_destination(file: Path) -> None:
    """For before a run, which a mistyped name would waste."""
    if file.suffix.lower() not in FORMATS:
        raise BrainError(f"The format of {file} is not known. End its name with one of: {', '.join(FORMATS)}.")
    if not file.parent.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
        raise BrainError(f"Cannot write to {file}. Check that its folder exists and may be written to.")


def save(reports: Reports, file: Path) -> None:
    try:
        file.write_text(FORMATS[file.suffix.lower()](reports), "utf-8", newline="")
    except OSError as error:
        raise BrainError(f"Cannot write to {file}: {error.strerror}. Choose another file.") from error


def _details(reports: Reports) -> Iterator[Table]:
    for name, report in reports.items():
        whose = f": {name}" * (len(reports) > 1)
        misses = [each for each in report.results if each.verdict != "right"]
        yield Table(f"Not right{whose}", MISS_COLUMNS, [_miss_row(each, each.reason) for each in misses])
        disputes = [
            _miss_row(each, each.opinion.reason) for each in report.results if each.opinion and is_disputed(each)
        ]
        yield Table(f"Where the model judge differs{whose}", MISS_COLUMNS, disputes)


def _miss_row(result: Result, reason: str) -> list[str]:
    return [result.id, result.verdict, result.question, reason]


def _by_kind(report: Report) -> Iterator[Table]:
    scores = [*report.kinds.items(), ("all", report.total)]
    yield Table("Scores", SCORE_COLUMNS, [_score_row(kind, score) for kind, score in scores])


def _side_by_side(reports: Reports) -> Iterator[Table]:
    kinds = next(iter(reports.values())).kinds
    rows = [[kind, *(_tally(report.kinds[kind]) for report in reports.values())] for kind in kinds]
    yield Table("Right, by kind", ["kind", *reports], rows)
    rows = [[name, *(figure(report.total) for report in reports.values())] for name, figure in TOTALS.items()]
    yield Table("In all", ["", *reports], rows)


def _judged(reports: Reports) -> Table:
    rows = [
        [name, *map(str, counts), _figure(judge.tokens, ","), _figure(judge.cost, ",.4f")]
        for name, report in reports.items()
        if (judge := report.judge)
        for counts in [(judge.judged, judge.right, judge.differing, judge.failed)]
    ]
    return Table("The model judge's opinion, which is no part of the score", JUDGE_COLUMNS, rows)


def _headline(total: Score) -> str:
    shares = ", ".join(f"{TOTALS[verdict](total)} {verdict}" for verdict in ("right", "partial", "declined", "wrong"))
    cost = "an unknown cost" if total.cost is None else f"a cost of {total.cost:,.4f}"
    return f"Of {total.questions:,} asked: {shares}." + (
        f" {total.tokens:,} tokens, at {cost}." if total.tokens else ""
    )


def _tally(score: Score) -> str:
    return f"{score.right}/{score.questions}" + f", {score.wrong} wrong" * bool(score.wrong)


def _score_row(kind: str, score: Score) -> list[str]:
    counts = score.questions, score.right, score.partial, score.declined, score.wrong
    figures = (score.evidence_recall, ".0%"), (score.median_ms, ",.1f"), (score.p95_ms, ",.1f")
    return [kind, *map(str, counts), *(_figure(value, form) for value, form in figures)]


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in [columns, ["---"] * len(columns), *rows])


def _cell(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", " ".join(text.split()))
