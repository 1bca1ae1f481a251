// Levels and routes on their way to and from the engine. js/engine/game/levels.hpp is the other side.
import { asCell, asList, asSwitch, asText, asTexts, unexpected, unknown } from "./arguments.ts";
import { type Engine, type Input, NONE } from "./engine.ts";
import { Grid, type GridData } from "./grid.ts";
import { Mirrors } from "./mirrors.ts";
import type { Level, Settings } from "./types.ts";

interface Row {
  name: string;
  /** In plain text. */
  spelling: string;
  hasTexts: boolean;
  /** Its place among the settings that have cells, or -1. */
  list: number;
}

const OTHER_KEYS = ["grid", "toEdge", "fireName"];
const LARGEST_COUNT = 2n ** 63n - 1n;

/** The engine's own parser then checks it, and words the error. */
function spelt(name: string, value: unknown): string {
  if (value === Infinity) return String(LARGEST_COUNT);
  if (Number.isInteger(value)) return String(BigInt(value as number));
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw unexpected(name, value, "a single value");
}

export class Session {
  readonly version: string;
  private readonly rows: Map<string, Row>;
  private readonly noCells: (readonly unknown[])[];
  private mirrors: Mirrors;
  /** What the engine has but for cells: the fire's name, and then a row and a value in turn. */
  private chosen: readonly unknown[] = NONE;

  constructor(readonly engine: Engine) {
    const [version, table] = engine.call("about") as [string, Row[]];
    this.version = version;
    this.rows = new Map(table.map((row) => [row.name, row]));
    this.noCells = table.filter((row) => row.list >= 0).map(() => NONE);
    this.mirrors = new Mirrors(engine);
    engine.onRestart = () => {
      this.mirrors = new Mirrors(engine);
      this.chosen = NONE;
    };
  }

  /** Calls an export about a level. */
  ask(
    level: Level,
    name: string,
    numbers?: readonly number[],
    inputs?: readonly Input[],
    target?: ArrayBufferView,
  ): unknown[] {
    this.choose(level, this.mirrors.addressOf(gridOf(level)));
    return this.engine.call(name, numbers, inputs, target);
  }

  /** Makes these the engine's current settings, on the grid at that address. */
  choose(settings: Settings, address: number): void {
    const lists = this.noCells.slice();
    const values: unknown[] = [asText("fireName", settings.fireName ?? "")];
    const keyed = this.withEveryKey(settings);
    // Going through a level's few keys is quicker than the table.
    for (const key in keyed) {
      const value = keyed[key] ?? null;
      const row = this.rows.get(key);
      if (!row && !OTHER_KEYS.includes(key)) {
        throw unknown("setting", key, [...this.rows.keys(), ...OTHER_KEYS]);
      }
      if (!row || value === null) continue;
      if (row.list >= 0) lists[row.list] = asList(key, value);
      else if (!row.hasTexts) values.push(row, value);
      else for (const entry of asTexts(key, value)) values.push(row, entry);
    }
    const { chosen } = this;
    if (values.length !== chosen.length || values.some((value, at) => value !== chosen[at])) {
      this.chooseValues(values);
    }
    this.engine.call("choose_grid", [address, asSwitch("toEdge", settings.toEdge) ? 1 : 0], lists);
    if (!this.engine.tookOddCell) return;
    for (const { name, list } of this.rows.values()) {
      for (const cell of lists[list] ?? NONE) asCell(`a cell of ${name}`, cell);
    }
  }

  /** A class's getters are not among its keys. */
  private withEveryKey(settings: object): Record<string, unknown> {
    const given = settings as Record<string, unknown>;
    if (Object.getPrototypeOf(given) === Object.prototype) return given;
    const read = Object.fromEntries([...this.rows.keys()].map((key) => [key, given[key]]));
    return Object.setPrototypeOf(read, given) as typeof given;
  }

  private chooseValues(values: unknown[]): void {
    const words = [values[0] as string];
    for (let at = 1; at < values.length; at += 2) {
      const { name, spelling } = values[at] as Row;
      words.push(spelling, spelt(name, values[at + 1]));
    }
    this.chosen = NONE;
    this.engine.call("choose_settings", [words.length >> 1], words);
    this.chosen = values;
  }
}

export function gridOf(level: Level): Grid {
  const grid = (level as Partial<Level> | null | undefined)?.grid;
  if (grid instanceof Grid) return grid;
  throw unexpected("the level's grid", grid, "a Grid, as from parseLevel or Grid.from");
}

export const RESULTS_PER_LEVEL = 3;

export function levelFrom(results: unknown[]): Level {
  type Rest = Omit<GridData, "terrain"> & { settings: Settings };
  const [{ settings, ...rest }, terrain, costs] = results as [Rest, ArrayBuffer, ArrayBuffer];
  const grid = Grid.from({
    ...rest,
    terrain: new Uint8Array(terrain),
    costs: costs.byteLength > 0 ? new Uint16Array(costs) : undefined,
  });
  return { grid, ...settings };
}
