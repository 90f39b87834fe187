"""What the tools return: the API's replies, cut to what is worth a model's context."""

from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field

from agent.answer import Answer, Choice, Evidence, Status
from api.querying.analyst import CypherResult

MOST_RECORDS = 20
MOST_ROWS = 100


class Cited(BaseModel):
    label: str
    key: str
    name: str
    source: str


class Citations(BaseModel):
    records: list[Cited]
    truncated: bool = Field(description="Whether the result rests on more records than these.")

    @classmethod
    def of(cls, evidence: Evidence) -> Self:
        records = [Cited.model_validate(node, from_attributes=True) for node in evidence.nodes[:MOST_RECORDS]]
        return cls(records=records, truncated=evidence.truncated or len(evidence.nodes) > MOST_RECORDS)


class Rows(BaseModel):
    columns: list[str]
    rows: list[list[Any]]
    truncated: bool = Field(description="Whether there are more rows than these. If so, do not count or sum them.")


class Answered(BaseModel):
    status: Status = Field(description="Only `answered` is an answer; otherwise the text says what stood in the way.")
    answer: str
    basis: str = Field(description="`verified`, or `model_query` or `outside` where a language model had a hand in it.")
    reading: str | None = Field(description="How the question was taken.")
    sources: list[str]
    as_of: datetime | None = Field(description="When the oldest of the data read was last checked.")
    stale: bool = Field(description="Whether a source failed its last check.")
    table: Rows | None
    evidence: Citations
    choices: list[Choice] = Field(description="What an ambiguous name may mean.")
    suggestions: list[str]
    artifact_url: str | None = Field(description="Where the file is, if one was asked for.")

    @classmethod
    def of(cls, answer: Answer) -> Self:
        table = None
        if whole := answer.table:
            rows = whole.rows[:MOST_ROWS]
            table = Rows(columns=whole.columns, rows=rows, truncated=whole.total > len(rows))
        return cls.model_validate(dict(answer) | {"table": table, "evidence": Citations.of(answer.evidence)})


class Queried(Rows):
    hints: list[str] = Field(description="Likely mistakes in the query, and the limit that cut it.")
    plan: str | None = Field(description="Neo4j's plan, for a query that begins with EXPLAIN or PROFILE.")
    evidence: Citations

    @classmethod
    def of(cls, result: CypherResult) -> Self:
        return cls.model_validate(dict(result) | {"evidence": Citations.of(result.evidence)})


class Offered(BaseModel):
    name: str
    purpose: str
    subject: str = Field(description="The label whose keys go in the parameter `keys`.")
    parameters: dict[str, str] = Field(description="The type of each; all are required.")
    examples: tuple[str, ...]


class Catalogue(BaseModel):
    templates: list[Offered]
