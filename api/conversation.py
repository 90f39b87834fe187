"""Answering one turn of a stored chat."""

from agent.agent import Agent
from agent.answer import Answer, OnStage
from agent.asker import Asker
from agent.privacy import masked
from api.bodies import NewTurn
from graphdb.errors import BrainError, NotFoundError
from store.chats import Chats
from store.errors import StoreUnavailableError


class Conversation:
    def __init__(self, agent: Agent, chats: Chats, turn: NewTurn, asker: Asker) -> None:
        """Raises at once for a turn that the chat has no place for."""
        self._agent, self._chats, self._turn, self._asker = agent, chats, turn, asker
        self._questions = chats.questions(turn.session_id)
        if turn.replaces is None:
            chats.check_room(turn.session_id)
        elif self._questions[turn.replaces : turn.replaces + 1] != [turn.message]:
            raise NotFoundError(
                f"This chat has no such question at turn {turn.replaces}. Turns are counted from 0; "
                "leave `replaces` out to ask a new one."
            )

    def answer(self, on_stage: OnStage | None = None) -> Answer:
        """An answer that cannot be kept is not given: the next question would be read without it."""
        try:
            if self._turn.replaces is None:
                return self._append(on_stage)
            return self._replace(self._turn.replaces, on_stage)
        except BrainError as error:
            return failure(self._agent, error, self._asker)

    def _append(self, on_stage: OnStage | None) -> Answer:
        """A question that another has overtaken is asked again, so that each follows from the turns kept before it."""
        turn, earlier = self._turn, self._questions
        while True:
            answer = self._agent.ask(turn.message, earlier, bool(turn.fresh), on_stage, self._asker)
            if self._chats.append(turn.session_id, earlier, masked(turn.message), answer.model_dump(mode="json")):
                return answer
            earlier = self._chats.questions(turn.session_id)

    def _replace(self, position: int, on_stage: OnStage | None) -> Answer:
        turn = self._turn
        answer = self._agent.ask(turn.message, self._questions[:position], bool(turn.fresh), on_stage, self._asker)
        if answer.status != "unavailable":
            self._chats.replace(turn.session_id, position, answer.model_dump(mode="json"))
        return answer


def failure(agent: Agent, error: BrainError, asker: Asker) -> Answer:
    return agent.bare(str(error), "unavailable" if isinstance(error, StoreUnavailableError) else "invalid", asker)
