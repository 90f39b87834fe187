"""Rules that find the head of a clause: the thing whose rows or figures are the answer."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.items import CONTENT, THINGS, Item, Items

IDLE_VERB = 1.6


def find_head(items: Items) -> Item:
    content = items.spoken()
    if template := items.of(role.TEMPLATE):
        subject = items.setting.company.templates[template[0].argument].header.subject
        return next((item for item in items.of(*THINGS) if item.label == subject), content[0])
    free = [item for item in content if not item.lacking and not item.is_key] or content
    head = _event(items, free) or _picked(items, free) or _measured(items, free) or _first_said(items, free)
    named = any(item.is_one_thing for item in items.about(head.label, role.NAME))
    if (
        named
        and head.role in (role.NAME, role.VERB)
        and items.of(role.VERB, role.LIGHT)
        and not items.of("when", "amount")
    ):
        items.cost += IDLE_VERB  # "what do we buy from X" does not ask for X
    return _rows_behind(items, head)


def _event(items: Items, free: list[Item]) -> Item | None:
    """What `when` or `how many times` is asked of."""
    events = [item for item in free if item.role in (role.VERB, role.ADJECTIVE) and not items.noun_modified_by(item)]
    dated = [item for item in [*free, *items.of(*THINGS)] if items.habits[item.label].date]
    if items.of("times"):
        return next((item for item in [*events, *free] if item in dated), None)
    if not items.of("when") or items.of("which", "count", "amount", "sum", role.ATTRIBUTE):
        return None
    if with_date := [item for item in events if item.date]:
        event = with_date[-1]
        if event.role == role.ADJECTIVE and not any(item.plural or item.ranking for item in free):
            event.conditions = event.conditions[1:]  # "when was it delivered" does not assume that it was
        return event
    return next(iter(dated), None)


def _picked(items: Items, free: list[Item]) -> Item | None:
    """The noun that `which` or `how many` points at."""
    for opener in items.of("which", "count")[:1]:
        following = items.after(opener, skipping=["those", "the", "any", "all"])
        noun = items.precedes(opener, role.NOUN, skipping=[role.ADJECTIVE, role.NAME, "those", "the", "any", "all"])
        if (
            noun
            and noun in free
            and (opener.role == "count" or not items.follows(noun, "the", skipping=role.MODIFIERS))
        ):
            return _end_of_compound(items, noun)
        if following and following in free and following.role == role.ATTRIBUTE:
            return following
        if following and following.role == role.NAME and following.argument.several:
            return following
        # "Of all the complaints, how many came from..." has named them already.
        earlier = [item for item in items.leftwards(opener) if item in free and item.role == role.NOUN]
        if (
            earlier
            and (earlier[-1].plural or opener.role == "count")
            and not (following and following.role == role.ATTRIBUTE)
        ):
            asks_more = opener.role == "which" and any(i.role == role.ATTRIBUTE for i in items.rightwards(opener))
            return None if asks_more else _end_of_compound(items, earlier[-1])
        if opener.role == "count" and (counted := [i for i in items.of(role.REFERENT) if not i.is_wh_word]):
            return counted[0]
    return None


def _measured(items: Items, free: list[Item]) -> Item | None:
    """What `how much`, `total` or `average` is asked of."""
    if not items.of("amount", "sum", "avg", "overall"):
        return None
    stated = [item for item in free if item.role == role.ATTRIBUTE and items.is_numeric(item)]
    if stated or not items.of("amount", "sum", "avg"):
        return next(iter(stated), None)
    sized = [item for item in [*free, *items.of(role.REFERENT, role.NAME)] if items.own_measure(item)]
    return min(sized, key=lambda i: (not items.is_numeric(i), i.role == role.NAME, i.role != role.VERB), default=None)


def _first_said(items: Items, free: list[Item]) -> Item:
    opener = next(iter(items.of("which", "list")), None)
    later = [item for item in free if opener and item in items.rightwards(opener)]
    for item in [*(item for item in free if item.is_wh_word), *later, *free]:
        if item.role in (role.NOUN, role.ATTRIBUTE) and not _is_doer(items, item):
            return _end_of_compound(items, item)
    named = {item.label for item in items.of(role.NAME)}
    events = [item for item in free if item.role in (role.VERB, role.ADJECTIVE) and item.label not in named]
    if referents := items.of(role.REFERENT):
        events = [item for item in events if item.role == role.VERB or item.ranking] or referents
    return (events or free)[0]


def _is_doer(items: Items, noun: Item) -> bool:
    """In `what do horeca customers owe`, the customers are not what is asked for."""
    asked = items.follows(noun, "aux", "have", skipping=[*role.MODIFIERS, "the", "all"])
    verb = any(item.role in (role.VERB, role.ATTRIBUTE) for item in items.rightwards(noun))
    return bool(noun.role == role.NOUN and asked and items.follows(asked, "which") and verb)


def _end_of_compound(items: Items, noun: Item) -> Item:
    """`Customer orders` are orders, and `the order's status` is a status."""
    following = items.after(noun)
    if noun.role != role.NOUN or noun.is_wh_word or not following or items.setting.grammar.modifiers_follow:
        return noun
    if following.role == "owns" and not items.follows(noun, "which"):
        owned = items.after(following, skipping=[role.ADJECTIVE])
        return _end_of_compound(items, owned) if owned and owned.role in CONTENT else noun
    joined = following.role in (role.NOUN, role.ATTRIBUTE) and noun.end == following.start and not following.is_key
    subject = noun.plural and items.follows(noun, "which", "count", skipping=role.MODIFIERS)
    return _end_of_compound(items, following) if joined and not subject else noun


def _rows_behind(items: Items, head: Item) -> Item:
    """In `which region buys most`, the region is a key and the rows are purchases."""
    totalled = next((item for item in items.all if item.is_totalled), None)
    is_category = head.role == role.ATTRIBUTE and items.is_type(head, "category")
    one = any(not (item.plural or item.function or item is totalled) for item in items.about(head.label, *THINGS))
    if totalled and is_category and not one:
        head.grouped = True
    if totalled and any(item.is_key and item.role == role.ATTRIBUTE for item in items.all):
        return totalled
    is_noun = (
        totalled
        and totalled.argument in (True, False)
        and head in items.rightwards(totalled)
        and head.start > totalled.end
    )
    if (
        totalled
        and totalled.ranking
        and (is_noun or head.label == totalled.label)
        and not items.about(totalled.label, *THINGS)
    ):
        return _owner(items, totalled) or head
    pinned = items.of(role.NAME, role.REFERENT, "count") or one or any(item.ranking for item in items.all)
    if is_category and not pinned and len(items.of(role.ATTRIBUTE)) == 1:
        head.grouped = head.plural or len(items.of(*CONTENT)) > 1  # "which carriers do we use"
    return head


def _owner(items: Items, ranked: Item) -> Item | None:
    """`Best sellers` ranks the products of order lines, though no word names them."""
    company = items.setting.company
    for label, declared in company.schema.labels.items():
        route = company.terms.paths.between(ranked.label, label)
        if declared.names and route and len(route.steps) == 1 and not route.steps[0].many:
            owner = replace(ranked.bare(role.NOUN), label=label)
            items.insert(owner, before=ranked)
            return owner
    return None
