"""Rules for putting rows in order with no superlative: `sorted by amount`, `list 5 customers`."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item, Ranking
from agent.planner.items import FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.rank_keys import RankKey, key_after_by, named_key
from cypher.plan import Field

ORDERING = ("sort", "ascending", "descending")
# A larger number is more rows than are shown, and may be a year or part of a name.
SAMPLE_SIZES = range(2, 101)


def bind_sample(items: Items) -> None:
    """Any five would do, so they are the first by name. `The 5 customers in Rome` claims that there are no more."""
    opener = items.first("list")
    number = opener and items.precedes(opener, role.NUMBER, skipping=["any"])
    noun = number and items.precedes(number, role.NOUN, skipping=[role.ADJECTIVE, "the"])
    if not (number and noun and noun.plural) or number.unit or number.quantity.amount not in SAMPLE_SIZES:
        return
    if not items.of(*SUPERLATIVES, *FIGURES, *ORDERING, "overall", "by", "each", "split", role.ORDINAL):
        noun.ranking = Ranking(None, Field("name"), False, int(number.quantity.amount))
        items.remove(number)


def bind_first_of_sorted(items: Items) -> None:
    """`The first 3, sorted by fee descending` are not the oldest."""
    marker = items.first("earliest")
    number = marker and items.precedes(marker, role.NUMBER)
    if not (marker and number and items.of("sort") and items.of("ascending", "descending")) or number.unit:
        return
    if items.of(*SUPERLATIVES) == [marker] and number.quantity.amount in SAMPLE_SIZES:
        items.remove(marker, number)
        bind_sortings(items)
        for item in items.ranked():
            item.ranking = item.ranking and item.ranking._replace(kept=int(number.quantity.amount))


def bind_sortings(items: Items) -> None:
    for marker in items.each("sort"):
        _bind_sorting(items, marker)
    for marker in items.each("ascending", "descending"):
        _bind_direction(items, marker)


def _bind_direction(items: Items, marker: Item) -> None:
    """It turns a sorting round. The leaders of a ranking stay the same ones, so there it must agree."""
    if not items.ranked():
        _sort(items, marker)
    ranked, descending = items.ranked()[0], marker.role == "descending"
    if not ranked.ranking or (ranked.ranking.kept and ranked.ranking.descending != descending):
        raise MisfitError(marker)
    ranked.ranking = ranked.ranking._replace(descending=descending)
    items.remove(marker)


def _bind_sorting(items: Items, marker: Item) -> None:
    """`Sorted by amount`, or `rank the reps by pipeline`."""
    if not items.ranked():
        _sort(items, marker)
    items.remove(marker)


def _sort(items: Items, marker: Item) -> None:
    """Unless the question says otherwise, numbers descend, and dates and texts ascend."""
    key = named_key(items, marker, marker) or key_after_by(items, marker, None) or _text_key(items, marker)
    key = key or _implied_key(items, marker)
    if not key:
        raise MisfitError(marker)
    key.item.ranking = Ranking(key.function, key.value, not items.is_type(key.item, "date", "text", "category"), None)
    key.item.narrow()


def _implied_key(items: Items, marker: Item) -> RankKey | None:
    """`Newest first` goes by the date of the records listed, and `highest first` by a total or by their size."""
    said, usage = marker.text.lower(), items.setting.usage
    if said not in (*usage.sorting_by_date, *usage.sorting_by_size):
        return None
    numbers = [item for item in items.all if item.role != role.NOUN and items.is_numeric(item)]
    if said in usage.sorting_by_size and len(numbers) == 1 and numbers[0].function:
        return RankKey(numbers[0], numbers[0].function, numbers[0].value)
    noun = items.first(role.NOUN)
    is_listed = noun and noun.plural and items.date_of(noun) and not items.of(*FIGURES, "by", "each", "split")
    if noun and is_listed:
        if said in usage.sorting_by_size:
            keys = {items.own_measure(noun), *(item.value for item in numbers)}
        elif items.setting.company.schema.labels[noun.label].names == "proper":
            keys = set()  # the oldest person is not the first on record
        else:
            keys = {item.date for item in items.about(noun.label, role.VERB, role.ADJECTIVE) if item.date}
            keys = keys or {items.date_of(noun)}
        if len(keys) == 1 and (key := keys.pop()):
            return RankKey(noun, None, key)
    raise UnsupportedError(marker)


def _text_key(items: Items, marker: Item) -> RankKey | None:
    word = items.precedes(marker, role.ATTRIBUTE, skipping=["by", "the", "they"])
    if not word or not items.is_type(word, "text", "category") or word.value == Field("key"):
        return None  # as texts, the key 10 would come before 2
    items.remove(items.follows(word, "by", skipping=["the", "they"]))
    return RankKey(word, None, word.value)
