// What pressing, dragging and letting go do to the map.
import type { Cell } from "waygrid/editor";
import { bare, bits, hasLetter, marks, marksOf, plainFloor, withCost } from "./cell.ts";
import { type Box, boxAround, forBox, indexOf, type Size } from "./draft.ts";
import type { Editor } from "./editor.ts";

export interface Brush {
  /** A ground, a mark or `cost`. */
  name: string;
  letter: string;
  cost: number;
  shape: "line" | "rectangle" | "fill";
}

export interface Stroke {
  /** Gives the outline of what letting go would paint, if that is not painted yet. */
  drag(to: Cell): Box | null;
  finish(): void;
}

type Visit = (index: number) => void;

/** Without `from`. It never steps diagonally, so a wall that it draws has no gaps. */
function forLine(size: Size, from: Cell, to: Cell, visit: Visit): void {
  const [rows, cols] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [down, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  for (let row = 0, col = 0; row < rows || col < cols;) {
    if ((1 + 2 * col) * rows < (1 + 2 * row) * cols) col += 1;
    else row += 1;
    visit(indexOf(size, [from[0] + down * row, from[1] + right * col]));
  }
}

/** The cells that show as the first does, and are joined to it side by side. */
function forFlood(editor: Editor, first: number, visit: Visit): void {
  const { cells, cols } = editor.draft;
  const like = editor.shown(first);
  const isSeen = new Uint8Array(cells.length);
  const frontier: number[] = [];
  const reach = (index: number) => {
    if (isSeen[index] !== 0 || editor.shown(index) !== like) return; // Nor is one off the map 0.
    isSeen[index] = 1;
    frontier.push(index);
  };
  reach(first);
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    visit(index);
    reach(index - cols);
    reach(index + cols);
    if (index % cols > 0) reach(index - 1);
    if (index % cols < cols - 1) reach(index + 1);
  }
}

/** What a brush makes of a cell. Floor rubs everything out, and no other ground buries a mark. */
function effectOf({ rulebook }: Editor, { name, letter, cost }: Brush): (value: number) => number {
  if (name === "floor") return () => plainFloor;
  if (name === "cost") return (value) => withCost(value, cost);
  const mark = marks.find((each) => each.name === name);
  if (mark) return (value) => (rulebook.bears(value) ? value : value & bits.cost) | mark.bit;
  const ground = bare(name, letter);
  if (rulebook.bears(ground)) return (value) => (value & (bits.cost | bits.marks)) | ground;
  return (value) => (rulebook.inForce(value) & bits.marks ? value : (value & bits.cost) | ground);
}

/** Once it is ended from outside, as by Undo, it paints no more. */
export function beginStroke(editor: Editor, brush: Brush, from: Cell): Stroke {
  editor.finishStroke();
  const { draft, rulebook, painting } = editor;
  const first = indexOf(draft, from);
  const effect = effectOf(editor, brush);
  const paint = (index: number) => editor.paint(index, effect(draft.cells[index] ?? 0));
  const isLine = brush.shape === "line";
  const held = isLine && brush.name !== "floor" ? marksOf(editor.shown(first)).at(-1) : undefined;
  const carried = held ?? marks.find(({ name }) => name === brush.name);
  let last = from;

  const moveTo = (to: Cell) => {
    if (isLine && carried) {
      // A mark waits at the last cell that it could stand on.
      const [at, next] = [indexOf(draft, last), indexOf(draft, to)];
      const value = draft.cells[next] ?? 0;
      if (value & carried.bit || !rulebook.bears(value)) return;
      editor.paint(at, (draft.cells[at] ?? 0) & ~carried.bit);
      editor.paint(next, value | carried.bit);
    } else if (isLine && !hasLetter(effect(plainFloor))) {
      // A trail of keys or portals is never what was meant.
      forLine(draft, last, to, paint);
    }
    last = to;
  };

  let announced = 0;
  const stroke: Stroke = {
    drag(to) {
      if (editor.stroke !== stroke) return null;
      moveTo(to);
      if (announced < painting.value.length) painting.set(painting.value);
      announced = painting.value.length;
      return brush.shape === "rectangle" ? boxAround(from, to) : null;
    },
    finish() {
      if (editor.stroke !== stroke) return;
      if (brush.shape === "rectangle") forBox(draft, boxAround(from, last), paint);
      if (brush.shape === "fill") forFlood(editor, first, paint);
      // Goals count only once the edge is no longer the goal.
      const endsEscape = brush.name === "goal" && !held && rulebook.rules.toEdge;
      editor.finishStroke(endsEscape ? { ...draft.rules, toEdge: false } : draft.rules);
    },
  };
  if (isLine && !held) paint(first);
  return (editor.stroke = stroke);
}
