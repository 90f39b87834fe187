"""Rows that may belong in a result, but cannot be judged because a value is unknown."""

from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass
from typing import NamedTuple

from agent.catalogue import Catalogue
from agent.running import Run
from cypher.plan import (
    Aggregate,
    Among,
    AnyOf,
    Condition,
    Contrast,
    Field,
    Grouping,
    Hop,
    Listing,
    Not,
    OneOf,
    Overall,
    Path,
    Query,
    Related,
    Selection,
    Step,
    Term,
    Unknown,
    end_of,
    reaches,
)
from cypher.walk import parts, spelled_out
from graphdb.schema import Schema

Where = tuple[Condition, ...]


class Doubt(NamedTuple):
    """This many `rows` of `label` depend on the property `name` of `owner`, and it is unknown."""

    label: str
    owner: str
    name: str
    rows: int
    is_included: bool = False
    """They count all the same: a line whose order has no status is not of a cancelled order."""


def doubts_about(query: Query, run: Run, catalogue: Catalogue, schema: Schema, scope: Where = ()) -> Iterator[Doubt]:
    """Only the rows that meet `scope` are counted, and it is not itself doubted."""
    if isinstance(query, Contrast):
        for side in (query.first, query.second):
            yield from doubts_about(side, run, catalogue, schema)
    elif isinstance(query, Listing | Grouping):
        fields = {(owner, part.name) for part, owner in parts(query) if isinstance(part, Field) and part.name}
        if not (gaps := sorted(fields & catalogue.partly_known)):
            return
        for owner, name in gaps:
            yield from _Gap(owner, name, schema).doubts(query, scope, run)
        for step in dict.fromkeys(part for part, _ in parts(query.selection.where) if isinstance(part, Among)):
            yield from doubts_about(Listing(step.selection), run, catalogue, schema)
        for totalled, owned in _totalled(query, scope):
            yield from doubts_about(totalled, run, catalogue, schema, owned)


@dataclass
class _Gap:
    """A property that some nodes lack, in one query."""

    owner: str
    name: str
    schema: Schema
    _admits: set[bool] = field(default_factory=set)
    """For each test of it, whether an unknown value lets the row in."""

    def doubts(self, query: Listing | Grouping, scope: Where, run: Run) -> Iterator[Doubt]:
        label, where, rank = query.selection.label, query.selection.where, query.selection.rank
        left_out = included = 0

        def count(*conditions: Condition) -> int:
            return run.count(Selection(label, (*conditions, *scope)))

        doubted = self._doubted(where, label)
        # Another alternative, or another related node, may let a row in whatever the unknown value is.
        may_pass = any(isinstance(part, AnyOf | Hop) for part, _ in parts(where))
        if doubted and (rows := count(*doubted)):
            passed = count(*doubted, *where) if may_pass else 0
            left_out, included = (rows - passed) * (False in self._admits), passed * (True in self._admits)
        # Sorting keeps the rows that have no value.
        lacking = self._lacking((query.measures, rank if rank and rank.count else None), label)
        is_asked = any(part == Unknown(Field(self.name)) for part, _ in parts(where))
        if lacking and not is_asked and (may_pass or not doubted):
            left_out += count(*where, lacking)
        for rows, is_included in ((left_out, False), (included, True)):
            if rows:
                yield Doubt(label, self.owner, self.name, rows, is_included)

    def _doubted(self, where: Where, label: str, negated: bool = False, admits: bool = False) -> Where:
        """The conditions, with each test of the property turned into `it is unknown`. Nothing if none tests it."""
        doubted = [self._doubted_one(condition, label, negated, admits) for condition in where]
        return tuple(new or old for new, old in zip(doubted, where, strict=True)) if any(doubted) else ()

    def _doubted_one(self, condition: Condition, label: str, negated: bool, admits: bool) -> Condition | None:
        match condition:
            case Related(hop):
                # Whether a related node exists is never unknown, so a negation around this turns unknown into true.
                inner = self._doubted(hop.where, hop.step.label, negated, admits=negated)
                return Related(Hop(hop.step, inner)) if inner else None
            case Not(conditions) | Term(_, conditions):
                inner = self._doubted(conditions, label, negated != isinstance(condition, Not), admits)
                return Term("", inner) if inner else None
            case AnyOf(alternatives):
                sides = tuple(filter(None, (self._doubted(each, label, negated, admits) for each in alternatives)))
                return AnyOf(sides) if sides else None
            case Unknown():
                return None
        if lacking := self._lacking(condition, label):
            self._admits.add(admits)
        return lacking

    def _lacking(self, part: object, label: str) -> Condition | None:
        """If the part reads the property, the condition that it applies there and is unknown."""
        for read in _reads(part):
            if isinstance(read, Field) and (end_of(read.path, label), read.name) == (self.owner, self.name):
                when = self.schema.property(self.owner, self.name).when
                applies = (OneOf(Field(name), (value,)) for name, value in when.items())
                unknown: Where = (Unknown(Field(self.name)), *applies)
                if not read.path:
                    return Term("", unknown)
                *through, last = read.path
                return reaches((*through, Hop(last.step, last.where + unknown)))
        return None


def _reads(part: object) -> Iterator[Field | Aggregate]:
    """The fields, and the totals over related nodes, that a part takes from each row."""
    if isinstance(part, Field) or (isinstance(part, Aggregate) and part.path):
        yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from _reads(item)
    elif is_dataclass(part) and not isinstance(part, Hop | Among | Overall):
        yield from _reads(tuple(vars(part).values()))


def _totals(part: object) -> list[Aggregate]:
    return [read for read in dict.fromkeys(_reads(part)) if isinstance(read, Aggregate)]


def _totalled(query: Listing | Grouping, scope: Where) -> Iterator[tuple[Listing, Where]]:
    """Each total over related nodes as a query of its own, with the condition that they belong to the query's rows."""
    label = query.selection.label
    for total in _totals(query):
        # A row that fails a test of a total might pass it if more were known.
        rows = [
            each for each in spelled_out(query.selection.where) if not _totals(each) and each != reaches(total.path)
        ]
        plain = tuple(Hop(hop.step) for hop in total.path)
        selection = Selection(end_of(total.path, label), _seen_from_the_end(total.path, label, ()))
        owned = _seen_from_the_end(plain, label, (*rows, *scope)) if rows or scope else ()
        yield Listing(selection, "figures", measures=(Aggregate(total.function, total.value),)), owned


def _seen_from_the_end(path: Path, label: str, where: Where) -> Where:
    """What holds of the nodes that the path leads to, from those of the label that meet the conditions."""
    for hop in path:
        back = Step(hop.step.type, not hop.step.outgoing, label, many=True)
        label, where = hop.step.label, (*hop.where, Related(Hop(back, where)))
    return where
