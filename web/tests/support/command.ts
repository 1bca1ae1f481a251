import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Runs the command that the page is held to, which `WAYGRID` may name. */
export function waygrid(words: string, input = "", ...more: string[]) {
  const command = process.env.WAYGRID ?? resolve("../build/waygrid");
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  const outcome = spawnSync(command, [...words.split(" "), ...more], options);
  assert.ifError(outcome.error);
  return outcome;
}
