"""The wiki's pages, and the documents behind them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from agent.exploring.subgraph import check_names
from agent.planner.tokens import fold
from api.brain import Brain
from api.routes.exploring import NodeId
from graphdb.consistency import consistently
from graphdb.errors import NotFoundError
from graphdb.schema import node_id
from graphdb.state import read_state
from wiki.articles import Article, read_articles
from wiki.contents import Catalogue, Contents

LINKS_OF_A_KIND = 30


class Document(BaseModel):
    id: str = Field(description="Its node's.")
    key: str
    title: str
    file: str | None = Field(description="Its path in the documents folder.")
    text: str = Field(description="As it was read, Markdown or not.")


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["wiki"])
    catalogue_at = lru_cache(1)(lambda brain, _revision: Catalogue(brain.graph, brain.company.schema, fold))

    @routes.get("/wiki")
    def contents(
        q: Annotated[str, Query(max_length=200, description="Parts of a name, a key or a document's text.")] = "",
        label: str | None = None,
        limit: Annotated[int, Query(ge=1, le=100_000, description="The most pages of each label.")] = 50,
    ) -> Contents:
        """The wiki's pages by label, and the facts on which documents disagree."""
        brain = ready_brain()
        check_names("label", [label], brain.company.schema.labels)
        catalogue = consistently(brain.graph, lambda: catalogue_at(brain, read_state(brain.graph).revision))
        return catalogue.find(q, label, limit)

    @routes.get("/wiki/page")
    def page(id: NodeId) -> Article:
        """Any node's page: its details, what documents state of it, and its links both ways."""
        graph, schema = ready_brain().graph, ready_brain().company.schema
        found = consistently(graph, lambda: read_articles(graph, schema, [id], most_links=LINKS_OF_A_KIND))
        if id not in found:
            raise NotFoundError(f"There is no page for {id}. Search the wiki for its name.")
        return found[id]

    @routes.get("/documents/{key:path}")
    def document(key: str) -> Document:
        """A document in full, by the key that an answer's `sources` gives."""
        article = page(node_id("Document", key))
        entry = article.entry
        return Document(id=entry.id, key=key, title=entry.name, file=article.details.get("file"), text=article.text)

    return routes
