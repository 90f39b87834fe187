"""The rule for grouping: what follows `by` or `each`, and the period in `which month` or `monthly`."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError
from cypher.plan import Between, Bucket, Field, end_of


def bind_groups(items: Items) -> None:
    for marker in items.each("by", "each", "split"):
        key = items.after(marker, skipping=["the", "by", "they", "it"] + [role.ADJECTIVE] * (marker.role == "each"))
        if key and (mark := items.precedes(key, "owns")) and (value := items.precedes(mark, role.ATTRIBUTE)):
            if value.label != key.label:
                raise MisfitError(key, value)
            if key.conditions or not items.is_type(value, "category"):
                continue
            items.remove(key, mark)  # "by the reader's city"
            key = value
        while key and _is_key(items, marker, key := items.last_of_compound(key)):
            key.grouped = True
            if (twin := items.follows(marker, key.role)) and twin.text.lower() == key.text.lower():
                items.remove(twin)  # "shelf by shelf"
            if any(item.is_bounded_in(key.value) or _is_dated_by(item, key) for item in items.all):
                items.remove(key)  # "in April, by close date" says which date is meant
                break
            link = items.precedes(key, "and")
            key = items.after(link, skipping=["by"]) if link else None
    _bind_owners_of_a_figure(items)
    _show_values_of_keys(items)
    for bucket in items.each(role.BUCKET):
        _bind_bucket(items, bucket)
    if not any(item.grouped for item in items.all) and (markers := items.of("split")):
        raise MisfitError(*markers)


def _is_dated_by(item: Item, key: Item) -> bool:
    """Whether a period narrows it by that date of the record that it belongs to."""
    dates = [each.value for each in item.conditions if isinstance(each, Between) and isinstance(each.value, Field)]
    return any((end_of(each.path, item.label), Field(each.name)) == (key.label, key.value) for each in dates)


def _bind_owners_of_a_figure(items: Items) -> None:
    """`Customers and their number of orders` asks for the number of each."""
    owner, figure = items.first(role.NOUN, role.ATTRIBUTE), items.first(*FIGURES)
    link = figure and items.follows(figure, "and", "have", skipping=["the", "they", role.ATTRIBUTE])
    if not (owner and owner.plural and link) or owner not in items.leftwards(link):
        return
    counted = next((item for item in items.rightwards(link) if item.role in (*CONTENT, role.UNIT)), None)
    is_theirs = items.precedes(link, "they", skipping=["the"]) or items.before(link, [role.ADJECTIVE]) is owner
    if not (counted and is_theirs) or any(item.grouped for item in items.all):
        return
    if items.is_type(owner, "category"):
        owner.grouped = True
    route = owner.role == role.NOUN and items.setting.company.terms.paths.between(owner.label, counted.label)
    if route and any(step.many for step in route.steps):
        key = owner.bare(role.NOUN)
        key.grouped, owner.role = True, role.ADJECTIVE
        items.insert(key, before=owner)
        items.remove(link, None if owner.conditions or owner.ranking else owner)


def _show_values_of_keys(items: Items) -> None:
    """In `for each reader, the city and the number of loans`, the city goes with the reader and splits no further."""
    owners = {noun.label for noun in items.of(role.NOUN) if noun.is_key}
    for value in items.asked() if items.of(*FIGURES) else ():
        if value.label in owners and items.is_type(value, "text", "category") and items.precedes(value, "and", "comma"):
            value.grouped = not items.follows(value, *FIGURES)


def _is_key(items: Items, marker: Item, key: Item) -> bool:
    if key.is_wh_word:
        return False  # "by whom"
    if key.role == role.ATTRIBUTE and marker is items.all[0] and items.is_type(key, "text"):
        raise MisfitError(key)  # "every letter about…" lists
    if key.role == role.ATTRIBUTE:
        return not items.kind_of(key).additive and not items.is_type(key, "money") and not key.function
    if key.role != role.NOUN or key.ranking:
        return key.role == role.BUCKET
    if marker.role == "by":  # "placed by customers in Rome" and "by the customer with..." name a doer
        return not key.plural and not items.follows(key, "the", "a")
    first = not any(item.role in (role.NOUN, role.ATTRIBUTE) for item in items.leftwards(marker))
    has_figure = items.of(*FIGURES, "which") or items.ranked() or any(item.function for item in items.asked())
    return not first or bool(has_figure)  # "every call in which..." lists


def _splits_by_period(items: Items, bucket: Item) -> bool:
    """`By month`, `which month`, `monthly` or `the best month`, unlike `a month`."""
    if bucket.grouped or items.follows(bucket, "which") or _is_regular(items, bucket):
        return True
    return any(item.is_totalled for item in items.all)


def _is_regular(items: Items, bucket: Item) -> bool:
    return bucket.text.lower().replace("-", " ") in items.setting.grammar.regularly


def _bind_bucket(items: Items, bucket: Item) -> None:
    if not _splits_by_period(items, bucket):
        raise MisfitError(bucket)
    others = [item for item in items.nearest(bucket) if item.role in CONTENT]
    dated = [item for item in others if item.date] or [item for item in others if items.habits[item.label].date]
    if not dated or not (value := items.date_of(dated[0])):
        raise MisfitError(bucket)
    bucket.role, bucket.label, bucket.grouped = role.ATTRIBUTE, dated[0].label, True
    bucket.value = Bucket(bucket.argument, value)
    if dated[0].role == role.ATTRIBUTE and items.is_type(dated[0], "date"):
        items.remove(dated[0])
