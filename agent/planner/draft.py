"""A plan being built from clauses, each of which may lean on those before it."""

from collections.abc import Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.context import from_context
from agent.planner.discourse import Referent, Turn, borrow, referent_span, referents_of
from agent.planner.edits import asks_for_a_place, edited, is_edit
from agent.planner.items import FIGURES, PRONOUNS, Setting
from agent.planner.lattice import Lattice
from agent.planner.merging import merged, says_no_more
from agent.planner.outcomes import Decline, Plan
from agent.planner.positions import settled
from agent.planner.search import parse
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch
from cypher.plan import Grouping, Listing, Query

MOST_RIVALS = 2
SMALL_WORDS = ("how", "which", "list", "why", "by", "each", "all", "the", "a")
# All that a clause may say if it only asks for a figure of what came before.
FIGURE_WORDS = (*FIGURES, *FINITE, *PRONOUNS, *SMALL_WORDS, "times", "overall")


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
        set_aside: list[Referent] = []
        if self._earlier.clauses and is_edit(first):
            self._edit(self._earlier, first)
        else:
            spans = self._spans_of(first)
            spans += borrow([*from_context(layout, self._setting), *_shared(first, later)], spans)
            # A thing in the question's own context is nearer than anything in an earlier question.
            pointing = (
                [] if layout.context.only(role.NAME, role.NOUN) else self._referring(first, spans, follows_on=False)
            )
            if not pointing:
                set_aside, self.turn.referents = self.turn.referents, []
            self._add(spans + pointing)
            if not self._earlier.referents and (word := self._dangling(first, layout)):
                labels = [sense.label for _, sense in self.turn.clauses[0] if sense.label]
                self.turn = Turn(lost=True)
                return Decline("vague", (word.text,), labels[0])
        for words in later:
            if self._asks_for_a_figure(words):
                self._add_figure(words)
            elif asks_for_a_place(words):  # "who is first, and who is second?" asks for both
                self._add(edited(self.turn.clauses[0], self._spans_of(words), words, self._setting))
            elif is_edit(words) or (words.words[0].has("including") and words.maybe(role.ADJECTIVE)):
                self._edit(self.turn, words)
            else:
                spans = self._spans_of(words)
                self._add(spans + self._referring(words, spans, follows_on=True))
        self.turn.referents = list(dict.fromkeys([*self.turn.referents, *set_aside]))
        return self._doubt() or self._plan()

    def _dangling(self, words: Stretch, layout: Layout) -> Span | None:
        """The word that leans on an earlier question, if that has left nothing to lean on."""
        choices = self.turn.clauses[0]
        if self._readings[0][0].vague or any(span.borrowed for span, _ in choices):
            return None
        things = [span for span, sense in choices if sense.role in (role.NOUN, role.NAME) and sense.argument != "who"]
        for span, sense in choices:
            points = sense.role in ("they", "those") or (sense.role == "it" and not things)
            is_bound = any(thing.start < span.start for thing in things) or words.only(role.NAME)
            if points and not is_bound and (self._earlier.lost or not things):
                return span
        if not self._earlier.lost:
            return None
        opening = layout.whole.spans[0]
        if opening.has("and", "again", *RESTRICTING) and not opening.has("count", role.FILLER):
            return opening
        has_subject = things or any(sense.function or sense.role == role.TEMPLATE for _, sense in choices)
        return None if has_subject else words.words[0]

    def _plan(self) -> Plan:
        def queries(readings: Sequence[Reading]) -> tuple[Query, ...]:
            return merged([query for reading in readings for query in reading.queries])

        best = [readings[0] for readings in self._readings]
        rivals = [
            queries([*best[:place], rival, *best[place + 1 :]])
            for place, readings in enumerate(self._readings)
            for rival in readings[1:]
        ]
        rivals = [rival for rival in rivals if not says_no_more(rival, queries(best))]
        premises = tuple(dict.fromkeys(premise for reading in best for premise in reading.premises))
        return Plan(queries(best), premises, tuple(rivals[:MOST_RIVALS]), any(reading.tenuous for reading in best))

    def _doubt(self) -> Decline | None:
        labels = self._setting.company.schema.labels
        for best, *_ in self._readings:
            for name in best.names:
                if name.argument.several and (labels[name.label].names == "proper" or name.role == role.ADJECTIVE):
                    return Decline("several", (name.text,), name.label, name.argument.entities)
            if best.vague:
                return Decline("vague", (best.vague.text,), best.vague.label)
        return None

    def _spans_of(self, words: Stretch) -> list[Span]:
        """All the lattice's spans that lie within these words."""
        inside = {at for span in words if not span.is_only(role.MARK) for at in range(span.start, span.end)}
        spans = [span for span in self._lattice.spans if inside.issuperset(range(span.start, span.end))]
        return [settled(span, words, self._setting) for span in spans]

    def _add(self, spans: Sequence[Span]) -> None:
        result = parse(spans, self._setting)
        if not result.readings:
            raise UnplacedError(result.unplaced)
        self._readings.append(result.readings)
        self.turn.clauses.append(result.choices)
        fresh = [referent for query in result.readings[0].queries for referent in referents_of(query)]
        self.turn.referents = list(dict.fromkeys([*fresh, *self.turn.referents]))

    def _edit(self, turn: Turn, words: Stretch) -> None:
        """Change the first clause, and read the others again so that they point at what it now means."""
        first, *later = turn.clauses
        self.turn, self._readings = Turn([], list(self._earlier.referents)), []
        self._add(edited(first, self._spans_of(words), words, self._setting))
        for choices in later:
            spans = [replace(span, senses=(sense,)) for span, sense in choices if sense.role != role.REFERENT]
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

    def _is_ranked(self) -> bool:
        query = self._readings[-1][0].queries[-1]
        return bool(query.rank if isinstance(query, Grouping) else isinstance(query, Listing) and query.selection.rank)

    def _add_figure(self, words: Stretch) -> None:
        """The count is always given, and so is what a ranking is by."""
        query = self._readings[-1][0].queries[-1]
        if not words.only("amount", "sum", "avg") or self._is_ranked():
            return
        if isinstance(query, Grouping):
            self._edit(self.turn, words)
        elif isinstance(query, Listing):
            spans = self._spans_of(words)
            self._add(spans + self._pointing(words, self.turn.referents[:1], spans))

    def _referring(self, words: Stretch, spans: list[Span], follows_on: bool) -> list[Span]:
        """The referent that a clause leans on, if it leans on any."""
        referents, points_back = self.turn.referents, self._points_back(words)
        continues = follows_on or words.spans[0].has("and")
        if not referents or (not points_back and (words.only(role.NAME) or spans[-1].borrowed)):
            return []
        if not words.has_content:
            referents = referents[:1]  # "and when?" is about the last thing said, or about nothing
        elif not points_back and words.plurals:
            # "How many orders has X placed, and how many complaints?" shares X, not the orders.
            bare = not words.maybe(*FIGURES, role.ADJECTIVE, role.PERIOD, role.NUMBER, role.VERB, "not", "all")
            listed = follows_on and not referents[0].counted and (words.only("the") or bare)
            referents = referents[:1] if listed else [each for each in referents if each.named and continues]
        elif not (points_back or continues):
            alone = parse(spans, self._setting).readings
            referents = referents if alone and alone[0].vague else []
        return self._pointing(words, referents, spans)

    def _points_back(self, words: Stretch) -> bool:
        """Not if the pronoun has something to stand for in its own clause: `products below their minimum`."""
        return any(not self._is_bound(pronoun, words) for pronoun in words.maybe(*PRONOUNS))

    def _is_bound(self, pronoun: Span, words: Stretch) -> bool:
        if pronoun.has("there") and words.plurals:
            return True
        if _is_relative(pronoun, words):
            return True
        is_possessive = pronoun.text.lower() in self._setting.grammar.possessives
        # "Late loans: which are they?", but not "which loans are they?"
        lead = [span for span in words if span.end <= pronoun.start][-2:]
        restates = len(lead) == 2 and lead[0].has(*WH) and lead[1].has("be")
        antecedents = words.only(role.NAME) + (words.plurals if is_possessive or restates else [])
        return any(span.start < pronoun.start for span in antecedents)

    def _pointing(self, words: Stretch, referents: Sequence[Referent], spans: Sequence[Span]) -> list[Span]:
        return borrow([referent_span(words, referents, self._setting)], spans) if referents else []


def _is_relative(pronoun: Span, words: Stretch) -> bool:
    """`Loans that are late`, but not `loans of that member` or `how much is that?`"""
    after = [span for span in words if span.start >= pronoun.end and not span.is_only(role.MARK)]
    follows_a_noun = any(span.end <= pronoun.start for span in words.maybe(role.NOUN))
    determines = after and after[0].has(role.NOUN) and not after[0].has(role.VERB, role.NAME)
    ends = not after or pronoun is words.words[-1]
    return bool(pronoun.has("relative") and follows_a_noun and not ends and not determines)


def _shared(first: Stretch, later: Sequence[Stretch]) -> list[Span]:
    """In `how many orders and how many calls did X have?`, the first clause has no verb, and shares X."""
    if not later or first.maybe(*FINITE, role.NAME, role.PERIOD, role.LIGHT) or not first.maybe("count", "amount"):
        return []
    return later[0].only(role.NAME, role.PERIOD)
