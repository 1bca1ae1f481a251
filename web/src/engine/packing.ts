// Between the page's cells and the package's levels.
import { type Cell, type Editor, Grid, type Level, type Puzzle } from "waygrid/editor";
import {
  bare,
  costOf,
  type Ground,
  groundBits,
  groundName,
  grounds,
  markBits,
  marks,
  plainFloor,
  withCost,
} from "../level/cell.ts";
import { cellAt, indexOf, type PackedLevel, requirePageSize } from "../level/draft.ts";
import { Rulebook } from "../level/rulebook.ts";

/** The part of a level that is in force. */
export function unpacked(engine: Editor, packed: PackedLevel): Level {
  const { rows, cols, cells } = packed;
  const rulebook = new Rulebook(engine, packed.rules);
  const meanings = grounds.map((ground) => engine.meanings.find(({ name }) => name === ground));
  const terrain = new Uint8Array(cells.length);
  let costs: Uint16Array | undefined;
  const puzzle: [number, number, Puzzle][] = [];
  const lists = marks.map((mark) => ({ ...mark, found: [] as Cell[] }));
  for (let index = 0; index < cells.length; index += 1) {
    const value = rulebook.inForce(cells[index] ?? 0);
    if (value === plainFloor) continue;
    const meaning = meanings[value & groundBits];
    terrain[index] = meaning?.terrain ?? 0;
    if (meaning?.isPuzzle) puzzle.push([...cellAt(packed, index), groundName(value) as Puzzle]);
    if (costOf(value) > 1) (costs ??= new Uint16Array(cells.length).fill(1))[index] = costOf(value);
    if ((value & markBits) === 0) continue;
    for (const { bit, found } of lists) if (value & bit) found.push(cellAt(packed, index));
  }
  const level: Level = {
    ...rulebook.rules,
    grid: Grid.from({ rows, cols, terrain, costs, puzzle }),
  };
  for (const { setting, found } of lists) if (found.length > 0) level[setting] = found;
  return level;
}

export function packed(engine: Editor, level: Level): PackedLevel {
  const { grid, starts, goals, fires, avoid, ...rules } = level;
  requirePageSize(grid);
  const { rows, cols, terrain, costs, puzzle = [] } = grid.toData();
  const byTerrain: number[] = [];
  for (const meaning of engine.meanings) {
    const ground = grounds.find((name) => name === meaning.name);
    if (ground && !meaning.isPuzzle) byTerrain[meaning.terrain] = bare(ground);
  }
  const cells = new Uint32Array(terrain).map((kind) => byTerrain[kind] ?? plainFloor);
  const add = (cell: Cell, bits: number) => {
    cells[indexOf(grid, cell)] = (cells[indexOf(grid, cell)] ?? 0) | bits;
  };
  for (const [row, col, name] of puzzle) {
    const [ground, letter] = name.split(" ");
    add([row, col], bare(ground as Ground, letter));
  }
  const lists = { starts, goals, fires, avoid };
  for (const { setting, bit } of marks) for (const cell of lists[setting] ?? []) add(cell, bit);
  costs?.forEach((cost, index) => (cells[index] = withCost(cells[index] ?? 0, cost)));
  return { rows, cols, cells, rules };
}
