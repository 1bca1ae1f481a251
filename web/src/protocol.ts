// What the page and the engine (web/engine/workbench.cpp) say to each other.

export type Cell = [row: number, col: number];
export type Move = "U" | "D" | "L" | "R" | "7" | "9" | "1" | "3";

export interface Solution {
  solved: boolean;
  moves: number | null;
  cost: number | null;
  route: string | null;
  start: Cell | null;
  end: Cell | null;
  broken: Cell[];
}

/** As `waygrid report --json` gives it. */
export interface Report extends Solution {
  unique?: boolean;
  why?: string;
  nearest?: Cell | null;
  fewest_breaks?: number | null;
  moves_by_breaks?: [breaks: number, cost: number][];
  latest_start?: number | "unlimited" | null;
  stuck?: Cell[];
  touched?: number;
  states: number | null;
  lost_states: number | null;
  random_win_chance: number | null;
}

export interface Game {
  moves: number;
  cost: number;
  status: "playing" | "won" | "lost";
  /** Why the last move lost or was not allowed. */
  why: string;
  /** The best way on from here, once asked for. */
  hint: Solution | null;
}

export interface State {
  revision: number;
  rows: number;
  cols: number;
  /** What the level was read as; empty once it is edited. */
  format: string;
  cases: number;
  canUndo: boolean;
  /** Spelt as in plain text. */
  settings: Record<string, string>;
  lacks: "start" | "goal" | null;
  solution: Solution;
  /** What the judge expects, for a judge's input. */
  answer: string | null;
  game: Game | null;
  notes: string[];
}

/** Each of these is answered with the new state. */
export type Command =
  | { kind: "open"; name: string; problem: string }
  | { kind: "case"; index: number }
  | { kind: "press"; tool: string; cell: Cell }
  | { kind: "drag"; cell: Cell }
  | { kind: "resize"; rows: number; cols: number }
  | { kind: "set"; name: string; value: string }
  | { kind: "clear" | "undo" }
  | { kind: "game"; action: "start" | "stop" | "back" | "hint" | Move };

export interface Picture {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The names of the icons in it. */
  icons: string[];
}

export interface Overlay {
  meaning: string;
  scale: { least: string; most: string; colours: string[] } | null;
}

export interface Frame extends Picture {
  /** In the picture's pixels: the space around the map, and a cell's side. */
  margin: number;
  cell: number;
  caption: string;
  overlay: Overlay | null;
}

export interface View {
  width: number;
  height: number;
  largestCell: number;
  dark: boolean;
  overlay: string;
  /** The last, unless given. */
  frame?: number;
}

export interface Recipe {
  seed: number;
  rows: number;
  cols: number;
  shape: string;
  par?: number;
  fires?: number;
  unique: boolean;
  neverStuck: boolean;
}

/** A row of the engine's table of settings. */
export interface Setting {
  name: string;
  type: "count" | "switch" | "choice" | "letters";
  label: string;
  help: string;
  least: number;
  choices: string[];
  /** The rules that take it. */
  moves: string[];
}

export interface About {
  version: string;
  settings: Setting[];
  problems: { id: string; title: string }[];
  shapes: string[];
}

/** `report` and `generate` work on the level that is sent with them. */
export type Request =
  | Command
  | { kind: "about" | "text" | "report" }
  | { kind: "icons"; size: number; dark: boolean }
  | ({ kind: "draw" } & View)
  | ({ kind: "generate" } & Recipe);

export type Replies = Record<Command["kind"], State> & {
  about: About;
  text: string;
  report: string;
  generate: string;
  icons: Picture;
  draw: Frame;
};

export interface Question {
  request: Request;
  file?: Blob;
}

export type Answer = { reply: unknown } | { error: string };
