"""A completion as providers really send it, read as a text and tool calls."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from agent.model.dialect import Prompt
from agent.model.errors import CutOffError, ModelError

# Repair takes more than linear time, and no plan is this long.
MOST_REPAIRED = 20_000

# Some chat templates open the block themselves, so that only its end is in the reply.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.S | re.I)
_STRING_OR_BRACKET = re.compile(r""""(?:[^"\\]|\\.)*+"?|(?<=[\s{\[:,])'(?:[^'\\]|\\.)*+'?|[{}\[\]]""", re.S)
_OPENING = re.compile(r"\{")
_FUNCTION_TAG = re.compile(r"(?:<function=|\[TOOL_CALLS\])(\w+)(?:>|\[ARGS\])?\s*\Z")
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]
    problem: str | None = None
    """Set if the arguments could not be read. They are then empty, and the call must not run."""


@dataclass(frozen=True)
class Reply:
    text: str
    """Where a schema was given, valid JSON if the reply held a whole object."""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str | None = None

    @property
    def data(self) -> dict[str, Any] | None:
        return read_object(self.text)

    @property
    def message(self) -> dict[str, Any]:
        """The assistant's turn, to send back ahead of the tools' results."""
        message: dict[str, Any] = {"role": "assistant", "content": self.text}
        if self.tool_calls:
            message["tool_calls"] = [
                {"id": it.id, "type": "function", "function": {"name": it.name, "arguments": json.dumps(it.arguments)}}
                for it in self.tool_calls
            ]
            if self.reasoning:  # providers that send it refuse a tool's result without it
                message["reasoning_content"] = self.reasoning
        return message


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Part(BaseModel):
    type: str
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning_content: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Usage | None = None


def read_completion(body: object) -> Completion:
    try:
        return Completion.model_validate(body)
    except ValidationError:
        raise ModelError("The provider's reply is not a chat completion. Check LLM_BASE_URL and MODEL.") from None


def read_reply(completion: Completion, prompt: Prompt) -> Reply:
    choice = completion.choices[0]
    if choice.finish_reason in ("length", "max_tokens", "model_length", "content_filter"):
        raise CutOffError
    content, reasoning = choice.message.content or "", choice.message.reasoning_content
    if not isinstance(content, str):
        content = "".join(part.text for part in content if part.type == "text")
    text = _THOUGHT.sub("", content).strip()
    if not text and not choice.message.tool_calls and reasoning and not (prompt.tools or prompt.schema):
        raise ModelError("The model only reasoned, and gave no reply. Try again, or choose another model.")
    # Some servers file the whole output as reasoning. It counts if it is nothing but the reply, never as a draft.
    if not text and reasoning and re.fullmatch(r"(\{|<tool_call>).*(\}|</tool_call>)", reasoning.strip(), re.S):
        text = reasoning.strip()
    calls = choice.message.tool_calls or list(_written_calls(text, [tool["function"]["name"] for tool in prompt.tools]))
    if calls:
        made = tuple(_tool_call(call, f"call{len(prompt.messages):03}{n:02}") for n, call in enumerate(calls))
        return Reply("", made, reasoning)
    if prompt.schema and (data := read_object(text)) is not None:
        text = json.dumps(data, ensure_ascii=False)
    return Reply(text)


def read_object(text: str) -> dict[str, Any] | None:
    """The one JSON object in a text, mended if need be. Never one that lacks its end, or a part of what was written."""
    found = [each for _, each in _objects(text)]
    return found[0] if len(found) == 1 else None


def _objects(text: str) -> Iterator[tuple[int, dict[str, Any] | None]]:
    """Each outermost pair of braces with its start; None for one that cannot be read."""
    end = 0
    while opening := _OPENING.search(text, end):
        depth = 0
        for token in _STRING_OR_BRACKET.finditer(text, opening.start()):
            depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
            if not depth:
                end = token.end()
                break
        # A brace too many ends an object early, and leaves its other fields behind.
        if depth or re.match(r"""\s*,\s*["']?\w+["']?\s*:""", text[end : end + 100]):
            yield opening.start(), None
            return
        yield opening.start(), _parsed(text[opening.start() : end])


def _parsed(text: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        try:
            value = json.loads(text, object_pairs_hook=_without_repeats)
        except json.JSONDecodeError:
            value = _repaired(text) if len(text) <= MOST_REPAIRED else None
        return value if isinstance(value, dict) else None
    return None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if any(fields[name] != value for name, value in pairs):
        raise ValueError("The last of a repeated field would hide the others.")
    return fields


def _repaired(text: str) -> object:
    from json_repair import loads

    value = loads(text, skip_json_loads=True)
    return value if _substance(text) == _substance(json.dumps(value, ensure_ascii=False)) else None


def _substance(text: str) -> Counter[str]:
    """The words and numbers, which a repair of the punctuation leaves as they are."""
    text = re.sub(r"\\[nrt]", " ", text).lower().replace("none", "null")
    numbers = (number.rstrip("0").rstrip(".") if "." in number else number for number in _NUMBER.findall(text))
    return Counter([*re.findall(r"[^\W\d]+", text), *numbers])


def _written_calls(text: str, tools: Collection[str]) -> Iterator[_Call]:
    """Calls that the server left in the text: JSON with a name and arguments, or arguments after a tag."""
    found = list(_objects(text)) if tools else []
    if any(each is None for _, each in found):
        return
    for start, each in found:
        written: Any = each and each.get("function")
        written = written if isinstance(written, dict) else each
        if tag := _FUNCTION_TAG.search(text, max(0, start - 100), start):
            written = {"name": tag[1], "arguments": each}
        if written.get("name") in tools and (field := written.keys() & {"arguments", "parameters"}):
            yield _Call(function=_Function(name=written["name"], arguments=written[min(field)]))


def _tool_call(call: _Call, spare_id: str) -> ToolCall:
    arguments = call.function.arguments or {}
    if isinstance(arguments, str):
        arguments = read_object(arguments)
    if isinstance(arguments, dict):
        return ToolCall(call.id or spare_id, call.function.name, arguments)
    return ToolCall(call.id or spare_id, call.function.name, {}, "The arguments are not one whole JSON object.")
