"""The routes that answer a question."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import ValidationError

from agent.answer import Answer, Stage
from agent.asker import Asker
from agent.runs.trace import Trace
from api.auth.callers import AccessError, caller_of, owner_of
from api.bodies import Asking, Chat, NewTurn, Question, chat_kind, described
from api.brain import Brain
from api.conversation import Conversation, failure
from graphdb.errors import BrainError
from graphdb.schema import Schema
from store.chats import Chats, Owner

MOST_ASKERS = 100


def router(ready_brain: Callable[[], Brain], schema: Schema) -> APIRouter:
    routes = APIRouter(tags=["asking"])
    # Many, since a question that waits for its source holds a thread.
    in_thread = partial(to_thread.run_sync, limiter=CapacityLimiter(MOST_ASKERS))

    @routes.post("/ask", response_model=Answer, openapi_extra=described(Question))
    async def ask(request: Request) -> Response:
        """Answer a question. The reply is 200 whatever the body; `status` says how it went."""
        return _json(await answer(request, lambda _: Question))

    @routes.post("/chat", response_model=Answer, openapi_extra=described(Chat, NewTurn))
    async def chat(request: Request) -> Response:
        """Answer a message in the light of the user's earlier ones, sent with it or stored. The reply is /ask's."""
        return _json(await answer(request, chat_kind))

    async def opened(turn: NewTurn, request: Request) -> Conversation:
        """A dependency, so that a refusal comes before the stream begins."""
        _check_fresh(turn, request)
        return await in_thread(_conversation, ready_brain(), owner_of(request), turn, caller_of(request).asker)

    @routes.post("/chat/stream", response_class=EventSourceResponse)
    async def chat_stream(conversation: Annotated[Conversation, Depends(opened)]) -> AsyncIterator[ServerSentEvent]:
        """A turn of a stored chat, as server-sent events: `progress` with each `stage`, and lastly the `answer`."""
        loop, stages = asyncio.get_running_loop(), asyncio.Queue[Stage | None]()

        def on_stage(stage: Stage) -> None:
            loop.call_soon_threadsafe(stages.put_nowait, stage)

        # A task of its own, so that the turn is kept though the caller leaves.
        answering = loop.create_task(in_thread(conversation.answer, on_stage))
        answering.add_done_callback(lambda _: stages.put_nowait(None))
        while stage := await stages.get():
            yield ServerSentEvent(event="progress", data={"stage": stage})
        yield ServerSentEvent(event="answer", raw_data=answering.result().model_dump_json())

    async def answer(request: Request, kind_of: Callable[[bytes], type[Question | Chat | NewTurn]]) -> Answer:
        # The body is read by hand, because FastAPI would answer a malformed one with an error.
        content = (await request.body()).removeprefix(BOM_UTF8)
        try:
            brain, kind = ready_brain(), kind_of(content)
        except BrainError as error:
            area = next(iter(schema.areas))
            return Answer(answer=str(error), verticale=area, status="unavailable", run=Trace().record())
        asker = caller_of(request).asker
        try:
            asked = kind.model_validate_json(content)
        except ValidationError as error:
            return brain.agent.bare(kind.fault(error), "invalid", asker)
        _check_fresh(asked, request)
        if isinstance(asked, NewTurn):
            return await in_thread(_answer_turn, brain, owner_of(request), asked, asker)
        *history, question = asked.turns
        return await in_thread(brain.agent.ask, question, history, bool(asked.fresh), None, asker)

    return routes


def _check_fresh(asked: Asking, request: Request) -> None:
    if asked.fresh and not caller_of(request).may("asker"):
        raise AccessError("Asking with `fresh` calls the sources, so it needs the API key.")


def _conversation(brain: Brain, owner: Owner, turn: NewTurn, asker: Asker) -> Conversation:
    return Conversation(brain.agent, Chats(brain.store, owner), turn, asker)


def _answer_turn(brain: Brain, owner: Owner, turn: NewTurn, asker: Asker) -> Answer:
    try:
        return _conversation(brain, owner, turn, asker).answer()
    except BrainError as error:
        return failure(brain.agent, error, asker)


def _json(answer: Answer) -> Response:
    """Serialised in one step; returning the model would have FastAPI validate it again."""
    return Response(answer.model_dump_json(), media_type=JSONResponse.media_type)
