"""The selection, paths and columns that the joined things of a clause make."""

from collections.abc import Iterator
from itertools import chain

from agent.planner import senses as role
from agent.planner.item import Item, Ranking, picks_out_records
from agent.planner.items import Items, MisfitError
from agent.planner.things import Joining, Thing
from cypher.plan import (
    Aggregate,
    Among,
    AnyOf,
    Compare,
    Condition,
    Constant,
    Field,
    Hop,
    Not,
    OneOf,
    Path,
    Rank,
    Selection,
    Step,
    Value,
    fans_out,
    reaches,
)
from cypher.walk import parts, rewrite


class Tree:
    """Rooted at the head's label. Things in `shown_only` may give columns, but narrow nothing."""

    def __init__(self, items: Items, head: Item) -> None:
        self._items, self.head = items, head
        joined = Joining(items, head)
        self.root, self.things, self.cost, self.inferred = joined.root, joined.things, joined.cost, joined.inferred
        self.shown_only: set[Thing] = set()

    def path_to(self, label: str) -> Path:
        """From the root, with the conditions of whatever is on the way and could be one of many."""
        hops: list[Hop] = []
        towards = None
        for thing in self.things[label].ancestors():
            if thing.step:
                one_of_many = any(above.step and above.step.many for above in thing.ancestors())
                hops.insert(0, Hop(thing.step, self._where(thing, without=towards) if one_of_many else ()))
            towards = thing
        return tuple(hops)

    def column(self, item: Item) -> Value:
        """An attribute, as seen from the root."""
        value, path = item.value or Field(None), self.path_to(item.label)
        if fans_out(path) and (item.function or self._items.kind_of(item).additive):
            labels = self._items.setting.company.schema.labels
            if self._items.habits[item.label].date and any(labels[hop.step.label].link for hop in path[:-1]):
                raise MisfitError(item)  # a product has its lines' value, not that of the whole orders
            return Aggregate(item.function or "sum", value, path)
        if fans_out(path) and not isinstance(value, Field):
            raise MisfitError(item)
        if isinstance(value, Field):
            return Field(value.name, path + value.path)
        if path and any(isinstance(part, Aggregate | Hop) for part, _ in parts(value)):
            raise MisfitError(item)
        return rewrite(value, lambda part: Field(part.name, path) if path and isinstance(part, Field) else part)

    def selection(self, applicable_to: object = ()) -> Selection:
        """Only nodes that the given values apply to: a sales call has no defect, rather than an unknown one."""
        root, head = self.root, self.head
        if stranded := [item for item in root.items if item.lacking or item.alternative_to]:
            raise MisfitError(*stranded)
        where, rank = self._conditions(root), self._rank(root)
        ranked = [item for item in root.items if item.ranking and item.role == role.NOUN and item is not head]
        restated = set(head.conditions) <= {each for item in root.items if item is not head for each in item.conditions}
        if ranked and head.role in (role.NOUN, role.ATTRIBUTE) and not restated:
            # In "the complaint in the last call", the call is chosen first, whether or not it is a complaint.
            first = Selection(root.label, tuple(each for each in where if each not in head.conditions), rank)
            return Selection(root.label, (Among(first), *head.conditions))
        if not rank and not picks_out_records(where):
            where += tuple(self._applicability(applicable_to))
        return Selection(root.label, tuple(dict.fromkeys(where)), rank)

    def _applicability(self, values: object) -> Iterator[Condition]:
        """The schema's `when` of each property of the root that the values read."""
        declared = self._items.setting.company.schema.properties(self.root.label)
        for part, label in parts(values, self.root.label):
            if isinstance(part, Field) and part.name and label == self.root.label:
                yield from (OneOf(Field(name), (value,)) for name, value in declared[part.name].when.items())

    def _where(self, thing: Thing, without: Thing | None = None) -> tuple[Condition, ...]:
        """A ranked thing is found first, as a step of its own."""
        conditions = self._conditions(thing, without)
        if not (rank := self._rank(thing)):
            return conditions
        having = any(item.ranking and item.possessed for item in thing.items)
        if having and thing.parent and thing.step and (above := self._conditions(thing.parent, without=thing)):
            # "Which retail customer has the largest deal" ranks only the deals of retail customers.
            back = Step(thing.step.type, not thing.step.outgoing, thing.parent.label, many=True)
            conditions += (reaches((Hop(back, above),)),)
        return (Among(Selection(thing.label, conditions, rank)),)

    def _conditions(self, thing: Thing, without: Thing | None = None) -> tuple[Condition, ...]:
        through = {
            child: self.conditions_through(child)
            for child in thing.children
            if child is not without and child not in self.shown_only
        }
        for child in list(through):
            for item in (item for each in child.descendants() for item in each.items if item.alternative_to):
                sibling = next((s for s in through if self.things[item.alternative_to] in s.descendants()), child)
                if sibling is child or thing is not self.root:
                    raise MisfitError(item)
                through[sibling] = [AnyOf((tuple(through[sibling]), tuple(through.pop(child))))]
        return tuple(dict.fromkeys([*thing.own_conditions, *chain(*through.values())]))

    def conditions_through(self, child: Thing) -> list[Condition]:
        """What a child and everything beyond it require of its parent."""
        path, end = self._way(child)
        tests: list[Condition] = [
            Compare(Aggregate(tally.function, tally.value, path), tally.operator, Constant(tally.amount))
            for item in end.items
            if (tally := item.tally)
        ]
        if end.lacking:
            return [Not(tuple(tests) or (reaches(path),))]
        if ranking := next((item.ranking for item in end.items if item.ranking and item.ranking.function), None):
            # With nothing to add up, all would tie at zero for the most.
            deeds = [item for item in end.items if item.role == role.VERB and not item.ranking]
            is_done = any(self._items.follows(deed, "have", "relative", skipping=["any"]) for deed in deeds)
            return [*tests, reaches(path)] if ranking.descending or is_done else tests
        if tests:
            return tests
        required = any(self._must_exist(item) for thing in child.descendants() for item in thing.items)
        return [reaches(path)] if required or any(hop.where for hop in path) else []

    def _way(self, child: Thing) -> tuple[Path, Thing]:
        """The path to the first thing beyond that is spoken of."""
        hops = []
        while child.is_passage and child.step:
            hops.append(Hop(child.step, child.own_conditions))
            child = child.children[0]
        assert child.step
        return (*hops, Hop(child.step, self._where(child))), child

    def _rank(self, thing: Thing) -> Rank | None:
        found: list[tuple[Value | None, Ranking, Item]] = [
            (item.ranking.value, item.ranking, item)
            for item in thing.items
            if item.ranking and (not item.ranking.function or thing is self.root)
        ]
        for path, end in map(self._way, thing.children if thing is self.root or not thing.is_passage else ()):
            if end.totalled and not fans_out(path):
                raise MisfitError(end.totalled)  # there is only one to add up
            found += [
                (Aggregate(item.ranking.function, item.ranking.value, path), item.ranking, item)
                for item in end.items
                if item.ranking and item.ranking.function
            ]
        if not found:
            return None
        value, ranking, _ = found[0]
        if found[1:] or not value:
            raise MisfitError(*(item for _, _, item in found))
        return ranking.by(value)

    def _must_exist(self, item: Item) -> bool:
        """Things that are only asked about or grouped by need not exist for a row to count."""
        return item.role != role.ATTRIBUTE and not item.grouped and not self._items.is_asked_for_too(item)
