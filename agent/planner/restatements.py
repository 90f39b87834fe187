"""Rules for words that say again what another says."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, JOINS, Items, MisfitError
from agent.planner.senses import Fits
from agent.planner.verdicts import is_explained, is_yes_or_no
from cypher.plan import AnyOf, Condition, Field, Named, OneOf, Scalar, Value


def drop_shown_totals(items: Items) -> None:
    """`The top customers by revenue, with the totals` asks for what a ranking shows anyway."""
    for total in items.of("sum") if items.of("by") and items.of(*SUPERLATIVES) else ():
        link = items.follows(total, "have", "and", skipping=["the", "they"])
        rest = [item for item in items.rightwards(total) if not item.borrowed]
        is_of_each = [item.role for item in rest] == ["each"]
        if link and (is_of_each or (not rest and total.text.endswith(items.setting.grammar.plurals))):
            items.remove(items.follows(link, "comma"), *items.between(link, total), link, total, *rest)


def drop_occasion(items: Items) -> None:
    """`In the history of L-1, who supplied the glue?` asks something narrower than the template would answer."""
    for word in items.each(role.TEMPLATE):
        subject = items.setting.company.templates[word.argument].header.subject
        others = [item for item in items.of(*CONTENT) if item.label != subject]
        who = next((item for item in others if item.is_wh_word), None)
        picks = any(item.role == role.NOUN and items.follows(item, "which", skipping=role.MODIFIERS) for item in others)
        if picks or (who and items.of(role.VERB)):
            items.remove(word)
        elif who and others[1:]:
            raise MisfitError(word, who)


def merge_restatements(items: Items) -> None:
    """`The negotiation stage` and `customer C-1` each say one thing."""
    for echo in items.each(role.ECHO):
        if any(_repeats(echo, other) for other in items.all):
            items.remove(items.follows(echo, "or", "and", skipping=["a", "the"]), echo)
        elif _asks_what_is_due(items, echo):
            echo.role = role.ADJECTIVE
        else:
            raise MisfitError(echo)
    if any(is_explained(items, claim) for claim in items.of(role.ADJECTIVE)):  # "does the policy allow a refund"
        items.remove(*(word for word in items.of("document") if word.text.lower() in items.setting.usage.rulebooks))
    _merge_sizes(items)
    _name_members(items)
    _merge_who(items)
    _redirect_who(items)
    for attribute in items.each(role.ATTRIBUTE):
        if _names_value_beside(items, attribute):
            items.remove(attribute)
        elif _is_answered(items, attribute):
            attribute.role, attribute.value, attribute.date = role.VERB, None, items.date_of(attribute)
    for name in items.each(role.NAME, role.REFERENT):
        for other in (items.before(name, skipping=["comma"]), items.after(name, skipping=["comma"])):
            if other and other.label == name.label:
                _merge_name(items, name, other)


def _asks_what_is_due(items: Items, echo: Item) -> bool:
    """`Can they have a refund?` asks for the company's verdict on a case, unlike `did they want a refund?`"""
    return items.asks_what_is_possible() and is_explained(items, echo) and is_yes_or_no(items)


def _merge_sizes(items: Items) -> None:
    """In `the fee comes to`, `the fee spend` and `the most expensive fee`, only the fee is meant."""
    for value in items.each(role.ATTRIBUTE):
        if not items.is_numeric(value) or _is_any_size(items, value):
            continue
        size = items.precedes(value, role.ATTRIBUTE, role.VERB)
        if size and value.touches(size) and _is_any_size(items, size) and _are_alike(items, value, size):
            items.remove(size)
        degree = items.follows(value, role.SUPERLATIVE)
        is_of_another = degree and (degree.label, degree.value) != (value.label, value.value)
        if degree and degree.touches(value) and is_of_another and _are_alike(items, value, degree):
            items.insert(degree.operator("largest" if degree.argument else "smallest"), before=degree)
            items.remove(degree)


def _is_any_size(items: Items, word: Item) -> bool:
    return word.text.lower() in items.setting.usage.sizes


def _are_alike(items: Items, one: Item, other: Item) -> bool:
    return items.is_type(other, items.kind_of(one).type)


def _name_members(items: Items) -> None:
    """`Which Novels` asks for the books of that genre, if a genre has nothing but books."""
    schema, paths = items.setting.company.schema, items.setting.company.terms.paths
    for name in items.of(role.NAME):
        opener = items.follows(name, "which", "count", "list", skipping=["the", "all"])
        if not (opener and name.is_one_thing and name.text.endswith(items.setting.grammar.plurals)):
            continue
        if opener.role == "count" and items.of(role.VERB):
            continue  # "how many Novels did we sell" asks for copies
        routes = filter(None, (paths.between(name.label, label) for label in schema.labels))
        match [route.steps[0] for route in routes if len(route.steps) == 1]:
            case [step] if step.many and schema.labels[step.label].names and not items.about(step.label, role.NOUN):
                members = replace(name.bare(role.NOUN), label=step.label, plural=True, start=name.end)
                items.all.insert(items.all.index(name) + 1, members)


def _merge_who(items: Items) -> None:
    """In `who has the most in the sales team`, the team says what kind of person is asked for."""
    who = next((item for item in items.all if item.is_wh_word), None)
    for other in items.about(who.label, role.NOUN) if who and who.role == role.NOUN else ():
        if other.plural and items.follows(other, "have", skipping=[role.ADJECTIVE]) and items.of(*SUPERLATIVES):
            raise MisfitError(other)  # "who has the most loans with students" asks for no student
    is_narrowed = who and items.precedes(who, role.ATTRIBUTE, skipping=["the"])  # "who among the clerks"
    if not who or not (is_narrowed or items.precedes(who, "have") or items.of(role.ORDINAL)) or items.of("and"):
        return
    people = {(each.label, each.value) for each in items.setting.company.terms.implied.get("who", [])}
    for kind in items.each(role.ATTRIBUTE):
        if kind is who or (kind.label, kind.value) not in people or _names_value_beside(items, kind):
            continue
        if (who.label, who.value) != (kind.label, kind.value):
            raise MisfitError(who, kind)
        items.remove(kind)


def _redirect_who(items: Items) -> None:
    """`Who` asks for the company's usual party only if the value in the question does not say otherwise."""
    who, company = next((noun for noun in items.of(role.NOUN) if noun.is_wh_word), None), items.setting.company
    match items.of(role.ATTRIBUTE):
        case [value] if who and value.label != who.label and not items.of("and", "by", "each", role.VERB):
            if items.about(value.label, role.NAME) and items.is_type(value, "category") and items.precedes(who, "be"):
                who.role, who.label = "which", ""  # "who is T-1 assigned to"
            elif company.schema.labels[value.label].names == "proper" and not items.about(value.label, *role.WORDS):
                who.label = who.label if company.terms.paths.between(who.label, value.label) else value.label


def _repeats(echo: Item, other: Item) -> bool:
    if other.role == role.ECHO or other.label != echo.label:
        return False
    return other.value == echo.value if echo.value else other.conditions == echo.conditions


def _names_value_beside(items: Items, attribute: Item) -> bool:
    """`Stage` in `the negotiation stage`. If the attribute is a list, the value is rebound to it."""
    is_key = items.follows(attribute, "which", "by", "each", "split", skipping=[role.NOUN])
    is_list = items.is_type(attribute, "list")
    told = {item.slot for item in items.all if item.borrowed}
    if items.follows(attribute, "it") and (attribute.label, attribute.value) in told:
        return True  # "in that region"
    after = items.after(attribute, skipping=["be", "the", "comma", *["except", "not"] * (not is_list)])
    before = items.before(attribute, skipping=["a", "be"] if is_list else ["they", "it", "the"])
    for value in (after, before):
        if not value or not (field := value.slot_value):
            continue
        if is_list and (_is_in_a_list(items, value, attribute.label) or items.habits[attribute.label].single):
            _rebind_list(items, value, attribute)
            return True
        if value.label == attribute.label and field == attribute.value and not is_key:
            return True
    return False


def _is_in_a_list(items: Items, value: Item, label: str) -> bool:
    return bool(value.slot) and value.label == label and items.kind_of(value, value.slot_value).type == "list"


def _is_answered(items: Items, attribute: Item) -> bool:
    """`Complained about` asks what about, unless the question says, or asks for a thing."""
    name = items.precedes(attribute, role.NAME) if items.is_type(attribute, "list") else None
    subject = items.first(role.NOUN)
    if name and subject and attribute.touches(name) and name.label == attribute.label != subject.label:
        return subject in items.leftwards(attribute)  # "which loans contain X"
    if not attribute.conditions or items.is_numeric(attribute):
        return False
    answer = items.precedes(attribute, *role.WORDS, skipping=["a", "the"])
    if answer and answer.start <= attribute.end + 1 and (answer.label != attribute.label or answer.slot):
        return True
    doer = items.follows(attribute, role.NAME, role.NOUN, "they")
    if doer and items.follows(doer, role.NOUN, skipping=["relative", "the"]):
        return True  # "the book that X complained about"
    return any(_asks_for_a_thing(items, word) for word in items.leftwards(attribute))


def _asks_for_a_thing(items: Items, word: Item) -> bool:
    return word.is_wh_word or (word.role in ("which", "count") and bool(items.precedes(word, role.NOUN)))


def _is_title(items: Items, noun: Item, name: Item) -> bool:
    """`Customer` in `customer C-1`, but not in `which customer C-1 is`."""
    is_predicate = noun.conditions and items.follows(noun, "be")  # "how many of them are students"
    beside = noun.touches(name) or name.touches(noun) or name.role == role.REFERENT
    beside = beside and not (is_predicate and name.role == role.REFERENT)
    return beside and not noun.is_wh_word and not items.follows(noun, "which", "count", role.UNIT)


def _merge_name(items: Items, name: Item, other: Item) -> None:
    if other.role == role.NOUN and _is_title(items, other, name):
        if name.role == role.NAME:
            name.conditions += other.conditions if name.fits_several else ()
            name.plural |= other.plural
        items.remove(other)
    elif other.role == name.role == role.NAME and (shared := _keys(name) & _keys(other)):
        name.conditions, name.argument = (Named(tuple(sorted(shared)), name.text),), Fits((), len(shared) > 1)
        items.remove(*items.between(name, other), other)


def _rebind_list(items: Items, value: Item, attribute: Item) -> None:
    """`May contain gluten` asks about traces, wherever gluten is usually found."""
    assert attribute.value
    members = [value]
    while items.precedes(members[-1], *JOINS) and (more := items.precedes(members[-1], role.ADJECTIVE, skipping=JOINS)):
        if not _is_in_a_list(items, more, value.label):
            break
        members.append(more)
    for member in members:
        member.label, member.date = attribute.label, None
        options = [each.options for each in member.conditions if isinstance(each, OneOf)]
        member.conditions = tuple(_listed_in(attribute.value, attribute.argument, each) for each in options)


def _listed_in(value: Value, also: object, options: tuple[Scalar, ...]) -> Condition:
    listed = OneOf(value, options)
    return AnyOf(((OneOf(also, options),), (listed,))) if isinstance(also, Field) else listed


def _keys(name: Item) -> set[str]:
    return {key for condition in name.conditions if isinstance(condition, Named) for key in condition.keys}
