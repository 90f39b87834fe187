"""Selections, conditions and values in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from neo4j.graph import Node

from agent.results import Cell
from agent.wording.words import Words
from cypher import plan
from cypher.plan import Aggregate, Condition, Field, Rank, Scalar, Selection, Value
from cypher.walk import definition, spelled_out
from graphdb.schema import node_id

MOST_NAMED = 6


class Describer:
    """`named` holds, by id, the nodes that the question names."""

    def __init__(self, words: Words, named: Mapping[str, Node]) -> None:
        self.words, self._named, self._say = words, named, words.say

    def selection(self, selection: Selection) -> str:
        label, where, rank = selection.label, selection.where, selection.rank
        if not rank:
            return self.things(label, where)
        if rank.count is None:
            return self.ranked(self.things(label, where), rank, label)
        total = definition(rank.value)
        if rank.descending and isinstance(total, Aggregate) and total.path:
            # Whoever has the most has some.
            where = tuple(condition for condition in where if condition != plan.reaches(total.path))
        leaders = self.ranked(self.words.noun(label, rank.count > 1 and not rank.last_only), rank, label)
        return self._say("among", leaders, self.things(label, where)) if where else leaders

    def ranked(self, things: str, rank: Rank, label: str) -> str:
        value = self.value(rank.value, label)
        if rank.count is None:
            return self._say("sorted", things, value)
        match rank.value:  # The ranking itself says "highest", so its value need not.
            case Aggregate(function, own, path) if own and path and function == ("max" if rank.descending else "min"):
                value = self._say("of", self.value(own, path[-1].step.label), self.reached(path))
        if is_a_sample(rank):
            return self._say("sample", things, rank.count)
        ends = ("earliest", "latest") if self.words.kind(rank.value, label).type == "date" else ("lowest", "highest")
        extreme = self._say(ends[rank.descending], value)
        phrase = "ranked_place" if rank.last_only else "ranked_one" if rank.count == 1 else "ranked_some"
        text = self._say(phrase, things, extreme, rank.count)
        return self._say("within", text, self.words.name_of(rank.within, label)) if rank.within else text

    def counted(self, count: int, label: str, where: tuple[Condition, ...] = ()) -> str:
        return f"{self.words.plain(count)} {self.things(label, where, plural=count != 1)}"

    def things(self, label: str, where: tuple[Condition, ...], plural: bool = True) -> str:
        """A noun or names, then adjectives, then every other condition."""
        conditions = list(dict.fromkeys(self._in_company_terms(where, label)))
        if conditions[1:] and (leaders := next((each for each in conditions if isinstance(each, plan.Among)), None)):
            rest = self.things(label, tuple(each for each in conditions if each != leaders), plural)
            return self._say("among", rest, self.selection(leaders.selection))
        if names := next(filter(_is_few_names, conditions), None):
            others = [condition for condition in conditions if condition != names]
            return self._narrowed(self.condition(names, label), others, label)
        kinds = {each: noun for each in conditions if (noun := self.words.nouns.kind(label, each, plural))}
        head = max(kinds.values(), key=len, default=self.words.noun(label, plural))
        # One noun can say what another does: a quality complaint is a complaint.
        unsaid = [each for each in conditions if each not in kinds or kinds[each] not in head]
        others = []
        for condition in unsaid:
            if qualified := self._qualified(head, condition, label):
                head = qualified
            else:
                others.append(condition)
        return self._narrowed(head, others, label)

    def value(self, value: Value, label: str) -> str:
        """Its name, with the conditions on whatever it adds up."""
        match value:
            case plan.Overall(one, Aggregate("max" | "sum", each)) if each:
                return self._say("of", self.value(each, one.label), self._yardstick(one))
            case plan.Overall(selection):
                return self._say("of", self.words.name_of(value, label), self.selection(selection))
            case Aggregate("avg" | "median" as function, Aggregate() as each, ()):
                return self._say(function, self.value(each, label))
        if not isinstance(value, Aggregate) or not any(hop.where for hop in value.path):
            return self.words.name_of(value, label)
        if value.value is None:
            return self._say("count_of", self.reached(value.path))
        name = self.words.name_of(Aggregate(value.function, value.value), value.path[-1].step.label)
        return self._say("of", name, self.reached(value.path))

    def _yardstick(self, one: plan.Selection) -> str:
        """Without its key, which would pass for one of those found."""
        match one.where:
            case [plan.Named([key, *_])] if node := self._named.get(node_id(one.label, key)):
                return str(node["name"])
        return self.selection(one)

    def reached(self, path: plan.Path, plural: bool = True) -> str:
        """The things at the end of a path, and any that it must pass through."""
        *through, last = path
        relation = None if last.where else self.words.relation(last.step)
        things = relation or self.things(last.step.label, last.where, plural)
        ways = [self.things(hop.step.label, hop.where) for hop in through if hop.where]
        return self._say("through", things, self.words.listed(ways)) if ways else things

    def all_of(self, conditions: Sequence[Condition], label: str) -> str:
        """Conditions with conditions of their own come last, where one of them needs no brackets."""
        texts = sorted((self.condition(condition, label) for condition in conditions), key=self._is_nested)
        return self.words.listed([f"({text})" if self._is_nested(text) else text for text in texts[:-1]] + texts[-1:])

    def condition(self, condition: Condition, label: str) -> str:
        words, say = self.words, self._say
        match condition:
            case plan.Named(keys, text):
                if not _is_few_names(condition):
                    return say("contains", words.property_name(label, "name"), text)
                return words.listed([words.plain(self._named.get(node_id(label, key), key)) for key in keys], "or")
            case plan.OneOf(Field(str(name), ()), (bool(truth),)):
                return words.option(label, name, truth)
            case plan.OneOf(value, options):
                phrase = "including" if words.kind(value, label).type == "list" else "being"
                return say(phrase, self.value(value, label), self._options(options, value, label))
            case plan.Compare():
                return self._comparison(condition, label)
            case plan.Between(value, low, high):
                ends = [self._options([end], value, label) for end in (low, high)]
                return say("being" if low == high else "between", self.value(value, label), *ends)
            case plan.Contains(value, text, place):
                return say(
                    "contains" if place == "anywhere" else f"text_{place}", self.value(value, label), text.strip()
                )
            case plan.Filled(value):
                return say("filled", self.value(value, label))
            case plan.Unknown(value):
                return say("unfilled", self.value(value, label))
            case plan.Related(hop):
                return self._related(hop, hop.step.many)
            case plan.Not(conditions):
                return self._negation(tuple(spelled_out(conditions)), label)
            case plan.AnyOf(alternatives):
                return say("either", words.listed([self.all_of(each, label) for each in alternatives], "or"))
            case plan.Term(_, conditions):
                return self.all_of(conditions, label)
            case plan.Among(selection):
                return self.selection(selection)

    def _in_company_terms(self, conditions: tuple[Condition, ...], label: str) -> Iterator[Condition]:
        """A term stays whole if there is a word for it, and is otherwise spelled out."""
        for condition in conditions:
            has_word = self.words.nouns.kind(label, condition) or self._qualified("", condition, label)
            if isinstance(condition, plan.Term) and not has_word:
                yield from self._in_company_terms(condition.conditions, label)
            else:
                yield condition

    def _qualified(self, head: str, condition: Condition, label: str) -> str | None:
        """The noun with the company's adjective for the condition, if that reads well."""
        adjective = self.words.nouns.adjective(label, condition)
        if self._is_flag(condition, label):
            return f"{head} {self.condition(condition, label)}"
        if not adjective:
            return None
        if self.words.phrases["adjectives_agree"]:
            # The company gives one form of an adjective, so it stands in only for a test that would puzzle.
            return self._say("qualified", head, adjective) if isinstance(condition, plan.Contains) else None
        if isinstance(condition, plan.OneOf) and self.words.kind(condition.value, label).type == "list":
            return None
        first, *rest = adjective.split()
        if not rest:
            return self._say("qualified", head, adjective)
        return f"{head} {adjective}" if first in self.words.phrases["after_a_noun"] else None

    def _narrowed(self, head: str, conditions: Sequence[Condition], label: str) -> str:
        return self._say("with", head, self.all_of(conditions, label)) if conditions else head

    def _is_nested(self, text: str) -> bool:
        return self._say("with", "", "") in text

    def _is_flag(self, condition: Condition, label: str) -> bool:
        match condition:
            case plan.OneOf(value) | plan.Not((plan.OneOf(value),)):
                return self.words.kind(value, label).type == "boolean"
        return False

    def _options(self, options: Sequence[Scalar], value: Value, label: str) -> str:
        return self.words.listed([self.words.cell(Cell(option), value, label) for option in options], "or")

    def _comparison(self, test: plan.Compare, label: str) -> str:
        if isinstance(test.right, plan.Constant):
            other = self._options([test.right.value], test.left, label)
        else:
            other = self.value(test.right, label)
        is_date = self.words.kind(test.left, label).type == "date"
        return self._say(f"date{test.operator}" if is_date else test.operator, self.value(test.left, label), other)

    def _related(self, hop: plan.Hop, plural: bool) -> str:
        label = hop.step.label
        if relation := self.words.relation(hop.step):
            return f"{relation} {self.things(label, hop.where, plural)}" if hop.where else relation
        match hop.where:
            case (plan.Related(onwards),) if self.words.company.schema.labels[label].link:
                return self._related(onwards, plural)
            case (plan.Among(selection),):
                return self.selection(selection)
        things = self.things(label, hop.where, plural)
        return f"{self.words.noun(label)} {things}" if any(map(_is_few_names, hop.where)) else things

    def _negation(self, conditions: tuple[Condition, ...], label: str) -> str:
        match conditions:
            case (plan.OneOf(Field(str(name), ()), (bool(truth),)),):
                return self.words.option(label, name, not truth)
            case (plan.OneOf(value, options),):
                phrase = "not_including" if self.words.kind(value, label).type == "list" else "other_than"
                return self._say(phrase, self.value(value, label), self._options(options, value, label))
            case (plan.Related(hop),):
                return self._say("without", self._related(hop, hop.step.many))
            case (plan.Unknown(value),):
                return self._say("known", self.value(value, label))
            case (plan.Not((plan.Unknown() as blank,)),):
                return self.condition(blank, label)
            case (plan.Named() as names,):
                return self._say("other_than", self.words.noun(label), self.condition(names, label))
            case (plan.Filled(value),):
                return self._say("without", self.value(value, label))
        return self._say("not", f"({self.all_of(conditions, label)})")


def is_a_sample(rank: Rank | None) -> bool:
    """Whether it only keeps so many rows, in the order of their names."""
    return bool(rank and rank.count and rank.value == Field("name"))


def _is_few_names(condition: Condition) -> bool:
    """Unlike the many that one phrase describes, such as a size. Two may be one thing, entered twice."""
    if not isinstance(condition, plan.Named):
        return False
    is_one_phrase = bool(condition.words) and "," not in condition.words
    return len(condition.keys) <= (2 if is_one_phrase else MOST_NAMED)
