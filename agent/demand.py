"""What one question asks of the sources: the slices that its plan reads, and whatever it names but the graph lacks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from agent.answer import Answer
from agent.evidence import Found
from agent.knowledge import Knowledge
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
from cypher.walk import parts
from ingest.following import FollowingSlicer
from ingest.refresher import Refresher
from ingest.slices import KEY, Need, Slice, Slicer
from ingest.sources import DOCUMENTS

REMEMBERED = 4096
MOST_LOOK_UPS = 8


class Demand:
    def __init__(self, company: Company, refresher: Refresher) -> None:
        self.refresher, self._company, self._slicer = refresher, company, refresher.slicer
        phrases = (phrase for vocabulary in company.vocabularies.values() for phrase in vocabulary.generic)
        self._generic = {word for phrase in phrases for word in PLAIN.words(phrase)}
        self._of_query = lru_cache(REMEMBERED)(lambda query: frozenset(self._read_by(query, self._slicer)))
        self._followed = lru_cache(REMEMBERED)(self._follow)

    def slices(self, outcome: Outcome, *, fresh: bool) -> frozenset[Slice]:
        """As far as the declarations tell, which takes no look at the graph."""
        match outcome:
            case ChangeQuestion(label=kind, keys=keys):
                schema = self._company.schema
                labels = [kind] if kind else schema.labels
                needs = [Need(each, {KEY: keys} if keys else {}, set(schema.properties(each))) for each in labels]
            case InsightsRequest() if fresh:
                # Otherwise they are as of the last sync: reading every source is too much for one question.
                templates = self._company.insights.templates.values()
                needs = [need for template in templates for need in self._slicer.needs_of(template.footprint, None)]
            case DocumentQuestion():
                return frozenset({Slice(DOCUMENTS)})
            case Decline("unplaced", label=str(label)) if fresh:
                # What was not understood may be a value that is new, such as a city.
                needs = [Need(label)]
            case Decline("unknown_name", names, label=str(label)) if fresh and self._has_own_names(label):
                return frozenset([*self._slicer.slices(Need(label)), *self._with_names(names)])
            case _:
                return frozenset[Slice]().union(*map(self._of_query, self._queries(outcome)))
        return frozenset(each for need in needs for each in self._slicer.slices(need))

    def narrowed(self, outcome: Outcome, knowledge: Knowledge) -> frozenset[Slice] | None:
        """Slices that serve as well while the graph is as it is known. None unless the outcome runs queries."""
        queries, sizes = self._queries(outcome), tuple(knowledge.catalogue.sizes.items())
        return self._followed(queries, sizes, knowledge.revision) if queries else None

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

    def _has_own_names(self, label: str) -> bool:
        """Whether its rows can bring a name into the graph: their own, or that of a city or an owner."""
        schema = self._company.schema
        is_open = (each.type == "category" and not each.values for each in schema.properties(label).values())
        return any(schema.labels[kind].names for kind in schema.within(label)) or any(is_open)

    def _queries(self, outcome: Outcome) -> tuple[Query, ...]:
        match outcome:
            case Plan(queries, premises, rivals):
                return (*queries, *premises, *(query for rival in rivals for query in rival))
            case ReportRequest(name, subject, about, arguments, among=among):
                sections = self._company.reports[name].parts[about]
                queries = tuple(section.query(subject, dict(arguments)) for section in sections)
                return (*queries, Listing(among)) if among else queries
        return ()

    def _follow(
        self, queries: tuple[Query, ...], sizes: tuple[tuple[str, int], ...], _revision: int
    ) -> frozenset[Slice]:
        slicer = FollowingSlicer(self._slicer, self.refresher.graph, dict(sizes))
        return frozenset(slicer.fewest(each for query in queries for each in self._read_by(query, slicer)))

    def _read_by(self, query: Query, slicer: Slicer) -> Iterator[Slice]:
        own = needs_of(query)
        needs = list(own)
        for name, template in self._company.templates.items():
            header = template.header
            subjects = [need for need in own if need.label == header.subject and header.explains in need.properties]
            if isinstance(query, TemplateCall) and query.template == name:
                subjects.append(own[0])
            for each in subjects:
                is_followed = template.takes_keys and each.label == header.subject
                needs += slicer.needs_of(template.footprint, each if is_followed else None)
        for need in needs:
            yield from slicer.slices(need)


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
