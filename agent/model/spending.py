"""What models cost, and the daily limit on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from threading import Lock

from agent.model.errors import ModelError, SpendLimitError
from store.errors import StoreUnavailableError

MAX_TOKENS = 4096
# Tokens are limited too, since a cost can be told only from prices.
DAILY_TOKENS = 2_000_000
DAILY_COST = 10.0


@dataclass(frozen=True)
class Price:
    """Of a million tokens."""

    prompt: float
    completion: float

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (prompt_tokens * self.prompt + completion_tokens * self.completion) / 1e6


@dataclass(frozen=True)
class Spend:
    tokens: int = 0
    cost: float = 0
    """Of the tokens whose price is known."""

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(self.tokens + other.tokens, self.cost + other.cost)


class Spending:
    """One limit for all tenants, since there is one bill. Safe to share between threads."""

    def __init__(
        self,
        daily_tokens: int = DAILY_TOKENS,
        daily_cost: float = DAILY_COST,
        stored: Callable[[], Spend] = Spend,
        today: Callable[[], date] = lambda: datetime.now(UTC).date(),
    ) -> None:
        """`stored` is what today's stored runs spent, those of earlier and of other processes included."""
        self._limit, self._stored, self._today = Spend(daily_tokens, daily_cost), stored, today
        self._day: date | None = None
        self._spent = Spend()
        self._reserved: list[Spend] = []
        self._lock = Lock()

    @contextmanager
    def reserving(self, most: Spend) -> Iterator[None]:
        """Set aside the most that a request can use, so that those under way cannot pass the limit together."""
        with self._lock:
            self._catch_up()
            total = sum(self._reserved, self._spent + most)
            if total.tokens > self._limit.tokens:
                raise SpendLimitError("BRAIN_DAILY_TOKENS")
            if total.cost > self._limit.cost:
                raise SpendLimitError("BRAIN_DAILY_COST")
            self._reserved.append(most)
        try:
            yield
        finally:
            with self._lock:
                self._reserved.remove(most)

    def charge(self, spend: Spend) -> None:
        with self._lock:
            self._spent += spend

    def _catch_up(self) -> None:
        """The store lags behind this process's requests, and this process does not see the others'."""
        today = self._today()
        if today != self._day:
            self._day, self._spent = today, Spend()
        try:
            stored = self._stored()
        except StoreUnavailableError as error:
            raise ModelError(f"No model is used while today's spend is unknown. {error}") from error
        self._spent = Spend(max(self._spent.tokens, stored.tokens), max(self._spent.cost, stored.cost))
