"""HTTP to a provider: only to the address given, with only the key given, and never past a deadline."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar, cast

import httpx

from agent.model.errors import DeadlineError, ModelError, RefusedError
from ingest.client import retry_after

if TYPE_CHECKING:
    from openai import OpenAI

MAX_REPLY_BYTES = 4 * 2**20
CONNECT_S = 3
# The openai package adds others from OPENAI_* variables, which were meant for another host.
SENT_HEADERS = frozenset({"host", "accept", "content-type", "content-length", "user-agent"})
NEVER_BY_PROXY = {"all://localhost": None, "all://127.0.0.1": None, "all://[::1]": None}

T = TypeVar("T")


class Endpoint:
    """Deadlines are on the clock of `time.monotonic`."""

    def __init__(
        self,
        url: str,
        key: str | None = None,
        transport: httpx.BaseTransport | None = None,
        key_header: str | None = None,
    ) -> None:
        """The key is a bearer token, unless a header is named for it."""
        self._url, self._transport = url.rstrip("/"), transport
        self._credentials = {key_header or "Authorization": key if key_header else f"Bearer {key}"} if key else {}

    def chat(self, request: Mapping[str, Any], deadline: float) -> object:
        """A chat completion, as the JSON that came."""
        return _by(deadline, lambda: self._chat(request, deadline))

    def post(self, path: str, body: Mapping[str, Any], deadline: float) -> object:
        return _by(deadline, lambda: self._post(path, body, deadline))

    def _chat(self, request: Mapping[str, Any], deadline: float) -> object:
        import openai

        options: Any = {"timeout": _timeout(deadline)}
        try:
            return _json(self._openai.post("/chat/completions", cast_to=bytes, body=request, options=options))
        except openai.APIStatusError as error:
            raise _refusal(cast(httpx.Response, error.response)) from None
        except openai.APIConnectionError as error:
            raise _failure(error.__cause__) from None

    def _post(self, path: str, body: Mapping[str, Any], deadline: float) -> object:
        try:
            response = self._http.post(self._url + path, json=body, timeout=_timeout(deadline))
        except httpx.RequestError as error:
            raise _failure(error) from None
        if not response.is_success:
            raise _refusal(response)
        return _json(response.content)

    @cached_property
    def _openai(self) -> "OpenAI":
        from openai import OpenAI

        # Its own retries know no deadline. The key is a stand-in that keeps it from reading OPENAI_API_KEY.
        return OpenAI(base_url=self._url, api_key="unsent", max_retries=0, http_client=cast(Any, self._http))

    @cached_property
    def _http(self) -> httpx.Client:
        hooks: dict[str, list[Any]] = {"request": [self._prepare], "response": [_bound]}
        return httpx.Client(transport=self._transport, mounts=NEVER_BY_PROXY, event_hooks=hooks, follow_redirects=False)

    def _prepare(self, request: httpx.Request) -> None:
        for name in set(request.headers) - SENT_HEADERS:
            del request.headers[name]
        request.headers.update(self._credentials)
        request.extensions["deadline"] = time.monotonic() + request.extensions["timeout"]["read"]


class _BoundedStream(httpx.SyncByteStream):
    """Timeouts apply to each read, so a reply that drips would hold its thread and connection for ever."""

    def __init__(self, stream: httpx.SyncByteStream, deadline: float) -> None:
        self._stream, self._deadline = stream, deadline

    def __iter__(self) -> Iterator[bytes]:
        size = 0
        for chunk in self._stream:
            size += len(chunk)
            if time.monotonic() > self._deadline:
                raise httpx.ReadTimeout("The deadline has passed.")
            if size > MAX_REPLY_BYTES:
                raise httpx.DecodingError("The reply is too large.")
            yield chunk

    def close(self) -> None:
        self._stream.close()


def _bound(response: httpx.Response) -> None:
    stream = cast(httpx.SyncByteStream, response.stream)
    response.stream = _BoundedStream(stream, response.request.extensions["deadline"])


def _by(deadline: float, work: Callable[[], T]) -> T:
    """In a thread that can be left behind, since no timeout covers a name lookup or headers that drip."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, name="model", daemon=True).start()
    try:
        return outcome.result(deadline - time.monotonic())
    except TimeoutError:
        raise DeadlineError from None


def _timeout(deadline: float) -> httpx.Timeout:
    left = deadline - time.monotonic()
    if left <= 0:
        raise DeadlineError
    return httpx.Timeout(left, connect=min(left, CONNECT_S))


def _json(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise ModelError("The provider's reply is not JSON. Check LLM_BASE_URL, which often ends in /v1.") from None


def _refusal(response: httpx.Response) -> RefusedError:
    return RefusedError(response.status_code, response.text, retry_after(response))


def _failure(cause: BaseException | None) -> ModelError:
    if isinstance(cause, httpx.DecodingError):
        return ModelError(f"The provider's reply is garbled or over {MAX_REPLY_BYTES >> 20} MB. Check LLM_BASE_URL.")
    return DeadlineError() if isinstance(cause, httpx.ReadTimeout) else RefusedError(None)
