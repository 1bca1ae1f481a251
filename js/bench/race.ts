// Races the package against `pathfinding` and `easystarjs`: npm run race -- FILE.map...
// Each map needs its FILE.map.scen beside it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { Cell, Grid } from "waygrid";
import { ours, rivals, type Runner } from "./rivals.ts";

const { values: flags, positionals: maps } = parseArgs({
  allowPositionals: true,
  options: { queries: { type: "string", default: "20" }, rounds: { type: "string", default: "3" } },
});
const built = new URL("../dist/index.js", import.meta.url).href;
const waygrid = await ((await import(built)) as typeof import("waygrid")).load();

interface Query {
  start: Cell;
  goal: Cell;
  /** With diagonals, as the file gives it. */
  cost: number;
}

function readScenario(file: string): Query[] {
  const lines = readFileSync(file, "utf8").trim().split("\n").slice(1);
  const queries = lines.map((line): Query => {
    const [x = 0, y = 0, toX = 0, toY = 0, cost = 0] = line
      .trim()
      .split(/\s+/)
      .slice(4)
      .map(Number);
    return { start: [y, x], goal: [toY, toX], cost };
  });
  return queries.filter(({ cost }) => cost > 0);
}

/** Evenly through the file, which goes from short to long. `offset` is a part of one step. */
function sample(queries: Query[], count: number, offset: number): Query[] {
  const step = Math.max(queries.length / count, 2);
  const length = Math.floor(queries.length / step);
  return Array.from({ length }, (_, at) => queries[Math.floor((at + offset) * step)] as Query);
}

/** Throws unless the route joins its ends over floor, and cuts no corner. */
function costOf(route: readonly Cell[], grid: Grid, query: Query, diagonal: boolean): number {
  assert.deepEqual([route[0], route.at(-1)], [query.start, query.goal]);
  let cost = 0;
  route.reduce(([row, col], next) => {
    const step = Math.hypot(next[0] - row, next[1] - col);
    assert.ok(step < (diagonal ? 1.5 : 1.1));
    assert.equal(grid.get(...next) + grid.get(row, next[1]) + grid.get(next[0], col), 0);
    cost += step;
    return next;
  });
  return cost;
}

/** Each query counts with its best round, which leaves out pauses that are not the runner's. */
function run(runner: Runner, grid: Grid, queries: Query[], diagonal: boolean, rounds = 1) {
  const best = queries.map(() => Infinity);
  const round = () =>
    queries.map((query, at) => {
      runner.prepare?.();
      const began = performance.now();
      const route = runner.search(query.start, query.goal);
      best[at] = Math.min(best[at] ?? NaN, performance.now() - began);
      return costOf(route(), grid, query, diagonal);
    });
  const [costs = []] = Array.from({ length: rounds }, round);
  const milliseconds = best.reduce((sum, each) => sum + each);
  return { runner, costs, microseconds: (1000 * milliseconds) / queries.length };
}

function race(map: string, diagonal: boolean): void {
  const { grid } = waygrid.parseLevel(readFileSync(map));
  const all = readScenario(`${map}.scen`);
  const queries = sample(all, Number(flags.queries), 0.5);
  const others = sample(all, Number(flags.queries), 0);
  const results = [ours(waygrid, grid, diagonal), ...rivals(grid, diagonal)].map((runner) => {
    // Each warms up on other queries, and for the same time.
    const until = performance.now() + 500;
    for (let at = 0; performance.now() < until; ++at) {
      run(runner, grid, [others[(7 * at) % others.length] as Query], diagonal);
    }
    return run(runner, grid, queries, diagonal, Number(flags.rounds));
  });

  // Without diagonals the file has no answer, and the textbook A* gives it.
  const right = diagonal
    ? queries.map(({ cost }) => cost)
    : (results.find(({ runner }) => runner.name === "A*")?.costs ?? []);
  console.log(`${basename(map)}, ${diagonal ? 8 : 4}-way, ${queries.length} queries`);
  for (const { runner, costs, microseconds } of results) {
    const wrong = costs.filter((cost, at) => !(Math.abs(cost / (right[at] ?? NaN) - 1) < 1e-5));
    if (runner.name === "waygrid") assert.deepEqual(wrong, []);
    const ratio = microseconds / (results[0]?.microseconds ?? NaN);
    console.log(
      `  ${runner.name.padEnd(12)}${microseconds.toFixed(1).padStart(10)} µs` +
        `${ratio.toFixed(1).padStart(9)}x  ${wrong.length} not shortest` +
        (runner.aimsAtShortest ? "" : ", by design"),
    );
  }
}

for (const map of maps) {
  race(map, false);
  race(map, true);
}
