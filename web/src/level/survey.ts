// What a map holds, from one pass over it.
import {
  costBits,
  costOf,
  groundBits,
  grounds,
  hasLetter,
  markBits,
  marks,
  plainWall,
} from "./cell.ts";
import type { Rulebook } from "./rulebook.ts";

/** While a kind has no more than this, each is drawn large enough to find, however far out. */
const mostLandmarks = 24;

export interface Survey {
  /** The grounds and marks that are in force, and `cost` if any cell has one. */
  present: Set<string>;
  /** The same for those that are set aside. */
  idle: string[];
  mostCost: number;
  /** The indexes of the marks and the lettered cells that are few of their kind. */
  landmarks: number[];
}

function namesIn(groundsSeen: number, bitsSeen: number): string[] {
  return [
    ...marks.filter(({ bit }) => bitsSeen & bit).map(({ name }) => name),
    ...grounds.filter((_, number) => (groundsSeen >> number) & 1),
    ...(bitsSeen & costBits ? ["cost"] : []),
  ];
}

export function survey(cells: Uint32Array, rulebook: Rulebook): Survey {
  let [groundsSeen, bitsSeen, idleGrounds, idleBits, mostCost] = [0, 0, 0, 0, 1];
  const byKind = new Map<number, number[]>();
  for (let index = 0; index < cells.length; index += 1) {
    const stored = cells[index] ?? 0;
    if (stored <= plainWall) {
      groundsSeen |= 1 << stored;
      continue;
    }
    const value = rulebook.inForce(stored);
    groundsSeen |= 1 << (value & groundBits);
    bitsSeen |= value;
    idleBits |= stored & ~value;
    if ((stored ^ value) & groundBits) idleGrounds |= 1 << (stored & groundBits);
    mostCost = Math.max(mostCost, costOf(value));
    const kind = value & markBits || (hasLetter(value) ? value & groundBits : 0);
    if (kind === 0) continue;
    const found = byKind.get(kind) ?? [];
    if (found.length <= mostLandmarks) byKind.set(kind, [...found, index]);
  }
  return {
    present: new Set(namesIn(groundsSeen, bitsSeen)),
    idle: namesIn(idleGrounds, idleBits),
    mostCost,
    landmarks: [...byKind.values()].filter(({ length }) => length <= mostLandmarks).flat(),
  };
}
