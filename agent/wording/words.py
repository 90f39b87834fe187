"""The words for labels, values and numbers in one language. What they return is plain text, not yet Markdown."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from babel.numbers import get_decimal_symbol, get_group_symbol
from neo4j.graph import Node

from agent.language import FOLDER
from agent.planner.tokens import spaced
from agent.results import Cell
from agent.wording.nouns import Nouns
from companies.company import Company
from companies.vocabulary import Vocabulary
from cypher import plan
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Field, Period, Value, end_of, fans_out
from graphdb.schema import Property
from graphdb.yaml_text import load_yaml

MOST_IN_A_CELL = 8

TIMES = "\N{MULTIPLICATION SIGN}"


class Words:
    def __init__(self, company: Company, code: str) -> None:
        self.company, self.code = company, code
        self.vocabulary = company.vocabularies.get(code, Vocabulary())
        self.nouns = Nouns(company, self.vocabulary)
        self.phrases: dict[str, Any] = load_yaml((FOLDER / code / "wording.yaml").read_text("utf-8"))
        self._separators = str.maketrans(",.", get_group_symbol(code) + get_decimal_symbol(code))

    def say(self, phrase: str, *parts: object) -> str:
        return str(self.phrases[phrase]).format(*parts)

    def listed(self, texts: Sequence[str], joint: str = "and") -> str:
        if len(texts) < 2:
            return "".join(texts)
        return f"{', '.join(texts[:-1])} {self.say(joint)} {texts[-1]}"

    def noun(self, label: str, plural: bool = False) -> str:
        return self.nouns.label(label, plural)

    def relation(self, step: plan.Step) -> str | None:
        """What a step between two things of one kind leads to, such as a manager."""
        paths = self.company.terms.paths
        if step not in paths.among(step.label):
            return None
        noun = self.nouns.kind(step.label, plan.Related(plan.Hop(paths.back(step))), step.many)
        return noun or self.say("link_to" if step.outgoing else "link_from", spaced(step.type))

    def property_name(self, label: str, name: str) -> str:
        names = (self._attribute(f"{each}.{name}") for each in self.company.schema.lineage(label))
        return next(filter(None, names), spaced(name))

    def not_held(self, label: str, name: str | None) -> str:
        things = self.noun(label, plural=True)
        return self.say("not_held", self.say("of", self.property_name(label, name), things) if name else things)

    def option(self, label: str, name: str, value: str | bool) -> str:
        """A category's value, or the phrase for a flag."""
        if adjective := self.nouns.adjective(label, plan.OneOf(Field(name), (value,))):
            return adjective
        if isinstance(value, bool):
            return self.property_name(label, name) if value else self.say("not", self.option(label, name, True))
        is_declared = value in self.company.schema.property(label, name).values
        return value.replace("_", " ") if is_declared else value

    def name_of(self, value: Value, label: str) -> str:
        match value:
            case Field(name, path):
                owner = end_of(path, label)
                if name is None:
                    return (path and self.relation(path[-1].step)) or self.noun(owner, fans_out(path))
                own = self.property_name(owner, name)
                return self._modified("owned", own, self.noun(owner)) if path else own
            case plan.Defined(term, _):
                return self._attribute(term) or spaced(term)
            case Aggregate():
                return self._aggregate_name(value, label)
            case plan.Days(start, end):
                return self.say("days_between", self.name_of(start, label), self.name_of(end, label))
            case plan.Arithmetic(operator, left, right):
                return f"{self.name_of(left, label)} {operator.replace('*', TIMES)} {self.name_of(right, label)}"
            case plan.Bucket(period, day):
                return self.say("of", self.say(period), self.name_of(day, label))
            case plan.Constant(constant):
                return self.plain(constant)
            case plan.Today():
                return self.say("today")
            case plan.Overall(selection, measure):
                return self.name_of(measure, selection.label)
            case plan.Holds():
                return self.say("yes")

    def kind(self, value: Value, label: str) -> Property:
        return kind_of(value, label, self.company.schema)

    def cell(self, cell: Cell, value: Value, label: str) -> str:
        """A value with its unit, written as its kind is."""
        kind = self.kind(value, label)
        match cell.value, value:
            case [], _:
                return self.say("none_declared" if kind.type == "list" else "none")
            case list(items), _:
                return self._items(items, value, label)
            case date() as start, plan.Bucket(period):
                return period_name(start, period)
            case int(share) | float(share), Aggregate() if kind.type == "boolean":
                return self.quantity(share * 100, "%")
            case str(option), Field(str(name), path) if kind.type in ("category", "list"):
                return self.option(end_of(path, label), name, option)
            case int(amount) | float(amount), _ if not isinstance(amount, bool):
                unit = cell.unit or kind.unit
                is_in_the_name = unit and self._unit(unit) == self.name_of(value, label).split()[0]
                return self.quantity(amount, None if is_in_the_name else unit, money=kind.type == "money")
        return self.plain(cell.value)

    def quantity(self, amount: float, unit: str | None = None, money: bool = False) -> str:
        decimals = 2 if abs(amount) >= 1 or money else 4
        text = f"{amount:,.{decimals}f}"
        text = text.removesuffix(".00") if money else text.rstrip("0").rstrip(".")
        text = text.translate(self._separators)
        if not unit:
            return text
        return f"{text}%" if unit == "%" else f"{text} {self._unit(unit)}"

    def plain(self, content: object) -> str:
        match content:
            case None:
                return self.say("unknown")
            case bool():
                return self.say("yes" if content else "no").lower()
            case int() | float():
                return self.quantity(content)
            case date():
                return content.isoformat()
            case Node():
                return name_and_key(content["name"], content["key"])
            case list():
                return ", ".join(map(self.plain, content)) or self.say("none")
        return str(content)

    def _attribute(self, reference: str) -> str | None:
        return next(iter(self.vocabulary.attributes.get(reference, ())), None)

    def _unit(self, unit: str) -> str:
        return str(self.phrases["units"].get(unit, unit))

    def _aggregate_name(self, aggregate: Aggregate, label: str) -> str:
        owner = end_of(aggregate.path, label)
        things = (
            self.name_of(Field(None, aggregate.path), label) if fans_out(aggregate.path) else self.noun(owner, True)
        )
        if aggregate.value is None:
            return self.say("count_of", things)
        name = self.name_of(aggregate.value, owner)
        if self.kind(aggregate.value, owner).type == "boolean":
            return name
        if aggregate.function == "sum":
            name = self._modified("sum", name, self.say("total"))
        else:
            name = self.say("distinct" if aggregate.function == "count" else aggregate.function, name)
        return self.say("of", name, things) if aggregate.path else name

    def _modified(self, phrase: str, name: str, modifier: str) -> str:
        """Never `total total` or `order order date`."""
        return name if f" {modifier} " in f" {name} " else self.say(phrase, name, modifier)

    def _items(self, items: list[Any], value: Value, label: str) -> str:
        cells = [item if isinstance(item, Cell) else Cell(item) for item in items]
        texts = list(dict.fromkeys(self.cell(cell, value, label) for cell in cells))
        shown, left_out = ", ".join(texts[:MOST_IN_A_CELL]), len(texts) - MOST_IN_A_CELL
        return f"{shown} {self.say('more', left_out)}" if left_out > 0 else shown


def name_and_key(name: str, key: str) -> str:
    return key if name == key else f"{name} ({key})"


def period_name(start: date, period: Period) -> str:
    match period:
        case "year":
            return f"{start:%Y}"
        case "quarter":
            return f"{start:%Y}-Q{(start.month + 2) // 3}"
        case "month":
            return f"{start:%Y-%m}"
    return start.isoformat()
