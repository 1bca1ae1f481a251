// Beginning a stroke, and making one from the keyboard.
import type { Cell } from "waygrid/editor";
import { boxAround, contains, nearestOn } from "../level/draft.ts";
import { directions } from "../level/moves.ts";
import { beginStroke, type Stroke } from "../level/stroke.ts";
import { tell } from "../notice.ts";
import { editor, isPlaying } from "../session.ts";
import { outline } from "../view/board.ts";
import { canvas } from "../view/pen.ts";
import { view } from "../view/viewport.ts";
import { capitalised, listed } from "../words.ts";
import { inspect } from "./inspector.ts";
import { chosenBrush } from "./tools.ts";

/** With the tools that are chosen, unless they paint nothing here. */
export function begin(cell: Cell, erases = false): Stroke | null {
  const brush = chosenBrush();
  if (!brush || !contains(editor.draft, cell)) return null;
  if (erases) brush.name = "floor";
  const { rulebook } = editor;
  if (rulebook.takes(brush.name)) return beginStroke(editor, brush, cell);
  tell(`That tool is for ${listed(rulebook.movesFor(brush.name))}, not for ${rulebook.move}.`);
  return null;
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
  const arrow = directions.find(({ name }) => `Arrow${capitalised(name)}` === event.key);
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
