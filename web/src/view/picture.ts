// One pane's picture, from the ground up.
import type { Cell } from "waygrid/editor";
import { bits, costOf, groundOf, hasLetter, letterOf, marksOf, plainWall } from "../level/cell.ts";
import { cellAt, forBox } from "../level/draft.ts";
import { directions, keysBy } from "../level/moves.ts";
import { editor, shownOverlays } from "../session.ts";
import { colouring, shareOf } from "./colouring.ts";
import type { Ground } from "./ground.ts";
import { css, type Rgb } from "./inks.ts";
import * as pen from "./pen.ts";
import * as route from "./route.ts";
import { isAlight, isAmount, mayBreak, type Scene, valueAt } from "./scene.ts";
import { view } from "./viewport.ts";

/** A cell, its index, and what is in force on it. */
interface Spot {
  cell: Cell;
  index: number;
  value: number;
}

const heldIcons: Record<string, string> = { key: "key held", door: "open door" };

const isBreakable = (value: number) => groundOf(value) === "wall" && mayBreak();

function drawGridLines(): void {
  const { top, left, bottom, right } = view.visible;
  const { x, y } = view.near([top, left], -0.5, -0.5);
  pen.context.fillStyle = "#8883";
  for (let col = 1; col < right - left; col += 1)
    pen.context.fillRect(Math.round(x + col * view.cell), y, 1, (bottom - top) * view.cell);
  for (let row = 1; row < bottom - top; row += 1)
    pen.context.fillRect(x, Math.round(y + row * view.cell), (right - left) * view.cell, 1);
}

/** What lies beneath the route. */
function drawPattern(scene: Scene, { cell, index, value }: Spot): void {
  if (isBreakable(value) && isAlight(scene, index)) pen.icon("hot wall", view.near(cell));
  const isRevisit = scene.overlay?.revisited?.[index] && !Number.isNaN(valueAt(scene, index));
  if (isRevisit) pen.icon("revisit", view.near(cell));
  if (["bedrock", "rough", "pit"].includes(groundOf(value)))
    pen.icon(groundOf(value), view.near(cell));
}

/** It stands in a corner, over the route. A wall's cost matters only if it may be broken. */
function drawCost({ cell, value }: Spot): void {
  if (costOf(value) === 1 || !(isBreakable(value) || editor.rulebook.bears(value))) return;
  const digits = String(costOf(value));
  const corner = view.near(cell, Math.min(0, 0.08 * digits.length - 0.36), -0.26);
  const side = Math.min(view.cell, 10 + 0.55 * view.cell);
  pen.number(isBreakable(value) ? "white" : "text", digits, corner, side);
}

function showsValue(scene: Scene, index: number): boolean {
  const kind = scene.overlay?.kind;
  const hasRoom = kind === "next" || kind === "chokepoints" ? view.hasIcons : view.hasNumbers;
  return hasRoom && Number.isFinite(valueAt(scene, index));
}

/** A number stands on a disc of its cell's own colour, which hides the route beneath it. */
function drawValue(scene: Scene, { cell, index, value }: Spot, colour: Rgb): void {
  if (!scene.overlay || !showsValue(scene, index)) return;
  const { kind } = scene.overlay;
  const [amount, centre, side] = [valueAt(scene, index), view.near(cell), view.cell];
  if (scene.replay && kind !== "chokepoints") pen.disc(css(colour), centre, 0.6 * side);
  if (kind === "chokepoints") {
    pen.icon("chokepoint", centre);
  } else if (kind === "next") {
    pen.icon("flow", centre, side, { turn: directions.findIndex(({ digit }) => digit === amount) });
  } else {
    const isDeep = groundOf(value) === "wall" || (isAmount(kind) && shareOf(scene, amount) >= 0.6);
    const digits = String(Number(amount.toFixed(1)));
    pen.number(isDeep ? "white" : "black", digits, centre, Math.min(side, 12 + 0.55 * side));
  }
}

/** Marks and puzzle cells. Whatever shares its cell with something else moves to a corner. */
function drawContents(scene: Scene, { cell, index, value }: Spot): void {
  if (value <= plainWall) return;
  const [ground, letter] = [groundOf(value), letterOf(value)];
  const draw = (icon: string, corner: number) => {
    const side = corner === 0 ? view.landmark : 0.44 * view.landmark;
    pen.icon(icon, view.near(cell, 0.3 * corner, -0.3 * Math.abs(corner)), side, { letter });
  };
  const hasValue = showsValue(scene, index);
  for (const { name } of marksOf(value)) draw(name, hasValue ? -1 : 0);
  if (!hasLetter(value) && !directions.some(({ name }) => name === ground)) return;
  const isHeld = scene.replay !== null && keysBy(scene.replay, scene.frame).includes(letter);
  draw((isHeld && heldIcons[ground]) || ground, hasValue || value & bits.marks ? 1 : 0);
}

export function drawPicture(scene: Scene, ground: Ground): void {
  const { replay, overlay } = scene;
  const spotAt = (index: number) => ({
    cell: cellAt(editor.draft, index),
    index,
    value: editor.shown(index),
  });
  // Those that are in view or, where they are too small for details, the landmarks.
  const spots = view.hasIcons ? [] : editor.survey.landmarks.map(spotAt);
  if (view.hasIcons) forBox(editor.draft, view.visible, (index) => spots.push(spotAt(index)));
  const isFine = route.isTooFineForALine(scene);
  const colourOf = colouring(scene, true);

  ground.draw(scene, isFine);
  if (view.hasIcons) {
    drawGridLines();
    for (const spot of spots) drawPattern(scene, spot);
  }
  route.drawSquares(scene);
  if (replay) route.drawMoves(scene, replay);
  route.drawSmoothed(shownOverlays()?.corners ?? []);
  for (const spot of spots) {
    if (overlay) drawValue(scene, spot, colourOf(spot.index));
    else if (view.hasNumbers) drawCost(spot);
    drawContents(scene, spot);
  }
  if (!replay) return;
  route.drawStopNumbers(scene, replay);
  const isOver = overlay && view.hasIcons && scene.frame === replay.letters.length;
  if (!isOver && overlay?.kind !== "search") route.drawRunner(scene, replay);
}
