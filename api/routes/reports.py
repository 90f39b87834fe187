"""The routes that list the company's declared reports, and run one."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, ConfigDict, Field

from agent.answer import Answer
from agent.language import CODES
from agent.planner.delivery import Delivery
from agent.reports.model import Format, Layout
from agent.reports.orders import ReportOrder
from api.auth.callers import caller_of
from api.brain import Brain
from companies.company import Company
from companies.texts import title_in
from cypher.plan import Scalar
from cypher.templates import ParameterType

Length = Annotated[int, Field(ge=1, le=999)]


class ReportParameter(BaseModel):
    name: str
    title: str
    type: ParameterType
    unit: str | None
    default: Scalar | None
    required: bool


class ListedReport(BaseModel):
    name: str
    title: str
    purpose: str
    subjects: list[str] = Field(description="The labels that it may be about; none if it takes no subject.")
    parameters: list[ReportParameter]
    phrase: str | None = Field(description="What asks for it in a question.")


class ReportBody(BaseModel):
    model_config = ConfigDict(extra="forbid")

    subject: str = Field("", max_length=200, description="A key or a name.")
    parameters: dict[str, Any] = {}
    format: Format | None = Field(None, description="With none, the report is the answer's text.")
    length: Length | None = Field(None, description="Slides of a deck, or the most pages of a document.")
    language: str = CODES[0]
    fresh: bool = False


def listed_reports(company: Company, code: str = CODES[0]) -> list[ListedReport]:
    phrases = company.vocabularies[code].reports if code in company.vocabularies else {}
    return [
        ListedReport(
            name=name,
            title=title_in(code, report.declared.title),
            purpose=title_in(code, report.declared.purpose),
            subjects=list(report.subjects),
            parameters=[
                ReportParameter(
                    name=key,
                    title=title_in(code, each.title),
                    type=each.type,
                    unit=each.unit,
                    default=each.default,
                    required=each.required and each.default is None,
                )
                for key, each in report.declared.parameters.items()
            ],
            phrase=next(iter(phrases.get(name, ())), None),
        )
        for name, report in company.reports.items()
    ]


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["reports"])

    @routes.get("/reports")
    def reports(language: Annotated[str, Query(max_length=10)] = CODES[0]) -> list[ListedReport]:
        """The declared reports, with what each takes."""
        return listed_reports(ready_brain().company, language)

    @routes.post("/reports/{name}")
    def report(name: str, request: Request, body: ReportBody | None = None) -> Answer:
        """Run one. The reply is /ask's, and its `status` says whether the subject was found."""
        body = body or ReportBody()
        delivery = Delivery(body.format, Layout(pages=body.length)) if body.format else None
        order = ReportOrder(name, body.subject, body.parameters, delivery, body.language)
        return ready_brain().agent.report(order, body.fresh, caller_of(request).asker)

    return routes
