// What the package `waygrid` takes and gives. All of it is plain data, but for a level's `Grid`.
import type { Cell } from "./cell.ts";
import type { Grid } from "./grid.ts";

export type { Cell };

export type Move = "walk" | "slide" | "skate";

/** A setting that is absent or `undefined` has its default. */
export interface Settings {
  /** How the runner moves. */
  move?: Move | undefined;
  starts?: readonly Cell[] | undefined;
  goals?: readonly Cell[] | undefined;
  /** In place of goals: step off the map. */
  toEdge?: boolean | undefined;
  /** The most walls that may be broken; `Infinity` for any number. */
  breaks?: number | undefined;
  fires?: readonly Cell[] | undefined;
  /** The fire spreads on every Nth tick. */
  fireEvery?: number | undefined;
  /** Ticks spent standing on the start. */
  wait?: number | undefined;
  /** Fire never enters a goal. */
  safeGoals?: boolean | undefined;
  /** A goal ends a slide. */
  catchGoals?: boolean | undefined;
  /** A diagonal move needs both (`clear`), one (`corner`) or neither of its side cells open. */
  diagonals?: "no" | "clear" | "corner" | "always" | undefined;
  /** The price of a straight move. */
  stepCost?: number | undefined;
  /** The price of a diagonal move; exactly `stepCost` times the root of 2 if absent. */
  diagonalCost?: number | undefined;
  /** Added to each move that changes direction. */
  turnCost?: number | undefined;
  /** The direction of the move before the first, as a route's letter. */
  heading?: "none" | "U" | "D" | "L" | "R" | "7" | "9" | "1" | "3" | undefined;
  /** Every cell at most this far from a goal is a goal too. */
  within?: number | undefined;
  /** The runner is a square of so many cells a side, and its cell is the top left one. */
  size?: number | undefined;
  /** How this runner sees the map: `["pit=floor", "5..9=wall"]`. The last match wins. */
  treat?: readonly string[] | undefined;
  /** Only routes that cost at most this count. */
  limit?: number | undefined;
  /** Cells where other units stand. */
  avoid?: readonly Cell[] | undefined;
  /** With no route, go as near to a goal as can be. */
  partial?: boolean | undefined;
  /** To win, hold every letter of key on the map. */
  needKeys?: boolean | undefined;
  /** The letters of the keys held at the outset. */
  holding?: string | undefined;
  /** What messages call the fire, such as `water`. */
  fireName?: string | undefined;
}

/** A grid and a question about it. `{ ...level, breaks: 2 }` is another that shares the grid. */
export interface Level extends Settings {
  grid: Grid;
}

/** Moves from a start. They need not win, or even be allowed. */
export interface Attempt {
  start: Cell;
  /** `U`, `D`, `L` or `R` for each move or, for a diagonal, its keypad digit: `7`, `9`, `1`, `3`. */
  letters: string;
}

export interface Route extends Attempt {
  /** False if a `partial` level has no route, and this only comes as near as it can. */
  solved: boolean;
  moves: number;
  cost: number;
  end: Cell;
  /** The walls that it breaks, in order. */
  broken: Cell[];
  /** On ice or through portals: the two ends of each straight leg, for `waypoints` and `turns`. */
  legs?: Cell[];
}

export interface Check {
  wins: boolean;
  moves: number;
  /** Of the moves, as far as they can be made. */
  cost: number;
  /** A start that the moves win from, or else the one that they get furthest from. */
  start: Cell;
  /** The first move that fails, counted from 1. */
  failedAt: number | null;
  /** Why the moves do not win; empty if they do. */
  why: string;
}

/** As `waygrid report --json` has it. A question that does not apply has no key. */
export interface Report {
  route: Route | null;
  unique?: boolean;
  why?: string;
  nearest?: Cell | null;
  fewestBreaks?: number | null;
  movesByBreaks?: [breaks: number, cost: number][];
  latestStart?: number | "unlimited" | null;
  stuck?: Cell[];
  touched?: number;
}

export interface Reached {
  cell: Cell;
  cost: number;
  /** The letter that ends some best route there. A start has none. */
  lastMove: string | null;
}

export interface Chokepoints {
  /** The floor cells, starts and goals aside, that would leave no route if made bedrock. */
  cells: Cell[];
  /** The same for each start alone, if there are several. */
  byStart: { start: Cell; cost: number | null; cells: Cell[] }[];
}

export type FieldKind =
  "start" | "goal" | "fire" | "margin" | "next" | "owner" | "region" | "latest";

/** A whole file. */
export type Contents = string | Uint8Array | ArrayBuffer;

export interface ParseOptions {
  /** What symbols mean: `{ 0: "floor", "2..9": "cost" }`, or `["0=floor"]` where order matters. */
  legend?: Readonly<Record<string, string>> | readonly string[] | undefined;
  /** Stands for the file in errors. */
  name?: string | undefined;
}

export interface LoadOptions {
  /** The WebAssembly or its address, where it does not lie beside the package's code. */
  wasm?: string | URL | ArrayBuffer | Uint8Array | undefined;
}

/** The engine. Every call is synchronous, and throws a `WaygridError` for bad input. */
export interface Waygrid {
  readonly version: string;

  /** Reads plain text, a matrix, JSON rows or a Moving AI map. Settings at their default are absent. */
  parseLevel(contents: Contents, options?: ParseOptions): Level;
  /** Plain text that `parseLevel` and the command read back. */
  toText(level: Level): string;

  /** A route of least cost, or null if there is none. */
  solve(level: Level): Route | null;
  /** The cost alone, which is cheaper to find. */
  cost(level: Level): number | null;
  /** The start, then the cell where each move ends. A `Route` keeps its own through any edit. */
  waypoints(level: Level, route: Attempt): Cell[];
  /** The start, each cell where the route turns, both ends of each portal, and the end. */
  turns(level: Level, route: Attempt): Cell[];
  /** Some of the route's cells, between which a sprite can go in straight lines. */
  smooth(level: Level, route: Attempt): Cell[];
  /** Whether the runner could go straight from the centre of one cell to the other's. */
  visible(level: Level, from: Cell, to: Cell): boolean;
  /** The cells that the runner can come to, by cost, row and column. */
  reachable(level: Level): Reached[];
  /** Plays the moves from each start in turn. */
  check(level: Level, letters: string): Check;
  /** A best way on after those moves, or null if one fails or the game can no longer be won. */
  hint(level: Level, attempt: Attempt): Route | null;
  report(level: Level): Report;
  /** Where a tower may not be built. */
  chokepoints(level: Level): Chokepoints;

  /** Later calls ask this often, and throw an `interrupted` error if it is true. */
  setInterrupt(saysStop: (() => boolean) | null): void;

  /** A number for each cell, row by row, or NaN where there is none. */
  field(level: Level, of?: FieldKind): Float64Array;
  /** The same into `out`. In an `Int32Array`, -1 is none and `2 ** 31 - 1` is infinite. */
  field<Out extends Float64Array | Int32Array>(level: Level, of: FieldKind, out: Out): Out;
  /** Lowers each value, in place, to the least of any cell's value plus the cost of going there. */
  relax(level: Level, values: Float64Array): Float64Array;
}
