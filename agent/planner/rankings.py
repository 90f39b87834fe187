"""The rule for superlatives: what is ranked, and how many are kept."""

from itertools import takewhile

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item, Ranking
from agent.planner.items import CONTENT, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.owners import key_of_owner
from agent.planner.places import ranks_by_a_measure, take_place
from agent.planner.rank_keys import BY_COUNT, RankKey, rank_key
from agent.planner.units import DURATIONS
from cypher.plan import Not

DESCENDING = ("most", "largest", "latest", "commonest")
# "Our biggest customers", with no number.
USUAL_COUNT = 5
LARGEST_COUNT = 100_000


def bind_rankings(items: Items) -> None:
    for comparative in items.of("more") if not items.of("than") and items.of("which") else ():
        comparative.role = "largest" if items.follows(comparative, "be") else "most"  # "which has more orders"
    place = take_place(items)
    for marker in items.each("earliest"):
        is_only_a_cut = marker.text.lower() in items.setting.grammar.time["first"] and items.precedes(
            marker, role.NUMBER
        )
        if is_only_a_cut and items.of(*SUPERLATIVES)[1:]:
            marker.role = "list"  # "the first 3 with the highest price"
        elif items.follows(marker, "be", role.LIGHT) and ranks_by_a_measure(items) and not items.of("largest"):
            marker.role = "largest"  # "who comes first by revenue"
    for marker in items.each("largest"):
        if other := items.precedes(marker, *SUPERLATIVES, skipping=[role.NUMBER, role.NOUN, "by", "have", "the"]):
            if {item.role for item in items.between(marker, other)} - {role.NUMBER} == {role.NOUN, "the"}:
                raise UnsupportedError(marker, other)  # "the largest invoice of the top 5 customers" ranks twice
            if items.precedes(marker, role.NUMBER) or other.role not in ("latest", "earliest"):
                items.remove(marker)  # "top 3 best sellers", but not "the largest customer's last order"
        elif _only_cuts_the_list(items, marker):
            items.remove(marker)
    if place and (markers := items.of(*SUPERLATIVES))[1:]:
        raise MisfitError(*markers)
    for marker in items.each(*SUPERLATIVES):
        _bind_superlative(items, marker, place)


def reword_ranked_totals(items: Items) -> None:
    for total in items.each("sum"):
        if total.text.lower() in items.setting.usage.summing_verbs:
            _rank_by_the_total(items, total)


def _rank_by_the_total(items: Items, total: Item) -> None:
    """`Whose fines add up to the most` is who has the largest sum of fines."""
    noun, marker = items.follows(total, role.NOUN), items.precedes(total, *role.EXTREMES, skipping=["the"])
    size = noun and noun.plural and items.own_measure(noun)
    if not (noun and marker and size):
        return
    *_, first = noun, *takewhile(lambda item: item.role == role.ADJECTIVE, items.leftwards(noun))
    restated = [item for item in items.rightwards(marker) if item.role == role.ATTRIBUTE and item.value == size]
    items.remove(items.follows(first, "relative", "owns"), *items.between(total, marker), total, marker, *restated)
    items.insert(first.operator("have"), before=first)
    items.insert(first.operator("most" if marker.role in role.HIGHEST else "least"), before=first)
    noun.function, noun.value = "sum", size


def _only_cuts_the_list(items: Items, marker: Item) -> bool:
    """`Top` in `the top 3 customers who placed the most orders`."""
    between = [role.NUMBER, role.NOUN, role.ATTRIBUTE, role.ADJECTIVE, role.VERB, *SMALL]
    ranking = items.precedes(marker, *SUPERLATIVES, skipping=between)
    is_had = ranking and items.follows(ranking, "have", role.VERB, role.LIGHT, skipping=["the"])
    return bool(is_had and (items.precedes(marker, role.NUMBER) or items.follows(marker, role.NUMBER)))


def _bind_superlative(items: Items, marker: Item, place: int | None) -> None:
    money = _currency_after(items, marker)
    items.remove(money)
    count, noun = _number_kept(items, marker), _noun_beside(items, marker)
    if money and noun and items.own_measure(noun):
        noun.function, noun.value = "sum", items.own_measure(noun)  # "the most euros in fines"
    descending = marker.argument if marker.role == role.SUPERLATIVE else marker.role in DESCENDING
    possessed = bool(items.follows(marker, "have", role.VERB, role.LIGHT, skipping=["the"]))
    if noun and noun.plural and not count and _is_had_by_one(items, marker) and items.own_measure(noun):
        noun.function, noun.value = "sum", items.own_measure(noun)  # "who has the highest expenses"
    key = rank_key(items, marker, noun)
    if _judges_without_a_direction(items, marker, key):
        raise UnsupportedError(marker)
    if key.item.ranking or _lacks_its_duration(items, marker, key):
        raise MisfitError(marker)
    if key.function and (ranked := noun if noun and noun is not key.item else items.first(role.NOUN)):
        _pass_through(items, ranked, key.item, marker)
    kept = place or count or (USUAL_COUNT if _asks_for_several(items, marker, noun, key) else 1)
    if owners_key := key_of_owner(items, marker, noun, key, descending=descending):
        key, possessed = owners_key, False
    key.item.ranking, key.item.possessed = Ranking(key.function, key.value, descending, kept, bool(place)), possessed
    key.item.narrow()
    if key.item is not marker:
        items.remove(marker)


def _currency_after(items: Items, marker: Item) -> Item | None:
    word = items.precedes(marker, "amount", skipping=["comma"]) if marker.role in BY_COUNT else None
    return word if word and items.setting.is_currency(word.unit) else None


def _pass_through(items: Items, ranked: Item, total: Item, marker: Item) -> None:
    """In `the top reader by fees on loans`, the loans are not what is ranked. Nor in `whose loans bring the most`."""
    route = items.setting.company.terms.paths.between(ranked.label, total.label)
    on_the_way = {step.label for step in route.steps[:-1]} if route else set()
    for noun in (each for each in items.leftwards(marker) if each.role == role.NOUN and each.label in on_the_way):
        if not noun.plural and items.follows(noun, "have") and items.follows(marker, role.VERB, skipping=["the"]):
            raise UnsupportedError(noun)  # "which reader with at least one loan paid the least" ranks no loans
    theirs = [noun for noun in items.leftwards(marker) if items.follows(noun, "relative") and ranked.plural]
    theirs += [noun for noun in items.leftwards(marker) if items.follows(noun, "owns")]
    for noun in (*theirs, *items.rightwards(total)):
        if noun.role == role.NOUN and noun.label in on_the_way and noun.plural and not noun.ranking:
            noun.role = role.VERB


def _is_had_by_one(items: Items, marker: Item) -> bool:
    verb = marker.role in ("largest", "smallest") and items.follows(marker, "have", skipping=["the"])
    owner = verb and items.follows(verb, role.NOUN, role.ATTRIBUTE)
    return bool(owner and not owner.plural and not items.of("by", "sum", "avg"))


def _judges_without_a_direction(items: Items, marker: Item, key: RankKey) -> bool:
    """`The worst` is the highest only of a wait, or of what is picked out as a trouble. `The best` wait is not."""
    word, usage = marker.text.lower(), items.setting.usage
    if word not in (*usage.worst, *usage.best):
        return False
    is_a_wait = bool(key.value) and items.kind_of(key.item, key.value).unit == "days"
    if word in usage.best:
        return is_a_wait
    is_picked_out = any(item.conditions and not item.fits for item in items.about(key.item.label, *CONTENT))
    return not is_a_wait and (not is_picked_out or "avg" in (key.function, key.item.function))


def _lacks_its_duration(items: Items, marker: Item, key: RankKey) -> bool:
    """`The longest` must rank by a length of time."""
    if marker.value or marker.text.lower() not in items.setting.grammar.durations:
        return False
    return not key.value or items.kind_of(key.item, key.value).unit not in DURATIONS


def _asks_for_several(items: Items, marker: Item, noun: Item | None, key: RankKey) -> bool:
    """`The largest invoices` does; `the customer with the most invoices` does not."""
    is_ranked_itself = marker.role not in BY_COUNT or (key.item.role == role.VERB and key.item.start >= marker.start)
    is_one = any(item.text.lower() in items.setting.grammar.singulars for item in items.all if not item.borrowed)
    if noun and is_ranked_itself and not (key.function and noun is key.item):
        return noun.plural and not (noun.borrowed and is_one)
    if (groups := items.precedes(marker, role.ATTRIBUTE)) and items.is_type(groups, "category"):
        return groups.plural and marker.role not in (*BY_COUNT, "commonest")
    nouns = [item for item in items.leftwards(marker) if item.role == role.NOUN and not item.function]
    earlier = next((item for item in nouns if item.label == key.item.label and not key.function), [*nouns, marker][0])
    picked = [item for item in items.of(role.NOUN, role.ATTRIBUTE) if items.follows(item, "which")]
    return earlier.plural and not is_one and all(item.plural for item in picked)


def _number_kept(items: Items, marker: Item) -> int | None:
    """The number beside the superlative, as in `top 3`, or before a noun."""
    beside = (items.before(marker), items.after(marker))
    for number in items.of(role.NUMBER):
        is_picked = items.follows(number, "which") and items.precedes(number, "have", "be", role.VERB)
        if (
            number in beside
            or is_picked
            or items.precedes(number, role.NOUN, role.ATTRIBUTE, skipping=[role.ADJECTIVE])
        ):
            amount, unit = number.quantity
            if unit or amount != int(amount) or not 1 <= amount <= LARGEST_COUNT:
                raise MisfitError(number)
            is_the_field = items.follows(number, "the") and items.follows(number, "which", skipping=["the"])
            items.remove(number)
            return 1 if is_the_field and number not in beside else int(amount)  # "which of the 2 carriers" keeps one
    return None


def _noun_beside(items: Items, marker: Item) -> Item | None:
    modifiers = [*role.MODIFIERS, "avg", "sum", *[role.BUCKET] * (marker.role in BY_COUNT)]  # "the busiest month for"
    is_partitive = marker.role == "most" and not items.follows(marker, "the") and items.precedes(marker, "the")
    after = items.precedes(marker, role.NOUN, skipping=[*modifiers, "the"] if is_partitive else modifiers)
    tests = [each for item in items.between(marker, after) for each in item.conditions] if after else []
    if after and (after.lacking or any(isinstance(each, Not) for each in tests)):
        after = None  # "sells best, excluding cancelled orders"
    if items.setting.grammar.modifiers_follow and not (after and marker.touches(after)):
        return items.follows(marker, role.NOUN, skipping=[*modifiers, role.ATTRIBUTE])
    last = items.last_of_compound(after) if after else None
    return last if last and last.role == role.NOUN else after
