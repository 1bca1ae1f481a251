import { asText, asWhole, requireKnownKeys, unexpected } from "../arguments.ts";
import { levelFrom, type Session } from "../session.ts";
import type { Editor, Recipe } from "./types.ts";

const small = (name: string, value: unknown) => asWhole(name, value, 0, 2 ** 31 - 1);
const large = (name: string, value: unknown) => asWhole(name, value, 0, Number.MAX_SAFE_INTEGER);

function flag(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw unexpected(name, value, "true or false");
}

/** Each gives what the engine is sent for that member. */
const MEMBERS: Record<keyof Recipe, (name: string, value: unknown) => unknown> = {
  seed: large,
  rows: small,
  cols: small,
  template: asText,
  shape: asText,
  wallPercent: small,
  rules: () => true,
  fires: large,
  keys: small,
  portals: small,
  oneWays: small,
  par: large,
  unique: flag,
  neverStuck: flag,
  maxWalls: large,
  lean: flag,
};

export function generate(session: Session, recipe: Recipe = {}): ReturnType<Editor["generate"]> {
  requireKnownKeys("member of a recipe", recipe, new Set(Object.keys(MEMBERS)));
  const given = (Object.entries(recipe) as [keyof Recipe, unknown][])
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, MEMBERS[name](name, value)]);
  session.choose(recipe.rules ?? {}, 0);
  const [why, ...level] = session.engine.call(
    "generate",
    [],
    [JSON.stringify(Object.fromEntries(given))],
  );
  return { level: level.length > 0 ? levelFrom(level) : null, why: why as string };
}
