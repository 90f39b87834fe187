"""The things that a clause speaks of, joined along the company's paths, and the selection that they make."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from agent.planner import senses as role
from agent.planner.items import CONTENT, THINGS, Item, Items, MisfitError
from cypher.paths import Route
from cypher.plan import (
    Aggregate,
    Among,
    Compare,
    Condition,
    Constant,
    Hop,
    Not,
    Path,
    Rank,
    Selection,
    Step,
    Value,
    reaches,
)

# A filter on the far side of a named thing would narrow nothing, so it is seldom what is meant.
BEHIND_A_NAME = 1.5
UNSPOKEN_LABEL = 0.2
FARTHEST = 4.7


@dataclass(eq=False)
class Thing:
    label: str
    step: Step | None = None
    parent: "Thing | None" = None
    items: list[Item] = field(default_factory=list)
    children: list["Thing"] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return any(item.is_one_thing and not item.lacking for item in self.items)

    @property
    def lacking(self) -> bool:
        return any(item.lacking for item in self.items)

    @property
    def special(self) -> Item | None:
        """The item whose tally or ranking is about an aggregate of these things."""
        return next((i for i in self.items if i.tally or (i.ranking and i.ranking.function)), None)

    @property
    def is_passage(self) -> bool:
        """Whether it is only on the way to something else."""
        spoken = any(item.role in THINGS or item.ranking for item in self.items)
        return len(self.children) == 1 and not (spoken or self.lacking or self.special)

    def descendants(self) -> Iterator["Thing"]:
        yield self
        for child in self.children:
            yield from child.descendants()


class Tree:
    def __init__(self, items: Items, head: Item) -> None:
        self._items, self._paths = items, items.setting.company.terms.paths
        self.root = Thing(head.label)
        self.things = {head.label: self.root}
        self.cost = 0.0
        self.shown_only: set[Thing] = set()
        before = [item for item in items.leftwards(head) if not item.borrowed]
        for item in [head, *items.rightwards(head), *before, *items.all]:
            if item.role in CONTENT:
                thing = self.things.get(item.label) or self._attach(item)
                thing.items += [item] * (item not in thing.items)
        self.cost += UNSPOKEN_LABEL * sum(
            bool(thing.items) and not any(item.role in THINGS for item in thing.items) for thing in self.things.values()
        )

    def _attach(self, item: Item) -> Thing:
        """Join a new label at the nearest thing; of two equally near, at the one spoken of last."""
        items = self._items
        coordinated = items.follows(item, "and", skipping=["not", "the", "a", "have", "be", "any", "relative", "they"])
        recent = [other.label for other in items.nearest(item) if other.role in CONTENT and other.label in self.things]
        options: list[tuple[float, int, Thing, Route]] = []
        for thing in self.things.values():
            route = self._paths.between(thing.label, item.label)
            if not route or route.cost > FARTHEST or any(step.label in self.things for step in route.steps):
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

    def path_to(self, thing: Thing) -> Path:
        """From the root, with the conditions of whatever is on the way and could be one of many."""
        hops: list[Hop] = []
        towards = None
        while thing.parent and thing.step:
            fans_out = any(each.step and each.step.many for each in self._line(thing))
            hops.insert(0, Hop(thing.step, self._where(thing, without=towards) if fans_out else ()))
            towards, thing = thing, thing.parent
        return tuple(hops)

    def selection(self) -> Selection:
        """Raises MisfitError if the root itself is negated or tallied: there is nothing above it to have it."""
        if self.root.lacking:
            raise MisfitError(*(item for item in self.root.items if item.lacking))
        return Selection(self.root.label, self._conditions(self.root), self._rank(self.root))

    def _line(self, thing: Thing) -> Iterator[Thing]:
        while thing.parent:
            yield thing
            thing = thing.parent

    def _where(self, thing: Thing, without: Thing | None = None) -> tuple[Condition, ...]:
        """A ranked thing is found first, as a step of its own."""
        conditions = self._conditions(thing, without)
        if not (rank := self._rank(thing)):
            return conditions
        having = any(item.ranking and item.predicate for item in thing.items)
        if having and thing.parent and thing.step and (above := self._conditions(thing.parent, without=thing)):
            # "Which GDO customer has the largest deal" ranks only the deals of GDO customers.
            back = Step(thing.step.type, not thing.step.outgoing, thing.parent.label, many=True)
            conditions += (reaches((Hop(back, above),)),)
        return (Among(Selection(thing.label, conditions, rank)),)

    def _conditions(self, thing: Thing, without: Thing | None = None) -> tuple[Condition, ...]:
        conditions = [condition for item in thing.items for condition in item.conditions]
        for child in thing.children:
            if child is not without and child not in self.shown_only:
                conditions += self.conditions_through(child)
        return tuple(dict.fromkeys(conditions))

    def conditions_through(self, child: Thing) -> list[Condition]:
        """What a child and everything beyond it require of its parent."""
        path, end = self._way(child)
        special = end.special
        if special and special.tally:
            function, value, operator, amount = special.tally
            test = Compare(Aggregate(function, value, path), operator, Constant(amount))
            return [Not((test,)) if end.lacking else test]
        if end.lacking:
            return [Not((reaches(path),))]
        if special and special.ranking:
            return [reaches(path)] * special.ranking.descending  # or, with nothing to add up, all would tie at zero
        required = any(_must_exist(item) for thing in child.descendants() for item in thing.items)
        return [reaches(path)] * (required or any(hop.where for hop in path))

    def _way(self, child: Thing) -> tuple[Path, Thing]:
        """The path to the first thing beyond that is spoken of."""
        hops = []
        while child.is_passage and child.step:
            hops.append(Hop(child.step, tuple(condition for item in child.items for condition in item.conditions)))
            child = child.children[0]
        assert child.step
        return (*hops, Hop(child.step, self._where(child))), child

    def _rank(self, thing: Thing) -> Rank | None:
        found: list[tuple[Value | None, Item]] = [
            (item.ranking.value, item)
            for item in thing.items
            if item.ranking and (not item.ranking.function or thing is self.root)
        ]
        for child in thing.children if thing is self.root or not thing.is_passage else ():
            path, end = self._way(child)
            if (item := end.special) and item.ranking and item.ranking.function:
                found.append((Aggregate(item.ranking.function, item.ranking.value, path), item))
        if not found:
            return None
        value, item = found[0]
        if found[1:] or not value or not item.ranking:
            raise MisfitError(*(item for _, item in found))
        return Rank(value, item.ranking.descending, item.ranking.count)


def _must_exist(item: Item) -> bool:
    """Things that are only asked about or grouped by need not exist for a row to count."""
    return item.role != role.ATTRIBUTE and not item.grouped
