"""The questions that people asked and the local planner did not understand."""

from contextlib import suppress
from datetime import datetime

from pydantic import BaseModel, Field, ValidationError

from agent.agent import Agent
from agent.model.form import PlanForm
from agent.model.tools.plans import RUN_PLAN
from agent.promoted import wording_of
from agent.runs.record import PII_DETECTED
from agent.runs.report import RunReport
from graphdb.errors import NotFoundError
from store.runs import Reach, Runs, Wording


class Declined(BaseModel):
    question: str = Field(description="Its commonest spelling.")
    count: int
    last_asked: datetime
    plan: PlanForm | None = Field(description="The model's, if one was accepted.")


def declined_questions(runs: Runs, agent: Agent, tenant: str, limit: int) -> list[Declined]:
    """The commonest first. Those that are understood by now are left out, and so are those with personal details."""
    groups = sorted(_groups(runs, tenant).values(), key=lambda group: -sum(each.times for each in group))
    declined: list[Declined] = []
    for group in groups:
        if len(declined) < limit and not agent.understands(group[0].question):
            declined.append(
                Declined(
                    question=group[0].question,
                    count=sum(each.times for each in group),
                    last_asked=max(each.last for each in group),
                    plan=_plan_in(runs, tenant, group),
                )
            )
    return declined


def accepted_plan(runs: Runs, tenant: str, question: str) -> PlanForm | None:
    return _plan_in(runs, tenant, _groups(runs, tenant).get(wording_of(question), []))


def _groups(runs: Runs, tenant: str) -> dict[str, list[Wording]]:
    groups: dict[str, list[Wording]] = {}
    for each in runs.not_planned_locally(tenant, without_flag=PII_DETECTED):
        if wording := wording_of(each.question):
            groups.setdefault(wording, []).append(each)
    return groups


def _plan_in(runs: Runs, tenant: str, group: list[Wording]) -> PlanForm | None:
    """The call that was accepted is the run's last, and may be of another tool."""
    for run_id in filter(None, (each.answered_by_model for each in group)):
        with suppress(NotFoundError, ValidationError):
            run = RunReport.model_validate(runs.read(Reach(tenant=tenant), run_id))
            for call in [call for call in run.tool_calls if call.kind == "tool" and call.ok][-1:]:
                if call.name == RUN_PLAN.name and call.arguments:
                    given = {name: value for name, value in call.arguments.items() if value not in (None, "")}
                    return PlanForm.model_validate(given)
    return None
