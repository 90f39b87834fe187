"""The bodies of the requests that ask a question."""

from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from agent.answer import MAX_QUESTION_LENGTH


class Asking(BaseModel):
    usage: ClassVar[str]

    fresh: bool | None = Field(False, description="First read again what the question needs, however fresh it is.")

    @property
    def turns(self) -> list[str]:
        """What the user has said, ending with the question to answer."""
        raise NotImplementedError

    @classmethod
    def fault(cls, error: ValidationError) -> str:
        first = error.errors()[0]
        where = f"`{'.'.join(map(str, first['loc']))}`" if first["loc"] else "the body"
        problem = first["msg"].removeprefix("Value error, ")
        return f"There is a fault in {where} ({problem}); send JSON such as {cls.usage}."

    @classmethod
    def openapi(cls) -> dict[str, Any]:
        content = {"schema": cls.model_json_schema(ref_template="#/components/schemas/{model}")}
        content["schema"].pop("$defs", None)
        return {"requestBody": {"required": True, "content": {"application/json": content}}}


class Question(Asking):
    usage = '{"question": "..."}'

    question: str = Field(max_length=MAX_QUESTION_LENGTH, examples=["How many customers do we have?"])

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
        return [message.content for message in self.messages if message.role == "user"]
