"""Which file a question asks for. Those words are cut out, and the rest is planned as any question is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from agent.language import CODES, FOLDER, load_grammar
from agent.reports.model import Format, Layout
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared

Range = tuple[int, int]
CLAUSE_START = r"(?:^|(?<=[.?!:;,(\n]))\s*"
# It is asked for by name, and gets the nearest format that we write.
STAND_IN = "csv"


class FileWords(Declared):
    """From `languages/CODE/delivery.yaml`."""

    formats: dict[Format, Phrases]
    decks: Phrases
    one_pagers: Phrases
    containers: Phrases
    modifiers: Phrases
    verbs: Phrases
    exports: Phrases
    bare_exports: Phrases
    courtesies: Phrases
    recipients: Phrases
    articles: Phrases
    prepositions: Phrases
    links: Phrases
    limits: Phrases
    slides: Phrases
    pages: Phrases
    sheets: Phrases
    earlier: Phrases
    carriers: Phrases
    enquiries: Phrases
    occasions: Phrases


@dataclass(frozen=True)
class Delivery:
    """`unmet` are other formats that were asked for."""

    format: Format
    layout: Layout = Layout()  # noqa: RUF009 (it is frozen)
    unmet: tuple[str, ...] = ()


class FileRequest(NamedTuple):
    """`rest` is the question without the `cuts`, and is empty if it only points at the last answer."""

    delivery: Delivery
    code: str
    cuts: list[Range]
    rest: str


@cache
def file_words(code: str) -> FileWords:
    return Declaration.read(FOLDER / code / "delivery.yaml").parse(FileWords)


def any_of(*lists: Iterable[str]) -> str:
    """A pattern for whole phrases, the longest first."""
    phrases = sorted({phrase for each in lists for phrase in each}, key=lambda phrase: (-len(phrase), phrase))
    spelt = (r"[\s-]+".join(map(re.escape, phrase.split())).replace("'", "['’]") for phrase in phrases)
    return rf"(?:(?:(?<!\w)|(?=['’]))(?:{'|'.join(spelt)})(?:(?!\w)|(?<=['’])))"


def may_ask_for_a_file(question: str) -> bool:
    """A quick look, since few questions do."""
    return not _cues().isdisjoint(re.findall(r"\w+", question.lower()))


def file_request(question: str, code: str, names: Sequence[Range]) -> FileRequest | None:
    """`code` is the likelier language. Words within `names` ask for nothing."""
    requests = [found for each in CODES if (found := _reader(each).read(question, names))]
    return max(requests, key=lambda found: (-len(found.rest), found.code == code), default=None)


@cache
def _cues() -> frozenset[str]:
    lists = [
        (*each.formats.values(), each.decks, each.one_pagers, each.bare_exports, each.pages)
        for each in map(file_words, CODES)
    ]
    return frozenset(phrase.split()[-1] for each in lists for phrases in each for phrase in phrases)


@cache
def _reader(code: str) -> "_Reader":
    return _Reader(code)


def _about_a_file() -> str:
    """What comes before a format that is only spoken of. It is of every language, since all are tried."""
    words = [file_words(code) for code in CODES]
    carrier, enquiry = any_of(*(each.carriers for each in words)), any_of(*(each.enquiries for each in words))
    small = any_of(*(each.prepositions + each.articles for each in words))
    return rf"{carrier}(?:\s+{small}){{0,2}}\s*$|{CLAUSE_START}{enquiry}[^.?!]*$"


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


class _Reader:
    def __init__(self, code: str) -> None:
        self._code, words = code, file_words(code)
        self._numbers = {**load_grammar(code).numbers, "single": 1, "a": 1}
        count = rf"(\b\d{{1,3}}|{any_of(self._numbers)})[\s-]+(?:{any_of(words.modifiers)}\s+)?"
        self._slides, self._pages = (_compiled(count + any_of(unit)) for unit in (words.slides, words.pages))
        length = f"(?:{self._slides.pattern}|{self._pages.pattern})"
        self._formats = {name: _compiled(any_of(phrases)) for name, phrases in words.formats.items()}
        self._decks, self._one_pager = _compiled(any_of(words.decks)), _compiled(any_of(words.one_pagers))
        article, preposition, link = any_of(words.articles), any_of(words.prepositions), any_of(words.links)
        opening = rf"(?:{any_of(words.courtesies)}[\s,]*){{0,4}}"
        recipient = rf"(?:\s+{any_of(words.recipients)})?"
        verb = rf"{opening}{any_of(words.verbs, words.exports)}{recipient}"
        kind = any_of(*words.formats.values(), words.decks, words.one_pagers)
        piece = rf"(?:{length}|{kind}|{any_of(words.containers, words.modifiers)})"
        limit = rf"(?:{any_of(words.limits)}\s+){{1,2}}(?:{article}\s+)?{length}"
        further = (
            rf"(?:[\s.-]+(?:(?:{preposition}|and|e|or|o)\s+(?:{article}\s+)?(?={kind}|formato))?{piece}|\s+{limit})"
        )
        self._phrase = _compiled(
            rf"(?P<verb>{verb}\s+(?:{any_of(words.earlier)}\s+)?)?(?P<preposition>{preposition}\s+)?(?P<article>{article}\s*)?"
            rf"(?P<file>(?:\.?{piece}[\s,-]+){{0,4}}?\.?{piece}{further}{{0,6}})(?P<link>\s+{link})?"
        )
        self._kind = _compiled(kind)
        self._wrappings = [
            _compiled(rf"{CLAUSE_START}{opening}{any_of(words.exports)}{recipient}"),
            _compiled(rf"(?:{limit}|(?<=[,(])\s*{length})"),
            _compiled(any_of(words.sheets)),
        ]
        self._bare_export = _compiled(rf"{CLAUSE_START}{opening}{any_of(words.bare_exports)}(?=\s|$)")
        self._nothing = _compiled(rf"{any_of(words.earlier, words.courtesies, words.verbs)}|\W")
        self._carrier = _compiled(_about_a_file())

    def read(self, question: str, names: Sequence[Range]) -> FileRequest | None:
        phrases = [each for each in self._phrase.finditer(question) if not _overlaps(each.span("file"), names)]
        asking = [each for each in phrases if self._asks(each, question)]
        bare = self._bare_export.search(question)
        if not asking and (not bare or _overlaps(bare.span(), names)):
            return None
        # In "make a report of X as a PDF", the report is the file.
        asking += [each for each in phrases if each["link"] and each["article"] and _opens(each, question)]
        cuts = [each.span() for each in asking]
        cuts += [each.span() for wrapping in self._wrappings for each in wrapping.finditer(question)]
        kept = "".join(" " if _overlaps((at, at + 1), cuts) else letter for at, letter in enumerate(question))
        rest = " ".join(kept.replace("\n", "; ").split()).lstrip(":,;.- ") if self._nothing.sub("", kept) else ""
        said = " ; ".join(question[start:end] for start, end in sorted(set(cuts)))
        return FileRequest(self._delivery(said), self._code, cuts, re.sub(r"\(\s*\)", "", rest))

    def _asks(self, phrase: re.Match[str], question: str) -> bool:
        file, before = phrase["file"], question[: phrase.start()]
        has_length = self._pages.search(file) and (phrase["verb"] or _opens(phrase, question))
        if not (self._kind.search(file) or has_length) or self._carrier.search(before):
            return False
        if file.lower() == "word" and phrase["article"]:
            return False  # "in a word"
        is_last = not question[phrase.end() :].strip(" .?!") and file.lower() != "word" and not self._decks.search(file)
        return bool(phrase["verb"] or phrase["preposition"] or _opens(phrase, question) or is_last)

    def _delivery(self, said: str) -> Delivery:
        found = sorted((at.start(), name, at[0]) for name, each in self._formats.items() if (at := each.search(said)))
        slides = self._count(self._slides, said)
        pages = 1 if self._one_pager.search(said) else self._count(self._pages, said)
        implied: Format = "html" if self._decks.search(said) or slides else "pdf" if pages else "xlsx"
        unmet = [text for place, (_, _, text) in enumerate(found) if place or text.lower() == STAND_IN]
        return Delivery(found[0][1] if found else implied, Layout(slides, pages), tuple(unmet))

    def _count(self, length: re.Pattern[str], said: str) -> int | None:
        found = length.search(said)
        return (int(self._numbers.get(found[1].lower(), found[1])) or None) if found else None


def _opens(phrase: re.Match[str], question: str) -> bool:
    return bool(phrase["verb"]) or question[: phrase.start()].rstrip()[-1:] in ".?!:;,(-"


def _overlaps(one: Range, others: Iterable[Range]) -> bool:
    return any(start < one[1] and one[0] < end for start, end in others)
