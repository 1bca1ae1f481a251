import {
  asContents,
  asSwitch,
  asText,
  asWhole,
  entriesOf,
  legendEntries,
  requireKnownKeys,
} from "../arguments.ts";
import { compile, Engine, inCamelCase } from "../engine.ts";
import { argumentsOf, questions } from "../questions.ts";
import { levelFrom, RESULTS_PER_LEVEL, Session } from "../session.ts";
import type { LoadOptions } from "../types.ts";
import type { Difficulty, Editor, Reading, ReadOptions, Recipe, Replay } from "./types.ts";

export * from "../data.ts";
export type * from "./types.ts";

/** The counts and switches of a recipe, from src/bind/recipe.hpp. */
type RecipeFields = [flag: string, isSwitch: boolean][];
type Tables = Pick<Editor, "settings" | "meanings" | "shapes" | "theme">;

const RECIPE_KEYS = ["seed", "rows", "cols", "template", "shape", "rules"];
const READ_TEXTS = ["name", "problem", "level"] as const;
const READ_OPTIONS = new Set(["legend", ...READ_TEXTS, "threshold", "trim", "standalone", "files"]);

function read(engine: Engine, contents: unknown, options: ReadOptions = {}): Reading {
  requireKnownKeys("option", options, READ_OPTIONS);
  const legend = legendEntries(options);
  const files = entriesOf("files", options.files);
  const given = options.threshold ?? null;
  const threshold = given === null ? -1 : asWhole("threshold", given, 0, 256);
  const switches = (["trim", "standalone"] as const).map((key) => +asSwitch(key, options[key]));
  const results = engine.call(
    "read",
    [threshold, ...switches, legend.length, files.length],
    [
      asContents(contents),
      ...READ_TEXTS.map((key) => asText(key, options[key] ?? "")),
      ...legend,
      ...files.flatMap(([name, file]) => [name, asContents(file)]),
    ],
  );
  const reading = results.pop() as Reading;
  for (const [at, found] of reading.cases.entries())
    found.level = levelFrom(results.slice(at * RESULTS_PER_LEVEL, (at + 1) * RESULTS_PER_LEVEL));
  return reading;
}

function generate(session: Session, table: RecipeFields, recipe: Recipe = {}) {
  const keys = table.map(([flag]) => inCamelCase(flag));
  requireKnownKeys("member of a recipe", recipe, new Set([...RECIPE_KEYS, ...keys]));
  const given = (key: string): unknown => recipe[key as keyof Recipe] ?? undefined;
  const count = (key: string, absent: number, most = Number.MAX_SAFE_INTEGER) =>
    given(key) === undefined ? absent : asWhole(key, given(key), 0, most);
  const ends = keys.flatMap((key, at) => {
    const value = given(key);
    if (table[at]?.[1]) return [Number(asSwitch(key, value)), NaN];
    if (!Array.isArray(value) || value.length !== 2) return [count(key, NaN), NaN];
    return value.map((end) => asWhole(key, end, 0, Number.MAX_SAFE_INTEGER));
  });
  const size = ["rows", "cols"].map((key) => count(key, -1, 2 ** 31 - 1));
  const has = ["rules", "template"].map((key) => Number(given(key) !== undefined));
  const shape = asText("shape", recipe.shape ?? "scatter");
  session.choose(recipe.rules ?? {}, 0);
  const [why, ...level] = session.engine.call(
    "generate",
    [count("seed", 0), ...size, ...has],
    [Float64Array.from(ends), shape, asText("template", recipe.template ?? "")],
  );
  return { level: level.length > 0 ? levelFrom(level) : null, why: why as string };
}

function replayFrom(results: unknown[]): Replay {
  const [rest, stops, costs, litAt] = results as [Replay, ArrayBuffer, ArrayBuffer, ArrayBuffer];
  return {
    ...rest,
    stops: new Int32Array(stops),
    costs: new Float64Array(costs),
    litAt: litAt.byteLength > 0 ? new Int32Array(litAt) : null,
  };
}

/** Starts an engine that also has what a level editor needs. It is a larger download. */
export async function load(options: LoadOptions = {}): Promise<Editor> {
  const module = await compile(options, () => new URL("./editor.wasm", import.meta.url), "read");
  const engine = await Engine.start(module);
  const session = new Session(engine);
  const [tables, recipeFields] = engine.call("tables") as [Tables, RecipeFields];
  let problems: Editor["problems"] | undefined;
  return {
    ...questions(session),
    ...tables,
    get problems() {
      return (problems ??= engine.call("problems")[0] as Editor["problems"]);
    },
    read: (contents, given) => read(engine, contents, given),
    difficulty: (level) => session.ask(level, "difficulty")[0] as Difficulty,
    generate: (recipe) => generate(session, recipeFields, recipe),
    replay: (level, attempt) => replayFrom(session.ask(level, "replay", ...argumentsOf(attempt))),
  };
}
