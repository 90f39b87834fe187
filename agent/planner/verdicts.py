"""Yes/no questions: whether something holds of what is spoken of or, failing that, whether any exists."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import CONTENT, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.tree import Tree
from cypher.plan import Among, Compare, Constant, Field, Filled, Listing, Named, Not, Selection, Unknown, Value

DETERMINERS = ("the", "owns", "it", "they", "those", "all", "each")
SOUGHT_NOT_JUDGED = 0.3


def is_yes_or_no(items: Items) -> bool:
    spoken = [item for item in items.all if not item.borrowed and item.role not in ("comma", "and", "again", "why")]
    openers = [word for word in items.of("count", "amount", "which", "when", "times") if not _is_a_basis(items, word)]
    if openers or any(item.is_wh_word for item in spoken):
        return False
    if items.of("whether") or [item.role for item in spoken[:2]] == ["aux", "any"]:
        return True
    if _asks_for_a_decision(items, spoken) or any(item.argument == role.OF_ALL for item in spoken):
        return True
    if items.of("list", "how") or not all(items.follows(why, "and") for why in items.of("why")):
        return False
    return _has_form_of_yes_or_no(items, spoken) or _is_bare_claim(items)


def _is_a_basis(items: Items, word: Item) -> bool:
    """`By number of loans` says how two sides are compared."""
    return word.role == "count" and bool(items.follows(word, "by") and items.of("than"))


def _asks_for_a_decision(items: Items, spoken: list[Item]) -> bool:
    """`X's claim: eligible? If not, why` is about one case, however it is worded."""
    claims = [item for item in spoken if item.role == role.ADJECTIVE and is_explained(items, item)]
    if not claims or items.noun_modified_by(claims[0]) or not items.of(role.NAME) or items.of("list", "how", "any"):
        return False
    asks_why = items.all[0].role == "why"
    return not (asks_why or any(item.plural for item in items.of(role.NOUN)) or items.of("relative", role.ATTRIBUTE))


def _has_form_of_yes_or_no(items: Items, spoken: list[Item]) -> bool:
    grammar = items.setting.grammar
    opening = spoken[0].text.lower().partition(" ")[0] if spoken and spoken[0].role == role.ADJECTIVE else ""
    if grammar.asks_by_inversion and opening in grammar.operators["aux"]:
        return True  # the company may know "did we deliver" as one phrase
    verbs = [item for item in spoken if item.role in ("be", "aux", "have", "any")]
    verbs = [item for item in verbs if item.text.lower() not in grammar.prepositions]
    verb = next((item for item in verbs if grammar.asks_by_inversion or not _is_subordinate(items, item)), None)
    if not verb:
        return False
    if grammar.asks_by_inversion and verb.text[0] in "'’":
        return False  # "I've lost the address"
    if verb is spoken[0] or (verb.role != "any" and items.follows(verb, "comma")):
        return True  # "is it paid?", "and I-1, is it paid?"
    if (
        grammar.asks_by_inversion
        and verb.role == "be"
        and (subject := items.precedes(verb, "it"))
        and items.precedes(subject, role.ADJECTIVE)
    ):
        return True  # "the fee for L-1 is it paid?"
    if items.of(role.ATTRIBUTE):
        return False
    if spoken[0].role in ("they", "it") and verb is spoken[1]:
        return True  # "it is paid?"
    return not grammar.asks_by_inversion and not items.of("sum", "avg")


def _is_subordinate(items: Items, verb: Item) -> bool:
    """The verbs of `customers that have orders and are late` ask nothing."""
    link = items.follows(verb, "relative", "and", skipping=["not", "be", "aux", "have", "any", role.LIGHT])
    return bool(link) and any(item.role == "relative" for item in items.leftwards(verb))


def _is_bare_claim(items: Items) -> bool:
    """`I-1 paid?`"""
    named = {item.label for item in items.all if item.is_one_thing}
    rest = [item for item in items.spoken() if item.role != role.NAME]
    claims = [item for item in rest if item.role == role.ADJECTIVE or (item.conditions and items.follows(item, "a"))]
    return (bool(rest) and claims == rest and all(item.label in named for item in rest)) or _is_terse_claim(items)


def _is_terse_claim(items: Items) -> bool:
    """`Fee for L-1 paid?`"""
    match items.spoken():
        case [noun, name, claim] if (noun.role, name.role, claim.role) == (role.NOUN, role.NAME, role.ADJECTIVE):
            is_a_record = name.is_one_thing and items.setting.company.schema.labels[name.label].names is None
            return is_a_record and not noun.plural and noun.label == claim.label and name.touches(claim)
    return False


def bind_yes_or_no_meanings(items: Items) -> None:
    """A word that names one status in a list may cover several in `is it…?`. A comparison keeps them apart."""
    for word in items.all:
        if word.in_yes_or_no and is_yes_or_no(items) and not items.of("than"):
            word.conditions = word.in_yes_or_no


def find_subject(items: Items) -> Item:
    """The thing judged, with the claims about it marked as predicates, or else the thing sought."""
    content, named = items.spoken(), items.of(role.NAME, role.REFERENT)
    claims = [item for item in content if _is_claim(items, item)]
    claims = [claim for claim in claims if not _ends_a_relative_clause(items, claim)] or claims
    claims = [claim for claim in claims if is_explained(items, claim)] or claims
    if claims and _is_supposed(items, claims[-1]):
        raise MisfitError(claims[-1])
    if claims and (subject := _particular(items, claims[-1])):
        for claim in claims:
            claim.claimed = claim.label == subject.label
        return subject
    if not items.of(*THINGS, "any", role.PERIOD) and not any(item.date for item in claims):
        raise MisfitError(*claims)  # "can we accept the return?" is about no record
    if all(item.borrowed or item.role == role.REFERENT for item in content):
        raise MisfitError(*items.all)
    items.cost += SOUGHT_NOT_JUDGED * (not items.of("any"))
    if named and (any(item.lacking or item.tally for item in items.all) or _is_said_to_have_two(items, named[0])):
        return named[0]
    sought = [item for item in content if item.role != role.NAME and not item.lacking]
    sought = [item for item in sought if item.role == role.ATTRIBUTE or not items.about(item.label, role.NAME)]
    return min(sought, key=lambda item: item.role != role.NOUN) if sought else content[-1]


def _is_said_to_have_two(items: Items, name: Item) -> bool:
    """`Did X order and complain?` does not ask for one order with a complaint."""
    if items.setting.company.schema.labels[name.label].names != "proper":
        return False
    for link in items.of("and", "or"):
        first, second = items.follows(link, *CONTENT), items.precedes(link, *CONTENT, skipping=SMALL)
        if first and second and len({first.label, second.label, name.label}) == 3:
            return True
    return False


def _is_claim(items: Items, item: Item) -> bool:
    if not item.conditions or item.lacking or item.ranking or item.role in (role.NAME, role.REFERENT):
        return False
    known = items.about(item.label, role.NAME, role.REFERENT)
    return bool(known) or (item.role != role.NOUN and not items.noun_modified_by(item))


def _ends_a_relative_clause(items: Items, claim: Item) -> bool:
    """`Whose book they renewed` only says which one is meant."""
    doer = items.follows(claim, "they")
    return bool(doer and items.follows(doer, "relative", skipping=[role.NOUN]))


def is_explained(items: Items, claim: Item) -> bool:
    """Whether a template gives the reasons for it, as for a decision that is taken case by case."""
    templates = items.setting.company.templates.values()
    return any(claim.slot == (each.header.subject, Field(each.header.explains)) for each in templates)


def _is_supposed(items: Items, claim: Item) -> bool:
    """`A shop found mould. Can they return it?` describes a case, and points at no record of one."""
    described = any(item.borrowed for item in items.about(claim.label, *role.WORDS))
    return is_explained(items, claim) and described and not (items.of(role.NAME, role.REFERENT) or items.ranked())


def _particular(items: Items, claim: Item) -> Item | None:
    """`Is the invoice paid` is about a particular one; `has X paid an invoice` is not."""
    if known := items.about(claim.label, role.NAME, role.REFERENT):
        return known[0]
    if items.habits[claim.label].single:
        return claim
    if items.of("any") and not items.of("all"):
        return None
    if nouns := items.about(claim.label, role.NOUN):
        if claim.argument == role.OF_ALL:
            return nouns[0]
        is_a_case = is_explained(items, claim) and items.of(role.NAME) and not items.of("a", "have")
        is_a_case = is_a_case or _is_terse_claim(items)
        return next((noun for noun in nouns if _is_definite(items, noun) or (is_a_case and not noun.plural)), None)
    if is_explained(items, claim) and items.of(role.NAME, role.REFERENT):
        return claim
    labels = items.setting.company.schema.labels
    of_a_record = any(labels[item.label].names is None for item in items.of(role.NAME, role.REFERENT))
    return claim if of_a_record or any(item.borrowed and item.label == claim.label for item in items.all) else None


def _is_definite(items: Items, noun: Item) -> bool:
    determiner = items.follows(noun, *DETERMINERS, skipping=[role.ADJECTIVE, role.NAME]) or items.precedes(noun, "all")
    return bool(noun.ranking or determiner)


def verdict_listing(items: Items, tree: Tree) -> Listing:
    """The claims become the verdict, and the other conditions select what is judged."""
    root = tree.root
    if items.of("sum", "avg") or root.totalled:
        raise MisfitError(*items.of("sum", "avg"), *root.items)
    if not any(item.is_predicate for item in root.items):
        for item in items.about(root.label, role.ATTRIBUTE):
            _claim_presence(items, item)
    for value in items.of(role.ATTRIBUTE):
        if value.label != root.label and value is items.spoken()[0] and items.follows(value, "the"):
            raise MisfitError(value)  # in "has the money landed", it is no shipment that lands
    columns = tuple(tree.column(item) for item in items.of(role.ATTRIBUTE))
    claims = [item for item in root.items if item.claimed and item.conditions]
    verdict = tuple(condition for item in claims for condition in item.conditions)
    for name in (item for item in items.of(role.NAME) if item.lists_values):
        if name.conjoined != (bool(verdict) and name in root.items):
            raise UnsupportedError(name)  # a verdict is on all, and any one is enough to exist
    if not verdict:
        return _existence(items, tree, columns)
    choice = next((item.slot_value for item in claims if item.lists_values), None)
    for item in claims:
        item.conditions = ()
    if choice and root.is_named:
        return Listing(tree.selection(), columns=(choice,))  # "is it paid or overdue?" asks which
    every = items.of("all", "each") or any(item.plural for item in root.items if item.role in THINGS)
    return Listing(tree.selection(applicable_to=verdict), "all" if every else "the", columns, verdict=verdict)


def _existence(items: Items, tree: Tree, columns: tuple[Value, ...]) -> Listing:
    """`Is X the largest` ranks all, and looks for X among the leaders. `Are all…` is never met by just one."""
    selection = tree.selection()
    if every := [word for word in items.of("all", "each") if not items.of("any") and word.argument != role.BOTH]:
        raise UnsupportedError(*every)
    if items.asks_what_is_possible() and (deeds := items.of(role.LIGHT)):
        raise MisfitError(*deeds)  # "can they send the books back" does not ask whether there are any
    if tree.root.is_named and not selection.where[1:] and (deeds := items.of(role.VERB)):
        raise MisfitError(*deeds)  # "is X being made" does not ask whether there is an X
    if not selection.rank:
        return Listing(selection, "any", columns)
    if not tree.root.is_named:
        return _verdict_on_leaders(items, tree, columns)
    names = tuple(each for each in selection.where if isinstance(each, Named))
    leaders = replace(selection, where=tuple(each for each in selection.where if each not in names))
    return Listing(Selection(selection.label, names), "the", columns, verdict=(Among(leaders),))


def _verdict_on_leaders(items: Items, tree: Tree, columns: tuple[Value, ...]) -> Listing:
    """`Did the largest customer complain?` ranks all customers, not those who complained, of whom one is largest."""
    noun = tree.head
    said = [item for item in items.rightwards(noun) if item.role in CONTENT and not item.borrowed]
    for child in tree.root.children if noun.ranking and not noun.plural else ():
        if said and said == child.items and not child.children and (verdict := tree.conditions_through(child)):
            tree.shown_only.add(child)
            return Listing(tree.selection(), "the", columns, verdict=tuple(verdict))
    raise MisfitError(*items.ranked())


def _claim_presence(items: Items, item: Item) -> None:
    """`Does X have an email?`"""
    assert item.value
    if items.is_type(item, "list"):
        item.narrow(Filled(item.value))
    elif items.follows(item, "a", "any") and items.is_numeric(item) and items.kind_of(item).unit == "days":
        item.narrow(Compare(item.value, ">", Constant(0)))  # "was there a wait?"
    elif items.follows(item, "have", "a", "any") and not items.kind_of(item).additive:
        item.narrow(Not((Unknown(item.value),)))
    elif items.follows(item, "have", skipping=["any"]) and items.kind_of(item).unit_in:
        item.narrow(Compare(item.value, ">", Constant(0)))  # "do we have stock of X?"
    else:
        raise MisfitError(item)
    item.claimed = True
