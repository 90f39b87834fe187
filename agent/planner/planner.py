"""Planning a question, clause by clause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from agent.language import CODES, load_grammar
from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.discourse import Turn, borrow, edited, from_context, is_edit, merged, referent_span, referents_of
from agent.planner.items import CONTENT, PRONOUNS, Setting
from agent.planner.lattice import Lattice, Reader
from agent.planner.names import Names
from agent.planner.outcomes import Decline, Outcome, Plan
from agent.planner.search import Choice, parse
from agent.planner.senses import Span
from agent.planner.sentences import Sentences
from agent.planner.tokens import CLOSE, OPEN, STOP
from agent.planner.triage import Triage
from companies.company import Company
from cypher.plan import Grouping, Listing, Query

MOST_CLAUSES = 8
MOST_RIVALS = 2


@dataclass(frozen=True)
class Planned:
    outcome: Outcome
    code: str
    corrections: dict[str, str]
    turn: Turn


class UnplacedError(Exception):
    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self.words = words


class Planner:
    def __init__(self, company: Company, reader: Reader, names: Names) -> None:
        self._company, self._reader, self._names = company, reader, names

    def plan(self, question: str, today: date, previous: Planned | None = None) -> Planned:
        code = self._reader.language_of(question, previous.code if previous else CODES[0])
        lattice = self._reader.read(question, code, self._names, today)
        sentences = Sentences(lattice)
        layout = sentences.layout()
        triage = Triage(self._company, self._names, lattice, sentences.skim, layout)
        earlier = previous.turn if previous else Turn()
        draft = _Draft(lattice, Setting(self._company, load_grammar(code), today), earlier)
        outcome = triage.before_planning()
        if not outcome:
            try:
                if triage.points_to_documents() or len(layout.clauses) > MOST_CLAUSES:
                    raise UnplacedError(
                        [span.text for span in sentences.skim if span.is_only(role.UNKNOWN) and span.text.isalnum()]
                    )
                draft.add_all(layout.clauses, layout.context)
                outcome = draft.outcome()
                if isinstance(outcome, Decline) and outcome.reason == "vague":
                    outcome = triage.unknown_name() or outcome
            except UnplacedError as error:
                outcome = triage.after_failing(error.words)
        return Planned(outcome, code, lattice.corrections, draft.turn if draft.readings else earlier)


class _Draft:
    """A plan being built."""

    def __init__(self, lattice: Lattice, setting: Setting, earlier: Turn) -> None:
        self._lattice, self._setting, self._earlier = lattice, setting, earlier
        self.turn = Turn([], list(earlier.referents))
        self.readings: list[list[Reading]] = []

    def add_all(self, clauses: Sequence[Sequence[Span]], context: Sequence[Sequence[Span]]) -> None:
        for index, words in enumerate(clauses):
            spans = self._spans_of(words)
            edits = self.turn.clauses or self._earlier.clauses
            if edits and is_edit(words) and (index == 0 or not any(span.has("list") for span in words)):
                self._replan([edited(edits[0], spans, words), *map(_fixed, edits[1:])])
            elif index and not any(
                span.has(*CONTENT, role.SUPERLATIVE, "when") and not span.has(role.FILLER) for span in words
            ):
                self._ask_more(spans, words)
            else:
                if index == 0:
                    shared = self._shared_with(words, clauses[1:])
                    spans += borrow([*from_context(context, words, self._setting), *shared], spans)
                self._add(spans + self._referring(words, spans, follows_on=index > 0))

    def outcome(self) -> Outcome:
        best = [readings[0] for readings in self.readings]
        labels = self._setting.company.schema.labels
        for reading in best:
            for name in reading.names:
                proper = labels[name.label].names == "proper" or name.role == role.ADJECTIVE
                if proper and getattr(name.argument, "several", False):
                    return Decline("several", (name.text,), name.label, name.argument.entities)
        if vague := best[0].vague:
            return Decline("vague", (vague.text,), vague.label)
        rivals = [
            _joined([*best[:index], rival, *best[index + 1 :]])
            for index, readings in enumerate(self.readings)
            for rival in readings[1:]
        ]
        premises = tuple(dict.fromkeys(premise for reading in best for premise in reading.premises))
        return Plan(_joined(best), premises, tuple(rivals[:MOST_RIVALS]))

    def _spans_of(self, words: Sequence[Span]) -> list[Span]:
        """All the lattice's spans that lie within these words."""
        tokens = self._lattice.tokens
        inside = {
            at for span in words for at in range(span.start, span.end) if tokens[at].text not in (STOP, OPEN, CLOSE)
        }
        return [span for span in self._lattice.spans if inside.issuperset(range(span.start, span.end))]

    def _add(self, spans: Sequence[Span]) -> None:
        result = parse(spans, self._setting)
        if not result.readings:
            raise UnplacedError(result.unplaced)
        self.readings.append(result.readings)
        self.turn.clauses.append(result.choices)
        fresh = [referent for query in result.readings[0].queries for referent in referents_of(query)]
        self.turn.referents = list(dict.fromkeys([*fresh, *self.turn.referents]))

    def _replan(self, clauses: Sequence[list[Span]]) -> None:
        self.turn, self.readings = Turn([], list(self._earlier.referents)), []
        for index, spans in enumerate(clauses):
            if index and any(span.has(role.REFERENT) for span in spans):
                spans = [span for span in spans if not span.has(role.REFERENT)]
                spans += borrow([referent_span(spans, self.turn.referents, self._setting)], spans)
            self._add(spans)

    def _ask_more(self, spans: list[Span], words: Sequence[Span]) -> None:
        """`And how much is that?` names nothing: it asks for a figure of the clause before."""
        if unknown := [span.text for span in words if span.is_only(role.UNKNOWN) and span.text not in ".?!;"]:
            raise UnplacedError(unknown)
        query = self.readings[-1][0].queries[-1]
        ranked = (isinstance(query, Grouping) and query.rank) or (isinstance(query, Listing) and query.selection.rank)
        wanted = [span for span in words if span.is_only("amount", "sum", "avg")]
        leftover = [
            span.text
            for span in words
            if span.is_only(role.PERIOD, role.NUMBER, "not", "except", "largest", "smallest", "most", "least")
        ]
        if leftover:
            raise UnplacedError(leftover)
        if wanted and not ranked and isinstance(query, Listing):
            self._add(spans + borrow([referent_span(words, self.turn.referents[:1], self._setting)], spans))

    def _referring(self, words: Sequence[Span], spans: list[Span], follows_on: bool) -> list[Span]:
        """The referent that a clause leans on, if it leans on any."""
        referents = self.turn.referents
        pronouns = [
            index for index, span in enumerate(words) if span.is_only(*PRONOUNS, "relative") and span.has(*PRONOUNS)
        ]
        own = [
            index for index, span in enumerate(words) if span.is_only(role.NAME) or any(s.plural for s in span.senses)
        ]
        named = any(span.is_only(role.NAME) for span in words) or any(span.borrowed for span in spans)
        points_back = bool(pronouns) and not (own and own[0] < pronouns[0] and not words[pronouns[0]].has("those"))
        if not referents or (named and not points_back):
            return []
        if not points_back and own:
            # "How many orders has X placed, and how many complaints?" shares X, not the orders.
            listed = follows_on and not referents[0].counted and any(span.is_only("the") for span in words)
            referents = (
                referents[:1]
                if listed
                else [each for each in referents if each.named]
                if follows_on or words[0].has("and")
                else []
            )
        elif not (points_back or follows_on or words[0].has("and")):
            alone = parse(spans, self._setting).readings
            referents = referents if alone and alone[0].vague else []
        return borrow([referent_span(words, referents, self._setting)], spans) if referents else []

    def _shared_with(self, words: Sequence[Span], later: Sequence[Sequence[Span]]) -> list[Span]:
        """In `how many orders and how many calls did X have?`, the first clause has no verb, and shares X."""
        if not later or any(span.has("be", "aux", "have", role.NAME, role.PERIOD) for span in words):
            return []
        return [span for span in later[0] if span.is_only(role.NAME, role.PERIOD)]


def _fixed(choices: Sequence[Choice]) -> list[Span]:
    return [replace(span, senses=(sense,)) for span, sense in choices]


def _joined(readings: Sequence[Reading]) -> tuple[Query, ...]:
    queries: list[Query] = []
    for query in (query for reading in readings for query in reading.queries):
        place = next((index for index, earlier in enumerate(queries) if merged(earlier, query)), None)
        if place is None:
            queries.append(query)
        else:
            queries[place] = merged(queries[place], query) or query
    return tuple(queries)
