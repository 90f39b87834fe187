"""Finding the name of something that does not exist."""

from collections.abc import Iterator
from typing import NamedTuple

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.attachment import DURATIONS
from agent.planner.lattice import Lattice, dictionary, starts_sentence
from agent.planner.names import Names
from agent.planner.senses import Span
from agent.planner.sentences import Layout


class Stranger(NamedTuple):
    text: str
    resembling: tuple[tuple[str, str], ...]
    several: bool = False


def unknown_name(lattice: Lattice, layout: Layout, names: Names) -> Stranger | None:
    """Capitalised words, or a word such as `Hotel` and what follows it, that together are the name of nothing."""
    asked = {span for clause in layout.clauses for span in clause}
    for run in _runs(lattice, layout):
        one_of_a_kind = run and any(span.has("a") and span.end == run[0].start for span in layout.whole)
        if one_of_a_kind or not any(span.is_only(role.UNKNOWN, role.GENERIC) for span in run):
            continue
        text = lattice.words(run[0].start, run[-1].end)
        words = [token.text for token in lattice.tokens[run[0].start : run[-1].end]]
        if fits := names.sharing(words) or names.near(words):
            return Stranger(text, tuple(fits), several=True)
        ordinary = not run[1:] and (words[0] in dictionary(lattice.code) or names.lacks_values)
        acronym = not run[0].has(role.GENERIC) and any(s.text[:2].isupper() and s.is_only(role.UNKNOWN) for s in run)
        needed = run[0] in asked or all(span in run for span in layout.whole.only(role.NAME))
        if needed and not (ordinary or acronym or all(span.has(role.GENERIC) for span in run)):
            return Stranger(text, tuple(names.resembling(words)))
    word = _in_place_of_a_name(lattice, layout)
    return Stranger(word.text, ()) if word and word.text.lower() not in lattice.known else None


def _in_place_of_a_name(lattice: Lattice, layout: Layout) -> Span | None:
    """The one unknown word in `cartons of lasagne`, where only the name of something stocked could stand."""
    spans = [span for clause in layout.clauses for span in clause]
    match [place for place, span in enumerate(spans) if span.is_only(role.UNKNOWN)]:
        case [place] if place > 1 and spans[place - 1].text.lower() in load_grammar(lattice.code).prepositions:
            measured = any(
                sense.role == role.UNIT and sense.argument not in (*DURATIONS, "%", "EUR")
                for sense in spans[place - 2].senses
            ) and not layout.whole.only("document")
            modifies = any(span.has(role.NOUN) for span in spans[place + 1 : place + 2])
            named = [span for span in layout.whole.only(role.NAME) if not span.senses[0].argument.several]
            return spans[place] if measured and not modifies and not named else None
    return None


def _runs(lattice: Lattice, layout: Layout) -> Iterator[list[Span]]:
    run: list[Span] = []
    for span in layout.whole:
        token = lattice.tokens[span.start]
        capital = token.capital and not (
            starts_sentence(lattice.tokens, span.start) and token.text in dictionary(lattice.code)
        )
        after_generic = bool(run) and run[-1].has(role.GENERIC) and len(run) == 1
        nameable = span.is_only(role.UNKNOWN, role.NAME) and token.kind == "word"
        if token.text not in load_grammar(lattice.code).not_names and (
            span.has(role.GENERIC) or (nameable and (capital or after_generic))
        ):
            run.append(span)
        else:
            yield run
            run = []
    yield run
