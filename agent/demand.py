"""What one question asks of the sources: the slices that its plan reads, and whatever it names but the graph lacks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from agent.answer import Answer
from agent.evidence import Found
from agent.needs import needs_of
from agent.planner.outcomes import (
    ChangeQuestion,
    Decline,
    DocumentQuestion,
    InsightsRequest,
    Outcome,
    Plan,
    ReportRequest,
)
from agent.planner.planner import Planned
from agent.planner.tokens import PLAIN
from companies.company import Company
from cypher.plan import Listing, Named, Query, TemplateCall
from cypher.templates import Template
from cypher.walk import parts
from ingest.refresher import Refresher
from ingest.slices import KEY, Need, Slice
from ingest.sources import DOCUMENTS

REMEMBERED = 4096
MOST_LOOK_UPS = 8


class Demand:
    def __init__(self, company: Company, refresher: Refresher) -> None:
        self.refresher, self._company, self._slicer = refresher, company, refresher.slicer
        phrases = (phrase for vocabulary in company.vocabularies.values() for phrase in vocabulary.generic)
        self._generic = {word for phrase in phrases for word in PLAIN.words(phrase)}
        self._of_query = lru_cache(REMEMBERED)(lambda query: frozenset(self._read_by(query)))

    def slices(self, outcome: Outcome, *, fresh: bool) -> frozenset[Slice]:
        match outcome:
            case Plan(queries, premises, rivals):
                queries = (*queries, *premises, *(query for rival in rivals for query in rival))
            case ReportRequest(name, subject, about, arguments):
                sections = self._company.reports[name].parts[about]
                queries = tuple(section.query(subject, dict(arguments)) for section in sections)
                queries += (Listing(outcome.among),) if outcome.among else ()
            case ChangeQuestion(label=kind, keys=keys):
                schema = self._company.schema
                labels = [kind] if kind else schema.labels
                needs = (Need(each, {KEY: keys} if keys else {}, set(schema.properties(each))) for each in labels)
                return frozenset(each for need in needs for each in self._slicer.slices(need))
            case InsightsRequest() if fresh:
                # Otherwise they are as of the last sync: reading every source is too much for one question.
                templates = self._company.insights.templates.values()
                return frozenset(each for template in templates for each in self._read_by_template(template))
            case DocumentQuestion():
                return frozenset({Slice(DOCUMENTS)})
            case Decline("unplaced" | "unknown_name", label=str(label)) if fresh:
                # What was not understood may be a value that is new, such as a city. A name is sought meanwhile.
                names = outcome.words if outcome.reason == "unknown_name" else ()
                return frozenset([*self._slicer.slices(Need(label)), *self._with_names(names)])
            case _:
                return frozenset()
        return frozenset[Slice]().union(*map(self._of_query, queries))

    def look_ups(self, planned: Planned, found: Found, answer: Answer) -> list[Slice]:
        """Where the things would be that an answer denies, or takes for misspellings of others."""
        slices = [each for label, key in found.missing[:MOST_LOOK_UPS] for each in self._slicer.with_key(label, key)]
        return [*slices, *self._with_names(_unknown_names(planned, answer))]

    def _with_names(self, names: Sequence[str]) -> Iterator[Slice]:
        for name in names[:MOST_LOOK_UPS]:
            # One word, since a source matches text as it is written, and people leave words out.
            words = [word.strip(".,'\"") for word in name.lower().split()]
            if word := max(words, key=lambda word: (word not in self._generic, len(word)), default=""):
                yield from self._slicer.with_word(word)

    def _read_by(self, query: Query) -> Iterator[Slice]:
        needs = needs_of(query)
        for need in needs:
            yield from self._slicer.slices(need)
        for name, template in self._company.templates.items():
            header = template.header
            explains = any(need.label == header.subject and header.explains in need.properties for need in needs)
            if explains or (isinstance(query, TemplateCall) and query.template == name):
                yield from self._read_by_template(template)

    def _read_by_template(self, template: Template) -> Iterator[Slice]:
        for label in template.statement.labels:
            used = {name for owner, name in template.statement.properties if owner == label}
            yield from self._slicer.slices(Need(label, properties=used))


def _unknown_names(planned: Planned, answer: Answer) -> list[str]:
    outcome = planned.outcome
    if isinstance(outcome, DocumentQuestion) and answer.status != "answered":
        outcome = outcome.otherwise
    if isinstance(outcome, Decline):
        return list(outcome.words) if outcome.reason in ("unknown_name", "several") else []
    if not planned.corrections:
        return []
    linked = {word for part, _ in parts(outcome) if isinstance(part, Named) for word in part.words.split()}
    return [written for written, read in planned.corrections.items() if read.lower() in linked]
