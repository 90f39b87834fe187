"""A word or phrase in one sense, with what the rules have found out about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from agent.planner import senses as role
from agent.planner.senses import Fits, Interval, Quantity, Sense, Span
from cypher.plan import Among, Between, Condition, Function, Named, OneOf, Ordering, Rank, Value
from cypher.walk import spelled_out

THINGS = (role.NOUN, role.NAME, role.REFERENT)
WH_WORDS = ("who", "where")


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
    in_yes_or_no: tuple[Condition, ...] = ()
    """What it requires instead in a yes/no question, if that differs."""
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
            sense.in_yes_or_no,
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
        if self.role == role.PERIOD:
            return "", None
        match self.conditions and list(spelled_out(self.conditions)):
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
    def is_a_phrase(self) -> bool:
        """Whether it was said in several words, which may also be read one by one."""
        return " " in self.text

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
        """`Boxes`, standing for the stock."""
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
        is_yet_to_rank = self.role == role.SUPERLATIVE and conditions  # "the best seller in May"
        if self.role not in (*THINGS, role.VERB) and not is_yet_to_rank:
            self.role = role.ADJECTIVE


def picks_out_records(conditions: Iterable[Condition]) -> bool:
    """Whether they give the records by name or from another selection, rather than only describe them."""
    return any(isinstance(each, Named | Among) for each in conditions)
