"""Filters on free text: `deals whose title contains export`, `calls with "Easter" in the summary`."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import SMALL, Items, MisfitError
from agent.planner.senses import Sense, Span
from agent.planner.tokens import Token, as_typed
from cypher.kinds import kind_of
from cypher.plan import Contains, Field, Not, Place, Value
from graphdb.schema import Schema

QUOTED = re.compile(r"""(?<!\w)["“'‘«]([^"“”«»\n]{1,80}?)["”'’»](?!\w)""")
CODE = re.compile(r"(?<!\S)(\d{5,20}\b|[\w.+-]{1,64}@[\w-]{1,63}(?:\.\w{1,63}){1,4})")
LIKE = re.compile(r"(%?)([^%_]+)(%?)")
# Words are likelier to mean what they usually do than to be text to look for.
AS_TEXT = 0.6
SURELY_TEXT = -0.5
LONGEST_SAYING = 3
PLACES: dict[str, Place] = {"containing": "anywhere", "starting": "start", "ending": "end"}


def text_spans(
    question: str, tokens: Sequence[Token], spans: Sequence[Span], schema: Schema, grammar: Grammar
) -> Iterator[Span]:
    """Quoted words, and the one word after `contains`, if the question also names a text to look in."""
    marked = {span.end for span in spans if span.has(*PLACES) and span.end < len(tokens)}
    quoted = [*quotations(question, tokens), *_codes(question, tokens, spans, schema)]
    quoted = quoted or list(_words_had_in_a_text(tokens, spans, schema, grammar))
    sorts = any(span.has("sort", "ascending", "descending") for span in spans)
    if not (marked or quoted or sorts):
        return
    names = list(_name_spans(tokens, spans, schema, grammar))
    yield from names if sorts else ()
    holders = [span for span in (*spans, *names) if _holds(span, schema, "text", "category")]
    placed = {_end_of_what_is_in(tokens, holder.start, grammar) for holder in holders}
    linked = {(span.start, span.end) for span in spans if span.has(role.NAME)}
    has_text = any(_holds(span, schema, "text") for span in holders)
    found = {(start, start + 1): AS_TEXT for start in sorted(marked) if tokens[start].kind in ("word", "number")}
    for start, end in quoted:
        if end in placed:
            found[start, end] = SURELY_TEXT
        elif start in marked or (has_text and (start, end) not in linked):
            found[start, end] = AS_TEXT
    texts = {span.end for span in holders if _holds(span, schema, "text")}
    for span in spans:  # "names that contain Oak" speaks of no one Oak
        if span.has("containing") and span.start in texts and (span.end, span.end + 1) in found:
            found[span.end, span.end + 1] = SURELY_TEXT if tokens[span.end].capital else AS_TEXT
    if found and (holders or any(span.has("starting", "ending") for span in spans)):
        yield from () if sorts else names
        for (start, end), cost in found.items():
            yield Span(start, end, (Sense(role.TEXT, argument=_quoted(question, tokens, start, end), cost=cost),))


def _quoted(question: str, tokens: Sequence[Token], start: int, end: int) -> str:
    """The full stop of `'Ltd.'` is no token, but is part of the text. In double quotes, it may end the sentence."""
    return as_typed(question, tokens, start, end) + "." * question.startswith((".'", ".’"), tokens[end - 1].end)


def with_sayings(
    question: str, tokens: Sequence[Token], spans: list[Span], texts: Sequence[Sense], saying: Collection[str]
) -> list[Span]:
    """In `calls that mention "glue"`, the quotation is no name: it is looked for in the company's usual `texts`."""
    if not (texts and QUOTED.search(question)):
        return spans
    labels = {sense.label for span in spans for sense in span.senses}
    is_said, has_owner = any(token.text in saying for token in tokens), any(text.label in labels for text in texts)
    contains = has_owner and any(span.has("containing") for span in spans)
    for start, end in quotations(question, tokens) if is_said or contains else ():
        if not has_owner and (tokens[start].capital or end - start > LONGEST_SAYING):
            continue  # a name, or a question passed on
        senses = tuple(replace(text, argument=as_typed(question, tokens, start, end)) for text in texts)
        kept = [span for span in spans if span.end <= start or span.start >= end or span.has(role.TEXT)]
        spans = [*kept, Span(start, end, senses)]
    return spans


def quotations(question: str, tokens: Sequence[Token], pattern: re.Pattern[str] = QUOTED) -> Iterator[tuple[int, int]]:
    for quoted in pattern.finditer(question):
        if inside := [place for place, token in enumerate(tokens) if quoted.start(1) <= token.start < quoted.end(1)]:
            yield inside[0], inside[-1] + 1


def _codes(question: str, tokens: Sequence[Token], spans: Sequence[Span], schema: Schema) -> Iterator[tuple[int, int]]:
    """A long number or an address needs no quotes just after the text that it is the value of: `ISBN 97888…`."""
    for start, end in quotations(question, tokens, CODE):
        if any(start - 1 <= span.end <= start and _holds(span, schema, "text") for span in spans):
            yield start, end


def _words_had_in_a_text(
    tokens: Sequence[Token], spans: Sequence[Span], schema: Schema, grammar: Grammar
) -> Iterator[tuple[int, int]]:
    """`With Oak in the name` needs no quotes."""
    starts = {span.end for span in spans if span.has("have", "be", "relative", "containing")}
    starts -= {span.start for span in spans if span.has(*SMALL, role.FILLER, role.LIGHT, "containing", "not")}
    if not (starts and any(token.text == "in" for token in tokens)):
        return
    holders = {span.start for span in spans if _holds(span, schema, "text")}
    holders |= {place for place, token in enumerate(tokens) if token.text in grammar.name_words}
    ends = {_end_of_what_is_in(tokens, holder, grammar) for holder in holders}
    yield from ((start, start + 1) for start in sorted(starts) if start + 1 in ends)


def _end_of_what_is_in(tokens: Sequence[Token], holder: int, grammar: Grammar) -> int | None:
    """Where `in title`, `in their name` or `somewhere in the name` begins."""
    before = [token.text for token in tokens[:holder]]
    if before and before[-1] in (*grammar.operators["the"], *grammar.possessives):
        before.pop()
    if not before or before.pop() != "in":
        return None
    return len(before) - (bool(before) and before[-1] in grammar.occurring)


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
        holder = _usual_holder(items, text) if text.label else _holder(items, text, marker)
        if not holder.value:
            raise MisfitError(text)
        is_its_value = not text.label and items.before(text, skipping=["be", "="]) is holder
        pattern = _like(holder.value, text) if is_its_value else None
        is_had = items.follows(holder, "have", "relative", "and", role.NOUN, skipping=["the", "a"])
        is_tested = is_its_value and is_had and (pattern or holder.value != Field("name"))
        if not marker and holder.start < text.start and not is_tested:
            raise MisfitError(text)  # `the phone of "X"` asks about something named X
        place = PLACES[marker.role] if marker else "whole" if is_its_value else "anywhere"
        test = pattern or Contains(holder.value, text.argument, place)
        denial = items.follows(marker, "not") if marker else None
        holder.narrow(Not((test,)) if denial else test)
        items.remove(denial, marker or items.follows(text, "="), text)


def _like(value: Value, text: Item) -> Contains | None:
    """A pattern as SQL writes it. `100%` is no pattern."""
    pattern = LIKE.fullmatch(text.argument)
    if not pattern or not (pattern[1] or (pattern[3] and not pattern[2][-1].isdigit())):
        return None
    return Contains(value, pattern[2], "anywhere" if pattern[1] and pattern[3] else "end" if pattern[1] else "start")


def _usual_holder(items: Items, text: Item) -> Item:
    """The text that the company has a quotation imply, if its owner is spoken of and no other text is."""
    is_named = any(items.is_type(item, "text") for item in items.of(role.ATTRIBUTE))
    if is_named or not items.about(text.label, *THINGS, role.VERB):
        raise MisfitError(text)
    holder = replace(text.bare(role.ATTRIBUTE), value=text.value)
    items.insert(holder, before=items.follows(text, *PLACES) or text)
    return holder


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
    following = items.precedes(text, role.ATTRIBUTE, skipping=["the", "it", "they", role.LIGHT])
    for item in filter(None, [None if marker else items.before(text, skipping=["be", "="]), following]):
        kinds = ("text", "category") if item.start > text.start else ("text",)
        if item.role == role.ATTRIBUTE and items.is_type(item, *kinds):
            return item
    raise MisfitError(text)
