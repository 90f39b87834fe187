"""Reading an endpoint page by page, a bounded way ahead of whoever uses the rows."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from itertools import count, islice
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from urllib.parse import quote

import httpx

from ingest.api import Paging
from ingest.client import Client, Reply, SourceError
from ingest.digest import digest_of
from ingest.rows import value_at
from ingest.sources import Endpoint

PAGES_AHEAD = 32
MAX_PAGES = 100_000
MAX_EMPTY_PAGES = 100
MAX_ROWS_OF_ONE = 100_000
# No API cuts its pages shorter than this unasked.
SHORTEST_FULL_PAGE = 10
CHECK_PAGING = "Check `paging` in sources.yaml."

Filters = Mapping[str, str] | None
Position = Mapping[str, str | int] | httpx.URL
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
    total: int | None
    """Of all the pages, if the API states it."""


class Pages(Protocol):
    def __iter__(self) -> Iterator[Page]: ...

    def again(self) -> "Pages": ...


def keyed_path(path: str, key: str) -> str:
    # Dots are escaped too, or a key of `..` would lead to another path.
    return path.replace("{key}", quote(key, safe="").replace(".", "%2E"))


class Route:
    """A path and how it is paged. Its pages end only where the API's do: anything else raises SourceError."""

    def __init__(
        self, client: Client, path: str, rows_at: str | None, paging: Paging | None, filters: Filters = None
    ) -> None:
        self.client, self.paging = client, paging or client.api.paging
        self._path, self._rows_at, self._filters = path, rows_at, filters or {}

    def all_rows(self) -> list[Any]:
        """For what belongs to one row, which is held whole."""
        rows: list[Any] = []
        totals = set()
        for page in self.walk():
            rows += page.rows
            totals.add(page.total)
            if max(len(rows), page.total or 0) > MAX_ROWS_OF_ONE:
                raise SourceError(f"It has more than {MAX_ROWS_OF_ONE:,} rows.")
            if len(totals) > 1:
                raise SourceError("It changed while it was being read. Try again later.")
        if totals not in ({None}, {len(rows)}):
            raise SourceError("Its pages do not add up to the total that it states. Try again later.")
        return rows

    def page_at(self, number: int, offset: int) -> Page:
        return self._page(self._get(self._position(number, offset)))

    def walk(self) -> Iterator[Page]:
        """Each page in turn, asked for once the one before has come."""
        position: Position | None = self._position(0, 0)
        seen: set[str] = set()
        offset = empty = 0
        for number in count(1):
            if position is None:
                return
            reply = self._get(position)
            page = self._page(reply)
            offset, empty = offset + len(page.rows), 0 if page.rows else empty + 1
            # A page that holds every row has none to be compared with.
            if page.rows and (number > 1 or page.total != offset):
                if (digest := digest_of(ascii(page.rows))) in seen:
                    raise SourceError(f"The API gives the same page again. {CHECK_PAGING}")
                seen.add(digest)
            if number > MAX_PAGES or empty > MAX_EMPTY_PAGES:
                raise SourceError(f"The API's pages do not end. {CHECK_PAGING}")
            asked, position = position, self._following(reply, page, number, offset)
            # Some APIs end by giving the same cursor again, with no rows.
            if position == asked and not page.rows and not self.paging.more:
                position = None
            yield page

    def _following(self, reply: Reply, page: Page, number: int, offset: int) -> Position | None:
        paging = self.paging
        if paging.by == "none" or (page.total is not None and offset >= page.total):
            return None
        if paging.more and not self._has_more(reply):
            return None
        position: Position | None
        if paging.by in ("offset", "page"):
            position = self._position(number, offset) if page.rows else None
        else:
            position = self._pointer(reply)
            if position is None and number == 1 and page.total is None:
                self._check_is_only_page(page)
        if position is None and paging.more:
            raise SourceError(f"The API says that more rows follow, but leads to none. {CHECK_PAGING}")
        return position

    def _pointer(self, reply: Reply) -> Position | None:
        paging = self.paging
        pointer = value_at(reply.body, paging.next) if paging.next else reply.next_link
        if pointer is None or pointer is False or pointer == "":
            return None
        if type(pointer) not in (str, int):
            raise SourceError(f"The API's reply has no {paging.by} at `{paging.next}`. {CHECK_PAGING}")
        return {paging.cursor: pointer} if paging.by == "cursor" else self.client.link(reply, str(pointer))

    def _check_is_only_page(self, page: Page) -> None:
        """A misspelt `next` looks like a last page. A page of one row cannot be the last, so it tells them apart."""
        if self.paging.size and len(page.rows) >= max(2, min(self.paging.size, SHORTEST_FULL_PAGE)):
            probe = self._get({self.paging.limit: 1})
            if len(self._page(probe).rows) < len(page.rows) and self._pointer(probe) is None:
                where = f"at `{self.paging.next}`" if self.paging.next else "in a Link header"
                raise SourceError(f"The API has more pages, but names no next one {where}. {CHECK_PAGING}")

    def _has_more(self, reply: Reply) -> bool:
        if not isinstance(more := value_at(reply.body, self.paging.more), bool):
            raise SourceError(f"The API's reply has no true or false at `{self.paging.more}`. {CHECK_PAGING}")
        return more

    def _position(self, number: int, offset: int) -> Position:
        paging = self.paging
        if paging.by == "page":
            return {paging.page: (paging.first_page or 0) + number}
        return {paging.offset: offset} if paging.by == "offset" else {}

    def _get(self, position: Position) -> Reply:
        if isinstance(position, httpx.URL):
            return self.client.fetch(position)
        size = {self.paging.limit: self.paging.size} if self.paging.size else {}
        # Recordings are kept by address, so the position stays ahead of the size.
        return self.client.fetch(self.client.address(self._path, {**self._filters, **position, **size, **position}))

    def _page(self, reply: Reply) -> Page:
        rows = value_at(reply.body, self._rows_at)
        if not isinstance(rows, list):
            where = self._rows_at or "."
            raise SourceError(f"The API's reply has no list of rows at `{where}`. Check `rows` in sources.yaml.")
        if not self.paging.total:
            if self.paging.by == "none" and reply.next_link:
                raise SourceError("The API's reply links to a next page. Declare `paging: {by: link}` in sources.yaml.")
            return Page(rows, len(rows) if self.paging.by == "none" else None)
        if type(total := value_at(reply.body, self.paging.total)) is not int:
            raise SourceError(f"The API's reply has no count at `{self.paging.total}`. {CHECK_PAGING}")
        return Page(rows, total)


class Listing:
    """One pass over an endpoint. Fetching starts when it is made, so that several endpoints are read together."""

    def __init__(self, client: Client, endpoint: Endpoint, filters: Filters = None, expected: int = 0) -> None:
        """The pages that `expected` rows would fill are asked for together with the first."""
        self._client, self._endpoint, self._filters = client, endpoint, filters
        self._route = Route(client, endpoint.path, endpoint.rows, endpoint.paging, filters)
        paging = self._route.paging
        size = paging.size if paging.total and paging.by in ("offset", "page") else None
        places = enumerate(range(size, expected, size)[:PAGES_AHEAD], 1) if size else ()
        self._early = {place: client.pool.submit(self._route.page_at, *place) for place in places}
        self._started = client.pool.submit(self._start)

    def __iter__(self) -> Iterator[Page]:
        first, later = self._started.result()
        yield first
        yield from later

    def again(self) -> "Listing":
        return Listing(self._client, self._endpoint, self._filters)

    def _start(self) -> tuple[Page, Iterable[Page]]:
        pages = self._route.walk()
        first = next(pages)
        if not first.rows or first.total is None or self._route.paging.by not in ("offset", "page"):
            return first, pages
        # A total tells all the pages at once. The first one's length is the step, since an API may cut pages short.
        places = enumerate(range(len(first.rows), first.total, len(first.rows)), 1)
        fetched = Ahead(self._client.pool, self._page_at, places, PAGES_AHEAD)
        return first, _until_empty(fetched)

    def _page_at(self, place: tuple[int, int]) -> Page:
        early = self._early.pop(place, None)
        return early.result() if early else self._route.page_at(*place)


def _until_empty(pages: Iterable[Page]) -> Iterator[Page]:
    for page in pages:
        yield page
        if not page.rows:
            return
