"""Said `what changed since yesterday?`, which the history answers and no plan can."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.dates import LENGTHS
from agent.planner.lattice import Lattice
from agent.planner.names import INNER_PART
from agent.planner.outcomes import ChangeQuestion, Decline
from agent.planner.periods import Periods
from agent.planner.senses import Interval, Span
from agent.planner.tokens import PLAIN, PUNCTUATION
from cypher.plan import Named

# The parts of grammar.yaml's `changes`.
CHANGED, WHAT, WHETHER, IDLE = "changed", "what", "whether", "idle"
MOST_TOKENS = 40

# By the token that it starts at: a part of the question, the token after it, and what it says.
Pieces = dict[int, list[tuple[str, int, Any]]]
# By part of the question, what it says.
Said = dict[str, Any]


def change_question(lattice: Lattice) -> ChangeQuestion | Decline | None:
    """None unless each word belongs to the asking, or to one period, one kind of record or one record."""
    words = tuple(token.text for token in lattice.tokens)
    if len(words) > MOST_TOKENS or not any(_phrases_in(words, lattice.code, CHANGED)):
        return None
    said = _covering(_pieces(lattice, words), len(words))
    if said is None:
        return None
    period, noun = said.get(role.PERIOD, Interval(None, None)), said.get(role.NOUN)
    label = noun.label if noun else None
    yes_or_no = WHETHER in said and WHAT not in said
    if role.NAME not in said:
        return ChangeQuestion(period.low, period.high, label, (), yes_or_no)
    name: Span = said[role.NAME]
    senses = [sense for sense in name.senses if sense.role == role.NAME and label in (None, sense.label)]
    if not senses or (noun and noun.plural):  # "the orders of Rossi" are not the record of Rossi
        return None
    best, *others = sorted(senses, key=lambda sense: sense.cost)
    [named] = best.conditions
    if not isinstance(named, Named) or best.cost >= INNER_PART or any(each.cost == best.cost for each in others):
        return None
    if best.argument.several:
        return Decline("several", (name.text,), best.label, best.argument.entities)
    return ChangeQuestion(period.low, period.high, best.label, named.keys, yes_or_no)


def asks_of_changes_in_a_period(lattice: Lattice) -> bool:
    """Whatever else it says, no passage of a document answers that."""
    words = tuple(token.text for token in lattice.tokens)
    return any(span.has(role.PERIOD) for span in lattice.spans) and any(_phrases_in(words, lattice.code, CHANGED))


def _pieces(lattice: Lattice, words: tuple[str, ...]) -> Pieces:
    pieces: Pieces = defaultdict(list)
    # The history is dated by the clock, even where the date of the data is pinned.
    today = date.today()
    for span in Periods(lattice.tokens, lattice.code, today).spans():
        pieces[span.start].append((role.PERIOD, span.end, _in_the_past(span.senses[0].argument, today)))
    for part in (CHANGED, WHAT, WHETHER, IDLE):
        for start, end in _phrases_in(words, lattice.code, part):
            pieces[start].append((part, end, None))
    for span in lattice.spans:
        if words[span.start] in PUNCTUATION:
            pieces[span.start].append((IDLE, span.start + 1, None))
        nouns = [sense for sense in span.senses if sense.role == role.NOUN]
        if nouns and not (noun := min(nouns, key=lambda sense: sense.cost)).conditions:
            pieces[span.start].append((role.NOUN, span.end, noun))
        if span.has(role.NAME):
            pieces[span.start].append((role.NAME, span.end, span))
    return pieces


def _covering(pieces: Pieces, length: int) -> Said | None:
    """The first way to cover the words in which only idle ones come twice. Longer pieces are tried first."""
    dead_ends: set[tuple[int, frozenset[str]]] = set()

    def extend(start: int, found: Said) -> Said | None:
        if start == length:
            return found if CHANGED in found else None
        if (start, frozenset(found)) in dead_ends:
            return None
        for part, end, meaning in sorted(pieces[start], key=lambda piece: -piece[1]):
            if (part in (IDLE, WHETHER) or part not in found) and (whole := extend(end, found | {part: meaning})):
                return whole
        dead_ends.add((start, frozenset(found)))
        return None

    return extend(0, {})


def _in_the_past(period: Interval, today: date) -> Interval:
    """In January, `since November` speaks of last year."""
    if not (period.yearless and period.low and period.low > today):
        return period
    return Interval(period.low - LENGTHS["year"], period.high and period.high - LENGTHS["year"])


def _phrases_in(words: tuple[str, ...], code: str, part: str) -> Iterator[tuple[int, int]]:
    phrases = _phrases(code, part)
    for start, word in enumerate(words):
        for phrase in phrases.get(word, ()):
            if words[start : start + len(phrase)] == phrase:
                yield start, start + len(phrase)


@cache
def _phrases(code: str, part: str) -> dict[str, list[tuple[str, ...]]]:
    """By their first word."""
    phrases = defaultdict(list)
    for words in map(PLAIN.words, load_grammar(code).changes[part]):
        phrases[words[0]].append(words)
    return phrases
