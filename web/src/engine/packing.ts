// Between the page's cells and the package's levels.
import { type Cell, type Editor, Grid, type Level, type Puzzle } from "waygrid/editor";
import { bare, bits, costOf, groundName, marks, marksOf, withCost } from "../level/cell.ts";
import { cellAt, indexOf, type PackedLevel, requirePageSize } from "../level/draft.ts";
import { Rulebook } from "../level/rulebook.ts";

/** The part of a level that is in force. */
export function unpacked(engine: Editor, packed: PackedLevel): Level {
  const { rows, cols, cells } = packed;
  const rulebook = new Rulebook(engine, packed.rules);
  const terrain = new Uint8Array(cells.length);
  let costs: Uint16Array | undefined;
  const puzzle: [number, number, Puzzle][] = [];
  const lists: Partial<Record<(typeof marks)[number]["setting"], Cell[]>> = {};
  for (let index = 0; index < cells.length; index += 1) {
    const value = rulebook.inForce(cells[index] ?? 0);
    const meaning = rulebook.meanings[value & bits.ground];
    terrain[index] = meaning?.terrain ?? 0;
    if (meaning?.isPuzzle) puzzle.push([...cellAt(packed, index), groundName(value) as Puzzle]);
    if (costOf(value) > 1) (costs ??= new Uint16Array(cells.length).fill(1))[index] = costOf(value);
    if ((value & bits.marks) === 0) continue;
    for (const { setting } of marksOf(value)) (lists[setting] ??= []).push(cellAt(packed, index));
  }
  return { ...rulebook.rules, ...lists, grid: Grid.from({ rows, cols, terrain, costs, puzzle }) };
}

export function packed(level: Level): PackedLevel {
  const { grid, starts, goals, fires, avoid, ...rules } = level;
  requirePageSize(grid);
  const { rows, cols, terrain, costs, puzzle = [] } = grid.toData();
  const cells = new Uint32Array(terrain).map((ground, at) => withCost(ground, costs?.[at] ?? 1));
  const add = (cell: Cell, more: number) => {
    cells[indexOf(grid, cell)] = (cells[indexOf(grid, cell)] ?? 0) | more;
  };
  for (const [row, col, name] of puzzle) add([row, col], bare(...(name.split(" ") as [string])));
  const lists = { starts, goals, fires, avoid };
  for (const { setting, bit } of marks) for (const cell of lists[setting] ?? []) add(cell, bit);
  return { rows, cols, cells, rules };
}
