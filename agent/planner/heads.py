"""Rules that find the head of a clause: the thing whose rows or figures are the answer."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import THINGS, Item, picks_out_records
from agent.planner.items import CONTENT, FIGURES, Items, UnsupportedError
from cypher.plan import Compare

IDLE_VERB = 1.6
BARE_ADJECTIVE = 1.0
# "Sales in May" are a figure sooner than calls of that kind.
HEADLESS = 0.3
BEFORE_NOUNS = ("those", "the", "any", "all")


def find_head(items: Items) -> Item:
    content = items.spoken()
    if template := items.of(role.TEMPLATE):
        subject = items.setting.company.templates[template[0].argument].header.subject
        return next((item for item in items.of(*THINGS) if item.label == subject), content[0])
    free = [item for item in content if not item.lacking and not items.last_of_compound(item).is_key] or content
    head = _picked_from_earlier(items) or _event(items, free) or _picked(items, free)
    head = head or _measured(items, free) or _first_said(items, free)
    if _leaves_verb_idle(items, head):
        items.cost += IDLE_VERB
    if head.role == role.ADJECTIVE and not (head.date or head.value or (items.of("which") and items.of(role.NAME))):
        items.cost += HEADLESS
    if head.role == role.ATTRIBUTE and _passes_over_a_record(items, head):
        items.cost += IDLE_VERB
    if _has_adjective_for_subject(items):
        items.cost += BARE_ADJECTIVE
    return _rows_behind(items, head)


def _has_adjective_for_subject(items: Items) -> bool:
    """In `which distributors have a deal`, the word is a noun."""
    words = [items.precedes(opener, role.ADJECTIVE) for opener in items.of("which")]
    return any(word and items.precedes(word, "have", role.VERB) for word in words)


def _passes_over_a_record(items: Items, value: Item) -> bool:
    """After `X asks about their last order`, `the status` is not that of X."""
    is_told = any(noun.borrowed and noun.label != value.label for noun in items.of(role.NOUN))
    return is_told and any(name.borrowed for name in items.about(value.label, role.NAME))


def _leaves_verb_idle(items: Items, head: Item) -> bool:
    """`What do we buy from X` does not ask for X."""
    if head.role not in (role.NAME, role.VERB) or items.of("when", "amount"):
        return False
    named = any(item.is_one_thing for item in items.about(head.label, role.NAME))
    named |= bool(items.about(head.label, role.REFERENT)) and any(items.precedes(w, "aux") for w in items.of("which"))
    return named and bool(items.of(role.VERB, role.LIGHT))


def _picked_from_earlier(items: Items) -> Item | None:
    """`Which of them have overdue invoices?` does not ask for the invoices."""
    opener = next((item for item in items.all if item.role != "and"), None)
    if not opener or opener.role not in ("which", "those") or items.of(*FIGURES, "when", "they"):
        return None
    verb = items.precedes(opener, "have", role.VERB, skipping=["those", "be"])
    denied = items.after(opener, skipping=["those", "aux"])
    return items.first(role.REFERENT) if verb or (denied and denied.lacking) else None


def _event(items: Items, free: list[Item]) -> Item | None:
    """What `when` or `how many times` is asked of."""
    events = [item for item in free if items.is_event(item)]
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
    if not (opener := items.first("which", "count")):
        return None
    if opener is items.all[-1] and opener.role == "which" and items.follows(opener, "be"):
        return free[0] if free[0].role in (role.NOUN, role.ATTRIBUTE) else None  # "the city with… is which one?"
    counts = opener.role == "count"
    modifier = next((word for word in items.relational() if items.before(word) is opener), None)
    noun = items.precedes(modifier or opener, role.NOUN, skipping=[role.ADJECTIVE, role.NAME, *BEFORE_NOUNS])
    if counts and noun and not noun.plural and not items.setting.grammar.modifiers_follow:
        noun = _described_after(items, noun) or noun
    if noun and noun in free and (counts or not items.follows(noun, "the", skipping=role.MODIFIERS)):
        return _end_of_compound(items, noun)
    kind = items.precedes(opener, role.ADJECTIVE)
    if kind and (verb := items.precedes(kind, "have", skipping=["those"])) and not kind.touches(verb):
        return kind  # "which late ones have a fine"
    attribute = items.precedes(opener, role.ATTRIBUTE, skipping=BEFORE_NOUNS)
    if attribute in free:
        return attribute
    if (name := items.precedes(opener, role.NAME, skipping=BEFORE_NOUNS)) and name.fits_several:
        return name
    # "Of all the complaints, how many came from..." has named them already.
    earlier = [item for item in items.leftwards(opener) if item in free and item.role == role.NOUN]
    if earlier and (earlier[-1].plural or counts) and not attribute:
        asks_more = not counts and any(item.role == role.ATTRIBUTE for item in items.rightwards(opener))
        asks_more = asks_more and not items.precedes(opener, "have", skipping=["those"])
        return None if asks_more else _end_of_compound(items, earlier[-1])
    return items.first(role.REFERENT) if counts else None


def _described_after(items: Items, noun: Item) -> Item | None:
    """`Calls` in `how many customer support calls`."""
    word = items.precedes(noun, role.ADJECTIVE)
    return items.noun_modified_by(word) if word and noun.touches(word) else None


def _measured(items: Items, free: list[Item]) -> Item | None:
    """What `how much`, `total` or `average` is asked of."""
    if not items.of("amount", "sum", "avg", "overall"):
        return None
    stated = [item for item in free if item.role == role.ATTRIBUTE and items.is_numeric(item)]
    if stated or not items.of("amount", "sum", "avg"):
        return next(iter(stated), None)
    sized = [item for item in [*free, *items.of(role.REFERENT, role.NAME)] if items.own_measure(item)]
    beside = [item for item in sized if items.follows(item, "sum", "amount", skipping=["the", "be", role.ADJECTIVE])]
    had = [item for item in sized if item.role == role.NOUN and _is_had_by_the_subject(items, item)]
    if had and not beside:
        return had[0]
    if not beside or beside[0].role != role.NAME:  # a value that only narrows is not what is added up
        free = [item for item in sized if item.role != role.ADJECTIVE or item in beside or not _is_bounded(item)]
        sized = free if any(item.role != role.NAME for item in free) else sized
    return min(sized, key=lambda i: (not items.is_numeric(i), i.role == role.NAME, i.role != role.VERB), default=None)


def _is_had_by_the_subject(items: Items, noun: Item) -> bool:
    """`Fees` in `how much do readers with a late loan have in fees`."""
    verb = items.follows(noun, "have", skipping=[role.ADJECTIVE])
    is_main = verb and verb.text.lower() not in items.setting.usage.having_links and not items.follows(verb, "relative")
    return bool(is_main and items.of("aux") and noun.plural and not items.of(role.VERB))


def _is_bounded(word: Item) -> bool:
    return any(isinstance(each, Compare) and each.left == word.value for each in word.conditions)


def _first_said(items: Items, free: list[Item]) -> Item:
    opener = items.first("which", "list")
    later = [item for item in free if opener and item in items.rightwards(opener)]
    if opener and (deed := _names_its_object(items, opener)):
        return deed
    doer = next((item for item in later if is_doer(items, item)), None)
    deed = doer and next(item for item in items.rightwards(doer) if item.role in (role.VERB, role.ATTRIBUTE))
    # In "what do the loans of students come to", the students only say whose.
    subject = items.between(doer, deed) if doer and deed else []
    for item in [*(item for item in free if item.is_wh_word), *later, *free]:
        if item in subject:
            continue
        is_a_kind = item.role == role.NAME and item.plural and item.fits_several and item is items.all[0]
        if (is_a_kind or item.role in (role.NOUN, role.ATTRIBUTE)) and not is_doer(items, item):
            return _end_of_compound(items, item)
    named = {item.label for item in items.of(role.NAME)}
    events = [item for item in free if item.role in (role.VERB, role.ADJECTIVE) and item.label not in named]
    if referents := items.of(role.REFERENT):
        events = [item for item in events if item.role == role.VERB or item.ranking] or referents
    return deed if deed in events else (events or free)[0]


def _names_its_object(items: Items, opener: Item) -> Item | None:
    """`What do we buy from publishers` asks for the books, if the verb is said of those."""
    verb = items.precedes(opener, "aux") and items.precedes(opener, role.VERB, skipping=["aux"])
    source = verb and items.precedes(verb, role.NOUN, skipping=[role.ADJECTIVE, "the"])
    if not (verb and source) or opener.role != "which" or source.label == verb.label:
        return None
    return verb if items.setting.company.schema.labels[verb.label].names and not verb.value else None


def is_doer(items: Items, noun: Item) -> bool:
    """In `what do retail customers owe`, the customers are not what is asked for."""
    asked = items.follows(noun, "aux", "have", skipping=[*role.MODIFIERS, "the", "all", "owns"])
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
    joined = following.role in (role.NOUN, role.ATTRIBUTE) and noun.touches(following)
    joined = joined and not (following.is_key or following.tally)
    subject = noun.plural and items.follows(noun, "which", "count", skipping=role.MODIFIERS)
    is_its_measure = noun.plural and following.is_totalled
    return _end_of_compound(items, following) if joined and not (subject or is_its_measure) else noun


def _rows_behind(items: Items, head: Item) -> Item:
    """In `which region buys most`, the region is a key and the rows are purchases."""
    totalled = next((item for item in items.all if item.is_totalled), None)
    is_category = head.role == role.ATTRIBUTE and items.is_type(head, "category")
    things = [item for item in items.about(head.label, *THINGS) if not (totalled and item.touches(totalled))]
    if totalled and items.setting.grammar.modifiers_follow:  # "più valore in attività" speaks of no one thing
        things = [item for item in things if item is not items.precedes(totalled, role.NOUN, skipping=["the"])]
    things = [item for item in things if item.role != role.NOUN or not item.touches(head)]  # "which reader city"
    things = [item for item in things if item.role != role.REFERENT or picks_out_records(item.conditions)]
    one = any(items.is_singular(item) and not (item.function or item is totalled) for item in things)
    if totalled and is_category and not one:
        head.grouped = True
    if totalled and any(item.is_key and item.role == role.ATTRIBUTE and not item.partitions for item in items.all):
        is_listed = head.role == role.NOUN and head.plural and head is items.first(role.NOUN, role.ATTRIBUTE)
        if totalled.ranking and is_listed and head.label != totalled.label:
            raise UnsupportedError(head)  # "the top customers by revenue, by channel" ranks no channels
        return totalled
    if totalled and _ranks_something_unnamed(items, totalled, head):
        return _owner(items, totalled) or head
    if _asks_what_lines_hold(items, head):
        return _owner(items, head) or head
    pinned = items.of(role.NAME, role.REFERENT, "count") or one or items.ranked()
    if is_category and not pinned and len(items.of(role.ATTRIBUTE)) == 1:
        head.grouped = head.plural or len(items.of(*CONTENT)) > 1  # "which carriers do we use"
    return head


def _asks_what_lines_hold(items: Items, head: Item) -> bool:
    """`What did X buy` lists the products, and not the lines that they are on."""
    is_a_sale = head.role == role.VERB and head.function and items.setting.company.schema.labels[head.label].link
    return bool(is_a_sale and items.of("which", "list") and not items.of(*FIGURES) and not items.is_type(head, "money"))


def _ranks_something_unnamed(items: Items, totalled: Item, head: Item) -> bool:
    """`Best sellers`, alone or in `best sellers among our customers`."""
    if not totalled.ranking or items.about(totalled.label, *THINGS):
        return False
    stands_as_noun = totalled.is_superlative_word and head in items.rightwards(totalled) and head.start > totalled.end
    return stands_as_noun or head.label == totalled.label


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
