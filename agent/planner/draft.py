"""A plan being built from clauses, each of which may lean on those before it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, dropwhile

from agent.planner import senses as role
from agent.planner.afterthoughts import (
    about_the_same,
    date_of_the_deed,
    goes_on_from,
    has_lost_its_leader,
    shared_period,
    value_on_the_way,
)
from agent.planner.antecedents import meant_by_a_later_clause, meant_by_the_first_clause
from agent.planner.assembly import doubt_about, plan_of
from agent.planner.clause import Reading
from agent.planner.context import from_context
from agent.planner.cuts import cut
from agent.planner.discourse import Referent, Turn, borrow, people_in, referent_span, referents_of
from agent.planner.edits import asks_for_a_place, edited, is_edit
from agent.planner.items import FIGURES, PRONOUNS, Setting
from agent.planner.lattice import Lattice
from agent.planner.leaning import cannot_stand, changes_the_subject, is_about_a_group, leaning_of
from agent.planner.outcomes import Decline, Plan
from agent.planner.parallels import with_periods_counted_back, with_that_period
from agent.planner.positions import settled
from agent.planner.search import Choice, Parse, as_chosen, parse
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import FINITE, Stretch
from agent.planner.substitutions import substituted
from cypher.kinds import kind_of
from cypher.plan import Grouping, Listing, Query

SMALL_WORDS = ("how", "which", "list", "why", "by", "each", "all", "the", "a")
# All that a clause may say if it only asks for a figure of what came before.
FIGURE_WORDS = (*FIGURES, *FINITE, *PRONOUNS, *SMALL_WORDS, "times", "overall", "included")


class UnplacedError(Exception):
    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self.words = words


class Draft:
    def __init__(self, lattice: Lattice, setting: Setting, earlier: Turn) -> None:
        self._lattice, self._setting, self._earlier = lattice, setting, earlier
        self.turn = Turn([], list(earlier.referents))
        self._readings: list[list[Reading]] = []

    def plan(self, layout: Layout) -> Plan | Decline:
        first, *later = layout.clauses
        told = layout.context.only(role.PERIOD) or as_chosen(chain(*self._earlier.clauses[:1]))
        spans = with_that_period(self._spans_of(first), told, self._setting)
        borrowed = [*from_context(layout, self._setting), *_shared(first, later)]
        said = [span.senses for span in spans]
        spans += borrow([span for span in borrowed if not (span.has(role.PERIOD) and span.senses in said)], spans)
        alone = parse(spans, self._setting)
        leaning = leaning_of(layout, alone, self._setting)
        set_aside: list[Referent] = []
        last = self._earlier.clauses
        if not layout.context and (leaders := cut(self._earlier, first, self._setting)):
            self._accept(Parse(last[-1], [Reading((leaders,), 0)]))
        elif len(last) == 1 and (swapped := substituted(last[0], first, self._setting)) is not None:
            if not swapped:
                raise UnplacedError([first.words[-1].text])
            self._add(swapped)
        elif len(last) == 1 and first.maybe(*FIGURES) and self._asks_for_another_period(first, last[0]):
            self._add(edited(last[0], first.only(role.PERIOD), first, self._setting))
        elif (
            leaning
            and leaning.edits
            and last
            and not changes_the_subject(leaning, first, alone, self._earlier, self._setting)
        ):
            self._edit(self._earlier, first)
            self._check_is_widened(first)
        elif (query := self._earlier.query) and not layout.context and self._is_an_afterthought(query, first):
            if is_about_a_group(query):
                raise UnplacedError([word.text for word in first.words])
            is_owned = self._setting.has_a_possessive(first)
            self._go_on(self._earlier, first, self._earlier.referents[: None if is_owned else 1])
        elif leaning and (
            referents := meant_by_the_first_clause(self.turn.referents, leaning.cue, first, spans, alone, self._setting)
        ):
            self._add(spans + self._pointing(first, referents, spans))
        else:
            set_aside, self.turn.referents = self.turn.referents, []
            self._accept(self._with_a_rival(alone, spans, first, set_aside[:1]))
            if leaning and not set_aside and cannot_stand(leaning, alone, self._earlier):
                self.turn = Turn(lost=True)
                label = next((sense.label for _, sense in alone.choices if sense.label), None)
                return Decline("vague", (leaning.word.text,), label)
        for words in later:
            self._add_later(words)
        self.turn.referents = list(dict.fromkeys([*self.turn.referents, *set_aside]))
        doubt = doubt_about(self._readings, self._setting.company.schema)
        if doubt and doubt.reason == "vague":  # after "which one?", a pronoun does not stand for all of them
            self.turn = replace(self.turn, referents=[], lost=True)
        return doubt or plan_of(self._readings)

    def _with_a_rival(self, alone: Parse, spans: list[Span], words: Stretch, referents: list[Referent]) -> Parse:
        """After a question about one customer, `any complaints?` may be about it or about all."""
        rows = [each for each in referents if each.is_one_record or each.selection.rank]
        is_terse = words.words[0].is_only("any", "regardless") and not words.maybe("be", "aux", "have", role.NAME)
        if not (alone.readings and rows and is_terse):
            return alone
        leaning = parse(spans + self._pointing(words, rows, spans), self._setting)
        return replace(leaning, readings=leaning.readings[:1] + alone.readings[:1]) if leaning.readings else alone

    def _check_is_widened(self, words: Stretch) -> None:
        """`And overall?` does not say which filter to drop, and must not get the same answer again."""
        if widening := words.maybe("overall", "all", "regardless"):
            earlier = as_chosen(self._earlier.clauses[0])
            if any(each.queries == self._readings[0][0].queries for each in parse(earlier, self._setting).readings):
                raise UnplacedError([widening[0].text])

    def _add_later(self, words: Stretch) -> None:
        if (leaders := cut(self.turn, words, self._setting)) and words.maybe(role.NUMBER):
            best, *_ = self._readings.pop()
            self._accept(Parse(self.turn.clauses.pop(), [replace(best, queries=(*best.queries[:-1], leaders))]))
        elif value_on_the_way(words, self._readings[-1][0].queries[-1], self._setting):
            self._go_on(self.turn, words, [])
        elif self._asks_for_a_figure(words):
            self._add_figure(words)
        elif asks_for_a_place(words):  # "who is first, and who is second?" asks for both
            self._add(edited(self.turn.clauses[0], self._spans_of(words), words, self._setting))
        elif self._asks_for_another_period(words, self.turn.clauses[-1]):
            self._add(edited(self.turn.clauses[-1], words.only(role.PERIOD), words, self._setting))
        elif is_edit(words) or (words.words[0].has("including") and words.maybe(role.ADJECTIVE)):
            self._edit(self.turn, words)
        else:
            self._go_on(self.turn, words, meant_by_a_later_clause(self.turn.referents, words, self._setting))

    def _is_an_afterthought(self, earlier: Query, words: Stretch) -> bool:
        when = date_of_the_deed(self._earlier.clauses[-1], earlier, words, self._setting.grammar)
        value = when or value_on_the_way(words, earlier, self._setting)
        return bool(value) or goes_on_from(earlier, words, self._setting)

    def _go_on(self, turn: Turn, words: Stretch, referents: Sequence[Referent]) -> None:
        """A bare value is that of a record that was named on the way, or else is read with the clause before."""
        assert turn.query
        spans, clause = self._spans_of(words), turn.clauses[-1]
        when = date_of_the_deed(clause, turn.query, words, self._setting.grammar)
        is_of_each = bool(words.maybe("each"))
        if value := when or value_on_the_way(words, turn.query, self._setting):
            words, spans, habits = Stretch((value,)), [value], self._setting.company.terms.habits
            records = {sense.label for sense in value.senses if sense.label and habits[sense.label].date}
            named = [each for each in turn.referents if each.is_one_record and each.selection.label in records]
            if not ((named and not is_of_each) or any(sense.role == "count" for _, sense in clause)):
                self._add(edited(clause, spans, words, self._setting))
                return
            referents = (named or turn.referents)[:1]
        if all(each.named for each in referents) and turn is self.turn:
            spans += borrow(shared_period(clause, words, self._setting), spans)
        result = parse(spans + self._pointing(words, referents, spans), self._setting)
        if result.readings and has_lost_its_leader(result.readings[0], turn.query, words):
            raise UnplacedError([word.text for word in words.words])
        self._accept(replace(result, readings=about_the_same(result, turn.query, words, self._setting)))

    def _spans_of(self, words: Stretch) -> list[Span]:
        """All the lattice's spans that lie within these words."""
        inside = {at for span in words if not span.is_only(role.MARK) for at in range(span.start, span.end)}
        spans = [span for span in self._lattice.spans if inside.issuperset(range(span.start, span.end))]
        spans = with_periods_counted_back(spans, words, self._setting)
        return [settled(span, words, self._setting) for span in spans]

    def _add(self, spans: Sequence[Span]) -> None:
        self._accept(parse(spans, self._setting))

    def _accept(self, result: Parse) -> None:
        if not result.readings:
            raise UnplacedError(result.unplaced)
        self._readings.append(result.readings)
        self.turn.clauses.append(result.choices)
        self.turn.query = result.readings[0].queries[-1]
        fresh = [referent for query in result.readings[0].queries for referent in referents_of(query)]
        fresh[1:1] = people_in(self.turn.query, self._setting)
        self.turn.referents = list(dict.fromkeys([*fresh, *self.turn.referents]))

    def _edit(self, turn: Turn, words: Stretch) -> None:
        """Change the first clause, and read the others again so that they point at what it now means."""
        first, *later = turn.clauses
        self.turn, self._readings = Turn([], list(self._earlier.referents)), []
        self._add(edited(first, self._spans_of(words), words, self._setting))
        for choices in later:
            spans = [span for span in as_chosen(choices) if not span.has(role.REFERENT)]
            if len(spans) < len(choices):
                spans += self._pointing(Stretch(tuple(spans)), self.turn.referents, spans)
            self._add(spans)

    def _asks_for_a_figure(self, words: Stretch) -> bool:
        """`And how much is that?` names nothing."""
        unit = words.maybe(role.UNIT) and self._is_ranked()
        rate = self._is_ranked() and any(sense.role == "share" for _, sense in self.turn.clauses[-1])
        return all(
            span.has(role.FILLER, role.LIGHT)
            or (rate and span.has("share"))
            or (span.has(*FIGURE_WORDS) and not span.has(role.ATTRIBUTE))
            or (unit and span.has(role.UNIT))
            for span in words.words
        )

    def _asks_for_another_period(self, words: Stretch, earlier: Sequence[Choice]) -> bool:
        """`How many came in March, and how many in May?` asks the same twice."""
        said = {sense.role for _, sense in earlier}
        repeats = all(span.has(role.PERIOD, "again", *said.intersection(FIGURES)) for span in words.words)
        goes_on = words.spans[0].has("and", "again") or words.maybe(*FIGURES)
        return bool(role.PERIOD in said and words.only(role.PERIOD) and repeats and goes_on)

    def _is_ranked(self) -> bool:
        query = self._readings[-1][0].queries[-1]
        if isinstance(query, Listing) and (rank := query.selection.rank):  # "the latest" shows no figure
            return kind_of(rank.value, query.selection.label, self._setting.company.schema).type != "date"
        return isinstance(query, Grouping) and bool(query.rank)

    def _add_figure(self, words: Stretch) -> None:
        """The count is always given, and so is what a ranking is by."""
        query = self._readings[-1][0].queries[-1]
        if (
            isinstance(query, Listing)
            and query.columns
            and words.maybe("aux")
            and words.maybe("have")
            and not words.maybe(*PRONOUNS)
        ):
            raise UnplacedError([word.text for word in words.words])  # "and how many do we have?" asks for a stock
        if not words.only("amount", "sum", "avg") or self._is_ranked():
            return
        if isinstance(query, Grouping):
            self._edit(self.turn, words)
        elif isinstance(query, Listing):
            spans = self._spans_of(words)
            self._add(spans + self._pointing(words, self.turn.referents[:1], spans))

    def _pointing(self, words: Stretch, referents: Sequence[Referent], spans: Sequence[Span]) -> list[Span]:
        return borrow([referent_span(words, referents, self._setting)], spans) if referents else []


def _shared(first: Stretch, later: Sequence[Stretch]) -> list[Span]:
    """In `how many orders and how many calls did X have?`, the first clause has no verb, and shares X."""
    if not later or first.maybe(*FINITE, role.NAME, role.PERIOD, role.LIGHT) or not first.maybe("count", "amount"):
        return []
    key = dropwhile(lambda word: not word.has("by", "each") or first.maybe("by", "each"), later[0].words)
    return list(dict.fromkeys([*later[0].only(role.NAME, role.PERIOD), *key]))
