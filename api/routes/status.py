"""The routes that tell how the sources stand, and what has changed in them."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query

from api.brain import Brain
from api.changes import ChangesQuery
from api.status import Status, status_of
from store.history import Changes, History


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["status"])

    @routes.get("/status")
    def status() -> Status:
        """Each source's age, rows, errors and dangling references; the latest syncs; and the Bolt address."""
        brain = ready_brain()
        return status_of(brain.graph, brain.company.schema, brain.store, brain.row_counts)

    @routes.get("/changes")
    def changes(query: Annotated[ChangesQuery, Query()]) -> Changes:
        """What syncs and live refreshes have changed, field by field, the newest first."""
        brain = ready_brain()
        return query.run(History(brain.store), brain.company.schema)

    return routes
