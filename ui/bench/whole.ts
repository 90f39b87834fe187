/** For bench/app.py: a whole company, past the app's limit on nodes, in the app's scene or in stock 3d-force-graph. */

import ForceGraph3D from "3d-force-graph";
import { Vector3 } from "three";
import "../src/design/tokens.css";
import { listen } from "../src/graph/scene/gestures";
import type { Flow } from "../src/graph/scene/layout";
import "../src/graph/scene/Scene.css";
import { Stage } from "../src/graph/scene/Stage";
import { edgeId, type Subgraph, useGraph } from "../src/graph/store";

const LAYOUT_TICKS = 60;
const host = document.querySelector<HTMLElement>(".scene-stage")!;

function ours({ nodes, edges }: Subgraph, flow: Flow): void {
  const stage = new Stage(host);
  listen(host, stage, new AbortController().signal);
  stage.dress({ flow, joining: [], colourOf: () => "#3b82f6", reducedMotion: false });
  useGraph.setState({
    nodes: new Map(nodes.map((node) => [node.id, node])),
    edges: new Map(edges.map((edge) => [edgeId(edge), edge])),
  });
}

/** Its layout is run beforehand and then stopped, so that only drawing is timed. */
function stock({ nodes, edges }: Subgraph): void {
  const graph = new ForceGraph3D(host)
    .nodeAutoColorBy("label")
    .warmupTicks(LAYOUT_TICKS)
    .cooldownTicks(0)
    .onEngineStop(() => (host.dataset.nodes = String(nodes.length)))
    .graphData({ nodes, links: edges });
  host.addEventListener("keydown", () => graph.camera().position.applyAxisAngle(new Vector3(0, 1, 0), Math.PI / 24));
}

Object.assign(window, { ours, stock });
