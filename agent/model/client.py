"""A model behind an OpenAI-compatible endpoint: retried, paid for, and never waited for past a deadline."""

import json
import logging
import random
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from agent.model.dialect import Dialect, Message, Prompt
from agent.model.endpoint import Endpoint
from agent.model.errors import DeadlineError, ModelError, RefusedError
from agent.model.replies import Completion, Reply, Usage, read_completion, read_reply
from agent.model.spending import MAX_TOKENS, Price, Spend, Spending
from agent.model.web import WebSearch
from agent.runs.trace import Trace

BACKOFF_S = (0.5, 1.5)
# The rest of the time is kept for the fallback, which a model that stalls would otherwise leave none.
SHARE_BEFORE_FALLBACK = 0.6
BYTES_PER_TOKEN = 3

log = logging.getLogger(__name__)


@dataclass
class Model:
    """Safe to share between threads."""

    endpoint: Endpoint
    name: str
    price: Price | None = None
    spending: Spending = field(default_factory=Spending)
    fallback: "Model | None" = None
    max_tokens: int = MAX_TOKENS
    backoff_s: Sequence[float] = BACKOFF_S
    _dialect: Dialect = field(default=Dialect(), init=False)

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] | None = None,
        force_tool: bool = False,
        schema: Mapping[str, Any] | None = None,
        deadline: float,
        trace: Trace,
    ) -> Reply:
        """Raises ModelError, at the latest when `time.monotonic()` reaches the deadline.

        Messages and tools are in OpenAI's form, and `schema` is a JSON Schema. A provider may ignore both it and
        `force_tool`, so the caller checks the reply.
        """
        return self._reply(Prompt(messages, tools or (), force_tool, schema), deadline, trace)

    def _reply(self, prompt: Prompt, deadline: float, trace: Trace) -> Reply:
        share = SHARE_BEFORE_FALLBACK if self.fallback else 1
        own_deadline = deadline - (1 - share) * (deadline - time.monotonic())
        try:
            return read_reply(self._persist(prompt, own_deadline, trace), prompt)
        except ModelError as error:
            log.warning("%s: %s", self.name, error)
            if not self.fallback:
                raise
        trace.flag("fallback_model")
        return self.fallback._reply(prompt, deadline, trace)

    def _persist(self, prompt: Prompt, deadline: float, trace: Trace) -> Completion:
        dialect, pauses = self._dialect, list(self.backoff_s)
        while True:
            try:
                completion = self._send(dialect.request(prompt, self.name, self.max_tokens), deadline, trace)
            except RefusedError as refusal:
                if plainer := dialect.after(refusal, prompt):
                    dialect = plainer
                    continue
                if not refusal.may_pass or not pauses:
                    raise
                pause_s = max(refusal.retry_after_s, pauses.pop(0) * random.uniform(0.5, 1))
                if time.monotonic() + pause_s >= deadline:
                    raise
                time.sleep(pause_s)
            else:
                # Only a success shows that the features left out were the cause.
                self._dialect = Dialect(self._dialect.lacks | dialect.lacks)
                return completion

    def _send(self, request: Mapping[str, Any], deadline: float, trace: Trace) -> Completion:
        began, estimate = time.monotonic(), _tokens_in(json.dumps(request))
        if began >= deadline:
            raise DeadlineError
        with self.spending.reserving(self._spend(estimate, self.max_tokens)):
            try:
                completion = read_completion(self.endpoint.chat(request, deadline))
            except ModelError as error:
                trace.called("model", self.name, time.monotonic() - began, ok=False, detail=str(error))
                if not isinstance(error, RefusedError):  # the provider may bill for a reply that we never read
                    self._charge(Usage(), estimate, self.max_tokens, trace)
                raise
            trace.called("model", self.name, time.monotonic() - began)
            written = _tokens_in(completion.choices[0].message.model_dump_json(exclude_none=True))
            self._charge(completion.usage or Usage(), estimate, written, trace)
        return completion

    def _charge(self, usage: Usage, prompt_estimate: int, completion_estimate: int, trace: Trace) -> None:
        """Estimates stand in for counts that did not come, or the limit would never be reached."""
        if not (usage.prompt_tokens and usage.completion_tokens):
            trace.flag("tokens_estimated")
        tokens = usage.prompt_tokens or prompt_estimate, usage.completion_tokens or completion_estimate
        self.spending.charge(self._spend(*tokens))
        trace.used(self.name, *tokens, self.price.of(*tokens) if self.price else None)

    def _spend(self, prompt_tokens: int, completion_tokens: int) -> Spend:
        cost = self.price.of(prompt_tokens, completion_tokens) if self.price else 0
        return Spend(prompt_tokens + completion_tokens, cost)


@dataclass(frozen=True)
class Models:
    """Each is None unless it is configured."""

    planner: Model | None = None
    wording: Model | None = None
    judge: Model | None = None
    web: WebSearch | None = None
    general_knowledge: bool = False
    """Whether the planner's model may answer questions about the world from what it knows."""


def _tokens_in(text: str) -> int:
    return len(text) // BYTES_PER_TOKEN + 1
