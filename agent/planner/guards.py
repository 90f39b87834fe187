"""Guards: each refuses a reading whose plan would run, but would answer another question."""

from itertools import combinations, pairwise, product

from agent.planner import senses as role
from agent.planner.far_things import (
    check_demonstratives,
    check_far_attributes,
    check_far_values,
    check_far_words,
    check_lines,
)
from agent.planner.heads import is_doer
from agent.planner.implied_values import check_implied_rates, check_implied_values
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.tokens import PLAIN
from agent.planner.tree import Tree
from cypher.plan import Between, OneOf, fans_out
from cypher.walk import parts, spelled_out


def check_tree(items: Items, tree: Tree) -> None:
    _check_one_thing_per_label(items, tree)
    _settle_contradictions(items, tree)
    _check_all(items, tree)
    _check_only(items)
    _check_both(items, tree)
    _check_denials(items)
    check_implied_values(items, tree)
    check_implied_rates(items, tree)
    _check_dates_are_used(items)
    _check_modifiers(items)
    _check_timeliness(items)
    check_far_values(items, tree)
    check_far_attributes(items, tree)
    check_far_words(items, tree)
    check_lines(items, tree)
    _check_totals(items)
    _check_light_verbs(items, tree)
    _check_objects(items)
    _check_who(items)
    _check_doers(items, tree)
    _check_sizes(items)
    _check_said_of_values(items, tree)
    check_demonstratives(items, tree)
    _check_usual_ranking(items, tree)


def _check_one_thing_per_label(items: Items, tree: Tree) -> None:
    """Two mentions of a label are taken as one thing, so refuse where they plainly are two."""
    for label in tree.things:
        spoken = [item for item in items.about(label, role.NOUN, role.NAME) if not item.borrowed]
        for first, second in pairwise(spoken):
            if _are_two_things(items, first, second):
                raise MisfitError(first, second)


def _are_two_things(items: Items, first: Item, second: Item) -> bool:
    if first.role == second.role == role.NAME:
        return True
    if first.is_wh_word and (verb := items.precedes(first, role.LIGHT)) and items.precedes(verb, "the"):
        return items.after(verb, skipping=["the"]) is second and not second.plural  # "who manages the person"
    if first.is_wh_word or second.is_wh_word or first.grouped or second.grouped:
        return False
    if first.plural and second.is_one_thing:
        return True  # "customers in the same city as X"
    if not any(item.role in CONTENT and item.label != first.label for item in items.between(first, second)):
        return False
    if second.is_one_thing or (first.is_one_thing and second.plural):
        return True
    repeated = items.follows(second, "the", "it", "those", skipping=[role.ADJECTIVE])
    if not second.conditions and items.precedes(second, "only"):
        return False  # "finished goods only"
    return not (repeated or first.ranking or second.ranking or first.is_one_thing)


def _settle_contradictions(items: Items, tree: Tree) -> None:
    """A new value replaces a referent's old one: `and how many were lost?`. Any other clash is a misreading."""
    for thing in tree.things.values():
        for first, second in combinations(thing.items, 2):
            if not (first.is_predicate or second.is_predicate):
                _settle(items, first, second)


def _settle(items: Items, first: Item, second: Item) -> None:
    for one, other in product(_choices(first), _choices(second)):
        exclusive = one.value == other.value and set(one.options).isdisjoint(other.options)
        if not exclusive or items.kind_of(first, one.value).type == "list":
            continue
        if role.REFERENT not in (first.role, second.role):
            raise MisfitError(first, second)
        referent, clash = (first, one) if first.role == role.REFERENT else (second, other)
        referent.conditions = tuple(each for each in spelled_out(referent.conditions) if each != clash)


def _choices(item: Item) -> list[OneOf]:
    return [each for each in spelled_out(item.conditions) if isinstance(each, OneOf)]


def _check_all(items: Items, tree: Tree) -> None:
    """`Customers with all their invoices paid` are not those with a paid invoice."""
    for word in items.of("all"):
        noun = items.precedes(word, role.NOUN, skipping=["they", "it", "the"])
        quantifies = items.follows(word, "have", role.ADJECTIVE, role.VERB, "relative")
        is_a_pair = word.argument == role.BOTH and items.of("and")
        if noun and quantifies and not is_a_pair and noun.label != tree.root.label:
            raise MisfitError(word, noun)


def _check_only(items: Items) -> None:
    """`Customers who only order X` are not all those who order it."""
    for word in items.of("only"):
        if items.is_quantifier(word) or (items.follows(word, "the") and items.of(role.NAME) and not items.of("which")):
            raise MisfitError(word)


def _check_both(items: Items, tree: Tree) -> None:
    """`Customers who ordered X and Y` may mean either or both."""
    if items.ranked() and (both := [item for item in items.all if item.conjoined and not item.slot]):
        raise UnsupportedError(*both)  # "the largest in April and May" may be one or two
    if items.of("amount", "sum", "avg", role.ATTRIBUTE):
        return
    for item in items.all:
        if item.conjoined and fans_out(tree.path_to(item.label)):
            raise UnsupportedError(item)


def _check_denials(items: Items) -> None:
    """`Has not paid an invoice` is not `has an unpaid one`; `was invoiced but has no paid invoice` means two sets."""
    grammar = items.setting.grammar
    for word in items.of(role.ADJECTIVE):
        if not (items.precedes(word, "a", "any") and items.about(word.label, role.NOUN, role.VERB)):
            continue
        if any(token.text in grammar.operators["not"] for token in PLAIN.tokens(word.text, grammar.rewrites)):
            raise MisfitError(word)
    for lacked in (item for item in items.all if item.lacking):
        for verb in items.about(lacked.label, role.VERB, role.ADJECTIVE):
            is_apart = any(item.role in ("and", "relative", "comma") for item in items.between(verb, lacked))
            if is_apart and verb in items.leftwards(lacked):
                raise (MisfitError if verb.role == role.ADJECTIVE else UnsupportedError)(verb, lacked)


def _check_dates_are_used(items: Items) -> None:
    """`Which invoices are due?` needs a when."""
    for verb in items.of(role.VERB):
        awaited = verb.date and items.kind_of(verb, verb.date).ahead and not verb.conditions
        if awaited and not (items.of("when", role.ATTRIBUTE) or items.ranked()):
            raise MisfitError(verb)


def _check_modifiers(items: Items) -> None:
    """In `damaged goods`, `damaged` says which goods; it does not ask how much was damaged."""
    grammar = items.setting.grammar
    for word in (item for item in items.all if item.is_superlative_word and not item.function):
        state = items.precedes(word, role.ADJECTIVE)
        if state and word.touches(state) and state.label != word.label and not items.noun_modified_by(word):
            raise MisfitError(word, state)  # "furthest above the minimum" is one degree
    for word in items.asked():
        is_participle = not word.is_a_phrase and word.text.lower().endswith(grammar.participles)
        modified = (items.follows if grammar.modifiers_follow else items.precedes)(
            word, role.NOUN, role.NAME, role.ADJECTIVE
        )
        is_beside = modified and (word.touches(modified) or modified.touches(word))
        if is_participle and items.is_numeric(word) and modified and is_beside and modified.label != word.label:
            raise MisfitError(word, modified)


def _check_timeliness(items: Items) -> None:
    """A fine that was `paid on time` is not one for a timely loan, nor is one `issued late` overdue."""
    for manner in items.of(role.ADJECTIVE):
        deed = items.follows(manner, role.ADJECTIVE, role.VERB)
        if not (deed and deed.touches(manner) and manner.text.lower() in items.setting.usage.timeliness):
            continue
        is_a_status = manner.slot and deed.role == role.VERB and deed.text.endswith(items.setting.grammar.participles)
        if (is_a_status or items.is_undated_event(deed)) and not items.noun_modified_by(manner):
            raise UnsupportedError(deed, manner)


def _check_totals(items: Items) -> None:
    """Revenue and what is owed add up different invoices, but a clause has only one set of them."""
    totals = [item for item in items.asked() if item.function == "sum"]
    for first, second in combinations(totals, 2):
        if first.label == second.label and first.conditions != second.conditions:
            raise MisfitError(first, second)
    for total, ranked in product(totals, items.ranked()):
        is_beside = any(word.role == "and" for word in items.between(total, ranked))
        if is_beside and ranked.label == total.label and not ranked.is_totalled and ranked in items.rightwards(total):
            raise UnsupportedError(total, ranked)  # "the balance and the next due date" is not that of one loan


def _check_doers(items: Items, tree: Tree) -> None:
    """`What do readers complain about most` asks for no readers, and `what do we buy from X` not for X."""
    opener = items.first("which")
    verb = opener and items.after(opener)
    if not (verb and items.holds_its_verb(verb)) or items.of(role.ATTRIBUTE, role.TEMPLATE, *FIGURES):
        return
    if tree.head.is_one_thing and items.of(role.VERB) and not tree.root.children:
        raise MisfitError(*items.of(role.VERB))
    deeds = [each for each in items.of(role.LIGHT) if each.text.lower() not in items.setting.usage.recording]
    if tree.head.is_one_thing and deeds and items.of(role.NAME)[1:]:
        raise MisfitError(*deeds)  # "what did we grant X for Y"
    if tree.head.is_one_thing and verb.touches(tree.head) and (deed := items.precedes(tree.head, role.LIGHT)):
        raise MisfitError(deed)  # "what did X send us"
    if doers := [noun for noun in items.about(tree.root.label, role.NOUN) if noun.plural and is_doer(items, noun)]:
        raise MisfitError(*doers)


def _check_light_verbs(items: Items, tree: Tree) -> None:
    """A verb that the company gives no meaning may join two things. Said of one alone, it would be dropped."""
    things, usage = items.of(*CONTENT), items.setting.usage
    says_more = any(each.value or each.ranking or (each.conditions and each.role != role.NAME) for each in things)
    if says_more or len(tree.things) > 1 or not usage.recording or items.of(role.TEMPLATE, role.VERB, "when"):
        return
    last = items.all[-1]
    if items.follows(last, "aux") and last.text.lower().rpartition(" ")[2] in usage.needs:
        raise UnsupportedError(last)  # "which readers do I need to call" are not all readers
    for verb in items.of(role.LIGHT):
        if any(each.is_wh_word for each in things):
            raise UnsupportedError(verb)
        if verb.text.lower() not in (*usage.recording, *usage.relational):
            raise MisfitError(verb)


def _check_objects(items: Items) -> None:
    """`What does X consist of` asks for no description of X, and `the loans that got away` are not all loans."""
    for value in (each for each in items.asked() if items.is_type(each, "list")):
        name = items.precedes(value, role.NAME, role.NOUN, skipping=["a"])
        if name and value.touches(items.rightwards(value)[0]) and name.label != value.label:
            raise MisfitError(value, name)  # "does X contain the glue" asks for no list of X's
    for verb in items.of("have", role.LIGHT):
        if verb.text.lower() in (*items.setting.usage.recording, *items.setting.usage.relational):
            continue
        is_last = items.precedes(verb, "comma") or not items.after(verb)
        subject = items.follows(verb, "relative", role.NAME) if is_last else None
        if subject and subject.touches(verb) and (subject.role == "relative" or items.of(*CONTENT) == [subject]):
            raise MisfitError(verb)


def _check_who(items: Items) -> None:
    """`Among the customers, who owes most?` does not ask for the owner of some record that nothing speaks of."""
    for who in (item for item in items.of(role.ATTRIBUTE) if item.argument == "who"):
        if items.of(role.NOUN) and not (items.of(role.NAME, role.REFERENT) or items.about(who.label, *role.WORDS)):
            raise MisfitError(who)
        if any(item.slot == (who.label, who.value) and not item.lists_values for item in items.of(role.ADJECTIVE)):
            raise MisfitError(who)  # in "who is Ada's deal with?", it is not Ada
    for who in (noun for noun in items.of(role.NOUN) if noun.is_wh_word and not noun.conditions):
        if any(name.is_one_thing for name in items.about(who.label, role.NAME)) and items.of(role.LIGHT, role.VERB):
            raise MisfitError(who)  # "who carried the book that Ada asked for" is not Ada
        is_theirs = items.about(who.label, role.REFERENT) and items.precedes(who, role.VERB)
        if is_theirs and items.precedes(who, "they", skipping=[role.VERB]):
            raise MisfitError(who)  # nor are they the ones asked for in "who binds their books"
        if items.of(*CONTENT) == [who] and not (who.ranking or items.of(role.TEMPLATE)):
            raise UnsupportedError(who)  # "who do I need to see" is not everyone
    parties = {each.label for each in items.setting.company.terms.implied.get("who", [])}
    for who in (item for item in items.of(role.NOUN) if item.is_wh_word and items.ranked()):
        for crowd in (noun for noun in items.of(role.NOUN) if noun.plural and noun.label in parties - {who.label}):
            if items.follows(crowd, "the") and not (crowd.ranking or crowd.conditions):
                raise MisfitError(who, crowd)  # "who is first among our clerks" is a clerk


def _check_said_of_values(items: Items, tree: Tree) -> None:
    """In `loans whose due date has passed`, something is said of the date. It is not just to be shown."""
    for value in items.asked() if tree.head.role == role.NOUN and tree.head.plural else ():
        deed = items.follows(value, "they") and items.follows(value, role.LIGHT, skipping=["they"])
        if deed and items.is_numeric(value) and items.follows(deed, "relative", role.NOUN):
            raise MisfitError(deed, value)  # "shelves that meet their quota"
        verb = items.follows(value, "they", "it", "relative") and items.precedes(value, "be", "have")
        if verb and not ((said := items.after(verb, skipping=["a", "the"])) and said.fits):
            raise MisfitError(value)


def _check_sizes(items: Items) -> None:
    """In `5l paint`, the size is that of the paint, and does not name a tin."""
    for size in (name for name in items.of(role.NAME) if name.text[:1].isdigit() and not name.is_a_phrase):
        beside = (items.before(size), items.after(size))
        for other in (each for each in beside if each and each.role == role.NAME and each.label != size.label):
            if size.touches(other) or other.touches(size):
                raise MisfitError(size, other)


def _check_usual_ranking(items: Items, tree: Tree) -> None:
    """`The biggest customer for chairs` is not the largest customer that has bought one."""
    labels = items.setting.company.schema.labels
    for item in items.ranked():
        is_usual = item.ranking and item.ranking.value == items.habits[item.label].measure
        has_lines = any(labels[thing.label].link and thing.children for thing in tree.things[item.label].descendants())
        borrowed = (part for each in items.of(role.REFERENT) for part, _ in parts(each.conditions))
        if is_usual and not items.own_measure(item) and any(isinstance(part, Between) for part in borrowed):
            raise UnsupportedError(item)  # after "revenue in May", "the top customer" is not the largest of all time
        if is_usual and has_lines and not (items.own_measure(item) or items.of(role.VERB, "have")):
            raise UnsupportedError(item)
