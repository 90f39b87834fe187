"""What must hold of several related things: `both X and Y`, `X but never Y`, `only X` and `all three`."""

from dataclasses import replace
from datetime import date

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.contrasts import pairs
from agent.planner.item import Item, Tally
from agent.planner.items import CONTENT, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_without
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import Between, Compare, Condition, Constant, Hop, Listing, Not, Related
from cypher.walk import parts, rewrite


def bind_every_value(items: Items) -> None:
    """`Shipments from all three carriers` have three different carriers. With no number, `all` is not a figure."""
    for marker in items.each("all", "regardless"):
        number = items.precedes(marker, role.NUMBER, skipping=["the"])
        values = items.precedes(number or marker, role.ATTRIBUTE, skipping=["the"])
        subject = items.first(role.NOUN)
        if not (values and values.plural and items.is_type(values, "category") and subject):
            continue
        if subject.label == values.label or subject not in items.leftwards(marker):
            continue
        if not number and items.of("sum", "avg", "amount", "by", "each", *SUPERLATIVES):
            continue
        if not number or number.unit or marker.role != "all" or items.of("not"):
            raise MisfitError(marker, values)
        holder = next(iter(items.about(values.label, role.NOUN)), None)
        (holder or values).tally = Tally("count", values.value, ">=", number.quantity.amount)
        if not holder:
            values.role, values.value = role.NOUN, None
        items.remove(marker, number, holder and values)


def reword_all_their_own(items: Items) -> None:
    """Those who `have paid their fines`, or `have returned all their loans`, have only such ones."""
    for owner in items.each("they", "it"):
        every = items.follows(owner, "all", "regardless", skipping=["the"])
        deed, noun = items.follows(every or owner, role.ADJECTIVE, skipping=["the"]), items.precedes(owner, role.NOUN)
        if not (deed and noun and noun.plural and noun.label == deed.label) or is_yes_or_no(items):
            continue
        if (
            not (every or deed.text.lower() in items.setting.usage.discharging)
            or items.of("not")
            or items.about(noun.label, role.NOUN)[1:]
        ):
            continue
        if items.after(noun) or items.of(role.NUMBER, role.PERIOD, "or", "and", *SUPERLATIVES):
            raise UnsupportedError(deed, owner)
        items.remove(*items.between(deed, noun))
        if not items.follows(deed, "have"):
            items.insert(deed.operator("have"), before=deed)
        items.insert(deed.operator("only"), before=deed)


def reword_settled_parties(items: Items) -> None:
    """Readers who `are paid up` have only paid fines."""
    for state in items.of(role.ADJECTIVE):
        verb = items.follows(state, "be", skipping=[role.NAME])
        party = verb and items.first(role.NOUN, role.NAME)
        if not (verb and party and state.text.lower() in items.setting.usage.discharging):
            continue
        labels = [items.setting.company.schema.labels[each.label] for each in items.of(role.NOUN, role.NAME)]
        if any(each.names != "proper" for each in labels) or items.of(
            "amount", "sum", "avg", role.ATTRIBUTE, role.REFERENT
        ):
            continue
        if party.role == role.NAME and is_yes_or_no(items):
            raise UnsupportedError(state)
        if party.role == role.NOUN:
            verb.role = "have"
            items.insert(state.operator("only"), before=state)


def read_both(items: Items) -> Reading | None:
    """`Customers who ordered both X and Y` have an order of each. The two sides are read apart, and both required."""
    markers = [item for item in items.all if item.argument == role.BOTH]
    for first, second in pairs(items):
        gap = items.between(first, second)
        links = [item for item in gap if item.role == "and"]
        denials = [item for item in gap if item.role == "not"]
        shares_noun = items.noun_modified_by(second) and not items.noun_modified_by(first)
        are_apart = links and (markers or denials) and not (denials and shares_noun)
        if are_apart and (reading := _read_apart(items, first, second, [*markers, *links], denials)):
            return reading
    for marker in (item for item in markers if item.role == "all"):
        following = items.after(marker, skipping=SMALL)
        if following and _joins_two_kinds(items, marker, following):
            if not items.follows(marker, role.NOUN, skipping=SMALL):
                raise UnsupportedError(marker)  # "which cities have both…"
            return read_without(items, marker)
        if following and following.slot and any(item.slot == following.slot for item in items.rightwards(following)):
            raise MisfitError(marker)  # no other rule would keep `both` apart from `either`
    return None


def _joins_two_kinds(items: Items, both: Item, first: Item) -> bool:
    """In `customers with both orders and calls`, the word adds nothing."""
    second = items.precedes(first, role.NOUN, skipping=["and"])
    return bool(second and first.role == role.NOUN and first.label != second.label and items.follows(both, "have"))


def _read_apart(items: Items, first: Item, second: Item, frame: list[Item], denials: list[Item]) -> Reading | None:
    if sum(item.slot == first.slot for item in items.all) > 2:
        return None
    nouns = items.noun_modified_by(first), items.noun_modified_by(second)
    repeated = nouns if all(nouns) and nouns[0] is not nouns[1] else (None, None)
    try:
        one = read_without(items, *frame, *denials, second, repeated[1])
        other = read_without(items, *frame, *denials, first, repeated[0])
    except MisfitError:
        return None
    match one.queries, other.queries:
        case [Listing() as left], [Listing() as right] if _narrowed(left, ()) == _narrowed(right, ()):
            ours, theirs = left.selection.where, right.selection.where
            own, added = [each for each in ours if each not in theirs], [each for each in theirs if each not in ours]
            in_a_list = first.slot_value and items.kind_of(first, first.slot_value).type == "list"
            if len(own) == len(added) == 1 and (in_a_list or all(map(_is_about_many, own + added))):
                second_side = (Not(tuple(added)),) if denials else theirs
                both = _narrowed(left, tuple(dict.fromkeys(ours + second_side)))
                return replace(one, queries=(both,), names=one.names + other.names)
    return None


def read_only(items: Items) -> Reading | None:
    """`Customers with only lost deals` have a lost deal, and no other."""
    marker = next((word for word in items.of("only") if items.is_quantifier(word) or _closes(items, word)), None)
    if not marker or items.of("not", "or", "and", role.NUMBER):
        return None
    scope = items.rightwards(marker) or items.leftwards(marker)[:2]
    said = [item for item in scope if item.role in CONTENT and not item.borrowed]
    match [item for item in said if item.conditions and item.role != role.VERB]:
        case [Item(conditions=[focus]) as word] if not word.fits_several:
            reading = read_without(items, marker)
        case _:
            return None
    match reading.queries:
        case [Listing(selection) as listing] if not listing.verdict:
            match [each for each in selection.where if _is_about_many(each, focus)]:
                case [some]:
                    others = rewrite(some, lambda part: Not((focus,)) if part == focus else part)
                    return replace(reading, queries=(_narrowed(listing, (*selection.where, Not((others,)))),))
    return None


def _closes(items: Items, only: Item) -> bool:
    """`Products ordered by shops only`. After a pause, the word just narrows."""
    words = items.all
    is_plain = not items.of("comma", *SUPERLATIVES)
    return only is words[-1] and is_plain and bool(items.of(role.VERB, "have")) and words[-2].touches(only)


def read_first_or_last(items: Items) -> Reading | None:
    """`Customers who last ordered in March` have an order then, and no later one."""
    marker = next((word for word in items.of("latest", "earliest") if _is_each_ones_own(items, word)), None)
    if not marker:
        return None
    nouns = [noun.label for noun in items.of(role.NOUN)]
    if len(set(nouns)) < len(nouns):
        raise UnsupportedError(marker)  # "with overdue invoices, whose last invoice…" speaks of two sets
    reading = read_without(items, marker, items.follows(marker, "they", "it", "the"))
    match reading.queries, items.of(role.PERIOD, "not", role.NUMBER, *SUPERLATIVES):
        case [Listing(selection) as listing], [_, _] if not listing.verdict:
            dated = [
                (some, part)
                for some in filter(_is_about_many, selection.where)
                for part, _ in parts(some)
                if isinstance(part, Between | Compare) and _limits(part) != (None, None)
            ]
            if len(dated) == 1:
                beyond = _none_beyond(*dated[0], is_last=marker.role == "latest")
                return replace(reading, queries=(_narrowed(listing, (*selection.where, *beyond)),))
    raise UnsupportedError(marker)


def _is_each_ones_own(items: Items, marker: Item) -> bool:
    """Unlike `the last order in March`, which is one for all."""
    owner, later = items.first(role.NOUN), items.rightwards(marker)
    if not (owner and owner in items.leftwards(marker) and (owner.plural or owner.is_wh_word)) or items.date_of(owner):
        return False
    event = items.precedes(marker, role.VERB)
    if not event and (owner.plural or not items.follows(marker, "the")):
        event = noun if (noun := items.precedes(marker, role.NOUN)) and not noun.plural else None
    if not event and (owner.plural or marker.text.lower() in items.setting.usage.occasions):  # "for the first time"
        event = items.follows(marker, role.VERB, skipping=["the", "by"])
    return bool(event) and any(item.role == role.PERIOD for item in later)


def _limits(test: Between | Compare) -> tuple[date | None, date | None]:
    match test:
        case Between(_, date() as low, date() as high):
            return low, high
        case Compare(_, operator, Constant(date() as day)):
            return (day, None) if operator == ">=" else (None, day)
    return None, None


def _none_beyond(some: Condition, test: Between | Compare, is_last: bool) -> tuple[Condition, ...]:
    value, limit = test.value if isinstance(test, Between) else test.left, _limits(test)[is_last]
    if not limit:
        return ()
    beyond = Compare(value, ">" if is_last else "<", Constant(limit))
    return (Not((rewrite(some, lambda part: beyond if part == test else part),)),)


def _narrowed(listing: Listing, where: tuple[Condition, ...]) -> Listing:
    return replace(listing, selection=replace(listing.selection, where=where))


def _is_about_many(condition: Condition, test: Condition | None = None) -> bool:
    """Whether it asks for one of possibly many related things and, if a test is given, puts that to them."""
    hops = [part for part, _ in parts(condition) if isinstance(part, Hop) and part.step.many]
    tested = [part for hop in hops for part, _ in parts(hop)]
    return isinstance(condition, Related) and bool(hops) and (test is None or test in tested)
