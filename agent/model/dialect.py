"""What one model's provider accepts, learnt from its refusals, and a request put in those terms."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from agent.model.errors import RefusedError

Message = Mapping[str, Any]

# The features that a request can do without, each with how a refusal names it.
COMPLAINTS = {
    "max_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "required": r"tool[_ ]choice",
    "json_schema": r"json[_ ]schema|response[_ ]format|structured output|grammar",
    "json_object": r"json[_ ](object|mode)|response[_ ]format",
    "tools": r"(support|enable)\w* (for )?(tool|function)|(tools|tool use|function calling)\W.{0,30}(support|require)"
    r"|enable-auto-tool-choice",
}
# Tried in turn when a refusal names none.
SUSPECTS = ("required", "json_schema", "json_object")


@dataclass(frozen=True)
class Prompt:
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    force_tool: bool = False
    schema: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Dialect:
    lacks: frozenset[str] = frozenset()

    def request(self, prompt: Prompt, model: str, max_tokens: int) -> dict[str, Any]:
        used, messages, instructions = self._used(prompt), list(prompt.messages), []
        request = {"model": model, "max_tokens" if "max_tokens" in used else "max_completion_tokens": max_tokens}
        if "temperature" in used:
            request["temperature"] = 0
        if "tools" in used:
            request["tools"] = list(prompt.tools)
        elif prompt.tools:
            messages = [_without_tools(message) for message in messages]
            instructions.append(
                'To call a tool, write <tool_call>{"name": ..., "arguments": {...}}</tool_call>. The tools: '
                + json.dumps([tool["function"] for tool in prompt.tools])
            )
        if "required" in used:
            request["tool_choice"] = "required"
        elif prompt.tools and prompt.force_tool:
            instructions.append("You must call a tool now.")
        if "json_schema" in used:
            request["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": prompt.schema},
            }
        elif prompt.schema:
            instructions.append(f"Reply with one JSON object that fits this schema: {json.dumps(prompt.schema)}")
        if "json_object" in used:
            request["response_format"] = {"type": "json_object"}
        return request | {"messages": _instructed(messages, instructions)}

    def after(self, refusal: RefusedError, prompt: Prompt) -> Self | None:
        """A plainer dialect that may be accepted, if the refusal can be of a feature."""
        if refusal.status not in (400, 404, 422, 500, 501):
            return None
        used = self._used(prompt)
        blamed = [name for name in COMPLAINTS if name in used and re.search(COMPLAINTS[name], refusal.complaint, re.I)]
        if not blamed and refusal.status in (400, 422) and "context" not in refusal.complaint.lower():
            blamed = [name for name in SUSPECTS if name in used]
        return type(self)(self.lacks | {blamed[0]}) if blamed else None

    def _used(self, prompt: Prompt) -> set[str]:
        wanted = {
            "max_tokens": True,
            "temperature": True,
            "tools": prompt.tools,
            "required": prompt.tools and prompt.force_tool and "tools" not in self.lacks,
            "json_schema": prompt.schema,
            "json_object": prompt.schema and "json_schema" in self.lacks,
        }
        return {name for name, is_wanted in wanted.items() if is_wanted} - self.lacks


def _instructed(messages: list[Message], instructions: list[str]) -> list[Message]:
    """Many chat templates take one system message, and only as the first."""
    if not instructions:
        return messages
    if messages and messages[0]["role"] == "system":
        instructions, messages = [messages[0]["content"], *instructions], messages[1:]
    return [{"role": "system", "content": "\n\n".join(instructions)}, *messages]


def _without_tools(message: Message) -> Message:
    if message["role"] == "tool":
        return {"role": "user", "content": json.dumps({"tool_result": message["content"]}, ensure_ascii=False)}
    if calls := message.get("tool_calls"):
        written = (f"<tool_call>{json.dumps(call['function'])}</tool_call>" for call in calls)
        return {"role": "assistant", "content": "\n".join(written)}
    return message
