import { useMemo } from "react";
import { useSchema } from "../api/schema";
import type { GraphNode } from "./store";

/** Nodes by label, from upstream to downstream. */
export function useGroups(nodes: ReadonlyMap<string, GraphNode>): [string, GraphNode[]][] {
  const flow = useSchema().data?.flow;
  return useMemo(() => {
    const groups = new Map<string, GraphNode[]>(Object.keys(flow ?? {}).map((label) => [label, []]));
    for (const node of nodes.values()) groups.get(node.label)?.push(node);
    return [...groups].filter(([, members]) => members.length).sort(([a], [b]) => (flow?.[a] ?? 0) - (flow?.[b] ?? 0));
  }, [nodes, flow]);
}
