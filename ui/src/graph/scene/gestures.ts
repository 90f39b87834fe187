import { expand } from "../actions";
import { focusOn, hover, select, togglePin, useGraph } from "../store";
import type { Stage } from "./Stage";

const MOUSE_REACH = 6;
const FINGER_REACH = 16;
const DRAG_THRESHOLD = 5;
const DOUBLE_CLICK_MS = 400;
const TURN = Math.PI / 24;
const ZOOM = 1.2;
const NUDGES: Record<string, [sideways: number, upwards: number, zoom: number]> = {
  ArrowLeft: [-TURN, 0, 1],
  ArrowRight: [TURN, 0, 1],
  ArrowUp: [0, TURN, 1],
  ArrowDown: [0, -TURN, 1],
  "+": [0, 0, 1 / ZOOM],
  "=": [0, 0, 1 / ZOOM],
  "-": [0, 0, ZOOM],
};

/** Hover, click, double click and drag on nodes, by mouse or finger, and the keys. The rest is the orbit controls'. */
export function listen(host: HTMLElement, stage: Stage, signal: AbortSignal): void {
  let press: { id?: string; x: number; y: number; dragged: boolean } | undefined;
  let lastClick: { id: string; event: PointerEvent } | undefined;
  let hovered: string | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) =>
    host.addEventListener(type, act, { signal, capture: true });
  const under = ({ offsetX, offsetY, pointerType }: PointerEvent) =>
    stage.pick(offsetX, offsetY, pointerType === "touch" ? FINGER_REACH : MOUSE_REACH)?.node.id;

  function point(id: string | undefined): void {
    if (id === hovered) return;
    hovered = id;
    host.classList.toggle("pointing", id !== undefined);
    hover(id === undefined ? [] : [id]);
  }

  function click(id: string | undefined, event: PointerEvent): void {
    // The first click may open a panel that shifts the scene, so the second need not land on the node.
    if (lastClick && repeats(lastClick.event, event)) {
      void expand(lastClick.id);
      lastClick = undefined;
    } else {
      select(id);
      lastClick = id === undefined ? undefined : { id, event };
    }
  }

  function release(): void {
    press = undefined;
    stage.lens.controls.enableRotate = true;
  }

  on("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return release();
    press = { id: under(event), x: event.offsetX, y: event.offsetY, dragged: false };
    // Only turning stops, so that a pinch may still begin on a node.
    stage.lens.controls.enableRotate = press.id === undefined;
    stage.canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!press) return event.buttons ? undefined : point(under(event));
    press.dragged ||= Math.hypot(event.offsetX - press.x, event.offsetY - press.y) > DRAG_THRESHOLD;
    if (!press.dragged || press.id === undefined) return;
    stage.drag(press.id, event.offsetX, event.offsetY);
    if (!useGraph.getState().pinned.has(press.id)) togglePin(press.id);
  });
  on("pointerup", (event) => {
    if (press && !press.dragged) click(press.id, event);
    release();
  });
  // A tap is followed by a click, which would land on whatever the opening panel has pushed under the finger.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  on("pointercancel", release);
  on("pointerleave", () => point(undefined));
  signal.addEventListener("abort", () => point(undefined));

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const nudge = NUDGES[event.key];
    if (nudge) stage.lens.nudge(...nudge);
    else if (event.key === "Home") focusOn([...(useGraph.getState().lit?.nodes ?? [])]);
    else return;
    event.preventDefault();
  });
}

const repeats = (first: PointerEvent, second: PointerEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_REACH;
