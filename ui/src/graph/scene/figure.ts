import { MathUtils, Vector3 } from "three";
import { type GraphNode, type GraphState, isVisible } from "../store";
import { type Band, type Flow, HEIGHT, Layout } from "./layout";

/** In rising order of prominence. */
export const Tone = { dim: 0, plain: 1, near: 2, lit: 3, pointed: 4 } as const;
export type Tone = (typeof Tone)[keyof typeof Tone];

export interface Dot {
  node: GraphNode;
  from: Vector3;
  at: Vector3;
  to: Vector3;
  degree: number;
  /** In pixels, when the whole world is in view. */
  radius: number;
  tone: Tone;
  glows: boolean;
  pinned: boolean;
}
export interface Link {
  id: string;
  source: Dot;
  target: Dot;
  tone: Tone;
  glows: boolean;
}

/** How far lit evidence steps out in front of the rest. */
const FOREGROUND = HEIGHT * 0.45;
/** Evidence stays in lines for as long as each node has room for its name. */
const LONGEST_LINE = { whole: 5, evidence: 48 };

/** The store's graph as dots and links: where each is, and how much it stands out. */
export class Figure {
  dots = new Map<string, Dot>();
  links: Link[] = [];
  bands: Band[] = [];
  private readonly layout = new Layout(LONGEST_LINE.whole);
  private evidence?: { lit: GraphState["lit"]; layout: Layout };

  arrange(state: GraphState, flow: Flow, aspect: number): void {
    const { lit, pinned } = state;
    const nodes = [...state.nodes.values()].filter((node) => isVisible(node, state));
    const edges = [...state.edges.values()];
    const whole = this.layout.arrange(nodes, edges, flow, aspect);

    // Evidence may lie all over a large graph, so it gathers into a small layout of its own.
    if (!this.evidence || this.evidence.lit !== lit) this.evidence = { lit, layout: new Layout(LONGEST_LINE.evidence) };
    const litNodes = nodes.filter(({ id }) => lit?.nodes.has(id));
    const gathered = this.evidence.layout.arrange(litNodes, edges, flow, aspect);
    for (const place of [...gathered.places.values(), ...gathered.bands.map(({ at }) => at)]) place.z += FOREGROUND;
    this.bands = (litNodes.length ? gathered : whole).bands;

    const before = this.dots;
    this.dots = new Map();
    for (const node of nodes) {
      const was = before.get(node.id)?.at;
      const held = pinned.has(node.id);
      const to = (held && was?.clone()) || (gathered.places.get(node.id) ?? whole.places.get(node.id)!);
      const from = was ?? to;
      const look = { degree: 0, radius: 0, tone: Tone.plain, glows: false, pinned: held };
      this.dots.set(node.id, { node, from, at: from.clone(), to, ...look });
    }
    this.links = [...state.edges].flatMap(([id, edge]) => {
      const [source, target] = [this.dots.get(edge.source), this.dots.get(edge.target)];
      if (!source || !target) return [];
      source.degree++;
      target.degree++;
      return { id, source, target, tone: Tone.plain, glows: false };
    });
    for (const dot of this.dots.values()) {
      const crowd = gathered.places.has(dot.node.id) ? litNodes.length : nodes.length;
      dot.radius = MathUtils.clamp(17 / crowd ** 0.27, 1.4, 7.5) * Math.min(1.6, 0.85 + 0.12 * Math.sqrt(dot.degree));
    }
  }

  emphasise({ lit, hovered, selected }: GraphState): void {
    const pointed = new Set([...hovered, selected].flatMap((id) => this.dots.get(id ?? "") ?? []));
    const rest = lit || hovered.some((id) => this.dots.has(id)) ? Tone.dim : Tone.plain;
    for (const [id, dot] of this.dots) {
      dot.glows = lit?.nodes.has(id) ?? false;
      dot.tone = pointed.has(dot) ? Tone.pointed : dot.glows ? Tone.lit : rest;
    }
    // A table's row names several nodes: it shows the links among them, not all their neighbours.
    const alone = hovered.length === 1 ? this.dots.get(hovered[0]!) : undefined;
    for (const link of this.links) {
      const ends = [link.source, link.target];
      link.glows = lit?.edges.has(link.id) ?? false;
      // Pointing at evidence brings out only evidence, or its other neighbours would pass for some.
      const opens = (dot: Dot) => dot.node.id === selected || (dot === alone && (link.glows || !dot.glows));
      const touched = ends.some(opens) || ends.every((dot) => pointed.has(dot));
      if (link.glows) link.tone = touched ? Tone.pointed : Tone.lit;
      else link.tone = touched ? Tone.near : rest;
      if (touched) for (const dot of ends) if (dot.tone < Tone.near) dot.tone = Tone.near;
    }
  }

  /** Takes every dot this far, from 0 to 1, along its way. */
  move(progress: number): void {
    for (const { from, at, to } of this.dots.values()) at.lerpVectors(from, to, progress);
  }
}

/** A point on a link, which leaves and arrives level. Within one column it bows out instead. */
export function along({ source: { at: a }, target: { at: b } }: Link, t: number, point: Vector3): Vector3 {
  point.lerpVectors(a, b, MathUtils.smoothstep(t, 0, 1));
  const bow = Math.abs(a.x - b.x) < 1 ? Math.min(a.distanceTo(b), 240) * t * (1 - t) : 0;
  return point.setX(MathUtils.lerp(a.x, b.x, t) - bow);
}
