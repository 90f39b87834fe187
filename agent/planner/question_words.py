"""Whether `who`, `which` or `when` asks something, or only opens a clause."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import WH_WORDS
from agent.planner.position import Position
from agent.planner.senses import Sense
from agent.planner.stretch import Stretch

PICKED = (role.NOUN, role.ATTRIBUTE, role.BUCKET, role.UNIT)


def subordinate_when(place: Position) -> tuple[Sense, ...]:
    """`Was it eligible when they called?` does not ask when."""
    if place.word.text.lower() not in place.setting.grammar.subordinators:
        return ()
    earlier = Stretch(tuple(place.before)).words
    in_yes_or_no = earlier and earlier[-1].is_only("be", "aux", "have")
    return (Sense("relative"),) if in_yes_or_no else ()


def relative_phrase(place: Position) -> tuple[Sense, ...]:
    """`Who lent` may be a word for a librarian, but not in `the staff who lent books`."""
    first, *rest = place.word.text.lower().split()
    is_a_phrase = rest and first in place.setting.usage.personal_relatives and place.word.is_only(role.NOUN)
    return (Sense(role.UNKNOWN),) if is_a_phrase and follows_a_noun(place) else ()


def who_or_where(place: Position) -> tuple[Sense, ...]:
    if not place.word.has(*WH_WORDS):
        return ()
    if follows_a_noun(place) or _opens_a_condition(place):
        return (Sense("relative"),)
    if place.word.has("where") and _ends_in_a_use(place):
        return (Sense("which"),)
    if place.word.has("who") and _is_answered_by_another_word(place):
        return (Sense("which"),)
    senses, after = place.word.without(*WH_WORDS, "relative"), Stretch(tuple(place.after))
    if place.word.has("who") and _is_an_object(place):
        return tuple(sense for sense in senses if sense.role != role.ATTRIBUTE) or senses
    if place.word.has("where") and any(word.has("be") for word in place.after[:1]):
        subject = next(iter(after.maybe(role.NOUN) or after.only(role.NAME)), place.word)
        labels = {sense.label for sense in subject.senses if sense.role in (role.NOUN, role.NAME)}
        return tuple(sense for sense in senses if sense.label in labels) or senses  # a loan is not where its reader is
    return senses


def _is_an_object(place: Position) -> bool:
    """`Who did we lend to`, `with whom` and `who is it with` do not ask who is in charge."""
    last = [word for word in place.after if not word.is_only(role.MARK)][-1:]
    links = (word.text.lower().rpartition(" ")[2] for word in [*place.before[:1], *last])
    is_a_counterpart = any(link in place.setting.usage.counterparts for link in links)
    return is_a_counterpart or any(word.is_only("aux") for word in place.after[:1])


def _ends_in_a_use(place: Position) -> bool:
    """`Where is the glue used?` asks for no city."""
    last = [word for word in place.after if not word.is_only(role.FILLER, role.MARK)][-1:]
    labels = place.setting.company.schema.labels
    return any(labels[verb.label or ""].link and not verb.value for verb in Stretch(tuple(last)).senses(role.VERB))


def _opens_a_condition(place: Position) -> bool:
    """`The products that we stock where the price is low`."""
    following = next((word for word in place.after if not word.is_only("the", "a", role.FILLER)), None)
    after_a_noun = any(word.has(role.NOUN, role.ATTRIBUTE) for word in place.before) and not place.before[0].has(
        "and", "comma"
    )
    is_a_subject = following and following.has(role.ATTRIBUTE, role.NOUN) and not following.has(role.VERB, "be")
    return bool(after_a_noun and is_a_subject)


def which_or_that(place: Position) -> tuple[Sense, ...]:
    if not place.word.has("which", "relative"):
        return ()
    if place.word.has("which") and place.word.has(role.ADJECTIVE):  # `quali` only shares its stem with an adjective
        place = replace(place, word=replace(place.word, senses=place.word.without(role.ADJECTIVE, role.ATTRIBUTE)))
    if place.word.has("than") and not any(word.has("more", "fewer", "and", "share") for word in place.before):
        place = replace(place, word=replace(place.word, senses=place.word.without("than")))
    following = Stretch(tuple(place.after)).words[:1]
    picks = place.word.has("which") and any(word.has(*PICKED) and not word.has(role.LIGHT) for word in following)
    is_pointing = place.word.has("it") and any(word.is_only(role.FILLER) for word in place.before[:1])
    is_pointing = is_pointing and place.before[0].text.lower() in place.setting.grammar.prepositions
    if follows_a_noun(place) and not (picks or (is_pointing and any(word.has(*PICKED) for word in following))):
        return (
            *(sense for sense in place.word.senses if sense.role not in ("which", "it", "relative")),
            Sense("relative"),
        )
    return place.word.without("relative")


def follows_a_noun(place: Position) -> bool:
    before = [word for word in place.before if not word.is_only(role.FILLER)]
    if before[1:] and before[0].is_only("any") and place.word.has("relative"):
        del before[0]  # "how many loans are there whose…"
    if not before or before[0].has(role.LIGHT, *WH_WORDS):
        return False
    is_possessive = place.word.has("who") and place.word.has("relative")
    is_added = before[0].is_only("and") and any(word.has("relative", "have") for word in before)
    if is_possessive and (is_added or (before[0].has(role.PERIOD) and any(word.has(role.NOUN) for word in before))):
        return True  # "books that are lost and whose price is low"
    if (is_possessive or place.word.has("where")) and before[0].is_only(role.ATTRIBUTE) and before[0].senses[0].plural:
        return True  # "the cities where we have readers"
    if place.word.has("where") and before[0].is_only(role.ATTRIBUTE) and Stretch(tuple(before[1:2])).only("the"):
        return True  # "the city where most readers live"
    if before[0].is_only(role.ATTRIBUTE) and place.word.has("it") and before[0].end == place.word.start:
        return any(word.is_only("be", "have") for word in place.after[:1])  # "the amount that is overdue"
    described = before[0].is_only(role.NAME) or before[0].has(role.ADJECTIVE)
    described |= before[0].is_only(role.ATTRIBUTE) and is_possessive
    return before[0].has(role.NOUN, "those") or (described and any(word.has(role.NOUN) for word in before))


def _is_answered_by_another_word(place: Position) -> bool:
    """As in `who is the carrier` and `who are they`, but not in `who is the order for`."""
    after = Stretch(tuple(place.after)).words
    if len(after) < 2 or not after[0].has("be") or not after[1].has("the", "they", "those"):
        return False
    if any(word.has(role.ORDINAL) for word in after[2:3]) and not Stretch(tuple(after[2:])).plurals:
        return False  # "who is the runner-up in revenue"
    if not after[2:]:
        is_an_object = any(word.text.lower() in place.setting.grammar.prepositions for word in place.after[-2:])
        return not (after[1].has("the") or is_an_object)  # "who are they for"
    labels = place.setting.company.schema.labels
    named = next((word.senses for word in after[2:] if word.has(role.NOUN, role.ATTRIBUTE)), ())
    parties = [sense for sense in named if sense.role == role.NOUN and labels[sense.label or ""].names == "proper"]
    return bool(parties) or any(sense.role == role.ATTRIBUTE for sense in named)
