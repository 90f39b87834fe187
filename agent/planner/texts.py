"""Filters on free text: `deals whose title contains export`, `calls with "Easter" in the summary`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import SMALL, Items, MisfitError
from agent.planner.senses import Sense, Span
from agent.planner.tokens import Token, as_typed
from cypher.kinds import kind_of
from cypher.plan import Contains, Field, Not, Place
from graphdb.schema import Schema

QUOTED = re.compile(r"""(?<!\w)["“'‘«]([^"“”«»\n]{1,80}?)["”'’»](?!\w)""")
# Words are likelier to mean what they usually do than to be text to look for.
AS_TEXT = 0.6
PLACES: dict[str, Place] = {"containing": "anywhere", "starting": "start", "ending": "end"}


def text_spans(
    question: str, tokens: Sequence[Token], spans: Sequence[Span], schema: Schema, grammar: Grammar
) -> Iterator[Span]:
    """Quoted words, and the one word after `contains`, if the question also names a text to look in."""
    markers = [span for span in spans if span.has(*PLACES) and span.end < len(tokens)]
    quotations = list(QUOTED.finditer(question))
    names = list(_name_spans(tokens, spans, schema, grammar)) if markers or quotations else []
    holders = [span for span in (*spans, *names) if _holds(span, schema, "text", *["category"] * bool(markers))]
    if not holders and not any(span.has("starting", "ending") for span in markers):
        return
    yield from names
    places = [(span.end, span.end + 1) for span in markers if tokens[span.end].kind in ("word", "number")]
    for quoted in quotations:
        inside = [place for place, token in enumerate(tokens) if quoted.start(1) <= token.start < quoted.end(1)]
        if inside and not _is_linked(inside[0], inside[-1] + 1, spans, markers, holders):
            places.append((inside[0], inside[-1] + 1))
    for start, end in dict.fromkeys(places):
        text = as_typed(question, tokens, start, end)
        yield Span(start, end, (Sense(role.TEXT, argument=text, cost=0 if _is_placed(end, holders) else AS_TEXT),))


def _is_placed(end: int, holders: Sequence[Span]) -> bool:
    """Whether two words on, as in `in the title`, the question says where to look."""
    return any(holder.start == end + 2 for holder in holders)


def _is_linked(start: int, end: int, spans: Sequence[Span], markers: Sequence[Span], holders: Sequence[Span]) -> bool:
    """A quoted name is that name, unless it follows `contains` or comes before `in the title`."""
    if any(marker.end == start for marker in markers) or _is_placed(end, holders):
        return False
    return any((span.start, span.end) == (start, end) and span.has(role.NAME) for span in spans)


def _name_spans(tokens: Sequence[Token], spans: Sequence[Span], schema: Schema, grammar: Grammar) -> Iterator[Span]:
    """`Name`, as a text of each thing spoken of."""
    labels = dict.fromkeys(sense.label or "" for span in spans for sense in span.senses if sense.role == role.NOUN)
    senses = tuple(Sense(role.ATTRIBUTE, each, value=Field("name")) for each in labels if schema.labels[each].names)
    for place, token in enumerate(tokens):
        if senses and token.text in grammar.name_words:
            yield Span(place, place + 1, senses)


def _holds(span: Span, schema: Schema, *kinds: str) -> bool:
    attributes = (sense for sense in span.senses if sense.role == role.ATTRIBUTE)
    return any(sense.value and kind_of(sense.value, sense.label or "", schema).type in kinds for sense in attributes)


def bind_texts(items: Items) -> None:
    for text in items.each(role.TEXT):
        marker = items.follows(text, *PLACES)
        holder = _holder(items, text, marker)
        if not holder.value:
            raise MisfitError(text)
        is_its_value = items.before(text, skipping=["be", "="]) is holder
        is_had = items.follows(holder, "have", "relative", "and", role.NOUN, skipping=["the", "a"])
        if not marker and holder.start < text.start and not (is_its_value and is_had and holder.value != Field("name")):
            raise MisfitError(text)  # `the phone of "X"` asks about something named X
        place = PLACES[marker.role] if marker else "whole" if is_its_value else "anywhere"
        test = Contains(holder.value, text.argument, place)
        denial = items.follows(marker, "not") if marker else None
        holder.narrow(Not((test,)) if denial else test)
        items.remove(denial, marker or items.follows(text, "="), text)


def _holder(items: Items, text: Item, marker: Item | None) -> Item:
    """The text that is named nearest or, in `customers starting with B`, the name."""
    before = items.before(marker, skipping=[*SMALL, "not"]) if marker else None
    if before and before.role == role.ATTRIBUTE and items.is_type(before, "text", "category"):
        return before
    if marker and marker.role != "containing":
        if not (before and before.role == role.NOUN and items.setting.company.schema.labels[before.label].names):
            raise MisfitError(marker, text)
        name = replace(before.bare(role.ATTRIBUTE), value=Field("name"))
        items.insert(name, before=marker)
        return name
    for item in items.rightwards(text) if marker else items.nearest(text):
        if item.role == role.ATTRIBUTE and items.is_type(item, "text", *["category"] * bool(marker)):
            return item
    raise MisfitError(text)
