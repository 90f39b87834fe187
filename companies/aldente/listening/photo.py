"""Whether the customer has supplied a photo. One that is only promised has not been supplied."""

from collections.abc import Iterator
from enum import Enum, auto

from companies.aldente.listening.phrases import says, says_only
from companies.aldente.listening.speech import Clause, Finding, Turn, mentioning


class _Photo(Enum):
    SENT = auto()
    PROMISED = auto()
    MISSING = auto()
    DOUBTFUL = auto()


def read_photo(summary: Turn, turns: list[Turn]) -> Finding[bool] | None:
    """The summary counts only if the transcript never speaks of a photo."""
    if not (about_photos := mentioning(turns, "photo")):
        turns = about_photos = mentioning([summary], "photo")
    findings = list(_findings(turns, set(about_photos)))
    states = {finding.value for finding in findings}
    if not states or _Photo.DOUBTFUL in states:
        return None
    if _Photo.SENT not in states:
        return Finding(False, findings[0].quote)
    # A promise may be kept during the call; anything else beside "sent" is a contradiction.
    kept = _Photo.MISSING not in states and findings[-1].value is _Photo.SENT
    return Finding(True, findings[-1].quote) if kept else None


def _findings(turns: list[Turn], about_photos: set[Turn]) -> Iterator[Finding[_Photo]]:
    # A short reply is weak evidence, so it gives way to anything that the customer says of the photo later.
    last_word = next((turn for turn in reversed(turns) if turn in about_photos and _is_own_photo(turn)), None)
    question: Turn | None = None
    for turn in turns:
        states: list[_Photo] = []
        if not turn.by_customer:
            if turn in about_photos:
                states = list(_acknowledged(turn))
                question = turn if _asks_for_photo(turn) else question
        elif turn in about_photos:
            states = list(_stated(turn, in_reply=question is not None and turn.prompt is question))
        elif last_word:
            continue
        elif question and turn.prompt is question:
            states = list(_stated(turn, in_reply=True)) or _short_reply(turn, question)
        elif question and says(turn.words, "already", "no", "sent", "send"):
            states = _late_reply(turn, question)
        last_word = None if turn is last_word else last_word
        if states and turn.by_customer:
            question = None
        for state in states:
            yield Finding(state, turn.text)


def _is_own_photo(turn: Turn) -> bool:
    return turn.by_customer and any(says(c.words, "photo") and not says(c.words, "other_thing") for c in turn.clauses)


def _asks_for_photo(turn: Turn) -> bool:
    return any(
        (clause.asked or says(clause.words, "request")) and says(clause.sentence, "photo") for clause in turn.clauses
    )


def _acknowledged(turn: Turn) -> Iterator[_Photo]:
    for clause in turn.clauses:
        if clause.asserted and says(clause.words, "photo") and not says(clause.sentence, "other_thing", "condition"):
            if clause.affirms("received") and not says(clause.words, "promise"):
                yield _Photo.SENT
            elif says(clause.words, "received") and says(clause.words, "no_photo"):
                yield _Photo.MISSING


def _stated(turn: Turn, *, in_reply: bool) -> Iterator[_Photo]:
    """Once a photo is the subject, a clause with no other subject ("I sent them") is about it too."""
    on_topic = in_reply
    for clause in turn.clauses:
        named = says(clause.words, "photo")
        on_topic = (named or on_topic) and not says(clause.words, "other_photo" if named else "other_thing")
        if on_topic and clause.asserted and (state := _state(clause, named=named)):
            yield state


def _state(clause: Clause, *, named: bool) -> _Photo | None:
    words = clause.words
    if says(words, "doubt"):
        return _Photo.DOUBTFUL
    if says(words, "no_photo"):
        return _Photo.MISSING
    if says(words, "not_sent"):
        return _Photo.PROMISED
    if says(words, "promise") and not says(words, "again"):
        return _Photo.PROMISED if named or says_only(words, "promise", "later", "ellipsis") else None
    if clause.affirms("sent") and not says(words, "to_us") and (named or says_only(words, "sent", "ellipsis")):
        return None if says(words, "future") else _Photo.SENT
    return None


def _short_reply(turn: Turn, question: Turn) -> list[_Photo]:
    words = " , ".join(clause.words for clause in turn.clauses if clause.asserted)
    if says(question.words, "negation"):
        return []
    if says(words, "no"):
        return [_Photo.MISSING] if says_only(words, "no", "padding") or says(words, "discarded") else []
    if says(words, "already") and says_only(words, "already", "ellipsis"):
        return [] if says(question.words, "taking") and not says(question.words, "forward") else [_Photo.SENT]
    if says(words, "yes", "later") and says_only(words, "later", "padding"):
        if says(words, "later") or says(question.words, "request"):
            return [_Photo.PROMISED]
        return [_Photo.SENT] if says(question.words, "forward") else []
    return []


def _late_reply(turn: Turn, question: Turn) -> list[_Photo]:
    """An answer may come after other talk, if it follows no other question and says more than a bare yes or no."""
    if turn.prompt and "?" in turn.prompt.words:
        return []
    if says_only(turn.words, "bare_answer"):
        return []
    elliptical = says_only(turn.words, "idiom", "not_sent", "promise", "sent", "no", "later", "discarded", "ellipsis")
    return (list(_stated(turn, in_reply=True)) or _short_reply(turn, question)) if elliptical else []
