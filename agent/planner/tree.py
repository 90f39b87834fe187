"""The things that a clause speaks of, joined along the company's paths, and the selection that they make."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from agent.planner import senses as role
from agent.planner.item import THINGS, Item, Ranking
from agent.planner.items import CONTENT, Items, MisfitError
from cypher.paths import Route
from cypher.plan import (
    Aggregate,
    Among,
    AnyOf,
    Compare,
    Condition,
    Constant,
    Field,
    Hop,
    Named,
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

# A filter on the far side of a named thing would narrow nothing, so it is seldom what is meant.
BEHIND_A_NAME = 1.5
UNSPOKEN_LABEL = 0.2
FARTHEST = 4.7
# With more labels than this that no noun or name speaks of, a reading is a guess.
MOST_INFERRED = 2


@dataclass(eq=False)
class Thing:
    """One label in a clause, reached from its parent by `step`, with the items that speak of it."""

    label: str
    step: Step | None = None
    parent: "Thing | None" = None
    items: list[Item] = field(default_factory=list)
    children: list["Thing"] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return any(item.is_one_thing for item in self.items)

    @property
    def is_inferred(self) -> bool:
        """Whether something is said of it, though no noun or name stands for it."""
        return bool(self.items) and not any(item.role in THINGS for item in self.items)

    @property
    def own_conditions(self) -> tuple[Condition, ...]:
        return tuple(condition for item in self.items for condition in item.conditions)

    @property
    def lacking(self) -> bool:
        return any(item.lacking for item in self.items)

    @property
    def totalled(self) -> Item | None:
        return next((item for item in self.items if item.is_totalled), None)

    def ancestors(self) -> Iterator["Thing"]:
        """Itself first."""
        yield self
        yield from self.parent.ancestors() if self.parent else ()

    @property
    def is_passage(self) -> bool:
        """Whether it is only on the way to something else."""
        spoken = any(item.role in THINGS or item.ranking for item in self.items)
        return len(self.children) == 1 and not (spoken or self.lacking or self.totalled)

    def descendants(self) -> Iterator["Thing"]:
        yield self
        for child in self.children:
            yield from child.descendants()


class Tree:
    """Rooted at the head's label. Things in `shown_only` may give columns, but narrow nothing."""

    def __init__(self, items: Items, head: Item) -> None:
        self._items, self._paths = items, items.setting.company.terms.paths
        self.head, self.root = head, Thing(head.label)
        self.things = {head.label: self.root}
        self.cost = 0.0
        self.shown_only: set[Thing] = set()
        for item in self._in_order_of_joining():
            thing = self.things.get(item.label) or self._attach(item)
            if item not in thing.items:
                thing.items.append(item)
        inferred = [thing.items[0] for thing in self.things.values() if thing.is_inferred]
        if len(inferred) > MOST_INFERRED:
            raise MisfitError(*inferred)
        self.inferred = len(inferred)
        self.cost += UNSPOKEN_LABEL * len(inferred)

    def _attach(self, item: Item) -> Thing:
        """Join a new label at the nearest thing; of two equally near, at the one spoken of last."""
        items = self._items
        coordinated = item.alternative_to or items.follows(
            item, "and", skipping=["not", "the", "a", "have", "be", "any", "relative", "they"]
        )
        recent = [other.label for other in items.nearest(item) if other.role in CONTENT and other.label in self.things]
        options: list[tuple[float, int, Thing, Route]] = []
        for thing in self.things.values():
            route = self._paths.between(thing.label, item.label)
            if not route or not self._may_follow(route):
                continue
            behind = thing is not self.root and thing.is_named and item.role != role.NAME
            order = -1 if coordinated and thing is self.root else [*recent, thing.label].index(thing.label)
            options.append((route.cost + BEHIND_A_NAME * behind, order, thing, route))
        if not options:
            raise MisfitError(item)
        _, _, thing, route = min(options, key=lambda option: option[:2])
        self.cost += route.cost
        for step in route.steps:
            thing.children.append(Thing(step.label, step, thing))
            self.things[step.label] = thing = thing.children[-1]
        return thing

    def _may_follow(self, route: Route) -> bool:
        if route.cost > FARTHEST or any(step.label in self.things for step in route.steps):
            return False
        # A deal and an invoice have nothing to do with each other, unless their customer is spoken of.
        labels = self._items.setting.company.schema.labels
        shared = [up.label for up, down in pairwise(route.steps) if down.many and not up.many]
        parties = [label for label in shared if labels[label].names == "proper"]
        return all(self._items.about(party, *CONTENT) for party in parties)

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
        if not rank and not any(isinstance(condition, Named | Among) for condition in where):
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
            return [*tests, reaches(path)] if ranking.descending else tests
        if tests:
            return tests
        required = any(_must_exist(item) for thing in child.descendants() for item in thing.items)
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

    def _in_order_of_joining(self) -> list[Item]:
        """As spoken, from the head on, except that a verb comes before its subject: it is what joins them."""
        items = self._items
        spoken = [item for item in items.of(*CONTENT) if not item.borrowed]
        order = [item for item in spoken if item in items.rightwards(self.head)]
        order += [item for item in spoken if item in items.leftwards(self.head)]
        for place, item in enumerate(order[:-1]):
            following = order[place + 1]
            if item.role in THINGS and items.precedes(item, role.VERB, skipping=["have", "not"]) is following:
                order[place : place + 2] = following, item
        return [self.head, *order, *items.of(*CONTENT)]


def _must_exist(item: Item) -> bool:
    """Things that are only asked about or grouped by need not exist for a row to count."""
    return item.role != role.ATTRIBUTE and not item.grouped
