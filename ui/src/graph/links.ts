/** A view as an address: what was added to the summary, lit, hidden, pinned and selected. */

import { api, body, queries } from "../api/client";
import { counted } from "../design/wording";
import { expand } from "./actions";
import { noticed } from "./notice";
import { summaryQuery } from "./requests";
import { focusOn, idsOf, light, reveal, select, startFrom, useGraph } from "./store";

const fetchNodes = (ids: string[]) => body(api.POST("/graph/nodes", { body: { ids } }));

export const copyLink = noticed(async () => {
  const { nodes, lit, selected, hidden, hiddenLabels, pinned } = useGraph.getState();
  const given = new Set(queries.getQueryData(summaryQuery.queryKey)?.nodes.map((node) => node.id));
  const parts = {
    select: selected ? [selected] : [],
    lit: lit?.nodes ?? [],
    cut: lit?.truncated ? ["1"] : [],
    show: [...nodes.keys()].filter((id) => !given.has(id) && !lit?.nodes.has(id)),
    pin: pinned,
    hide: hidden,
    without: hiddenLabels,
  };
  const query = new URLSearchParams(Object.entries(parts).flatMap(([name, all]) => [...all].map((one) => [name, one])));
  const link = new URL(`#/graph?${query.toString()}`, location.href).href;
  // Browsers give the clipboard only to HTTPS and localhost.
  if (!isSecureContext) return void prompt("Copy this link", link);
  await navigator.clipboard.writeText(link);
  return "A link to this view was copied.";
});

export async function followLink(search: string): Promise<void> {
  const query = new URLSearchParams(search);
  const node = query.get("node");
  await (node ? openNode(node) : openView(query));
}

const openNode = noticed(async (id: string) => {
  const found = await fetchNodes([id]);
  if (!found.nodes.length) throw new Error(`There is no node ${id}. Search for its name.`);
  light(undefined);
  reveal(found);
  select(id);
  void expand(id);
});

const openView = noticed(async (query: URLSearchParams) => {
  const wanted = new Set(["select", "lit", "show", "pin"].flatMap((name) => query.getAll(name)));
  const summary = await queries.ensureQueryData(summaryQuery);
  // With the summary's nodes, so that the edges to those come too.
  const found = await fetchNodes([...new Set([...idsOf(summary), ...wanted])]);
  const existing = new Set(idsOf(found));
  const named = (name: string) => new Set(query.getAll(name).filter((id) => existing.has(id)));
  const lit = named("lit");
  startFrom(found);
  focusOn([...named("show")]);
  light(
    {
      nodes: found.nodes.filter((each) => lit.has(each.id)),
      edges: found.edges.filter((edge) => lit.has(edge.source) && lit.has(edge.target)),
      truncated: query.has("cut"),
    },
    "From a link",
  );
  const [selected] = named("select");
  useGraph.setState({
    selected,
    pinned: named("pin"),
    hidden: named("hide"),
    hiddenLabels: new Set(query.getAll("without")),
  });
  const gone = [...wanted].filter((id) => !existing.has(id)).length;
  if (gone) return `The graph no longer has ${counted(gone, "node")} of this link.`;
});
