"""What a company wants watched, from `insights/`: cards, a coach, and the templates that they read.

The templates are kept apart from those that answer questions, so that start-up does not wait for Neo4j to plan them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field

from companies.report_file import Names
from companies.texts import Titles, as_text, check_text
from cypher.templates import Template, load_templates
from graphdb.declarations import Declaration, Declared
from graphdb.schema import NUMERIC, Name, Schema

JUDGED = "judged"
Questions = dict[str, tuple[str, ...]]


class CardEntry(Declared):
    title: Titles
    level: Literal["urgent", "watch"]
    definition: Titles
    template: str = Field(description="Its rows are the findings, but for those whose column `judged` is false.")
    needs: tuple[str, ...] = Field((), description="Labels, or `Label.property`, without which it cannot tell.")
    headings: dict[Name, Titles] = Field(min_length=1, description="The columns to show.")
    total: Name | None = Field(None, description="A column to sum over all findings.")
    counts: Name | None = Field(None, description="A column whose distinct nodes are counted, in place of rows.")
    by: Name | None = Field(None, description="A column to break the findings down by.")
    breakdown: dict[str, str] = Field({}, description="The title of that breakdown.")
    measure: Name | None = Field(None, description="A column to sum for each of those; by default, they are counted.")
    headline: Titles = Field(description="Jinja over `count`, `rows`, `total` and `first`, the first row.")
    clear: Titles = Field(description="What to say if nothing is found and all could be judged.")
    follow_ups: Questions = Field({}, description="By language, Jinja as for the headline.")


class BoardFile(Declared):
    cards: dict[Name, CardEntry]


class ActionEntry(Declared):
    """Its texts are Jinja over the columns of a row."""

    priority: int = Field(description="The lowest comes first.")
    when: str
    title: Titles
    reason: Titles
    rests_on: Names = Field(min_length=1, description="The columns whose nodes are its evidence.")
    follow_ups: Questions = Field({}, description="By language.")


class CoachFile(Declared):
    title: Titles
    person: str = Field(description="The property whose values are the people, as `Label.property`.")
    definition: Titles
    needs: tuple[str, ...] = ()
    template: str = Field(description="Takes `person`; its rows are the occasions for action, the weightiest first.")
    one_per: Name = Field(description="A column of it; no two actions have the same value there.")
    actions: dict[Name, ActionEntry]
    peers: str = Field(description="A template with a row for each `person`.")
    figures: dict[Name, Titles] = Field(description="Its columns to compare, in which more is better.")


@dataclass(frozen=True)
class Insights:
    templates: Mapping[str, Template] = field(default_factory=dict)
    cards: Mapping[str, CardEntry] = field(default_factory=dict)
    coach: CoachFile | None = None


def load_insights(folder: Path, schema: Schema) -> Insights:
    templates = load_templates(folder, schema, needs_keys=False)
    cards, coach = folder / "cards.yaml", folder / "coach.yaml"
    return Insights(
        templates,
        _cards(Declaration.read(cards), templates, schema) if cards.exists() else {},
        _coach(Declaration.read(coach), templates, schema) if coach.exists() else None,
    )


def _cards(declaration: Declaration, templates: Mapping[str, Template], schema: Schema) -> dict[str, CardEntry]:
    cards = declaration.parse(BoardFile).cards
    for name, card in cards.items():
        with declaration.at("cards", name):
            if card.total and card.total not in card.headings:
                raise ValueError(f"{card.total} is summed, so it needs a heading")
            numbers = [*filter(None, [card.total, card.measure])]
            columns = [*card.headings, *filter(None, [card.counts, card.by])]
            _check_template(card.template, templates, {"today"}, columns, numbers)
            _check_needs(card.needs, schema)
            for text in (*card.headline.values(), *_all(card.follow_ups)):
                check_text(text, {"count", "rows", "total", "first"})
    return cards


def _coach(declaration: Declaration, templates: Mapping[str, Template], schema: Schema) -> CoachFile:
    coach = declaration.parse(CoachFile)
    with declaration.at("person"):
        label, _, name = coach.person.partition(".")
        if schema.property(label, name).type != "category":
            raise ValueError(f"{coach.person} is no category")
    with declaration.at("needs"):
        _check_needs(coach.needs, schema)
    with declaration.at("peers"):
        _check_template(coach.peers, templates, {"today"}, ["person"], coach.figures)
    with declaration.at("template"):
        _check_template(coach.template, templates, {"today", "person"}, [coach.one_per])
    for name, action in coach.actions.items():
        with declaration.at("actions", name):
            _check_template(coach.template, templates, {"today", "person"}, action.rests_on)
            texts = [as_text(action.when), *action.title.values(), *action.reason.values()]
            for text in (*texts, *_all(action.follow_ups)):
                check_text(text, set(templates[coach.template].header.columns))
    return coach


def _check_template(
    name: str, templates: Mapping[str, Template], given: set[str], columns: Iterable[str], numbers: Iterable[str] = ()
) -> None:
    if name not in templates:
        raise ValueError(f"there is no template insights/{name}.cypher")
    header = templates[name].header
    if templates[name].takes_keys or header.parameters.keys() - given:
        raise ValueError(f"{name} may take only: {', '.join(sorted(given))}")
    for column in (*columns, *numbers):
        if column not in header.columns:
            raise ValueError(f"{name} has no column {column}")
    for column in numbers:
        if header.columns[column].type not in NUMERIC:
            raise ValueError(f"{column} is no number")


def _check_needs(needs: Iterable[str], schema: Schema) -> None:
    for need in needs:
        label, _, name = need.partition(".")
        schema.property(label, name or "key")


def _all(questions: Questions) -> list[str]:
    return [question for each in questions.values() for question in each]
