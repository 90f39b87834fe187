"""The flat form in which a model writes a plan, and its translation to the plan language."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from pydantic import BaseModel, ConfigDict
from pydantic import Field as Described

from agent.model.expressions import Expressions
from agent.model.question import Question
from agent.planner import senses as role
from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    Compare,
    Condition,
    Contrast,
    Field,
    Grouping,
    Listing,
    OneOf,
    Query,
    Rank,
    Selection,
    fans_out,
)
from cypher.walk import parts

MOST_RANKED = 100


class Arguments(BaseModel):
    """A field that is not known is refused, since dropping it could drop a condition."""

    model_config = ConfigDict(extra="forbid")


class Gloss(Arguments):
    word: str
    means: str = Described(description="An entry of `show`, or `nothing`.")


class PlanForm(Arguments):
    find: str = Described(description="The label of the records to list, count or add up.")
    where: list[str] = Described([], description="Conditions that must all hold.")
    show: list[str] = Described([], description="Properties to give, or figures such as count() and sum(x).")
    group_by: list[str] = []
    highest: str | None = Described(None, description="Rank by this, downwards.")
    lowest: str | None = Described(None, description="Rank by this, upwards.")
    top: int | None = Described(None, description="How many to keep; 1 if left out, 0 for all.", ge=0, le=MOST_RANKED)
    place: int | None = Described(None, description="Keep only this place: 2 for second.", ge=1, le=MOST_RANKED)
    rank_within: str | None = Described(None, description="Rank separately for each value of this.")
    whether: list[str] | None = Described(None, description="Yes or no: what is claimed; [] for whether any exists.")
    share: list[str] = Described([], description="Give the share of the records that meet these.")
    versus: list[str] = Described([], description="Two conditions; give the figure for each, and the difference.")
    glosses: list[Gloss] = Described([], description="One for each unrecognised word.")


def expressions_of(label: str, question: Question) -> Expressions:
    schema, terms = question.company.schema, question.company.terms
    if label not in schema.labels:
        raise ValueError(f"{label} is no label; the labels are {', '.join(schema.labels)}")
    names = [sense for word in question.words for sense in word.senses(role.NAME)]
    return Expressions(label, schema, terms.paths, terms, names)


def translate(form: PlanForm, question: Question) -> Query:
    """A fault is a ValueError, worded for the model to mend."""
    read = expressions_of(form.find, question)
    conditions, shown = read.all_of(form.where), tuple(dict.fromkeys(map(read.value, form.show)))
    having = tuple(each for each in conditions if isinstance(each, Compare) and _is_figure(each.left))
    where = tuple(each for each in conditions if each not in having)
    measures = tuple(filter(_is_figure, shown))
    columns = tuple(each for each in shown if each not in (*measures, Field(None), Field("key"), Field("name")))
    rank = _rank(form, read)
    _require_plain(*where, *columns)
    if any(isinstance(column, Field) and any(hop.where for hop in column.path) for column in columns):
        raise ValueError("conditions belong in where, not in show")
    is_claim = bool(form.whether) or (form.whether is not None and question.layout.yes_or_no)
    if sum(map(bool, (form.group_by, form.share, form.versus, is_claim))) > 1:
        raise ValueError("use only one of group_by, whether, share and versus")
    if form.group_by:
        keys = tuple(dict.fromkeys(map(read.value, form.group_by)))
        if set(columns) - set(keys):
            raise ValueError("with group_by, show only figures such as count() or sum(x)")
        return _grouping(Grouping(Selection(form.find, where), keys, measures, having, rank), read)
    if having or (rank and _is_figure(rank.value)):
        raise ValueError("a figure over all records can be compared or ranked only with group_by")
    selection = Selection(form.find, where, rank)
    if form.share or form.versus:
        return _contrast(form, Listing(selection, "figures", measures=measures or (Aggregate("count"),)), read)
    if is_claim:
        verdict = read.all_of(form.whether or [])
        _require_plain(*verdict)
        return Listing(selection, "the" if verdict else "any", columns, verdict=verdict)
    return Listing(selection, "figures" if measures and not columns else "show", columns, measures)


def applicable(query: Query, question: Question) -> Query:
    """A group has only records that its keys apply to: a sales call has no defect, rather than an unknown one."""
    if not isinstance(query, Grouping):
        return query
    where = dict.fromkeys([*query.selection.where, *_premises(query, question)])
    return replace(query, selection=replace(query.selection, where=tuple(where)))


def _premises(grouping: Grouping, question: Question) -> Iterator[Condition]:
    declared = question.company.schema.properties(grouping.selection.label)
    for key in grouping.keys:
        if isinstance(key, Field) and key.name and not key.path:
            yield from (OneOf(Field(name), (value,)) for name, value in declared[key.name].when.items())


def _rank(form: PlanForm, read: Expressions) -> Rank | None:
    if form.highest and form.lowest:
        raise ValueError("give highest or lowest, not both")
    if not (text := form.highest or form.lowest):
        if form.top or form.place or form.rank_within:
            raise ValueError("top, place and rank_within need highest or lowest")
        return None
    value = read.value(text)
    if isinstance(value, Field) and (fans_out(value.path) or not value.name):
        raise ValueError(f"{text} is not one value: rank by a property, or by count(...) or sum(...)")
    if kind_of(value, read.label, read.schema).type in ("text", "category", "list"):
        raise ValueError(f"{text} is no number or date, so it cannot be ranked")
    count = form.place or (1 if form.top is None else form.top) or None
    within = read.value(form.rank_within) if form.rank_within else None
    return Rank(value, bool(form.highest), count, (form.place or 1) > 1, within)


def _grouping(grouping: Grouping, read: Expressions) -> Grouping:
    rank, keys = grouping.rank, grouping.keys
    _require_plain(*keys)
    tested = [*([rank.value] if rank else []), *(each.left for each in grouping.having)]
    figures = list(filter(_is_figure, tested))
    if figures != tested:
        raise ValueError(f"groups are ranked and compared by a figure of {read.label}, such as count() or sum(x)")
    if any(isinstance(key, Field) and fans_out(key.path) for key in keys):
        raise ValueError(f"one {read.label} would be in several groups: find the label that joins them")
    if rank and rank.within and rank.within not in keys:
        keys = (rank.within, *keys)
    measures = tuple(dict.fromkeys([*figures, *grouping.measures])) or (Aggregate("count"),)
    return replace(grouping, keys=keys, measures=measures)


def _contrast(form: PlanForm, whole: Listing, read: Expressions) -> Contrast:
    def narrowed(texts: list[str]) -> Listing:
        where = read.all_of([*form.where, *texts])
        _require_plain(*where)
        return replace(whole, selection=Selection(form.find, where))

    if whole.selection.rank or len(whole.measures) > 1:
        raise ValueError("share and versus take one figure, and no ranking")
    if form.share:
        if whole.measures[0].function not in ("count", "sum"):
            raise ValueError("a share is of count() or sum(x)")
        return Contrast("share", narrowed(form.share), whole)
    if len(form.versus) != 2:
        raise ValueError("versus takes two entries, one for each side")
    return Contrast("difference", narrowed(form.versus[:1]), narrowed(form.versus[1:]))


def _is_figure(value: object) -> TypeGuard[Aggregate]:
    """Whether it is taken over all the records, and not for each."""
    return isinstance(value, Aggregate) and not value.path


def _require_plain(*members: object) -> None:
    if any(_is_figure(part) for part, _ in parts(members)):
        raise ValueError("a figure over all records must stand alone in show")
