// What the page asks of the package, in a worker. All that goes in and out is plain data.
import type { Attempt, Editor, Level, ReadOptions, Recipe } from "waygrid/editor";
import type { PackedLevel } from "../level/draft.ts";
import { type OverlayKind, overlaysOf } from "./overlays.ts";
import { packed, unpacked } from "./packing.ts";

const mostTiles = 2 ** 14;

export function questionsFor(engine: Editor) {
  /** The tick at which each cell is alight, for a level that has no route to replay. */
  function fireAlone(level: Level) {
    if (!level.fires) return null;
    const litAt = engine.field(level, "fire", new Int32Array(level.grid.rows * level.grid.cols));
    return { litAt, lastTick: litAt.reduce((last, tick) => Math.max(last, tick)) };
  }

  return {
    about() {
      const { version, settings, meanings, problems, shapes, theme } = engine;
      return { version, settings, meanings, problems, shapes, theme };
    },

    /** Gives one of the file's cases. */
    read(bytes: Uint8Array, options: ReadOptions, index: number) {
      const { cases, ...reading } = engine.read(bytes, options);
      const chosen = cases[index];
      const found = chosen && { level: packed(engine, chosen.level), judge: chosen.judge };
      return { ...reading, count: cases.length, found };
    },

    /** The problems whose input this could be. */
    problemsThatRead: (bytes: Uint8Array) =>
      engine.problems.filter(({ id }) => {
        try {
          return engine.read(bytes, { problem: id }).needs === null;
        } catch {
          return false;
        }
      }),

    /** For each cell of a Tiled map, the highest ID of a tile on it, or -1. Each is read as a cost. */
    tiles(bytes: Uint8Array, options: ReadOptions) {
      const legend = Array.from({ length: mostTiles }, (_, at) => `tile:${at + 1}=cost ${at + 2}`);
      const [found] = engine.read(bytes, { ...options, legend, standalone: true }).cases;
      const { rows = 0, cols = 0, costs } = found?.level.grid.toData() ?? {};
      if (!costs) throw new Error("it has no tiles");
      return { rows, cols, values: Int32Array.from(costs, (cost) => cost - 1 || -1) };
    },

    text: (level: PackedLevel) => engine.toText(unpacked(engine, level)),

    solve(given: PackedLevel) {
      const level = unpacked(engine, given);
      const route = engine.solve(level);
      const replay = route && engine.replay(level, route);
      const fire = route ? null : fireAlone(level);
      return { route, replay, fire, firstStart: level.starts?.[0] };
    },

    replay(given: PackedLevel, attempt: Attempt) {
      const level = unpacked(engine, given);
      const replay = engine.replay(level, attempt);
      const isAtLimit =
        replay.status === "trapped" &&
        engine.replay({ ...level, limit: undefined }, { ...attempt, letters: replay.letters })
          .allowed !== "";
      return { ...replay, isAtLimit };
    },

    hint: (level: PackedLevel, attempt: Attempt) => engine.hint(unpacked(engine, level), attempt),

    report(given: PackedLevel) {
      const level = unpacked(engine, given);
      return { ...engine.report(level), ...engine.difficulty(level) };
    },

    overlays: (level: PackedLevel, kind: OverlayKind) =>
      overlaysOf(engine, unpacked(engine, level), kind),

    generate(recipe: Recipe) {
      const { level, why } = engine.generate(recipe);
      if (!level) throw new Error(why);
      return packed(engine, level);
    },
  };
}

export type Questions = ReturnType<typeof questionsFor>;
export type AnswerTo<Name extends keyof Questions> = ReturnType<Questions[Name]>;

export interface Question {
  name: keyof Questions;
  values: unknown[];
}
export type Reply = { answer: unknown } | { error: string };
