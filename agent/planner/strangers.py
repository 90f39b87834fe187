"""Finding the name of something that does not exist."""

from collections.abc import Iterator
from typing import NamedTuple

from agent.language import Grammar, load_grammar
from agent.planner import senses as role
from agent.planner.columns import IDENTITY
from agent.planner.discourse import Turn
from agent.planner.items import currencies_of
from agent.planner.lattice import Lattice
from agent.planner.names import Names
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import Stretch
from agent.planner.texts import quotations
from agent.planner.tokens import PLAIN, starts_sentence
from agent.planner.units import DURATIONS
from cypher.kinds import kind_of
from graphdb.schema import Schema
from wiki.dictionary import dictionary


class Stranger(NamedTuple):
    text: str
    resembling: tuple[tuple[str, str], ...]
    several: bool = False


def points_at_nobody(layout: Layout, turn: Turn) -> bool:
    """Whether a pronoun may stand for a name in the context that we do not know, since the plan has none."""
    is_named = any(sense.role in (role.NAME, role.REFERENT) for clause in turn.clauses for _, sense in clause)
    return bool(layout.context.unknown and layout.clauses[0].maybe("they", "those")) and not is_named


def unknown_name(lattice: Lattice, layout: Layout, names: Names, schema: Schema) -> Stranger | None:
    """Capitalised words, or a word such as `Hotel` and what follows it, that together are the name of nothing."""
    asked = {span for clause in layout.clauses for span in clause}
    for run in _runs(lattice, layout):
        one_of_a_kind = any(span.has("a", "which", "count") and span.end == run[0].start for span in layout.whole)
        if one_of_a_kind or not any(span.is_only(role.UNKNOWN, role.GENERIC) for span in run):
            continue
        text = lattice.words(run[0].start, run[-1].end)
        words = [token.text for token in lattice.tokens[run[0].start : run[-1].end]]
        if fits := names.index.sharing(words) or names.index.near(words):
            return Stranger(text, tuple(fits), several=True)
        ordinary = not run[1:] and (words[0] in dictionary(lattice.code) or names.lacks_values)
        acronym = not run[0].has(role.GENERIC) and any(s.text[:2].isupper() and s.is_only(role.UNKNOWN) for s in run)
        needed = run[0] in asked or all(span in run for span in layout.whole.only(role.NAME))
        if needed and not (ordinary or acronym or all(span.has(role.GENERIC) for span in run)):
            return Stranger(text, tuple(names.index.resembling(words)))
    if quoted := _quoted_as_a_name(lattice, layout, schema):
        words = list(PLAIN.words(quoted))
        fits = names.index.sharing(words) or names.index.near(words)
        return Stranger(quoted, tuple(fits or names.index.resembling(words)), several=bool(fits))
    word = _in_place_of_a_name(lattice, layout, schema)
    return Stranger(word.text, ()) if word and word.text.lower() not in lattice.known else None


def _quoted_as_a_name(lattice: Lattice, layout: Layout, schema: Schema) -> str | None:
    """`The customer 'Golden Fjord'`, `the 'Pet Supplies' category`, `with the ID 'ZORBA'`."""
    spans = layout.whole.spans
    for start, end in quotations(lattice.question, lattice.tokens):
        is_strange = any(span.is_only(role.UNKNOWN, role.TEXT) for span in spans if start <= span.start < end)
        titles = Stretch(tuple(span for span in spans if span.end == start or span.start == end))
        is_titled = any(
            schema.labels[each.label or ""].names
            and not each.plural
            and (each.role == role.NOUN or each.value in IDENTITY)
            for each in titles.senses(role.NOUN, role.ATTRIBUTE)
        )
        if is_strange and is_titled and lattice.tokens[start].capital:
            return lattice.words(start, end)
    return None


def _in_place_of_a_name(lattice: Lattice, layout: Layout, schema: Schema) -> Span | None:
    """The one unknown word in `boxes of widgets`, where only the name of something stocked could stand."""
    spans = [span for clause in layout.clauses for span in clause]
    places = [place for place, span in enumerate(spans) if span.is_only(role.UNKNOWN)]
    if len(places) != 1 or layout.whole.only("document"):
        return None
    if _asks_only_for_its_stock(layout.whole, spans[places[0]], schema, load_grammar(lattice.code)):
        return spans[places[0]]
    if places[0] < 2:
        return None
    unit, link, word, *rest = spans[places[0] - 2 :]
    measured = _measures_goods(unit, schema) and link.text.lower() in load_grammar(lattice.code).prepositions
    modifies = bool(rest) and rest[0].has(role.NOUN)
    named = any(not span.senses[0].argument.several for span in layout.whole.only(role.NAME))
    return word if measured and not modifies and not named else None


def _asks_only_for_its_stock(words: Stretch, word: Span, schema: Schema, grammar: Grammar) -> bool:
    """`Widget stock`, but not `reserved stock`."""
    others = [span for span in words.words if span is not word]
    values = [
        kind_of(each.value, each.label or "", schema)
        for each in Stretch(tuple(others)).senses(role.ATTRIBUTE)
        if each.value
    ]
    is_stock = len(others) == 1 and any(kind.unit_in and kind.additive for kind in values)
    return is_stock and not word.text.lower().endswith(
        (*grammar.participles, *grammar.gerunds, *grammar.adverb_endings)
    )


def _measures_goods(span: Span, schema: Schema) -> bool:
    others = (*DURATIONS, "%", *currencies_of(schema))
    return any(sense.role == role.UNIT and sense.argument not in others for sense in span.senses)


def _runs(lattice: Lattice, layout: Layout) -> Iterator[list[Span]]:
    """The runs of words that look like one name."""
    run: list[Span] = []
    for span in layout.whole:
        if _looks_like_a_name(span, lattice, after_generic=len(run) == 1 and run[0].has(role.GENERIC)):
            run.append(span)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _looks_like_a_name(span: Span, lattice: Lattice, after_generic: bool) -> bool:
    token = lattice.tokens[span.start]
    if token.text in load_grammar(lattice.code).not_names:
        return False
    if span.has(role.GENERIC):
        return True
    if token.kind != "word" or not span.is_only(role.UNKNOWN, role.NAME):
        return False
    capital_anyway = starts_sentence(lattice.tokens, span.start) and token.text in dictionary(lattice.code)
    return after_generic or (token.capital and not capital_anyway)
