"""Talking to a running server."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from agent.answer import Answer
from api.settings import Settings, is_loopback
from graphdb.errors import BrainError

Reply = TypeVar("Reply")

# A reply may wait for a whole sync, which has no time limit.
TIMEOUT = httpx.Timeout(None, connect=10)
READY_TIMEOUT_S = 60


class Client:
    def __init__(self, url: str, settings: Settings) -> None:
        self._url = url.rstrip("/")
        key = settings.brain_api_key
        headers = {b"Authorization": f"Bearer {key.get_secret_value()}".encode()} if key else {}
        with self._explaining_failure():
            remote = not is_loopback(httpx.URL(self._url).host)  # a proxy cannot reach our loopback
        self._http = httpx.Client(headers=headers, timeout=TIMEOUT, trust_env=remote)

    def ask(self, question: str, history: Sequence[str] = (), *, fresh: bool = False) -> Answer:
        if not history:
            return self.post("/ask", {"question": question, "fresh": fresh}, Answer)
        return self.post("/chat", {"messages": _messages(*history, question), "fresh": fresh}, Answer)

    def ask_as_test(self, question: str, history: Sequence[str] = ()) -> Answer:
        """The server keeps no run of it. It needs an analyst's key."""
        return self.post("/eval/ask", {"messages": _messages(*history, question)}, Answer)

    def file(self, name: str) -> bytes:
        """By name, not by its link, which may be to a proxy that the key is not meant for."""
        response = self._send("GET", f"/files/{name}")
        if not response.is_success:
            raise BrainError(f"{self._url} did not give the file: {_cause(response)}")
        return response.content

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + READY_TIMEOUT_S
        while (response := self._send("GET", "/readyz")).status_code == 503:
            if time.monotonic() > deadline:
                raise BrainError(f"{self._url} is not ready: {_cause(response)}")
            time.sleep(0.25)

    def post(self, path: str, body: Any, reply: type[Reply]) -> Reply:
        return self.request("POST", path, body, reply)

    def request(self, method: str, path: str, body: Any, reply: type[Reply]) -> Reply:
        response = self._send(method, path, body)
        try:
            return TypeAdapter(reply).validate_json(response.raise_for_status().content)
        except (httpx.HTTPStatusError, ValidationError) as error:
            raise BrainError(f"{self._url}{path} replied {response.status_code}: {_cause(response)}") from error

    def _send(self, method: str, path: str, body: Any = None) -> httpx.Response:
        """A run of many questions, such as an evaluation, waits out the key's rate limit."""
        with self._explaining_failure():
            response = self._http.request(method, self._url + path, json=body)
            if response.status_code == 429 and (wait_s := response.headers.get("retry-after", "")).isdecimal():
                time.sleep(min(int(wait_s), READY_TIMEOUT_S))
                return self._http.request(method, self._url + path, json=body)
            return response

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise BrainError(f"Cannot reach {self._url} ({error}). Check the URL and that the server runs.") from error


def _messages(*questions: str) -> list[dict[str, str]]:
    return [{"role": "user", "content": text} for text in questions]


def _cause(response: httpx.Response) -> str:
    try:
        return str(response.json()["error"])
    except (ValueError, KeyError, TypeError):
        return "not a reply of Company Brain. Check the URL."
