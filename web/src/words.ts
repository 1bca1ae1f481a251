import type { Cell } from "waygrid/editor";

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const place = ([row, col]: Cell) => `(${row}, ${col})`;

export function places(cells: Cell[]): string {
  const most = 8;
  const listed = cells.slice(0, most).map(place).join(" ");
  return cells.length > most ? `${listed} and ${cells.length - most} more` : listed;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** A cost may have the root of 2 in it. */
export const rounded = (cost: number) => String(Number(cost.toFixed(3)));

/** The moves, and what they cost where that differs. */
export const spent = (moves: number, cost: number) =>
  counted(moves, "move") + (cost === moves ? "" : ` costing ${rounded(cost)}`);

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const cutShort = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most)}…` : text;

export const sentence = (text: string) => capitalised(text).replace(/(?<![.!?])$/, ".");

/** The theme knows a thing by its label. These are the names that differ. */
const labels: Record<string, string> = {
  ...{ rough: "rough floor", cost: "costly floor", avoid: "avoided", fault: "fails here" },
  ...{ up: "one way", down: "one way", left: "one way", right: "one way" },
  ...{ never: "fire never comes", revisit: "reached sooner with more breaks" },
};
export const labelOf = (name: string) => labels[name] ?? name;
