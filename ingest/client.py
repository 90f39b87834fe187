"""Requests to a company's API: authorised, retried, and explained when they fail."""

import json
import os
import random
import threading
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache, cached_property
from typing import NamedTuple

import httpx

from graphdb.errors import BrainError
from ingest.api import Api

BACKOFF_S = (0.25, 0.5, 1.0)
MAX_RETRY_AFTER_S = 60
MAX_REPLY_BYTES = 64 * 2**20
TIMEOUT = httpx.Timeout(20, connect=3)
# Loading the certificates takes longer than a request to a near source.
_tls_context = cache(httpx.create_ssl_context)

Via = httpx.BaseTransport | httpx.Client | None
"""A transport in place of the network, or `connections` that outlast one reading."""


class SourceError(BrainError):
    """A source could not be read. The message never holds a secret or the source's own words."""


class NoSuchPathError(SourceError):
    pass


class OutageError(SourceError):
    """The fault is not in what was asked for, so other requests are likely to fail too."""


class _PassingError(OutageError):
    def __init__(self, message: str, retry_after_s: float = 0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class Reply(NamedTuple):
    url: httpx.URL
    body: object
    next_link: str | None
    """From the Link header."""


def connections(api: Api, transport: httpx.BaseTransport | None = None) -> httpx.Client:
    limits = httpx.Limits(max_keepalive_connections=api.concurrency)
    return httpx.Client(timeout=TIMEOUT, limits=limits, verify=_tls_context(), transport=transport)


class Client:
    """For one reading of the API."""

    def __init__(self, api: Api, environment: Mapping[str, str], via: Via = None) -> None:
        self.api, self._environment = api, environment
        self.pool = ThreadPoolExecutor(api.concurrency, "fetch")
        self._closed = threading.Event()
        self._has_replied = self._has_timed_out = False
        self._via, self._http = via, via if isinstance(via, httpx.Client) else connections(api, via)

    def close(self) -> None:
        self._closed.set()
        self.pool.shutdown(wait=False, cancel_futures=True)
        if self._http is not self._via:
            self._http.close()

    def check_variables(self) -> None:
        """Raise what the first request would for a missing or malformed variable, without sending anything."""
        _ = self._base_url, self._headers

    def address(self, path: str, parameters: Mapping[str, str | int] | None = None) -> httpx.URL:
        return httpx.URL(self._base_url + path, params=parameters or None)

    def link(self, reply: Reply, target: str) -> httpx.URL:
        """Where a reply's link leads. Every request carries the credentials, so it must stay at the API's origin."""
        here = reply.url
        with suppress(httpx.InvalidURL, ValueError):
            url = here.join(target)
            if (url.scheme, url.host, url.port) == (here.scheme, here.host, here.port):
                return here.copy_with(raw_path=url.raw_path)
        raise SourceError(
            f"The API's next link leaves the scheme, host or port of {self.api.base_url_env}, and is not followed. "
            "Set that to the address which the API gives for itself."
        )

    def fetch(self, url: httpx.URL) -> Reply:
        for backoff_s in BACKOFF_S:
            try:
                return self._request(url)
            except _PassingError as error:
                pause_s = max(error.retry_after_s, backoff_s * random.uniform(0.5, 1))
                if pause_s > MAX_RETRY_AFTER_S or self._closed.wait(pause_s):
                    raise
        return self._request(url)

    def _request(self, url: httpx.URL) -> Reply:
        self._give_up_if_silent()
        body = bytearray()
        try:
            with self._http.stream("GET", url, headers=self._headers) as response:
                self._has_replied = True
                self._check_status(response)
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise SourceError(f"A reply is over {MAX_REPLY_BYTES >> 20} MB. Declare smaller pages.")
        except httpx.RequestError as error:
            self._has_timed_out |= isinstance(error, httpx.ReadTimeout)
            raise _PassingError(
                f"The API cannot be reached ({type(error).__name__}). "
                f"Check {self.api.base_url_env}, and that the API is running."
            ) from None
        links = response.links.values()
        following = (link["url"] for link in links if "next" in link.get("rel", "").lower().split())
        try:
            return Reply(url, json.loads(body), next(following, None))
        except (ValueError, RecursionError):
            raise _PassingError(f"The API's reply is not JSON. Check {self.api.base_url_env}.") from None

    def _give_up_if_silent(self) -> None:
        """One slow reply is worth a retry; an API that has replied to nothing would make each retry wait in full."""
        if self._has_timed_out and not self._has_replied:
            raise OutageError(
                f"The API accepts connections but sent no reply in {TIMEOUT.read:g} s. "
                f"Check {self.api.base_url_env}, and that the API is healthy."
            )

    def _check_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if status in (401, 403):
            variables = " and ".join(self.api.secret_variables) or "token_env"
            refused = "user name or password" if self.api.username_env else "token"
            raise OutageError(f"The API refuses the {refused} (HTTP {status}). Check {variables}.")
        if status in (408, 429) or status >= 500:
            raise _PassingError(f"The API is busy or failing (HTTP {status}). Try again later.", retry_after(response))
        if 300 <= status < 400:
            raise SourceError(f"The API redirects (HTTP {status}). Set {self.api.base_url_env} to its final address.")
        if status != 200:
            kind = NoSuchPathError if status == 404 else SourceError
            raise kind(f"The API answers HTTP {status}. Check {self.api.base_url_env} and sources.yaml.")

    @cached_property
    def _base_url(self) -> str:
        text = self._variable(self.api.base_url_env, "the API's address").rstrip("/")
        with suppress(httpx.InvalidURL):
            url = httpx.URL(text)
            if url.scheme in ("http", "https") and url.host and not url.query and not url.fragment:
                return text
        raise SourceError(f"{self.api.base_url_env} is not an address. Give it as https://HOST or https://HOST/PATH.")

    @cached_property
    def _headers(self) -> dict[str, str]:
        api, headers = self.api, {}
        if api.token_env:
            token = self._variable(api.token_env, "the API's token")
            if not (token.isascii() and token.isprintable()):
                raise SourceError(f"{api.token_env} holds characters that no token has. Set it again.")
            headers[api.token_header or "Authorization"] = token if api.token_header else f"Bearer {token}"
        if api.username_env:
            username = self._variable(api.username_env, "the API's user name")
            password = self._variable(api.password_env, "the API's password") if api.password_env else ""
            headers["Authorization"] = f"Basic {b64encode(os.fsencode(f'{username}:{password}')).decode()}"
        return headers

    def _variable(self, name: str, meaning: str) -> str:
        if value := self._environment.get(name, "").strip():
            return value
        raise SourceError(f"{name} is not set. Set it to {meaning}.")


def retry_after(response: httpx.Response) -> float:
    """The header gives either seconds or a date."""
    text = response.headers.get("Retry-After", "0")
    with suppress(ValueError):
        return int(text)
    with suppress(ValueError, TypeError):
        return (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds()
    return 0
