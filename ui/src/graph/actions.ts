/** What a user does to the graph that needs the server. */

import { api, body, queries } from "../api/client";
import { download } from "../design/download";
import { counted, figure } from "../design/wording";
import { noticed } from "./notice";
import { detailsQuery, fetchNeighbours, type Kind, summaryQuery } from "./requests";
import { add, focusOn, idsOf, light, reveal, select, startFrom, type Subgraph, useGraph } from "./store";

// Shared among the kinds of neighbour, so that a hub shows some of each.
const EXPANDED_AT_ONCE = 60;
const LONGEST_PAGE = 500;

/** Adds a node's neighbours, or those of one kind. Of very many, each call adds some more. */
export const expand = noticed(async (id: string, only?: Kind) => {
  const { node, neighbours } = await queries.fetchQuery(detailsQuery(id));
  const kinds = only ? [only] : neighbours;
  const total = kinds.reduce((sum, kind) => sum + kind.count, 0);
  const share = total <= EXPANDED_AT_ONCE ? total : Math.ceil(EXPANDED_AT_ONCE / kinds.length);
  const pages = await Promise.all(
    kinds.map((kind) =>
      fetchNeighbours(id, kind, { limit: Math.min(heldOfKind(id, kind) + share, LONGEST_PAGE), through_links: true }),
    ),
  );
  const found = { nodes: [node, ...pages.flatMap((page) => page.nodes)], edges: pages.flatMap((page) => page.edges) };
  // A label that was filtered out stays so, unless it is what was asked for.
  (only ? reveal : add)(found);
  focusOn([...new Set(idsOf(found))]);
  const held = kinds.reduce((sum, kind) => sum + heldOfKind(id, kind), 0);
  if (!total) return `Nothing is linked to ${node.name}.`;
  if (held < total) return `Showing ${figure(held)} of the ${counted(total, "link")} of ${node.name}.`;
});

function heldOfKind(id: string, { type, direction, label }: Kind): number {
  const { nodes, edges } = useGraph.getState();
  return [...edges.values()].filter((edge) => {
    const [near, far] = direction === "out" ? [edge.source, edge.target] : [edge.target, edge.source];
    return near === id && edge.type === type && nodes.get(far)?.label === label;
  }).length;
}

/** Goes to a node, which need not be in the picture yet. */
export function visit(id: string, around: Subgraph): void {
  reveal(around);
  focusOn([id]);
  select(id);
}

export const startPath = (id: string | undefined) => useGraph.setState({ pathStart: id, selected: undefined });

export const endPath = noticed(async (start: string, end: string) => {
  startPath(undefined);
  const found = await body(api.GET("/graph/paths", { params: { query: { start, end } } }));
  const [first, ...others] = found.paths;
  const names = found.nodes.slice(0, 2).map((node) => node.name);
  if (!first) return `No path joins ${names.join(" and ")}.`;
  light(found, `${others.length ? "Shortest paths" : "Shortest path"}, ${counted(first.length - 1, "step")}`);
});

export const reset = noticed(async () => startFrom(await queries.fetchQuery(summaryQuery)));

export const savePicture = noticed(async () => {
  const picture = await useGraph.getState().picture?.();
  if (picture) download(picture, "graph.png");
});
