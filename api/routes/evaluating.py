"""The routes for the golden set, declined questions and the plan cache."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from agent.answer import Answer
from agent.asker import Asker
from agent.model.cache import CachedPlan
from api.auth.callers import caller_of
from api.bodies import Chat
from api.brain import Brain
from api.evaluating.golden import GoldenState
from api.evaluating.promotion import Promoted, Promotion, promote
from evaluation.declined import Declined, declined_questions


class Cleared(BaseModel):
    cleared: int


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["evaluation"])

    @routes.get("/eval")
    def golden_state() -> GoldenState:
        """The size of the golden set, and the progress or the report of its last run."""
        return ready_brain().golden.state()

    @routes.post("/eval", status_code=202)
    def run_golden_set(request: Request) -> GoldenState:
        """Start the golden set in the background, unless it is running."""
        return ready_brain().golden.start(_tester(request))

    @routes.post("/eval/ask")
    def ask_as_test(chat: Chat, request: Request) -> Answer:
        """As /chat, but the run is not kept or counted."""
        *history, question = chat.turns
        return ready_brain().agent.ask(question, history, bool(chat.fresh), asker=_tester(request))

    @routes.get("/declined")
    def declined(request: Request, limit: Annotated[int, Query(ge=1, le=1000)] = 50) -> list[Declined]:
        """The questions of the caller's tenant that the local planner does not understand, the commonest first."""
        brain = ready_brain()
        return declined_questions(brain.runs, brain.agent, caller_of(request).tenant, limit)

    @routes.post("/declined/promote")
    def promote_question(asked: Promotion, request: Request) -> Promoted:
        """A template file that answers the question, and its answer. Nothing is saved."""
        return promote(asked, ready_brain(), caller_of(request).tenant)

    @routes.get("/plan-cache")
    def cached_plans(request: Request) -> list[CachedPlan]:
        """The model's accepted plans for the caller's tenant, the newest first."""
        return ready_brain().agent.plans.entries(caller_of(request).tenant)

    @routes.delete("/plan-cache")
    def clear_plans(request: Request) -> Cleared:
        return Cleared(cleared=ready_brain().agent.plans.clear(caller_of(request).tenant))

    return routes


def _tester(request: Request) -> Asker:
    return replace(caller_of(request).asker, is_testing=True)
