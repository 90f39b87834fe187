"""Reading some of an endpoint's rows through its filters. A row that is left out is sought, never deleted."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from graphdb.claims import Claim, digest_property
from graphdb.connection import Graph
from graphdb.schema import OWNED, node_id
from graphdb.stored import read_nodes
from ingest.client import Client, NoSuchPathError, OutageError, SourceError
from ingest.paging import Listing, keyed_path
from ingest.rows import Mapper
from ingest.slices import MOST_VALUES, Edge, Slice, filters_finding, pin_of
from ingest.sources import Endpoint

# More rows than this cannot be read, compared and written while someone waits.
MOST_ROWS = 5000


class TooNarrowError(Exception):
    """Only a listing of the whole source can tell what is asked."""


class NarrowRead:
    def __init__(self, source: str, endpoint: Endpoint, mapper: Mapper, graph: Graph, client: Client) -> None:
        self._source, self._endpoint, self._mapper, self._graph, self._client = source, endpoint, mapper, graph, client
        self._tried: list[Mapping[str, str]] = []
        self.rows: dict[str, Any] = {}
        """All that were read, by key, including any that the API should have filtered out."""

    def read(self, slice_: Slice, *, probe: Callable[[], bool]) -> None:
        """If `probe` says so, a row that is not where it was is sought in the other slices that it was in."""
        missing: Collection[str] = ()
        if slice_.kind == "search":
            assert self._endpoint.search is not None
            # It scans the label, so it is done while the source replies.
            stored = self._client.pool.submit(self._stored_keys, slice_)
            self._list({self._endpoint.search.parameter: slice_.value})
            missing = stored.result()
        elif slice_.kind == "filter":
            missing = self._stored_keys(slice_)
            self._list({slice_.parameter: slice_.value}, len(missing))
        elif not self._ask_for(slice_.value):
            missing = [slice_.value]
        elif slice_.value not in self.rows and self._stored(slice_.value):
            raise TooNarrowError
        missing = [key for key in missing if key not in self.rows]
        if missing and (not probe() or len(missing) > MOST_VALUES or not all(map(self._find, missing))):
            raise TooNarrowError

    def _find(self, key: str) -> bool:
        if key not in self.rows and not self._ask_for(key) and (claim := self._stored(key)):
            for each in filters_finding(self._source, self._endpoint, claim):
                parameters = {each.parameter: each.value}
                if key not in self.rows and parameters not in self._tried:
                    self._list(parameters)
        return key in self.rows

    def _ask_for(self, key: str) -> bool:
        """False if the API cannot be asked for a row by its key."""
        endpoint = self._endpoint
        if endpoint.row_path:
            self._get(keyed_path(endpoint.row_path, key), key)
        elif endpoint.key_parameter:
            self._list({endpoint.key_parameter: key})
        return endpoint.is_asked_by_key

    def _get(self, path: str, key: str) -> None:
        try:
            row = self._client.fetch(self._client.address(path)).body
        except NoSuchPathError:
            return
        except OutageError:
            raise
        except SourceError as error:
            raise TooNarrowError from error
        if self._mapper.key(row) != key:
            raise TooNarrowError
        self.rows[key] = row

    def _list(self, parameters: Mapping[str, str], expected: int = 0) -> None:
        self._tried.append(parameters)
        rows: dict[str | None, Any] = {}
        totals, count = set(), 0
        try:
            for page in Listing(self._client, self._endpoint, parameters, expected):
                count += len(page.rows)
                if max(count, page.total or 0) > MOST_ROWS:
                    raise TooNarrowError
                totals.add(page.total)
                rows |= {self._mapper.key(row): row for row in page.rows}
        except OutageError:
            raise
        except SourceError as error:  # The API may not know the filter.
            raise TooNarrowError from error
        if None in rows or {count if total is None else total for total in totals} != {len(rows)}:
            raise TooNarrowError
        self.rows |= {key: row for key, row in rows.items() if key}

    def _stored(self, key: str) -> Claim | None:
        nodes = read_nodes(self._graph, self._mapper.ids(key)).values()
        return next((node.claims[self._source] for node in nodes if self._source in node.claims), None)

    def _stored_keys(self, slice_: Slice) -> list[str]:
        row, path = f"(row:`{self._endpoint.label}`:{OWNED})", self._endpoint.filters.get(slice_.parameter)
        parameters = {"value": slice_.value, "digest": digest_property(self._source)}
        if path is None:
            match = f"MATCH {row} WHERE toLower(row.name) CONTAINS $value AND"
        elif isinstance(pin := pin_of(self._endpoint, path), Edge):
            other = self._endpoint.links[path].link("").label
            parameters["id"] = node_id(other, slice_.value)
            # A row has no edge to a node that does not exist.
            match = f"""CALL () {{
                MATCH (:{OWNED} {{_id: $id}})-[:`{pin.type}`]-{row} RETURN row UNION ALL
                MATCH (row:{OWNED} {{_waiting: true}}) WHERE $id IN row._dangling RETURN row
            }} WITH row WHERE"""
        else:
            match = f"MATCH {row} WHERE row.`{pin}` = $value AND"
        [found] = self._graph.read(
            f"{match} row[$digest] IS NOT NULL WITH row LIMIT {MOST_ROWS + 1} RETURN collect(row.key) AS keys",
            parameters,
        )
        if len(found["keys"]) > MOST_ROWS:
            raise TooNarrowError
        return list(found["keys"])
