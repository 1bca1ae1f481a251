// Checks of what JavaScript's callers pass, where the types cannot hold them to it.
import type { Cell } from "./cell.ts";
import { WaygridError } from "./error.ts";

export function unexpected(what: string, value: unknown, expected: string): WaygridError {
  let shown = typeof value === "string" ? `'${value}'` : String(value);
  if (Array.isArray(value)) shown = `[${value.slice(0, 4).map(String).join(", ")}]`;
  else if (typeof value === "object" && value !== null) shown = "another kind of object";
  return new WaygridError(`${what} is ${shown.slice(0, 60)}; expected ${expected}`);
}

export function isWithin(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function asWhole(what: string, value: unknown, least: number, most: number): number {
  if (isWithin(value, least, most)) return value as number;
  throw unexpected(what, value, `a whole number from ${least} to ${most}`);
}

export function asText(what: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw unexpected(what, value, "a string");
}

export function asTexts(what: string, value: unknown): string[] {
  if (Array.isArray(value)) return value.map((entry) => asText(`an entry of ${what}`, entry));
  throw unexpected(what, value, "an array of strings");
}

/** One that is absent is false. */
export function asSwitch(what: string, value: unknown): boolean {
  if (typeof (value ?? false) === "boolean") return value === true;
  throw unexpected(what, value, "true or false");
}

export function asContents(value: unknown): string | ArrayBufferView {
  if (typeof value === "string" || ArrayBuffer.isView(value)) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw unexpected("the file", value, "a string, a Uint8Array or an ArrayBuffer");
}

/** A whole number of 31 bits, so that the engine can add two. */
function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && (value << 1) >> 1 === value;
}

/** Whether it lies on the map is for the engine to say. */
export function isCell(value: unknown): value is Cell {
  if (!Array.isArray(value) || value.length !== 2) return false;
  return isCoordinate(value[0]) && isCoordinate(value[1]);
}

export function asCell(what: string, value: unknown): Cell {
  if (isCell(value)) return value;
  throw unexpected(what, value, "[row, col], in whole numbers");
}

export function asList(what: string, value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw unexpected(what, value, "an array of [row, col]");
}

export function unknown(what: string, key: string, known: Iterable<string>): WaygridError {
  return new WaygridError(`unknown ${what} '${key}'; expected one of ${[...known].join(", ")}`);
}

/** A misspelt name would otherwise be passed over, and the answer be to another question. */
export function requireKnownKeys(what: string, given: object, known: ReadonlySet<string>): void {
  for (const key in given) if (!known.has(key)) throw unknown(what, key, known);
}

/** As `KEY=MEANING`. */
export function legendEntries({ legend }: { legend?: unknown }): string[] {
  if (Array.isArray(legend)) return asTexts("the legend", legend);
  return entriesOf("the legend", legend).map(
    ([key, meaning]) => `${key}=${asText(`the meaning of ${key}`, meaning)}`,
  );
}

/** `Object.entries` would find nothing in a `Map`, and the letters in a string. */
export function entriesOf(what: string, table: unknown): [string, unknown][] {
  if (table === undefined || table === null) return [];
  if (typeof table === "object" && !(Symbol.iterator in table)) return Object.entries(table);
  throw unexpected(what, table, "a plain object");
}
