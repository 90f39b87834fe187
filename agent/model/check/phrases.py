"""What a question's words ask for, and what they bear on."""

from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import FIGURES

DOWNWARDS = ("largest", "most", "latest", "commonest")
UPWARDS = ("smallest", "least", "earliest")
RANKING = (*DOWNWARDS, *UPWARDS, role.SUPERLATIVE, "sort")
SPLITTING = ("each", "by", "split")


def head_of(clause: int, tally: Tally) -> Word | None:
    """What a clause asks for: `customers` in `which active customers have orders`."""
    question = tally.question
    words = [word for word in question.words if word.clause == clause]
    for place, word in enumerate(words):
        if word.has("who", "where") and not any(each.has(role.NOUN) for each in words[place + 1 : place + 5]):
            return word
        if word.has(role.NOUN, role.ATTRIBUTE) and word.is_telling and not word.optional:
            if any(each.has("each", "except", "regardless") and not each.has("all") for each in words[:place][-1:]):
                continue
            run = [word] if question.grammar.modifiers_follow else question.phrase(words[place:])
            things = [each for each in run if each.has(role.NOUN, role.ATTRIBUTE)]
            return next((each for each in things if each.span.is_plural_noun), things[-1])
    return None


def object_of(word: Word, tally: Tally) -> list[Word]:
    """What an operator bears on: the phrase after it or else the nearest before it, less names and numbers."""
    question = tally.question
    skipped = (*RANKING, *FIGURES, "overall", role.NUMBER, role.ORDINAL)
    after = [each for each in question.after(word) if not each.span.is_only(*skipped, role.FILLER)]
    before = [each for each in question.before(word) if each.is_telling and not each.span.is_only(*skipped)]
    phrases = [before[:1], question.phrase(after)]
    for phrase in phrases if question.grammar.modifiers_follow and word.has(*RANKING) else phrases[::-1]:
        if things := [each for each in phrase if not each.span.is_only(role.NAME, role.PERIOD)]:
            units = [each for each in things if each.has(role.UNIT) and tally.values([each])]
            return (
                units or [each for each in things if each.span.is_only(role.ATTRIBUTE, role.VERB)][-1:] or things[-1:]
            )
    return question.telling


def function_of(word: Word) -> str:
    return "median" if word.means(role.MEDIAN) else "avg" if word.has("avg") else "sum"


def asks_for_kinds(head: Word, tally: Tally) -> bool:
    """`Which cities have...` asks for each city once, not for the records that have one."""
    is_category = any(tally.kind(read).type == "category" for read in tally.values([head]))
    return is_category and not head.has(role.NOUN) and any(w.has("which") for w in tally.question.before(head)[:1])
