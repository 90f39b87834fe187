"""How many days before the call the goods arrived."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from companies.aldente.listening.phrases import PHRASES, WORDING, number, says, says_only
from companies.aldente.listening.speech import Clause, Finding, Turn, agreed, mentioning


def read_days_since_delivery(turns: list[Turn], called: date | None) -> Finding[int] | None:
    # The first test is quick, and the second spares most of the turns that pass it from being split into clauses.
    timed = mentioning(mentioning(turns, "time_cue"), "time")
    return agreed(finding for turn in timed for finding in _findings(turn, called))


def _findings(turn: Turn, called: date | None) -> Iterator[Finding[int]]:
    for index, clause in enumerate(turn.clauses):
        for match, days in _times(clause.words, called) if clause.asserted else ():
            before, after = clause.words[: match.start()], clause.words[match.end() :]
            if clause.negates(match) or says(before, "bound") or says(after, "vague"):
                continue
            rest = f"{before} {PHRASES['elapsed'].sub('', after)}"
            if says_only(rest, "padding", "article"):
                about_arrival = _completes_arrival(turn, index)
            else:
                about_arrival = _tells_arrival(rest, clause) or _tells_keeping(before, rest)
            if about_arrival:
                yield Finding(days, clause.quote)


def _tells_arrival(words: str, clause: Clause) -> bool:
    if not says(words, "arrival") or says(words, "other_event", "other_thing", "photo", "negation"):
        return False
    if says(clause.sentence, "goods"):
        return True
    unnamed = says_only(words, "arrival", "since", "it", "ellipsis", "article", "premises")
    return unnamed and not says(clause.sentence, "other_thing", "photo")


def _tells_keeping(before: str, words: str) -> bool:
    return says(before, "kept") and says(words, "goods", "it") and not says(words, "other_thing", "affected", "photo")


def _completes_arrival(turn: Turn, index: int) -> bool:
    """A time that stands alone belongs to the nearest clause with a subject, or else to the question before it."""
    for clause in [*reversed(turn.clauses[:index]), *turn.clauses[index + 1 : index + 2]]:
        if not says_only(clause.words, "span", "elapsed", "no", "padding"):
            if _tells_arrival(clause.words, clause) and not (clause.historic or clause.supposed):
                return True
            if clause in turn.clauses[:index] and says(clause.words, "other_event", "other_thing", "photo"):
                return False
            break
    question = turn.prompt.words if turn.prompt else ""
    return says(question, "asks_arrival") and not says(question, "other_event", "other_thing", "photo", "history")


def _times(words: str, called: date | None) -> Iterator[tuple[re.Match[str], int]]:
    """Each time in the past that the words give, in days before the call."""
    for match in PHRASES["span"].finditer(words):
        after = words[match.end() :].lstrip()
        if PHRASES["elapsed"].match(after) or PHRASES["since"].match(after) or says(words[: match.start()], "kept"):
            yield match, number(match["count"]) * WORDING.days_in[match["unit"]]
            return  # "A week ago today" is one time, not two.
    for match in PHRASES["named_day"].finditer(words):
        if not says(words, "span"):
            yield match, WORDING.days_ago[match[0]]
    if called is None:
        return
    for match in PHRASES["date"].finditer(words):
        with suppress(ValueError):  # No such date.
            if (day := _date(match, called)) <= called:
                yield match, (called - day).days


def _date(match: re.Match[str], called: date) -> date:
    if match["iso"]:
        return date.fromisoformat(match["iso"])
    if match["first"]:  # The day comes first, as in Italy.
        return date(int(match["full_year"]), int(match["second"]), int(match["first"]))
    name, day = match["month"] or match["month_first"], int(match["day"] or match["day_last"])
    month = next(index for index, names in enumerate(WORDING.months, 1) if re.fullmatch(names, name))
    last_year = month - called.month > 6
    return date(int(match["year"] or called.year - last_year), month, day)
