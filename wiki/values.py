"""Reading a typed value from the words that state it. Whatever is unclear is None."""

import re
from collections.abc import Sequence
from decimal import Decimal

from graphdb.records import Value
from graphdb.schema import NUMERIC, Property
from wiki.rules import Rule

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split(), 1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_WORD = "|".join(_NUMBER_WORDS)
# Only tens are added to: `twenty-four` is one number, and `two-three` a range.
_SPELLED = re.compile(rf"\b(?:({_TENS.replace(' ', '|')})[- ](?!\w+ty\b))?({_WORD})\b(?: \(\d+\))?", re.I)
_NUMBER = re.compile(r"(?<![\w.,])(?<![A-Za-z]-)\d{1,12}(?:[.,]\d{1,6}){0,3}(?!\d)")
_BOUND = r"min|max|minimum|maximum|at least|at most|less than|more than|up to|under|over|between"
_FINAL_BOUND = r"\b(?:max|minimum|maximum|at least|at most|or more|or less)\W*$"  # a final `min` may be minutes
_THROUGH = r"\s*(?:[-–—÷]|to|or)\s*"
_INEXACT = re.compile(
    rf"[<>≤≥]|\b(?:{_BOUND})\b\W*(?:[A-Z]{{3}} ?)?\d|{_FINAL_BOUND}|\d{_THROUGH}\d|(?:^|\s)-\d"
    r"|\b(?:not|tbd|tbc)\b\W*(?:\d|$)",
    re.I,
)
_BOUND_BEFORE = re.compile(rf"(?:[<>≤≥]|\b({_BOUND})(?: of|\.)?) ?$", re.I)
_RANGE_BEFORE = re.compile(rf"(?<![\w-])(?:\d[\d.,]*|{_WORD})(?:{_THROUGH}| [a-z]+ to )$", re.I)
_INEXACT_AFTER = re.compile(rf"[\s(]*{_FINAL_BOUND}|{_THROUGH}\d", re.I)
# `Extended from 24 to 36 months` gives a new value; `ranged from` and `varied from` do not.
_CHANGE_BEFORE = re.compile(r"(?<!rang)(?<!vari)ed from \S+ (?:\w+ )?to $", re.I)
# Read word by word, `one hundred and twenty days` would be twenty days, and `1 1/2 years` two years.
_IN_PARTS = re.compile(r"\b(?:hundred|thousand|dozen|half)\b|\d \d/\d|[¼½¾]", re.I)
# `1 500 g` and `1/2 kg` may be one number or two, and `4 x 250 g` may give the weight of one or of all.
_TWO_NUMBERS = re.compile(r"\W*\d{1,3}(?:[ \u2009\u202f]\d{3}(?!\d)| ?[x×/] ?\d)")
_BASIS = re.compile(r"(?:per|/|in|every)\s*100\s*(?:g|grams|ml)\b", re.I)
_ASIDE = re.compile(r"\s*\([^()]*\)")
_BOUND_ASIDE = re.compile(rf"\(({_BOUND})\)", re.I)
_NONE = re.compile(r"\W*(?:none|nil|nothing|no|nessun[ao]?|assenti)\b", re.I)
_UNKNOWN = re.compile(
    r"\W*$|\W*(?:n/?a|tb[dc]|unknown|pending|see|refer|not|to be|as per|same as|yes|true)\b"
    r"|.*\b(?:no (?:data|information)|not (?:yet )?(?:available|assessed|tested|known))\b",
    re.I,
)
_NEGATED = re.compile(r"\b(?:no|not|nor|without|senza|free|absent)\b", re.I)
_SEPARATOR = re.compile(r"\s*(?:,(?!\d)|;|\+|&|\band/or\b|\band\b|\bor\b|\s[e/]\s|\bplus\b|\bas well as\b)\s*", re.I)
_FILLER = re.compile(r"^(?:(?:an?|the|both|either|only|traces? of|tracce di)\s+)+|\s+only$", re.I)
_VERB = re.compile(r"\b(?:is|are|was|be|has|have|must|may|will|which|that|due|because|see)\b", re.I)


def read_value(words: str | Sequence[str], context: str, rule: Rule, declared: Property) -> Value | None:
    """`words` is a text or a list's items; `context` is their label, which may hold the unit."""
    if declared.type == "list":
        return _read_list(words, rule)
    text = words if isinstance(words, str) else ", ".join(words)
    if declared.type in NUMERIC:
        return _read_number(text, context, rule, declared)
    if rule.values:
        found = _standard_values(text, rule)
    else:
        found = [match.replace(" ", "") for match in rule.pattern.findall(text)] if rule.pattern else [text]
    return found[0] if len(set(found)) == 1 else None


def show_value(value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def starts_with_number(text: str) -> bool:
    return bool(re.match(r"(?:\W|EUR)*\d", text) or _SPELLED.match(text))


def is_range_or_bound(found: re.Match[str]) -> bool:
    """Whether the words around a phrase's number make it inexact. A bound that the phrase spells out is meant."""
    before, after = found.string[: found.start(1)], found.string[found.end(1) :]
    if bound := _BOUND_BEFORE.search(before):
        return not (bound[1] and re.search(rf"\b{bound[1]}\b", found.re.pattern, re.I))
    return bool(_INEXACT_AFTER.match(after) or (_RANGE_BEFORE.search(before) and not _CHANGE_BEFORE.search(before)))


def _read_number(text: str, context: str, rule: Rule, declared: Property) -> int | float | None:
    text = _BASIS.sub("", _SPELLED.sub(lambda m: str(sum(_NUMBER_WORDS[w.lower()] for w in m.groups() if w)), text))
    bare = _ASIDE.sub("", _BOUND_ASIDE.sub(r"\1", text))
    if _INEXACT.search(bare) or _IN_PARTS.search(bare) or (rule.units and _TWO_NUMBERS.match(bare)):
        return None
    bases = re.findall(r"(?:\bper |/ ?)(\w+)", bare)
    if rule.unless and bases and rule.unless.search(f"per {bases[0]}"):
        return None
    amounts = _amounts(bare, _BASIS.sub("", context), rule) or _amounts(text, "", rule)
    if len(amounts) != 1 or (amount := amounts.pop()) is None:
        return None
    if declared.type == "integer":
        return int(amount) if amount == int(amount) else None
    return float(amount) if declared.type != "money" or amount < 1000 or re.search(r"[.,]\d\d\b", text) else None


def _amounts(text: str, context: str, rule: Rule) -> set[Decimal | None]:
    numbers = [*_NUMBER.finditer(text)]
    if not rule.units:
        return {_decimal(numbers[0][0], 1)} if numbers and starts_with_number(text) else set()
    amounts = set()
    for number in numbers:
        after, before = text[number.end() :].lstrip(" -"), text[: number.start()].split()[-1:]
        for unit, worth in rule.units.items():
            currency_first = before and unit.fullmatch(before[0]) and number is numbers[0]
            if unit.match(after) or currency_first:
                amounts.add(_decimal(number[0], worth))
    if not amounts and _NUMBER.fullmatch(bare := text.strip(" .")):
        amounts = {_decimal(bare, worth) for unit, worth in rule.units.items() if unit.search(context)}
    return amounts


def _decimal(number: str, worth: float) -> Decimal | None:
    """The last separator is the decimal one, except in `1,000 g`, where it groups thousands."""
    if worth == 1 and re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*", number):
        return Decimal(re.sub(r"\D", "", number))
    *whole, last = re.split(r"[.,]", number)
    if any(len(group) != 3 for group in whole[1:]):
        return None
    return Decimal(f"{''.join(whole)}.{last}" if whole else last) * Decimal(str(worth))


def _read_list(words: str | Sequence[str], rule: Rule) -> list[str] | None:
    texts = [words] if isinstance(words, str) else words
    if rule.cumulative:
        names = [name for text in texts for name in re.findall(r"[\"“]([^\"”]+)[\"”]", text) or text.split(",")]
        return [name.strip() for name in names if not _NONE.match(name)] or None
    if len(texts) == 1 and _UNKNOWN.match(texts[0]):
        return None
    if len(texts) == 1 and _NONE.match(texts[0]):
        return None if _standard_values(texts[0], rule) else []
    values: list[str] = []
    for text in re.split(r";|, (?=may )", words) if isinstance(words, str) and rule.unless else texts:
        bare = _ASIDE.sub("", text)
        if rule.unless and rule.unless.search(text):
            continue
        for part in _SEPARATOR.split(bare) if isinstance(words, str) or _standard_values(bare, rule)[1:] else [bare]:
            item = _FILLER.sub("", part.strip(' .,;"“”').removesuffix(", or").removesuffix(", and")).lower()
            if _NEGATED.search(item) and not any(_NEGATED.search(m[0]) for m in _matches(item, rule)):
                break
            if standard := _standard_values(item, rule):
                values += standard
            elif _VERB.search(item) or ":" in item:
                if not isinstance(words, str):
                    return None  # a list with an item left out would pass for the whole
                break
            elif item:
                values.append(item)
    if rule.values and rule.values.keys().isdisjoint(values):
        return None  # a list of something else
    return [*dict.fromkeys(values)] or None


def _matches(text: str, rule: Rule) -> list[re.Match[str]]:
    return [match for words in rule.values.values() if (match := words.search(text))]


def _standard_values(text: str, rule: Rule) -> list[str]:
    return [value for value, words in rule.values.items() if words.search(text)]
