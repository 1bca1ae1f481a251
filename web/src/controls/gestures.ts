// Pointers on the board. Two fingers, the wheel and the middle button move the view, and a lone
// pointer is handed on.
import { button, textFields } from "../dom.ts";
import { isPlaying } from "../session.ts";
import { canvas, drawn, paneUnder, pointOf, redraw, view } from "../view/board.ts";
import type { Point } from "../view/viewport.ts";
import { swipe } from "./game.ts";
import { onKey } from "./keys.ts";
import { paintByPointer } from "./painting.ts";

/** What a lone pointer does once it is down. */
export interface Drag {
  move?: (event: PointerEvent) => void;
  /** With no event, it was the first finger of a pinch, or the browser took it away. */
  end: (release?: PointerEvent) => void;
}

const zoomStep = 1.5;

function pinchOf(fingers: Iterable<Point>): Point & { span: number } {
  const [one = { x: 0, y: 0 }, other = one] = fingers;
  const span = Math.hypot(one.x - other.x, one.y - other.y);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
}

/** Gives null to have the pointer pan. */
const press = (event: PointerEvent): Drag | null =>
  isPlaying.value ? { end: (release) => release && swipe(event, release) } : paintByPointer(event);

const pointers = new Map<number, Point>();
let pane: Point = { x: 0, y: 0 };
let drag: Drag | null = null;

canvas.onpointerdown = (event) => {
  // What was being typed takes effect before the stroke begins, not in the middle of it.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(textFields)) focused.blur();
  canvas.setPointerCapture(event.pointerId);
  if (pointers.size === 0) pane = paneUnder(event);
  pointers.set(event.pointerId, pointOf(event, pane));
  drag?.end();
  drag = pointers.size === 1 && event.button !== 1 ? press(event) : null;
};
canvas.onpointermove = (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = pinchOf(pointers.values());
  pointers.set(event.pointerId, pointOf(event, pane));
  if (drag) return drag.move?.(event);
  const after = pinchOf(pointers.values());
  if (before.span > 0 && after.span > 0) view.zoom(after.span / before.span, before);
  view.pan(after.x - before.x, after.y - before.y);
  redraw();
};
canvas.onpointerup = canvas.onpointercancel = (event) => {
  pointers.delete(event.pointerId);
  drag?.end(event.type === "pointerup" ? event : undefined);
  drag = null;
};
// Chromium would take a swipe for a fling, and spend the next tap on stopping it.
canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
canvas.oncontextmenu = (event) => event.preventDefault();
// The middle button would also scroll or, on Linux, paste whatever text was last selected.
for (const type of ["mousedown", "mouseup", "auxclick"] as const) {
  canvas.addEventListener(type, (event) => {
    if (event.button === 1) event.preventDefault();
  });
}

const zooms = [
  { id: "zoom-in", keys: ["+", "="], factor: zoomStep },
  { id: "zoom-out", keys: ["-"], factor: 1 / zoomStep },
  { id: "zoom-fit", keys: ["0"], factor: 0 },
];
for (const { id, keys, factor } of zooms) {
  const zoom = () => {
    view.zoom(factor);
    redraw();
  };
  button(id).onclick = zoom;
  onKey((key) => keys.includes(key) && zoom);
}
drawn.on(() => (button("zoom-out").disabled = button("zoom-fit").disabled = !view.isZoomed));

// A pinch on a touchpad comes as a wheel with Ctrl. With nothing to pan, the page scrolls.
const turn = (event: WheelEvent) => {
  const { left, top } = view;
  const zooming = event.ctrlKey || event.metaKey;
  const notch = Math.max(-40, Math.min(event.deltaY, 40));
  if (zooming) view.zoom(Math.exp(-notch / 100), pointOf(event));
  else view.pan(-event.deltaX, -event.deltaY);
  if (!zooming && left === view.left && top === view.top) return;
  event.preventDefault();
  redraw();
};
canvas.addEventListener("wheel", turn, { passive: false });
