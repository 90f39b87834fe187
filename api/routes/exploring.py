"""The routes that describe the graph and walk about it."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Body, Query
from pydantic import StringConstraints

from agent.answer import Evidence
from agent.exploring.description import Description, describe
from agent.exploring.neighbours import Details, Direction, Narrowing, Page
from agent.exploring.overview import Overview
from agent.exploring.paths import Paths
from api.brain import Brain

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
NodeId = Annotated[str, Query(max_length=2000, description="A label and a key, as in a node's `id`.")]


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["exploring"])
    description_of = cache(lambda brain: describe(brain.company))

    @routes.get("/schema")
    def schema() -> Description:
        """The labels, properties and relationships, with example queries."""
        return description_of(ready_brain())

    @routes.get("/graph")
    def overview(limit: Annotated[int, Query(ge=1, le=5000)] = 500) -> Overview:
        """The whole graph if it has at most `limit` nodes, or else a connected sample of every label."""
        return ready_brain().explorer.overview(limit)

    @routes.get("/graph/summary")
    def summary() -> Overview:
        """A small overview along the company's flow, for a first picture."""
        return ready_brain().explorer.summary()

    @routes.post("/graph/nodes")
    def nodes(ids: Annotated[list[str], Body(embed=True, max_length=5000)]) -> Evidence:
        """Those of the nodes that exist, and the relationships between them."""
        return ready_brain().explorer.nodes(ids)

    @routes.get("/graph/search")
    def search(
        q: Annotated[Words, Query(description="The start of a key, or parts of a name.")],
        label: str | None = None,
        limit: Annotated[int, Query(ge=1, le=100)] = 20,
    ) -> Evidence:
        """Nodes by key or name, best first."""
        return ready_brain().explorer.search(q, label, limit)

    @routes.get("/graph/node")
    def node(id: NodeId) -> Details:
        """A node with its texts in full, how many neighbours it has of each kind, and what to ask about it."""
        brain = ready_brain()
        details = brain.explorer.details(id)
        details.questions = brain.agent.questions_about(details.node.label, details.node.key)
        return details

    @routes.get("/graph/neighbours")
    def neighbours(
        id: NodeId,
        type: str | None = None,
        direction: Direction | None = None,
        label: str | None = None,
        after: Annotated[str, Query(description="The `next` of the page before.")] = "",
        limit: Annotated[int, Query(ge=1, le=500)] = 50,
        through_links: Annotated[bool, Query(description="Add the far end of each neighbour that only links.")] = False,
    ) -> Page:
        """A page of a node's neighbours."""
        only = Narrowing(type, direction, label)
        return ready_brain().explorer.neighbours(id, only, after, limit, through_links=through_links)

    @routes.get("/graph/paths")
    def paths(
        start: NodeId,
        end: NodeId,
        avoid: Annotated[tuple[str, ...], Query(description="A label not to pass through; may be repeated.")] = (),
        limit: Annotated[int, Query(ge=1, le=25)] = 5,
    ) -> Paths:
        """The shortest paths between two nodes, whatever the directions of the relationships."""
        return ready_brain().explorer.paths(start, end, avoid, limit)

    return routes
