"""One reading of a clause: a sense for each span. Rules rewrite it until only things and their conditions are left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.senses import Quantity, Sense, Span
from companies.company import Company
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Condition, Field, Function, Named, OneOf, Ordering, Value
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


@dataclass(eq=False, slots=True)
class Item:
    role: str
    label: str
    conditions: tuple[Condition, ...]
    value: Value | None
    date: Value | None
    function: Function | None
    argument: Any
    plural: bool
    start: int
    end: int
    text: str
    borrowed: bool
    predicate: bool = False
    lacking: bool = False
    grouped: bool = False
    conjoined: bool = False
    """Its values were joined by `and`, which means `or` only where one thing cannot have both."""
    tally: Tally | None = None
    alternative_to: str = ""
    """The label of the thing before `or`, if it is another."""
    ranking: Ranking | None = None

    @classmethod
    def of(cls, span: Span, s: Sense) -> "Item":
        return cls(
            *(s.role, s.label or "", s.conditions, s.value, s.date, s.function, s.argument, s.plural),
            *(span.start, span.end, span.text, span.borrowed),
        )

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
    def is_one_thing(self) -> bool:
        return self.role == role.NAME and not self.argument.several and not self.lacking

    @property
    def is_wh_word(self) -> bool:
        return bool(self.label) and self.argument in WH_WORDS

    @property
    def implied(self) -> bool:
        """Whether only a unit stands for its value."""
        unit = self.argument.unit if isinstance(self.argument, Quantity) else self.argument
        return bool(self.label and self.value) and isinstance(unit, str) and unit not in WH_WORDS

    @property
    def is_key(self) -> bool:
        """Whether it is what follows `by` or `each`."""
        return self.grouped and not self.slot

    @property
    def is_totalled(self) -> bool:
        """Whether it is compared or ranked as an aggregate, not one by one."""
        return bool(self.tally or (self.ranking and self.ranking.function))

    def bare(self, new_role: str) -> "Item":
        """An item at the same place and of the same label that says nothing yet."""
        return Item(
            new_role, self.label, (), None, None, None, None, False, self.start, self.end, self.text, self.borrowed
        )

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
    def __init__(self, items: list[Item], setting: Setting) -> None:
        self.all, self.setting = items, setting
        self.habits = setting.company.terms.habits
        self.cost = 0.0

    def of(self, *roles: str) -> list[Item]:
        return [item for item in self.all if item.role in roles]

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
            if item in self.all:
                assert item
                if (before := self.before(item)) and before.end == item.start:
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
            if (last.start != other.end) if follow else (last.end != other.start):
                return None
            if other.role == role.NOUN:
                return other
            if other.role not in (role.ADJECTIVE, role.NAME, role.PERIOD, role.VERB):
                return None
            last = other
        return None

    def last_of_compound(self, item: Item) -> Item:
        """`Channel` in `customer channel`."""
        following = self.precedes(item, role.NOUN, role.ATTRIBUTE)
        joined = item.role == role.NOUN and following and following.start == item.end
        return (
            self.last_of_compound(following)
            if following and joined and not self.setting.grammar.modifiers_follow
            else item
        )

    def kind(self, item: Item, value: Value | None = None) -> Property | None:
        return self.kind_of(item, value) if value or item.value else None

    def kind_of(self, item: Item, value: Value | None = None) -> Property:
        return kind_of(value or item.value or Field(None), item.label, self.setting.company.schema)

    def is_type(self, item: Item, *types: str) -> bool:
        return bool((kind := self.kind(item)) and kind.type in types)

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

    def is_undated_event(self, item: Item) -> bool:
        """A word such as `paid`, said of something, for which the sources hold no date."""
        participle = item.text.lower().endswith(self.setting.grammar.participles)
        return (
            item.role == role.ADJECTIVE
            and participle
            and bool(item.slot)
            and not (item.date or item.argument or self.noun_modified_by(item))
        )
