"""For which nodes a derived fact may have changed, given what has been written."""

from collections.abc import Iterable

from graphdb.connection import Graph
from graphdb.footprint import Footprint, Trail
from graphdb.journal import RowChange
from graphdb.schema import OWNED, Schema, node_id


def affected_keys(
    graph: Graph, schema: Schema, label: str, footprint: Footprint, changes: Iterable[RowChange]
) -> set[str] | None:
    """None if it may be any node of the label."""
    keys: set[str] = set()
    ends: dict[Trail, list[str]] = {}
    trails = {trail[:length] for trail in footprint.trails or () for length in range(1, len(trail) + 1)}
    for change in changes:
        kinds = schema.lineage(change.label)
        # A link is named by its type and the other's label.
        used = [name for name in change.fields if name.split()[0] in footprint.words]
        is_relinked = any(" " in name for name in used)
        if not is_relinked and (footprint.labels.isdisjoint(kinds) or (change.kind == "updated" and not used)):
            continue
        leading = [trail for trail in trails if trail[-1].label in kinds]
        if footprint.trails is None or not (leading or label in kinds):
            return None
        # The trail that led to it before is gone.
        if leading and (change.kind == "deleted" or (change.kind == "updated" and is_relinked)):
            return None
        if label in kinds:
            keys.add(change.key)
        for trail in leading:
            ends.setdefault(trail, []).append(node_id(change.label, change.key))
    return keys.union(*(_starts(graph, label, trail, ids) for trail, ids in ends.items()))


def _starts(graph: Graph, label: str, trail: Trail, ids: list[str]) -> list[str]:
    """A clause for each leg, since one pattern would not follow a relationship twice."""
    clauses = [f"UNWIND $ids AS id MATCH (n{len(trail)}:{OWNED} {{_id: id}})"]
    for place, leg in reversed(list(enumerate(trail))):
        arrow = f"-[:`{leg.type}`]->" if leg.outgoing else f"<-[:`{leg.type}`]-"
        clauses.append(f"MATCH (n{place}:{OWNED}){arrow}(n{place + 1})")
    text = f"{' '.join(clauses)} WHERE n0:`{label}` RETURN collect(DISTINCT n0.key) AS keys"
    return list(graph.read(text, {"ids": ids})[0]["keys"])
