import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Points,
  ShaderMaterial,
  Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import fragmentShader from "./dot.frag?raw";
import vertexShader from "./dot.vert?raw";
import { along, type Dot, type Figure, type Link, Tone } from "./figure";
import type { Palette } from "./palette";

/** Curves lose their segments, down to one, so that a batch stays within this many. */
const SEGMENT_BUDGET = 16_000;
const MAX_SEGMENTS = 20;
const SPARK_RADIUS = 2.2;
const SPARKS_PER_LINK = 2;
const LAYERED = { transparent: true, depthTest: false, depthWrite: false };

/** The whole figure in four draw calls, however large it is. */
export class Batches extends Group {
  private readonly scaling = { pixelRatio: { value: 1 }, fullSizeAt: { value: 1 } };
  private readonly shading = new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.scaling, ...LAYERED });
  private readonly threads = new LineSegments(undefined, new LineBasicMaterial({ vertexColors: true, ...LAYERED }));
  private readonly cords = new LineSegments2(undefined, new LineMaterial({ vertexColors: true, ...LAYERED }));
  private readonly sparks = new Points(new BufferGeometry(), this.shading);
  private readonly dots = new Points(new BufferGeometry(), this.shading);
  private readonly parts = [this.threads, this.cords, this.sparks, this.dots];

  constructor() {
    super();
    this.cords.material.linewidth = 1.5;
    this.parts.forEach((part, renderOrder) => this.add(Object.assign(part, { renderOrder, frustumCulled: false })));
  }

  rescale(pixelRatio: number, fullSizeAt: number): void {
    this.scaling.pixelRatio.value = pixelRatio;
    this.scaling.fullSizeAt.value = fullSizeAt;
  }

  fill({ dots, links }: Figure, palette: Palette): void {
    const colourOf = (dot: Dot) => palette.of(dot.node.label);
    const byTone = (a: { tone: Tone }, b: { tone: Tone }) => a.tone - b.tone;
    const ordered = [...dots.values()].sort((a, b) => byTone(a, b) || a.at.z - b.at.z);
    replace(
      this.dots,
      discs(
        ordered.map((dot) => ({
          at: dot.at,
          colour: colourOf(dot),
          radius: dot.tone === Tone.dim ? dot.radius * 0.75 : dot.radius,
          opacity: dot.tone === Tone.dim ? 0.13 : 1,
          glow: dot.glows || dot.tone === Tone.pointed ? palette.glow : 0,
        })),
      ),
    );

    const faint = links.filter((link) => link.tone < Tone.near);
    const plain = MathUtils.clamp(5.5 / Math.sqrt(faint.length), 0.04, 0.5);
    const threads = curves(faint, colourOf);
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(threads.positions, 3));
    replace(this.threads, geometry.setAttribute("color", new BufferAttribute(threads.colours, 3)));
    this.threads.material.opacity = faint[0]?.tone === Tone.dim ? plain * 0.14 : plain;

    // Wide segments overlap at their joints, so these are opaque and fade by taking on the background.
    const strong = links.filter((link) => link.tone >= Tone.near).sort(byTone);
    const singledOut = strong.at(-1)?.tone === Tone.pointed;
    const litFade = singledOut ? 0.8 : MathUtils.clamp(strong.length / 300, 0.25, 0.6);
    const fade = ({ tone }: Link) => (tone === Tone.pointed ? 0 : tone === Tone.lit ? litFade : 0.45);
    const cords = curves(strong, (dot, link) => palette.faded(dot.node.label, fade(link)));
    replace(this.cords, new LineSegmentsGeometry().setPositions(cords.positions).setColors(cords.colours));
  }

  /** Sparks run along these links, from upstream to downstream. */
  flow(links: readonly Link[], phase: number, opacity: number, palette: Palette): void {
    const sparks = links.flatMap((link, index) =>
      Array.from({ length: SPARKS_PER_LINK }, (_, spark) => {
        const run = (phase + spark / SPARKS_PER_LINK + index * 0.13) % 1;
        const t = link.source.at.x > link.target.at.x ? 1 - run : run;
        const colour = palette.of((t < 0.5 ? link.source : link.target).node.label);
        return { at: along(link, t, new Vector3()), colour, radius: SPARK_RADIUS, opacity, glow: palette.glow };
      }),
    );
    replace(this.sparks, discs(sparks));
  }

  release(): void {
    for (const { geometry, material } of this.parts) {
      geometry.dispose();
      material.dispose();
    }
  }
}

function replace<Geometry extends BufferGeometry>(part: { geometry: Geometry }, geometry: Geometry): void {
  part.geometry.dispose();
  part.geometry = geometry;
}

function discs(items: { at: Vector3; colour: Color; radius: number; opacity: number; glow: number }[]): BufferGeometry {
  const triples = () => new BufferAttribute(new Float32Array(items.length * 3), 3);
  const [position, tint, look] = [triples(), triples(), triples()];
  items.forEach(({ at, colour, radius, opacity, glow }, index) => {
    position.setXYZ(index, at.x, at.y, at.z);
    tint.setXYZ(index, colour.r, colour.g, colour.b);
    look.setXYZ(index, radius, opacity, glow);
  });
  return new BufferGeometry().setAttribute("position", position).setAttribute("tint", tint).setAttribute("look", look);
}

function curves(links: readonly Link[], colourOf: (dot: Dot, link: Link) => Color) {
  const segments = MathUtils.clamp(Math.floor(SEGMENT_BUDGET / links.length), 1, MAX_SEGMENTS);
  const positions = new Float32Array(links.length * segments * 6);
  const colours = new Float32Array(positions.length);
  const [point, colour] = [new Vector3(), new Color()];
  let offset = 0;
  for (const link of links) {
    const [first, last] = [colourOf(link.source, link), colourOf(link.target, link)];
    for (let end = 0; end < segments * 2; end++, offset += 3) {
      const t = Math.ceil(end / 2) / segments;
      along(link, t, point).toArray(positions, offset);
      colour.lerpColors(first, last, t).toArray(colours, offset);
    }
  }
  return { positions, colours };
}
