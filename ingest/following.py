"""The slices that take the fewest calls, given what the graph holds.

The graph may be out of date. But if reading these slices changes it, they are worked out again, until none is new.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from graphdb.claims import Claim
from graphdb.connection import Graph
from ingest.live import MOST_REQUESTS
from ingest.namesakes import Namesakes, Naming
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
    is_searched_by_name,
    pin_of,
    searches_finding,
)
from ingest.sources import Endpoint


class FollowingSlicer(Slicer):
    """For one revision of the graph."""

    def __init__(
        self, slicer: Slicer, graph: Graph, sizes: Mapping[str, int], names: Mapping[str, Iterable[str]]
    ) -> None:
        """`sizes` and `names` are those of the stored nodes, by label."""
        super().__init__(slicer.intake)
        self._reach, self._endpoints = Reach(graph, self.schema, sizes), self._sources.endpoints
        self._names = names
        self._rows_found: dict[Slice, int] = {}

    def fewest(self, needs: Collection[Need], namings: Iterable[Naming]) -> Iterator[Slice]:
        """Without the rows that a filter or a search finds, and with a whole source where that takes fewer calls."""
        slices = {each for need in needs if not self._is_only_an_end(need) for each in self.slices(need)}
        slices.update(each for naming in namings for each in self._searches(naming))
        for need in filter(self._is_only_an_end, needs):
            if not self._is_vouched_for(need, slices):
                slices.update(self.slices(need))
        by_source: dict[str, set[Slice]] = defaultdict(set)
        for each in slices:
            by_source[each.source].add(each)
        for source, wanted in by_source.items():
            if len(wanted) > 1:
                wanted -= set(self._found_anyway(source, wanted))
            yield from min(wanted, {Slice(source)}, key=self._calls) if len(wanted) > 1 else wanted

    def _found_anyway(self, source: str, wanted: set[Slice]) -> Iterator[Slice]:
        for key, claim in self._stored(source, tuple(each.value for each in wanted if each.kind == "key")):
            filters = filters_finding(source, self._endpoints[source], claim)
            if wanted.intersection(filters) or searches_finding(source, claim.properties.get("name"), wanted):
                yield Slice(source, "key", key)

    def _searches(self, naming: Naming) -> Iterator[Slice]:
        for whole in self.with_names(naming.label):
            endpoint = self._endpoints.get(whole.source)
            if not endpoint or not is_searched_by_name(endpoint) or self._calls_for(whole) == 1:
                yield whole
                continue
            namesakes, searches = Namesakes(self._names.get(naming.label, ())), set()
            for _, claim in self._stored(whole.source, naming.keys):
                if name := claim.properties.get("name"):
                    text = namesakes.search_for(str(name), naming.words, self._page_size(endpoint))
                    searches.add(search := Slice(whole.source, "search", text))
                    self._rows_found[search] = namesakes.count(text)
            yield from searches if len(searches) <= MOST_VALUES else [whole]

    def _is_only_an_end(self, need: Need) -> bool:
        """Named nodes of which nothing is read, but for one link that other rows hold."""
        is_bare = need.pins.keys() == {KEY} and not need.properties and len(need.edges) == 1
        mappings = [
            *self._giving(need.label, self._sources.derived).values(),
            *self._giving(need.label, self._sources.listed).values(),
        ]
        return is_bare and need.edges == need.ties and not any(gives(each, need) for each in mappings)

    def _is_vouched_for(self, need: Need, slices: Collection[Slice]) -> bool:
        """Rows that are read name each of its nodes, which therefore exist."""
        [edge] = need.edges
        back = Edge(edge.type, not edge.incoming)
        nodes = self._reach.named(need.label, need.pins[KEY])
        return nodes is not None and all(
            any(
                (each.kind, each.value) == ("filter", node.key)
                and pin_of(endpoint := self._endpoints[each.source], endpoint.filters[each.parameter]) == back
                and self._reach.is_linked_by(each.source, edge.type, node)
                for each in slices
            )
            for node in nodes
        )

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
                ways = (filters_finding(source, endpoint, claim) for _, claim in self._stored(source, keys))
                firsts = [first for each in ways if (first := next(each, None))]
                if len(firsts) == len(keys):
                    yield sorted(set(firsts))

    def _stored(self, source: str, keys: tuple[str, ...]) -> Iterator[tuple[str, Claim]]:
        """Those of these rows that are stored as this source gave them."""
        for node in self._reach.named(self._endpoints[source].label, keys) or ():
            if node.origin == source:
                yield node.key, node.claims[source]

    def _calls(self, slices: Iterable[Slice]) -> float:
        return sum(map(self._calls_for, slices))

    def _calls_for(self, slice_: Slice) -> float:
        """An estimate, which takes rows to be spread evenly over a filter's values."""
        endpoint = self._endpoints[slice_.source]
        if slice_.kind == "key" and endpoint.is_asked_by_key:
            return 1
        rows: float = self._rows_found.get(slice_, self._reach.size(endpoint.label))
        if slice_.kind == "filter":
            rows /= self._values(endpoint, endpoint.filters[slice_.parameter]) or 1
        if rows > (MOST_REQUESTS if endpoint.fetches_nested else MOST_ROWS):
            return math.inf
        return max(math.ceil(rows / self._page_size(endpoint)), 1) + rows * endpoint.fetches_nested

    def _page_size(self, endpoint: Endpoint) -> int:
        assert self._sources.api is not None
        paging = endpoint.paging or self._sources.api.paging
        return MOST_ROWS if paging.by == "none" else paging.size or SHORTEST_FULL_PAGE

    def _values(self, endpoint: Endpoint, path: str) -> int:
        pin = pin_of(endpoint, path)
        if isinstance(pin, Edge):
            return self._reach.size(endpoint.links[path].link("").label)
        return self._reach.size(endpoint.label) if pin == KEY else len(self.schema.property(endpoint.label, pin).values)
