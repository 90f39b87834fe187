"""Words whose place tells their sense, before any search: `who` asks at the start, and not after a noun."""

from dataclasses import dataclass, replace

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, TRAILING
from agent.planner.item import WH_WORDS
from agent.planner.items import CONTENT, Setting
from agent.planner.senses import Sense, Span
from agent.planner.stretch import Stretch

DETERMINERS = ("count", "which", "list", "the", "a", "any", "all", "each")
PICKED = (role.NOUN, role.ATTRIBUTE, role.BUCKET, role.UNIT)


@dataclass
class _Place:
    """`before` runs backwards from the word; both it and `after` include fillers."""

    word: Span
    before: list[Span]
    after: list[Span]
    setting: Setting

    def keeping(self, *roles: str) -> tuple[Sense, ...]:
        return tuple(sense for sense in self.word.senses if sense.role in roles)


def settled(span: Span, clause: Stretch, setting: Setting) -> Span:
    """The span with the senses that the first rule to apply leaves it. A rule that does not apply gives none."""
    if not span.has(role.FILLER, role.LIGHT, role.VERB, role.NUMBER, "list", "when", "which", "relative", *WH_WORDS):
        return span
    before = [word for word in reversed(clause.spans) if word.end <= span.start]
    place = _Place(span, before, [word for word in clause if word.start >= span.end], setting)
    rules = (_exact, _unknown_modifier, _request, _noun, _scaling, _subordinate_when, _who_or_where, _which_or_that)
    for rule in rules:
        if senses := rule(place):
            return replace(span, senses=senses)
    return span


def _exact(place: _Place) -> tuple[Sense, ...]:
    """`One` is idle in "the open one", but not in "only one order"."""
    is_counting = any(word.has("only", *COMPARATORS) for word in place.before[:1]) and place.word.has(role.FILLER)
    return place.keeping(role.NUMBER) if is_counting and any(word.has(role.NOUN) for word in place.after[:2]) else ()


def _unknown_modifier(place: _Place) -> tuple[Sense, ...]:
    """`Urgent` is idle in "list the orders, urgent", but not in "how many urgent orders"."""
    word, grammar = place.word, place.setting.grammar
    if grammar.modifiers_follow or word.end - word.start > 1 or not word.is_only(role.FILLER, role.LIGHT):
        return ()
    if word.text.lower() in (*grammar.idle_modifiers, *grammar.prepositions) or word.text.endswith(
        grammar.adverb_endings
    ):
        return ()
    before = next((other for other in place.before if not other.is_only(role.ADJECTIVE)), None)
    after = next((other for other in place.after if not other.is_only(role.ADJECTIVE)), None)
    modifies = (not before or before.has(*DETERMINERS)) and after and after.has(role.NOUN)
    return (Sense(role.UNKNOWN),) if modifies else ()


def _request(place: _Place) -> tuple[Sense, ...]:
    """`State the amount`, but `what state is it in`."""
    if not (place.word.has("list") and place.word.has(*CONTENT)):
        return ()
    return place.word.without("list") if Stretch(tuple(place.before)) else place.keeping("list")


def _noun(place: _Place) -> tuple[Sense, ...]:
    """`Orders` is a verb only after its subject."""
    if not (place.word.has(role.NOUN) and place.word.has(role.VERB)):
        return ()
    before = place.before[0] if place.before else None
    opens_phrase = not before or before.is_only(*DETERMINERS, "regardless", "owns", "they", role.ADJECTIVE)
    after_subject = before and before.text.lower() in place.setting.grammar.before_verbs
    return place.word.without(role.VERB) if opens_phrase and not after_subject else ()


def _scaling(place: _Place) -> tuple[Sense, ...]:
    """With nothing to compare it to, `500 boxes` is how many are to be made."""
    compared = any(
        word.has(*COMPARATORS, *TRAILING, "between", "and") for word in [*place.before[:1], *place.after[:1]]
    )
    return place.keeping(role.ATTRIBUTE) if place.word.has(role.NUMBER) and not compared else ()


def _subordinate_when(place: _Place) -> tuple[Sense, ...]:
    """`Was it eligible when they called?` does not ask when."""
    if place.word.text.lower() not in place.setting.grammar.subordinators:
        return ()
    earlier = Stretch(tuple(place.before)).words
    in_yes_or_no = earlier and earlier[-1].is_only("be", "aux", "have")
    return (Sense("relative"),) if in_yes_or_no else ()


def _who_or_where(place: _Place) -> tuple[Sense, ...]:
    if not place.word.has(*WH_WORDS):
        return ()
    if _follows_a_noun(place) or _opens_a_condition(place):
        return (Sense("relative"),)
    if place.word.has("who") and _is_answered_by_another_word(place):
        return (Sense("which"),)
    return place.word.without(*WH_WORDS, "relative")


def _opens_a_condition(place: _Place) -> bool:
    """`The products that we stock where the price is low`."""
    following = next((word for word in place.after if not word.is_only("the", "a", role.FILLER)), None)
    after_a_noun = any(word.has(role.NOUN) for word in place.before) and not place.before[0].has("and", "comma")
    return bool(after_a_noun and following and following.has(role.ATTRIBUTE) and not following.has(role.VERB, "be"))


def _which_or_that(place: _Place) -> tuple[Sense, ...]:
    if not place.word.has("which", "relative"):
        return ()
    following = Stretch(tuple(place.after)).words[:1]
    picks = place.word.has("which") and any(word.has(*PICKED) and not word.has(role.LIGHT) for word in following)
    if _follows_a_noun(place) and not picks:
        return (
            *(sense for sense in place.word.senses if sense.role not in ("which", "it", "relative")),
            Sense("relative"),
        )
    return place.word.without("relative")


def _follows_a_noun(place: _Place) -> bool:
    before = [word for word in place.before if not word.is_only(role.FILLER)]
    if not before or before[0].has(role.LIGHT, *WH_WORDS):
        return False
    described = before[0].is_only(role.NAME) or before[0].has(role.ADJECTIVE)
    return before[0].has(role.NOUN, "those") or (described and any(word.has(role.NOUN) for word in before))


def _is_answered_by_another_word(place: _Place) -> bool:
    """As in `who is the carrier` and `who are they`, but not in `who is the order for`."""
    after = Stretch(tuple(place.after)).words
    if len(after) < 2 or not after[0].has("be") or not after[1].has("the", "they", "those"):
        return False
    if not after[2:]:
        return not after[1].has("the")
    labels = place.setting.company.schema.labels
    named = next((word.senses for word in after[2:] if word.has(role.NOUN, role.ATTRIBUTE)), ())
    parties = [sense for sense in named if sense.role == role.NOUN and labels[sense.label or ""].names == "proper"]
    return bool(parties) or any(sense.role == role.ATTRIBUTE for sense in named)
