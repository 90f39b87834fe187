"""Phrases that are questions of their own: `customers with overdue invoices` in `the invoices of customers with…`.

A clause has one thing for each label. So such a phrase is read apart, and leaves only conditions on its noun.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_single
from cypher.plan import Among, Condition, Listing, Selection

OPENERS = ("have", "relative", "not")
LEAD_IN = (*OPENERS, *COMPARATORS, *SUPERLATIVES, "aux", "be", "a", "any", "the", "sum", role.NUMBER, role.ADJECTIVE)
BOUNDS = (*COMPARATORS, role.NUMBER, role.UNIT, role.PERIOD)
PREDICATES = ("be", "have", "aux", "comma", "which", "count")
# A second set costs little for its first step, or a reading that confuses the two would be cheaper.
STEP_REBATE = 0.9


def bind_nested_phrases(items: Items) -> None:
    for article in items.each("the") if items.of(*SUPERLATIVES) else ():
        _bind_leaders(items, article)
    for owner in items.each(role.NOUN):
        if not (owner.function or owner.borrowed):
            _bind_what_is_had(items, owner)


def _bind_leaders(items: Items, article: Item) -> None:
    """In `which of the 5 largest invoices are overdue`, the five are chosen first."""
    phrase = _subject(items, article)
    noun = next((item for item in phrase if item.role == role.NOUN), None)
    roles = {item.role for item in phrase}
    if not noun or roles.isdisjoint(SUPERLATIVES) or (items.is_singular(noun) and role.NUMBER not in roles):
        return
    opener, predicate = items.before(article), items.after(phrase[-1], skipping=["comma"])
    if opener and opener.role == role.NOUN and opener.label == noun.label and opener.plural and not predicate:
        noun = opener  # "overdue invoices among the 10 largest invoices"
    elif not (predicate and (opener or predicate).role in ("which", "count", "any")):
        return
    if roles & {"relative", "not"}:
        raise UnsupportedError(*phrase)
    noun.narrow(*_conditions(items, noun, [article, *phrase]))
    items.remove(article, *(item for item in phrase if item is not noun))


def _subject(items: Items, article: Item) -> list[Item]:
    """Up to what is said of it. A verb ends it only if nothing else does: `the orders placed in May were…`."""
    later, links = items.rightwards(article), items.setting.usage.having_links
    ends = [item for item in later if item.role in PREDICATES and item.text.lower() not in links]
    ends += [item for item in later if item.role in (role.VERB, role.LIGHT)]
    if items.follows(article, "any"):  # "are any of the largest invoices overdue"
        ends += [item for item in later if item.role == role.ADJECTIVE and items.follows(item, role.NOUN)]
    return list(later[: later.index(ends[0])] if ends else later)


def _bind_what_is_had(items: Items, owner: Item) -> None:
    """`Customers with cancelled orders`, where the clause speaks of other orders too."""
    measure = items.precedes(owner, "by") and items.precedes(owner, role.ATTRIBUTE, skipping=["by"])
    opener = items.precedes(measure or owner, *OPENERS)
    if not opener or not (had := _thing_had(items, owner, opener)):
        return
    first, *later = _phrases(items, owner, opener, had)
    words = list(chain(first, *later))
    if _stands_apart(items, owner, had, words):
        phrases = [first, *([link.operator("have"), *rest] for link, *rest in later)]
        found = [each for phrase in phrases for each in _conditions(items, owner, [owner, *phrase])]
        owner.conditions = tuple(dict.fromkeys(found))
        items.remove(*words)


def _phrases(items: Items, owner: Item, opener: Item, had: Item) -> list[list[Item]]:
    """`With won deals`, and then `and no lost deals`."""
    phrases = [_phrase(items, opener, had)]
    while (link := items.precedes(phrases[-1][-1], "and")) and (start := items.after(link)) and start.role != "the":
        more = _thing_had(items, owner, start)
        if not (more and more.label == had.label and more.role == had.role == role.NOUN):
            break
        phrases.append([link, *_phrase(items, start, more)])
    return phrases


def _stands_apart(items: Items, owner: Item, had: Item, words: list[Item]) -> bool:
    """Whether the clause speaks of two sets of the kind that is had."""
    following = next((item for item in items.rightwards(words[-1]) if not item.borrowed), None)
    others = [item for item in items.spoken() if item.label == had.label and item not in words and _is_a_set(item)]
    earlier = [item for item in others if item in items.leftwards(words[0])]
    if any(item.role in SUPERLATIVES for item in words):
        if not (earlier and any(item.role in SUPERLATIVES for item in items.leftwards(earlier[0]))):
            return False  # with one ranking, `owners` has the rule
        if following or not items.follows(owner, "the"):
            raise UnsupportedError(*words)
        return True
    if earlier:
        return _is_second_set(items, earlier[-1], words[0], had, following)
    if following and following.role == role.VERB and not _lacks_its_predicate(items, words[0]):
        return False  # "customers with 5 orders placed in May"
    if following:
        return bool(others) and (following.role in ("have", "aux", role.VERB) or _is_personal(items, following))
    return any(item.role == "and" for item in words)


def _lacks_its_predicate(items: Items, opener: Item) -> bool:
    """`Which customers with 5 orders` goes on with a verb of its own."""
    is_a_link = opener.role != "have" or opener.text.lower() in items.setting.usage.having_links
    asking = [item for item in items.leftwards(opener) if item.role in ("which", "share", *FIGURES)]
    tallies = items.setting.usage.tallies  # "count the readers with…" needs no other verb
    return is_a_link and any(item.text.lower().partition(" ")[0] not in tallies for item in asking)


def _is_second_set(items: Items, earlier: Item, opener: Item, had: Item, following: Item | None) -> bool:
    if any(item.role in ("comma", "which", "and") for item in items.between(earlier, opener)):
        return False  # "of the overdue invoices, which customers have invoices over…"
    if earlier.role == role.NOUN and not _is_personal(items, opener):
        if had.role == role.VERB and not had.function:
            return False  # "shipments to customers that arrived in May"
        if had.role == role.ATTRIBUTE and had.is_a_phrase:
            return False  # "orders from customers with an order value over…"
    if following:
        raise UnsupportedError(following)  # it may be said of either set
    return True


def _is_personal(items: Items, word: Item) -> bool:
    return word.text.lower() in items.setting.usage.personal_relatives


def _is_a_set(item: Item) -> bool:
    """Whether the word brings in things of its label, and does not just describe them."""
    return item.role in (role.NOUN, role.VERB) or (item.role == role.ATTRIBUTE and item.function == "sum")


def _thing_had(items: Items, owner: Item, start: Item) -> Item | None:
    """The first thing from `start` on, if the owner may have many of them."""
    had = items.after(start, skipping=LEAD_IN) if start.role in LEAD_IN else start
    if not had or had.borrowed or had.label == owner.label or not _is_a_set(had):
        return None
    if had.role == role.VERB and (noun := items.after(had, skipping=LEAD_IN)) and noun.role == role.NOUN:
        is_its_object = noun.label == had.label and all(item.role != "have" for item in items.between(had, noun))
        had = noun if is_its_object else had  # "who placed an order"
    route = items.setting.company.terms.paths.between(owner.label, had.label)
    return had if route and route.steps[0].many and items.last_of_compound(had) is had else None


def _phrase(items: Items, start: Item, had: Item) -> list[Item]:
    """From `start` to the thing had, and what bounds it: `with invoices over 500 euros`."""

    def goes_on(item: Item) -> bool:
        describes = item.role == role.ADJECTIVE and (item.label == had.label or items.setting.grammar.modifiers_follow)
        return (describes or item.role in BOUNDS) and not item.borrowed

    bounds = takewhile(goes_on, items.rightwards(had))
    return [*items.all[items.all.index(start) : items.all.index(had) + 1], *bounds]


def _conditions(items: Items, noun: Item, phrase: Sequence[Item]) -> tuple[Condition, ...]:
    reading = read_single(Items([replace(item) for item in phrase], items.setting))
    is_in_doubt = reading.vague or any(name.fits_several for name in reading.names)
    match reading.queries:
        case [Listing(Selection(noun.label) as selection, "show")] if not is_in_doubt:
            items.cost += max(reading.cost - STEP_REBATE, 0)
            return (Among(selection),) if selection.rank else selection.where
    raise MisfitError(*phrase)
