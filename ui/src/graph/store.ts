import { create } from "zustand";
import type { Schemas } from "../api/client";

export type GraphNode = Schemas["Node"];
export type GraphEdge = Schemas["Edge"];
export type Subgraph = { nodes: GraphNode[]; edges: GraphEdge[] };

export const edgeId = ({ source, type, target }: GraphEdge) => JSON.stringify([source, type, target]);

/** What the graph pane shows. The scene, the list, the inspector and answers' tables all share it. */
export interface GraphState {
  nodes: ReadonlyMap<string, GraphNode>;
  edges: ReadonlyMap<string, GraphEdge>;
  /** The evidence or path that is lit, while the rest dims. */
  lit?: { nodes: ReadonlySet<string>; edges: ReadonlySet<string> };
  /** Under the pointer: a node, or those of a table's row. */
  hovered: readonly string[];
  selected?: string;
  hidden: ReadonlySet<string>;
  hiddenLabels: ReadonlySet<string>;
  pinned: ReadonlySet<string>;
  /** Each new array sends the camera to these nodes; an empty one, to all. */
  focus: readonly string[];
  /** Set by the scene while it is mounted. */
  picture?: () => Promise<Blob>;
}

export const useGraph = create<GraphState>(() => ({
  nodes: new Map(),
  edges: new Map(),
  hovered: [],
  hidden: new Set(),
  hiddenLabels: new Set(),
  pinned: new Set(),
  focus: [],
}));

export function add({ nodes, edges }: Subgraph): void {
  useGraph.setState((state) => ({
    nodes: new Map([...state.nodes, ...nodes.map((node) => [node.id, node] as const)]),
    edges: new Map([...state.edges, ...edges.map((edge) => [edgeId(edge), edge] as const)]),
  }));
}

export function light(subgraph: Subgraph | undefined): void {
  if (!subgraph?.nodes.length) return useGraph.setState({ lit: undefined });
  add(subgraph);
  const ids = subgraph.nodes.map((node) => node.id);
  useGraph.setState({ lit: { nodes: new Set(ids), edges: new Set(subgraph.edges.map(edgeId)) }, focus: ids });
}

export const hover = (ids: readonly string[]) => useGraph.setState({ hovered: ids });
export const select = (id: string | undefined) => useGraph.setState({ selected: id });
export const focusOn = (ids: readonly string[]) => useGraph.setState({ focus: [...ids] });
