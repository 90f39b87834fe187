import { type Dot, type Figure, Tone } from "./figure";
import type { Lens } from "./lens";
import type { Palette } from "./palette";

type Box = readonly [x: number, y: number, width: number, height: number];

const LINE = 17;
const PADDING = 4;
const MAX_CHARACTERS = 26;
const MAX_POINTED_CHARACTERS = 52;
/** Only the most prominent nodes compete for a label. */
const MAX_CANDIDATES = 300;
const PIXELS_PER_PLAIN_LABEL = 22_000;

/** Names, captions and rings, on a 2D canvas over the scene. What would overlap is left out. */
export class Lettering {
  readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d")!;
  private ranked: Dot[] = [];
  private taken: Box[] = [];

  constructor(private readonly lens: Lens) {}

  rank({ dots }: Figure): void {
    this.ranked = [...dots.values()]
      .filter((dot) => dot.tone > Tone.dim || dot.pinned)
      .sort((a, b) => b.tone - a.tone || Number(b.pinned) - Number(a.pinned) || b.degree - a.degree);
  }

  draw({ captions }: Figure, palette: Palette, pixelRatio: number): void {
    const { pen, lens, canvas } = this;
    const [width, height] = [Math.floor(lens.width * pixelRatio), Math.floor(lens.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(pixelRatio, pixelRatio);
    pen.textBaseline = "middle";
    this.taken = [];

    const visible = [];
    for (const dot of this.ranked) {
      const spot = lens.spot(dot.at);
      if (spot) visible.push({ dot, x: spot.x, y: spot.y, radius: dot.radius * spot.magnification });
      if (visible.length === MAX_CANDIDATES) break;
    }
    const pointed = visible.filter(({ dot }) => dot.tone === Tone.pointed);
    for (const { dot, x, y, radius } of visible) {
      if (dot.tone !== Tone.pointed && !dot.pinned) continue;
      pen.strokeStyle = dot.tone === Tone.pointed ? palette.text : palette.muted;
      pen.lineWidth = 1.5;
      pen.setLineDash(dot.pinned ? [3, 3] : []);
      pen.beginPath();
      pen.arc(x, y, radius + 3, 0, 2 * Math.PI);
      pen.stroke();
    }

    pen.font = `600 12px ${palette.font}`;
    for (const { dot, x, y, radius } of pointed) {
      this.name(shorten(dot.node.name, MAX_POINTED_CHARACTERS), x, y, radius + 3, palette.text, palette);
    }
    pen.font = `600 10px ${palette.font}`;
    for (const { label, at } of captions) {
      const spot = lens.spot(at);
      if (!spot) continue;
      const text = label.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toUpperCase();
      const size = this.measure(text);
      const boxes = [1, 2, 3].map((row): Box => [this.centred(spot.x, size), spot.y - 15 - row * LINE, size, LINE]);
      const box = this.write(text, boxes, palette.muted, palette);
      if (!box) continue;
      pen.fillStyle = palette.css(label);
      pen.fillRect(box[0] + PADDING, box[1] + LINE - 2, size - 2 * PADDING, 1.5);
    }

    // No label may cover a node that stands out.
    for (const { dot, x, y, radius } of visible) {
      if (dot.tone >= Tone.near) this.taken.push([x - radius, y - radius, 2 * radius, 2 * radius]);
    }
    pen.font = `500 11.5px ${palette.font}`;
    let room = (lens.width * lens.height) / PIXELS_PER_PLAIN_LABEL;
    for (const { dot, x, y, radius } of visible.slice(pointed.length)) {
      if (dot.tone === Tone.plain && room <= 0) break;
      if (this.name(shorten(dot.node.name, MAX_CHARACTERS), x, y, radius, palette.text, palette)) room--;
    }
  }

  private name(text: string, x: number, y: number, radius: number, colour: string, palette: Palette): Box | undefined {
    const size = this.measure(text);
    const right: Box = [x + radius + 2, y - LINE / 2, size, LINE];
    const left: Box = [x - radius - 2 - size, y - LINE / 2, size, LINE];
    const below: Box = [this.centred(x, size), y + radius + 2, size, LINE];
    const sides = x < this.lens.width * 0.4 ? [left, right] : [right, left];
    return this.write(text, [...sides, below], colour, palette);
  }

  /** Writes in the first of the boxes that is free. */
  private write(text: string, boxes: Box[], colour: string, palette: Palette): Box | undefined {
    const { pen, lens } = this;
    const inView = ([x, y, width, height]: Box) =>
      x >= 0 && y >= 0 && x + width <= lens.width && y + height <= lens.height;
    const box = boxes.find((box) => inView(box) && !this.taken.some((other) => overlap(box, other)));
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
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : name;
}
