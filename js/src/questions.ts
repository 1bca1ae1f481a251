import {
  asCell,
  asList,
  isCell,
  asContents,
  asText,
  legendEntries,
  requireKnownKeys,
  unexpected,
} from "./arguments.ts";
import { WaygridError } from "./error.ts";
import { gridOf, levelFrom, type Session } from "./session.ts";
import type {
  Attempt,
  Cell,
  Check,
  Chokepoints,
  FieldKind,
  Level,
  Reached,
  Report,
  Route,
  Waygrid,
} from "./types.ts";

const PARSE_OPTIONS = new Set(["legend", "name"]);

/** By a letter's code, its digit on a keypad. */
const DIGITS = Int8Array.from(
  { length: 128 },
  (_, code) => "1D3L?R7U9".indexOf(String.fromCharCode(code)) + 1,
);

/**
 * The waypoints of moves that each go to the next cell, if they lead to `end`. A game asks for these
 * after most searches, and this takes less time than calling the engine.
 */
function cellsOfSteps(start: Cell, letters: string, end: Cell): Cell[] | null {
  let row = start[0];
  let col = start[1];
  const cells = new Array<Cell>(letters.length + 1);
  cells[0] = [row, col];
  for (let at = 0; at < letters.length; ++at) {
    const digit = DIGITS[letters.charCodeAt(at)];
    if (!digit || digit === 5) return null;
    row += digit > 6 ? -1 : digit < 4 ? 1 : 0;
    col += ((digit - 1) % 3) - 1;
    cells[at + 1] = [row, col];
  }
  return row === end[0] && col === end[1] ? cells : null;
}

function requireOneForEachCell(level: Level, values: ArrayLike<number>): void {
  const { rows, cols } = gridOf(level);
  if (values.length === rows * cols) return;
  throw new WaygridError(`the array has ${values.length} values; expected ${rows} x ${cols}`);
}

/** The numbers and the text by which an export takes an attempt. */
export function argumentsOf(attempt: Attempt | null): [Cell, string[]] {
  return [asCell("the start", attempt?.start), [asText("the letters", attempt?.letters)]];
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

  function cellsAlong(level: Level, attempt: Attempt | null, onlyTurns: 0 | 1): Cell[] {
    const { start, letters, end, legs } = (attempt ?? {}) as Partial<Route>;
    const first = asCell("the start", start);
    const moves = asText("the letters", letters);
    const isPlain = !onlyTurns && !legs && ((level as Level | null)?.move ?? "walk") === "walk";
    const stepped = isPlain && isCell(end) && cellsOfSteps(first, moves, end);
    if (stepped) return stepped;
    const kept = asList("legs", legs ?? []).map((cell) => asCell("a cell of legs", cell));
    const inputs = [moves, isCell(end) ? [first, end] : [first], kept];
    return session.ask(level, "waypoints", [onlyTurns], inputs)[0] as Cell[];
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

    solve: (level) => session.ask(level, "solve")[0] as Route | null,
    cost: (level) => session.ask(level, "cost")[0] as number | null,
    waypoints: (level, route) => cellsAlong(level, route, 0),
    turns: (level, route) => cellsAlong(level, route, 1),
    smooth: (level, route) => session.ask(level, "smooth", ...argumentsOf(route))[0] as Cell[],
    visible(level, from, to) {
      const ends = [...asCell("the first cell", from), ...asCell("the second cell", to)];
      return session.ask(level, "visible", ends)[0] as boolean;
    },
    reachable: (level) => session.ask(level, "reachable")[0] as Reached[],
    check(level, letters) {
      const [found] = session.ask(level, "check", [], [asText("the letters", letters)]) as [Check];
      return { ...found, why: found.why || "" };
    },
    hint: (level, attempt) =>
      session.ask(level, "hint", ...argumentsOf(attempt))[0] as Route | null,
    report: (level) => session.ask(level, "report")[0] as Report,
    chokepoints: (level) => session.ask(level, "chokepoints")[0] as Chokepoints,

    setInterrupt(saysStop: unknown) {
      if (saysStop !== null && typeof saysStop !== "function") {
        throw unexpected("the interrupt", saysStop, "a function, or null");
      }
      session.engine.interrupt = saysStop as (() => unknown) | null;
    },

    field: field as Waygrid["field"],
    relax(level, values) {
      if (!(values instanceof Float64Array)) throw unexpected("values", values, "a Float64Array");
      requireOneForEachCell(level, values);
      session.ask(level, "relax", [], [values], values);
      return values;
    },
  };
}
