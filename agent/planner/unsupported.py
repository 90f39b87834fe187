"""Questions that no plan can express, known by their shape before the rules take their words for another question."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.units import DURATIONS
from cypher.plan import Field

HAVING = ("have", "relative")


def refuse_unsupported(items: Items) -> None:
    if _asks_for_a_rule(items):
        raise UnsupportedError(*items.all[:2])
    for item in items.all:
        if _is_unsupported(items, item):
            raise UnsupportedError(item)
        if item.role == "avg" and (total := _total_averaged(items)):
            # "Order value" may yet be read, word by word, as the value of each order.
            raise MisfitError(item) if total.is_a_phrase else UnsupportedError(item)


def _asks_for_a_rule(items: Items) -> bool:
    """`When is a loan late?`, `who can renew a loan?` and `how are loans handled?` are about no record."""
    match items.all:
        case [opener, verb, *rest] if rest and verb.role in ("be", "aux"):
            if verb.text.lower() in items.setting.usage.past or items.of(role.NAME, role.REFERENT, role.PERIOD):
                return False
            if opener.role == role.UNIT and opener.unit in DURATIONS and rest[0].role == "a":
                return not items.of("avg")  # "how long does a loan last"
            if opener.role == "how":
                return rest[-1].role == role.LIGHT and not items.of(role.ATTRIBUTE)
            is_any_one = any(items.precedes(article, role.NOUN, skipping=[role.ADJECTIVE]) for article in items.of("a"))
            may_do_it = opener.is_wh_word and verb.text.lower() in items.setting.grammar.possibility
            return is_any_one and (may_do_it or (opener.role == "when" and rest[0].role == "a"))
    return False


def _is_unsupported(items: Items, item: Item) -> bool:
    if item.role == role.ATTRIBUTE and items.is_type(item, "category"):
        tests = (_owns_what_is_listed, _lacks_something, _is_the_doer_of_another)
        return any(test(items, item) for test in tests)
    if item.role in SUPERLATIVES:
        return _tests_each_owners_extreme(items, item) or _asks_for_a_record_amount(items, item)
    if item.role == role.NUMBER:  # "five orders, of which two are cancelled"
        return bool(items.follows(item, "relative") and items.precedes(item, "be", "have"))
    if item.role == role.UNIT and items.follows(item, "count", skipping=["all"]):
        return _is_to_be_made(items, item)
    if item.role == "not" and _denies_values_of_another(items, item):
        return True
    if item.role == "not" and not items.setting.grammar.modifiers_follow:  # "did not make never an order"
        return bool(items.precedes(item, "not", skipping=[role.VERB, role.LIGHT, "list"]))
    if item.role in ("each", "all", "regardless", "overall") and _is_had_in_every_kind(items, item):
        return True
    if item.role == "each":
        return _is_done_to_every_one(items, item)
    if item.role == "or":
        return _joins_two_descriptions(items, item) or _has_an_unclear_reach(items, item)
    if item.role == "split":  # "revenue divided by the number of orders"
        figure = items.precedes(item, "count", "sum", skipping=["by", "the"])
        return bool(figure and any(each.role in CONTENT for each in items.leftwards(item)))
    if item.role in ("more", "fewer"):
        return _compares_within_each_owner(items, item)
    if item.role == role.PERIOD:  # "what share of orders in 2026 were placed in May"
        is_twice = items.of("share") and items.precedes(item, "be") and items.of(role.PERIOD)[1:]
        return bool(is_twice) or _is_put_off(items, item)
    if item.argument == role.BOTH and _shares_a_noun_between_sets(items, item):
        return True
    return item.role == "all" and _is_said_of_all_that_is_had(items, item)


def _denies_values_of_another(items: Items, denial: Item) -> bool:
    """`Readers with no faults` are not those with a loan whose fault is unknown."""
    values = items.precedes(denial, role.ATTRIBUTE)
    if not (values and values.plural and items.is_type(values, "category") and items.follows(denial, "have")):
        return False
    return not items.about(values.label, *role.WORDS, role.REFERENT)


def _is_to_be_made(items: Items, unit: Item) -> bool:
    """`How many whole boxes`, and `how many boxes could we make with X`, divide one amount by another."""
    is_from_something = items.asks_what_is_possible() and items.of(role.VERB) and items.of(role.NAME, role.NOUN)[1:]
    return bool(items.follows(unit, "all") or is_from_something) and unit.unit not in DURATIONS


def _owns_what_is_listed(items: Items, category: Item) -> bool:
    """`The shipments of the carrier with the most returns`, or `customers in the top 3 cities`."""
    listed = items.follows(category, role.NOUN, skipping=["the", role.NUMBER, *SUPERLATIVES])
    if not listed or not listed.plural or listed.function or listed.touches(category):
        return False
    gap = {item.role for item in items.between(listed, category)}
    if category.plural and role.NUMBER in gap and not gap.isdisjoint(SUPERLATIVES):
        return True
    following = items.after(category)
    return bool(following and (following.role in HAVING or following.is_wh_word)) and ("the" in gap or category.plural)


def _is_done_to_every_one(items: Items, marker: Item) -> bool:
    """`Customers who ordered from every category` are not counted by category."""
    if items.follows(marker, "relative") and items.precedes(marker, role.NOUN):
        return True  # "whose every loan is late"
    deed = items.follows(marker, role.VERB)
    doer = deed and items.follows(deed, role.NOUN, skipping=[*HAVING, "be", "aux"])
    return bool(doer and doer.plural and items.of("relative", "have")) and not items.of(*FIGURES, *SUPERLATIVES)


def _is_had_in_every_kind(items: Items, marker: Item) -> bool:
    """`Readers with loans in every status` are not all who have a loan, nor are they counted by status."""
    kind = items.precedes(marker, role.ATTRIBUTE, role.NOUN, skipping=["the"])
    subject = items.first(role.NOUN, role.ATTRIBUTE)
    if not (kind and subject and _sorts_what_is_had(items, subject, marker, kind)):
        return False
    is_a_figure = items.of(*FIGURES, *SUPERLATIVES) or any(item.function for item in items.asked())
    if marker.text.lower() in items.setting.usage.universals:
        is_of_all = kind.role == role.ATTRIBUTE or marker.role == "each"
        return is_of_all and (not is_a_figure or bool(items.follows(subject, "count", skipping=[role.ADJECTIVE])))
    is_had = items.follows(marker, "have", skipping=[role.NOUN, role.ADJECTIVE]) and items.follows(marker, role.NOUN)
    return marker.role == "each" and kind.role == role.ATTRIBUTE and bool(is_had) and not is_a_figure


def _sorts_what_is_had(items: Items, subject: Item, marker: Item, kind: Item) -> bool:
    """Whether each of the things sought may have things of several such kinds."""
    is_sought = subject.plural or subject.is_wh_word or items.follows(subject, "which")
    is_a_kind = items.is_type(kind, "category") or (kind.role == role.NOUN and not kind.plural)
    if not (is_sought and is_a_kind and subject in items.leftwards(marker)) or items.follows(marker, "comma"):
        return False
    if not any(item.role in (*CONTENT, "have") for item in items.between(subject, marker)):
        return False
    if subject.role == role.ATTRIBUTE:
        return items.is_type(subject, "category")
    company, had = items.setting.company, items.follows(marker, role.NOUN)
    if had and had.plural and isinstance(kind.value, Field) and kind.value.name in company.schema.properties(had.label):
        return True  # the subject may have a status too
    route = company.terms.paths.between(subject.label, kind.label)
    return bool(route and any(step.many for step in route.steps))


def _is_the_doer_of_another(items: Items, who: Item) -> bool:
    """`Who took the call` is not who took the parcel that it was about, nor whoever called."""
    company, openers = items.setting.company, items.setting.grammar.operators["who"]
    if who.is_a_phrase and who.text.lower().partition(" ")[0] in openers:
        small = ["the", "a", "it", role.ADJECTIVE, "largest", "latest", "earliest"]
        record = items.precedes(who, role.NOUN, role.NAME, skipping=small)
    else:
        record = items.follows(who, role.NOUN, role.NAME, skipping=["be"]) if who.is_wh_word else None
        record = record if record and not items.after(who) and not record.touches(who) else None
    if not (record and items.date_of(record)) or items.about(who.label, *role.WORDS):
        return False
    route = company.terms.paths.between(who.label, record.label)
    is_by_a_party = not route or any(company.schema.labels[step.label].names == "proper" for step in route.steps)
    return (is_by_a_party and not who.is_wh_word) or record.label in company.terms.declared.ends


def _joins_two_descriptions(items: Items, link: Item) -> bool:
    """`Shops in Rome or hotels in Milan` are not shops or hotels, in Rome or Milan."""
    for first in (item for item in items.leftwards(link) if item.slot and item.role != role.PERIOD):
        second = next((item for item in items.rightwards(link) if item.slot == first.slot), None)
        gap = items.between(first, second) if second else ()
        if items.precedes(first, "comma") and all(item.role in ("comma", "or") or item.slot for item in gap):
            return False  # a list
        if any(item.slot not in (None, first.slot) or item.role == role.NUMBER for item in gap):
            return all(item.slot != first.slot for item in gap)
    return False


def _has_an_unclear_reach(items: Items, link: Item) -> bool:
    """In `lost, or late but under 5 days`, the bound may hold for the late ones alone."""
    last, first = items.precedes(link, role.ADJECTIVE), items.follows(link, role.ADJECTIVE, skipping=["comma"])
    is_a_list = first and items.follows(first, "comma")
    return bool(last and items.follows(link, "comma") and not is_a_list and items.precedes(last, "and"))


def _is_put_off(items: Items, period: Item) -> bool:
    """What did `not ship until May` did ship then."""
    is_until = period.text.lower().partition(" ")[0] in items.setting.grammar.operators["until"]
    return is_until and bool(items.follows(period, "not", skipping=[role.VERB, role.ADJECTIVE, role.LIGHT, "be"]))


def _lacks_something(items: Items, category: Item) -> bool:
    """`Channels with no overdue invoices` are not the channels of customers with none."""
    is_subject = category is items.spoken()[0] and (category.plural or items.follows(category, "which"))
    denial = items.precedes(category, "not", skipping=[*HAVING, "aux", role.NOUN, "and"])
    is_beside = items.precedes(category, "not", skipping=[*HAVING, "aux"])
    return bool(is_subject and (is_beside or (denial and items.follows(denial, "and"))))


def _tests_each_owners_extreme(items: Items, marker: Item) -> bool:
    """`Customers whose latest order was cancelled` each have a latest order. Only its date has a rule."""
    noun = items.precedes(marker, role.NOUN, role.ATTRIBUTE, skipping=[role.ADJECTIVE, "any"])
    if not noun or noun.plural or items.of("each"):
        return False
    if marker.role in ("latest", "earliest") and items.precedes(noun, role.PERIOD, skipping=["be", role.VERB]):
        return False
    if items.follows(marker, "they"):  # "customers and their largest order"
        return any(item.role == role.NOUN and item.plural for item in items.leftwards(marker))
    whose = items.follows(marker, *HAVING)
    return bool(whose and items.follows(whose, role.NOUN) and items.precedes(noun, "be", "have", "aux"))


def _asks_for_a_record_amount(items: Items, marker: Item) -> bool:
    """`What is the most we have lent?` does not say whether at once, to one reader or in a month."""
    is_asked = marker.role in ("most", "least") and items.follows(marker, "be", skipping=["the"])
    deed = items.precedes(marker, role.VERB, skipping=["have", "aux", "any"])
    return bool(is_asked and deed and not marker.touches(deed)) and not items.of(role.NOUN)


def _total_averaged(items: Items) -> Item | None:
    """`The average revenue per month` is not each month's average invoice, nor is `what the average customer owes`."""
    values = [item for item in items.of(role.ATTRIBUTE, role.UNIT) if items.is_numeric(item)]
    totals = [item for item in items.of(role.NOUN, role.VERB, role.ATTRIBUTE) if item.value and _is_a_total(item)]
    if not totals or any(item not in totals for item in values):
        return None
    nouns = [noun for noun in items.of(role.NOUN) if noun not in totals]
    if any(noun.label == totals[0].label for noun in nouns):
        return None
    if items.of(role.BUCKET, "each", "by", "split"):
        return totals[0]
    says_of_what = totals[0].is_a_phrase and not totals[0].conditions and all(noun.plural for noun in nouns)
    return totals[0] if nouns and not says_of_what else None  # "the average loan value for students"


def _is_a_total(item: Item) -> bool:
    return item.function == "sum" or item.role == role.VERB


def _compares_within_each_owner(items: Items, marker: Item) -> bool:
    """`Customers with more won deals than lost deals` compares two figures for each."""
    value = next(iter(items.spoken()), marker)
    if value.role == role.ATTRIBUTE and value.plural and items.is_type(value, "category") and items.of("than"):
        return True  # "owners who won more than they lost"
    owner = items.follows(marker, role.NOUN, skipping=[*HAVING, role.VERB, role.LIGHT])
    if not owner or not owner.plural or owner.touches(marker) or items.of(role.NUMBER, "avg"):
        return False
    is_listed = owner is items.all[0] or items.follows(
        owner, "which", "list", "count", skipping=["the", role.ADJECTIVE]
    )
    sides = [item for item in items.rightwards(marker) if item.slot and item.label != owner.label]
    return bool(is_listed and items.of("than") and sides[1:])


def _is_said_of_all_that_is_had(items: Items, word: Item) -> bool:
    """`Customers whose invoices are all paid` are not those with a paid invoice."""
    deed = items.follows(word, role.ADJECTIVE, role.VERB)
    if deed and deed.touches(word) and items.follows(deed, *HAVING, skipping=["not"]) and not items.after(word):
        return True  # "who have paid everything"
    noun = items.follows(word, role.NOUN, skipping=["be", "have"])
    whose = noun and items.follows(noun, *HAVING, skipping=[role.ADJECTIVE])
    return bool(whose and items.precedes(word, role.ADJECTIVE, role.VERB, skipping=["be"]))


def _shares_a_noun_between_sets(items: Items, both: Item) -> bool:
    """`Has both released and blocked lots` need not mean one lot. Two values for one slot have a rule of their own."""
    first = items.precedes(both, role.ADJECTIVE)
    link = first and items.precedes(first, "and")
    second = link and items.precedes(link, role.ADJECTIVE)
    return bool(
        first and second and items.follows(both, "have") and first.label == second.label and first.slot != second.slot
    )
