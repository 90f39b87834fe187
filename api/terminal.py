"""What the `brain` command shows. Results go to standard output; progress and problems to standard error."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

from pydantic_core import to_json
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TextColumn
from rich.table import Column, Table

if TYPE_CHECKING:
    from agent.answer import Answer
    from ingest.report import SyncReport

MAX_PROBLEMS_SHOWN = 20
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

# It names the row, so it is the last that may be squeezed.
FIRST_COLUMN = 9

results = Console(markup=False, highlight=False, emoji=False)
notes = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def harmless(text: str) -> str:
    """Text from a source must not steer the terminal."""
    return CONTROL_CHARACTERS.sub("", text)


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S}"


def note(message: str, style: str | None = None) -> None:
    notes.print(harmless(message), style=style)


def warn(message: str) -> None:
    note(message, "yellow")


def show_error(error: BaseException) -> None:
    note(f"Error: {error}", "red")


def show_json(value: object) -> None:
    print(to_json(value, indent=2, inf_nan_mode="null").decode())


@contextmanager
def step(title: str) -> Iterator[Callable[[str, int, int], None]]:
    """A spinner, with a bar for each part that is reported as `(name, done, total)`."""
    began = time.monotonic()
    parts: dict[str, TaskID] = {}
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn()
    with Progress(
        *columns, TextColumn("{task.fields[count]}"), console=notes, transient=True, disable=not notes.is_terminal
    ) as display:
        display.add_task(title, total=None, count="")

        def show(name: str, done: int, total: int) -> None:
            if name not in parts:
                parts[name] = display.add_task(f"  {name}", count="")
            display.update(parts[name], completed=done, total=total, count=f"{done:,} of {total:,}")

        yield show
    note(f"{title}: done in {time.monotonic() - began:.1f} s", "dim")


def show_report(report: "SyncReport") -> None:
    note(f"Synced: {report.created:,} created, {report.updated:,} updated, {report.deleted:,} deleted.")
    problems = [f"Not read: {failure}" for failure in report.failed]
    problems += [f"Conflict: {conflict}" for conflict in report.conflicts]
    for problem in problems[:MAX_PROBLEMS_SHOWN]:
        warn(problem)
    if len(problems) > MAX_PROBLEMS_SHOWN:
        warn(f"That is {MAX_PROBLEMS_SHOWN} of {len(problems):,} problems; `brain sync --json` lists them all.")


class News:
    """Shows a scheduled sync only if it changed something, or has a failure that the last one had not."""

    def __init__(self) -> None:
        self._failed: set[str] = set()

    def show(self, report: "SyncReport") -> None:
        before, self._failed = self._failed, set(map(str, report.failed))
        if report.created or report.updated or report.deleted or self._failed - before:
            show_report(report)


def show_table(columns: Sequence[str], rows: Iterable[Sequence[str]], title: str = "") -> None:
    if title:
        results.print(harmless(title), style="bold")
    headings = [Column(harmless(name), overflow="fold") for name in columns]
    headings[0].min_width = FIRST_COLUMN
    table = Table(*headings, box=SIMPLE_HEAD, collapse_padding=True)
    for row in rows:
        table.add_row(*(harmless(cell) for cell in row))
    results.print(table)


def show_answer(answer: "Answer") -> None:
    """Rendered on a terminal; as written when piped, so that a deck can be saved to a file."""
    text = harmless(answer.answer)
    if results.is_terminal and answer.format == "markdown":
        from rich.markdown import Markdown

        results.print(Markdown(text, hyperlinks=False))
    else:
        print(text, flush=True)
    if answer.sources:
        as_of = f", as of {answer.as_of.astimezone():%Y-%m-%d %H:%M}" if answer.as_of else ""
        note(f"\nSources: {', '.join(answer.sources)}{as_of}", "dim")
