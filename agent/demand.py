"""What one question asks of the sources: the slices that its plan reads, and whatever it names but the graph lacks."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from agent.answer import Answer
from agent.catalogue import Catalogue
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
from ingest.namesakes import Naming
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
        self._of_query = lru_cache(REMEMBERED)(self._read_by)
        self._following: tuple[int, Callable[..., frozenset[Slice]]] | None = None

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
                namesakes = (self._slicer.with_names(naming.label) for naming in self._namings(outcome))
                return frozenset[Slice]().union(*map(self._of_query, self._queries(outcome)), *namesakes)
        return frozenset(each for need in needs for each in self._slicer.slices(need))

    def narrowed(self, outcome: Outcome, knowledge: Knowledge) -> frozenset[Slice] | None:
        """Slices that serve as well while the graph is as it is known. None unless the outcome runs queries."""
        if not (following := self._following) or following[0] != knowledge.revision:
            remembering = lru_cache(REMEMBERED)(partial(self._follow, knowledge.catalogue))
            following = self._following = knowledge.revision, remembering
        queries = self._queries(outcome)
        return following[1](queries, self._namings(outcome)) if queries else None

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

    def _namings(self, outcome: Outcome) -> frozenset[Naming]:
        """Apart from the queries, which are equal whether they name a node by its key or by its name."""
        own = (outcome.label or "") if isinstance(outcome, ReportRequest) else ""
        labels = self._company.schema.labels
        return frozenset(
            Naming(label, part.keys, frozenset(_words(part.words)) - self._generic)
            for part, label in parts(outcome, own)
            if isinstance(part, Named) and not _is_by_key(part) and labels[label].names
        )

    def _follow(self, catalogue: Catalogue, queries: tuple[Query, ...], namings: frozenset[Naming]) -> frozenset[Slice]:
        slicer = FollowingSlicer(self._slicer, self.refresher.graph, catalogue.sizes, catalogue.names)
        return frozenset(slicer.fewest([need for query in queries for need in self._needs(query)], namings))

    def _read_by(self, query: Query) -> frozenset[Slice]:
        return frozenset(each for need in self._needs(query) for each in self._slicer.slices(need))

    def _needs(self, query: Query) -> list[Need]:
        own = needs_of(query)
        needs = list(own)
        for name, template in self._company.templates.items():
            header = template.header
            subjects = [need for need in own if need.label == header.subject and header.explains in need.properties]
            if isinstance(query, TemplateCall) and query.template == name:
                subjects.append(own[0])
            for each in subjects:
                is_followed = template.takes_keys and each.label == header.subject
                needs += self._slicer.needs_of(template.footprint, each if is_followed else None)
        return needs


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _is_by_key(named: Named) -> bool:
    return bool(named.words) and _words(named.words) <= _words(" ".join(named.keys))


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
