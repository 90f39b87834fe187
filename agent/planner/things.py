"""The things that a clause speaks of, joined along the company's paths."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import CONTENT, Items, MisfitError, UnsupportedError
from cypher.paths import Route
from cypher.plan import (
    Condition,
    Step,
)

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


class Joining:
    """One thing for each label, rooted at the head's. `inferred` counts those that no noun or name stands for."""

    def __init__(self, items: Items, head: Item) -> None:
        self._items, self._paths = items, items.setting.company.terms.paths
        self._head, self.root = head, Thing(head.label)
        self.things = {head.label: self.root}
        self.cost = 0.0
        for item in self._in_order(head):
            thing = self.things.get(item.label) or self._attach(item)
            if item not in thing.items:
                thing.items.append(item)
        for thing in reversed(self.things.values()):
            self._widen_denial(thing)
        inferred = [thing.items[0] for thing in self.things.values() if thing.is_inferred]
        if len(inferred) > MOST_INFERRED:
            raise MisfitError(*inferred)
        self.inferred = len(inferred)
        self.cost += UNSPOKEN_LABEL * len(inferred)

    def _widen_denial(self, thing: Thing) -> None:
        """`Never sold to X` lacks the whole order, although the verb is of its lines and X is joined to the order."""
        items, above = self._items, thing.parent
        denied = next((item for item in thing.items if item.lacking), None)
        if not (denied and above and above.parent):
            return
        if denied.role == role.NOUN and above.items and set(above.items) <= set(items.rightwards(denied)):
            raise UnsupportedError(denied)  # "books that no student has taken on loan" are not on a loan without one
        if denied.role == role.VERB and denied.date and any(self._is_a_set_apart(item, denied) for item in above.items):
            raise MisfitError(denied)  # "readers with loans who never borrowed X" speaks of all their loans
        if above.items or not above.children[1:]:
            return
        others = [
            item for each in above.children if each is not thing for one in each.descendants() for item in one.items
        ]
        if denied.role != role.VERB or any(item.lacking or item in items.leftwards(denied) for item in others):
            raise UnsupportedError(denied)
        whole = replace(denied.bare(role.VERB), label=above.label, lacking=True)
        items.insert(whole, before=denied)
        above.items.append(whole)
        denied.lacking = False

    def _is_a_set_apart(self, item: Item, denied: Item) -> bool:
        is_joined = item.role == role.VERB and any(word.role == "and" for word in self._items.between(item, denied))
        return is_joined or item.role == role.NOUN

    def _attach(self, item: Item) -> Thing:
        """Join a new label at the nearest thing; of two equally near, at the one spoken of last."""
        items = self._items
        preferred, owned = self._spoken_of_by(item), self._narrowed_by(item)
        recent = [other.label for other in items.nearest(item) if other.role in CONTENT and other.label in self.things]
        options: list[tuple[float, int, Thing, Route]] = []
        for thing in self.things.values():
            route = self._paths.between(thing.label, item.label)
            if not route or not self._may_follow(route) or (owned and owned.label != thing.label):
                continue
            behind = thing is not self.root and thing.is_named and (item.role != role.NAME or route.steps[0].many)
            order = -1 if thing.label == preferred else [*recent, thing.label].index(thing.label)
            options.append((route.cost + BEHIND_A_NAME * behind, order, thing, route))
        if not options:
            raise MisfitError(item)
        _, _, thing, route = min(options, key=lambda option: option[:2])
        self.cost += route.cost
        for step in route.steps:
            thing.children.append(Thing(step.label, step, thing))
            self.things[step.label] = thing = thing.children[-1]
        return thing

    def _narrowed_by(self, item: Item) -> Item | None:
        return self._ranked_within(item) or self._owned_by(item)

    def _owned_by(self, item: Item) -> Item | None:
        """`Complaint` in `which product was X's complaint about`: X is joined to it, and not to the product."""
        items = self._items
        if item.role != role.NAME or item is self._head:
            return None
        mark = items.first("they") if item.borrowed else items.precedes(item, "owns")
        noun = items.precedes(mark or item, role.NOUN, skipping=[role.ADJECTIVE])
        if not (mark or (noun and item.touches(items.rightwards(item)[0]) and items.date_of(noun))):
            return None
        route = self._paths.between(noun.label, item.label) if noun else None
        return noun if route and len(route.steps) == 1 else None

    def _ranked_within(self, item: Item) -> Item | None:
        """`Order` in `X's largest order` and `the largest retail order`: the word narrows it before it is ranked."""
        items = self._items
        for noun in items.ranked():
            if noun.role != role.NOUN or noun.is_totalled or noun.label == item.label:
                continue
            owner = items.before(noun, skipping=[role.ADJECTIVE, role.VERB, role.PERIOD])
            owner = items.before(owner) if owner and owner.role == "owns" else owner
            is_owner = owner is item and (item.role in THINGS or bool(item.fits)) and item is not self._head
            is_owner = is_owner and (item.role == role.NAME or bool(items.precedes(item, "owns")))
            is_theirs = item.role == role.REFERENT and owner and owner.role in ("they", "it")
            if is_owner or is_theirs or (item.role != role.VERB and items.noun_modified_by(item) is noun):
                return noun
        return None

    def _spoken_of_by(self, item: Item) -> str | None:
        """The label that the sentence's build joins it to, if any."""
        items = self._items
        if item.role == role.NAME and (deed := items.precedes(item, role.VERB)):
            return deed.label
        small = ["not", "the", "a", "have", "be", "aux", "any", "relative", "they", role.LIGHT]
        if (
            item.alternative_to
            or (item.role == role.VERB and item.lacking and items.follows(item, "be"))
            or items.follows(item, "and", "comma", skipping=small)
            or self._is_said_of_the_head(item)
        ):
            return self.root.label
        link = items.follows(item, "have", skipping=["not", "the", "a", "any"])
        owner = link and items.follows(link, role.NOUN)
        return owner.label if owner else None

    def _is_said_of_the_head(self, item: Item) -> bool:
        """In `which customers with overdue invoices have open orders`, the orders are not those of the invoices."""
        items, usage = self._items, self._items.setting.usage
        following = filter(None, [items.after(self._head), items.after(self._head, skipping=[role.ADJECTIVE])])
        if not any(word.role in ("have", "relative") or word.lacking for word in following):
            return False
        verb = items.follows(item, "have", skipping=["a", "any", "the", "not"])
        if verb and verb.text.lower() in usage.having_links:
            return False
        if not (verb or item.role == role.VERB) or not (subject := items.before(verb or item, ["aux", "not"])):
            return False
        if subject.role == "relative":
            if items.setting.company.schema.labels[self._head.label].names != "proper":
                return False
            if usage.personal_relatives:
                return subject.text.lower() in usage.personal_relatives
            return bool(verb) and item.role == role.VERB  # with one pronoun for both, it is a party that does things
        return subject.label != item.label and bool(verb or items.of("which", "count"))

    def _may_follow(self, route: Route) -> bool:
        if route.cost > FARTHEST or any(step.label in self.things for step in route.steps):
            return False
        # A deal and an invoice have nothing to do with each other, unless their customer is spoken of.
        labels = self._items.setting.company.schema.labels
        shared = [up.label for up, down in pairwise(route.steps) if down.many and not up.many]
        parties = [label for label in shared if labels[label].names == "proper"]
        return all(self._items.about(party, *CONTENT) for party in parties)

    def _is_a_bare_subject(self, noun: Item) -> bool:
        """`Readers` in `for which books have readers reported damage`."""
        items = self._items
        is_bare = noun.role == role.NOUN and noun.plural and not noun.conditions and noun is not self._head
        following = items.after(noun)
        return bool(is_bare and items.follows(noun, "have", "aux") and following and not noun.touches(following))

    def _in_order(self, head: Item) -> list[Item]:
        """As spoken, from the head on, except that a verb comes before its subject: it is what joins them.

        What owns a thing, or narrows a ranked one, comes after it.
        """
        items = self._items
        spoken = [*items.rightwards(head), *reversed(items.leftwards(head))]
        order = [item for item in spoken if item.role in CONTENT and not item.borrowed]
        for place, item in enumerate(order[:-1]):
            following = order[place + 1]
            is_subject = item.role in THINGS and items.precedes(item, role.VERB, skipping=["have", "not"]) is following
            is_subject |= self._is_a_bare_subject(item) and following.role == role.ADJECTIVE
            if is_subject and (item is head or not self._is_said_of_the_head(following)):
                order[place : place + 2] = following, item
        order.sort(key=lambda item: self._narrowed_by(item) is not None)
        told = sorted(items.of(*CONTENT), key=lambda item: item.role == role.NAME)  # a name joins what it did
        return [head, *order, *told]
