"""The model's accepted plans. Only the plan is kept: it runs again for every answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from threading import Lock
from typing import Any, NamedTuple

from cachetools import TTLCache

from agent.asker import Asker

LIFETIME_S = 3600.0
MOST_PLANS = 1000


class Key(NamedTuple):
    tenant: str
    may_query: bool
    turns: tuple[str, ...]
    today: date

    @classmethod
    def of(cls, asker: Asker, turns: Sequence[str], today: date) -> "Key":
        return cls(asker.tenant, asker.may_query, tuple(" ".join(turn.split()) for turn in turns), today)


@dataclass
class CachedPlan:
    """The call that answered a question."""

    question: str
    tool: str
    arguments: dict[str, Any]
    reading: str | None
    hits: int = 0
    stored: datetime = field(default_factory=lambda: datetime.now(UTC))


class PlanCache:
    """Safe to share between threads."""

    def __init__(self, lifetime_s: float = LIFETIME_S, most: int = MOST_PLANS) -> None:
        self._plans: TTLCache[Key, CachedPlan] = TTLCache(most, lifetime_s)
        self._lock = Lock()

    def get(self, key: Key) -> CachedPlan | None:
        with self._lock:
            if plan := self._plans.get(key):
                plan.hits += 1
            return plan

    def put(self, key: Key, plan: CachedPlan) -> None:
        with self._lock:
            self._plans[key] = plan

    def forget(self, key: Key) -> None:
        with self._lock:
            self._plans.pop(key, None)

    def entries(self, tenant: str = "") -> list[CachedPlan]:
        """Newest first."""
        with self._lock:
            plans = [plan for key in list(self._plans) if key.tenant == tenant and (plan := self._plans.get(key))]
        return sorted(plans, key=lambda plan: plan.stored, reverse=True)

    def clear(self, tenant: str = "") -> int:
        """Gives how many plans were dropped."""
        with self._lock:
            return sum(self._plans.pop(key, None) is not None for key in list(self._plans) if key.tenant == tenant)
