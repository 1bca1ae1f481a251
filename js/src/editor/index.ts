import { compile, Engine } from "../engine.ts";
import { argumentsOf, questions } from "../questions.ts";
import { routeFrom, Session } from "../session.ts";
import type { Level, LoadOptions } from "../types.ts";
import { generate } from "./generate.ts";
import { read } from "./read.ts";
import type { Difficulty, Editor, Replay, Report } from "./types.ts";

export * from "../data.ts";
export type * from "./types.ts";

/** The reports' keys are the command's. */
function inCamelCase(keys: unknown): object {
  const rename = (key: string) => key.replace(/_./g, (gap) => gap.slice(1).toUpperCase());
  return Object.fromEntries(
    Object.entries(keys as object).map(([key, value]) => [rename(key), value]),
  );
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

function report(session: Session, level: Level): Report {
  const [keys, ...route] = session.ask(level, "report");
  return { route: routeFrom(route), ...inCamelCase(keys) };
}

/** Starts an engine that also has what a level editor needs. It is a larger download. */
export async function load(options: LoadOptions = {}): Promise<Editor> {
  const module = await compile(options, () => new URL("./editor.wasm", import.meta.url), "read");
  const engine = await Engine.start(module);
  const session = new Session(engine);
  let problems: Editor["problems"] | undefined;
  return {
    ...questions(session),
    ...(engine.call("tables")[0] as Pick<Editor, "settings" | "meanings" | "shapes">),
    get problems() {
      return (problems ??= engine.call("problems")[0] as Editor["problems"]);
    },
    read: (contents, given) => read(engine, contents, given),
    report: (level) => report(session, level),
    difficulty: (level) => inCamelCase(session.ask(level, "difficulty")[0]) as Difficulty,
    generate: (recipe) => generate(session, recipe),
    replay: (level, attempt) => replayFrom(session.ask(level, "replay", ...argumentsOf(attempt))),
    hint: (level, attempt) => routeFrom(session.ask(level, "hint", ...argumentsOf(attempt))),
  };
}
