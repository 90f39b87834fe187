"""The routes that tell what deserves attention."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query

from agent.insights.model import Board, Coaching
from agent.language import CODES
from api.brain import Brain

Language = Annotated[str, Query(pattern=f"^({'|'.join(CODES)})$")]
Person = Annotated[str, Query(max_length=200, description="A whole name, or whole words of just one.")]


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["insights"])

    @routes.get("/insights")
    def insights(language: Language = CODES[0]) -> Board:
        """Every card, with its definition, evidence and follow-ups, as the graph stands."""
        return ready_brain().agent.insights.board(language)

    @routes.get("/coach")
    def coach(person: Person, language: Language = CODES[0]) -> Coaching:
        """One person's three first actions, and their figures beside those of their peers."""
        return ready_brain().agent.insights.coaching(person, language)

    return routes
