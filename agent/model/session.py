"""A model's use of the tools for one question."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from agent.answer import Answer
from agent.asker import Asker
from agent.model.tools.tool import MOST_PROBLEMS, Context, Proposal, Tool
from agent.planner.outcomes import Decline, Outcome
from agent.runs.trace import Trace
from cypher.guard import QueryError

LONGEST_ERROR = 600


@dataclass(frozen=True)
class Accepted:
    tool: str
    arguments: dict[str, Any]
    proposal: Proposal
    answer: Answer


class Session:
    def __init__(
        self,
        tools: Sequence[Tool[Any]],
        context: Context,
        asker: Asker,
        trace: Trace,
        attempt: Callable[[Outcome], Answer],
        deadline: float,
    ) -> None:
        self.tools = {tool.name: tool for tool in tools if tool.is_open_to(asker)}
        self.question, self.trace, self.deadline = context.question, trace, deadline
        self._context, self._attempt = context, attempt
        self.accepted: Accepted | None = None
        self.has_tried = False
        self._gave_up = False

    @property
    def is_over(self) -> bool:
        return bool(self.accepted) or self._gave_up or time.monotonic() >= self.deadline

    def call(self, name: str, arguments: object) -> str:
        """What the model is told of its call. No result of a query is in it."""
        began, tool = time.monotonic(), self.tools.get(name)
        try:
            if not tool:
                raise ValueError(f"There is no such tool. Use one of: {', '.join(self.tools)}.")
            said, problem = self._use(tool, arguments), None
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()]
            said = problem = " ".join(faults[:MOST_PROBLEMS])
        except (ValueError, QueryError) as error:
            said = problem = str(error)
        except (TimeoutError, RecursionError):
            said = problem = "It is too large to run."
        self.has_tried |= bool(tool and tool.answers and not tool.last_resort)
        self.trace.called(
            "tool",
            tool.name if tool else "unknown",
            time.monotonic() - began,
            arguments=arguments if isinstance(arguments, dict) else None,
            ok=not problem,
            detail=problem and problem[:LONGEST_ERROR],
        )
        return f"Refused: {problem[:LONGEST_ERROR]}" if problem else said

    def _use(self, tool: Tool[Any], arguments: object) -> str:
        if tool.last_resort and not self.has_tried:
            raise ValueError("Try a plan first.")
        if isinstance(arguments, dict):  # some providers send every field, with null for those not used
            arguments = {name: value for name, value in arguments.items() if value not in (None, "")}
        taken = tool.arguments.model_validate(arguments)
        result = tool.use(taken, self._context)
        if isinstance(result, str):
            return result
        if isinstance(result.outcome, Decline):
            self._gave_up = True
            return "Done."
        answer = self._attempt(result.outcome)
        if answer.status not in ("answered", "not_found"):
            raise ValueError("It found no answer.")
        self.accepted = Accepted(tool.name, taken.model_dump(exclude_defaults=True), result, answer)
        return "Done."
