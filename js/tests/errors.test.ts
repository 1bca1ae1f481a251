import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, type Level, load, WaygridError } from "waygrid";
import { load as loadEditor } from "waygrid/editor";

const waygrid = await load();
const level = waygrid.parseLevel("S#G\n...");
const solve = (settings: object) => () => waygrid.solve({ ...level, ...settings });

test("an error has its kind and position", () => {
  assert.throws(() => waygrid.parseLevel("S.G\n.%.", { name: "a.txt" }), {
    name: "WaygridError",
    kind: "badInput",
    position: { file: "a.txt", line: 2, column: 2 },
    message: /^a\.txt:2:2: unknown symbol '%'.* give legend \["%=\?"\]$/,
  });
  assert.throws(solve({ move: "slide", breaks: 1 }), { kind: "unsupported", position: null });
  assert.throws(() => new Grid(10_000, 10_000), { kind: "pastLimit" });
  assert.throws(() => waygrid.parseLevel("2 2\n00\n00\n"), /judge's input.*waygrid\/editor/);
});

test("what makes no sense is named, and the engine goes on working", () => {
  const faults: [() => unknown, RegExp][] = [
    [solve({ stepcost: 2 }), /unknown setting 'stepcost'; expected .*stepCost/],
    [solve({ diagonalCost: 1.4 }), /use step-cost 10 and diagonal-cost 14/],
    [solve({ diagonals: true }), /diagonals is 'true'; expected no, clear/],
    [solve({ breaks: NaN }), /breaks is 'NaN'/],
    [solve({ breaks: -1 }), /breaks is '-1'/],
    [solve({ toEdge: "no" }), /toEdge is 'no'/],
    [solve({ starts: [0, 0] }), /a cell of starts is 0; expected \[row, col\]/],
    [solve({ starts: [[0.5, 0]] }), /\[0.5, 0\]/],
    [solve({ starts: [[2 ** 32, 0]] }), /\[4294967296, 0\]/],
    [solve({ avoid: [[1, 1], null] }), /a cell of avoid is null/],
    [solve({ starts: [[0, 1]] }), /the start at \(0, 1\) is on a wall/],
    [solve({ goals: [[5, 5]] }), /outside/],
    [solve({ starts: undefined }), /there is no start/],
    [solve({ grid: level.grid.toData() }), /expected a Grid/],
    [() => waygrid.solve(null as unknown as Level), /expected a Grid/],
    [() => waygrid.field(level, "start", new Int32Array(5)), /5 values; expected 2 x 3/],
    [() => waygrid.field(level, "start", new Float32Array(6) as never), /Float64Array/],
    [() => waygrid.check(level, "DX"), /move 2 is not/],
    [() => waygrid.waypoints(level, null as never), /the start is undefined/],
    [() => waygrid.parseLevel("0", { legend: new Map() as never }), /legend .*plain object/],
    [() => waygrid.parseLevel("0", { legend: "0=floor" as never }), /legend is '0=floor'/],
    [() => waygrid.parseLevel("type octile\nheight 9000\nwidth 9000\nmap\n"), /past the limit/],
    [() => Grid.from({ rows: 1, cols: 2 } as never), /the terrain is undefined/],
    [() => level.grid.set(2, 0, 1), /\(2, 0\) is no cell/],
    [() => level.grid.setCost(0, 0, 65536), /the cost is 65536/],
    [() => level.grid.setPuzzle(0, 0, "key 1"), /'key 1'/],
    [() => Grid.from({ rows: 1, cols: 2, terrain: [0, 256] }), /terrain at \(0, 1\) is 256/],
    [() => Grid.from({ rows: 1, cols: 2, terrain: [0, 0], costs: [1] }), /1 values of cost/],
  ];
  for (const [fault, message] of faults) {
    // The second time, the engine may believe that it already has the settings.
    assert.throws(fault, WaygridError);
    assert.throws(fault, message);
    assert.equal(waygrid.cost(level), 4);
  }
});

test("the WebAssembly may be given, and the wrong file is named", async () => {
  const file = "node_modules/waygrid/dist/waygrid.wasm";
  for (const wasm of [file, readFileSync(file)])
    assert.equal((await load({ wasm })).cost(level), 4);
  await assert.rejects(load({ wasm: "absent.wasm" }), {
    kind: "file",
    message: /from absent.wasm/,
  });
  await assert.rejects(load({ wasm: "package.json" }), {
    kind: "file",
    message: /load\({ wasm }\)/,
  });
  await assert.rejects(loadEditor({ wasm: file }), /not this entry point's/);
});
