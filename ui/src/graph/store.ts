import { create } from "zustand";
import type { Schemas } from "../api/client";

export type GraphNode = Schemas["Node"];
export type GraphEdge = Schemas["Edge"];
export type Subgraph = { nodes: GraphNode[]; edges: GraphEdge[]; truncated?: boolean };

/** Past this, the nodes longest unused leave, unless they are lit, pinned or selected. */
const MOST_NODES = 1500;

export const edgeId = ({ source, type, target }: GraphEdge) => JSON.stringify([source, type, target]);

/** What the graph pane shows. The scene, the list, the inspector and answers' tables all share it. */
export interface GraphState {
  /** In the order in which they were last asked for. */
  nodes: ReadonlyMap<string, GraphNode>;
  edges: ReadonlyMap<string, GraphEdge>;
  /** The evidence or path that is lit, while the rest dims. */
  lit?: { nodes: ReadonlySet<string>; edges: ReadonlySet<string>; title: string; truncated: boolean };
  /** Held only for having been lit, so they leave when something else is. */
  passing: ReadonlySet<string>;
  /** Under the pointer: a node, or those of a table's row. */
  hovered: readonly string[];
  selected?: string;
  /** In the order in which they were hidden. */
  hidden: ReadonlySet<string>;
  hiddenLabels: ReadonlySet<string>;
  pinned: ReadonlySet<string>;
  /** The start of a path, whose end is the next node selected. */
  pathStart?: string;
  /** Whether the summary has been added. */
  begun: boolean;
  /** Each new array sends the camera to these nodes; an empty one, to all. */
  focus: readonly string[];
  /** Set by the scene while it is mounted. */
  picture?: () => Promise<Blob>;
}

const empty = (): GraphState => ({
  nodes: new Map(),
  edges: new Map(),
  lit: undefined,
  passing: new Set(),
  hovered: [],
  selected: undefined,
  hidden: new Set(),
  hiddenLabels: new Set(),
  pinned: new Set(),
  pathStart: undefined,
  begun: false,
  focus: [],
});

export const useGraph = create<GraphState>(empty);

export const isVisible = (node: GraphNode, { hidden, hiddenLabels }: Pick<GraphState, "hidden" | "hiddenLabels">) =>
  !hidden.has(node.id) && !hiddenLabels.has(node.label);

export const idsOf = ({ nodes }: Subgraph) => nodes.map((node) => node.id);

export function add(subgraph: Subgraph): void {
  useGraph.setState((state) => merged({ ...state, passing: without(state.passing, idsOf(subgraph)) }, subgraph));
}

/** Adds nodes that the user asked for, whatever was hidden before. */
export function reveal(subgraph: Subgraph): void {
  useGraph.setState((state) => unhiding(state, subgraph));
  add(subgraph);
}

export function light(subgraph: Subgraph | undefined, title = "Evidence"): void {
  if (!subgraph?.nodes.length) return useGraph.setState({ lit: undefined });
  const ids = idsOf(subgraph);
  const edges = new Set(subgraph.edges.map(edgeId));
  const lit = { nodes: new Set(ids), edges, title, truncated: subgraph.truncated ?? false };
  useGraph.setState((state) => {
    const passing = new Set([...state.passing, ...ids.filter((id) => !state.nodes.has(id))]);
    return merged({ ...state, ...unhiding(state, subgraph), lit, passing, focus: ids }, subgraph, passing);
  });
}

/** Adds the summary once, under whatever an answer has lit meanwhile. */
export function beginWith(summary: Subgraph): void {
  const { begun, focus } = useGraph.getState();
  if (begun) return;
  add(summary);
  useGraph.setState({ begun: true, focus: [...focus] });
}

/** Forgets everything but the subgraph. */
export const startFrom = (subgraph: Subgraph) => useGraph.setState(merged({ ...empty(), begun: true }, subgraph));

export const hover = (ids: readonly string[]) => useGraph.setState({ hovered: ids });
export const select = (id: string | undefined) =>
  useGraph.setState((state) => {
    const node = state.nodes.get(id ?? "");
    return { selected: id, ...(node && !isVisible(node, state) && unhiding(state, { nodes: [node], edges: [] })) };
  });
export const focusOn = (ids: readonly string[]) => useGraph.setState({ focus: [...ids] });

export const hide = (id: string) =>
  useGraph.setState(({ hidden }) => ({ hidden: new Set(hidden).add(id), selected: undefined, hovered: [] }));
export const undoHide = () => useGraph.setState(({ hidden }) => ({ hidden: new Set([...hidden].slice(0, -1)) }));
export const showAll = () => useGraph.setState({ hidden: new Set(), hiddenLabels: new Set() });
export const togglePin = (id: string) => useGraph.setState(({ pinned }) => ({ pinned: toggled(pinned, id) }));
export const toggleLabel = (label: string) =>
  useGraph.setState(({ hiddenLabels }) => ({ hiddenLabels: toggled(hiddenLabels, label) }));

function merged(state: GraphState, subgraph: Subgraph, leaving: Iterable<string> = []): GraphState {
  const nodes = new Map(state.nodes);
  for (const node of subgraph.nodes) {
    nodes.delete(node.id);
    nodes.set(node.id, node);
  }
  const needed = new Set([...(state.lit?.nodes ?? []), ...state.pinned, state.selected, state.pathStart]);
  for (const id of without(leaving, needed)) nodes.delete(id);
  for (const id of without(nodes.keys(), needed)) if (nodes.size > MOST_NODES) nodes.delete(id);

  const edges = [...state.edges, ...subgraph.edges.map((edge) => [edgeId(edge), edge] as const)];
  const held = (ids: Iterable<string>) => new Set([...ids].filter((id) => nodes.has(id)));
  return {
    ...state,
    nodes,
    edges: new Map(edges.filter(([, edge]) => nodes.has(edge.source) && nodes.has(edge.target))),
    passing: held(state.passing),
    hidden: held(state.hidden),
  };
}

function unhiding({ hidden, hiddenLabels }: GraphState, subgraph: Subgraph) {
  const labels = subgraph.nodes.map((node) => node.label);
  return { hidden: without(hidden, idsOf(subgraph)), hiddenLabels: without(hiddenLabels, labels) };
}

function without(all: Iterable<string>, some: Iterable<string | undefined>): Set<string> {
  const excluded = new Set(some);
  return new Set([...all].filter((each) => !excluded.has(each)));
}

const toggled = (set: ReadonlySet<string>, member: string) =>
  set.has(member) ? without(set, [member]) : new Set(set).add(member);
