"""Guards that no word, value or bound is left out of the plan."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import ASKS, CONTENT, FIGURES, PRONOUNS, SMALL, Items, MisfitError
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Constant, Query, Rank
from cypher.walk import parts

# Operators that have done their work by now, or never had any. Any other that is left has no place in the plan.
SPENT = frozenset(
    {*SMALL, *PRONOUNS, *ASKS, role.TEMPLATE}
    | {"all", "each", "by", "split", "and", "comma", "overall", "why", "again", "when", "whether", "how", "asks"}
)


def check_all_is_placed(items: Items) -> None:
    """After the rules, only things, what is said of them, and spent operators may be left."""
    if left := [item for item in items.all if item.role not in CONTENT and item.role not in SPENT]:
        raise MisfitError(*left)
    if not items.of(*CONTENT):
        raise MisfitError(*items.all)
    for each in items.of("each") if items.of(*FIGURES) else ():
        if verb := items.precedes(each, role.VERB):
            raise MisfitError(each, verb)  # it would split by nothing
    opens_with_aux = [item.role for item in items.all[:2]] == ["which", "aux"]
    for request in items.of("list"):
        verb = items.follows(request, "aux")
        verb = verb if verb and verb.touches(request) else None  # unlike "what terms did we give X"
        subject = items.follows(verb or request, *CONTENT)
        has_its_own = request.text.lower().partition(" ")[0] in items.setting.grammar.before_verbs
        if subject and subject.touches(verb or request) and (verb or opens_with_aux) and not has_its_own:
            raise MisfitError(request)  # "what would the books fetch" and "X can return the book" ask for no list


def check_all_is_shown(items: Items, queries: tuple[Query, ...]) -> None:
    """The last word on every value asked for and every bound on a total: it is in the plan."""
    asked, tallied = items.of(role.ATTRIBUTE), [item for item in items.all if item.tally]
    found = [part for part, _ in parts(queries)] if asked or tallied else []
    for item in asked:
        if _identity(item.value) not in map(_identity, found):
            raise MisfitError(item)
    for item in tallied:
        if item.tally and Constant(item.tally.amount) not in found:
            raise MisfitError(item)


def check_partition_is_used(items: Items, queries: tuple[Query, ...]) -> None:
    """`The latest order of each customer` is not the latest of all."""
    keys = [item for item in items.all if item.partitions]
    if keys and not any(isinstance(part, Rank) and part.within for part, _ in parts(queries)):
        raise MisfitError(*items.of("each"), *keys)


def check_money_is_given(items: Items, currency: Item, queries: tuple[Query, ...]) -> None:
    """`What did we sell, in euros` is not met by a number of boxes."""
    totals = [(part, label) for part, label in parts(queries) if isinstance(part, Aggregate) and part.function == "sum"]
    if totals and all(kind_of(*total, items.setting.company.schema).type != "money" for total in totals):
        raise MisfitError(currency)


def _identity(part: object) -> object:
    """What stays the same when a value is seen from another node: its name, its term or else its type."""
    return getattr(part, "name", None) or getattr(part, "term", None) or type(part)
