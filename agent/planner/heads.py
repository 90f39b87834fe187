"""Rules that find the head of a clause: the thing whose rows or figures are the answer."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.items import CONTENT, SMALL, THINGS, Item, Items, MisfitError
from cypher.plan import Days

ASKS = ("count", "amount", "sum", "avg", "which", "list")
WH_WORDS = ("who", "where")
MISPLACED_MODIFIER = 0.3


def resolve_small_words(items: Items) -> None:
    """Decide what who, where and bare units stand for."""
    for item in list(items.all):
        asking = item.argument in WH_WORDS and item.label
        if (asking or item.role in (*WH_WORDS, "relative")) and bool(asking) == bool(_is_relative(items, item)):
            raise MisfitError(item)
        if item.role in WH_WORDS:
            item.role = "relative"
        elif (
            item.role == "which"
            and _is_relative(items, item)
            and not items.precedes(item, role.NOUN, role.ATTRIBUTE, role.BUCKET, role.UNIT)
        ):
            item.role = "relative"
    for unit in items.each(role.UNIT):
        dates = [item for item in items.of(role.ATTRIBUTE) if items.is_type(item, "date")]
        if (
            unit.argument == "days"
            and len(dates) == 2
            and dates[0].label == dates[1].label
            and dates[0].value
            and dates[1].value
        ):
            dates[0].value, dates[0].date = Days(dates[0].value, dates[1].value), None
            items.remove(unit, dates[1], *items.of("between"))
        elif any(
            _is_in(items, item, unit.argument)
            for item in items.all
            if item.role in (role.ATTRIBUTE, role.SUPERLATIVE) or item.ranking
        ):
            items.cost += bool(unit.label)  # the reading in which the unit means nothing more is the right one
            items.remove(unit)
        elif not unit.label:
            raise MisfitError(unit)


def _is_relative(items: Items, item: Item) -> bool:
    before = items.before(item, skipping=[role.ADJECTIVE] * items.setting.grammar.modifiers_follow)
    opened = any(other.role in (*ASKS, *THINGS) for other in items.leftwards(item))
    return bool(before and before.role in (*THINGS, "those") and not before.borrowed) or (
        item.role == "relative" and opened
    )


def _is_in(items: Items, item: Item, unit: str) -> bool:
    kind = items.kind(item)
    times = ("days", "months")
    if not kind or not items.is_numeric(item):
        return False
    return (
        kind.unit == unit
        or (unit in times and kind.unit in times)
        or (unit not in times and (bool(kind.unit_in) or not kind.unit))
    )


def charge_for_distance(items: Items) -> None:
    """A modifier belongs to the nearest noun that can take it or, after `is`, to the subject."""
    things = [item for item in items.of(*THINGS) if not item.borrowed]
    for item in items.each(role.ADJECTIVE, role.ATTRIBUTE):
        own = [thing for thing in things if thing.label == item.label]
        if not own or item.borrowed:
            continue
        copula = items.follows(item, "be", skipping=["not", "a", "the"])
        relative = any(other.role == "relative" for other in items.leftwards(item))
        if copula and not relative and item.role == role.ADJECTIVE:
            passed = int(things[0].label != item.label)
        elif noun := items.noun_modified_by(item):
            passed = 2 * (noun.label != item.label) if item.role == role.ADJECTIVE else 0
        else:
            passed = min(
                sum(other in things and other.label != item.label for other in items.between(item, thing))
                + (items.all.index(thing) > items.all.index(item) and item.role == role.ADJECTIVE)
                for thing in own
            )
        items.cost += MISPLACED_MODIFIER * passed


def is_yes_or_no(items: Items) -> bool:
    spoken = [item for item in items.all if not item.borrowed and item.role not in ("comma", "and", "again")]
    if items.of(*(set(ASKS) - {"sum", "avg"}), "when") or any(item.argument in WH_WORDS for item in spoken):
        return False
    verbs = [item for item in spoken if item.role in ("be", "aux", "have", "any")]
    if verbs and (
        verbs[0] is spoken[0]
        or (not items.setting.grammar.asks_by_inversion and not items.of(role.ATTRIBUTE, "sum", "avg"))
    ):
        return True
    # "INV-1 paid?"
    named = {item.label for item in items.all if item.is_one_thing}
    rest = [item for item in items.of(*CONTENT) if item.role != role.NAME]
    return bool(rest) and all(item.role == role.ADJECTIVE and item.label in named for item in rest)


def find_head(items: Items, yes_or_no: bool) -> Item:
    for unit in items.each(role.UNIT):
        unit.role = role.ATTRIBUTE
    content = [item for item in items.of(*CONTENT) if not item.borrowed] or items.of(*CONTENT)
    if not content:
        raise MisfitError(*items.all)
    if template := items.of(role.TEMPLATE):
        subject = items.setting.company.templates[template[0].argument].header.subject
        return next((item for item in items.of(*THINGS) if item.label == subject), content[0])
    if yes_or_no:
        return _judged(items, content)
    head = _asked_for(items, content)
    return _aggregated(items, head)


def _asked_for(items: Items, content: list[Item]) -> Item:
    asks = {item.role for item in items.of(*ASKS)}
    free = [item for item in content if not item.lacking and not (item.grouped and not item.slot)]
    if items.of("when") and not asks & {"which", "count", "amount", "sum"} and not items.of(role.ATTRIBUTE):
        return _event(items, free or content)
    opener = next(iter(items.of("which", "count")), None)
    later = [item for item in free if opener and item in items.rightwards(opener)]
    direct = items.after(opener, skipping=[role.ADJECTIVE, role.NAME, "those", "the", "any"]) if opener else None
    if asks & {"amount", "sum", "avg"} and not (direct in later and direct and direct.role == role.NOUN):
        numeric = [item for item in free if item.role == role.ATTRIBUTE and items.is_numeric(item)]
        valued = [item for item in free if item.role != role.ATTRIBUTE and items.is_numeric(item)]
        sized = [item for item in free if items.own_measure(item)]
        sized.sort(key=lambda item: (item.role == role.NAME, item.role != role.VERB))
        if (
            measured := numeric
            or valued
            or sized
            or [item for item in items.of(role.REFERENT, role.NAME) if items.own_measure(item)]
        ):
            return measured[0]
    if (
        opener
        and (named := items.after(opener))
        and named.role == role.NAME
        and named.argument.several
        and direct not in later
    ):
        return named
    for candidates in (later, free):
        for item in candidates:
            if item.role in (role.NOUN, role.ATTRIBUTE):
                return _end_of_compound(items, item)
    named_labels = {item.label for item in items.of(role.NAME)}
    events = [item for item in free if item.role in (role.VERB, role.ADJECTIVE) and item.label not in named_labels]
    if referents := items.of(role.REFERENT):
        events = [item for item in events if item.role == role.VERB or item.ranking] or referents
    return (events or free or content)[0]


def _end_of_compound(items: Items, item: Item) -> Item:
    """`Customer orders` are orders, and `the order's status` is a status."""
    if item.role == role.NOUN and not items.setting.grammar.modifiers_follow:
        following = items.after(item)
        if following and following.text in ("'s", "’s"):
            item, following = (
                item if not (owned := items.after(following, [role.ADJECTIVE])) or owned.role not in CONTENT else owned,
                None,
            )
        elif following and following.role in (role.NOUN, role.ATTRIBUTE) and item.end == following.start:
            asked = items.follows(item, "which", "count", skipping=[role.ADJECTIVE, role.NAME])
            if not (
                item.argument in WH_WORDS
                or following.grouped
                or (following.role == role.ATTRIBUTE and (asked and item.plural))
            ):
                return _end_of_compound(items, following)
    return item


def _event(items: Items, content: list[Item]) -> Item:
    """What `when` is asked of. `When was it delivered` does not assume that it was."""
    verbs = [
        item
        for item in content
        if item.date and item.role in (role.VERB, role.ADJECTIVE) and not items.noun_modified_by(item)
    ]
    if verbs:
        if (
            not verbs[-1].ranking
            and verbs[-1].role == role.ADJECTIVE
            and not any(i.plural or i.ranking for i in content)
        ):
            verbs[-1].conditions = verbs[-1].conditions[1:]
        return verbs[-1]
    if any(
        item.role == role.ADJECTIVE
        and not items.noun_modified_by(item)
        and not item.date
        and items.follows(item, *THINGS, "be")
        and item is content[-1]
        and items.of("be", "aux")
        for item in content
    ):
        raise MisfitError(*items.of("when"))  # no source says when an invoice was paid, only that it was
    dated = [item for item in [*content, *items.of(*THINGS)] if items.habits[item.label].date]
    return (dated or content)[0]


def _aggregated(items: Items, head: Item) -> Item:
    """In `which region buys most`, the region is a key and the rows are purchases."""
    special = next((item for item in items.all if item.tally or (item.ranking and item.ranking.function)), None)
    is_category = head.role == role.ATTRIBUTE and items.is_type(head, "category")
    one = [
        item
        for item in items.about(head.label, *THINGS)
        if not item.plural and not item.function and item is not special
    ]
    if special and any(item.grouped and item.role == role.ATTRIBUTE for item in items.all):
        return special
    if special and is_category and not one:
        head.grouped = True
        return special
    if special and head.label == special.label and special.ranking and not items.about(head.label, *THINGS):
        return _owner(items, special) or head
    if is_category and not items.of(role.NAME, role.REFERENT, "count") and not any(item.ranking for item in items.all):
        if (
            items.follows(head, "which", "list", skipping=SMALL)
            and len(items.of(role.ATTRIBUTE)) == 1
            and (head.plural or not one)
        ):
            head.grouped = bool(head.plural or len(items.of(*CONTENT)) > 1)
    return head


def _owner(items: Items, ranked: Item) -> Item | None:
    """`Best sellers` ranks order lines' products, though no word names them."""
    company = items.setting.company
    for label, declared in company.schema.labels.items():
        route = company.terms.paths.between(ranked.label, label)
        if declared.names and route and len(route.steps) == 1 and not route.steps[0].many:
            owner = replace(
                ranked, role=role.NOUN, label=label, conditions=(), value=None, date=None, function=None, ranking=None
            )
            items.all.insert(items.all.index(ranked), owner)
            return owner
    return None


def _judged(items: Items, content: list[Item]) -> Item:
    """The thing that a yes/no question passes a verdict on, with its predicates marked, or else the thing sought."""
    named = [item for item in items.of(role.NAME, role.REFERENT)]
    claims = [
        item
        for item in content
        if item.conditions and not item.lacking and not item.ranking and item.role != role.NAME
        if items.about(item.label, role.NAME, role.REFERENT)
        or (item.role != role.NOUN and not items.noun_modified_by(item))
    ]
    if claims:
        label = claims[-1].label
        nouns = items.about(label, role.NOUN)
        definite = any(
            items.follows(noun, "the", "it", "they", "those", "all", "each", skipping=[role.ADJECTIVE, role.NAME])
            or noun.ranking
            for noun in nouns
        )
        schema = items.setting.company.schema
        particular = not nouns and any(schema.labels[item.label].names is None for item in named)
        reported = not nouns and any(item.borrowed and item.label == label for item in items.all)
        known = items.about(label, role.NAME, role.REFERENT)
        if known or ((definite or particular or reported) and not items.of("any")):
            for claim in claims:
                claim.predicate = claim.label == label
            return known[0] if known else nouns[0] if nouns else claims[-1]
    sought = [item for item in content if item.role != role.NAME and not item.lacking]
    sought = [item for item in sought if item.role == role.ATTRIBUTE or not items.about(item.label, role.NAME)]
    if any(item.lacking or item.tally for item in items.all) and named:
        return named[0]
    return min(sought, key=lambda item: item.role != role.NOUN) if sought else content[-1]
