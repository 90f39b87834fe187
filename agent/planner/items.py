"""One reading of a clause: a sense for each span. Rules rewrite it until only things and their conditions are left."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import inf

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.senses import Sense, Span
from agent.planner.usage import Usage
from companies.company import Company
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Condition, Field, Value
from graphdb.schema import NUMERIC, Property, Schema

CONTENT = (*THINGS, role.ADJECTIVE, role.VERB, role.ATTRIBUTE)
PRONOUNS = ("it", "they", "those", "there")
FIGURES = ("count", "amount", "sum", "avg")
ASKS = (*FIGURES, "times", "which", "list")
JOINS = ("and", "or", "comma")
# Words that may stand between two that belong together.
SMALL = ("the", "owns", "a", "be", "aux", "have", "relative", "any", "only", "it", "they", role.LIGHT)

# What stood on either side of one of these is no compound.
DIVIDERS = ("by", "not")


class MisfitError(Exception):
    """This reading leaves some words without a place in the plan."""

    def __init__(self, *items: Item) -> None:
        super().__init__()
        self.words = [item.text for item in items]


class UnsupportedError(MisfitError):
    """The words are understood, but no plan says what they ask. A less likely reading would be another question."""


@dataclass(frozen=True)
class Setting:
    company: Company
    grammar: Grammar
    today: date
    years: Mapping[tuple[str, str], range] = field(default_factory=dict)
    """By label and property, the years that the data covers."""
    usage: Usage = field(default_factory=Usage)
    variant: Callable[[str, str], Sense | None] = lambda _name, _word: None
    """The thing whose name adds a word to another's."""

    def is_currency(self, unit: str | None) -> bool:
        return unit in currencies_of(self.company.schema)

    def state(self, label: str, phrase: str) -> tuple[Condition, ...]:
        """What the company means by this adjective, said of such things. It is empty if it has no such word."""
        states = (each for each in self.company.meanings(phrase) if each.conditions)
        return next((each.conditions for each in states if each.label == label), ())

    def has_a_possessive(self, words: Iterable[Span]) -> bool:
        return any(word.text.lower() in self.grammar.possessives for word in words)


def currencies_of(schema: Schema) -> set[str]:
    """The units of its money. There are none if the sources do not say."""
    properties = (each for label in schema.labels.values() for each in label.properties.values())
    return {each.unit for each in properties if each.type == "money" and each.unit}


class Items:
    """The items of one reading, in order. Rules add to `cost` where the reading is possible but unlikely.

    A reading that costs more than its `budget` has lost to another, and need not be finished.
    """

    def __init__(self, items: list[Item], setting: Setting, budget: float = inf) -> None:
        self.all, self.setting, self.budget = items, setting, budget
        self.habits = setting.company.terms.habits
        self.cost = 0.0

    def check_budget(self, further_cost: float) -> None:
        if self.cost + further_cost > self.budget:
            raise MisfitError

    def of(self, *roles: str) -> list[Item]:
        found = []
        for item in self.all:  # a question calls this 300 times, and a comprehension takes half as long again
            if item.role in roles:
                found.append(item)
        return found

    def first(self, *roles: str) -> Item | None:
        return next(iter(self.of(*roles)), None)

    def relational(self) -> list[Item]:
        """Words such as `related`, which mean nothing unless something says by or to what."""
        return [item for item in self.of(role.LIGHT) if item.text.lower() in self.setting.usage.relational]

    def asks_what_is_possible(self) -> bool:
        return any(verb.text.lower() in self.setting.grammar.possibility for verb in self.of("aux"))

    def ranked(self) -> list[Item]:
        return [item for item in self.all if item.ranking]

    def each(self, *roles: str) -> Iterable[Item]:
        """For rules that remove items as they go."""
        for item in self.all:
            if item.role in roles:
                return filter(self.all.__contains__, self.of(*roles))
        return ()

    def spoken(self) -> list[Item]:
        """The clause's own words about things or, if it has none, those that it borrows."""
        return [item for item in self.of(*CONTENT) if not item.borrowed] or self.of(*CONTENT)

    def asked(self) -> list[Item]:
        return [item for item in self.of(role.ATTRIBUTE) if not item.grouped]

    def insert(self, item: Item, before: Item) -> None:
        self.all.insert(self.all.index(before), item)

    def about(self, label: str, *roles: str) -> list[Item]:
        return [item for item in self.all if item.label == label and item.role in roles]

    def remove(self, *items: Item | None) -> None:
        """A neighbour takes over the place of a removed word, so that the words on either side still touch."""
        for item in items:
            if item and item in self.all:
                if (before := self.before(item)) and before.touches(item) and item.role not in DIVIDERS:
                    before.end = item.end
                self.all.remove(item)

    def rightwards(self, item: Item) -> Sequence[Item]:
        return self.all[self.all.index(item) + 1 :]

    def leftwards(self, item: Item) -> Sequence[Item]:
        return self.all[: self.all.index(item)][::-1]

    def after(self, item: Item, skipping: Sequence[str] = ()) -> Item | None:
        return _first_other_than(skipping, self.rightwards(item))

    def before(self, item: Item, skipping: Sequence[str] = ()) -> Item | None:
        return _first_other_than(skipping, self.leftwards(item))

    def follows(self, item: Item, *roles: str, skipping: Sequence[str] = ()) -> Item | None:
        """The item just before, if it has one of these roles."""
        before = self.before(item, skipping)
        return before if before and before.role in roles else None

    def precedes(self, item: Item, *roles: str, skipping: Sequence[str] = ()) -> Item | None:
        after = self.after(item, skipping)
        return after if after and after.role in roles else None

    def nearest(self, item: Item) -> Iterator[Item]:
        """The other items, by distance; of two equally far, the earlier first."""
        place = self.all.index(item)
        order = sorted(range(len(self.all)), key=lambda index: (abs(index - place), index))
        return (self.all[index] for index in order[1:])

    def between(self, first: Item, second: Item) -> Sequence[Item]:
        low, high = sorted((self.all.index(first), self.all.index(second)))
        return self.all[low + 1 : high]

    def noun_modified_by(self, item: Item) -> Item | None:
        """The noun that a word stands directly beside, with only other modifiers between them."""
        follow = self.setting.grammar.modifiers_follow
        last = item
        for other in self.leftwards(item) if follow else self.rightwards(item):
            if not (other.touches(last) if follow else last.touches(other)):
                return None
            if other.role == role.NOUN:
                return other
            if other.role not in (role.ADJECTIVE, role.NAME, role.PERIOD, role.VERB):
                return None
            last = other
        return None

    def last_of_compound(self, item: Item) -> Item:
        """`Channel` in `customer channel`."""
        if item.role != role.NOUN or self.setting.grammar.modifiers_follow:
            return item
        following = self.precedes(item, role.NOUN, role.ATTRIBUTE)
        return self.last_of_compound(following) if following and item.touches(following) else item

    def kind_of(self, item: Item, value: Value | None = None) -> Property:
        """The type and unit of its value, or of another value of its label."""
        return kind_of(value or item.value or Field(None), item.label, self.setting.company.schema)

    def is_type(self, item: Item, *types: str) -> bool:
        return bool(item.value and self.kind_of(item).type in types)

    def is_numeric(self, item: Item) -> bool:
        return self.is_type(item, *NUMERIC) or item.function == "avg"

    def is_bare_quantity(self, item: Item) -> bool:
        return item.text.lower() in self.setting.usage.quantities

    def measure(self, item: Item) -> Value | None:
        return item.value if self.is_numeric(item) else self.habits[item.label].measure

    def own_measure(self, item: Item) -> Value | None:
        """A measure that is not just a total of something else, as a customer's is."""
        measure = self.measure(item)
        return None if isinstance(getattr(measure, "value", None), Aggregate) else measure

    def date_of(self, item: Item) -> Value | None:
        return item.date or self.habits[item.label].date

    def is_singular(self, thing: Item) -> bool:
        """A noun may be alike in both numbers, but a plural adjective after it tells."""
        grammar = self.setting.grammar
        adjective = self.precedes(thing, role.ADJECTIVE) if grammar.modifiers_follow else None
        is_bare = thing.role == role.NOUN and not self.follows(thing, "the", "a", "which", "it")
        return not (thing.plural or (is_bare and adjective and adjective.text.lower().endswith(grammar.plurals)))

    def is_asked_for_too(self, noun: Item) -> bool:
        """`Lot` in `what was the last complaint about, and on which lot?`"""
        opener = self.follows(noun, "which")
        return bool(opener and self.follows(opener, "and") and noun.role == role.NOUN and not noun.conditions)

    def names_groups(self, noun: Item) -> bool:
        """`Customer` in `revenue by customer`, before the groups are bound."""
        return noun.role == role.NOUN and not noun.plural and bool(self.follows(noun, "by"))

    def is_quantifier(self, only: Item) -> bool:
        """`Only` in `customers who only order X`, but not in `only the open orders`."""
        return bool(self.follows(only, "relative", "have", "aux", role.VERB) or self.precedes(only, role.VERB, "have"))

    def is_event(self, item: Item) -> bool:
        """`Shipped` in `orders shipped in May`, but not in `shipped orders`."""
        return item.role in (role.VERB, role.ADJECTIVE) and not self.noun_modified_by(item)

    def is_dated_event(self, item: Item) -> bool:
        return bool(item.date) and self.is_event(item)

    def is_undated_event(self, item: Item) -> bool:
        """A word such as `paid`, said of something, for which the sources hold no date."""
        if item.role != role.ADJECTIVE or item.date or item.fits or item.added:
            return False
        grammar, verb = self.setting.grammar, self.follows(item, "aux", "be", role.LIGHT)
        is_a_deed = item.text.lower().endswith(grammar.participles) or self.holds_its_verb(item)
        if verb and verb.role == "be":
            is_a_deed |= item.text.lower().partition(" ")[0] in grammar.prepositions  # "was on hold"
            is_a_deed |= verb.text.lower() in self.setting.usage.past and bool(self.precedes(item, role.PERIOD))
        elif verb:
            is_a_deed |= verb.role == "aux" or verb.text.lower().partition(" ")[0] in grammar.modals
        return is_a_deed and bool(item.slot) and not self.noun_modified_by(item)

    def holds_its_verb(self, item: Item) -> bool:
        """Whether it opens with an auxiliary: the company may know `did we finish` as one phrase."""
        return item.text.lower().partition(" ")[0] in self.setting.grammar.operators["aux"]


def _first_other_than(roles: Sequence[str], items: Sequence[Item]) -> Item | None:
    for item in items:
        if item.role not in roles:
            return item
    return None
