// What pressing, dragging and letting go do to the map.
import type { Cell } from "waygrid/editor";
import { bare, bits, hasLetter, marks, marksOf, plainFloor, withCost } from "./cell.ts";
import { type Box, boxAround, indexOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { forBox, forFlood, forLine } from "./shapes.ts";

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
  const like = editor.shown(first);
  const effect = effectOf(editor, brush);
  const paint = (index: number) => editor.paint(index, effect(draft.cells[index] ?? 0));
  const isLine = brush.shape === "line";
  const held = isLine && brush.name !== "floor" ? marksOf(like).at(-1) : undefined;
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
      if (brush.shape === "fill") forFlood(draft, first, (at) => editor.shown(at) === like, paint);
      // Goals count only once the edge is no longer the goal.
      const endsEscape = brush.name === "goal" && !held && rulebook.rules.toEdge;
      editor.finishStroke(endsEscape ? { ...draft.rules, toEdge: false } : draft.rules);
    },
  };
  if (isLine && !held) paint(first);
  return (editor.stroke = stroke);
}
