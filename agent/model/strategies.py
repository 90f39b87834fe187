"""The two ways of asking a model. Each ends when a call is accepted, and neither reads the model's prose."""

import json
from collections.abc import Callable
from typing import Any

from agent.model.client import Model
from agent.model.dialect import Message
from agent.model.modes import Strategy
from agent.model.session import Session
from agent.model.tools.plans import RUN_PLAN

REPAIRS = 1
MOST_STEPS = 5
MOST_CALLS_IN_A_STEP = 4


def single_call(model: Model, messages: list[Message], session: Session) -> None:
    """One structured reply, whose one field names the tool; and one more, if that is refused."""
    tools = [tool for tool in session.tools.values() if tool.answers]
    others = [f"{tool.name}({', '.join(tool.arguments.model_fields)}): {tool.description}" for tool in tools]
    how = f'Reply with JSON: {{"{RUN_PLAN.name}": {{...}}}}, or likewise with one other tool.'
    messages[0] = {"role": "system", "content": "\n".join([messages[0]["content"], how, *others])}
    choices = [_object_of(tool.name, tool.parameters) for tool in tools]
    schema = {"type": "object", "anyOf": choices}
    for _ in range(1 + REPAIRS):
        reply = model.complete(messages, schema=schema, deadline=session.deadline, trace=session.trace)
        data = {name: value for name, value in (reply.data or {}).items() if value is not None}
        name, arguments = next(iter(data.items())) if len(data) == 1 and "find" not in data else (RUN_PLAN.name, data)
        said = session.call(name, arguments)
        if session.is_over:
            return
        messages += [{"role": "assistant", "content": json.dumps(data)}, {"role": "user", "content": said}]


def _object_of(name: str, member: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": {name: member}, "required": [name], "additionalProperties": False}


def tool_loop(model: Model, messages: list[Message], session: Session) -> None:
    tools = [
        {"type": "function", "function": {"name": it.name, "description": it.description, "parameters": it.parameters}}
        for it in session.tools.values()
    ]
    made: list[tuple[str, dict[str, Any]]] = []
    for step in range(MOST_STEPS):
        reply = model.complete(
            messages, tools=tools, force_tool=not step, deadline=session.deadline, trace=session.trace
        )
        calls = [(call.name, call.arguments) for call in reply.tool_calls]
        if all(call in made for call in calls):  # it has stopped, or is going round in circles
            return
        made += calls
        messages.append(reply.message)
        for place, call in enumerate(reply.tool_calls):
            problem = call.problem or (place >= MOST_CALLS_IN_A_STEP and "Too many calls at once.")
            said = problem or session.call(call.name, call.arguments)
            if session.is_over:
                return
            messages.append({"role": "tool", "tool_call_id": call.id, "content": said})


STRATEGIES: dict[Strategy, Callable[[Model, list[Message], Session], None]] = {
    "single": single_call,
    "tools": tool_loop,
}
