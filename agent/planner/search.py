"""Choosing among the readings of a clause: a beam over the lattice, then the rules on each survivor."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import SMALL, Items, MisfitError, Setting, UnsupportedError
from agent.planner.senses import Sense, Span
from agent.planner.variants import read
from cypher.plan import Value
from cypher.walk import definition

# A different plan this close to the best is a rival: both are run, and must agree.
MARGIN = 0.25
ROUNDING = 1e-9
# Each span costs this, so a longer phrase beats its words.
PER_SPAN = 0.7
UNPLACED = 10.0
NEW_LABEL = 0.9
WIDTH = 32
DEPTH = 3.0
# A clause with more words than this is refused quickly.
LONGEST_CLAUSE = 60

Choice = tuple[Span, Sense]


class _Partial(NamedTuple):
    """Senses for the words so far. `estimate` adds to their cost a charge for each label that they bring in."""

    estimate: float
    cost: float
    labels: frozenset[str]
    choices: tuple[Choice, ...]
    gist: tuple[int, ...]
    """The place and the identity of each sense but the fillers."""


class _Scored(NamedTuple):
    cost: float
    reading: Reading
    choices: tuple[Choice, ...]


@dataclass
class Parse:
    """`readings` holds the best and its rivals. If there is none, `unplaced` says which words had no place."""

    choices: tuple[Choice, ...]
    readings: list[Reading] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)


def segment(spans: Sequence[Span]) -> list[Span]:
    """The fewest spans that cover the tokens: a first look, before senses are chosen."""
    best: dict[int, tuple[float, list[Span]]] = {spans[0].start: (0, [])} if spans else {}
    for span in spans:
        if span.start in best:
            cost = best[span.start][0] + PER_SPAN + min(map(_cost, span.senses))
            if span.end not in best or cost < best[span.end][0]:
                best[span.end] = cost, [*best[span.start][1], span]
    return best[max(best)][1] if best else []


def as_chosen(choices: Iterable[Choice]) -> list[Span]:
    """Each with only the sense that it was read in."""
    return [replace(span, senses=(sense,)) for span, sense in choices]


def parse(spans: Sequence[Span], setting: Setting) -> Parse:
    """`spans` are sorted by start; where none starts, the next that does follows on."""
    candidates = _beam(spans)
    scored: list[_Scored] = []
    unplaced: list[str] = []
    doubted = [each for each in candidates if any(sense.doubtful for _, sense in each.choices)]
    ceiling = inf
    values = [span for span in segment(spans) if span.end - span.start > 1 and span.is_only(role.ATTRIBUTE)]
    for candidate in candidates:
        if candidate.cost > ceiling or candidate in doubted:
            continue
        try:
            _check_no_phrase_is_lost(spans, candidate.choices)
            _check_no_value_is_lost(values, candidate.choices)
            reading = read(Items(_items(candidate.choices), setting, budget=ceiling - candidate.cost + ROUNDING))
            scored.append(_Scored(candidate.cost + reading.cost, reading, candidate.choices))
            ceiling = min(ceiling, scored[-1].cost + MARGIN)
        except MisfitError as misfit:
            unplaced = unplaced or misfit.words
            if isinstance(misfit, UnsupportedError) and not scored:
                break
    if not scored:
        return Parse(candidates[0].choices if candidates else (), [], unplaced)
    scored.sort(key=lambda each: each.cost)
    return Parse(scored[0].choices, _best_and_rivals(scored) + _doubts(doubted, scored[0], setting), unplaced)


def _doubts(candidates: Sequence[_Partial], best: _Scored, setting: Setting) -> list[Reading]:
    """`Orders that arrived in May` may have been delivered then, or placed then."""
    for candidate in candidates:
        items = [Item.of(span, sense) for span, sense in candidate.choices]
        labels = {sense.label for _, sense in candidate.choices if sense.doubtful}
        is_asked = any(item.role == role.NOUN and item.label in labels for item in items)
        if is_asked and any(item.role == role.PERIOD for item in items):
            with suppress(MisfitError):
                reading = read(Items(_items(candidate.choices), setting))
                if candidate.cost + reading.cost < best.cost:
                    return [reading]
    return []


def _check_no_phrase_is_lost(spans: Sequence[Span], choices: Sequence[Choice]) -> None:
    """`On hold` names a state and `yet to` denies, though their words alone do not. `At least` ranks nothing."""
    for phrase in (span for span in spans if span.end - span.start > 1):
        if phrase.is_only(role.ADJECTIVE, role.ORDINAL, "not", "except", ">=", "<="):
            within = [(span, sense) for span, sense in choices if span.start < phrase.end and phrase.start < span.end]
            idle = (role.FILLER, "and", "all", *SMALL, *(("most", "least") if phrase.has(">=", "<=") else ()))
            if all(sense.role in idle and span.end - span.start == 1 for span, sense in within):
                raise MisfitError(Item.of(phrase, phrase.senses[0]))


def _check_no_value_is_lost(phrases: Sequence[Span], choices: Sequence[Choice]) -> None:
    """`Order value` may be read word by word, which names the same value. `List price` is no list of any price."""
    for phrase in phrases:
        within = [sense for span, sense in choices if span.start < phrase.end and phrase.start < span.end]
        said = [sense for sense in within if sense.role not in (role.FILLER, role.LIGHT)]
        only_loses_its_end = said in ([], within[:1])  # "calls about" are calls
        if not only_loses_its_end and _names_of(phrase.senses).isdisjoint(_names_of(within)):
            raise MisfitError(Item.of(phrase, phrase.senses[0]))


def _names_of(senses: Iterable[Sense]) -> set[Value]:
    return {definition(sense.value) for sense in senses if sense.value}


def _items(choices: Sequence[Choice]) -> list[Item]:
    """Raises MisfitError for senses that no rule could place."""
    items = [Item.of(span, sense) for span, sense in choices if sense.role != role.FILLER]
    if unknown := [item for item in items if item.role in (role.UNKNOWN, role.GENERIC)]:
        raise MisfitError(*unknown)
    spoken = {sense.label for _, sense in choices if not sense.secondary}
    if stray := [Item.of(span, sense) for span, sense in choices if sense.secondary and sense.label not in spoken]:
        raise MisfitError(*stray)
    if len(items) > LONGEST_CLAUSE:
        raise MisfitError(*items[LONGEST_CLAUSE:][:3])
    return items


def _best_and_rivals(scored: list[_Scored]) -> list[Reading]:
    best = scored[0]
    readings: list[Reading] = []
    for cost, reading, choices in scored:
        # Grammar has already ranked the referents, so another referent is no rival.
        close = cost <= best.cost + MARGIN and _referents(choices) == _referents(best.choices)
        if close and all(reading.queries != other.queries for other in readings):
            readings.append(reading)
    return readings


def _referents(choices: Sequence[Choice]) -> list[Sense]:
    return [sense for _, sense in choices if sense.role == role.REFERENT]


def _cost(sense: Sense) -> float:
    return UNPLACED if sense.role in (role.UNKNOWN, role.GENERIC) else sense.cost


def _beam(spans: Sequence[Span]) -> list[_Partial]:
    starting: dict[int, list[Span]] = defaultdict(list)
    for span in spans:
        starting[span.start].append(span)
    places = sorted(starting)
    beams: dict[int | None, list[_Partial]] = defaultdict(list)
    beams[places[0] if places else None].append(_Partial(0, 0, _evident_labels(spans), (), ()))
    for place in places:
        beam = _best(beams.pop(place, []))
        for span in starting[place]:
            following = next((later for later in places if later >= span.end), None)
            for sense in span.senses:
                step, label = PER_SPAN + _cost(sense), sense.label or ""
                said = () if sense.role == role.FILLER else (place, id(sense))
                beams[following] += [
                    _Partial(
                        estimate + step + NEW_LABEL * (label not in labels),
                        cost + step,
                        labels if label in labels else labels | {label},
                        (*choices, (span, sense)),
                        gist + said,
                    )
                    for estimate, cost, labels, choices, gist in beam
                ]
    return _best(beams[None])


def _evident_labels(spans: Sequence[Span]) -> frozenset[str]:
    """Labels that the clause names beyond doubt cost nothing, even before their word is reached."""
    evident = {""} | {sense.label or "" for span in spans if span.borrowed for sense in span.senses[:1]}
    for span in segment([span for span in spans if not span.borrowed]):
        if len(labels := {sense.label or "" for sense in span.senses}) == 1:
            evident |= labels
    return frozenset(evident)


def _best(partials: list[_Partial]) -> list[_Partial]:
    if len(partials) < 2:
        return partials
    partials.sort(key=lambda partial: partial.estimate)
    distinct: dict[tuple[int, ...], _Partial] = {}
    for partial in partials:
        if len(distinct) == WIDTH or partial.estimate > partials[0].estimate + DEPTH:
            break
        distinct.setdefault(partial.gist, partial)
    return list(distinct.values())
