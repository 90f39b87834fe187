"""The tools that answer with a plan."""

from datetime import date

from pydantic import Field

from agent.model.check.plans import checked
from agent.model.form import Arguments, Gloss, PlanForm, applicable, expressions_of, translate
from agent.model.tools.tool import Context, Proposal, Tool, glossed, require_none
from agent.planner.outcomes import Plan
from cypher.plan import Query, Scalar, Selection, TemplateCall
from cypher.templates import ParameterType


class TemplateForm(Arguments):
    template: str
    where: list[str] = Field(description="Conditions that pick its subject.")
    arguments: list[str] = Field([], description="A value for each of its parameters, in order.")
    glosses: list[Gloss] = Field([])


def propose_plan(form: PlanForm, context: Context) -> Proposal:
    return _proposal(translate(form, context.question), form.glosses, form.show, context)


def propose_template(form: TemplateForm, context: Context) -> Proposal:
    # One that takes no keys would ignore the conditions.
    templates = {name: each for name, each in context.question.company.templates.items() if each.takes_keys}
    if form.template not in templates:
        raise ValueError(f"{form.template} is no template; there are: {', '.join(templates) or 'none'}")
    header = templates[form.template].header
    if len(form.arguments) != len(header.parameters):
        raise ValueError(f"{form.template} takes these arguments: {', '.join(header.parameters) or 'none'}")
    subject = Selection(header.subject, expressions_of(header.subject, context.question).all_of(form.where))
    values = map(_typed, form.arguments, header.parameters.values())
    call = TemplateCall(form.template, subject, tuple(zip(header.parameters, values, strict=True)))
    return _proposal(call, form.glosses, [], context)


def _typed(text: str, kind: ParameterType) -> Scalar:
    return float(text) if kind == "number" else date.fromisoformat(text) if kind == "date" else text


def _proposal(query: Query, glosses: list[Gloss], shown: list[str], context: Context) -> Proposal:
    problems, placed = checked(query, context.question)
    require_none(problems)
    # If a model's plan finds nothing, the plan is likelier at fault than the data.
    plan = Plan((applicable(query, context.question),), tenuous=True)
    return Proposal(plan, glossed(glosses, shown, placed, context.question))


RUN_PLAN = Tool("run_plan", "Answer from the records. Prefer this to any other tool.", PlanForm, propose_plan)
RUN_TEMPLATE = Tool("run_template", "Answer with one of the templates.", TemplateForm, propose_template)
