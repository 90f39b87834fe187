"""The answer object: what every way in returns."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from agent.runs.record import RunRecord

MAX_QUESTION_LENGTH = 2000

Status = Literal[
    "answered", "not_found", "not_available", "ambiguous", "not_understood", "refused", "invalid", "unavailable"
]
Stage = Literal["planning", "refreshing", "querying"]
OnStage = Callable[[Stage], object]


class Node(BaseModel):
    id: str
    key: str
    label: str
    name: str
    properties: dict[str, Any]
    source: str = Field(description="Where it was read, such as `files/orders`.")
    as_of: datetime | None = Field(description="When that source was last checked.")


class Edge(BaseModel):
    source: str
    target: str
    type: str


class Evidence(BaseModel):
    nodes: list[Node] = []
    edges: list[Edge] = []
    truncated: bool = False


class RanQuery(BaseModel):
    cypher: str
    parameters: dict[str, Any]


class Table(BaseModel):
    columns: list[str]
    rows: list[list[Any]]
    total: int = Field(description="How many rows there are; `rows` may hold only the first.")
    nodes: list[list[str]] = Field([], description="For each row, the ids of the nodes that it names.")


class Choice(BaseModel):
    id: str
    label: str
    key: str
    name: str
    question: str = Field(description="What to ask next to choose it.")


class Answer(BaseModel):
    answer: str = Field(description="Markdown whose first paragraph is the answer itself, or a whole HTML page.")
    sources: list[str] = Field([], description="What was really read.")
    verticale: str = Field(description="The source area of what was asked about.")
    artifact_url: str | None = None
    status: Status
    format: Literal["markdown", "html"] = "markdown"
    basis: Literal["verified", "model_query", "outside"] = "verified"
    evidence: Evidence = Field(default_factory=Evidence)
    as_of: datetime | None = Field(None, description="When the oldest of the data read was last checked.")
    stale: bool = Field(False, description="Whether a source read failed its last check.")
    reading: str | None = Field(None, description="How the question was taken, in plain words.")
    queries: list[RanQuery] = []
    table: Table | None = None
    chart: dict[str, Any] | None = None
    suggestions: list[str] = Field([], description="Questions to try next.")
    choices: list[Choice] = Field([], description="What an ambiguous name may mean.")
    run: RunRecord | None = Field(None, description="How it was made, and what the checks found.")
