"""What a stretch of a question may mean."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from companies.terms import Meaning
from cypher.plan import Condition, Function, Named, Value

# Roles that speak of a label. Every other role is an operator of the grammar, a quantity or a period.
NOUN, NAME, REFERENT, ADJECTIVE, VERB, ATTRIBUTE = "noun", "name", "referent", "adjective", "verb", "attribute"
MODIFIERS = (NAME, ADJECTIVE, VERB)
WORDS = (NOUN, NAME, ADJECTIVE, VERB)
SUPERLATIVE, ECHO = "superlative", "echo"
NUMBER, UNIT, PERIOD, BUCKET, TEXT = "number", "unit", "period", "bucket", "text"
HIGHEST, LOWEST = ("most", "largest"), ("least", "smallest")
EXTREMES = (*HIGHEST, *LOWEST)
ORDINAL, FRACTION = "ordinal", "fraction"
# Operators that are read as a commoner one, with their own name as its argument.
BOTH, MEDIAN, RATIO = "both", "median", "ratio"
VARIETIES = {BOTH: ("all", BOTH), "as_well_as": ("and", BOTH), MEDIAN: ("avg", MEDIAN), RATIO: ("share", RATIO)}
# The argument of `all`, or of a state, in a question that has no verb, and asks whether something holds of all.
OF_ALL = "of_all"
ABSENT, TEMPLATE, REPORT = "absent", "template", "report"
FILLER, LIGHT, MARK, UNKNOWN, GENERIC = "filler", "light", "mark", "unknown", "generic"


class Quantity(NamedTuple):
    amount: float
    unit: str | None


class Interval(NamedTuple):
    """Both ends are included; None is open. `yearless` is set if the year was assumed."""

    low: date | None
    high: date | None
    yearless: bool = False


class Fits(NamedTuple):
    """The entities that a name fits, as (key, name); `several` if they are different things."""

    entities: tuple[tuple[str, str], ...]
    several: bool = False


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of a span. `argument` goes by the role: Fits for a name, Quantity for a number, and so on."""

    role: str
    label: str | None = None
    conditions: tuple[Condition, ...] = ()
    value: Value | None = None
    date: Value | None = None
    function: Function | None = None
    argument: Any = None
    plural: bool = False
    cost: float = 0.0
    secondary: bool = False
    """The word means this only where its label is spoken of: `overdue` is about lots only beside `lots`."""
    doubtful: bool = False
    """The word is never taken to mean this, but over a period an answer must hold in this sense too."""
    in_yes_or_no: tuple[Condition, ...] = ()
    """If there are any, they replace its conditions in a yes/no question."""

    @property
    def keys(self) -> set[str]:
        """Those that a name fits, and every other record of the same things."""
        named = (key for each in self.conditions if isinstance(each, Named) for key in each.keys)
        return {*named, *(key for key, _ in self.argument.entities)}

    @classmethod
    def of_key(cls, label: str, key: str, cost: float = 0.0) -> "Sense":
        return cls(NAME, label, (Named((key,), key),), argument=Fits(((key, key),)), cost=cost)

    @classmethod
    def of(cls, role: str, meaning: Meaning, argument: Any = None, cost: float = 0.0) -> "Sense":
        return cls(
            role, meaning.label, meaning.conditions, meaning.value, meaning.date, meaning.function, argument, cost=cost
        )


@dataclass(frozen=True, slots=True)
class Span:
    """Tokens from `start` up to `end`. Spans of one question overlap."""

    start: int
    end: int
    senses: tuple[Sense, ...]
    text: str = ""
    borrowed: bool = False
    roles: frozenset[str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "roles", frozenset([sense.role for sense in self.senses]))

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    def is_only(self, *roles: str) -> bool:
        return self.roles.issubset(roles)

    def without(self, *roles: str) -> tuple[Sense, ...]:
        """Its other senses or, if it has no other, all of them."""
        return tuple(sense for sense in self.senses if sense.role not in roles) or self.senses

    @property
    def labels(self) -> set[str | None]:
        return {sense.label for sense in self.senses}

    @property
    def is_plural_noun(self) -> bool:
        return any(sense.role == NOUN and sense.plural for sense in self.senses)
