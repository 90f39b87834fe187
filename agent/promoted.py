"""Questions that a template claims word for word."""

import logging
from collections.abc import Iterator
from datetime import date

from pydantic import ValidationError

from agent.model.form import PlanForm, applicable, translate
from agent.model.question import Question
from agent.planner import senses as role
from agent.planner.lattice import Lattice
from agent.planner.tokens import fold
from companies.company import Company
from cypher.plan import Query, Selection, TemplateCall
from cypher.saved_plans import SavedPlan
from cypher.templates import KEY, Template
from graphdb.errors import DeclarationError

log = logging.getLogger(__name__)


def wording_of(question: str) -> str:
    """The same for questions that differ only in case, accents, spacing or their last mark."""
    return " ".join(fold(question).split()).rstrip("?!. ")


class Promoted:
    def __init__(self, company: Company) -> None:
        """Raises DeclarationError for a plan of the wrong form, or a question that is claimed twice."""
        self._company = company
        self._claims: dict[str, Template | PlanForm] = {}
        files = [(each.file, each.header.questions) for each in company.templates.values()]
        files += [(each.declaration.file, each.questions) for each in company.saved_plans]
        answers: list[Template | PlanForm] = [*company.templates.values(), *map(self._form, company.saved_plans)]
        for (file, questions), answer in zip(files, answers, strict=True):
            for question in questions:
                if self._claims.setdefault(wording_of(question), answer) is not answer:
                    raise DeclarationError(file, 1, f"another template already answers “{question}”")

    def query(self, lattice: Lattice, today: date, *, follows: bool) -> Query | None:
        """A template's question stands alone, so it does not answer one that `follows` and may lean on another."""
        if not self._claims:
            return None
        queries = {*self._as_written(lattice, today), *self._about_a_name(lattice)}
        if len(queries) != 1 or (follows and Question(lattice, self._company, today).leans_on_history):
            return None
        return queries.pop()

    def _as_written(self, lattice: Lattice, today: date) -> Iterator[Query]:
        match claim := self._claims.get(wording_of(lattice.question)):
            case Template(takes_keys=False):
                yield TemplateCall(claim.name, Selection(claim.header.subject))
            case PlanForm():
                question = Question(lattice, self._company, today)
                try:
                    yield applicable(translate(claim, question), question)
                except ValueError as error:
                    log.warning("A template's plan no longer fits the schema or the data: %s", error)

    def _about_a_name(self, lattice: Lattice) -> Iterator[Query]:
        question, tokens = lattice.question, lattice.tokens
        for span in lattice.spans:
            for sense in span.senses:
                if sense.role == role.NAME and not sense.argument.several:
                    around = question[: tokens[span.start].start] + KEY + question[tokens[span.end - 1].end :]
                    claim = self._claims.get(wording_of(around))
                    if isinstance(claim, Template) and claim.header.subject == sense.label:
                        yield TemplateCall(claim.name, Selection(claim.header.subject, sense.conditions))

    def _form(self, saved: SavedPlan) -> PlanForm:
        try:
            form = PlanForm.model_validate(saved.plan)
        except ValidationError as error:
            first = error.errors()[0]
            raise saved.declaration.error(("plan", *first["loc"]), first["msg"]) from error
        with saved.declaration.at("plan", "find"):
            self._company.schema.properties(form.find)
        return form
