"""Keys with no prefix to tell them by: the number in `order 1042` or `the supplier with ID 3`, and a code as stored."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from agent.catalogue import Catalogue
from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.columns import HUMPED
from agent.planner.senses import Sense, Span
from agent.planner.tokens import Token, as_typed
from cypher.plan import Field
from graphdb.schema import Schema

CODE = re.compile(r"\w+(?:[-/]\w+)*")
# A shorter code could be a word such as `I` or `OK`, so it needs its noun.
SHORTEST_BARE_CODE = 3
KEY_BEATS_AMOUNT = -1.0
# Within so many of this year, a number is sooner a year.
YEARS_NEAR = 1
DIGITS = r"\d+"
SIMPLE_PATTERN = re.compile(r"[A-Z]+-" + re.escape(DIGITS))
# A shorter number may have lost the zeros that its key begins with.
SERIAL = re.compile(r"(?<![\w-])\d{4,}(?![\w-])")


class PlainKeys:
    def __init__(self, schema: Schema, catalogue: Catalogue) -> None:
        self._numbered = catalogue.numbered
        self._prefixes = {
            name: label.key_pattern.removesuffix(DIGITS)
            for name, label in schema.labels.items()
            if label.key_pattern and SIMPLE_PATTERN.fullmatch(label.key_pattern)
        }
        self._codes: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for label, names in catalogue.names.items():
            if not schema.labels[label].key_pattern and label not in self._numbered:
                for key in dict.fromkeys(key for keys in names.values() for key in keys):
                    self._codes[key.casefold()].append((label, key))

    def spans(
        self, question: str, tokens: Sequence[Token], spans: Sequence[Span], grammar: Grammar, year: int
    ) -> Iterator[Span]:
        """A span takes in the noun that says whose key it is."""
        if not (self._codes or self._numbered or (self._prefixes and SERIAL.search(question))):
            return
        codes = dict(_codes_in(question, tokens))
        for start, (code, end) in codes.items():
            if len(code) >= SHORTEST_BARE_CODE and code.isupper():
                yield from _named(
                    start, end, [each for each in self._codes.get(code.casefold(), ()) if each[1] == code]
                )
        for title in spans:
            if not (titles := list(filter(_is_a_title, title.senses))):
                continue
            following = (token.text for token in tokens[title.end :])
            between = list(takewhile({*grammar.key_words, *grammar.key_links}.__contains__, following))
            if (start := title.end + len(between)) not in codes:
                continue
            code, end = codes[start]
            is_a_column = HUMPED.fullmatch(as_typed(question, tokens, title.start, title.end))
            is_announced = is_a_column or set(between) & set(grammar.key_words) or any(each.value for each in titles)
            if not is_announced and (between or title.is_plural_noun or _counts_something(title, end, spans)):
                continue
            labels = dict.fromkeys(sense.label or "" for sense in titles)
            found = [each for each in self._codes.get(code.casefold(), ()) if each[0] in labels]
            is_whole_number = code.isdigit() and tokens[start].text == code
            found += [(label, code) for label in labels if label in self._numbered and is_whole_number]
            is_whole_key = f"{tokens[start - 1].text.upper()}-" in self._prefixes.values()
            if SERIAL.fullmatch(code) and abs(int(code) - year) > YEARS_NEAR and not is_whole_key:
                found += [(label, self._prefixes[label] + code) for label in labels if label in self._prefixes]
            yield from _named(title.start, end, found)


def _codes_in(question: str, tokens: Sequence[Token]) -> Iterator[tuple[int, tuple[str, int]]]:
    """By the place of its first token, each run of letters and digits, and the place after its last."""
    starts = {token.start: place for place, token in enumerate(tokens)}
    ends = {token.end: place + 1 for place, token in enumerate(tokens)}
    for code in CODE.finditer(question):
        if code.start() in starts and code.end() in ends:
            yield starts[code.start()], (code[0], ends[code.end()])


def _is_a_title(sense: Sense) -> bool:
    if sense.role == role.NOUN:
        return not (sense.conditions or sense.value or sense.argument)
    return sense.role == role.ATTRIBUTE and sense.value == Field("key")


def _counts_something(title: Span, end: int, spans: Sequence[Span]) -> bool:
    """`Did they order 3 products` names no order."""
    counted = (role.UNIT, "or_more", "or_less", *((role.NOUN, role.NAME) if title.has(role.VERB) else ()))
    return any(span.start == end and span.has(*counted) for span in spans)


def _named(start: int, end: int, keys: Sequence[tuple[str, str]]) -> Iterator[Span]:
    if keys:
        yield Span(start, end, tuple(Sense.of_key(label, key, KEY_BEATS_AMOUNT) for label, key in keys))
