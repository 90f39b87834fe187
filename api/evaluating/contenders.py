"""The planners, strategies and models that `brain eval` compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from api.settings import Settings
from graphdb.errors import BrainError


@dataclass(frozen=True)
class Contender:
    """What is None is as configured."""

    planner: str | None = None
    strategy: str | None = None
    model: str | None = None

    @property
    def name(self) -> str:
        return " ".join(filter(None, [self.planner, self.strategy, self.model])) or "as configured"

    def settings(self, configured: Settings) -> Settings:
        """A model that is named gets no fallback, whose answers would count as its own."""
        changes: dict[str, Any] = {"brain_planner": self.planner, "brain_strategy": self.strategy, "model": self.model}
        changes = {name: value for name, value in changes.items() if value}
        settings = configured.model_copy(update=changes | ({"fallback_model": None} if self.model else {}))
        if self.planner != "local" and self != Contender() and not (settings.llm_base_url and settings.model):
            raise BrainError(f"`{self.name}` needs a model. Set LLM_BASE_URL, and MODEL or --model.")
        if settings.brain_planner == "local" and (self.strategy or self.model):
            raise BrainError("BRAIN_PLANNER is local, so no model would be asked. Add --planner auto or model.")
        return settings


def contenders(planners: Sequence[str], strategies: Sequence[str], models: Sequence[str]) -> list[Contender]:
    """Every combination; the local planner, which uses no model, only once."""
    choices: list[Sequence[str | None]] = [planners, strategies, models]
    every = product(*(each or [None] for each in choices))
    return list(dict.fromkeys(Contender("local") if each[0] == "local" else Contender(*each) for each in every))
