"""Phrases that a question splits: `may contain` in `may this product contain nuts?`, `who lent` in `lent by whom`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, TRAILING
from agent.planner.lexicon import Lexicon
from agent.planner.senses import Sense, Span
from agent.planner.tokens import PUNCTUATION, Token
from agent.planner.usage import Usage

LONGEST_SUBJECT = 8
LONGEST_GAP = 6
# What may stand within a phrase, before its infinitive.
DEGREES = (*COMPARATORS, *TRAILING, *role.EXTREMES, role.NUMBER, role.UNIT, role.FILLER, "between", "and", "the")
MEASURING = (role.ATTRIBUTE, role.SUPERLATIVE)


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


def with_agents(
    spans: list[Span], tokens: Sequence[Token], lexicon: Lexicon, grammar: Grammar, usage: Usage
) -> list[Span]:
    """`Lent by whom` asks for whomever the company means by `who lent`, and not for its usual party."""
    who = grammar.operators["who"][0]
    for asker in (place for place, token in enumerate(tokens) if token.text in grammar.operators["who"]):
        for verb, link in _passives_of(asker, tokens, usage):
            deed = usage.past_tenses.get(tokens[verb].text, tokens[verb].text)
            phrases = [who, deed], [who, grammar.operators["have"][0], deed]
            if senses := [sense for phrase in phrases for sense in lexicon.senses_by_stems(phrase) if sense.label]:
                asked = Span(asker, asker + 1, tuple(replace(sense, argument="who") for sense in senses))
                return _replacing(spans, asked, verb, link)
    return spans


def _passives_of(asker: int, tokens: Sequence[Token], usage: Usage) -> Iterator[tuple[int, int]]:
    """Where the verb and `by` may be: `lent by whom`, `by whom was it lent`, `who was it lent by`."""
    stops = (place for place in range(asker, len(tokens)) if tokens[place].text in PUNCTUATION)
    last = next(stops, len(tokens)) - 1
    if asker and tokens[asker - 1].text in usage.before_agents:
        yield from ((verb, asker - 1) for verb in (asker - 2, last) if verb >= 0 and verb != asker)
    elif last - 1 > asker and tokens[last].text in usage.before_agents:
        yield last - 1, last


def with_infinitives(spans: list[Span], tokens: Sequence[Token], lexicon: Lexicon, usage: Usage) -> list[Span]:
    """`Cost more than 50 to bind` speaks of the `cost to bind`, and `the dearest book to bind` of the same."""
    for link in (place for place, token in enumerate(tokens) if token.text in usage.infinitives):
        for head in (span for span in spans if 0 < link - span.end <= LONGEST_GAP and span.has(*MEASURING)):
            fits = (role.NOUN, role.ADJECTIVE, role.NUMBER) if head.has(role.SUPERLATIVE) else DEGREES
            covered = {place for span in spans if span.has(*fits) for place in range(span.start, span.end)}
            if not covered.issuperset(range(head.end, link)):
                continue
            joined = [*tokens[head.start : head.end], *tokens[link : link + 2]]
            for whole in lexicon.spans(joined):
                if (whole.start, whole.end) == (0, len(joined)) and whole.has(*MEASURING) and tokens[link + 1 :]:
                    return _replacing(spans, replace(head, senses=whole.senses), link, link + 1)
    return spans


def _replacing(spans: list[Span], phrase: Span, *idle: int) -> list[Span]:
    """The phrase has the senses of the whole, so its other words say no more, and none has a sense of its own."""
    taken = {*range(phrase.start, phrase.end), *idle}
    others = [span for span in spans if taken.isdisjoint(range(span.start, span.end))]
    return [*others, phrase, *(Span(place, place + 1, (Sense(role.FILLER),)) for place in idle)]
