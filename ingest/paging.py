"""Reading an endpoint page by page, a bounded way ahead of whoever uses the rows."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from itertools import islice
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from urllib.parse import quote

from ingest.client import Client, SourceError
from ingest.rows import value_at

PAGES_AHEAD = 32

Filters = Mapping[str, str] | None
Item = TypeVar("Item")
Result = TypeVar("Result")


class Ahead(Generic[Item, Result]):
    """An executor's `map` that starts at once, but holds only `window` results however long its input."""

    def __init__(self, pool: Executor, work: Callable[[Item], Result], items: Iterable[Item], window: int) -> None:
        self._submitted = (pool.submit(work, item) for item in items)
        self._running: deque[Future[Result]] = deque(islice(self._submitted, window))

    def __iter__(self) -> Iterator[Result]:
        try:
            while self._running:
                self._running.extend(islice(self._submitted, 1))
                yield self._running.popleft().result()
        finally:
            for future in self._running:
                future.cancel()


class Page(NamedTuple):
    rows: list[Any]
    total: int

    def later_offsets(self) -> range:
        """Of a first page. Its own length is the step, since an API may give fewer rows than it was asked for."""
        return range(len(self.rows), self.total, len(self.rows)) if self.rows else range(0)


class Pages(Protocol):
    def __iter__(self) -> Iterator[Page]: ...

    def again(self) -> "Pages": ...


def keyed_path(path: str, key: str) -> str:
    # Dots are escaped too, or a key of `..` would lead to another path.
    return path.replace("{key}", quote(key, safe="").replace(".", "%2E"))


def fetch_page(client: Client, path: str, rows_at: str | None, offset: int, filters: Filters = None) -> Page:
    paging = client.api.paging
    window = {paging.offset: offset, paging.limit: paging.size} if paging else {}
    reply = client.get(path, {**(filters or {}), **window})
    rows = value_at(reply, rows_at)
    if not isinstance(rows, list):
        raise SourceError(f"The API's reply has no list of rows at `{rows_at or '.'}`. Check `rows` in sources.yaml.")
    total = value_at(reply, paging.total) if paging else len(rows)
    if paging and type(total) is not int:
        raise SourceError(f"The API's reply has no count at `{paging.total}`. Check `paging` in sources.yaml.")
    return Page(rows, total)


class Listing:
    """One pass over an endpoint. Fetching starts when it is made, so that several endpoints are read together."""

    def __init__(self, client: Client, path: str, rows_at: str | None, filters: Filters = None) -> None:
        self._client, self._path, self._rows_at, self._filters = client, path, rows_at, filters
        self._started = client.pool.submit(self._start)

    def __iter__(self) -> Iterator[Page]:
        first, later = self._started.result()
        yield first
        for page in later:
            yield page
            if not page.rows:
                return

    def again(self) -> "Listing":
        return Listing(self._client, self._path, self._rows_at, self._filters)

    def _start(self) -> tuple[Page, Iterable[Page]]:
        first = self._fetch(0)
        return first, Ahead(self._client.pool, self._fetch, first.later_offsets(), PAGES_AHEAD)

    def _fetch(self, offset: int) -> Page:
        return fetch_page(self._client, self._path, self._rows_at, offset, self._filters)
