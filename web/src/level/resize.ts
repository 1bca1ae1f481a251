import { counted, listed } from "../words.ts";
import { bits, marks } from "./cell.ts";
import { type Draft, requirePageSize, type Size } from "./draft.ts";

/** The draft at another size, and in words what that cuts off. */
export function resized(draft: Draft, size: Size): { draft: Draft; lost: string } {
  requirePageSize(size);
  const cells = new Uint32Array(size.rows * size.cols);
  const lostMarks = marks.map((mark) => ({ ...mark, count: 0 }));
  let lostGround = 0;
  for (let row = 0; row < draft.rows; row += 1) {
    const line = draft.cells.subarray(row * draft.cols, (row + 1) * draft.cols);
    const kept = row < size.rows ? size.cols : 0;
    if (kept > 0) cells.set(line.subarray(0, kept), row * size.cols);
    for (const value of line.subarray(kept)) {
      if (value & ~bits.marks) lostGround += 1;
      if (value & bits.marks) for (const mark of lostMarks) mark.count += value & mark.bit ? 1 : 0;
    }
  }
  const lost = lostMarks
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => counted(count, name === "avoid" ? "avoided cell" : name))
    .reverse();
  if (lostGround > 0) lost.push(counted(lostGround, "painted cell"));
  return { draft: { ...draft, ...size, cells }, lost: listed(lost) };
}
