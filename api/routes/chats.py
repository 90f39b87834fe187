"""The routes that find, read, rename and delete the caller's stored chats."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, StringConstraints

from agent.answer import Answer
from agent.privacy import masked
from api.auth.callers import owner_of
from api.brain import Brain
from store.chats import LONGEST_TITLE, Chats, ChatSummary


class Turn(BaseModel):
    question: str
    answer: Answer
    asked: datetime


class StoredChat(BaseModel):
    id: str
    title: str
    updated: datetime
    turns: list[Turn]


class Renaming(BaseModel):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TITLE)]


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["chats"])

    async def own_chats(request: Request) -> Chats:
        return Chats(ready_brain().store, owner_of(request))

    own = Depends(own_chats)

    @routes.get("/chats")
    def search_chats(chats: Annotated[Chats, own], q: Annotated[str, Query(max_length=200)] = "") -> list[ChatSummary]:
        """The latest 200, or the latest 200 that have each word of `q` in their title or in a question."""
        return chats.search(q)

    @routes.get("/chats/{id}")
    def read_chat(id: str, chats: Annotated[Chats, own]) -> StoredChat:
        """Each question with the answer that it got then, oldest first."""
        summary, turns = chats.read(id)
        return StoredChat.model_validate(vars(summary) | {"turns": [vars(turn) for turn in turns]})

    @routes.patch("/chats/{id}")
    def rename_chat(id: str, body: Renaming, chats: Annotated[Chats, own]) -> ChatSummary:
        return chats.rename(id, masked(body.title))

    @routes.delete("/chats/{id}")
    def delete_chat(id: str, chats: Annotated[Chats, own]) -> ChatSummary:
        return chats.delete(id)

    return routes
