// Each runner in the race, set up as favourably as its own interface allows.
import EasyStar from "easystarjs";
import PF from "pathfinding";
import type { Cell, Grid, Waygrid } from "waygrid";

export interface Runner {
  name: string;
  /** Whether it means to find a shortest route. */
  aimsAtShortest: boolean;
  /** Not timed. */
  prepare?: () => void;
  /** Timed. It finds every cell of a route, and what it returns puts those in one form. */
  search: (start: Cell, goal: Cell) => () => readonly Cell[];
}

function rowsOf(grid: Grid): number[][] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.cols }, (_, col) => (grid.get(row, col) === 0 ? 0 : 1)),
  );
}

export function ours(waygrid: Waygrid, grid: Grid, diagonal: boolean): Runner {
  const diagonals = diagonal ? "clear" : "no";
  return {
    name: "waygrid",
    aimsAtShortest: true,
    search(start, goal) {
      const level = { grid, starts: [start], goals: [goal], diagonals } as const;
      const route = waygrid.solve(level);
      const cells = route ? waygrid.waypoints(level, route) : [];
      return () => cells;
    },
  };
}

function easyStar(grid: Grid, diagonal: boolean): Runner {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(grid));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (diagonal) finder.enableDiagonals();
  return {
    name: "easystarjs",
    aimsAtShortest: true,
    search(start, goal) {
      let path: { x: number; y: number }[] = [];
      finder.findPath(start[1], start[0], goal[1], goal[0], (found) => (path = found));
      finder.calculate();
      return () => path.map(({ x, y }) => [y, x]);
    },
  };
}

/**
 * A search spoils its grid, and the package's advice is to clone that each time, which takes longer
 * than most searches. So its marks are wiped instead, off the clock.
 */
function wipe(grid: PF.Grid): void {
  for (let y = 0; y < grid.height; ++y) {
    for (let x = 0; x < grid.width; ++x) {
      const node = grid.getNodeAt(x, y) as unknown as Record<string, unknown>;
      node.g = node.h = node.f = node.by = 0;
      node.opened = node.closed = false;
      node.parent = null;
    }
  }
}

export function rivals(grid: Grid, diagonal: boolean): Runner[] {
  const theirs = new PF.Grid(rowsOf(grid));
  const { OnlyWhenNoObstacles, Never } = PF.DiagonalMovement;
  const options = {
    diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never,
    heuristic: diagonal ? PF.Heuristic.octile : PF.Heuristic.manhattan,
  };
  const runner = (name: string, finder: PF.Finder, aimsAtShortest = true): Runner => ({
    name,
    aimsAtShortest,
    prepare: () => wipe(theirs),
    search(start, goal) {
      const path = finder.findPath(start[1], start[0], goal[1], goal[0], theirs);
      return () => path.map(([x, y]) => [y, x] as Cell);
    },
  });
  const runners = [
    easyStar(grid, diagonal),
    runner("A*", new PF.AStarFinder(options)),
    runner("two-way A*", new PF.BiAStarFinder(options)),
    runner("jump points", PF.JumpPointFinder(options)),
    runner("greedy", new PF.BestFirstFinder(options), false),
  ];
  // With diagonals these would count moves, and not cost.
  if (!diagonal) runners.push(runner("two-way BFS", new PF.BiBreadthFirstFinder(options)));
  return runners;
}
