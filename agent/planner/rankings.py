"""The rule for superlatives: what is ranked, by what, and how many are kept."""

from typing import NamedTuple, cast

from agent.planner import senses as role
from agent.planner.attachment import DURATIONS
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item, Ranking
from agent.planner.items import CONTENT, SMALL, Items, MisfitError
from agent.planner.places import take_place
from cypher.plan import Compare, Field, Function, Today, Value

DESCENDING = ("most", "largest", "latest", "commonest")
BY_COUNT = ("most", "least")
# "Our biggest customers", with no number.
USUAL_COUNT = 5
LARGEST_COUNT = 100_000


class _Key(NamedTuple):
    """The item that carries a ranking, and what it is ranked by. See `Ranking`."""

    item: Item
    function: Function | None
    value: Value | None


def bind_rankings(items: Items) -> None:
    for comparative in items.of("more") if not items.of("than") and items.of("which") else ():
        comparative.role = "most"  # "which product has more orders"
    place = take_place(items)
    for marker in items.each("earliest"):
        is_only_a_cut = marker.text.lower() in items.setting.grammar.time["first"] and items.precedes(
            marker, role.NUMBER
        )
        if is_only_a_cut and items.of(*SUPERLATIVES)[1:]:
            marker.role = "list"  # "the first 3 with the highest price"
    for marker in items.each("largest"):
        if items.precedes(marker, *SUPERLATIVES, skipping=[role.NUMBER, role.NOUN, "by", "have", "the"]):
            items.remove(marker)  # "top 3 best sellers"
        elif _only_cuts_the_list(items, marker):
            items.remove(marker)
    if place and (markers := items.of(*SUPERLATIVES))[1:]:
        raise MisfitError(*markers)
    for marker in items.each(*SUPERLATIVES):
        _bind_superlative(items, marker, place)
    for marker in items.each("sort"):
        _bind_sorting(items, marker)
    for marker in items.each("ascending", "descending"):
        _bind_direction(items, marker)


def _bind_direction(items: Items, marker: Item) -> None:
    """It turns a sorting round. The leaders of a ranking stay the same ones, so there it must agree."""
    if not items.ranked():
        _sort(items, marker)
    ranked, descending = items.ranked()[0], marker.role == "descending"
    if not ranked.ranking or (ranked.ranking.kept and ranked.ranking.descending != descending):
        raise MisfitError(marker)
    ranked.ranking = ranked.ranking._replace(descending=descending)
    items.remove(marker)


def _only_cuts_the_list(items: Items, marker: Item) -> bool:
    """`Top` in `the top 3 customers who placed the most orders`."""
    ranking = items.precedes(
        marker, *SUPERLATIVES, skipping=[role.NUMBER, role.NOUN, role.ADJECTIVE, role.VERB, *SMALL]
    )
    is_had = ranking and items.follows(ranking, "have", role.VERB, role.LIGHT, skipping=["the"])
    return bool(is_had and items.precedes(marker, role.NUMBER))


def _bind_superlative(items: Items, marker: Item, place: int | None) -> None:
    count, noun = _count(items, marker), _noun_beside(items, marker)
    descending = marker.argument if marker.role == role.SUPERLATIVE else marker.role in DESCENDING
    possessed = bool(items.follows(marker, "have", role.VERB, role.LIGHT, skipping=["the"]))
    key = _key(items, marker, noun)
    if key.item.ranking or _lacks_its_duration(items, marker, key):
        raise MisfitError(marker)
    kept = place or count or (USUAL_COUNT if _asks_for_several(items, marker, noun, key) else 1)
    key.item.ranking, key.item.possessed = Ranking(key.function, key.value, descending, kept, bool(place)), possessed
    key.item.narrow()
    if key.item is not marker:
        items.remove(marker)


def _lacks_its_duration(items: Items, marker: Item, key: _Key) -> bool:
    """`The longest` must rank by a length of time."""
    if marker.value or marker.text.lower() not in items.setting.grammar.durations:
        return False
    return not key.value or items.kind_of(key.item, key.value).unit not in DURATIONS


def _asks_for_several(items: Items, marker: Item, noun: Item | None, key: _Key) -> bool:
    """`The largest invoices` does; `the customer with the most invoices` does not."""
    is_ranked_itself = marker.role not in BY_COUNT or key.item.role == role.VERB
    if noun and is_ranked_itself and not (key.function and noun is key.item):
        return noun.plural
    earlier = next((item for item in items.leftwards(marker) if item.role == role.NOUN and not item.function), marker)
    return earlier.plural and not any(item.text.lower() in items.setting.grammar.singulars for item in items.all)


def _bind_sorting(items: Items, marker: Item) -> None:
    """`Sorted by amount`, or `rank the reps by pipeline`."""
    if not items.ranked():
        _sort(items, marker)
    items.remove(marker)


def _sort(items: Items, marker: Item) -> None:
    """Unless the question says otherwise, numbers descend, and dates and texts ascend."""
    key = _named_key(items, marker, marker) or _key_after_by(items, marker, None) or _text_key(items, marker)
    if not key:
        raise MisfitError(marker)
    key.item.ranking = Ranking(key.function, key.value, not items.is_type(key.item, "date", "text", "category"), None)
    key.item.narrow()


def _text_key(items: Items, marker: Item) -> _Key | None:
    word = items.precedes(marker, role.ATTRIBUTE, skipping=["by", "the", "they"])
    if not word or not items.is_type(word, "text", "category") or word.value == Field("key"):
        return None  # as texts, the key 10 would come before 2
    items.remove(items.follows(word, "by", skipping=["the", "they"]))
    return _Key(word, None, word.value)


def _count(items: Items, marker: Item) -> int | None:
    """The number beside the superlative, as in `top 3`, or before a noun."""
    beside = (items.before(marker), items.after(marker))
    for number in items.of(role.NUMBER):
        if number in beside or items.precedes(number, role.NOUN, role.ATTRIBUTE, skipping=[role.ADJECTIVE]):
            amount, unit = number.quantity
            if unit or amount != int(amount) or not 1 <= amount <= LARGEST_COUNT:
                raise MisfitError(number)
            items.remove(number)
            return int(amount)
    return None


def _noun_beside(items: Items, marker: Item) -> Item | None:
    modifiers = [*role.MODIFIERS, "avg", "sum"]
    after = items.precedes(marker, role.NOUN, skipping=modifiers)
    if items.setting.grammar.modifiers_follow and not (after and marker.touches(after)):
        return items.follows(marker, role.NOUN, skipping=[*modifiers, role.ATTRIBUTE])
    last = items.last_of_compound(after) if after else None
    return last if last and last.role == role.NOUN else after


def _key(items: Items, marker: Item, noun: Item | None) -> _Key:
    if marker.role in ("latest", "earliest", "next"):
        return _key_in_time(items, marker, noun)
    if marker.role == role.SUPERLATIVE:
        return _own_key(items, marker, noun)
    if key := _key_after_by(items, marker, noun) or _named_key(items, marker, marker, noun):
        return key
    if noun and marker.role in (*BY_COUNT, "commonest") and (key := _key_of_participle(items, marker, noun)):
        return key
    if noun and (noun.function or marker.role in BY_COUNT):
        return _Key(noun, noun.function or "count", noun.value if noun.function else None)
    if noun and not items.own_measure(noun) and items.of(role.UNIT) and (key := _implied_key(items, marker)):
        return key
    if noun and (size := items.measure(noun)):
        return _Key(noun, None, size)
    if not noun and (key := _implied_key(items, marker)):
        return key
    raise MisfitError(marker)


def _key_of_participle(items: Items, marker: Item, noun: Item) -> _Key | None:
    """`The most often ordered products` are ranked by their orders."""
    verb = items.precedes(marker, role.VERB)
    if not verb or verb.label == noun.label or items.follows(marker, "have", role.VERB, skipping=["the"]):
        return None
    asks_how_often = " " in marker.text.lower().removeprefix("the ")
    return _Key(verb, "count", None) if asks_how_often else _key_implied_by(items, marker, verb)


def _own_key(items: Items, marker: Item, noun: Item | None) -> _Key:
    """A word such as `cheapest` has its value in it."""
    others = any(item.label != marker.label for item in items.of(role.NOUN, role.ATTRIBUTE))
    modifies_plural = noun and noun.plural and noun.label == marker.label
    if modifies_plural and others and items.follows(marker, "have", skipping=["the"]):
        raise MisfitError(marker)  # "has the most overdue invoices" counts them
    for restated in items.of(role.ATTRIBUTE):
        if restated.value == marker.value:
            items.remove(restated)
    return _Key(marker, None if items.about(marker.label, role.NOUN) else marker.function, marker.value)


def _key_after_by(items: Items, marker: Item, noun: Item | None) -> _Key | None:
    for by in items.of("by"):
        count = items.precedes(by, "count", skipping=["the"])
        counted = items.precedes(count or by, role.NOUN, skipping=[role.ADJECTIVE, role.VERB])
        if not count and (key := _named_key(items, marker, by, noun)):
            items.remove(by)
            return key
        if (counted := counted or (noun if count else None)) and (count or counted.plural):
            items.remove(by, count)
            return _Key(counted, "count", None)
    return None


def _named_key(items: Items, marker: Item, start: Item, noun: Item | None = None) -> _Key | None:
    """A measure named right after `start`: `the highest average delay`, `by boxes ordered`, `the most revenue`."""
    key = items.after(start, skipping=["the", "they", "it", "sum", "avg", "overall", "amount", role.ADJECTIVE])
    if start is marker and items.setting.grammar.modifiers_follow:
        key = items.follows(marker, role.ATTRIBUTE, skipping=["avg", "sum"]) or key
    if not key:
        return None
    if key.role == role.NOUN and (count := items.precedes(key, "count")) and key.touches(count):
        items.remove(count)
        return _Key(key, "count", None)
    if key.role in (role.NOUN, role.VERB, role.UNIT) and (value := items.precedes(key, role.ATTRIBUTE)):
        key = value if key.touches(value) else key
    usable = key.role in (role.ATTRIBUTE, role.UNIT) or (key.role in (role.VERB, role.NOUN) and start is not marker)
    if not usable or not key.value or not (items.is_numeric(key) or items.is_type(key, "date")):
        return None
    stated = [item for item in items.between(start, key) if item.role in ("sum", "avg")]
    items.remove(*stated, *(item for item in items.between(start, key) if item.role == "amount"))
    is_of_one = any(items.is_singular(each) and not each.touches(key) for each in items.about(key.label, role.NOUN))
    if stated and stated[0].role == "sum" and is_of_one and not key.function:
        return _Key(key, None, key.value)  # "the order with the highest total value"
    if stated:
        return _Key(key, cast(Function, stated[0].role), key.value)
    of_the_noun = noun and noun.label == key.label and not noun.function
    if of_the_noun and start is not marker and marker.role not in BY_COUNT:
        return _Key(key, None, key.value)  # "top invoices by amount" ranks them one by one
    return _Key(key, _totalling(items, key, key.value), key.value)


def _implied_key(items: Items, marker: Item) -> _Key | None:
    """`Who owes the most`, `which order is the largest`, `which defect is the most common`."""
    if marker.role != "commonest":
        for unit in items.of(role.UNIT):
            if unit.value:
                return _Key(unit, _totalling(items, unit, unit.value), unit.value)  # "the most, in boxes"
        for other in items.nearest(marker):
            if _may_imply_key(items, other) and (key := _key_implied_by(items, marker, other)):
                return key
    category = next((item for item in items.asked() if items.is_type(item, "category")), None)
    if category and marker.role in (*BY_COUNT, "commonest"):
        marker.label, marker.role, category.grouped = category.label, role.VERB, True
        return _Key(marker, "count", None)
    return None


def _may_imply_key(items: Items, word: Item) -> bool:
    if word.role == role.ADJECTIVE and items.noun_modified_by(word):
        return False
    return word.role in CONTENT and word.role != role.NAME and not word.is_wh_word


def _key_implied_by(items: Items, marker: Item, word: Item) -> _Key | None:
    if marker.role in BY_COUNT and not items.is_numeric(word):
        size = items.own_measure(word)
        is_money = word.role == role.ADJECTIVE and size and items.kind_of(word, size).type == "money"
        if is_money and " " not in marker.text.removeprefix("the "):
            return _Key(word, "sum", size)  # "paid us the most", but not "the most often"
        return _Key(word, "count", None) if word.role in (role.VERB, role.ADJECTIVE) else None
    is_thing = word.role in (role.NOUN, role.REFERENT)
    if (is_thing or items.is_numeric(word)) and (size := items.measure(word)):
        return _Key(word, None if is_thing and not word.function else _totalling(items, word, size), size)
    return None


def _totalling(items: Items, key: Item, value: Value) -> Function | None:
    """`The highest amount` is a total, unless one thing that has it is spoken of."""
    nouns = items.about(key.label, role.NOUN)
    one = any(items.is_singular(noun) and not (noun.function or noun.touches(key)) for noun in nouns)
    is_total_already = items.own_measure(key) != value and items.habits[key.label].measure == value
    if key.function or is_total_already:
        return key.function
    is_alone = items.of(*CONTENT, role.BUCKET) == [key] and items.of("largest", "smallest")  # "the maximum fee"
    return "sum" if items.kind_of(key, value).additive and not (one or is_alone) else None


def _key_in_time(items: Items, marker: Item, noun: Item | None) -> _Key:
    for target in _timed_candidates(items, marker, noun):
        dates = [item.date for item in items.about(target.label, role.VERB, role.ADJECTIVE) if item.date]
        if value := dates[0] if dates else items.date_of(target):
            if marker.role == "next":
                target.narrow(Compare(value, ">=", Today()))
            return _Key(target, None, value)
    raise MisfitError(marker)


def _timed_candidates(items: Items, marker: Item, noun: Item | None) -> list[Item]:
    """What `latest` may be said of: a date after it, its noun, or else the nearest events and then things."""
    if (stated := items.precedes(marker, role.ATTRIBUTE)) and items.is_type(stated, "date"):
        return [stated]
    if noun:
        return [noun]
    near = list(items.nearest(marker))
    events = [item for item in near if item.date and item.role in (role.VERB, role.ADJECTIVE)]
    return events + [item for item in near if item.role in (role.NOUN, role.REFERENT)]
