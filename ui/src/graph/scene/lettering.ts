import { Vector3 } from "three";
import { type Dot, type Figure, Tone } from "./figure";
import type { Band } from "./layout";
import type { Lens } from "./lens";
import type { Palette } from "./palette";

type Box = readonly [x: number, y: number, width: number, height: number];
type Mark = { dot: Dot; x: number; y: number; radius: number };

const LINE = 16;
const PADDING = 3;
const RING = 3;
/** In characters. A name is cut shorter until it fits. */
const LENGTHS = [30, 24, 20, 16];
const POINTED_LENGTHS = [60, ...LENGTHS];
/** Only the most prominent nodes compete for a label. */
const MAX_CANDIDATES = 250;
const PIXELS_PER_PLAIN_LABEL = 28_000;
const KEY_HANDICAP = 5;
const OUTLINE_STEPS = 48;
const OUTLINE_MARGIN = 18;

/** Names, captions and rings, on a 2D canvas over the scene. What would overlap is left out. */
export class Lettering {
  readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d")!;
  private ranked: Dot[] = [];
  private taken: Box[] = [];

  constructor(private readonly lens: Lens) {}

  rank({ dots }: Figure): void {
    // Labels take turns, best linked node first, so that each band gets some names. A bare key says less than a name.
    const turns = new Map<string, number>();
    this.ranked = [...dots.values()]
      .filter((dot) => dot.tone > Tone.dim || dot.pinned)
      .sort((a, b) => b.degree - a.degree)
      .map((dot) => {
        const turn = (turns.get(dot.node.label) ?? 0) + (dot.node.name === dot.node.key ? KEY_HANDICAP : 1);
        turns.set(dot.node.label, turn);
        return { dot, turn: dot.pinned ? 0 : turn };
      })
      .sort((a, b) => b.dot.tone - a.dot.tone || a.turn - b.turn)
      .map(({ dot }) => dot);
  }

  /** Nodes of `nameless` labels are named only when pointed at. */
  draw({ bands }: Figure, nameless: readonly string[], palette: Palette, pixelRatio: number): void {
    const { pen, lens } = this;
    this.wipe(pixelRatio);
    const marks = this.marks();
    const pointed = marks.filter(({ dot }) => dot.tone === Tone.pointed);
    for (const band of bands) if (band.depth) this.outline(band, palette);
    for (const mark of marks) if (mark.dot.tone === Tone.pointed || mark.dot.pinned) this.ring(mark, palette);

    pen.font = `600 12px ${palette.font}`;
    for (const mark of pointed) this.name({ ...mark, radius: mark.radius + RING }, POINTED_LENGTHS, palette);
    pen.font = `600 10px ${palette.font}`;
    for (const band of bands) this.caption(band, palette);

    // A name that lay over another node would seem to be that node's.
    for (const { x, y, radius } of marks) this.taken.push([x - radius, y - radius, 2 * radius, 2 * radius]);
    pen.font = `500 11px ${palette.font}`;
    let room = (lens.width * lens.height) / PIXELS_PER_PLAIN_LABEL;
    for (const mark of marks.slice(pointed.length)) {
      if (mark.dot.tone === Tone.plain && room <= 0) break;
      if (!nameless.includes(mark.dot.node.label) && this.name(mark, LENGTHS, palette)) room--;
    }
  }

  private wipe(pixelRatio: number): void {
    const { pen, lens, canvas } = this;
    const [width, height] = [Math.floor(lens.width * pixelRatio), Math.floor(lens.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.reset();
    pen.scale(pixelRatio, pixelRatio);
    pen.textBaseline = "middle";
    this.taken = [];
  }

  private marks(): Mark[] {
    const marks = [];
    for (const dot of this.ranked) {
      const spot = this.lens.spot(dot.at);
      if (spot) marks.push({ dot, x: spot.x, y: spot.y, radius: dot.radius * spot.magnification });
      if (marks.length === MAX_CANDIDATES) break;
    }
    return marks;
  }

  private outline({ label, at, radius, depth }: Band, palette: Palette): void {
    const path = new Path2D();
    let joined = false;
    for (let step = 0; step <= OUTLINE_STEPS; step++) {
      const angle = (2 * Math.PI * step) / OUTLINE_STEPS;
      const [y, z] = [Math.cos(angle) * (radius + OUTLINE_MARGIN), Math.sin(angle) * (depth + OUTLINE_MARGIN)];
      const spot = this.lens.spot(new Vector3(0, y - radius, z).add(at));
      if (spot) path[joined ? "lineTo" : "moveTo"](spot.x, spot.y);
      joined = spot !== undefined;
    }
    Object.assign(this.pen, { strokeStyle: palette.css(label), lineWidth: 1, globalAlpha: 0.3 }).stroke(path);
    this.pen.globalAlpha = 1;
  }

  private ring({ dot, x, y, radius }: Mark, palette: Palette): void {
    const { pen } = this;
    pen.strokeStyle = dot.tone === Tone.pointed ? palette.text : palette.muted;
    pen.lineWidth = 1.5;
    pen.setLineDash(dot.pinned ? [3, 3] : []);
    pen.beginPath();
    pen.arc(x, y, radius + RING, 0, 2 * Math.PI);
    pen.stroke();
  }

  private caption({ label, at }: Band, palette: Palette): void {
    const spot = this.lens.spot(at);
    if (!spot) return;
    const text = label.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toUpperCase();
    const size = this.measure(text);
    const boxes = [1, 2, 3].map((row): Box => [this.centred(spot.x, size), spot.y - 18 - row * LINE, size, LINE]);
    const box = this.write(text, boxes, palette.muted, palette);
    if (!box) return;
    this.pen.fillStyle = palette.css(label);
    this.pen.fillRect(box[0] + PADDING, box[1] + LINE - 2, size - 2 * PADDING, 1.5);
  }

  private name({ dot, x, y, radius }: Mark, lengths: number[], palette: Palette): boolean {
    const texts = [...new Set(lengths.map((length) => shorten(dot.node.name, length)))];
    const colour = palette.ink(dot.node.label);
    const beside = (text: string) => {
      const size = this.measure(text);
      const right: Box = [x + radius + 2, y - LINE / 2, size, LINE];
      const left: Box = [x - radius - 2 - size, y - LINE / 2, size, LINE];
      return this.write(text, x < this.lens.width * 0.3 ? [left, right] : [right, left], colour, palette);
    };
    const below = (text: string) => {
      const size = this.measure(text);
      return this.write(text, [[this.centred(x, size), y + radius + 2, size, LINE]], colour, palette);
    };
    return texts.some(beside) || texts.some(below);
  }

  /** Writes in the first of the boxes that is free. */
  private write(text: string, boxes: Box[], colour: string, palette: Palette): Box | undefined {
    const { pen } = this;
    const box = boxes.find((box) => this.isFree(box));
    if (!box) return undefined;
    this.taken.push(box);
    pen.globalAlpha = 0.78;
    pen.fillStyle = palette.background;
    pen.beginPath();
    pen.roundRect(...box, PADDING);
    pen.fill();
    pen.globalAlpha = 1;
    pen.fillStyle = colour;
    pen.fillText(text, box[0] + PADDING, box[1] + LINE / 2 + 0.5);
    return box;
  }

  private isFree(box: Box): boolean {
    const [x, y, width, height] = box;
    const inView = x >= 0 && y >= 0 && x + width <= this.lens.width && y + height <= this.lens.height;
    return inView && !this.taken.some((other) => overlap(box, other));
  }

  private measure(text: string): number {
    return this.pen.measureText(text).width + 2 * PADDING;
  }

  private centred(x: number, size: number): number {
    return Math.max(0, Math.min(x - size / 2, this.lens.width - size - 1));
  }
}

const overlap = (a: Box, b: Box) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

function shorten(name: string, limit: number): string {
  const characters = [...name];
  return characters.length > limit
    ? `${characters
        .slice(0, limit - 1)
        .join("")
        .trimEnd()}…`
    : name;
}
