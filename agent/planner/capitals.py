"""A capital within a sentence marks a name, even in a word that is otherwise idle."""

from collections.abc import Collection, Sequence

from agent.planner import senses as role
from agent.planner.senses import Span
from agent.planner.tokens import Token, starts_sentence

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
