import { bits, costOf, grounds, hasLetter, marks, namesOf } from "./cell.ts";
import type { Rulebook } from "./rulebook.ts";

/** While a kind has no more than this, each is drawn large enough to find, however far out. */
const mostLandmarks = 24;
const allNames = [...marks.map(({ name }) => name), ...grounds, "cost"];

/** What a map holds, from one pass over it. */
export function survey(cells: Uint32Array, rulebook: Rulebook) {
  const kindBits = bits.ground | bits.marks;
  /** For each kind of cell, the indexes of its first few. */
  const firsts = Array.from({ length: kindBits + 1 }, (): number[] => []);
  let costliest = 0;
  for (let index = 0; index < cells.length; index += 1) {
    const value = cells[index] ?? 0;
    const found = firsts[value & kindBits] ?? [];
    if (found.length <= mostLandmarks) found.push(index);
    if (value > costliest) costliest = value;
  }
  const samples = [costliest, ...firsts.keys()].filter((kind) => firsts[kind & kindBits]?.length);
  const present = new Set(samples.flatMap((value) => namesOf(rulebook.inForce(value))));
  const isNotable = (value: number) => value & bits.marks || hasLetter(value);
  return {
    /** The grounds and marks that are in force, and `cost` if any cell has one. */
    present,
    /** The same for those that are set aside. */
    idle: allNames.filter((name) => !present.has(name) && samples.flatMap(namesOf).includes(name)),
    mostCost: costOf(rulebook.inForce(costliest)),
    /** The indexes of the marks and the lettered cells that are few of their kind. */
    landmarks: firsts
      .filter(({ length }, kind) => length <= mostLandmarks && isNotable(rulebook.inForce(kind)))
      .flat(),
  };
}
