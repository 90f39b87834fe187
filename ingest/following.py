"""The slices that take the fewest calls, given what the graph holds.

The graph may be out of date. But if reading these slices changes it, they are worked out again, until none is new.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from graphdb.connection import Graph
from ingest.live import MOST_REQUESTS
from ingest.narrow import MOST_ROWS
from ingest.paging import SHORTEST_FULL_PAGE
from ingest.reach import Reach
from ingest.slices import (
    KEY,
    MOST_VALUES,
    Edge,
    Need,
    Pins,
    Slice,
    Slicer,
    choices_of,
    edges_of,
    filters_finding,
    gives,
    pin_of,
)
from ingest.sources import Endpoint


class FollowingSlicer(Slicer):
    """For one revision of the graph."""

    def __init__(self, slicer: Slicer, graph: Graph, sizes: Mapping[str, int]) -> None:
        super().__init__(slicer.intake, slicer.schema)
        self._reach, self._endpoints = Reach(graph, self.schema, sizes), self._sources.endpoints

    def fewest(self, slices: Iterable[Slice]) -> Iterator[Slice]:
        """Without the rows that a filter among them finds, and with a whole source where that takes fewer calls."""
        by_source: dict[str, set[Slice]] = defaultdict(set)
        for each in slices:
            by_source[each.source].add(each)
        for source, wanted in by_source.items():
            if len(wanted) > 1:
                keys = tuple(each.value for each in wanted if each.kind == "key")
                wanted -= {Slice(source, "key", key) for key, ways in self._filters(source, keys) if wanted & set(ways)}
            yield from min(wanted, {Slice(source)}, key=self._calls) if len(wanted) > 1 else wanted

    def _of_rows(self, need: Need) -> Iterator[Slice]:
        listing = self._listing(need.label)
        pins = self._followed(need) | need.pins if listing else {}
        for rank, (name, mapping) in enumerate(listing):
            if rank and KEY in pins and not gives(mapping, need):
                # A further source matters all the same for a node that no earlier one has.
                nodes = self._reach.named(need.label, pins[KEY])
                if nodes is not None and not any(node.origin in (name, None) for node in nodes):
                    continue
            plain = self._narrowest(name, mapping, need.pins)
            choices = list(self._choices(name, pins))
            if choices in ([], [plain]):
                yield from plain
            else:
                yield from min(
                    [*(each for each in choices if self._calls(each) <= MOST_VALUES), plain], key=self._calls
                )

    def _followed(self, need: Need) -> Pins:
        """Where a need's own rows hold the edge, the graph cannot tell which they are: others may have gained it."""
        if need.anchor is None or KEY in need.pins:
            return {}
        edge, anchor = need.anchor
        listed = [each for _, each in self._listing(need.label)]
        endpoints = [each for each in listed if isinstance(each, Endpoint)]
        if any(pin_of(each, path) == edge for each in endpoints for path in each.filters.values()):
            keys = None if edge in need.pins else self._reach.keys(anchor)
            return {} if keys is None else {edge: keys}
        mappings = [*listed, *self._giving(need.label, self._sources.derived).values()]
        # A conversation's reader may give any link.
        has_reader = any(child.reader for each in endpoints for child in each.children.values())
        if not endpoints or has_reader or any(edge in edges_of(each) for each in mappings):
            return {}
        nodes = self._reach.nodes(need)
        return {} if nodes is None else {KEY: tuple(node.key for node in nodes)}

    def _choices(self, source: str, pins: Pins) -> Iterator[list[Slice]]:
        if endpoint := self._endpoints.get(source):
            yield from choices_of(source, endpoint, pins)
            keys = pins.get(KEY, ())
            # A filter is asked for the rows that are stored under it, wherever they have gone since.
            if len(keys) > (1 if endpoint.is_asked_by_key else 0):
                firsts = [ways[0] for _, ways in self._filters(source, keys) if ways]
                if len(firsts) == len(keys):
                    yield sorted(set(firsts))

    def _filters(self, source: str, keys: tuple[str, ...]) -> Iterator[tuple[str, list[Slice]]]:
        """For each of these rows that is stored as this source gave it, those that found it."""
        endpoint = self._endpoints[source]
        for node in self._reach.named(endpoint.label, keys) or ():
            if node.origin == source:
                yield node.key, list(filters_finding(source, endpoint, node.claims[source]))

    def _calls(self, slices: Iterable[Slice]) -> float:
        return sum(map(self._calls_for, slices))

    def _calls_for(self, slice_: Slice) -> float:
        """An estimate, which takes rows to be spread evenly over a filter's values."""
        endpoint, api = self._endpoints[slice_.source], self._sources.api
        assert api is not None
        if slice_.kind == "key" and endpoint.is_asked_by_key:
            return 1
        rows: float = self._reach.size(endpoint.label)
        if slice_.kind == "filter":
            rows /= self._values(endpoint, endpoint.filters[slice_.parameter]) or 1
        if rows > (MOST_REQUESTS if endpoint.fetches_nested else MOST_ROWS):
            return math.inf
        paging = endpoint.paging or api.paging
        pages = 1 if paging.by == "none" else math.ceil(rows / (paging.size or SHORTEST_FULL_PAGE))
        return max(pages, 1) + rows * endpoint.fetches_nested

    def _values(self, endpoint: Endpoint, path: str) -> int:
        pin = pin_of(endpoint, path)
        if isinstance(pin, Edge):
            return self._reach.size(endpoint.links[path].link("").label)
        return self._reach.size(endpoint.label) if pin == KEY else len(self.schema.property(endpoint.label, pin).values)
