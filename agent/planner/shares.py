"""Shares and rates: a part and its whole, each read on its own."""

from dataclasses import replace
from itertools import takewhile

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError
from agent.planner.rules import read_figure, read_single
from cypher.plan import Contrast, Defined, Holds, Listing, Not, Term
from cypher.walk import parts


def read_share(items: Items) -> Reading | None:
    if not (markers := items.of("share")) or items.of("growth"):
        return None
    claim = _claim_before_its_whole(items, markers[0]) or _claim_of_share(items, markers[0])
    if _is_ranked_or_grouped(items):
        return _rate(items, markers, claim)
    openers = [*items.of("which", "share", "by"), *(item for item in items.of("count") if items.follows(item, "by"))]
    (part, reading), (whole, _) = read_figure(items, *openers), read_figure(items, *openers, *claim)
    if not _is_part_of(part, whole):
        raise MisfitError(*markers)
    return replace(reading, queries=(Contrast("share", part, whole),), premises=())


def _is_part_of(part: Listing, whole: Listing) -> bool:
    """The same total of the same things, more narrowly chosen."""
    alike = part.measures[0] == whole.measures[0] and part.selection.label == whole.selection.label
    if not alike or part.measures[0].function == "avg" or part.selection == whole.selection:
        return False
    return _negations(whole) <= _negations(part)  # dropping words from under a `not` narrows the whole


def _negations(listing: Listing) -> set[Not]:
    return {part for part, _ in parts(listing) if isinstance(part, Not)}


def _is_ranked_or_grouped(items: Items) -> bool:
    keys = [key for by in items.of("by") if (key := items.after(by))]
    return bool(items.of(*SUPERLATIVES, "each", "split")) or any(_makes_groups(items, key) for key in keys)


def _makes_groups(items: Items, key: Item) -> bool:
    """`By carrier` and `by month` do; `by value` says how the share is measured."""
    return key.role in (role.NOUN, role.BUCKET) or (key.role == role.ATTRIBUTE and items.is_type(key, "category"))


def _rate(items: Items, markers: list[Item], claim: list[Item]) -> Reading:
    """A share that is ranked or grouped is a value: `the carrier with the highest share of late shipments`."""
    adjectives = (item for item in claim if item.role == role.ADJECTIVE)
    rated = items.precedes(markers[0], role.ADJECTIVE) or next(adjectives, None)
    if not rated or markers[1:] or any(items.is_numeric(item) for item in items.of(role.ATTRIBUTE)):
        raise MisfitError(*markers)
    rate = replace(markers[0].bare(role.ATTRIBUTE), label=rated.label, function="avg")
    rate.value = Defined(f"% {rated.text}", Holds(Term("", rated.conditions)))
    items.insert(rate, before=markers[0])
    items.remove(markers[0], rated, *items.of("those"))
    return read_single(items)


def _claim_before_its_whole(items: Items, marker: Item) -> list[Item]:
    """`Late` in `the share of late shipments among exports`, unless a verb goes on to say which part is meant."""
    if not (among := items.first("among")):
        return []
    later, subject = items.rightwards(among), _whole_of_share(items, marker)
    said = [item for item in items.between(marker, among) if item.conditions or item.role == role.PERIOD]
    verbs = [item for item in later if item.role in ("be", "aux", "have", role.VERB, role.LIGHT)]
    verbs = [verb for verb in verbs if verb.text.lower() not in items.setting.usage.having_links]
    items.remove(among)
    if not said or (verbs and not any(item.role == "relative" for item in later)):
        return []
    is_unclear = among.text.lower() in items.setting.usage.part_or_whole
    if is_unclear or not subject or subject in said or items.after(subject) is not next(iter(later), None):
        raise MisfitError(among)
    items.remove(items.precedes(subject, "those"))
    return said


def _claim_of_share(items: Items, marker: Item) -> list[Item]:
    """The words that say which part of the whole is meant: `are late` in `what share of orders are late`."""
    if rated := items.follows(marker, role.ADJECTIVE, skipping=["owns"]):
        return [rated]  # "the cancellation rate"
    subject, earlier = _whole_of_share(items, marker), list(items.leftwards(marker))
    later = [item for item in items.rightwards(marker) if not item.borrowed]
    if subject and subject in later:
        later = later[later.index(subject) + 1 :]
    is_part_first = subject and not items.of("which") and any(_is_a_part(items, item, subject) for item in earlier)
    if not is_part_first and (start := _start_of_claim(items, later)):
        claim = later[later.index(start) :]
    elif subject and any(item.role in CONTENT for item in earlier):
        claim = earlier  # "foreign bodies make up what share of complaints"
    else:
        claim = [item for item in items.all if subject and items.noun_modified_by(item) is subject]
    # What follows a pause, such as "excluding cancelled orders", holds for the whole too.
    claim = list(takewhile(lambda item: item.role not in ("comma", "except"), claim))
    said = [item for item in claim if item.role in CONTENT]
    dated = [item for item in said if item.date or (items.date_of(item) and subject and item.label != subject.label)]
    if subject and said and not dated and items.date_of(subject):
        claim = [item for item in claim if item.role != role.PERIOD]  # "were on time in May" is out of those of May
    if not any(item.role in (*CONTENT, role.PERIOD, role.NUMBER) for item in claim):
        raise MisfitError(marker)
    return [item for item in claim if item.role != role.ATTRIBUTE or not items.follows(item, "by")]


def _is_a_part(items: Items, word: Item, whole: Item) -> bool:
    """`Late` in `late loans as a share of all loans`."""
    noun = items.noun_modified_by(word)
    return bool(noun and noun is not whole and noun.label == whole.label)


def _whole_of_share(items: Items, marker: Item) -> Item | None:
    """`Orders` in `what share of all orders`."""
    modifiers = ["the", "all", "any", "owns", role.ADJECTIVE, role.PERIOD]
    if (owner := items.precedes(marker, role.NAME)) and items.precedes(owner, "owns"):
        modifiers.append(role.NAME)  # "what share of X's orders"
    subject = items.precedes(marker, role.NOUN, role.ATTRIBUTE, role.VERB, skipping=modifiers)
    named_earlier = any(item.role == role.NOUN for item in items.leftwards(marker))
    return None if subject and subject.role == role.VERB and named_earlier else subject


def _start_of_claim(items: Items, later: list[Item]) -> Item | None:
    """In `customers with loans are students`, the first verb only says which customers."""
    verbs, links = [item for item in later if item.role in ("be", "aux", "have")], items.setting.usage.having_links
    main = [verb for verb in verbs if verb.text.lower() not in links and not items.follows(verb, "relative", "and")]
    if main and main[0] is not verbs[0] and items.follows(main[0], *CONTENT, role.PERIOD):
        return main[0]
    for item in later:
        if item.role in ("be", "aux", "have", role.LIGHT) and not items.precedes(item, role.VERB, "by"):
            return item
    return next((item for item in later if item.role in role.MODIFIERS), None)
