// Work as it was first stored: for each visit, `visit ID` with its time, and `work ID` with one
// history that runs through every level that was opened. It is cut into levels here.
import { promisifyRequest as done } from "idb-keyval";
import { type Draft, edited } from "../level/draft.ts";
import { begun, type Step, travelled, type Work } from "../level/history.ts";
import { entryOf, type Level, newLevel, ofKind, put, read, transact } from "./storage.ts";

interface Visit {
  id: string;
  time: number;
}

const leavesLevel = ({ label }: Step) => /^(clearing$|generating$|opening )/.test(label);
const withinLevel = (steps: Step[]) => steps.slice(steps.findLastIndex(leavesLevel) + 1);

/** The level that was open, and then those that Undo and Redo led to, each as it was left. */
function levelsIn({ draft, past, future }: Work): Work[] {
  const found = [{ draft, past: withinLevel(past), future: withinLevel(future) }];
  for (const [at, step] of [...past.entries()].reverse()) {
    if (leavesLevel(step))
      found.push({ draft: step.draft, past: withinLevel(past.slice(0, at)), future: [] });
  }
  for (const [at, step] of future.entries()) {
    if (!leavesLevel(step)) continue;
    let work: Work = { draft: step.draft, past: [], future: withinLevel(future.slice(0, at)) };
    while (work.future.length > 0) work = travelled(work, "future");
    found.push(work);
  }
  return found.map((work) => (work.draft.origin ? work : { ...work, draft: edited(work.draft) }));
}

const outlineOf = ({ name, rows, cols, rules, comments, input }: Draft) =>
  JSON.stringify([name, rows, cols, rules, comments, input?.index, input?.bytes.length]);

/** A visit began with a copy of the last one's history, so most levels are there many times. */
const repeats = ({ draft, past, future }: Work, other: Work) =>
  future.length === 0 &&
  past.length <= other.past.length &&
  outlineOf(draft) === outlineOf(other.draft) &&
  draft.cells.every((value, index) => value === other.draft.cells[index]);

/** Gives the levels that there was no room to store, whose old records are then left as they are. */
export async function migrate(): Promise<Level[]> {
  let levels: (Level & Visit)[] = [];
  const move = (kept: (work: Work) => Work) =>
    transact(async (records) => {
      const visits = (await done(records.getAll(ofKind("visit")))) as Visit[];
      const others: typeof levels = [];
      levels = [];
      for (const { id, time } of visits.sort((one, other) => other.time - one.time)) {
        const whole = await read<Work>(records, `work ${id}`);
        const [own, ...rest] = (whole ? levelsIn(whole) : []).map((work, age) => ({
          ...newLevel(work),
          revision: 1,
          time: time - age,
        }));
        // It takes the visit's id, by which its tab finds it again.
        if (own) levels.push((await read(records, `entry ${id}`)) ? own : { ...own, id });
        others.push(...rest);
        for (const kind of ["visit", "work"]) records.delete(`${kind} ${id}`);
      }
      for (const level of others) {
        if (!levels.some(({ work }) => repeats(level.work, work))) levels.push(level);
      }
      for (const level of levels) put(records, entryOf(level, level.time), kept(level.work));
    });
  return move((work) => work)
    .catch(() => move(({ draft }) => begun(draft)))
    .then(
      () => [],
      () => levels.map(({ work }) => newLevel(work)),
    );
}
