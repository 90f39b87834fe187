"""The bodies of the requests that ask a question."""

from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import from_json

from agent.answer import MAX_QUESTION_LENGTH


class Asking(BaseModel):
    usage: ClassVar[str]

    fresh: bool | None = Field(False, description="First read again what the question needs, however fresh it is.")

    @classmethod
    def fault(cls, error: ValidationError) -> str:
        first = error.errors()[0]
        where = f"`{'.'.join(map(str, first['loc']))}`" if first["loc"] else "the body"
        problem = first["msg"].removeprefix("Value error, ")
        return f"There is a fault in {where} ({problem}); send JSON such as {cls.usage}."


class Question(Asking):
    usage = '{"question": "..."}'

    question: str = Field(max_length=MAX_QUESTION_LENGTH, examples=["How many documents are there?"])

    @property
    def turns(self) -> list[str]:
        return [self.question]


class Refresh(BaseModel):
    confirm_deletions: bool = Field(False, description="Carry out a mass deletion, instead of holding it back.")


class Message(BaseModel):
    role: Literal["user", "assistant", "system"]
    content: str


class Chat(Asking):
    usage = '{"messages": [{"role": "user", "content": "..."}]}'

    messages: list[Message] = Field(
        min_length=1, description="Oldest first. Only the user's are read, and the last must be the user's."
    )

    @model_validator(mode="after")
    def _ends_with_a_question(self) -> Self:
        if self.messages[-1].role != "user":
            raise ValueError("the last message must be the user's")
        return self

    @property
    def turns(self) -> list[str]:
        """What the user has said, ending with the question to answer."""
        return [message.content for message in self.messages if message.role == "user"]


class NewTurn(Asking):
    usage = '{"session_id": "...", "message": "..."}'

    session_id: str = Field(
        pattern=r"^[A-Za-z0-9_-]{1,64}$",
        description="Of the caller's choosing, such as a UUID. A new one starts a chat.",
    )
    message: str = Field(max_length=MAX_QUESTION_LENGTH, pattern=r"\S")
    replaces: int | None = Field(
        None, ge=0, description="The turn, counted from 0, to answer again in place. `message` must be its question."
    )


def chat_kind(content: bytes) -> type[Chat | NewTurn]:
    """Which of the two a body is meant to be, so that a fault is told in its terms."""
    try:
        fields = from_json(content)
    except ValueError:
        return Chat
    is_stored = (
        isinstance(fields, dict) and "messages" not in fields and ("session_id" in fields or "message" in fields)
    )
    return NewTurn if is_stored else Chat


def described(*kinds: type[Asking]) -> dict[str, Any]:
    """For OpenAPI, a body that is read by hand."""
    schemas = [kind.model_json_schema(ref_template="#/components/schemas/{model}") for kind in kinds]
    for schema in schemas:
        schema.pop("$defs", None)
    content = {"schema": {"oneOf": schemas} if len(schemas) > 1 else schemas[0]}
    return {"requestBody": {"required": True, "content": {"application/json": content}}}
