"""What a reading costs when a modifier must reach past other nouns to find its own."""

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import CONTENT, Items

MISPLACED_MODIFIER = 0.3
WRONG_NOUN = 3


def charge_for_distance(items: Items) -> None:
    """A modifier belongs to the nearest noun that can take it or, after `is`, to the subject."""
    content = [item for item in items.of(*CONTENT) if not item.borrowed]
    for kind in (item for item in content if item.role == role.NOUN and item.slot_value):
        value = items.precedes(kind, role.ATTRIBUTE)  # "the student group"
        items.cost += MISPLACED_MODIFIER * WRONG_NOUN * bool(value and value.value == kind.slot_value)
    for item in content:
        if item.role in (role.ADJECTIVE, role.ATTRIBUTE):
            items.cost += MISPLACED_MODIFIER * _nouns_passed(items, item, content)
    for word in items.of(role.SUPERLATIVE):
        if not word.function and (noun := items.noun_modified_by(word)) and noun.label != word.label:
            items.cost += MISPLACED_MODIFIER * WRONG_NOUN
    for key in (name for name in items.of(role.NAME) if name.text[:1].isdigit()):  # "loan 2026-104"
        if (noun := items.follows(key, role.NOUN)) and noun.touches(key) and noun.label != key.label:
            items.cost += MISPLACED_MODIFIER * WRONG_NOUN
    for link in items.of("and", "or"):
        items.cost += MISPLACED_MODIFIER * WRONG_NOUN * _joins_unlike_values(items, link)


def _joins_unlike_values(items: Items, link: Item) -> bool:
    """`In France but not in Germany` speaks of the country of one kind of thing."""
    first = items.follows(link, role.ADJECTIVE, skipping=["comma"])
    second = items.precedes(link, role.ADJECTIVE, skipping=["not"])
    return bool(first and second and first.fits and second.fits and first.label != second.label)


def _nouns_passed(items: Items, modifier: Item, content: list[Item]) -> int:
    """How many other things a modifier must reach past to find its own."""
    is_adjective = modifier.role == role.ADJECTIVE
    if not is_adjective and _is_beside_a_foreign_value(items, modifier):
        return WRONG_NOUN
    noun = items.follows(modifier, role.NOUN) if not is_adjective and items.is_type(modifier, "category") else None
    if not is_adjective and (its := items.follows(modifier, "it")) and (link := items.follows(its, "and")):
        owner = items.follows(link, role.NOUN)
        return 2 * bool(owner and owner.label != modifier.label)  # "the loan and its status"
    if not is_adjective and _is_said_of_another_noun(items, modifier) and items.about(modifier.label, *THINGS):
        return 2  # "the value of open loans", beside a fine
    if noun and noun.touches(modifier) and noun.label != modifier.label and not noun.plural:
        return 2  # "the invoice status of an order"
    if is_adjective and (number := items.follows(modifier, role.NUMBER)) and number.unit == "%":
        return WRONG_NOUN  # what is "50% done" is not done
    if is_adjective and (noun := items.noun_modified_by(modifier)):
        return (WRONG_NOUN + noun.plural) * (noun.label != modifier.label)
    if is_adjective and modifier.fits and (noun := items.follows(modifier, role.NOUN, skipping=["the"])):
        return 2 * (noun.label != modifier.label)  # "customers in France"
    if is_adjective and modifier.fits and (noun := items.precedes(modifier, role.NOUN)):
        return 2 * (noun.label != modifier.label)  # "Rome-based readers"
    things = [item for item in content if item.role in THINGS]
    if (
        is_adjective
        and modifier is content[-1]
        and items.follows(modifier, role.NOUN)
        and not items.about(modifier.label, *THINGS)
    ):
        return 2  # "readers with a loan still open"
    if is_adjective and things and (verb := items.follows(modifier, "be")) and items.follows(verb, "and"):
        return WRONG_NOUN * (things[0].label != modifier.label)  # "which books cite X and are lost"
    # "Late deliveries" are things, unless they say what the complaints beside them are about.
    is_a_thing = is_adjective and modifier.plural and not items.setting.grammar.modifiers_follow
    owners = [item for item in (content if is_a_thing else things) if item.label == modifier.label]
    owners = [item for item in owners if item is not modifier]
    if not (owners and things):
        return 0
    who = items.follows(modifier, "relative", skipping=["have", "a"])
    if is_adjective and who and who.text.lower() in items.setting.usage.personal_relatives and owners[0] is things[-1]:
        return 2 * WRONG_NOUN * (things[0].label != modifier.label)  # "with complaints who have late deliveries"
    if is_adjective and _is_said_of_subject(items, modifier, content):
        return (things[0].label != modifier.label) * (WRONG_NOUN if owners[0].start < modifier.start else 1)

    def distance(owner: Item) -> int:
        passed = sum(other in things and other.label != modifier.label for other in items.between(modifier, owner))
        passed *= 3 * WRONG_NOUN if is_a_thing else 1
        return passed + (is_adjective and owner in items.rightwards(modifier))

    return min(map(distance, owners))


def _is_said_of_another_noun(items: Items, attribute: Item) -> bool:
    """`The amount of a loan`, read as a fine's. But `the fine amount for a loan` is the fine's."""
    owner = items.precedes(attribute, role.NOUN, skipping=["the", "it", "they", role.ADJECTIVE])
    if not owner or owner.label == attribute.label:
        return False
    noun = items.follows(attribute, role.NOUN)
    return not (noun and noun.touches(attribute) and noun.label == attribute.label)


def _is_beside_a_foreign_value(items: Items, attribute: Item) -> bool:
    """`Status open` or `open status`, read as the status of one thing and the openness of another."""
    after, before = items.precedes(attribute, role.ADJECTIVE), items.follows(attribute, role.ADJECTIVE, role.VERB)
    if after and attribute.touches(after):
        is_foreign = after.label != attribute.label
    else:
        is_foreign = bool(
            before and before.touches(attribute) and (before.label != attribute.label or not before.conditions)
        )
    return is_foreign and items.is_type(attribute, "category")


def _is_said_of_subject(items: Items, item: Item, content: list[Item]) -> bool:
    if any(other.role == "relative" for other in items.leftwards(item)):
        return False
    inverted = items.all[0].role in ("be", "have") and item is content[-1]
    return inverted or bool(items.follows(item, "be", skipping=["not", "a"]))
