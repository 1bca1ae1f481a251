// The level that is being edited. It is plain data, which workers and storage can carry.
import type { Case, Cell, Settings } from "waygrid/editor";
import { cutShort } from "../words.ts";
import { bits, marks } from "./cell.ts";

/** The settings that are not painted. */
export type Rules = Omit<Settings, (typeof marks)[number]["setting"]>;

export interface Size {
  rows: number;
  cols: number;
}

/** It keeps all that was ever set, even what its way of moving does not take. */
export interface PackedLevel extends Size {
  /** Row by row. Strokes change it in place, so drafts of one map share it. */
  cells: Uint32Array;
  rules: Rules;
}

export interface Draft extends PackedLevel {
  name: string;
  about: string;
  /** The comment lines of the file that it came from. */
  comments: string[];
  /** A judge's input, and which of its cases this is. `problem` is empty if it is recognised. */
  input: { bytes: Uint8Array<ArrayBuffer>; problem: string; index: number; count: number } | null;
  /** What it was read as, until it is edited. */
  origin: { format: string; judge: Case["judge"] } | null;
}

/** From `top` and `left` up to, but not including, `bottom` and `right`. */
export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export type Miniature = Omit<PackedLevel, "rules">;

const mostCells = 25_000_000;
const longestAbout = 240;

export function requirePageSize({ rows, cols }: Size): void {
  if (rows * cols <= mostCells) return;
  const limit = mostCells.toLocaleString("en");
  throw new Error(`${rows} × ${cols} is too large for the page, which takes ${limit} cells.`);
}

export const indexOf = ({ cols }: Size, [row, col]: Cell) => row * cols + col;
export const cellAt = ({ cols }: Size, index: number): Cell => [
  Math.floor(index / cols),
  index % cols,
];
export const contains = ({ rows, cols }: Size, [row, col]: Cell) =>
  row >= 0 && col >= 0 && row < rows && col < cols;
export const clamped = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));
export const nearestOn = ({ rows, cols }: Size, [row, col]: Cell): Cell => [
  clamped(row, 0, rows - 1),
  clamped(col, 0, cols - 1),
];

export const boxAround = (one: Cell, other: Cell): Box => ({
  top: Math.min(one[0], other[0]),
  left: Math.min(one[1], other[1]),
  bottom: Math.max(one[0], other[0]) + 1,
  right: Math.max(one[1], other[1]) + 1,
});

export function forBox({ cols }: Size, box: Box, visit: (index: number) => void): void {
  for (let row = box.top; row < box.bottom; row += 1) {
    for (let col = box.left; col < box.right; col += 1) visit(row * cols + col);
  }
}

/** Floor, with a start and a goal in opposite corners. */
export function blank({ rows, cols }: Size, rules: Rules = {}): Draft {
  const cells = new Uint32Array(rows * cols);
  const [, , goal, start] = marks;
  cells[0] = start.bit;
  cells[cells.length - 1] = goal.bit | (cells.at(-1) ?? 0);
  const unnamed = { name: "Untitled", about: "", comments: [], input: null, origin: null };
  return { ...unnamed, rows, cols, cells, rules: { ...rules, toEdge: false } };
}

export const aboutIn = (comments: string[]) =>
  cutShort(comments.map((line) => line.replace(/^\s*;\s*/, "")).join(" "), longestAbout);

/** It is no longer what was read, nor what `waygrid gen` says in its comments that it made. */
export function edited(draft: Draft): Draft {
  const recipe = /^\s*;\s*(?=waygrid gen )/;
  if (!draft.comments.some((line) => recipe.test(line))) return { ...draft, origin: null };
  const comments = draft.comments
    .filter((line) => !/^\s*;\s*par \S+\s*$/.test(line))
    .map((line) => line.replace(recipe, "; Edited from: "));
  return { ...draft, comments, about: aboutIn(comments), origin: null };
}

/** Of the cells that show. It is odd, or a maze would show as all wall or all floor. */
export const strideFor = ({ rows, cols }: Size, side: number) =>
  Math.ceil(Math.max(rows, cols) / side) | 1;

/** A map thinned out to at most so many cells a side. Its marks all show. */
export function miniatureOf(map: Miniature, side: number): Miniature {
  const stride = strideFor(map, side);
  const [rows, cols] = [Math.ceil(map.rows / stride), Math.ceil(map.cols / stride)];
  const cells = new Uint32Array(rows * cols);
  for (let row = 0, index = 0; row < map.rows; row += 1) {
    const line = Math.floor(row / stride) * cols;
    for (let col = 0; col < map.cols; col += 1, index += 1) {
      const value = map.cells[index] ?? 0;
      const shows = value & bits.marks || (row % stride === 0 && col % stride === 0);
      if (shows) cells[line + Math.floor(col / stride)] = value;
    }
  }
  return { rows, cols, cells };
}
