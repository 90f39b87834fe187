"""The changes of a write, stored before it begins, so that any process can finish it without the sources."""

import zlib
from collections.abc import Iterator, Sequence

from graphdb.claims import Change, Claim, decode, encode
from graphdb.lease import FencedGraph
from graphdb.records import Link


class RedoLog:
    def __init__(self, graph: FencedGraph) -> None:
        self._graph = graph

    def add(self, page: int, changes: Sequence[Change]) -> None:
        """It is stored by the next write at the latest."""
        plain = [
            (source, row, [(id_, list(claim.properties.items()), *claim[1:]) for id_, claim in claims.items()])
            for source, row, claims in changes
        ]
        self._graph.defer(
            "CREATE (:BrainRedo {page: $page, changes: $changes})",
            {"page": page, "changes": zlib.compress(encode(plain).encode(), 1)},
        )

    def __iter__(self) -> Iterator[Change]:
        """In the order of their pages, with one page in memory at a time."""
        self._graph.flush()
        for entry in self._graph.read("MATCH (entry:BrainRedo) RETURN entry.page AS page ORDER BY page"):
            [page] = self._graph.read("MATCH (entry:BrainRedo {page: $page}) RETURN entry.changes AS changes", entry)
            for source, row, claims in decode(zlib.decompress(page["changes"]).decode()):
                yield Change(
                    source,
                    row,
                    {
                        id_: Claim(dict(values), [Link(*link) for link in links], origin, whole, tuple(parts), digest)
                        for id_, values, links, origin, whole, parts, digest in claims
                    },
                )

    def clear(self) -> None:
        """With the next write."""
        self._graph.defer("MATCH (entry:BrainRedo) DELETE entry")
