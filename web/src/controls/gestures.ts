// Pointers on the board. Two fingers, the wheel and the middle button move the view, and a lone
// pointer paints or swipes.
import { button, textFields } from "../dom.ts";
import { nearestOn } from "../level/draft.ts";
import type { Stroke } from "../level/stroke.ts";
import { editor, isPlaying } from "../session.ts";
import { drawn, outline, paneUnder, pointOf, redraw } from "../view/board.ts";
import { canvas } from "../view/pen.ts";
import { type Point, view } from "../view/viewport.ts";
import { swipe } from "./game.ts";
import { begin } from "./painting.ts";

const zoomStep = 1.5;

function pinchOf(fingers: Iterable<Point>): Point & { span: number } {
  const [one = { x: 0, y: 0 }, other = one] = fingers;
  const span = Math.hypot(one.x - other.x, one.y - other.y);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
}

const pointers = new Map<number, Point>();
let pane: Point = { x: 0, y: 0 };
/** What a lone pointer has begun. With neither, it pans. */
let stroke: Stroke | null = null;
let swipeFrom: PointerEvent | null = null;

function paint(event: PointerEvent): void {
  const box = stroke?.drag(nearestOn(editor.draft, view.cellAt(pointOf(event, pane)))) ?? null;
  if (box !== outline.value) outline.set(box);
}

/** With no release, it was the first finger of a pinch, or the browser took it away. */
function end(release?: PointerEvent): void {
  if (stroke) outline.set(null);
  if (release) stroke?.finish();
  else if (stroke) editor.cancelStroke();
  if (release && swipeFrom) swipe(swipeFrom, release);
  stroke = swipeFrom = null;
}

canvas.onpointerdown = (event) => {
  // What was being typed takes effect before the stroke begins, not in the middle of it.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(textFields)) focused.blur();
  canvas.setPointerCapture(event.pointerId);
  if (pointers.size === 0) pane = paneUnder(event);
  pointers.set(event.pointerId, pointOf(event, pane));
  end();
  if (pointers.size > 1 || event.button === 1) return;
  if (isPlaying.value) swipeFrom = event;
  else stroke = begin(view.cellAt(pointOf(event)), event.button === 2);
  if (stroke) paint(event);
};
canvas.onpointermove = (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = pinchOf(pointers.values());
  pointers.set(event.pointerId, pointOf(event, pane));
  if (stroke) paint(event);
  if (stroke || swipeFrom) return;
  const after = pinchOf(pointers.values());
  if (before.span > 0 && after.span > 0) view.zoom(after.span / before.span, before);
  view.pan(after.x - before.x, after.y - before.y);
  redraw();
};
canvas.onpointerup = canvas.onpointercancel = (event) => {
  pointers.delete(event.pointerId);
  end(event.type === "pointerup" ? event : undefined);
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

const zoom = (factor: number) => {
  view.zoom(factor);
  redraw();
};
button("zoom-in").onclick = () => zoom(zoomStep);
button("zoom-out").onclick = () => zoom(1 / zoomStep);
button("zoom-fit").onclick = () => zoom(0);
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
