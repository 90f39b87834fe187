"""A run of a question's words, at first look: before any sense is chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.planner import senses as role
from agent.planner.items import CONTENT
from agent.planner.senses import Sense, Span

WH = ("which", "who", "where", "when", "why", "count", "times", "amount")
REQUESTS = (
    "list",
    "asks",
    "whether",
    "sum",
    "avg",
    "share",
    "compare",
    "split",
    "again",
    "schema",
    role.REPORT,
    role.TEMPLATE,
)
FINITE = ("be", "aux", "have", "any")
RESTRICTING = ("only", "except", "excepted", "including", "included")
BLANK = frozenset({role.FILLER, role.LIGHT, "and", "comma", role.MARK})


@dataclass(frozen=True)
class Stretch:
    """False if it has nothing but fillers and punctuation, which `words` leaves out."""

    spans: tuple[Span, ...] = ()

    def __iter__(self) -> Iterator[Span]:
        return iter(self.spans)

    def __bool__(self) -> bool:
        return bool(self.words)

    def __add__(self, other: "Stretch") -> "Stretch":
        return Stretch(self.spans + other.spans)

    @property
    def words(self) -> list[Span]:
        return [span for span in self.spans if not span.roles <= BLANK]

    @property
    def unknown(self) -> list[Span]:
        return self.only(role.UNKNOWN, role.GENERIC)

    @property
    def plurals(self) -> list[Span]:
        return [span for span in self.spans if span.is_plural_noun]

    @property
    def has_content(self) -> bool:
        return any(span.has(*CONTENT, role.SUPERLATIVE, role.UNIT) and not span.has(*WH, *BLANK) for span in self.spans)

    def maybe(self, *roles: str) -> list[Span]:
        """The spans that can have one of these roles, and are not just as likely to mean nothing."""
        return [span for span in self.spans if not span.roles.isdisjoint(roles) and role.FILLER not in span.roles]

    def only(self, *roles: str) -> list[Span]:
        """The spans that can have no other role."""
        allowed = frozenset(roles)
        return [span for span in self.spans if span.roles <= allowed]

    def senses(self, *roles: str) -> Sequence[Sense]:
        return [sense for span in self.spans for sense in span.senses if sense.role in roles]
