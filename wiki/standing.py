"""Telling what is in force from what a text marks as withdrawn, superseded or only proposed."""

import re
from collections.abc import Iterator, Mapping

from wiki.page import Page

STATUS_LABELS = ("status", "document status", "stato")

_VOID = (
    r"withdrawn(?! from (?:the )?(?:market|sale|shel|stock))|superseded|obsolete|deprecated|outdated|out of date"
    r"|rescinded|revoked|retracted|repealed|drafts?|propos(?:ed|als?)|unapproved|(?:not|never) (?:yet |been )*"
    r"(?:approved|adopted|in force|in effect)|(?:pending|awaiting|subject to) approval|under (?:review|discussion)"
    r"|no longer (?:valid|appl\w+|in (?:force|use|effect)|current|correct)|bozza|obsolet[oa]|superat[oa]"
    r"|revocat[oa]|sostituit[oa] da|non approvat[oa]|non più valid[oa]"
)
_PAST = (
    r"(?:previous|earlier|older|old|legacy|former|prior|original|outgoing|last year's)\s(?:[\w-]+\s){0,2}"
    r"(?:versions?|revisions?|editions?|issues?|sheets?|artwork|prices?|values?|labels?|polic(?:y|ies)|rules?"
    r"|recipes?|windows?|life|lists?|specifications?)|previously|formerly|used to be|in error|by mistake"
    r"|erroneous(?:ly)?|mistakenly|wrongly|incorrectly (?:listed|stated|printed)|misprint|typo"
    r"|(?:was|were) (?:an? (?:\w+ )?(?:error|mistake)|wrong|incorrect)|(?:revisione|versione) precedente|in precedenza"
)
_RETIRED = re.compile(rf"\b(?:{_VOID}|{_PAST})\b", re.I)
_RETIRED_ALONE = re.compile(
    r"\W*(?:old|previous|former|legacy|archived?|expired|retired|cancell?ed|rejected|replaced|inactive|void"
    r"|in review|pending|ritirat[oa]|scadut[oa]|archivio)\b",
    re.I,
)
_HISTORY = re.compile(
    r"\b(?:(?:revision|change|version|document|price) (?:history|log)|changelog)\b|^\W*history$", re.I
)
_ASIDE = re.compile(r"\s*\(([^()]*)\)")
_FORMER_VALUE = re.compile(
    rf"(?:was|were|previously|formerly|(?:up|down) from|replaces|supersedes)\b"
    rf"|.{{0,20}}(?:{_PAST})(?:: \d|.{{0,20}} (?:said|stated|listed|gave|had)\b)",
    re.I,
)
_REFERS_BACK = re.compile(
    r"(?:however,? |but )?(?:that|this|these|those|it|they)\b.*\b(?:was|were|is|are|been)\b", re.I
)
_REAFFIRMS = re.compile(r"\b(?:approved|current(?:ly)?|correct|remains?|now|today|in force)\b", re.I)
_SENTENCE_END = re.compile(r"(?<!\b[Rr]eg\.)(?<!\b[Nn]o\.)(?<!\.[a-zA-Z]\.)(?<!\b[A-Z]\.)(?<=[.!?])\s+(?=[A-Z\"“\[])")
_REPLACES = re.compile(r"(?<!not )\b(?:supersedes|replaces|sostituisce)\b(?!.*\b(?:section|clause|part)\b)(.*)", re.I)
# What follows is only cited: `replaces DOC-1 and complements DOC-2`, `replaces the filter as set out in DOC-2`.
_CITING = re.compile(
    r";|\b(?:see|as|per|under|but|while|when|if|with|using|following|according|described|defined|specified|set out)\b"
    r"|\band (?:also )?(?:complements|supplements|amends|extends|follows|refers|applies|is|must|should)\b",
    re.I,
)
_REPLACES_ALL = re.compile(r"this [\w ]+ (?:supersedes|replaces) (?:any|all) [\w -]+\.$", re.I)
_LOOKS_BACK = re.compile(r"\b(?:they|them|their|those|these|was|were|had|then)\b", re.I)
_SELF_RETIRED = re.compile(
    rf"\W*(?:(?:note|warning|notice)\W+)?(?:this (?:document|page|file|sheet|(?:price )?list|policy|procedure"
    rf"|specification|version) (?:is|was|has been) (?:now |only |still |an? )*(?:{_VOID}|replaced|archived))\b",
    re.I,
)
_BANNER = re.compile(rf"\W*(?:{_VOID})(?:\W*$| by\b| on\b|\W+(?:do not|not for|not yet|for \w+ only|see)\b)", re.I)
_TITLE_MARK = re.compile(rf"\b(?:{_VOID})\b|[(\[](?:old|archived|expired)[)\]]", re.I)


def is_retired(text: str) -> bool:
    return bool(_RETIRED.search(text))


def is_retired_label(label: str) -> bool:
    """Whether a heading, a column or a label marks all that stands under it."""
    words = label.replace("_", " ").lstrip("0123456789. ")
    alone = _RETIRED_ALONE.match(words) and len(words.split()) <= 3 and not re.search(r"[a-z]s$", words)
    return bool(alone or _RETIRED.search(words) or _HISTORY.search(words))


def without_former_values(text: str) -> str:
    """`36 months (was 24)` is `36 months`. A bare `(withdrawn)` stays: it marks what precedes it."""
    return _ASIDE.sub(lambda aside: "" if _FORMER_VALUE.match(aside[1]) else aside[0], text)


def retires_document(paragraph: str) -> bool:
    """Whether a paragraph at the head of a document says that the whole of it is not in force."""
    return bool(_SELF_RETIRED.match(paragraph) or _BANNER.match(paragraph))


def standing_sentences(paragraph: str) -> Iterator[str]:
    """The sentences in force. Once a paragraph turns to an old version, it stays there until it says otherwise."""
    sentences = _SENTENCE_END.split(without_former_values(paragraph))
    in_force = True
    for sentence, following in zip(sentences, [*sentences[1:], ""], strict=True):
        if _REPLACES_ALL.match(sentence) and not _LOOKS_BACK.search(following):
            continue  # it names old versions, but does not turn to them
        if is_retired(sentence):
            in_force = False
            current, semicolon, rest = sentence.partition("; ")
            if semicolon and _REAFFIRMS.search(current) and not is_retired(current) and not _REFERS_BACK.match(rest):
                yield current
        elif in_force or _REAFFIRMS.search(sentence):
            in_force = True
            if sentence and not (_REFERS_BACK.match(following) and is_retired(following)):
                yield sentence


def status_of(page: Page) -> str:
    return page.stated(*STATUS_LABELS)


def pages_in_force(pages: Mapping[str, Page]) -> dict[str, Page]:
    """By key, the pages that are neither drafts nor withdrawn, nor replaced by another of them."""
    standing = {key: page for key, page in pages.items() if is_in_force(page)}
    replaced = {
        word
        for key, page in standing.items()
        for statement in page.statements
        if (match := _REPLACES.search(statement.text))
        for word in re.findall(r"\w+(?:-\w+)+|\w*\d\w*", _CITING.split(match[1])[0])
        if word != key
    }
    return {key: page for key, page in standing.items() if key not in replaced}


def is_in_force(page: Page) -> bool:
    status = re.split(r"\b(?:supersedes|replaces)\b", status_of(page), flags=re.I)[0]
    return not (page.retired or is_retired(status) or _RETIRED_ALONE.match(status) or _TITLE_MARK.search(page.title))
