"""Finding card numbers and national identity numbers in what users type.

Many a product code passes one checksum by chance. So a number counts only if its shape is telling too, or if the
words before it say what it is.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from stdnum import ean, luhn
from stdnum.iso7064 import mod_97_10

MASK = "[number removed]"
FEWEST_DIGITS = 5
# How far before a number the words that describe it are looked for.
REACH = 60

Kind = Literal["card", "identity"]


class SecretNumber(NamedTuple):
    """Its place in the text, so that the number itself is not passed around."""

    kind: Kind
    start: int
    end: int


def _valid(country: str, scheme: str) -> Callable[[str], bool]:
    return lambda number: bool(
        import_module(f"stdnum.{country}.{scheme}").is_valid(re.sub("[ .-]", "", number).upper())
    )


def _spaced(*parts: tuple[str, int]) -> str:
    """A pattern for so many characters of each class, with a separator allowed between any two."""
    return "[ .-]{0,3}".join(characters for characters, count in parts for _ in range(count))


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?<!\d[.,/-])(?:{pattern})(?![^\W_]|[./-]\d)", re.ASCII)


_LETTER, _FISCAL_DIGIT = "[A-Za-z]", "(?i:[0-9LMNPQRSTUV])"
_FISCAL_CODE = _spaced(
    (_LETTER, 6), (_FISCAL_DIGIT, 2), (_LETTER, 1), (_FISCAL_DIGIT, 2), (_LETTER, 1), (_FISCAL_DIGIT, 3), (_LETTER, 1)
)
_NINO_PREFIX = "(?!BG|GB|NK|KN|TN|NT|ZZ)(?:[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z]|QQ)"
_NOT_A_DATE = r"(?!20[0-4]\d[01]\d[0-3]\d)"
# A letter that stands apart must be a capital: "be 250000 a year" is no NINO.
_IDENTITIES: list[tuple[re.Pattern[str], Callable[[str], bool]]] = [
    (_whole(rf"(?=\D{{6,24}}\d){_FISCAL_CODE}"), _valid("it", "codicefiscale")),
    (_whole(r"(?i:[A-Z]{6} ?\d\d[A-EHLMPRST][0-7]\d ?[A-Z]\d{3}[A-Z])"), bool),
    (_whole(r"\d{3}(?: ?- ?|[ .])\d\d(?: ?- ?|[ .])\d{4}"), _valid("us", "ssn")),
    (_whole(rf"{_NINO_PREFIX}(?:(?: ?\d\d){{3}} ?|(?:-\d\d){{3}}-)[A-D]"), bool),
    (_whole(rf"(?i:{_NINO_PREFIX}\d{{6}}[A-D])"), bool),
    (_whole(rf"{_NOT_A_DATE}\d\d[ .]?\d{{3}}[ .]?\d{{3}}(?:-?[a-z]|[ -]{{0,3}}[A-Z])"), _valid("es", "dni")),
    (_whole(r"[XYZxyz][ -]?\d[ .]?\d{3}[ .]?\d{3}(?:-?[a-z]|[ -]?[A-Z])"), _valid("es", "nie")),
    (_whole(r"[12](?:[ .-]?\d\d){2}[ .-]?\d[\dAB](?:[ .-]?\d{3}){2}[ .-]?\d\d"), _valid("fr", "nir")),
    (_whole(r"\d\d\.\d\d\.\d\d-\d{3}\.\d\d"), _valid("be", "nn")),
    (_whole(r"756[ .]\d{4}[ .]\d{4}[ .]\d\d"), _valid("ch", "ssn")),
    (_whole(r"\d{3}\.\d{3}\.\d{3}-\d\d"), _valid("br", "cpf")),
    (_whole(r"(?i:[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d)"), _valid("mx", "curp")),
    (_whole(r"\d{6} ?(?:19|20)\d{6} ?\d{3}[\dXx]"), lambda code: not _is_gtin(code) and _valid("cn", "ric")(code)),
]

_BETWEEN = r"(?:[\W_]|\b(?:numbers?|numero|num|no|nr|n|code|codice|is|was|e|es|est|ist|il|of|di)\b)*"
_IDENTITY_NAMES = (
    r"ssn|social security|"
    r"(?:national|social) insurance|national id(?:entity)?|(?-i:NINO|NINo)|ni(?:no)?(?= n(?:umber|o)\b)|"
    r"dni|nie|nir|securite sociale|bsn|pesel|personnummer|f.dselsnummer|cpr|hetu|cnp|ahv|cpf|curp|aadhaa?r|steuer-?id|"
    r"(?:identity|id) card|carta d.identita|passport|passaporto"
)
_NAMED_IDENTITY = re.compile(
    rf"\b(?:{_IDENTITY_NAMES})(?![a-z]){_BETWEEN}(?P<number>(?:[a-z]{{1,3}} ?)?\d(?:[ .-]{{0,3}}\d){{4,17}}"
    r"(?:-?[a-z]{1,2}\b| [a-d]\b)?)",
    re.IGNORECASE,
)
_NAMES_IDENTITY = re.compile(rf"\b(?:{_IDENTITY_NAMES})\b", re.IGNORECASE)
_NINE_DIGITS = _whole(r"\d{9}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-]\d{4}")

_NAMES_CARD = re.compile(
    rf"\b(?:card|visa|mastercard|amex|maestro|diners|cc|pan|carta(?: di (?:credito|debito))?){_BETWEEN}$", re.IGNORECASE
)
_NAMES_A_CODE = re.compile(
    r"\b(?:lots?|lott[oi]|batch|(?:ean|gtin)(?:-?(?:8|1[234]))?|upc|sscc|barcode|sku|vat|p?iva|tracking|serial)"
    rf"{_BETWEEN}$|(?-i:\b(?!CF)[A-Z]{{2,5}}-)$",
    re.IGNORECASE,
)
_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b")
_DIGIT_GROUPS = re.compile(r"\d+(?:[ ._/-]{1,3}\d+)*")
_ISSUED = re.compile(r"3[47]\d{13}|3[0689]\d{12}|4\d{12}|(?:2[2-7]|[3-6]\d)\d{14}(?:\d{3})?")
_PRINTED = {(4, 4, 4, 4), (4, 4, 4, 4, 3), (4, 4, 4, 3), (4, 6, 5), (4, 6, 4), (4, 4, 4, 2), (4, 4, 4, 1), (4, 3, 3, 3)}
_LONGEST_CARD = 19


def find_secret_number(text: str) -> SecretNumber | None:
    return next(_secret_numbers(text), None)


def masked(text: str) -> str:
    """The text with each such number replaced, fit to keep or to pass on."""
    parts, reached = [], 0
    for _, start, end in sorted(_secret_numbers(text), key=lambda found: found.start):
        if start >= reached:
            parts += [text[reached:start], MASK]
        reached = max(reached, end)
    return "".join([*parts, text[reached:]])


def _secret_numbers(text: str) -> Iterator[SecretNumber]:
    if sum(map(str.isdigit, text)) < FEWEST_DIGITS:
        return
    places = [place for place, character in enumerate(text) if _plain(character)]
    plain = _IBAN.sub(_blanked_iban, "".join(map(_plain, text)))
    finders: dict[Kind, Iterator[tuple[int, int]]] = {"card": _cards(plain), "identity": _identities(plain)}
    for kind, spans in finders.items():
        for start, end in spans:
            yield SecretNumber(kind, places[start], places[end - 1] + 1)


@lru_cache(4096)
def _plain(character: str) -> str:
    """Its ASCII counterpart where it has one, or nothing if it cannot be seen."""
    category = unicodedata.category(character)
    if category in ("Cf", "Mn"):
        return ""
    if character.isdigit():
        return str(unicodedata.digit(character))
    if category == "Pd" or character == "\N{MINUS SIGN}":
        return "-"
    return " " if character.isspace() else unicodedata.normalize("NFKD", character)[0]


def _blanked_iban(match: re.Match[str]) -> str:
    """An IBAN is printed in fours, as a card is."""
    compact = match[0].replace(" ", "")
    return "#" * len(match[0]) if mod_97_10.is_valid(compact[4:] + compact[:4]) else match[0]


def _identities(text: str) -> Iterator[tuple[int, int]]:
    for shape, is_valid in _IDENTITIES:
        for match in shape.finditer(text):
            if is_valid(match[0]) and not _is_code(text, match.start()):
                yield match.span()
    for match in _NAMED_IDENTITY.finditer(text):
        if len(match["number"]) > 6 and not _DATE.search(match["number"]):
            yield match.span("number")
    if _NAMES_IDENTITY.search(text):
        yield from (match.span() for match in _NINE_DIGITS.finditer(text) if not _is_code(text, match.start()))


def _cards(text: str) -> Iterator[tuple[int, int]]:
    """Any stretch of a run of digit groups may be one, since an expiry date or an amount may stand beside it."""
    for run in _DIGIT_GROUPS.finditer(text):
        groups = list(re.compile(r"\d+").finditer(text, *run.span()))
        for first, opening in enumerate(groups):
            digits, sizes = "", list[int]()
            for group in groups[first : first + _LONGEST_CARD]:
                digits += group[0]
                sizes.append(len(group[0]))
                if len(digits) > _LONGEST_CARD:
                    break
                span = opening.start(), group.end()
                if _ISSUED.fullmatch(digits) and _is_card(text, *span, digits, tuple(sizes), span == run.span()):
                    yield span


def _is_card(text: str, start: int, end: int, digits: str, sizes: tuple[int, ...], is_whole_run: bool) -> bool:
    if _DATE.search(text, start, end):
        return False
    if _NAMES_CARD.search(text, max(0, start - REACH), start):
        # With one digit mistyped, it still gives the card away.
        return len(digits) in (15, 16) or luhn.is_valid(digits)
    if len(sizes) == 1:
        is_part = re.search(r"\d\.$|\b[A-Z]{1,2}$", text[max(0, start - 3) : start])
        is_shaped = len(digits) > 13 and not _is_gtin(digits) and not is_part
    else:
        is_shaped = sizes in _PRINTED or (is_whole_run and len(digits) > 14 and set(sizes) in ({1}, {2}, {8}))
    return is_shaped and luhn.is_valid(digits) and not _is_code(text, start)


def _is_gtin(digits: str) -> bool:
    return len(digits) in (14, 18) and ean.calc_check_digit(digits[:-1].replace(" ", "")) == digits[-1]


def _is_code(text: str, start: int) -> bool:
    """Whether the words before it make it a code, or the tail of a key."""
    return bool(_NAMES_A_CODE.search(text, max(0, start - REACH), start))
