"""One reading of a clause: a sense for each span. Rules rewrite it until only things and their conditions are left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, cast

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.senses import Fits, Interval, Quantity, Sense, Span
from companies.company import Company
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Between, Condition, Field, Function, Named, OneOf, Ordering, Rank, Value
from cypher.walk import spelled_out
from graphdb.schema import NUMERIC, Property

THINGS = (role.NOUN, role.NAME, role.REFERENT)
CONTENT = (*THINGS, role.ADJECTIVE, role.VERB, role.ATTRIBUTE)
PRONOUNS = ("it", "they", "those", "there")
FIGURES = ("count", "amount", "sum", "avg")
ASKS = (*FIGURES, "times", "which", "list")
JOINS = ("and", "or", "comma")
WH_WORDS = ("who", "where")
# Words that may stand between two that belong together.
SMALL = ("the", "owns", "a", "be", "aux", "have", "relative", "any", "only", "it", "they", role.LIGHT)


class MisfitError(Exception):
    """This reading leaves some words without a place in the plan."""

    def __init__(self, *items: "Item") -> None:
        super().__init__()
        self.words = [item.text for item in items]


class Tally(NamedTuple):
    """A condition on an aggregate of the item's things."""

    function: Function
    value: Value | None
    operator: Ordering
    amount: float


class Ranking(NamedTuple):
    """With no function, the item's things are ranked; with one, whatever has them is."""

    function: Function | None
    value: Value | None
    descending: bool
    kept: int | None
    """None keeps all, in order."""
    last_only: bool = False

    def by(self, value: Value) -> Rank:
        return Rank(value, self.descending, self.kept, self.last_only)


@dataclass(eq=False, slots=True)
class Item:
    """A word or phrase in one sense. It starts as a copy of its `Sense` and `Span`; the rules then change it."""

    role: str
    """A part of speech from `senses`, or an operator of the grammar such as `not` or `by`."""
    label: str
    """The kind of node that it speaks of; empty for an operator."""
    conditions: tuple[Condition, ...]
    """What it requires of such a node: `overdue`."""
    value: Value | None
    """What it reads from such a node: `amount`."""
    date: Value | None
    """When it happens: `shipped` has the date of shipping."""
    function: Function | None
    """The aggregate that is part of its meaning: `revenue` is a sum."""
    argument: Any
    """The sense's own data. See `fits`, `quantity`, `interval`, `unit`, `is_wh_word` and `is_superlative_word`.
    For a bucket it is the period, for a template its name, and for a text the words to look for."""
    plural: bool
    start: int
    end: int
    text: str
    borrowed: bool
    """It comes from an earlier clause or question."""
    claimed: bool = False
    """A yes/no question asks whether it holds, so it narrows nothing: `paid` in `is the invoice paid`."""
    possessed: bool = False
    """It is ranked as something that another thing has: `deal` in `which customer has the largest deal`."""
    lacking: bool = False
    """There must be none: `orders` in `customers with no orders`."""
    grouped: bool = False
    """The answer is split by it: by all its values (`is_key`) or by those that it lists (`lists_values`)."""
    partitions: bool = False
    """There is a ranking for each of its values: `channel` in `the largest deal in each channel`."""
    conjoined: bool = False
    """Its values were joined by `and`, which means `or` only where one thing cannot have both."""
    added: bool = False
    """It widens another value for its slot: `cancelled` in `open orders, including cancelled ones`."""
    alternative_to: str = ""
    """The label of the thing before `or`, if it is another."""
    tally: Tally | None = None
    ranking: Ranking | None = None

    @classmethod
    def of(cls, span: Span, sense: Sense) -> "Item":
        return cls(
            sense.role,
            sense.label or "",
            sense.conditions,
            sense.value,
            sense.date,
            sense.function,
            sense.argument,
            sense.plural,
            span.start,
            span.end,
            span.text,
            span.borrowed,
        )

    @property
    def fits(self) -> Fits | None:
        """For a name, or a value found in the data, the entities that it fits."""
        return self.argument if isinstance(self.argument, Fits) else None

    @property
    def quantity(self) -> Quantity:
        """Only for a number."""
        return cast(Quantity, self.argument)

    @property
    def interval(self) -> Interval:
        """Only for a period."""
        return cast(Interval, self.argument)

    @property
    def unit(self) -> str | None:
        """Only for a unit or a number, or what the rules have made of one."""
        unit = self.argument.unit if isinstance(self.argument, Quantity) else self.argument
        return unit if isinstance(unit, str) and unit not in WH_WORDS else None

    @property
    def slot(self) -> tuple[str, Value | None] | None:
        """What it picks a value for. Two items with one slot are alternatives, never both true."""
        match list(spelled_out(self.conditions)):
            case _ if self.role == role.PERIOD:
                return "", None
            case [Named()]:
                return self.label, None
            case [OneOf(value, _)]:
                return self.label, value
        return None

    @property
    def slot_value(self) -> Value | None:
        """The status, for `paid`."""
        slot = self.slot
        return slot[1] if slot else None

    @property
    def fits_several(self) -> bool:
        return bool(self.fits and self.fits.several)

    @property
    def is_one_thing(self) -> bool:
        return self.role == role.NAME and not self.fits_several and not self.lacking

    @property
    def is_wh_word(self) -> bool:
        return bool(self.label) and self.argument in WH_WORDS

    @property
    def is_superlative_word(self) -> bool:
        """Whether it began as one of the company's own, such as `cheapest`. Its argument says if it descends."""
        return isinstance(self.argument, bool)

    @property
    def is_implied_by_unit(self) -> bool:
        """`Cartons`, standing for the stock."""
        return bool(self.label and self.value and self.unit)

    @property
    def is_predicate(self) -> bool:
        return self.claimed or self.possessed

    @property
    def is_key(self) -> bool:
        """Whether it is what follows `by` or `each`."""
        return self.grouped and not self.slot

    @property
    def lists_values(self) -> bool:
        """`Paid or overdue`."""
        return self.grouped and bool(self.slot)

    @property
    def is_totalled(self) -> bool:
        """Whether it is compared or ranked as an aggregate, not one by one."""
        return bool(self.tally or (self.ranking and self.ranking.function))

    def is_bounded_in(self, value: Value | None) -> bool:
        """Whether a period or a range already narrows this value."""
        return any(isinstance(each, Between) and each.value == value for each in self.conditions)

    def bare(self, new_role: str) -> "Item":
        """An item at the same place and of the same label that says nothing yet."""
        return Item(
            new_role, self.label, (), None, None, None, None, False, self.start, self.end, self.text, self.borrowed
        )

    def operator(self, new_role: str) -> "Item":
        """A word of the grammar at the same place."""
        item = self.bare(new_role)
        item.label = ""
        return item

    def touches(self, following: "Item") -> bool:
        """Whether no word, not even a filler, stands between it and the one that follows."""
        return self.end == following.start

    def narrow(self, *conditions: Condition) -> None:
        """An attribute that has been compared with something is no longer asked for."""
        self.conditions += conditions
        if self.role not in (*THINGS, role.VERB):
            self.role = role.ADJECTIVE


@dataclass(frozen=True)
class Setting:
    company: Company
    grammar: Grammar
    today: date


class Items:
    """The items of one reading, in order. Rules add to `cost` where the reading is possible but unlikely."""

    def __init__(self, items: list[Item], setting: Setting) -> None:
        self.all, self.setting = items, setting
        self.habits = setting.company.terms.habits
        self.cost = 0.0

    def of(self, *roles: str) -> list[Item]:
        return [item for item in self.all if item.role in roles]

    def first(self, *roles: str) -> Item | None:
        return next((item for item in self.all if item.role in roles), None)

    def ranked(self) -> list[Item]:
        return [item for item in self.all if item.ranking]

    def each(self, *roles: str) -> Iterator[Item]:
        """For rules that remove items as they go."""
        return (item for item in self.of(*roles) if item in self.all)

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
                if (before := self.before(item)) and before.touches(item):
                    before.end = item.end
                self.all.remove(item)

    def rightwards(self, item: Item) -> Sequence[Item]:
        return self.all[self.all.index(item) + 1 :]

    def leftwards(self, item: Item) -> Sequence[Item]:
        return self.all[: self.all.index(item)][::-1]

    def after(self, item: Item, skipping: Sequence[str] = ()) -> Item | None:
        return next((other for other in self.rightwards(item) if other.role not in skipping), None)

    def before(self, item: Item, skipping: Sequence[str] = ()) -> Item | None:
        return next((other for other in self.leftwards(item) if other.role not in skipping), None)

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

    def measure(self, item: Item) -> Value | None:
        return item.value if self.is_numeric(item) else self.habits[item.label].measure

    def own_measure(self, item: Item) -> Value | None:
        """A measure that is not just a total of something else, as a customer's is."""
        measure = self.measure(item)
        return None if isinstance(getattr(measure, "value", None), Aggregate) else measure

    def date_of(self, item: Item) -> Value | None:
        return item.date or self.habits[item.label].date

    def is_quantifier(self, only: Item) -> bool:
        """`Only` in `customers who only order X`, but not in `only the open orders`."""
        return bool(self.follows(only, "relative", "have", role.VERB) or self.precedes(only, role.VERB, "have"))

    def is_event(self, item: Item) -> bool:
        """`Shipped` in `orders shipped in May`, but not in `shipped orders`."""
        return item.role in (role.VERB, role.ADJECTIVE) and not self.noun_modified_by(item)

    def is_dated_event(self, item: Item) -> bool:
        return bool(item.date) and self.is_event(item)

    def is_undated_event(self, item: Item) -> bool:
        """A word such as `paid`, said of something, for which the sources hold no date."""
        if item.role != role.ADJECTIVE or item.date or item.fits or item.added:
            return False
        participle = item.text.lower().endswith(self.setting.grammar.participles)
        return participle and bool(item.slot) and not self.noun_modified_by(item)
