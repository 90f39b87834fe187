"""What a ranking is by: a measure that the clause names, or one that its words imply."""

from dataclasses import replace
from typing import NamedTuple, cast

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError, UnsupportedError
from cypher.plan import Aggregate, Compare, Condition, Field, Function, Today, Value
from cypher.walk import definition, parts, spelled_out

BY_COUNT = ("most", "least")
RANKED = ("the", "largest", "smallest")


class RankKey(NamedTuple):
    """The item that carries a ranking, and what it is ranked by. See `Ranking`."""

    item: Item
    function: Function | None
    value: Value | None


def state_usual_total(items: Items) -> None:
    """`The top customers in May` are ranked by the total that is their size, which the period can then narrow."""
    marker, period = items.first("largest", "smallest"), items.first(role.PERIOD)
    noun = items.first(role.NOUN)
    if not (marker and period and noun) or any(item.label != noun.label for item in items.of(*CONTENT, role.UNIT)):
        return
    size = items.habits[noun.label].measure
    match size and definition(size):
        case Aggregate("sum", value, path) if path and not any(hop.where for hop in path):
            total = replace(period.bare(role.ATTRIBUTE), label=path[-1].step.label, value=value, function="sum")
            total.date = items.date_of(total)
            if total.date and noun in items.leftwards(period) and not items.of(role.VERB, role.ATTRIBUTE, "by"):
                items.insert(period.operator("by"), before=period)
                items.insert(total, before=period)


def rank_key(items: Items, marker: Item, noun: Item | None) -> RankKey:
    if marker.role in ("latest", "earliest", "next"):
        return _key_in_time(items, marker, noun)
    if marker.role == role.SUPERLATIVE:
        is_stated = marker.function and noun and items.precedes(noun, role.ATTRIBUTE, skipping=["by"])
        return (key_after_by(items, marker, noun) if is_stated else None) or _own_key(items, marker, noun)
    if key := key_after_by(items, marker, noun) or named_key(items, marker, marker, noun):
        return key
    if noun and marker.role in (*BY_COUNT, "commonest") and (key := _key_of_participle(items, marker, noun)):
        return key
    if noun and (key := _stated_total(items, marker, noun)):
        return key
    if noun and _is_said_of_its_modifier(items, marker, noun):
        raise MisfitError(marker)
    deed = items.follows(marker, role.VERB) if noun and marker.role in BY_COUNT else None
    if deed and items.is_type(deed, "money") and not any(map(marker.touches, items.rightwards(marker))):
        return RankKey(deed, _totalling(items, deed, cast(Value, deed.value)), deed.value)  # "spent the most on books"
    if noun and (noun.function or marker.role in BY_COUNT):
        return RankKey(noun, noun.function or "count", noun.value if noun.function else None)
    if noun and not items.own_measure(noun) and items.of(role.UNIT) and (key := _implied_key(items, marker)):
        return key
    if noun and (size := items.measure(noun)):
        if items.kind_of(noun, size).unit_in and not items.of(role.UNIT, role.ATTRIBUTE):
            raise MisfitError(marker)  # "the top products" are not those with the most in stock
        return RankKey(noun, None, size)
    if not noun and (key := _implied_key(items, marker)):
        if not key.function and (total := items.precedes(marker, "sum")) and marker.touches(total):
            items.remove(total)  # "which loans have the highest totals" adds none up
        return key
    raise MisfitError(marker)


def _stated_total(items: Items, marker: Item, noun: Item) -> RankKey | None:
    """`The largest total of invoices` and `the highest average invoice` rank whoever has them."""
    trailing = items.precedes(noun, "avg") if items.follows(marker, "have", skipping=["the"]) else None
    totals = items.precedes(noun, "sum")
    if totals and noun.touches(totals) and totals.text.endswith(items.setting.grammar.plurals):
        trailing = totals if items.follows(marker, "have", skipping=["the"]) else None
    word = trailing or items.precedes(marker, "sum", "avg")
    if not word or not (trailing or word in items.between(marker, noun)) or marker.role in BY_COUNT:
        return None
    size = items.own_measure(noun)
    if not size or (word.role == "sum" and word.touches(noun) and not noun.function):
        raise MisfitError(word)  # "the highest total orders" may be their number
    items.remove(word)
    return RankKey(noun, cast(Function, word.role), size)


def _is_said_of_its_modifier(items: Items, marker: Item, noun: Item) -> bool:
    """`The most overdue invoice` counts no invoices, and `the best selling product` is not the largest."""
    if marker.role in BY_COUNT:
        return bool(noun.conditions or items.precedes(marker, role.ADJECTIVE)) and not (noun.plural or noun.function)
    verb = items.precedes(marker, role.VERB)
    return marker.role == "commonest" or bool(
        verb and verb.label != noun.label and items.noun_modified_by(verb) is noun
    )


def _key_of_participle(items: Items, marker: Item, noun: Item) -> RankKey | None:
    """`The most often ordered products` are ranked by their orders."""
    verb = items.precedes(marker, role.VERB)
    is_counted = noun.plural and items.follows(marker, "have", role.VERB, skipping=["the"])
    if not verb or verb.label == noun.label or is_counted:
        return None
    return RankKey(verb, "count", None) if _asks_how_often(items, marker) else _key_implied_by(items, marker, verb)


def _asks_how_often(items: Items, marker: Item) -> bool:
    """`Most often` and `the most times` do, but not `the most`."""
    return marker.text.lower().rpartition(" ")[2] in items.setting.usage.frequencies


def _own_key(items: Items, marker: Item, noun: Item | None) -> RankKey:
    """A word such as `cheapest` has its value in it."""
    others = any(item.label != marker.label for item in items.of(role.NOUN, role.ATTRIBUTE))
    modifies_plural = noun and noun.plural and noun.label == marker.label
    if modifies_plural and others and items.follows(marker, "have", skipping=["the"]):
        raise MisfitError(marker)  # "has the most overdue invoices" counts them
    for restated in items.of(role.ATTRIBUTE):
        if restated.value == marker.value:
            items.remove(restated)
    return RankKey(marker, None if items.about(marker.label, role.NOUN) else marker.function, marker.value)


def key_after_by(items: Items, marker: Item, noun: Item | None) -> RankKey | None:
    for by in items.of("by"):
        count = items.precedes(by, "count", skipping=["the"])
        counted = items.precedes(count or by, role.NOUN, skipping=[role.ADJECTIVE, role.VERB])
        if not count and (key := named_key(items, marker, by, noun)):
            items.remove(by)
            return key
        deed = items.follows(by, role.VERB, role.ATTRIBUTE)
        if not count and deed and deed.text.endswith(items.setting.grammar.participles):
            continue  # "the highest amount lent by students" counts no students
        if (counted := counted or (noun if count else None)) and (count or counted.plural):
            items.remove(by, count)
            return RankKey(counted, "count", None)
    return None


def named_key(items: Items, marker: Item, start: Item, noun: Item | None = None) -> RankKey | None:
    """A measure named right after `start`: `the highest average wait`, `by boxes ordered`, `the most revenue`."""
    key = items.after(start, skipping=["the", "they", "it", "sum", "avg", "overall", "amount", role.ADJECTIVE])
    if key and key.role == role.NAME and start.role == "by":
        key = items.precedes(key, role.ATTRIBUTE)  # "by Novels revenue"
    if start is marker and items.setting.grammar.modifiers_follow:
        key = items.follows(marker, role.ATTRIBUTE, skipping=["avg", "sum"]) or key
    if not key:
        return None
    if key.role == role.NOUN and (count := items.precedes(key, "count")) and key.touches(count):
        items.remove(count)
        return RankKey(key, "count", None)
    if key.role in (role.NOUN, role.VERB, role.UNIT) and (value := items.precedes(key, role.ATTRIBUTE)):
        key = value if key.touches(value) else key
    usable = key.role in (role.ATTRIBUTE, role.UNIT) or (key.role in (role.VERB, role.NOUN) and start is not marker)
    if not usable or not key.value or not (items.is_numeric(key) or items.is_type(key, "date")):
        return None
    stated = [item for item in items.between(start, key) if item.role in ("sum", "avg")]
    items.remove(*stated, *(item for item in items.between(start, key) if item.role == "amount"))
    is_of_one = any(items.is_singular(each) and not each.touches(key) for each in items.about(key.label, role.NOUN))
    if stated and stated[0].role == "sum" and is_of_one and not key.function:
        return RankKey(key, None, key.value)  # "the order with the highest total value"
    if stated:
        return RankKey(key, cast(Function, stated[0].role), key.value)
    of_the_noun = noun and noun.label == key.label and not noun.function
    if of_the_noun and start is not marker and marker.role not in BY_COUNT:
        return RankKey(key, None, key.value)  # "top invoices by amount" ranks them one by one
    return RankKey(key, _totalling(items, key, key.value), key.value)


def _implied_key(items: Items, marker: Item) -> RankKey | None:
    """`Who owes the most`, `which order is the largest`, `which defect is the most common`."""
    if marker.role != "commonest":
        for unit in items.of(role.UNIT):
            if unit.value:
                return RankKey(unit, _totalling(items, unit, unit.value), unit.value)  # "the most, in boxes"
        for other in filter(None, [_picked_from(items, marker), *items.nearest(marker)]):
            if _may_imply_key(items, other) and (key := _key_implied_by(items, marker, other)):
                return key
    category = next((item for item in items.asked() if items.is_type(item, "category")), None)
    if category and category.is_wh_word and items.of(*CONTENT) == [category]:
        return None  # "who has the most" does not say of what
    if category and items.follows(marker, "have", skipping=["the"]) and items.after(marker) is category:
        return None  # "which book has the most faults" does not ask for the commonest fault
    if category and category.conditions and marker.role in BY_COUNT:
        raise UnsupportedError(marker)  # "what do they complain about most" asks for no one, and of more than one value
    if category and marker.role in (*BY_COUNT, "commonest"):
        marker.label, marker.role, category.grouped = category.label, role.VERB, True
        return RankKey(marker, "count", None)
    return None


def _picked_from(items: Items, marker: Item) -> Item | None:
    """The loans, in `among the loans of students, which is the largest?`"""
    opener = items.follows(marker, "which", "list", skipping=["the", "be", "have", "those", role.NUMBER])
    is_bare = not any(item.role in CONTENT and not item.borrowed for item in items.rightwards(marker))
    nouns = [item for item in items.leftwards(marker) if item.role == role.NOUN]
    return nouns[-1] if opener and is_bare and nouns and nouns[-1].plural and marker.role not in BY_COUNT else None


def _may_imply_key(items: Items, word: Item) -> bool:
    if (word.role == role.ADJECTIVE and items.noun_modified_by(word)) or items.names_groups(word):
        return False
    return word.role in CONTENT and word.role != role.NAME and not word.is_wh_word


def _key_implied_by(items: Items, marker: Item, word: Item) -> RankKey | None:
    is_a_wait = word.role == role.ADJECTIVE and word.value and items.kind_of(word).unit == "days"  # "late the most"
    is_counted = _asks_how_often(items, marker) or (is_a_wait and not items.about(word.label, role.NOUN, role.REFERENT))
    if marker.role in BY_COUNT and word.role in (role.VERB, role.ADJECTIVE) and is_counted:
        return RankKey(word, "count", None)
    if marker.role in BY_COUNT and not items.is_numeric(word):
        size = items.own_measure(word)
        is_money = word.role == role.ADJECTIVE and size and items.kind_of(word, size).type == "money"
        if is_money and not word.plural:
            return RankKey(word, "sum", size)  # "paid us the most"
        return RankKey(word, "count", None) if word.role in (role.VERB, role.ADJECTIVE) else None
    is_thing = word.role in (role.NOUN, role.REFERENT)
    if (is_thing or items.is_numeric(word)) and (size := items.measure(word)):
        return RankKey(word, None if is_thing and not word.function else _totalling(items, word, size), size)
    return None


def _totalling(items: Items, key: Item, value: Value) -> Function | None:
    """`The highest amount` is a total, unless one thing that has it is spoken of."""
    nouns = [noun for noun in items.about(key.label, role.NOUN) if not _says_in_what(items, key, noun)]
    one = any(items.is_singular(noun) and not (noun.function or noun.touches(key)) for noun in nouns)
    one |= any(
        noun is items.first(role.NOUN) and _is_said_of_the_subject(items, key) for noun in nouns if not noun.function
    )
    is_total_already = items.own_measure(key) != value and items.habits[key.label].measure == value
    if key.function or is_total_already:
        return key.function
    said = [item for item in items.of(*CONTENT, role.BUCKET) if not items.follows(item, "each")]
    is_alone = said == [key] and items.of("largest", "smallest")  # "the maximum fee"
    kind = items.kind_of(key, value)
    adds_up = kind.additive or (kind.unit == "days" and items.of("overall"))
    return "sum" if adds_up and not (one or is_alone) else None


def _is_said_of_the_subject(items: Items, key: Item) -> bool:
    """`Which loans have the highest fee` or `are worth the most`, but not `which clerk's loans are`."""
    has_an_owner = any(items.is_type(item, "category") for item in items.of(role.ATTRIBUTE))
    is_had = key.role != role.VERB and items.follows(key, "have", skipping=RANKED)
    return bool(is_had or (items.follows(key, "be") and not has_an_owner))


def _says_in_what(items: Items, key: Item, noun: Item) -> bool:
    """In `più valore in attività` the noun is alike in both numbers, and only `una` would make it one thing."""
    is_after = items.follows(key, *BY_COUNT) and items.follows(noun, key.role, skipping=["the"]) is key
    return bool(is_after) and items.setting.grammar.modifiers_follow


def _key_in_time(items: Items, marker: Item, noun: Item | None) -> RankKey:
    for target in _timed_candidates(items, marker, noun):
        dates = [item.date for item in items.about(target.label, role.VERB, role.ADJECTIVE) if item.date]
        if value := dates[0] if dates else items.date_of(target):
            if marker.role == "next" and target.role == role.ADJECTIVE and not target.date:
                raise MisfitError(marker, target)  # "who pays next" has not paid
            if marker.role == "next":
                value = target.date = _date_ahead(items, marker, target, value)
                target.narrow(Compare(value, ">=", Today()))
                target.narrow(*_unless_a_state_is_said(items, target.label))
            return RankKey(target, None, value)
    raise MisfitError(marker)


def _unless_a_state_is_said(items: Items, label: str) -> tuple[Condition, ...]:
    """What was finished early is not the next to fall due."""
    unfinished = items.setting.state(label, items.setting.usage.unfinished)
    state = {part for each in spelled_out(unfinished) for part, _ in parts(each) if isinstance(part, Field)}
    said = (each for item in items.about(label, *CONTENT) for each in spelled_out(item.conditions))
    return (
        () if any(isinstance(part, Field) and part in state for each in said for part, _ in parts(each)) else unfinished
    )


def _date_ahead(items: Items, marker: Item, target: Item, usual: Value) -> Value:
    """`The next delivery` has not happened yet, so it goes by the one date that can lie ahead."""
    properties = items.setting.company.schema.properties(target.label)
    ahead = [Field(name) for name, declared in properties.items() if declared.ahead]
    if usual not in ahead and ahead[1:]:
        raise MisfitError(marker)
    return ahead[0] if len(ahead) == 1 else usual


def _timed_candidates(items: Items, marker: Item, noun: Item | None) -> list[Item]:
    """What `latest` may be said of: a date after it, its noun, or else the nearest events and then things."""
    if (stated := items.precedes(marker, role.ATTRIBUTE)) and items.is_type(stated, "date"):
        return [stated]
    for stated in items.of(role.ATTRIBUTE) if noun else ():
        by = items.follows(stated, "by", "comma", skipping=["the", role.LIGHT])
        by = None if by and by.role == "comma" and by.touches(stated) else by  # a filler may say "going by"
        if noun and by and stated.label == noun.label and items.is_type(stated, "date"):
            noun.date = stated.value
            items.remove(by, stated)  # "the oldest loan, by due date"
    if noun:
        return [noun]
    near = list(items.nearest(marker))
    events = [item for item in near if item.date and item.role in (role.VERB, role.ADJECTIVE)]
    things = [item for item in near if item.role in (role.NOUN, role.REFERENT) and not items.is_asked_for_too(item)]
    deed = next((item for item in items.asked() if item.conditions), None)
    if deed and not (events or things) and marker.role != "next":
        events = [deed.bare(role.VERB)]  # "what did they complain about last time" still asks what about
        items.insert(events[0], before=marker)
    return events + things + [item for item in near if item.role == role.ADJECTIVE and items.of(role.NOUN)]
