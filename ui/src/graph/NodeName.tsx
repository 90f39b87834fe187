import { LabelDot } from "./colours";
import type { GraphNode } from "./store";

/** A node in a line of a list. */
export function NodeName({ node }: { node: GraphNode }) {
  return (
    <>
      <LabelDot label={node.label} />
      <span className="clipped">{node.name}</span>
      {node.key !== node.name && <span className="node-key clipped muted small">{node.key}</span>}
    </>
  );
}
