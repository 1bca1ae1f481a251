// The engine's copies of the grids that were asked about lately. Dropping the stalest keeps its
// memory bounded without any help from the caller or the garbage collector.
import type { Engine } from "./engine.ts";
import type { Grid } from "./grid.ts";

interface Mirror {
  address: number;
  editCount: number;
  weight: number;
}

/** In cells, with each grid counted as some more than it has. A larger grid is kept alone. */
const BUDGET = 2 ** 25;
const OVERHEAD = 2 ** 12;

export class Mirrors {
  private readonly byGrid = new WeakMap<Grid, Mirror>();
  /** From the least recently used to the most. */
  private readonly kept = new Set<Mirror>();
  private latest: Mirror | undefined;
  private weight = 0;

  constructor(private readonly engine: Engine) {}

  /** The address of a copy that is up to date. */
  addressOf(grid: Grid): number {
    const { edits, editCount } = grid.store;
    let mirror = this.byGrid.get(grid);
    if (!mirror || !this.kept.has(mirror) || editCount - mirror.editCount > edits.length) {
      if (mirror) this.drop(mirror);
      mirror = this.add(grid);
    } else if (mirror.editCount !== editCount) {
      for (const index of edits.slice(mirror.editCount - editCount)) this.copy(grid, mirror, index);
    }
    mirror.editCount = editCount;
    if (mirror !== this.latest) {
      this.kept.delete(mirror);
      this.kept.add((this.latest = mirror));
    }
    return mirror.address;
  }

  private add(grid: Grid): Mirror {
    const { terrain, costs, puzzle } = grid.store;
    const weight = terrain.length + OVERHEAD;
    for (const stalest of this.kept) {
      if (this.weight + weight <= BUDGET) break;
      this.drop(stalest);
    }
    const [address] = this.engine.call("add_grid", [grid.rows, grid.cols], [terrain, costs ?? ""]);
    // Until it is whole, it counts as too old to be brought up to date.
    const mirror = { address: address as number, editCount: -Infinity, weight };
    this.byGrid.set(grid, mirror);
    this.kept.add(mirror);
    this.weight += weight;
    for (const index of puzzle.keys()) this.copy(grid, mirror, index);
    return mirror;
  }

  private drop(mirror: Mirror): void {
    if (!this.kept.delete(mirror)) return;
    this.weight -= mirror.weight;
    this.engine.call("drop_grid", [mirror.address]);
  }

  private copy(grid: Grid, { address }: Mirror, index: number): void {
    const { terrain, costs, puzzle } = grid.store;
    const [row, col] = [Math.floor(index / grid.cols), index % grid.cols];
    const numbers = [address, row, col, terrain[index] as number, costs?.[index] ?? 1];
    this.engine.call("set_cell", numbers, [puzzle.get(index) ?? ""]);
  }
}
