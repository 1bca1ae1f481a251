// The moves: their line, what they change, and the runner.
import type { Cell, Replay } from "waygrid/editor";
import { hasLetter, marksOf } from "../level/cell.ts";
import { cellAt, contains, indexOf, nearestOn } from "../level/draft.ts";
import { directions, forEachLeg, stopOf } from "../level/moves.ts";
import { editor } from "../session.ts";
import { floorInk } from "./colouring.ts";
import { css, styleOf } from "./inks.ts";
import * as pen from "./pen.ts";
import { changeIcon, isAlight, type Scene } from "./scene.ts";
import { type Point, view } from "./viewport.ts";

/** A line of more moves than this, among small cells, is slow to draw and only a blur. */
const mostLinedMoves = 6000;

export const isTooFineForALine = ({ replay }: Scene) =>
  view.cell < 6 && (replay?.letters.length ?? 0) > mostLinedMoves;

const runnerSize = () => editor.rulebook.rules.size ?? 1;

/** The centre of a runner on a cell or, for one just off the map, a point in the margin. */
function placeOf(cell: Cell): Point {
  const onMap = nearestOn(editor.draft, cell);
  const reach = 0.5 + (0.25 * view.landmark) / view.cell;
  const inward = (runnerSize() - 1) / 2;
  const along = (axis: 0 | 1) => inward + reach * (cell[axis] - onMap[axis]);
  return view.near(onMap, along(1), along(0));
}

/** Dots along arcs, so that a jump is not taken for a way along the cells beneath it. */
function drawJumps(jumps: [from: Point, to: Point][], dot: number): void {
  const arcs = new Path2D();
  for (const [from, to] of jumps) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const bow = Math.min(0.3, (9 * dot) / Math.hypot(across, down));
    arcs.moveTo(from.x, from.y);
    const [x, y] = [from.x + across / 2 + bow * down, from.y + down / 2 - bow * across];
    arcs.quadraticCurveTo(x, y, to.x, to.y);
  }
  pen.context.setLineDash([0.01, 2.2 * dot]);
  pen.line("route", arcs, dot, 2);
  pen.context.setLineDash([]);
}

/** Each move that breaks a wall, from one pane of a search to the next. */
export function joinLayers(scenes: Scene[], panes: Point[]): void {
  const { width, height } = view;
  const placeIn = (pane: Point | undefined, cell: Cell) => {
    const { x, y } = view.near(cell, 0, -0.35); // Above its number.
    const isSeen = x >= 0 && y >= 0 && x <= width && y <= height;
    return pane && isSeen && { x: pane.x + x, y: pane.y + y };
  };
  for (const [layer, { replay, first }] of scenes.entries()) {
    const from = replay && placeIn(panes[layer - 1], stopOf(replay, first - 2));
    const to = replay && placeIn(panes[layer], stopOf(replay, first - 1));
    if (from && to) drawJumps([[from, to]], 4);
  }
}

function drawLine(scene: Scene, replay: Replay): void {
  const line = new Path2D();
  let end: Cell | undefined;
  forEachLeg(replay, scene.first, scene.frame, (from, to) => {
    if (!view.sees(from, to)) return;
    const [first, last] = [placeOf(from), placeOf(to)];
    if (end?.[0] !== from[0] || end[1] !== from[1]) line.moveTo(first.x, first.y);
    line.lineTo(last.x, last.y);
    end = to;
  });
  const width = Math.max(3, view.cell / (scene.overlay ? 8 : 5));
  const jumps = replay.jumps
    .filter(({ move }) => scene.first <= move && move <= scene.frame)
    .map(({ from, to }): [Point, Point] => [view.near(from), view.near(to)]);
  drawJumps(jumps, Math.max(3, 0.6 * width));
  pen.line("route", line, width, 2 + (scene.overlay ? 0 : view.cell / 20));
}

export function drawSmoothed(corners: Cell[]): void {
  const points = corners.map((corner) => placeOf(corner));
  const line = new Path2D();
  for (const { x, y } of points) line.lineTo(x, y);
  const width = Math.max(2, view.cell / 10);
  pen.line("text", line, width, 3);
  for (const point of points) pen.disc(styleOf("text"), point, 2.5 * width);
}

/** A large runner: a tint on all that it has covered, and a frame at each start and where it is. */
export function drawSquares(scene: Scene): void {
  const { replay, frame } = scene;
  if (runnerSize() === 1) return;
  const stops = replay ? Array.from({ length: frame + 1 }, (_, move) => stopOf(replay, move)) : [];
  const isTinted = !scene.overlay && !isTooFineForALine(scene);
  if (isTinted) pen.fill(`${styleOf("route")}30`, pen.rectangles(stops, runnerSize()));
  const starts = editor.survey.landmarks
    .filter((index) => marksOf(editor.shown(index)).some(({ name }) => name === "start"))
    .map((index) => cellAt(editor.draft, index));
  pen.line("route", pen.rectangles([...starts, ...stops.slice(-1)], runnerSize()), 2);
}

/** The line, and what the moves change. */
export function drawMoves(scene: Scene, replay: Replay): void {
  // With that of the move before the first, by which the route came into its layer.
  const changed = replay.changes.filter(
    ({ move, cell }) => scene.first - 1 <= move && move <= scene.frame && view.sees(cell),
  );
  if (!isTooFineForALine(scene)) {
    // A broken wall is floor, and the fire follows through it.
    for (const { cell } of editor.rulebook.move === "skate" || scene.overlay ? [] : changed) {
      const burns = isAlight(scene, indexOf(editor.draft, cell));
      pen.fill(burns ? styleOf("burning") : css(floorInk()), pen.rectangles([cell]));
    }
    drawLine(scene, replay);
  }
  if (!view.hasIcons && changed.length > 24) return;
  for (const { cell } of changed) pen.icon(changeIcon(), view.near(cell), view.landmark);
}

/** A slider's route runs over itself, so each stop says which move first ended there. */
export function drawStopNumbers(scene: Scene, replay: Replay): void {
  const { rulebook, draft } = editor;
  if (rulebook.move === "walk" || !view.hasNumbers || scene.overlay) return;
  const numbered = new Set([indexOf(draft, stopOf(replay, 0))]);
  for (let move = 1; move < scene.frame; move += 1) {
    const stop = stopOf(replay, move);
    if (!view.sees(stop) || numbered.has(indexOf(draft, stop))) continue;
    numbered.add(indexOf(draft, stop));
    const isOnIce = rulebook.move === "skate";
    const yields = hasLetter(editor.shown(indexOf(draft, stop)));
    const centre = yields ? view.near(stop, -0.35, 0.35) : view.near(stop);
    const side = (yields ? 0.7 : 1) * view.cell;
    if (!isOnIce) pen.disc(styleOf("route"), centre, 0.6 * side);
    pen.number(isOnIce ? "black" : "paper", String(move), centre, 0.8 * side);
  }
}

export function drawRunner(scene: Scene, replay: Replay): void {
  const { frame } = scene;
  const stop = stopOf(replay, frame);
  const place = placeOf(stop);
  const isLast = frame === replay.letters.length;
  if (!contains(editor.draft, stop)) {
    const turn = directions.findIndex(({ letter }) => letter === replay.letters[frame - 1]);
    pen.icon("arrowhead", place, view.landmark, { turn });
  } else if (!isLast || replay.status !== "lost") {
    // The winner's icon holds the goal's flag, which a large runner does not hide.
    const isOnFlag = isLast && replay.status === "won" && runnerSize() === 1;
    pen.icon(isOnFlag ? "winner" : "runner", place, view.landmark);
  }
  if (isLast && replay.fault) pen.icon("fault", placeOf(replay.fault), view.landmark);
}
