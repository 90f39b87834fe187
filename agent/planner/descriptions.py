"""Things that the context describes and the question points at: `Some loans are late. Which are they?`"""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise, takewhile

from agent.planner import senses as role
from agent.planner.cues import RANKING
from agent.planner.discourse import names_someone
from agent.planner.senses import Span
from agent.planner.stretch import BLANK, WH, Stretch


def is_told_in_full(context: Stretch, question: Stretch, pronouns: Collection[str]) -> bool:
    """Whether the question points at all that the context says of a thing, and not just at a name in it."""
    if _only_asks_which(question, context):
        return True
    if not pronouns or question.only(role.NAME):
        return False
    if _points_at_the_plural(context, question, pronouns):
        return True
    pointed_at = {label for word, noun in pairwise(question.words) if word.has("it") for label in noun.labels}
    those = {label for word, noun in pairwise(question.words) if word.is_only("those") for label in noun.labels}
    if any(those & noun.labels for noun in context.maybe(role.NOUN)) and context.maybe(role.ADJECTIVE):
        return those.isdisjoint(sense.label for sense in context.senses(role.NAME))  # "name those readers"
    is_unnamed = pointed_at and pointed_at.isdisjoint(sense.label for sense in context.senses(role.NAME))
    for deed, article, noun in zip(context.words, context.words[1:], context.words[2:], strict=False):
        is_its_object = deed.has(role.VERB, role.ATTRIBUTE) and article.has("a") and noun.has(role.NOUN)
        if is_its_object and (pointed_at & noun.labels or (is_unnamed and question.maybe(role.NOUN))):
            return not context.unknown  # "X complained about a loan. When is that loan due?"
    if context.only(role.NAME):
        return False
    is_ranked = (
        context.maybe(*RANKING)
        and context.maybe(role.NOUN)
        and not (context.unknown or context.maybe("be", "aux", "have"))
    )
    return bool(is_ranked or ("those" in pronouns and context.maybe("not") and context.maybe(role.VERB)))


def _points_at_the_plural(context: Stretch, question: Stretch, pronouns: Collection[str]) -> bool:
    """In `X has some late loans. Can you list them?`, they are those loans, and not X."""
    if not context.plurals or "it" in pronouns or any(word.has("have", "by") for word in question.words[-2:-1]):
        return False
    is_a_party = any(map(names_someone, context)) and question.has_content
    return not is_a_party and ("those" in pronouns or "they" in pronouns)


def _only_asks_which(question: Stretch, context: Stretch) -> bool:
    """After `Some readers have late loans`, `Which readers?` does not ask for all of them."""
    match question.words:
        case [opener, noun] if opener.is_only("which") and noun.is_plural_noun:
            return any(noun.labels & told.labels for told in context.maybe(role.NOUN))
    return False


def description(context: Stretch) -> list[Span]:
    """`Which are they?` asks for whatever the context described, so none of the description may be dropped."""
    places = [
        place for place, span in enumerate(context) if span.has(role.NOUN, role.NAME, role.ADJECTIVE, role.PERIOD)
    ]
    if not places:
        return []
    places = places[_start_of_the_object(context, places) :]
    earlier = reversed(context.spans[: places[0]])
    ranking = len(list(takewhile(lambda span: span.has(role.NUMBER, *RANKING) and not span.has(*BLANK), earlier)))
    modified = ranking or (places[0] > 0 and context.spans[places[0] - 1].is_only(role.UNKNOWN))
    end = next((p for p, span in enumerate(context) if p > places[-1] and span.is_only(role.MARK, "comma")), None)
    return [span for span in context.spans[places[0] - modified : end] if not span.is_only(role.MARK)]


def _start_of_the_object(context: Stretch, places: list[int]) -> int:
    """In `Support must follow up the late loans`, the description starts at `late`."""
    spans = context.spans
    for number, place in enumerate(places):
        if spans[place].is_plural_noun or any(map(names_someone, spans[: place + 1])):
            break
        following = places[number + 1 : number + 2]
        if following and any(span.is_only("the") for span in spans[place + 1 : following[0]]) and context.plurals:
            return number + 1
    return 0


def described(context: Stretch, question: Stretch) -> list[Span]:
    """After `late loans`, `what is the total fee?` and `which one is largest?` have no other things to be about."""
    if any(not span.has(*WH) for span in question.maybe(role.NOUN, role.NAME)) or context.maybe("not", "except"):
        return []
    picks_one = len(question.words[0].text.split()) > 1 and question.words[0].is_only("which")
    values = [sense for sense in question.senses(role.ATTRIBUTE) if not sense.function]
    for place, noun in reversed(list(enumerate(context))):
        modifiers = list(takewhile(lambda each: each.has(role.ADJECTIVE), reversed(context.spans[:place])))
        if modifiers and noun.has(role.NOUN) and (picks_one or noun.labels & {each.label for each in values}):
            return [*reversed(modifiers), replace(noun, senses=tuple(s for s in noun.senses if s.role == role.NOUN))]
    return []
