"""A capital within a sentence marks a name, even in an idle word. Without one, its place may show that it is none."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.senses import Fits, Sense, Span
from agent.planner.tokens import Token, starts_sentence
from agent.planner.usage import load_usage
from graphdb.schema import Schema
from wiki.dictionary import dictionary

IDLE = (role.FILLER, role.LIGHT)


def without_idle_names(spans: list[Span], tokens: Sequence[Token], places: Collection[str]) -> list[Span]:
    """`The US` is no pronoun, and `Royal Works` is not the Royal Library. `places` are words for a country."""
    if all(token.capital for token in tokens if token.kind == "word"):
        return spans
    after_names = {span.end for span in spans if span.has(role.NAME) and tokens[span.end - 1].capital}
    marked = {
        place
        for place, token in enumerate(tokens)
        if token.capital and not starts_sentence(tokens, place)
        if token.text in places or (place in after_names and _is_a_verb(spans, place))
    }
    return [span for span in spans if not span.is_only(*IDLE) or marked.isdisjoint(range(span.start, span.end))]


def _is_a_verb(spans: Sequence[Span], place: int) -> bool:
    return any(span.is_only(role.LIGHT) for span in spans if (span.start, span.end) == (place, place + 1))


def without_common_words(spans: list[Span], tokens: Sequence[Token], code: str, schema: Schema) -> list[Span]:
    """`Can you mark the loans` does not speak of Mark Twain."""
    kept = []
    for span in spans:
        others = tuple(sense for sense in span.senses if not _is_part_of_a_proper_name(sense, schema))
        is_one_word = len(others) < len(span.senses) and span.end == span.start + 1
        if not (is_one_word and _is_a_common_word(spans, tokens, span.start, code)):
            kept.append(span)
        elif others:
            kept.append(replace(span, senses=others))
    return kept


def _is_part_of_a_proper_name(sense: Sense, schema: Schema) -> bool:
    if not isinstance(sense.argument, Fits):
        return False
    is_proper = sense.role != role.NAME or schema.labels[sense.label or ""].names == "proper"
    return is_proper and all(name[:1].isupper() and name.split()[1:] for _, name in sense.argument.entities)


def _is_a_common_word(spans: Sequence[Span], tokens: Sequence[Token], place: int, code: str) -> bool:
    """It follows a word that no name does, or opens a command: a plural with its article comes next."""
    if starts_sentence(tokens, place):
        articles = {span.end for span in spans if span.start == place + 1 and span.has("the")}
        is_placed = any(span.start in articles and span.is_plural_noun for span in spans)
    else:
        is_placed = not tokens[place].capital and tokens[place - 1].text in load_usage(code).before_common_words
    return is_placed and tokens[place].text in dictionary(code)
