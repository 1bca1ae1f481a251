import type { Move } from "./protocol.ts";

interface Arrow {
  move: Move;
  name: string;
  rows: number;
  cols: number;
}

export const arrows: Arrow[] = [
  { move: "U", name: "Up", rows: -1, cols: 0 },
  { move: "D", name: "Down", rows: 1, cols: 0 },
  { move: "L", name: "Left", rows: 0, cols: -1 },
  { move: "R", name: "Right", rows: 0, cols: 1 },
];

export const arrowOf = ({ key }: KeyboardEvent) =>
  arrows.find(({ name }) => key === `Arrow${name}`);
