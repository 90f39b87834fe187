"""Numbers as people write them: 25,000, €25k, 1.5 million, three, 30 days."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from babel.numbers import NumberFormatError, get_decimal_symbol, parse_decimal

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.dates import YEARS
from agent.planner.phrasebook import Phrasebook
from agent.planner.senses import Quantity, Sense, Span
from agent.planner.tokens import Token
from agent.planner.usage import load_usage

LARGEST = 1e15
LIKELY_A_YEAR = 0.8
LONGEST_NUMBER_PHRASE = 3


def quantity_spans(tokens: Sequence[Token], code: str, grammar: Grammar, phrasebook: Phrasebook) -> Iterator[Span]:
    words = [token.text for token in tokens]
    for start in range(len(tokens)):
        if words[start] not in phrasebook.amount_openers and tokens[start].kind != "number":
            continue
        currency = phrasebook.currency(words[start])
        for amount, end in _amounts(tokens, start + bool(currency), code, grammar, phrasebook):
            if end < len(words) and words[end] in grammar.multipliers:
                amount, end = amount * grammar.multipliers[words[end]], end + 1
            if amount > LARGEST:
                continue
            doubt = LIKELY_A_YEAR * (words[start].isdigit() and amount in YEARS)
            is_a_year = doubt and start and words[start - 1] in load_usage(code).before_years
            if not is_a_year and (end == len(words) or phrasebook.unit(words[end]) != "%"):  # 40% is never a plain 40
                last = end + (end < len(words) and words[end] in load_usage(code).distinct)  # "4 different products"
                yield Span(start, last, (Sense(role.NUMBER, argument=Quantity(amount, currency), cost=doubt),))
            if not currency and end < len(words) and (senses := _measured(amount, words[end], grammar, phrasebook)):
                yield Span(start, end + 1, senses)


def _measured(amount: float, word: str, grammar: Grammar, phrasebook: Phrasebook) -> tuple[Sense, ...]:
    """If the word is a unit, the senses of so much of it: `2 tonnes` is 2,000 kg of whatever is weighed."""
    unit, factor = grammar.multiples.get(word, (phrasebook.unit(word), 1))
    if not unit:
        return ()
    quantity = Quantity(amount * factor, unit)
    numbers = (Sense(role.NUMBER), *phrasebook.implied(unit, role.NUMBER))
    return (*(replace(sense, argument=quantity) for sense in numbers), *phrasebook.needed_for(quantity))


def _amounts(
    tokens: Sequence[Token], start: int, code: str, grammar: Grammar, phrasebook: Phrasebook
) -> Iterator[tuple[float, int]]:
    if start < len(tokens) and tokens[start].kind == "number":
        text = tokens[start].text
        # 25.000 is twenty-five in one convention and a thousand times that in the other, unless it is money.
        if not re.fullmatch(rf"[1-9]\d{{0,2}}{re.escape(get_decimal_symbol(code))}\d{{3}}", text):
            with suppress(NumberFormatError, ArithmeticError):
                yield float(parse_decimal(text, locale=code, strict=True)), start + 1
        elif any(phrasebook.currency(token.text) for token in tokens[max(start - 1, 0) : start + 2]):
            yield float(re.sub(r"\D", "", text)), start + 1
    for end in range(start + 1, min(len(tokens), start + LONGEST_NUMBER_PHRASE) + 1):
        if (phrase := " ".join(token.text for token in tokens[start:end])) in grammar.numbers:
            yield grammar.numbers[phrase], end


def with_vague_amounts(spans: Sequence[Span]) -> Iterator[Span]:
    """`A lot of` says only that there are some, but only before a plural: a company may have such things as lots."""
    for span in spans:
        if not span.has("some"):
            yield span
        elif _opens_a_plural(span.end, spans):
            yield replace(span, senses=(Sense("a"),))


def _opens_a_plural(place: int, spans: Sequence[Span]) -> bool:
    here = [span for span in spans if span.start == place]
    return any(each.is_plural_noun or (each.has(role.ADJECTIVE) and _opens_a_plural(each.end, spans)) for each in here)
