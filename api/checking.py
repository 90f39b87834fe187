"""Finding the faults of a company folder, with no graph and no call to an API."""

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import product
from pathlib import Path
from typing import ParamSpec, TypeVar

from agent.language import CODES
from agent.promoted import Promoted
from companies.company import load_company, schema_of
from companies.editors import KINDS, declared_files
from companies.insights import load_insights
from companies.reports import load_report
from companies.scenarios import load_scenarios
from companies.support import load_support
from companies.terms import Terms
from companies.vocabulary import load_vocabulary
from cypher.templates import parse_template
from graphdb.declarations import Declaration, gathering
from graphdb.errors import BrainError, DeclarationError
from graphdb.schema import Schema
from ingest.intake import Intake, declares_nothing
from ingest.source_checks import parse_sources
from ingest.sources import Sources
from ingest.trial import References, missing_columns, try_table
from wiki.reader import read_documents
from wiki.rules import load_rules

P = ParamSpec("P")
T = TypeVar("T")

MOST_EXAMPLES = 3
UNKNOWN_NAME = re.compile(r"(\w+) is (?:neither a label nor a term|no report)|(?:is no template|has no property) (\w+)")


class Inspection:
    """A fault that only follows from another is left out, so mending one may bring more to light."""

    def __init__(self, folder: Path, data: Path | None = None, documents: Path | None = None) -> None:
        self.faults: list[str] = []
        self.notes: list[str] = []
        """What was read, and what could not be checked."""
        self._folder = folder
        self._broken: set[str] = set()
        """The names of the terms, templates and reports that have a fault."""
        self._check_names()
        for file, pattern in declared_files(folder):
            self._attempt(_check_form, file, pattern)
        if not (schema := self._attempt(schema_of, folder)):
            return
        self._check_language(schema)
        if not self.faults and (company := self._attempt(load_company, str(folder))):
            self._attempt(Promoted, company)
        self._check_sources(schema, data, documents or (folder if declares_nothing(folder) else None))

    def _attempt(self, load: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
        """What is loaded, unless it has a fault."""
        loaded, is_sound = self._gather(lambda: load(*arguments, **options))
        return loaded if is_sound else None

    def _gather(self, load: Callable[[], T]) -> tuple[T | None, bool]:
        loaded = None
        try:
            with gathering() as faults:
                loaded = load()
        except BrainError as error:
            self._add(str(error))
        for fault in sorted(faults, key=lambda fault: fault.line):
            if not self._follows(fault):
                self._add(fault.summary)
            if term := re.match(r"terms\.(\w+):", fault.problem):
                self._broken.add(term[1])
        return loaded, not faults

    def _follows(self, fault: DeclarationError) -> bool:
        unknown = UNKNOWN_NAME.search(fault.problem)
        return bool(unknown and self._broken.intersection(unknown.groups()))

    def _add(self, fault: str) -> None:
        if fault not in self.faults:
            self.faults.append(fault)

    def _check_names(self) -> None:
        """A file under a wrong name would silently go unread."""
        names = [*(pattern for pattern in KINDS if "*" not in pattern), *(f"words/{code}.yaml" for code in CODES)]
        for file in sorted([*self._folder.glob("*.y*ml*"), *self._folder.glob("*/*.y*ml*")]):
            name = file.relative_to(self._folder).as_posix()
            if name in names or name.endswith("~") or file.name.startswith("."):
                continue
            if file.parent.name in ("reports", "templates"):
                meant = [f"{file.parent.name}/{file.stem}.yaml"] if file.suffix == ".yml" else []
            else:
                free = [each for each in names if file.suffix == ".yml" or not (self._folder / each).exists()]
                meant = get_close_matches(name.lower(), free, 1, 0.8)
            if meant:
                self._add(f"{file}, line 1: it would not be read; `{meant[0]}` may be meant")

    def _check_language(self, schema: Schema) -> None:
        folder = self._folder
        self._attempt(load_insights, folder / "insights", schema)
        templates = {
            file.stem: self._attempt(lambda file: parse_template(file, Declaration.read(file).text, schema), file)
            for file in sorted(folder.glob("templates/*.cypher"))
        }
        self._broken |= templates.keys() - _sound(templates).keys()
        terms, _ = self._gather(lambda: Terms(folder / "terms.yaml", schema))
        if not terms:
            return
        reports = {
            file.stem: self._attempt(load_report, file, terms, _sound(templates))
            for file in sorted(folder.glob("reports/*.yaml"))
        }
        self._broken |= reports.keys() - _sound(reports).keys()
        by_subject = {name for name, template in templates.items() if not template or template.takes_keys}
        for file in sorted(folder.glob("words/*.yaml")):
            self._attempt(load_vocabulary, file, terms, by_subject, set(reports))
        self._attempt(load_support, folder / "support.yaml", terms)
        self._attempt(load_scenarios, folder / "scenarios.yaml", terms, _sound(reports))

    def _check_sources(self, schema: Schema, data: Path | None, documents: Path | None) -> None:
        if (rules := self._folder / "facts.yaml").exists():
            self._attempt(load_rules, rules, schema)
        file = self._folder / "sources.yaml"
        # An intake cannot be built on sources that have faults.
        if file.exists() and not self._attempt(lambda: parse_sources(Declaration.read(file), schema)):
            return
        if not (intake := self._attempt(Intake, self._folder, schema, documents, data)):
            return
        references = References()
        read = [name for name in intake.tables if self._check_table(name, intake, schema, references)]
        self._note_dangling(intake.sources, read, references)
        if documents:
            reading = read_documents(documents, intake.rules, schema)
            self.faults += (f"{documents / each.file}: {each.cause}" for each in reading.failures)
            self.notes += (f"Conflict: {conflict}" for conflict in reading.conflicts)

    def _check_table(self, name: str, intake: Intake, schema: Schema, references: References) -> bool:
        """Whether all of it was read."""
        declaration = Declaration.read(self._folder / "sources.yaml")
        mapping, database = intake.sources.tables[name], intake.sources.database
        if mapping.file and not intake.data:
            self.notes.append(f"{name}: not read; give --data.")
            return False
        if not mapping.file and database and not os.environ.get(database.url_env):
            self.notes.append(f"{name}: not read; set {database.url_env}.")
            return False
        check = try_table(name, intake, schema, os.environ, references)
        self.notes.append(f"{name}: {check.report.created:,} good rows.")
        missing = [*missing_columns(mapping, intake.data)] if intake.data and not check.complete else []
        for place, problem in missing:
            self._add(declaration.error(("tables", name, *place), problem).summary)
        for failure in () if missing else check.report.failed:
            if failure.key:
                self.faults.append(failure.cause + (f" (column `{failure.field}`)" if failure.field else ""))
            else:
                self._add(declaration.error(("tables", name), failure.cause).summary)
        return check.complete

    def _note_dangling(self, sources: Sources, read: list[str], references: References) -> None:
        """Only links to a label whose every source was read."""
        given = {label for name in read for label in sources.tables[name].labels}
        unread = {label for name, source in sources.listed.items() if name not in read for label in source.labels}
        for name, label in product(read, sorted(given - unread)):
            if keys := references.dangling(name, label):
                examples = ", ".join(map(repr, list(keys)[:MOST_EXAMPLES]))
                self.notes.append(f"{name}: {keys.total():,} of its links to {label} lead nowhere, as for {examples}.")


def _check_form(file: Path, pattern: str) -> None:
    Declaration.read(file).parse(KINDS[pattern])


def _sound(loaded: dict[str, T | None]) -> dict[str, T]:
    return {name: each for name, each in loaded.items() if each}
