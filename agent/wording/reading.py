"""A plan in plain words."""

from collections.abc import Mapping

from neo4j.graph import Node

from agent.results import Cell
from agent.wording.markdown import sentence
from agent.wording.words import Words
from cypher import plan
from cypher.plan import Aggregate, Condition, Query, Rank, Selection, Value
from cypher.walk import spelled_out
from graphdb.schema import node_id

MOST_NAMED = 6


class Describer:
    def __init__(self, words: Words, named: Mapping[str, Node]) -> None:
        self._words, self._named, self._say = words, named, words.say

    def query(self, query: Query) -> str:
        return sentence(self._query(query))

    def selection(self, selection: Selection, plural: bool = True) -> str:
        return self.ranked(self.things(selection.label, selection.where, plural), selection.rank, selection.label)

    def things(self, label: str, where: tuple[Condition, ...], plural: bool = True) -> str:
        conditions = list(dict.fromkeys(spelled_out(where)))
        name = next((c for c in conditions if isinstance(c, plan.Named | plan.Among)), None)
        kinds = [condition for condition in conditions if self._words.has_noun(label, condition)]
        if isinstance(name, plan.Named) and len(name.keys) <= MOST_NAMED:
            head, kinds = self.condition(name, label), [name]
        else:
            head = self._words.noun(label, plural, kinds[-1] if kinds else None)
        rest = [condition for condition in conditions if condition not in kinds]
        flags = [self.condition(c, label) for c in rest if self._is_flag(c, label)]
        others = [self.condition(c, label) for c in rest if not self._is_flag(c, label)]
        head = " ".join([head, self._words.listed(flags)]).strip()
        return self._say("with", head, self._words.listed(others)) if others else head

    def ranked(self, things: str, rank: Rank | None, label: str) -> str:
        if not rank:
            return things
        value = self.value(rank.value, label)
        if rank.count is None:
            return self._say("sorted", things, value)
        dated = self._words.kind(rank.value, label).type == "date"
        end = self._say((("earliest", "latest") if dated else ("lowest", "highest"))[rank.descending])
        return (
            self._say("ranked_one", things, end, value)
            if rank.count == 1
            else self._say("ranked_some", things, rank.count, end, value)
        )

    def value(self, value: Value, label: str) -> str:
        """Its name, with the conditions on whatever it adds up."""
        name = self._words.name_of(value, label)
        if isinstance(value, Aggregate) and any(hop.where for hop in value.path):
            things = (
                self._related(plan.reaches(value.path).hop, True)
                if value.path[1:] and any(h.where for h in value.path[:-1])
                else self.things(value.path[-1].step.label, value.path[-1].where)
            )
            if value.value is None:
                return self._say("count_of", things)
            return (
                f"{self._words.name_of(Aggregate(value.function, value.value), value.path[-1].step.label)} ({things})"
            )
        return name

    def condition(self, condition: Condition, label: str) -> str:
        words, say = self._words, self._say

        def shown(content: object, like: Value) -> str:
            return words.cell(Cell(content), like, label)

        match condition:
            case plan.Named(keys, text):
                if len(keys) > MOST_NAMED:
                    return say("contains", words.property_name(label, "name"), text)
                return words.listed([words.plain(self._named.get(node_id(label, key), key)) for key in keys], "or")
            case plan.OneOf(plan.Field(str(name), ()), (bool(truth),)):
                return words.option(label, name, truth)
            case plan.OneOf(value, options):
                return f"{self.value(value, label)} {words.listed([shown(o, value) for o in options], 'or')}"
            case plan.Compare(left, operator, right):
                other = shown(right.value, left) if isinstance(right, plan.Constant) else self.value(right, label)
                return say(
                    f"{'date' * (words.kind(left, label).type == 'date')}{operator}", self.value(left, label), other
                )
            case plan.Between(value, low, high):
                if low == high:
                    return say("date=", self.value(value, label), shown(low, value))
                return say("between", self.value(value, label), shown(low, value), shown(high, value))
            case plan.Contains(value, text):
                return say("contains", self.value(value, label), text.strip())
            case plan.Filled(value):
                return say("filled", self.value(value, label))
            case plan.Unknown(value):
                return say("unfilled", self.value(value, label))
            case plan.Related(hop):
                return self._related(hop, hop.step.many)
            case plan.Not(conditions):
                return self._negation(tuple(spelled_out(conditions)), label)
            case plan.AnyOf(alternatives):
                return words.listed([self._all_of(conditions, label) for conditions in alternatives], "or")
            case plan.Term(_, conditions):
                return self._all_of(conditions, label)
            case plan.Among(selection):
                return f"({self.selection(selection)})"

    def _query(self, query: Query) -> str:
        say, listed = self._say, self._words.listed
        match query:
            case plan.Listing(selection, intent, columns, measures, verdict):
                things, label = self.selection(selection), selection.label
                asked = [self.value(value, label) for value in (measures if intent == "figures" else columns)]
                if verdict:
                    return say("read_check", things, self._all_of(verdict, label))
                return (
                    say("read_any", things)
                    if intent == "any"
                    else say("read_show", things, listed(asked))
                    if asked
                    else say("read_list", things)
                )
            case plan.Grouping(selection, keys, measures, having, rank):
                label = selection.label
                text = say(
                    "read_group",
                    self.selection(selection),
                    listed([self.value(m, label) for m in measures]),
                    listed([self.value(k, label) for k in keys]),
                )
                return self.ranked(
                    say("read_having", text, self._all_of(having, label)) if having else text, rank, label
                )
            case plan.Contrast(relation, first, second):
                measure = self.value(first.measures[0], first.selection.label)
                return say(
                    "read_share" if relation == "share" else "read_compare",
                    self.selection(first.selection),
                    measure,
                    self.selection(second.selection),
                )
            case plan.TemplateCall(template, subject):
                return say("read_template", self.selection(subject), template.replace("_", " "))

    def _all_of(self, conditions: tuple[Condition, ...], label: str) -> str:
        return self._words.listed([self.condition(condition, label) for condition in conditions])

    def _related(self, hop: plan.Hop, plural: bool) -> str:
        label, where = hop.step.label, tuple(spelled_out(hop.where))
        match where:
            case (plan.Related(onwards),) if self._words.company.schema.labels[label].link:
                return self._related(onwards, plural)
            case (plan.Named(keys),) if len(keys) <= MOST_NAMED:
                return f"{self._words.noun(label)} {self.things(label, where)}"
            case (plan.Among(selection),):
                return f"({self.selection(selection)})"
        things = self.things(label, where, plural)
        return f"({things})" if any(not self._words.has_noun(label, condition) for condition in where) else things

    def _negation(self, conditions: tuple[Condition, ...], label: str) -> str:
        match conditions:
            case (plan.OneOf(plan.Field(str(name), ()), (bool(truth),)),):
                return self._words.option(label, name, not truth)
            case (plan.OneOf(value, options),) if self._words.kind(value, label).type != "list":
                others = [self._words.cell(Cell(option), value, label) for option in options]
                return self._say("other_than", self.value(value, label), self._words.listed(others, "or"))
            case (plan.Related(hop),):
                return self._say("without", self._related(hop, hop.step.many))
            case (plan.Filled(value),):
                return self._say("without", self.value(value, label))
        return self._say("not", f"({self._all_of(conditions, label)})")

    def _is_flag(self, condition: Condition, label: str) -> bool:
        inner = (
            condition.conditions[0] if isinstance(condition, plan.Not) and not condition.conditions[1:] else condition
        )
        return isinstance(inner, plan.OneOf) and self._words.kind(inner.value, label).type == "boolean"
