"""A declared report that a program calls by its name, with no question to read."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from agent.language import CODES
from agent.planner import senses as role
from agent.planner.delivery import Delivery
from agent.planner.discourse import Turn
from agent.planner.outcomes import Decline, Outcome
from agent.planner.planner import Planned, Planner
from agent.planner.report_requests import request_for
from agent.planner.tokens import PUNCTUATION
from companies.company import Company
from companies.reports import Report
from cypher.plan import Named, Scalar
from graphdb.errors import BrainError, NotFoundError

TYPES = {"number": float, "text": str, "date": date, "boolean": bool}


class OrderError(BrainError):
    """It does not fit the report."""


@dataclass(frozen=True)
class ReportOrder:
    """`subject` is a key or a name."""

    name: str
    subject: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    delivery: Delivery | None = None
    language: str = CODES[0]

    def check(self, company: Company) -> None:
        if self.name not in company.reports:
            raise NotFoundError(f"There is no such report. There are: {', '.join(company.reports) or 'none'}.")
        if self.language not in CODES:
            raise OrderError(f"The language must be one of: {', '.join(CODES)}.")
        report = company.reports[self.name]
        if bool(self.subject.strip()) != bool(report.subjects):
            about = " or ".join(report.subjects)
            raise OrderError(f"Give as its subject the key or name of a {about}." if about else "It takes no subject.")
        self._typed(report)

    def planned(self, company: Company, planner: Planner, today: date) -> Planned:
        return Planned(
            self._outcome(company.reports[self.name], planner, today), self.language, {}, Turn(), self.delivery
        )

    def _outcome(self, report: Report, planner: Planner, today: date) -> Outcome:
        if not report.subjects:
            return request_for(self.name, report, None, None, self._typed(report), self.language)
        lattice = planner.read(self.subject, today)
        places = [place for place, token in enumerate(lattice.tokens) if token.text not in PUNCTUATION]
        whole = [span for span in lattice.spans if places and span.start <= places[0] and span.end > places[-1]]
        senses = [
            each for span in whole for each in span.senses if each.role == role.NAME and each.label in report.subjects
        ]
        # A program's subject is never respelt.
        if not senses or lattice.corrections:
            return Decline("unknown_name", (self.subject,), report.subjects[0])
        sense = min(senses, key=lambda each: each.cost)
        if sense.argument.several:
            return Decline("several", (self.subject,), sense.label, sense.argument.entities)
        subject = Named(tuple(sorted(sense.keys)), self.subject)
        return request_for(self.name, report, sense.label, subject, self._typed(report), self.language)

    def _typed(self, report: Report) -> dict[str, Scalar]:
        parameters, typed = report.declared.parameters, dict[str, Scalar]()
        for name, value in self.arguments.items():
            if name not in parameters:
                raise OrderError(f"It takes no {name[:50]}. It takes: {', '.join(parameters) or 'nothing'}.")
            kind = parameters[name].type
            try:
                typed[name] = TypeAdapter(TYPES[kind], config=ConfigDict(allow_inf_nan=False)).validate_python(value)
            except ValidationError as error:
                raise OrderError(f"{name} must be a {kind}.") from error
        return typed
