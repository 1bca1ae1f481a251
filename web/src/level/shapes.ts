// The cells that each shape of stroke covers, by index.
import type { Cell } from "waygrid/editor";
import { type Box, indexOf, type Size } from "./draft.ts";

type Visit = (index: number) => void;

/** Without `from`. It never steps diagonally, so a wall that it draws has no gaps. */
export function forLine(size: Size, from: Cell, to: Cell, visit: Visit): void {
  const [rows, cols] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [down, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  for (let row = 0, col = 0; row < rows || col < cols;) {
    if ((1 + 2 * col) * rows < (1 + 2 * row) * cols) col += 1;
    else row += 1;
    visit(indexOf(size, [from[0] + down * row, from[1] + right * col]));
  }
}

export function forBox({ cols }: Size, box: Box, visit: Visit): void {
  for (let row = box.top; row < box.bottom; row += 1) {
    for (let col = box.left; col < box.right; col += 1) visit(row * cols + col);
  }
}

/** The cells that `belong` and are joined to the first side by side. */
export function forFlood(
  { rows, cols }: Size,
  first: number,
  belongs: (index: number) => boolean,
  visit: Visit,
): void {
  const isSeen = new Uint8Array(rows * cols);
  let frontier: number[] = [];
  const reach = (index: number) => {
    if (isSeen[index] !== 0 || !belongs(index)) return; // An index off the map is not 0 either.
    isSeen[index] = 1;
    frontier.push(index);
  };
  reach(first);
  while (frontier.length > 0) {
    const reached = frontier;
    frontier = [];
    for (const index of reached) {
      visit(index);
      reach(index - cols);
      reach(index + cols);
      if (index % cols > 0) reach(index - 1);
      if (index % cols < cols - 1) reach(index + 1);
    }
  }
}
