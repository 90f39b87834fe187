"""The words for labels, values and numbers in one language. What they return is plain text, not yet Markdown."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import yaml
from babel.numbers import get_decimal_symbol, get_group_symbol
from neo4j.graph import Node

from agent.language import FOLDER
from agent.planner.lexicon import spaced
from agent.results import Cell
from companies.company import Company
from companies.vocabulary import Vocabulary
from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    Arithmetic,
    Bucket,
    Condition,
    Constant,
    Days,
    Defined,
    Field,
    Holds,
    Today,
    Value,
    end_of,
)
from graphdb.schema import Property

MOST_IN_A_CELL = 8


class Words:
    def __init__(self, company: Company, code: str) -> None:
        self.company, self.code = company, code
        self.vocabulary = company.vocabularies.get(code, Vocabulary())
        self.phrases: dict[str, Any] = yaml.safe_load((FOLDER / code / "wording.yaml").read_text("utf-8"))
        self._separators = str.maketrans(",.", get_group_symbol(code) + get_decimal_symbol(code))
        self._nouns: dict[tuple[str, Condition | None], Sequence[str]] = {}
        for reference, phrases in self.vocabulary.nouns.items():
            meaning = company.terms.meaning(reference)
            if phrases[1:] and phrases[1][:3] == phrases[0][:3] and len(phrases[1].split()) == len(phrases[0].split()):
                self._nouns[meaning.label, next(iter(meaning.conditions), None)] = phrases

    def say(self, phrase: str, *parts: object) -> str:
        return str(self.phrases[phrase]).format(*parts)

    def listed(self, texts: Sequence[str], joint: str = "and") -> str:
        return f"{', '.join(texts[:-1])} {self.say(joint)} {texts[-1]}" if texts[1:] else "".join(texts)

    def has_noun(self, label: str, condition: Condition) -> bool:
        return (label, condition) in self._nouns

    def noun(self, label: str, plural: bool = False, condition: Condition | None = None) -> str:
        return self._nouns.get((label, condition), (spaced(label), f"{spaced(label)}s"))[plural]

    def term(self, reference: str) -> str | None:
        return next(iter(self.vocabulary.attributes.get(reference, ())), None)

    def property_name(self, label: str, name: str) -> str:
        references = (f"{each}.{name}" for each in self.company.schema.lineage(label))
        return next(filter(None, map(self.term, references)), spaced(name))

    def option(self, label: str, name: str, value: object) -> str:
        """A category's value, or the phrase for a flag."""
        text = str(value).lower() if isinstance(value, bool) else str(value)
        adjectives = self.vocabulary.adjectives
        for each in self.company.schema.lineage(label):
            if phrases := adjectives.get(f"{each}.{name}={text}"):
                return phrases[0]
        if isinstance(value, bool):
            return self.property_name(label, name) if value else self.say("not", self.option(label, name, True))
        return text.replace("_", " ") if text in self.company.schema.property(label, name).values else text

    def name_of(self, value: Value, label: str) -> str:
        match value:
            case Field(None, path):
                return self.noun(end_of(path, label), any(hop.step.many for hop in path))
            case Field(str(name), path):
                own = self.property_name(end_of(path, label), name)
                return f"{own} ({self.noun(end_of(path, label))})" if path else own
            case Defined(term, _):
                return self.term(term) or spaced(term)
            case Aggregate("count", None, path):
                return self.say("count_of", self.noun(end_of(path, label), plural=True))
            case Aggregate(function, inner, path):
                assert inner
                name = self.name_of(inner, end_of(path, label))
                if self.kind(inner, end_of(path, label)).type == "boolean":
                    return name
                name = self.say("distinct" if function == "count" else function, name)
                return f"{name} ({self.noun(end_of(path, label), plural=True)})" if path else name
            case Days(start, end):
                return self.say("days_between", self.name_of(start, label), self.name_of(end, label))
            case Arithmetic(operator, left, right):
                return f"{self.name_of(left, label)} {operator} {self.name_of(right, label)}"
            case Bucket(period, day):
                return f"{self.say(period)} ({self.name_of(day, label)})"
            case Constant(constant):
                return self.plain(constant)
            case Today():
                return self.say("today")
            case Holds():
                return self.say("yes")
        raise ValueError(value)

    def kind(self, value: Value, label: str) -> Property:
        return kind_of(value, label, self.company.schema)

    def cell(self, cell: Cell, value: Value, label: str) -> str:
        """A value with its unit, written as its kind is."""
        content, kind = cell.value, self.kind(value, label)
        if isinstance(content, list):
            if not content:
                return self.say("none_declared" if kind.type == "list" else "none")
            texts = [self.cell(item if isinstance(item, Cell) else Cell(item), value, label) for item in content]
            texts = list(dict.fromkeys(texts))
            return ", ".join(texts[:MOST_IN_A_CELL]) + (
                f" {self.say('more', len(texts) - MOST_IN_A_CELL)}" if texts[MOST_IN_A_CELL:] else ""
            )
        if isinstance(value, Bucket) and content:
            return {
                "month": f"{content:%Y-%m}",
                "year": f"{content:%Y}",
                "quarter": f"{content:%Y}-Q{(content.month + 2) // 3}",
            }.get(value.period, str(content))
        if isinstance(value, Aggregate) and kind.type == "boolean" and content is not None:
            return self.quantity(content * 100, "%")
        if isinstance(content, str) and isinstance(value, Field) and value.name and kind.type in ("category", "list"):
            return self.option(end_of(value.path, label), value.name, content)
        if isinstance(content, int | float) and not isinstance(content, bool):
            return self.quantity(content, cell.unit or kind.unit, money=kind.type == "money")
        return self.plain(content)

    def quantity(self, amount: float, unit: str | None = None, money: bool = False) -> str:
        text = f"{amount:,.{2 if abs(amount) >= 1 or money else 4}f}"
        text = (text.removesuffix(".00") if money else text.rstrip("0").rstrip(".")).translate(self._separators)
        return f"{text}{'' if unit == '%' else ' '}{self.phrases['units'].get(unit, unit)}" if unit else text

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
                return content["key"] if content["name"] == content["key"] else f"{content['name']} ({content['key']})"
            case list():
                return ", ".join(map(self.plain, content)) or self.say("none")
        return str(content)
