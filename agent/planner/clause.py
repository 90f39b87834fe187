"""From one reading of a clause to queries: what is asked, and about what."""

from dataclasses import dataclass, field, replace
from typing import Literal, cast

from agent.planner import senses as role
from agent.planner.heads import ASKS, find_head, is_yes_or_no
from agent.planner.items import CONTENT, PRONOUNS, SMALL, THINGS, Item, Items, MisfitError
from agent.planner.tree import Thing, Tree
from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    Among,
    AnyOf,
    Compare,
    Condition,
    Constant,
    Field,
    Filled,
    Function,
    Grouping,
    Listing,
    Named,
    Not,
    OneOf,
    Query,
    Rank,
    Selection,
    TemplateCall,
    Unknown,
    Value,
    fans_out,
)
from cypher.walk import parts, rewrite

# Operators that have done their work by now, or never had any.
HARMLESS = frozenset(
    {*SMALL, *PRONOUNS, *ASKS, "all", "each", "by", "split", "and", "comma", "overall", "why", "again", "when"}
    | {role.TEMPLATE}
)


@dataclass
class Reading:
    queries: tuple[Query, ...]
    cost: float
    premises: tuple[Listing, ...] = ()
    names: list[Item] = field(default_factory=list)
    vague: Item | None = None
    """A word such as `the invoice`, when nothing says which."""


def interpret(items: Items) -> Reading:
    for item in items.all:
        if item.role not in CONTENT and item.role not in HARMLESS:
            raise MisfitError(item)
    return _Clause(items).reading()


class _Clause:
    def __init__(self, items: Items) -> None:
        self._items, self._schema = items, items.setting.company.schema
        self._asks = {item.role for item in items.of(*ASKS)}
        self._yes_or_no = is_yes_or_no(items)
        self._head = find_head(items, self._yes_or_no)
        self._tree = Tree(items, self._head)
        self._premises: list[Listing] = []

    def reading(self) -> Reading:
        self._check_one_thing_per_label()
        queries = self._queries()
        names = self._items.of(role.NAME) + [
            i for i in self._items.of(role.ADJECTIVE) if i.argument not in (None, "also")
        ]
        return Reading(queries, self._tree.cost + self._items.cost, tuple(self._premises), names, self._vague())

    def _queries(self) -> tuple[Query, ...]:
        items = self._items
        if called := items.of(role.TEMPLATE):
            template = items.setting.company.templates[called[0].argument]
            if (
                template.header.subject != self._head.label
                or items.of(role.ATTRIBUTE)
                or self._asks - {"which", "list"}
            ):
                raise MisfitError(*called)
            return (TemplateCall(template.name, self._tree.selection()),)
        if self._yes_or_no:
            return (self._check(),)
        self._set_premises_apart()
        self._count_by_line()
        keys = [
            item for item in items.all if item.grouped and item.role in (role.NOUN, role.ATTRIBUTE) and not item.slot
        ]
        keys = [key for key in keys if not (key.role == role.NOUN and key.label == self._head.label)]
        measures = self._measures()
        if keys and (measures or self._tree.root.special or not self._attributes()):
            return (self._grouping(keys, measures),)
        if self._tree.root.special and self._tree.root.special.tally:
            tally = self._tree.root.special.tally
            if not tally.value or tally.function == "avg":
                raise MisfitError(self._tree.root.special)
            self._tree.root.special.narrow(Compare(tally.value, tally.operator, Constant(tally.amount)))
        listing = self._listing(measures)
        # "In GDO and horeca" asks for each as well as for both.
        listed = [item for item in items.all if item.grouped and item.slot]
        if listed and listing.intent == "figures" and not listing.selection.rank:
            return listing, self._grouping(listed[:1], list(listing.measures))
        return (listing,)

    def _attributes(self) -> list[Item]:
        return [item for item in self._items.of(role.ATTRIBUTE) if not item.grouped]

    def _measures(self) -> list[Aggregate]:
        """The aggregates that were asked for in so many words."""
        items, head = self._items, self._head
        functions = [cast(Function, name) for name in ("sum", "avg") if name in self._asks]
        numeric = [item for item in self._attributes() if items.is_numeric(item) and item.label == head.label]
        measures = [Aggregate("avg", item.value) for item in numeric if item.function == "avg"]
        if "count" in self._asks and head.role == role.ATTRIBUTE and not numeric:
            measures.append(Aggregate("count", head.value))
        elif "count" in self._asks and not (head in numeric and items.follows(head, "count", skipping=CONTENT)):
            measures.append(Aggregate("count"))
            if "avg" in functions and not numeric:
                raise MisfitError(*items.of("avg"))
        if self._tree.root.is_named or (measures and not numeric and "amount" not in self._asks and functions == []):
            return measures
        values = [item.value for item in numeric if item.function != "avg"]
        if not numeric and (functions or "amount" in self._asks):
            values = [items.own_measure(head)]
            if not values[0] and functions == ["sum"]:
                return measures or [Aggregate("count")]  # "total calls"
        for value in values:
            if not value:
                raise MisfitError(*items.of("sum", "avg", "amount"))
            additive = kind_of(value, head.label, self._schema).additive
            if (
                "sum" in functions
                and not additive
                and "avg" not in functions
                and kind_of(value, head.label, self._schema).unit != "days"
            ):
                raise MisfitError(*items.of("sum"))
            wanted = functions or (
                ["sum"] if additive and (head in numeric or self._asks & {"amount", "count"}) else []
            )
            measures += [Aggregate(function, value) for function in wanted]
        return measures

    def _listing(self, measures: list[Aggregate]) -> Listing:
        items, root, head = self._items, self._tree.root, self._head
        asked = self._attributes()
        for item in asked:
            if (
                items.is_type(item, "list")
                and item is not head
                and items.follows(item, "have", skipping=["any", "a"])
                and item.value
            ):
                item.narrow(Filled(item.value))
            elif item.label != root.label and self._asks & {"count", "avg"} and item is not head:
                if not items.is_numeric(item) or "avg" in self._asks:
                    raise MisfitError(item)
            elif "count" in self._asks and item is not head and not items.is_numeric(item):
                raise MisfitError(item)
        columns = [self._column(item) for item in asked if item.role == role.ATTRIBUTE]
        if not columns and self._asks & {"amount", "sum"} and (measure := items.own_measure(head)):
            columns.append(measure)
        columns += self._dates()
        selection = self._ranked_first(self._tree.selection())
        intent: Literal["show", "figures", "the"] = "figures" if measures else "show"
        several = [item for item in root.items if item.role == role.NAME and item.argument.several]
        every = items.of("all", "each", "overall", "sum", "avg") or any(item.plural for item in root.items)
        if several and columns and len(selection.where) == 1 and not selection.rank and not every:
            intent = "the"
        if (
            selection.rank
            and selection.rank.count == 1
            or (selection.rank and "sum" not in self._asks and "avg" not in self._asks)
        ):
            intent, measures = "show", []
        return Listing(selection, intent, tuple(dict.fromkeys(columns)), tuple(measures))

    def _ranked_first(self, selection: Selection) -> Selection:
        """In `the complaint in the last call`, the call is chosen first, whether or not it is a complaint."""
        head = self._head
        ranked = [
            item for item in self._tree.root.items if item.ranking and item.role == role.NOUN and item is not head
        ]
        if not (ranked and head.role in (role.NOUN, role.ATTRIBUTE) and head.conditions):
            return selection
        inner = replace(selection, where=tuple(c for c in selection.where if c not in head.conditions))
        return Selection(selection.label, (Among(inner), *head.conditions))

    def _column(self, item: Item) -> Value:
        """An attribute, as seen from the root."""
        assert item.value
        path = self._tree.path_to(self._tree.things[item.label])
        kind = self._items.kind(item)
        if not path:
            return item.value
        if fans_out(path) and kind and (kind.additive or item.function):
            return Aggregate(item.function or "sum", item.value, path)
        if isinstance(item.value, Field):
            return Field(item.value.name, path + item.value.path)
        if fans_out(path):
            raise MisfitError(item)
        return cast(Value, rewrite(item.value, lambda p: replace(p, path=path + p.path) if isinstance(p, Field) else p))

    def _dates(self) -> list[Value]:
        """What `when` asks for, unless a date is named."""
        items = self._items
        if not items.of("when") or any(items.is_type(item, "date") for item in self._attributes()):
            return []
        date = self._head.date or items.habits[self._head.label].date
        if not date:
            raise MisfitError(*items.of("when"))
        return [date]

    def _grouping(self, keys: list[Item], measures: list[Aggregate]) -> Grouping:
        root, having, rank = self._tree.root, [], None
        for item in root.items:
            if item.tally:
                measures.insert(0, Aggregate(item.tally.function, item.tally.value))
                having.append(Compare(measures[0], item.tally.operator, Constant(item.tally.amount)))
            if item.ranking:
                if not item.ranking.function:
                    raise MisfitError(item)
                measures.insert(0, Aggregate(item.ranking.function, item.ranking.value))
                rank, item.ranking = Rank(measures[0], item.ranking.descending, item.ranking.count), None
        if not measures:
            measure = self._items.own_measure(self._head)
            additive = measure and kind_of(measure, root.label, self._schema).additive
            measures = [Aggregate("count"), *([Aggregate("sum", measure)] if additive else [])]
        for item in self._attributes():
            if not any(measure.value == item.value for measure in measures):
                raise MisfitError(item)
        values = []
        for key in keys:
            thing = self._tree.things[key.label]
            if key.role == role.ATTRIBUTE:
                path = self._tree.path_to(thing)
                values.append(
                    Field(key.value.name, path) if isinstance(key.value, Field) and path else self._column(key)
                )
            else:
                field = key.slot[1] if key.slot else None
                values.append(Field(field.name if isinstance(field, Field) else None, self._tree.path_to(thing)))
        selection = self._tree.selection()
        if selection.rank:
            raise MisfitError(*keys)
        return Grouping(
            self._applicable(selection, tuple(values)),
            tuple(values),
            tuple(dict.fromkeys(measures)),
            tuple(having),
            rank,
        )

    def _check(self) -> Listing:
        """A yes/no question: whether something holds of what is spoken of or, failing that, whether any exists."""
        items, root = self._items, self._tree.root
        if self._asks & {"sum", "avg"} or root.special:
            raise MisfitError(*items.of("sum", "avg"), *root.items)
        for item in self._attributes():
            if item.label == root.label and item.value and not any(other.predicate for other in root.items):
                listed = items.is_type(item, "list")
                if not listed and (items.is_numeric(item) or not items.follows(item, "have", "a", "any")):
                    raise MisfitError(item)
                item.narrow(Filled(item.value) if listed else Not((Unknown(item.value),)))
                item.predicate = True
        columns = tuple(self._column(item) for item in self._attributes())
        predicates = [item for item in root.items if item.predicate and item.conditions and not item.ranking]
        if any(item.grouped or isinstance(item.conditions[0], AnyOf) for item in predicates) and root.is_named:
            # "Is it paid or unpaid?" asks which.
            if not (slot := predicates[0].slot) or not slot[1]:
                raise MisfitError(*predicates)
            predicates[0].conditions = ()
            return Listing(self._tree.selection(), columns=(slot[1],))
        verdict = tuple(condition for item in predicates for condition in item.conditions)
        if not verdict:
            return Listing(self._tree.selection(), "any", columns)
        for item in predicates:
            item.conditions = ()
        selection = self._ranked_first(self._tree.selection())
        every = items.of("all", "each") or any(item.plural for item in root.items if item.role in THINGS)
        return Listing(self._applicable(selection, verdict), "all" if every else "the", columns, verdict=verdict)

    def _applicable(self, selection: Selection, read: object) -> Selection:
        """Only the nodes that the properties read apply to: a sales call has no defect, not an unknown one."""
        if selection.rank or any(isinstance(condition, Named | Among) for condition in selection.where):
            return selection
        fields = [part.name for part, _ in parts(read) if isinstance(part, Field) and part.name and not part.path]
        declared = self._schema.properties(selection.label)
        needed = (
            [OneOf(Field(name), (value,)) for field in fields for name, value in declared[field].when.items()]
            if all(f in declared for f in fields)
            else []
        )
        return replace(selection, where=tuple(dict.fromkeys([*selection.where, *needed])))

    def _set_premises_apart(self) -> None:
        """What is said of a thing that is named narrows nothing. It is checked, and corrected if false."""
        for thing in list(self._tree.root.descendants()):
            name = next((item for item in thing.items if item.is_one_thing and not item.lacking), None)
            if not name or any(above in self._tree.shown_only or above.lacking for above in _ancestors(thing)):
                continue
            said: list[Condition] = []
            for item in thing.items:
                if item.role != role.NAME and not item.ranking:
                    asked = item.role == role.ATTRIBUTE or item.borrowed or self._items.of("when")
                    said += () if asked else item.conditions
                    item.conditions = ()
            for child in thing.children:
                below = [item for each in child.descendants() for item in each.items]
                if thing is self._tree.root and self._asks & {"count"}:
                    continue
                if any(item.ranking or item.grouped for item in below):
                    continue
                if not any(item.role == role.ATTRIBUTE or item.borrowed for item in below):
                    said += [c for c in self._tree.conditions_through(child) if any(item.conditions for item in below)]
                self._tree.shown_only.add(child)
            if said:
                self._premises.append(Listing(Selection(thing.label, name.conditions), "the", verdict=tuple(said)))

    def _count_by_line(self) -> None:
        """`Spent on spaghetti` is the value of those order lines, not of the whole orders."""
        items, head = self._items, self._head
        measure = items.own_measure(head)
        if items.about(head.label, *THINGS) or not measure or not (head.value or "amount" in self._asks):
            return
        for thing in self._tree.things.values():
            finer = items.habits[thing.label].measure
            if self._schema.labels[thing.label].link and thing is not self._tree.root and finer:
                if kind_of(finer, thing.label, self._schema).unit == kind_of(measure, head.label, self._schema).unit:
                    line = replace(head, role=role.ATTRIBUTE, label=thing.label, conditions=(), value=finer, date=None)
                    head.ranking = head.tally = None
                    head.role = role.VERB
                    items.all.insert(items.all.index(head), line)
                    self._head, self._tree = line, Tree(items, line)
                    return

    def _check_one_thing_per_label(self) -> None:
        """Two mentions of a label are taken as one thing, so refuse where they plainly are two."""
        items = self._items
        for thing in self._tree.things.values():
            spoken = [item for item in items.about(thing.label, role.NOUN, role.NAME) if not item.borrowed]
            for first, second in zip(spoken, spoken[1:], strict=False):
                gap = items.between(first, second)
                apart = any(item.role in CONTENT and item.label != thing.label for item in gap)
                if first.role == second.role == role.NAME:
                    raise MisfitError(first, second)
                one_of_many = any(a.is_one_thing and b.plural for a, b in ((first, second), (second, first)))
                repeats = (
                    items.follows(second, "the", "it", "those", skipping=[role.ADJECTIVE])
                    or second.ranking
                    or first.ranking
                )
                if (
                    apart
                    and (one_of_many or second.is_one_thing or not repeats)
                    and not (first.grouped or second.grouped)
                ):
                    raise MisfitError(first, second)

    def _vague(self) -> Item | None:
        items, head = self._items, self._head
        narrowed = [i for i in items.of(*CONTENT) if i.conditions or i.ranking or i.tally or i.lacking or i.grouped]
        if items.of(role.NAME, role.REFERENT) or any(item.ranking for item in narrowed):
            return None
        nouns = items.of(role.NOUN)
        for pronoun in items.of("it", "they", "those"):
            if not any(
                item.role in (role.NOUN, role.ATTRIBUTE, role.VERB) for item in items.leftwards(pronoun)
            ) and not (pronoun.role == "those" and narrowed):
                return nouns[0] if nouns else head
        if narrowed and not all(item.role == role.NOUN for item in narrowed):
            return None
        for noun in nouns:
            definite = items.follows(noun, "the") and not noun.plural and not noun.function and not noun.argument
            if definite and not items.of("avg", "each") and (noun is head or not any(other.plural for other in nouns)):
                return noun
        lookup = head.role == role.ATTRIBUTE and not nouns and not narrowed and not head.function and not head.plural
        return head if lookup and not self._asks & {"sum", "avg", "count"} and not items.of("all", "overall") else None


def _ancestors(thing: Thing) -> list[Thing]:
    return [thing, *_ancestors(thing.parent)] if thing.parent else [thing]
