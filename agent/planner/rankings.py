"""Rules for superlatives and for grouping."""

from typing import cast

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.items import CONTENT, SMALL, Item, Items, MisfitError, Ranking
from cypher.plan import Aggregate, Bucket, Compare, Defined, Function, Today, Value

DESCENDING = ("most", "largest", "latest", "commonest")
# "Our biggest customers", with no number.
USUAL_COUNT = 5
LARGEST_COUNT = 100_000


def bind_rankings(items: Items) -> None:
    markers = items.of(*SUPERLATIVES)
    if (
        len(markers) == 2
        and markers[0].role == "largest"
        and items.after(markers[0], [role.NUMBER, role.NOUN]) is markers[1]
    ):
        items.remove(markers.pop(0))  # "top 3 best sellers"
    for marker in markers:
        count = _count(items, marker)
        descending = marker.argument if marker.role == role.SUPERLATIVE else marker.role in DESCENDING
        noun = _ranked_noun(items, marker)
        target, function, value = _key(items, marker, noun)
        if target.ranking:
            raise MisfitError(marker)
        plural = noun.plural if noun and (marker.role not in ("most", "least")) else marker.plural
        if not count and plural and not (function and noun is target):
            count = USUAL_COUNT
        target.ranking = Ranking(function, value, descending, count or 1)
        target.predicate = bool(items.follows(marker, "have", role.VERB, skipping=["the"]))
        target.narrow()
        if target is not marker:
            items.remove(marker)
    for marker in items.each("sort"):
        target = items.precedes(marker, role.ATTRIBUTE, role.VERB, role.NOUN, skipping=["the", "by", "sum", "count"])
        if not target or not (value := target.value or items.own_measure(target)):
            raise MisfitError(marker)
        target.ranking = Ranking(_totalling(items, target, value), value, items.is_numeric(target), None)
        target.narrow()
        items.remove(marker)


def _count(items: Items, marker: Item) -> int | None:
    number = next((item for item in items.nearest(marker) if item.role == role.NUMBER), None)
    if not number:
        return None
    amount, unit = number.argument
    if unit or amount != int(amount) or not 1 <= amount <= LARGEST_COUNT:
        raise MisfitError(number)
    items.remove(number)
    return int(amount)


def _ranked_noun(items: Items, marker: Item) -> Item | None:
    """The noun that the superlative stands beside."""
    modifiers = [role.ADJECTIVE, role.NAME, role.VERB, "avg", "sum"]
    after = items.precedes(marker, role.NOUN, skipping=modifiers)
    while after and (compound := items.precedes(after, role.NOUN)) and after.end == compound.start:
        after = compound
    if items.setting.grammar.modifiers_follow and not (after and marker.end == after.start):
        return items.follows(marker, role.NOUN, skipping=[*modifiers, role.ATTRIBUTE])
    return after


def _key(items: Items, marker: Item, noun: Item | None) -> tuple[Item, Function | None, Value | None]:
    """The item that carries the ranking, and what it is ranked by."""
    if marker.role in ("latest", "earliest", "next"):
        return _time_key(items, marker, noun)
    if marker.role == role.SUPERLATIVE:
        others = [item for item in items.of(role.NOUN, role.ATTRIBUTE) if item.label != marker.label]
        if (
            noun
            and noun.plural
            and noun.label == marker.label
            and others
            and items.follows(marker, "have", skipping=["the"])
        ):
            raise MisfitError(marker)  # "has the most overdue invoices" counts them
        return marker, None if items.about(marker.label, role.NOUN) else marker.function, marker.value
    if marker.role == "commonest":
        key = items.precedes(marker, role.ATTRIBUTE) or items.follows(marker, role.ATTRIBUTE, skipping=SMALL)
        if not key:
            raise MisfitError(marker)
        marker.label, marker.role, key.grouped = key.label, role.VERB, True
        return marker, "count", None
    stated = _stated_key(items, marker, noun)
    if stated:
        return stated
    counts = marker.role in ("most", "least")
    if noun:
        if noun.function:
            return noun, noun.function, noun.value
        if counts:
            return noun, "count", None
        if measure := items.measure(noun):
            return noun, None, measure
        raise MisfitError(marker)
    for other in items.nearest(marker):
        if other.role in CONTENT and other.role != role.NAME:
            if counts and other.role in (role.VERB, role.ADJECTIVE) and not items.is_numeric(other):
                return other, "count", None
            if (other.role == role.NOUN or items.is_numeric(other)) and (value := items.measure(other)):
                return other, None if other.role == role.NOUN else _totalling(items, other, value), value
    raise MisfitError(marker)


def _stated_key(items: Items, marker: Item, noun: Item | None) -> tuple[Item, Function | None, Value | None] | None:
    """A measure named after `by`, or next to the superlative."""
    lead_ins = ["the", "they", "it", "sum", "avg", "overall", role.ADJECTIVE]
    starts = [by for by in items.of("by") if items.all.index(by) > items.all.index(marker)] + [marker]
    for start in starts:
        if start.role == "by" and (count := items.precedes(start, "count")):
            counted = items.precedes(count, role.NOUN, skipping=[role.ADJECTIVE]) or noun
            if counted:
                items.remove(start, count)
                return counted, "count", None
        key = items.after(start, skipping=lead_ins)
        if (
            key
            and key.role == role.NOUN
            and (inner := items.precedes(key, role.ATTRIBUTE, "count"))
            and key.end == inner.start
        ):
            if inner.role == "count":
                items.remove(inner, start if start.role == "by" else None)
                return key, "count", None
            key = inner
        if start is marker and items.setting.grammar.modifiers_follow:
            key = items.follows(marker, role.ATTRIBUTE) or key
        if not key or key.role not in (role.ATTRIBUTE, role.VERB, role.UNIT, role.NOUN) or not key.label:
            continue
        if key.role == role.VERB and (named := items.precedes(key, role.ATTRIBUTE)) and named.label == key.label:
            key = named
        if key.role == role.UNIT and (named := items.precedes(key, role.ATTRIBUTE)):
            key = named
        if (key.role == role.NOUN and start is marker) or (key.role == role.VERB and noun and start is marker):
            continue
        if key.role == role.NOUN and not key.function:
            items.remove(start)
            return key, "count", None
        if not (items.is_numeric(key) or items.is_type(key, "date")) or not key.value:
            continue
        stated = [item for item in items.between(start, key) if item.role in ("sum", "avg")]
        function = cast(Function, stated[0].role) if stated else _totalling(items, key, key.value)
        if (
            noun
            and noun.label == key.label
            and not noun.function
            and marker.role in ("largest", "smallest")
            and not stated
        ):
            function = (
                None
                if items.follows(noun, role.ADJECTIVE, marker.role) and not noun.plural or start.role == "by"
                else function
            )
        items.remove(*stated, start if start.role == "by" else None)
        return key, function, key.value
    return None


def _totalling(items: Items, key: Item, value: Value) -> Function | None:
    """`The highest amount` is a total, unless one thing that has it is spoken of."""
    kind = items.kind(key, value)
    if key.function == "avg":
        return "avg"
    if isinstance(value, Defined) and isinstance(value.value, Aggregate):
        return None
    singular = [item for item in items.about(key.label, role.NOUN) if not item.plural and not item.function]
    return "sum" if kind and kind.additive and (key.function or not singular) else None


def _time_key(items: Items, marker: Item, noun: Item | None) -> tuple[Item, None, Value]:
    stated = items.precedes(marker, role.ATTRIBUTE)
    candidates = [stated] if stated and items.is_type(stated, "date") else [noun] if noun else []
    candidates += [item for item in items.nearest(marker) if item.role in (role.VERB, role.ADJECTIVE) and item.date]
    candidates += [item for item in items.nearest(marker) if item.role in (role.NOUN, role.REFERENT)]
    for target in candidates[: 1 if noun else None]:
        verbs = [item for item in items.about(target.label, role.VERB, role.ADJECTIVE) if item.date]
        if value := (verbs[0].date if verbs else None) or target.date or items.habits[target.label].date:
            if marker.role == "next":
                target.narrow(Compare(value, ">=", Today()))
            return target, None, value
    raise MisfitError(marker)


def bind_groups(items: Items) -> None:
    """Marks the keys: what follows `by` or `each`, and the period in `which month` or `monthly`."""
    for marker in items.each("by", "each", "split"):
        key = items.after(marker, skipping=["the", "by", "they", "it"] + [role.ADJECTIVE] * (marker.role == "each"))
        while key and marker in items.all:
            if (
                key.role == role.NOUN
                and (inner := items.precedes(key, role.ATTRIBUTE, role.NOUN))
                and key.end == inner.start
            ):
                key = inner
            if not _is_key(items, marker, key):
                break
            key.grouped = True
            link = items.precedes(key, "and")
            key = items.after(link, skipping=["by"]) if link else None
        if marker.role == "split" and not any(item.grouped for item in items.all):
            raise MisfitError(marker)
    for bucket in items.each(role.BUCKET):
        if not (bucket.grouped or items.follows(bucket, "which", *SUPERLATIVES) or bucket.text.lower().endswith("ly")):
            raise MisfitError(bucket)
        others = [item for item in items.nearest(bucket) if item.role in CONTENT]
        dated = [item for item in others if item.date] or [item for item in others if items.habits[item.label].date]
        if not dated or not (value := dated[0].date or items.habits[dated[0].label].date):
            raise MisfitError(bucket)
        bucket.role, bucket.label, bucket.grouped = role.ATTRIBUTE, dated[0].label, True
        bucket.value = Bucket(bucket.argument, value)
        if dated[0].role == role.ATTRIBUTE and dated[0].grouped:
            items.remove(dated[0])


def _is_key(items: Items, marker: Item, key: Item) -> bool:
    if key.role == role.NOUN:
        # "Placed by customers in Rome" and "by the customer with..." name a doer, not a key.
        return not key.ranking and (marker.role != "by" or (not key.plural and not items.follows(key, "the")))
    if key.role == role.ATTRIBUTE:
        kind = items.kind(key)
        return bool(kind and not kind.additive and kind.type != "money")
    return key.role == role.BUCKET
