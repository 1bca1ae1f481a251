// Editing the map, with a pointer or from the keyboard.
import type { Cell } from "waygrid/editor";
import { boxAround, contains, nearestOn } from "../level/draft.ts";
import { directions } from "../level/moves.ts";
import { beginStroke, type Stroke } from "../level/stroke.ts";
import { tell } from "../notice.ts";
import { editor, isPlaying } from "../session.ts";
import { canvas, outline, paneUnder, pointOf, view } from "../view/board.ts";
import { listed } from "../words.ts";
import type { Drag } from "./gestures.ts";
import { inspect } from "./inspector.ts";
import { chosenBrush } from "./tools.ts";

/** With the tools that are chosen, unless they paint nothing here. */
function begin(cell: Cell, erases = false): Stroke | null {
  const brush = chosenBrush();
  if (!brush || !contains(editor.draft, cell)) return null;
  if (erases) brush.name = "floor";
  const { rulebook } = editor;
  if (rulebook.takes(brush.name)) return beginStroke(editor, brush, cell);
  tell(`That tool is for ${listed(rulebook.movesFor(brush.name))}, not for ${rulebook.move}.`);
  return null;
}

/** The right button rubs out. */
export function paintByPointer(press: PointerEvent): Drag | null {
  const pane = paneUnder(press);
  const stroke = begin(view.cellAt(pointOf(press)), press.button === 2);
  if (!stroke) return null;
  const move = (event: PointerEvent) => {
    const box = stroke.drag(nearestOn(editor.draft, view.cellAt(pointOf(event, pane))));
    if (box !== outline.value) outline.set(box);
  };
  move(press);
  const end = (release?: PointerEvent) => {
    outline.set(null);
    if (release) stroke.finish();
    else editor.cancelStroke();
  };
  return { move, end };
}

let cursor: Cell = [0, 0];
let keyStroke: Stroke | null = null;

function finish(): void {
  keyStroke?.finish();
  keyStroke = null;
}

function showCursor(): void {
  cursor = nearestOn(editor.draft, cursor);
  view.reveal(cursor);
  outline.set(keyStroke?.drag(cursor) ?? boxAround(cursor, cursor));
  inspect(cursor);
}

canvas.onkeydown = (event) => {
  if (isPlaying.value || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = directions.find(({ key }) => key === event.key && key.startsWith("Arrow"));
  if (!arrow && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  cursor = nearestOn(editor.draft, cursor);
  if (!arrow || event.shiftKey) keyStroke ??= begin(cursor);
  if (!arrow || !event.shiftKey) finish();
  if (arrow) cursor = [cursor[0] + arrow.rows, cursor[1] + arrow.cols];
  showCursor();
};
canvas.onkeyup = ({ key }) => {
  if (key !== "Shift" || !keyStroke) return;
  finish();
  showCursor();
};
canvas.onfocus = () => {
  if (canvas.matches(":focus-visible") && !isPlaying.value) showCursor();
};
canvas.onblur = () => {
  finish();
  outline.set(null);
};
isPlaying.on(() => outline.set(null));
