// The command, which the package is held to. These tests run outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Route } from "waygrid";

export const inCheckout = (...parts: string[]) => join(process.env.WAYGRID_SOURCE ?? "", ...parts);

export function command(words: string[], input: string | Uint8Array = "") {
  const outcome = spawnSync(process.env.WAYGRID ?? "waygrid", words, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  assert.ifError(outcome.error);
  return outcome;
}

/** The keys of `solve --json`. */
export function asTheCommandHasIt(route: Route | null) {
  const { solved = false, moves = null, cost = null, letters = null } = route ?? {};
  const { start = null, end = null, broken = [] } = route ?? {};
  return { solved, moves, cost, route: letters, start, end, broken };
}

/** Its best route goes round the mud, and diagonally. */
export const MUDDY_LEVEL = "diagonals: clear\nlegend: ~=cost 9\nS~~G\n....\n";
export const MUDDY_ROUTE = { letters: "3R9", cost: 1 + 2 * Math.SQRT2 };
