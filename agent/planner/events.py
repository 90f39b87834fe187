"""What the context tells of as having happened: `X borrowed a book in May. When is it due?`"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise, takewhile

from agent.planner import senses as role
from agent.planner.items import Setting
from agent.planner.pronouns import loose_pronoun
from agent.planner.senses import Span
from agent.planner.stretch import WH, Stretch

DESCRIBING = (role.ADJECTIVE, role.PERIOD, "latest", "earliest", "largest")
ARTICLES = ("the", "a", "they")


def time_told_of(context: Stretch, question: Stretch, setting: Setting) -> list[Span]:
    """`I was off yesterday. How many calls did we get?` and `The audit covers May. Which loans ended in it?`"""
    periods = context.only(role.PERIOD)
    if len(periods) != 1 or not question.plurals or question.maybe(role.PERIOD, role.NAME, "overall", "all"):
        return []
    is_past = any(word.text.lower() in setting.usage.past for word in question.maybe("aux", "be"))
    is_pointed_at = question.maybe("it") and loose_pronoun(question, setting)
    return periods if is_pointed_at or (is_past and is_over(periods[0], setting.today)) else []


def thing_told_of(context: Stretch, question: Stretch) -> list[Span]:
    """In `X complained about a book. How many of it do we have?`, it is that book, and not X."""
    told = Stretch(tuple(takewhile(lambda span: not span.is_only(role.MARK, "comma"), context)))
    nouns = [noun for article, noun in pairwise(told.words) if article.has("a", "it") and noun.has(role.NOUN)]
    if len(nouns) != 1 or question.only(role.NOUN, role.NAME) or told.maybe("not") or not told.only(role.NAME):
        return []
    deeds = [
        span
        for span in told.only(role.VERB, role.ADJECTIVE, role.ATTRIBUTE)
        if any(each.conditions for each in span.senses)
    ]
    return [span for span in told if span in (*nouns, *deeds, *told.only(role.NAME))] if deeds else []


def asks_of_the_same_deed(context: Stretch, question: Stretch, setting: Setting) -> bool:
    """`X ordered in April. What did they buy?` is about April."""
    told = list(_records(context.words, setting))
    if len(told) != 1 or len(context.only(role.PERIOD)) != 1 or context.maybe("not", "except"):
        return False
    deed = Stretch(tuple(told[0]))
    labels = {sense.label for sense in deed.senses(role.VERB)}
    is_same = any(sense.label in labels for sense in question.senses(role.VERB))
    is_past = any(word.text.lower() in setting.usage.past for word in question.maybe("aux"))
    is_plain = all(word.has(*WH, "aux", "they", role.VERB, role.NOUN, role.UNIT) for word in question.words)
    return bool(deed.only(role.PERIOD)) and is_same and is_past and is_plain


def record_told_of(context: Stretch, question: Stretch, setting: Setting) -> list[Span]:
    """In `X asks about their last order. What is the status?`, it is the status of that order, and not of X."""
    labels = setting.company.schema.labels
    are_parties = all(labels[span.senses[0].label or ""].names == "proper" for span in context.only(role.NAME))
    if not are_parties or question.plurals or question.only(role.NAME) or question.maybe("they"):
        return []
    phrases = list(_records(context.words, setting))
    if len(phrases) != 1 or context.maybe("not", "except"):
        return []
    told = Stretch(tuple(phrases[0]))
    parties = [sense for sense in question.senses(role.NOUN) if labels[sense.label or ""].names == "proper"]
    if not (told.maybe(role.NOUN) or question.maybe("it")) or (parties and not question.maybe(*WH)):
        return []
    if asked := {sense.label for sense in question.senses(role.ATTRIBUTE)}:
        return phrases[0] if any(asked & span.labels for span in told) else []
    is_bare = len(question.words) == 2 and question.words[0].has("which")
    return phrases[0] if question.maybe("it") or is_bare or not question.has_content else []


def _records(words: list[Span], setting: Setting) -> Iterator[list[Span]]:
    """The phrases that tell of a dated record: `their last order`, or `complained in May`."""
    for place, word in enumerate(words):
        before = list(takewhile(lambda each: each.has(*DESCRIBING) and not each.has("a"), reversed(words[:place])))
        period = [each for each in words[place + 1 : place + 2] if each.is_only(role.PERIOD)]
        is_a_noun = word.has(role.NOUN) and any(each.has(*ARTICLES) for each in words[: place - len(before)][-1:])
        senses = [each for each in word.senses if each.role == (role.NOUN if is_a_noun else role.VERB)]
        dated = tuple(each for each in senses if setting.company.terms.habits[each.label or ""].date)
        is_any = not before and any(each.has("a") for each in words[:place][-1:])  # "I have a call with X"
        has_begun = period and (period[0].senses[0].argument.low or date.min) < setting.today
        if dated and (has_begun if period else is_a_noun and not is_any):
            yield [*reversed(before if is_a_noun else []), replace(word, senses=dated), *period]


def is_over(period: Span, today: date) -> bool:
    last: date | None = period.senses[0].argument.high
    return last is not None and last < today
