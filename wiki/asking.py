"""What a question asks for: which of its sentences asks, and the kind of answer that it wants."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple


class Kind(NamedTuple):
    """`asked` finds the wording in a question; an answer must match `held`; `spent` words then need no match."""

    name: str
    asked: re.Pattern[str]
    held: re.Pattern[str]
    spent: frozenset[str]

    @property
    def is_figure(self) -> bool:
        return self.name in ("frequency", "duration", "money", "share", "weight", "length", "temperature", "number")

    @property
    def needs_a_close_match(self) -> bool:
        """The figure, place or reason of a neighbouring thing would pass for the answer."""
        return self.is_figure or self.name in ("place", "reason")

    def holds(self, text: str) -> bool:
        return bool(self.held.search(text))


def _kind(name: str, asked: str, held: str, spent: str = "") -> Kind:
    return Kind(name, re.compile(rf"\b(?:{asked})\b"), re.compile(held, re.I), frozenset(spent.split()))


_COUNT = (
    r"(?:(?<![\w.-])(?<!section )\d[\d.,]*|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty))"
)
_PERIOD = r"(?:second|minute|hour|day|week|month|quarter|year|shift)"
_DURATION = rf"{_COUNT}(?:[-–]\d+)?[ -]?(?:working |business |calendar )?(?:{_PERIOD}s?|h|min)\b"
_FREQUENCY = (
    rf"\b(?:hourly|daily|weekly|fortnightly|monthly|quarterly|yearly|annual(?:ly)?|continuous(?:ly)?|twice|once a"
    rf"|every (?:\w+ )?{_PERIOD}s?|times (?:a|per)|(?:after|before|at|with|for) (?:each|every)|per delivery)\b"
)
_NO_THING = r"(?! (?:polic|system|procedure|agreement|level|name|lot|number|declaration))"  # as in `supplier name`
_ROLE = (
    r"\b(?:department|team|manager|supervisor|technician|operator|agent|clerk|coordinator|provider|contractor|staff"
    rf"|personnel|director|officer|lead(?:er)?|owner|supplier|party|driver|office|desk|role|ensure)s?\b{_NO_THING}"
    rf"|\b(?:service|assurance|procurement|finance|management|sales|design|planning|logistics|warehouse|qa)\b{_NO_THING}"
    r"|\b(?:responsib\w+|issued by)\b"
)
_PLACE = (
    r"\b(?:kept|stored?|held|located|placed|positioned|filed|recorded|logged|printed|found|based|annotated?|sits?)"
    r"\b(?: \w+){0,3} (?:at|in|on|near|inside|along)\b|\b(?:along|location|address)\b"
)
_CONDITION = r"\b(?:if|when|whenever|where|once|in the event|in case|on a|after)\b"
_MISHAP = (
    r"(?:fail|not pass|miss|refus|reject|damag|skip|exceed|lack|forg[eo]t|los[et]|break|broke|illegib|unsatisf)\w*"
    r"|late|wrong"
)
_CONTINGENCY = (
    rf"{_CONDITION}|\b(?:{_MISHAP}|not|cannot|no|without|any|below|above|outside|non-?conform\w+|corrective)\b"
)
_REASON = (
    r"\b(?:because|since|so that|so as|in order to|due to|purpose|objective|reason|serves? to|risk|hazard)\b"
    r"|\b(?:ensur|prevent|avoid|protect|enabl|allow|limit|verifi|confirm|mak|support)(?:e?s?|ing)\b"
)

# The first that fits is the one asked for.
KINDS = (
    _kind("consequence", r"what (?:\w+ ){0,4}(?:do|happens?|done) (?:if|when)|^what if", _CONTINGENCY),
    _kind("reason", r"^why", _REASON),
    _kind("name", r"(?:is|s) the name of|by name", r"\b(?:is|called|named|name:) (?-i:[A-Z])"),
    _kind("person", r"^who|(?:which|what) (?:department|team|role)", _ROLE, "department team role"),
    _kind("place", r"^where(?!.* from$)", _PLACE),
    _kind(
        "frequency",
        r"how (?:often|frequently|regularly|many times)"
        r"|^(?:what (?:is|s) the )?(?:\w+ ){0,3}(?:frequency|schedule)|(?:what|which) intervals?",
        _FREQUENCY,
        "frequency frequently regularly times interval schedule",
    ),
    _kind(
        "duration",
        r"how (?:long|fast|quickly|soon|much time|many (?:hours|days|weeks|months|years))|lead time|deadline"
        r"|what (?:is|s) the \w+ window"
        r"|time (?:limit|target|allowed)|target time|what is the \w+ time|\w+ing time",
        rf"{_DURATION}|\b\d{{4}} (?:-|to) \d|\b(?:remains?|stays?|kept|held) \w+ until\b",
        "fast quickly soon time hours days day weeks months month years last",
    ),
    _kind(
        "money",
        r"(?:what|how much)\b.*\b(?:price|costs?|fee|salary|budget|penalty|fine)(?! list)"
        r"|^(?:list )?(?:price|cost) (?:of|for)|(?:price|cost)$",
        r"(?:€|\$|£|\beur\b|\busd\b)[^\d.]{0,10}\d+[.,]\d|(?:€|\$|£|\beur) ?\d|\d ?(?:€|eur)",
    ),
    _kind(
        "share",
        r"percent(?:age)?|(?:what|which) (?:\w+ ){0,4}(?:share|proportion|fraction)",
        r"\d ?(?:%|percent)",
        "percent percentage share proportion fraction part",
    ),
    _kind("weight", r"how heavy|weighs?|what\b.*\bweight|weight$", r"\d ?(?:k?g|grams?|tonnes?)\b"),
    _kind(
        "length",
        r"how (?:tall|wide|thick|deep)|(?:what|which)\b.*\b(?:dimensions?|height|width|thickness)",
        r"\d ?(?:[cm]?m|(?:centi|milli)?met(?:re|er)s?|inch(?:es)?)\b|\d ?[x×] ?\d+\b(?! ?k?g)",
        "tall wide thick deep dimension dimensions",
    ),
    _kind(
        "temperature",
        r"(?:what|which) (?:is the )?(?:\w+ )?temperature|how (?:hot|cold|warm)",
        r"\d ?(?:°|[CF]\b|degrees)",
        "temperature hot cold warm",
    ),
    _kind(
        "steps",
        r"steps|stages|phases|what (?:s|is) the (?:procedure|process)|(?:walk|take|talk) me through",
        "",
        "steps stages phases walk talk list",
    ),
    _kind(
        "number",
        r"(?:most|least|highest|lowest|maximum|minimum|how much) (?:\w+ ){1,3}we (?:accept|allow|permit|tolerate)",
        _COUNT,
        "accept allow permit tolerate level value amount",
    ),
    _kind(
        "number",
        r"how (?:many|much|big|large|high)|number of|sizes?|maximum|minimum|max|min"
        r"|target|goal|threshold|tolerance|the (?:\w+ )?limit",
        _COUNT,
        "number large high level value amount",
    ),
    _kind(
        "time", r"^(?:until |by )?when", rf"{_FREQUENCY}|{_DURATION}|{_CONDITION}|\b(?:before|until|\d{{4}}|\d:\d\d)\b"
    ),
)
YES_OR_NO = _kind("yes or no", "", "")
_ANYTHING = _kind("statement", "", "")

_SENTENCES = re.compile(r"(?<=[.!?;:])\s+(?!\d)|\s[-–—]\s(?!\d)")
_ASKS = r"(?:how|what|which|who|where|when|why|qual[ei]?|quant[aeio]|chi|dove|cosa|come|ogni quanto)\b"
_OPENS = re.compile(
    rf"\W*(?:{_ASKS}|(?:please |can you |could you )?(?:tell|give|list|show|remind|explain|dimmi)\b)", re.I
)
_AFTER_COMMA = re.compile(rf",\s+(?:(?:so|and|but)\s+)?(?={_ASKS}|(?:can|could) you)", re.I)
_NEXT_QUESTION = re.compile(r" and (?=(?:how|what|which|who|where|when)\b)")
_ASKS_FOR_SEVERAL = re.compile(r"\b(?:(?:which|what) (?:\w+ ){0,2}(?:\w+[^s\W]s|are|must|information)|^list|^name)\b")
_HOW_MANY_WANTED = re.compile(
    r"\b((?:what|which|name|list)(?: are)?(?: the)?) (?:two|three|four|five|six|[2-6])"
    r" (?:things|items|pieces of information)\b"
)
_DEED = re.compile(r"who (?:(?:does|performs|carries out) the (?=\w+ing\b))?(\w+(?:s|ing))\b")
_SUPPOSED = re.compile(r"\b(?:if|when(?! (?:do|does|is|are|can|may|must|should)\b))\b(.*)")
_ABOUT_THE_PAST = re.compile(r"\b(?:did|was|were)\b")
_AIM = re.compile(r"\b(?:target|goal|objective|aim)s?\b", re.I)
_PRACTICE = re.compile(r"\b(?:how|what) (?:do|should|must) (?:we|i|you) (\w+)")
_BEFORE_SUBJECT = re.compile(r"\b(?:what|which|how many|how much|who(?= is| are))(?: (?:is|are|s|was|the|our|a))* (.*)")


def split_question(question: str) -> tuple[str, str]:
    """The sentence that asks, and the rest."""
    parts = _SENTENCES.split(question.strip())
    asking = [part for part in parts if _OPENS.match(part)] or [part for part in parts if part.endswith("?")] or parts
    rest = [part for part in parts if part not in asking]
    opening, *clause = _AFTER_COMMA.split(" ".join(asking), maxsplit=1)
    if clause and not _OPENS.match(opening) and re.search(r"\b(?:i|we|my|me|hi|hello|sorry)\b", opening, re.I):
        return clause[0], " ".join([*rest, opening])
    return " ".join(asking), " ".join(rest)


def kinds_asked(words: Sequence[str]) -> list[Kind]:
    """One for each part of the question."""
    return [_kind_asked(part) for part in _NEXT_QUESTION.split(" ".join(words))]


def _kind_asked(text: str) -> Kind:
    if re.match(r"(?:am|is|are|do|does|can|may|must|should)\b(?! you)", text):
        return YES_OR_NO
    return next((kind for kind in KINDS if kind.asked.search(text)), _ANYTHING)


def without_count(words: Sequence[str]) -> list[str]:
    """In `what two things must...`, the number says how long the answer is, and is no word of it."""
    return _HOW_MANY_WANTED.sub(r"\1", " ".join(words)).split()


def asks_for_several(words: Sequence[str]) -> bool:
    return bool(_ASKS_FOR_SEVERAL.search(" ".join(words)))


def deed_of(words: Sequence[str], ignored: Collection[str]) -> str | None:
    """What is done, as in `who signs it` and `who does the signing`."""
    deed = _DEED.match(" ".join(words))
    return deed[1] if deed and deed[1] not in ignored else None


def mishaps_of(words: Sequence[str]) -> list[str]:
    """What goes wrong, as in `what if the test fails`."""
    supposed = _SUPPOSED.search(" ".join(words))
    return " ".join(re.findall(rf"\b(?:{_MISHAP})\b", supposed[1])).split() if supposed else []


def gives_only_a_target(passage: str, question: str) -> bool:
    """`How much did we use?` asks what happened, not what was aimed at."""
    return bool(_ABOUT_THE_PAST.search(question) and _AIM.search(passage) and not _AIM.search(question))


def practice_of(words: Sequence[str]) -> str | None:
    """What we do, as in `how do we check it` and `what do we check`."""
    practice = _PRACTICE.search(" ".join(words))
    return practice[1] if practice else None


def subject_of(words: Sequence[str], ignored: Collection[str]) -> list[str]:
    """The thing asked for, as in `what is the ash content`. People vary other words freely, but not this."""
    opening = _BEFORE_SUBJECT.search(" ".join(words))
    return [*takewhile(lambda word: word not in ignored, opening[1].split())][:2] if opening else []
