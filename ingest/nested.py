"""Nested rows that have an endpoint of their own, fetched into the rows that they belong to."""

from collections.abc import Callable, Iterator
from typing import Any

from ingest.client import Client, OutageError, SourceError
from ingest.paging import Ahead, Page, Pages, Route, keyed_path
from ingest.sources import Endpoint

ROWS_AHEAD = 64


class WithNested:
    """They are fetched for every row, since a line can change while its order does not."""

    def __init__(self, listing: Pages, client: Client, endpoint: Endpoint, key_of: Callable[[Any], str | None]) -> None:
        self._listing, self._client, self._endpoint, self._key_of = listing, client, endpoint, key_of

    def __iter__(self) -> Iterator[Page]:
        for page in self._listing:
            yield page._replace(rows=list(Ahead(self._client.pool, self._filled, page.rows, ROWS_AHEAD)))

    def again(self) -> "WithNested":
        return WithNested(self._listing.again(), self._client, self._endpoint, self._key_of)

    def _filled(self, row: Any) -> Any:
        """A refusal takes the place of the rows, which makes this one a bad row. An outage fails the source."""
        if (key := self._key_of(row)) is None:
            return row
        row = dict(row)
        for field, nested in self._endpoint.nested.items():
            if nested.path:
                try:
                    route = Route(self._client, keyed_path(nested.path, key), nested.rows, nested.paging)
                    row[field] = route.all_rows()
                except OutageError:
                    raise
                except SourceError as error:
                    row[field] = error
        return row
