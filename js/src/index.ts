import { compile, Engine } from "./engine.ts";
import { questions } from "./questions.ts";
import { Session } from "./session.ts";
import type { LoadOptions, Waygrid } from "./types.ts";

export * from "./data.ts";

/** Starts an engine. One serves any number of levels, so load one for each thread and keep it. */
export async function load(options: LoadOptions = {}): Promise<Waygrid> {
  const module = await compile(options, () => new URL("./waygrid.wasm", import.meta.url), "solve");
  return questions(new Session(await Engine.start(module)));
}
