"""Web search, through Serper or Perplexity."""

import time
from typing import Literal, NamedTuple

import httpx
from pydantic import AliasChoices, BaseModel, Field, HttpUrl, OnErrorOmit, ValidationError

from agent.model.endpoint import Endpoint
from agent.model.errors import ModelError, RefusedError
from agent.model.spending import Spend, Spending
from agent.runs.trace import Trace

ProviderName = Literal["serper", "perplexity"]
MOST_HITS = 3
# Searches are paid for too, so each counts towards the daily limit.
TOKENS_PER_SEARCH = 1000


class _Provider(NamedTuple):
    url: str
    key_header: str | None
    query_field: str
    count_field: str


PROVIDERS = {
    "serper": _Provider("https://google.serper.dev", "X-API-KEY", "q", "num"),
    "perplexity": _Provider("https://api.perplexity.ai", None, "query", "max_results"),
}


class Hit(BaseModel):
    title: str
    url: HttpUrl = Field(validation_alias=AliasChoices("url", "link"))
    snippet: str = Field(min_length=1)


class _Hits(BaseModel):
    hits: list[OnErrorOmit[Hit]] = Field(validation_alias=AliasChoices("results", "organic"))


class WebSearch:
    def __init__(
        self,
        name: ProviderName,
        key: str,
        spending: Spending,
        url: str | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._name, self._provider, self._spending = name, PROVIDERS[name], spending
        self._endpoint = Endpoint(url or self._provider.url, key, transport, self._provider.key_header)

    def find(self, query: str, deadline: float, trace: Trace) -> list[Hit]:
        """Raises ModelError."""
        body = {self._provider.query_field: query, self._provider.count_field: MOST_HITS}
        began, spend = time.monotonic(), Spend(TOKENS_PER_SEARCH)
        with self._spending.reserving(spend):
            self._spending.charge(spend)
        trace.used(self._name, TOKENS_PER_SEARCH, 0, None)
        try:
            hits = _Hits.model_validate(self._endpoint.post("/search", body, deadline)).hits
        except (ModelError, ValidationError) as error:
            status = f" (HTTP {error.status})" if isinstance(error, RefusedError) and error.status else ""
            problem = f"The web search failed{status}. Try again, or check WEB_SEARCH_API_KEY."
            trace.called("tool", "web_search", time.monotonic() - began, ok=False, detail=problem)
            raise ModelError(problem) from None
        trace.called("tool", "web_search", time.monotonic() - began, arguments=body)
        return hits[:MOST_HITS]
