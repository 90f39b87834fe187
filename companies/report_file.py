"""The form of `reports/NAME.yaml`: sections that are ordinary plans or templates, and words about them.

Texts are Jinja, and `when` and `value` are Jinja expressions. They see `subject` (its nodes), `label`, `today`, each
parameter, and each named section, with its `rows`, `count`, `total` and, for a template, `sums` by column.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, ValidationInfo, field_validator

from companies.texts import Titles
from cypher.plan import Scalar
from cypher.templates import TYPES, ParameterType
from graphdb.declarations import Declared
from graphdb.schema import Name

Names = Annotated[
    tuple[Name, ...],
    BeforeValidator(
        lambda names: (names,) if isinstance(names, str) else names, json_schema_input_type=Name | list[Name]
    ),
]


def as_type(value: Scalar, kind: ParameterType) -> Scalar:
    """YAML leaves `0.50`, `yes` and dates as text: only the parameter's type says what they are."""
    try:
        typed: Scalar = TypeAdapter(TYPES[kind]).validate_python(str(value))
    except ValidationError as error:
        raise ValueError(f"{value} is no {kind}") from error
    return typed


class SectionEntry(Declared):
    title: Titles
    of: str = Field(description="A label or a term: those of its nodes that are related to the subject.")
    total: str | None = Field(None, description="A value to sum over all of them.")


class PartEntry(Declared):
    title: Titles
    name: Name | None = Field(None, description="What texts and expressions call it.")
    of: str | None = Field(None, description="A label or a term. With a template, whose keys it is run for.")
    where: str | None = Field(None, description="A fragment that narrows `of`.")
    by: tuple[str, ...] = Field((), description="Values to group by, for a count and the total of each group.")
    template: str | None = Field(None, description="Its parameters are the report's of the same name.")
    arguments: dict[Name, int | Scalar] = Field({}, description="Fixed values for the template's other parameters.")
    total: str | None = Field(None, description="A value, or a template's column, to sum over all rows.")
    totals: Names = Field((), description="Further columns of a template to sum.")
    columns: tuple[str, ...] = Field((), description="The values, or the template's columns, to show.")
    headings: dict[Name, Titles] = Field({}, description="By column of a template.")
    subjects: Names = Field((), alias="for", description="The subject labels that it is for; by default, all.")
    when: str | None = Field(None, description="It is shown only if this holds; `false` keeps it for texts alone.")
    mark: Literal["recorded", "inferred"] | None = None
    note: dict[str, str] = Field({}, description="What to say above it.")
    empty: dict[str, str] = Field({}, description="What to say if it has no rows.")
    whole: bool = Field(False, description="An answer lists all the rows of its template, however many.")
    main: bool = Field(False, description="Its template's rows are the answer's `table`.")
    chart: bool = Field(False, description="Draw it: the first column against the total.")
    words: dict[str, str] = Field({}, description="By language, further phrases that ask for it, between commas.")


class SlideEntry(Declared):
    title: Titles
    sections: tuple[PartEntry, ...]


class Parameter(Declared):
    title: Titles
    type: ParameterType = "number"
    unit: str | None = Field(None, description="In a question, a number with this unit gives it.")
    default: int | Scalar | None = None
    required: bool = True
    least: float | None = None
    most: float | None = None

    @field_validator("default")
    @classmethod
    def _has_the_type(cls, value: Scalar | None, info: ValidationInfo) -> Scalar | None:
        return None if value is None else as_type(value, info.data.get("type", "text"))

    def allows(self, number: float) -> bool:
        return (self.least is None or number >= self.least) and (self.most is None or number <= self.most)


class Remark(Declared):
    text: Titles
    when: str | None = None


class FigureEntry(Declared):
    title: Titles
    value: str
    type: Literal["text", "integer", "number", "money", "date"] = "number"
    unit: str | None = None
    when: str | None = None


class ReportFile(Declared):
    title: Titles
    purpose: dict[str, str] = Field({}, description="What it is for, in the list of reports.")
    subject: Names = Field((), description="The label or labels that it may be about; none, for the whole company.")
    parameters: dict[Name, Parameter] = Field({}, description="What it takes, beside its subject.")
    lead: dict[str, str] = Field({}, description="The answer in a few sentences; by default, the key figures.")
    general: bool = Field(False, description="A file or deck about its subject, and nothing more, is this report.")
    words: dict[str, str] = Field({}, description="By language, phrases of a request that change nothing.")
    figures: tuple[FigureEntry, ...] = ()
    warnings: tuple[Remark, ...] = ()
    assumptions: tuple[Remark, ...] = ()
    gaps: tuple[Remark, ...] = ()
    sections: tuple[PartEntry, ...] = ()
    slides: tuple[SlideEntry, ...] = Field((), description="Sections in titled groups.")
