"""What the sources and the models replied during a run, kept so that it can be repeated without them."""

import json
import shutil
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, Literal

import httpx
from pydantic import BaseModel, ValidationError

from agent.model.endpoint import NEVER_BY_PROXY
from graphdb.errors import BrainError

REPLIES, DOCUMENTS, DATA = "replies.json", "documents", "data"
# A shorter one is a placeholder for a server that takes any key, and removing it would damage the data.
SHORTEST_SECRET = 8


class Reply(BaseModel):
    status: int | None
    """None if the request failed or timed out."""
    body: str = ""
    link: str = ""
    """The Link header, without the API's address."""


Replies = dict[str, list[Reply]]
"""By request, in the order in which they came."""


class Recording(BaseModel):
    version: Literal[1] = 1
    today: date
    has_models: bool = False
    settings: dict[str, Any] = {}
    """Those that decide what the models are asked."""
    sources: Replies = {}
    models: Replies = {}

    @classmethod
    def load(cls, folder: Path) -> "Recording":
        try:
            return cls.model_validate_json((folder / REPLIES).read_bytes())
        except (OSError, ValidationError) as error:
            raise BrainError(f"{folder} holds no recording that can be read. Make one with --record.") from error

    def save(self, folder: Path, documents: Path | None, tables: Mapping[str, Path] | None = None) -> None:
        """`tables` are files by their declared names. Hidden files are not documents, and may hold credentials."""
        try:
            for name, file in (tables or {}).items():
                (folder / DATA / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, folder / DATA / name)
            if documents:
                shutil.copytree(documents, folder / DOCUMENTS, ignore=shutil.ignore_patterns(".*"))
            (folder / REPLIES).write_text(self.model_dump_json(indent=1), "utf-8")
        except OSError as error:
            raise BrainError(f"Cannot write to {folder} ({error}). Give --record another folder.") from error


def claim_folder(folder: Path) -> None:
    """Only its owner may read it, since it will hold the company's data."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise BrainError(f"{folder} is not empty. Give --record a new folder.")
        folder.chmod(0o700)
    except OSError as error:
        raise BrainError(f"Cannot write to {folder}: {error.strerror}. Give --record another folder.") from error


class Recorder(httpx.BaseTransport):
    """Keeps no header but Link, no address, and no body of a refusal: providers quote part of the key in those."""

    def __init__(self, replies: Replies, base_url: str, secrets: Collection[str]) -> None:
        self._replies, self._base_url = replies, base_url
        self._secrets = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]
        self._http = httpx.Client(mounts=NEVER_BY_PROXY)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        reply = Reply(status=None)
        self._replies.setdefault(_name(request, self._base_url), []).append(reply)
        response = self._http.send(request)
        reply.status, body = response.status_code, response.text
        reply.link = response.headers.get("link", "").replace(self._base_url.rstrip("/"), "")
        for secret in self._secrets:
            body, reply.link = body.replace(secret, "[removed]"), reply.link.replace(secret, "[removed]")
        reply.body = "" if reply.status in (401, 403) else body
        headers = {name: value for name, value in response.headers.items() if name in ("retry-after", "link")}
        return httpx.Response(reply.status, headers=headers, text=reply.body)


class Player(httpx.BaseTransport):
    """A client would take an exception for an outage and carry on, so a miss is noted for `check` to raise."""

    def __init__(self, replies: Replies, party: str) -> None:
        self._replies, self._party = replies, party
        self._played: Counter[str] = Counter()
        self._lock = Lock()
        self._missed: str | None = None

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        name = _name(request)
        if not (replies := self._replies.get(name)):
            self._missed = self._missed or name
            return httpx.Response(410)
        with self._lock:
            reply = replies[min(self._played[name], len(replies) - 1)]
            self._played[name] += 1
        if reply.status is None:
            raise httpx.ReadTimeout("There was no reply when this was recorded.", request=request)
        return httpx.Response(reply.status, headers={"link": reply.link}, text=reply.body)

    def check(self, during: str) -> None:
        if self._missed:
            raise BrainError(
                f"The recording has no reply from {self._party} to {self._missed}, sent for {during}. "
                "Replay with the company, questions and options that were recorded, or record again."
            )


def _name(request: httpx.Request, base_url: str = "") -> str:
    """The path below the base URL, and a digest of the body."""
    path = request.url.raw_path.decode().removeprefix(httpx.URL(base_url).raw_path.decode().rstrip("/"))
    if not (body := request.read()):
        return f"{request.method} {path}"
    return f"{request.method} {path} {sha256(json.dumps(json.loads(body), sort_keys=True).encode()).hexdigest()[:20]}"
