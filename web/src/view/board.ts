// The canvas. It has one pane, or one for each layer of a search, and all show the same cells.
import { darkScheme, density, element, make } from "../dom.ts";
import type { Box } from "../level/draft.ts";
import { editor, game, isPlaying, overlays, playhead, solution } from "../session.ts";
import { Signal } from "../signal.ts";
import { counted } from "../words.ts";
import { Ground } from "./ground.ts";
import { canvas, clear, context, drawOutline } from "./pen.ts";
import { drawPicture } from "./picture.ts";
import { joinLayers } from "./route.ts";
import { currentScenes, type Scene } from "./scene.ts";
import { margin, type Point, view } from "./viewport.ts";

/** The most of the window's height that the map may take. */
const heightShare = 0.62;
/** In play, what the score and the arrows take below it on a phone. */
const playHeight = 290;
const leastHeight = 200;
const titleHeight = 20;

export const drawn = new Signal<Scene[]>([]);
/** The keyboard's cursor, or a rectangle that is being dragged out. */
export const outline = new Signal<Box | null>(null);
const grounds: Ground[] = [];
/** The top left corner of each pane. */
let panes: Point[] = [];

/** The corner of the pane that a pointer is over, in the window. */
export function paneUnder({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  const pane = panes.findLast(({ x, y }) => left + x <= clientX && top + y <= clientY);
  return { x: left + (pane?.x ?? 0), y: top + (pane?.y ?? 0) };
}

/** From the corner of a pane. */
export function pointOf(event: MouseEvent, pane = paneUnder(event)): Point {
  return { x: event.clientX - pane.x, y: event.clientY - pane.y };
}

/** The board is as high as the whole map needs, so zooming never moves the page. */
function layOut(count: number): void {
  const { draft } = editor;
  const title = count > 1 ? titleHeight : 0;
  const width = element("stage").clientWidth;
  const left = innerHeight - (isPlaying.value ? playHeight : 0);
  const room = Math.max(280, Math.min(heightShare * innerHeight, left));
  // As many panes stand side by side as makes the cells largest.
  const sideWith = (columns: number) =>
    view.fitting(draft, Math.floor(width / columns), room / Math.ceil(count / columns) - title);
  let columns = count;
  for (let fewer = count - 1; fewer > 0; fewer -= 1)
    if (sideWith(fewer) > sideWith(columns)) columns = fewer;
  const rows = Math.ceil(count / columns);
  const needed = sideWith(columns) * draft.rows + 2 * Math.max(margin, 0.6 * sideWith(columns));
  view.arrange(draft, Math.floor(width / columns), Math.ceil(Math.max(needed, leastHeight / rows)));
  panes = Array.from({ length: count }, (_, pane) => ({
    x: (pane % columns) * view.width,
    y: Math.floor(pane / columns) * (view.height + title) + title,
  }));

  const height = rows * (view.height + title);
  const pixels = { width: Math.round(width * density()), height: Math.round(height * density()) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height)
    Object.assign(canvas, pixels);
  canvas.style.height = `${height}px`;
  // Where the first pane's cells are, for whatever drives the page from outside.
  canvas.dataset.view = [view.left, view.top + title, view.cell].join();
}

function titleOf({ x, y }: Point, breaks: number): HTMLElement {
  const title = make("li", {}, `${counted(breaks, "wall")} broken`);
  const top = y - titleHeight + Math.max(0, view.top - margin);
  title.style.cssText = `left: ${x}px; top: ${top}px; width: ${view.width}px`;
  return title;
}

function draw(): void {
  canvas.ariaBusy = "false";
  const scenes = currentScenes();
  layOut(scenes.length);
  element("layers").replaceChildren(...(scenes.length > 1 ? panes.map(titleOf) : []));
  clear();
  grounds.splice(scenes.length);
  scenes.forEach((scene, pane) => {
    context.save();
    context.translate(panes[pane]?.x ?? 0, panes[pane]?.y ?? 0);
    context.clip(new Path2D(`M2 0H${view.width - 2}V${view.height}H2Z`));
    drawPicture(scene, (grounds[pane] ??= new Ground()));
    if (outline.value) drawOutline(outline.value);
    context.restore();
  });
  joinLayers(scenes, panes);
  drawn.set(scenes);
}

export function redraw(): void {
  if (canvas.ariaBusy !== "true") requestAnimationFrame(draw);
  canvas.ariaBusy = "true";
}

const answers = [solution, overlays, playhead, game, isPlaying];
for (const source of [editor.changes, editor.painting, outline, ...answers]) source.on(redraw);
darkScheme.addEventListener("change", redraw);
addEventListener("resize", redraw);
new ResizeObserver(redraw).observe(element("stage"));
