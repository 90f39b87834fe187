"""Finding the name of something that does not exist."""

from collections.abc import Iterator
from typing import NamedTuple

from agent.language import load_grammar
from agent.planner import senses as role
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
        if not any(span.is_only(role.UNKNOWN, role.GENERIC) for span in run):
            continue
        text = lattice.words(run[0].start, run[-1].end)
        words = [token.text for token in lattice.tokens[run[0].start : run[-1].end]]
        if all(span.has(role.GENERIC) for span in run):
            if fits := names.sharing(words):
                return Stranger(text, tuple(fits), several=True)
            continue
        ordinary = len(run) == 1 and (words[0] in dictionary(lattice.code) or names.lacks_values)
        acronym = any(len(span.text) > 1 and span.text[:2].isupper() and span.is_only(role.UNKNOWN) for span in run)
        needed = run[0] in asked or all(span in run for span in layout.whole.only(role.NAME))
        if needed and not ordinary and not (acronym and not run[0].has(role.GENERIC)):
            return Stranger(text, tuple(names.resembling(words)))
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
