import {
  asCell,
  asContents,
  asText,
  legendEntries,
  requireKnownKeys,
  unexpected,
} from "./arguments.ts";
import { WaygridError } from "./error.ts";
import { gridOf, levelFrom, routeFrom, type Session } from "./session.ts";
import type { Attempt, Cell, Check, Chokepoints, FieldKind, Level, Waygrid } from "./types.ts";

const PARSE_OPTIONS = new Set(["legend", "name"]);

/** The numbers and the text by which an export takes an attempt. */
export function argumentsOf(attempt: Attempt | null, ...more: number[]): [number[], string[]] {
  const { start, letters } = attempt ?? {};
  return [[...asCell("the start", start), ...more], [asText("the letters", letters)]];
}

function requireOneForEachCell(level: Level, values: ArrayLike<number>): void {
  const { rows, cols } = gridOf(level);
  if (values.length === rows * cols) return;
  throw new WaygridError(`the array has ${values.length} values; expected ${rows} x ${cols}`);
}

export function questions(session: Session): Waygrid {
  function field(level: Level, of: FieldKind = "start", out?: Float64Array | Int32Array) {
    const { rows, cols } = gridOf(level);
    const values: unknown = out ?? new Float64Array(rows * cols);
    if (!(values instanceof Float64Array || values instanceof Int32Array)) {
      throw unexpected("out", values, "a Float64Array or an Int32Array");
    }
    requireOneForEachCell(level, values);
    const inIntegers = values instanceof Int32Array ? 1 : 0;
    session.ask(level, "field", [inIntegers], [asText("the kind of field", of)], values);
    return values;
  }

  return {
    version: session.version,

    parseLevel(contents, options = {}) {
      requireKnownKeys("option", options, PARSE_OPTIONS);
      const legend = legendEntries(options);
      const inputs = [asContents(contents), asText("name", options.name ?? ""), ...legend];
      return levelFrom(session.engine.call("parse_level", [legend.length], inputs));
    },
    toText: (level) => session.ask(level, "to_text")[0] as string,

    solve: (level) => routeFrom(session.ask(level, "solve")),
    cost: (level) => (session.ask(level, "cost")[0] as number | undefined) ?? null,
    waypoints: (level, route) =>
      session.ask(level, "waypoints", ...argumentsOf(route, 0))[0] as Cell[],
    turns: (level, route) => session.ask(level, "waypoints", ...argumentsOf(route, 1))[0] as Cell[],
    check: (level, letters) =>
      session.ask(level, "check", [], [asText("the letters", letters)])[0] as Check,
    chokepoints: (level) => session.ask(level, "chokepoints")[0] as Chokepoints,

    field: field as Waygrid["field"],
    relax(level, values) {
      if (!(values instanceof Float64Array)) throw unexpected("values", values, "a Float64Array");
      requireOneForEachCell(level, values);
      session.ask(level, "relax", [], [values], values);
      return values;
    },
  };
}
