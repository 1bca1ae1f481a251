// Runs the engine away from the page. The first message is its WebAssembly, and the rest are
// questions, which are answered in the order that they came. All that goes in and out is plain data.
import { type Attempt, type Editor, load, type ReadOptions, type Recipe } from "waygrid/editor";
import type { PackedLevel } from "../level/draft.ts";
import { messageOf } from "../words.ts";
import { type OverlayKind, overlaysOf } from "./overlays.ts";
import { packed, unpacked } from "./packing.ts";

const mostTiles = 2 ** 14;

function questionsFor(engine: Editor) {
  return {
    about() {
      const { version, settings, meanings, problems, shapes, theme } = engine;
      return { version, settings, meanings, problems, shapes, theme };
    },

    /** Gives one of the file's cases. */
    read(bytes: Uint8Array, options: ReadOptions, index: number) {
      const { cases, ...reading } = engine.read(bytes, options);
      const chosen = cases[index];
      const found = chosen && { level: packed(chosen.level), judge: chosen.judge };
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
      const found = { route, replay, fire: null, firstStart: level.starts?.[0] };
      if (route || !level.fires) return found;
      // With no route to replay, the fire spreads by itself.
      const litAt = engine.field(level, "fire", new Int32Array(given.cells.length));
      return {
        ...found,
        fire: { litAt, lastTick: litAt.reduce((last, at) => Math.max(last, at)) },
      };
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
      return packed(level);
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

onmessage = ({ data: wasm }: MessageEvent<Uint8Array>) => {
  const loading = load({ wasm }).then(questionsFor);
  const answer = async ({ name, values }: Question): Promise<Reply> => {
    try {
      const questions = (await loading) as Record<typeof name, (...given: unknown[]) => unknown>;
      return { answer: questions[name](...values) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
  onmessage = async ({ data }: MessageEvent<Question>) => postMessage(await answer(data));
};
