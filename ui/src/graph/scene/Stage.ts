import ForceGraph3D, { type ForceGraph3DInstance } from "3d-force-graph";
import { Color, MathUtils, type PerspectiveCamera } from "three";
import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type GraphState, useGraph } from "../store";
import { Batches } from "./batches";
import { type Dot, Figure, Tone } from "./figure";
import type { Flow } from "./layout";
import { FULL_VIEW, Lens } from "./lens";
import { Lettering } from "./lettering";
import { Palette } from "./palette";

interface Look {
  flow: Flow;
  /** The labels that only join two others. */
  joining: readonly string[];
  colourOf: (label: string) => string;
  reducedMotion: boolean;
}

const MOVE_MS = 700;
const FLOW_MS = 4500;
const SPARK_RUN_MS = 1600;
const SPARK_FADE_MS = 600;
const ARRANGED_BY = ["nodes", "edges", "lit", "hidden", "hiddenLabels", "pinned"] as const;

/**
 * Draws the store's graph, a frame at a time and only when something has changed.
 * 3d-force-graph supplies the renderer, camera and controls. Its own loop never rests, and it makes a mesh for each
 * node and edge, so it stays paused and empty.
 */
export class Stage {
  readonly lens: Lens;
  readonly canvas: HTMLCanvasElement;
  private readonly graph: ForceGraph3DInstance;
  private readonly figure = new Figure();
  private readonly batches = new Batches();
  private readonly lettering: Lettering;
  private readonly observers: { disconnect(): void }[];
  private look?: Look;
  private palette?: Palette;
  private shown?: GraphState;
  private stale = { places: true, batches: true };
  /** Once the user has moved the camera, only a new focus moves it again. */
  private steered = false;
  private movedAt?: number;
  private litAt = -Infinity;
  private frame?: number;

  constructor(private readonly host: HTMLElement) {
    this.graph = new ForceGraph3D(host, { controlType: "orbit", rendererConfig: { depth: false } })
      .pauseAnimation()
      .enablePointerInteraction(false)
      .showNavInfo(false);
    this.graph.scene().add(this.batches);
    this.canvas = this.graph.renderer().domElement;
    this.lens = new Lens(this.graph.camera() as PerspectiveCamera, this.graph.controls() as OrbitControls);
    this.lettering = new Lettering(this.lens);
    host.append(this.lettering.canvas);

    this.lens.controls.addEventListener("start", () => (this.steered = true));
    this.lens.controls.addEventListener("change", this.redraw);
    this.canvas.addEventListener("webglcontextrestored", this.redraw);
    document.fonts.addEventListener("loadingdone", this.redraw);
    const resized = new ResizeObserver(() => this.resize());
    resized.observe(host);
    // The library resizes its canvas a moment after it is told to, which wipes it and may reset the view's offset.
    const wiped = new MutationObserver(() => {
      this.lens.resize(this.lens.width, this.lens.height);
      this.draw();
    });
    wiped.observe(this.canvas, { attributeFilter: ["width"] });
    this.observers = [resized, wiped, { disconnect: useGraph.subscribe(this.redraw) }];
    this.resize();
  }

  dress(look: Look): void {
    this.stale.places ||= look.flow !== this.look?.flow;
    this.stale.batches = true;
    this.look = look;
    this.palette = undefined;
    this.redraw();
  }

  /** The node nearest to this pixel and within reach of it. One that stands out wins over a dimmed one. */
  pick(x: number, y: number, reach: number): Dot | undefined {
    let best: { dot: Dot; score: number } | undefined;
    for (const dot of this.figure.dots.values()) {
      const spot = this.lens.spot(dot.at);
      if (!spot) continue;
      const gap = Math.hypot(spot.x - x, spot.y - y) - dot.radius * spot.magnification;
      const score = dot.glows ? gap - reach : gap;
      if (gap <= (dot.tone === Tone.dim ? reach / 3 : reach) && (!best || score < best.score)) best = { dot, score };
    }
    return best?.dot;
  }

  drag(id: string, x: number, y: number): void {
    const dot = this.figure.dots.get(id);
    if (!dot) return;
    const place = this.lens.place(x, y, dot.at);
    for (const vector of [dot.from, dot.at, dot.to]) vector.copy(place);
    this.steered = this.stale.batches = true;
    this.redraw();
  }

  readonly picture = (): Promise<Blob> => {
    // A WebGL canvas can be read only in the task that drew it.
    this.draw();
    const { width, height } = this.canvas;
    const sheet = new OffscreenCanvas(width, height);
    for (const layer of [this.canvas, this.lettering.canvas]) sheet.getContext("2d")!.drawImage(layer, 0, 0);
    return sheet.convertToBlob();
  };

  close(): void {
    for (const observer of this.observers) observer.disconnect();
    document.fonts.removeEventListener("loadingdone", this.redraw);
    this.look = undefined;
    this.batches.release();
    this.graph._destructor();
    // Browsers allow few contexts, and would keep this one until it is collected.
    this.graph.renderer().forceContextLoss();
    this.host.replaceChildren();
  }

  private readonly redraw = (): void => {
    this.frame ??= requestAnimationFrame(() => {
      const moving = this.draw();
      this.frame = undefined;
      if (moving) this.redraw();
    });
  };

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!width || !height) return;
    this.lens.resize(width, height);
    this.graph.width(width).height(height);
    this.stale.places = true;
    this.redraw();
  }

  /** Says whether anything is still moving. */
  private draw(): boolean {
    const { look, figure, batches, lens } = this;
    if (!look || !this.host.clientWidth) return false;
    const now = performance.now();
    const palette = (this.palette ??= new Palette(this.host, look.colourOf));
    this.follow(useGraph.getState(), look, now);

    if (this.movedAt !== undefined) {
      const elapsed = look.reducedMotion ? 1 : Math.min(1, (now - this.movedAt) / MOVE_MS);
      const progress = 1 - (1 - elapsed) ** 3;
      figure.move(progress);
      lens.fly(progress);
      if (elapsed === 1) this.movedAt = undefined;
      this.stale.batches = true;
    }
    if (this.stale.batches) batches.fill(figure, palette);
    this.stale.batches = false;
    const flowLeft = look.reducedMotion ? 0 : this.litAt + FLOW_MS - now;
    const flowing = flowLeft > 0 ? figure.links.filter((link) => link.glows) : [];
    batches.flow(flowing, now / SPARK_RUN_MS, MathUtils.clamp(flowLeft / SPARK_FADE_MS, 0, 1), palette);

    const renderer = this.graph.renderer();
    batches.rescale(renderer.getPixelRatio(), FULL_VIEW);
    renderer.setClearColor(new Color(palette.background));
    renderer.render(this.graph.scene(), lens.camera);
    this.lettering.draw(figure, look.joining, palette, renderer.getPixelRatio());
    return this.movedAt !== undefined || flowing.length > 0;
  }

  /** Brings the figure and the camera's aim up to date with the store. */
  private follow(state: GraphState, look: Look, now: number): void {
    const { figure, lens, shown } = this;
    const rearranged = this.stale.places || ARRANGED_BY.some((key) => state[key] !== shown?.[key]);
    if (!rearranged && state === shown) return;
    const refocused = state.focus !== shown?.focus;
    const first = !figure.dots.size;
    if (refocused) this.steered = false;
    if (rearranged || refocused) {
      figure.arrange(state, look.flow, lens.room.width / lens.room.height);
      const focused = state.focus.flatMap((id) => figure.dots.get(id) ?? []);
      const places = (focused.length ? focused : [...figure.dots.values()]).map((dot) => dot.to);
      if (!this.steered && places.length) lens.aim(places);
      this.movedAt = first ? -Infinity : now;
    }
    if (state.lit !== shown?.lit) this.litAt = now;
    figure.emphasise(state);
    this.lettering.rank(figure);
    if (rearranged) this.describe();
    this.shown = state;
    this.stale = { places: false, batches: true };
  }

  /** A canvas is opaque to tests and benchmarks, so its element says what is drawn and what glows. */
  private describe(): void {
    const { dots, links } = this.figure;
    Object.assign(this.host.dataset, {
      nodes: dots.size,
      litNodes: JSON.stringify([...dots.values()].filter((dot) => dot.glows).map((dot) => dot.node.id)),
      litEdges: `[${links.flatMap((link) => (link.glows ? link.id : [])).join()}]`,
    });
  }
}
