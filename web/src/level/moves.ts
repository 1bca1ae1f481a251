import type { Cell, Replay } from "waygrid/editor";

/** Clockwise from the right. `digit` is the direction's place on a keypad. */
export const directions = [
  { letter: "R", digit: 6, name: "right", rows: 0, cols: 1 },
  { letter: "3", digit: 3, name: "down and right", rows: 1, cols: 1 },
  { letter: "D", digit: 2, name: "down", rows: 1, cols: 0 },
  { letter: "1", digit: 1, name: "down and left", rows: 1, cols: -1 },
  { letter: "L", digit: 4, name: "left", rows: 0, cols: -1 },
  { letter: "7", digit: 7, name: "up and left", rows: -1, cols: -1 },
  { letter: "U", digit: 8, name: "up", rows: -1, cols: 0 },
  { letter: "9", digit: 9, name: "up and right", rows: -1, cols: 1 },
];

/** Where the runner is after so many moves. */
export const stopOf = ({ stops }: Replay, move: number): Cell => [
  stops[2 * move] ?? 0,
  stops[2 * move + 1] ?? 0,
];

/** The letters of the keys that are held after so many moves. */
export const keysBy = ({ heldFrom }: Replay, move: number) =>
  Object.keys(heldFrom).filter((letter) => (heldFrom[letter] ?? Infinity) <= move);

/** The same, to end a caption. */
export function holding(replay: Replay, move: number): string {
  const keys = keysBy(replay, move);
  return keys.length > 0 ? `, holding ${keys.join(" ")}` : "";
}

/** Visits each straight part of these moves. Between two parts of one move is a portal's jump. */
export function forEachLeg(
  replay: Replay,
  first: number,
  last: number,
  visit: (from: Cell, to: Cell) => void,
): void {
  const jumps = replay.jumps.filter(({ move }) => move >= first).reverse();
  for (let move = first; move <= last; move += 1) {
    let from = stopOf(replay, move - 1);
    for (let jump = jumps.at(-1); jump?.move === move; jumps.pop(), jump = jumps.at(-1)) {
      visit(from, jump.from);
      from = jump.to;
    }
    visit(from, stopOf(replay, move));
  }
}
