// All that a cell holds, in 32 bits. Browsers store these numbers, so their layout is fixed.
//
//   bits 0-3 the ground, 4-7 the marks, 8-12 a letter from 0 for `a`, 16-31 the cost less 1

/** Named as a legend names them. The first five are numbered as `Terrain` is. */
export const grounds = [
  ...["floor", "wall", "bedrock", "rough", "pit"],
  ...["up", "down", "left", "right", "key", "door", "portal"],
];

/** What stands on the ground, with the setting that lists such cells. */
export const marks = [
  { name: "fire", setting: "fires", bit: 0x10 },
  { name: "avoid", setting: "avoid", bit: 0x20 },
  { name: "goal", setting: "goals", bit: 0x40 },
  { name: "start", setting: "starts", bit: 0x80 },
] as const;

export const bits = { ground: 0xf, marks: 0xf0, letter: 0x1f00, cost: ~0xffff } as const;
export const plainFloor = 0;
export const plainWall = 1;

const firstLetter = "a".charCodeAt(0);

export const groundOf = (value: number) => grounds[value & bits.ground] ?? "floor";
export const costOf = (value: number) => (value >>> 16) + 1;
export const marksOf = (value: number) => marks.filter(({ bit }) => value & bit);
export const hasLetter = (value: number) => (value & bits.ground) >= grounds.indexOf("key");
export const letterOf = (value: number) =>
  hasLetter(value) ? String.fromCharCode(firstLetter + ((value & bits.letter) >> 8)) : "";

export const withCost = (value: number, cost: number) =>
  ((value & ~bits.cost) | ((cost - 1) << 16)) >>> 0;

/** A cell with nothing but this ground. The letter counts only for a ground that has one. */
export function bare(ground: string, letter = "a"): number {
  const value = grounds.indexOf(ground);
  return hasLetter(value) ? value | ((letter.charCodeAt(0) - firstLetter) << 8) : value;
}

/** Those of its marks and its ground, and `cost` if it has one. */
export const namesOf = (value: number) => [
  ...marksOf(value).map(({ name }) => name),
  groundOf(value),
  ...(costOf(value) > 1 ? ["cost"] : []),
];

/** As a legend spells it: `wall`, `key a`. */
export const groundName = (value: number) => `${groundOf(value)} ${letterOf(value)}`.trimEnd();
