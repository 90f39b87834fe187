"""Insights as the app and programs get them. Every text is plain, and in the language asked for."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from agent.answer import Evidence

Level = Literal["urgent", "watch", "unknown", "news", "clear"]


class Bar(BaseModel):
    name: str
    value: float | None
    text: str


class Excerpt(BaseModel):
    """The first rows, written out."""

    columns: list[str]
    is_numeric: list[bool]
    rows: list[list[str]]
    total: int


class Card(BaseModel):
    name: str
    title: str
    level: Level = Field(description="`unknown` if nothing was found but the data could not show it.")
    figure: str = Field(description="The total or the count; with no findings, the level in words.")
    count: int | None = Field(description="Over all rows; null if it cannot be told.")
    total: float | None = None
    headline: str
    definition: str
    gaps: list[str] = Field([], description="What could not be judged.")
    breakdown: str = Field("", description="What the bars measure.")
    bars: list[Bar] = []
    excerpt: Excerpt | None = None
    follow_ups: list[str] = Field([], description="Questions that the local planner answers.")
    evidence: Evidence


class Dated(BaseModel):
    title: str
    lead: str
    today: date
    sources: list[str]
    as_of: datetime | None = Field(description="When the oldest of those was last checked.")
    warnings: list[str] = Field(description="Of sources that are failing, or had rows rejected.")


class Board(Dated):
    cards: list[Card] = Field(description="The most pressing first.")
    coach: str | None = Field(description="Its title, if the company declares one.")
    people: list[str] = Field(description="Those who can be coached.")


class Action(BaseModel):
    kind: str
    title: str
    reason: str
    follow_ups: list[str]
    evidence: Evidence


class Standing(BaseModel):
    name: str
    own: Bar
    median: Bar = Field(description="Of the others.")
    rank: int | None = Field(description="1 is the highest; equals share a rank.")
    among: int = Field(description="How many have a known figure.")
    bars: list[Bar] = Field(description="The highest, and this person.")


class Coaching(Dated):
    person: str
    definition: str
    gaps: list[str]
    actions: list[Action]
    standings: list[Standing]
