"""Phrases that a question splits: `may contain` in `may this product contain nuts?`"""

from collections.abc import Sequence
from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.lexicon import Lexicon
from agent.planner.senses import Sense, Span
from agent.planner.tokens import PUNCTUATION, Token

LONGEST_SUBJECT = 8


def rejoined(spans: list[Span], tokens: Sequence[Token], lexicon: Lexicon, grammar: Grammar) -> list[Span]:
    """The verb takes the senses of the whole phrase and no others, as `contain` alone asks something else.

    What is certain is also possible, so each sense has as its argument the value that the verb alone reads.
    """
    for place, token in enumerate(tokens):
        if token.text not in grammar.possibility or _opens_a_request(spans, place):
            continue
        if place and tokens[place - 1].text in grammar.prepositions:  # "in May contain"
            spans = [span for span in spans if span.start != place or not span.is_only(role.ATTRIBUTE)]
            continue
        for verb in _ends_of_subjects(spans, tokens, place):
            found = (span for span in lexicon.spans([token, *tokens[verb:]]) if span.start == 0 and span.end > 1)
            alone = [
                sense.value for span in spans if (span.start, span.end) == (verb, verb + 1) for sense in _values(span)
            ]
            phrases = [
                Span(verb, verb + span.end - 1, tuple(replace(sense, argument=alone[0]) for sense in _values(span)))
                for span in found
                if alone and _values(span)
            ]
            if phrases:
                others = [span for span in spans if span.start not in (place, verb)]
                spans = [*others, Span(place, place + 1, (Sense("aux"),)), *phrases]
                break
    return spans


def _opens_a_request(spans: Sequence[Span], modal: int) -> bool:
    """`Could you confirm that X contains nuts?` does not ask whether it could."""
    return any(span.start == modal and span.end > modal + 1 and span.has(role.FILLER, "list") for span in spans)


def _values(span: Span) -> list[Sense]:
    return [sense for sense in span.senses if sense.role == role.ATTRIBUTE]


def _ends_of_subjects(spans: Sequence[Span], tokens: Sequence[Token], modal: int) -> list[int]:
    """`May orders` are those of a month, so after such a word only a name or a pronoun is a subject."""
    is_month = any(span.start == modal and span.has(role.PERIOD) for span in spans)
    roles = (role.NAME, "it", "they", *(() if is_month else (role.NOUN,)))
    ends = {span.end for span in spans if modal < span.start <= modal + LONGEST_SUBJECT and span.has(*roles)}
    return [end for end in sorted(ends) if not any(token.text in PUNCTUATION for token in tokens[modal:end])]
