// The levels that the browser keeps. Each has three records: `entry ID` to list it by, `level ID`,
// and `history ID`, which stands apart so that it can be dropped when there is no room to write.
import { createStore, promisifyRequest as done } from "idb-keyval";
import { type Draft, type Miniature, miniatureOf, type Size } from "../level/draft.ts";
import { begun, nearestSteps, type Step, type Work } from "../level/history.ts";

export interface Entry extends Size {
  id: string;
  name: string;
  /** Of its last change. */
  time: number;
  /** How many times it has been written. */
  revision: number;
  picture: Miniature;
}

/** A level in memory. Its revision is the one that it was read or last written as, or else 0. */
export interface Level {
  id: string;
  revision: number;
  work: Work;
}

/** Without cells where it shares the level's own. */
type StoredStep = Omit<Step, "draft"> & { draft: Omit<Draft, "cells"> & Partial<Draft> };
type History = Record<"past" | "future", StoredStep[]>;

const mostHistoryBytes = 2 ** 24;
const pictureSide = 96;

export const database = "waygrid-playground-1";
const store = createStore(database, "records");

const newId = () => `${Date.now()}-${Math.random()}`;
export const newLevel = (work: Work): Level => ({ id: newId(), revision: 0, work });
export const ofKind = (kind: string) => IDBKeyRange.bound(`${kind} `, `${kind}!`);
export const read = <T>(records: IDBObjectStore, key: string) =>
  done(records.get(key) as IDBRequest<T | undefined>);

/** All of the change is made, or none. */
export function transact<T>(change: (records: IDBObjectStore) => T | Promise<T>): Promise<T> {
  return store("readwrite", async (records) => {
    const { transaction } = records;
    // Not `onerror`, which may come before the transaction knows its error.
    const ending = new Promise((end) => (transaction.oncomplete = transaction.onabort = end));
    try {
      const result = await change(records);
      await ending;
      if (!transaction.error) return result;
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    throw transaction.error;
  });
}

export function entryOf({ id, revision, work: { draft } }: Level, time = Date.now()): Entry {
  const { name, rows, cols } = draft;
  return { id, name, time, revision, rows, cols, picture: miniatureOf(draft, pictureSide) };
}

/** The latest first. */
export async function entries(): Promise<Entry[]> {
  const all = await store("readonly", (records) => done(records.getAll(ofKind("entry"))));
  return (all as Entry[]).sort((one, other) => other.time - one.time);
}

export function load(id: string): Promise<Level> {
  return store("readonly", async (records) => {
    const [entry, draft, history] = await Promise.all([
      read<Entry>(records, `entry ${id}`),
      read<Draft>(records, `level ${id}`),
      read<History>(records, `history ${id}`),
    ]);
    if (!entry || !draft) throw new Error("The browser no longer has that level.");
    const whole = (steps: StoredStep[] = []) =>
      steps.map((step) => ({
        ...step,
        draft: { ...step.draft, cells: step.draft.cells ?? draft.cells },
      }));
    const work = { draft, past: whole(history?.past), future: whole(history?.future) };
    return { id, revision: entry.revision, work };
  });
}

export function put(records: IDBObjectStore, entry: Entry, { draft, past, future }: Work): void {
  const stored = (steps: Step[]) =>
    steps.map((step): StoredStep =>
      step.draft.cells === draft.cells
        ? { ...step, draft: { ...step.draft, cells: undefined } }
        : step,
    );
  records.put(entry, `entry ${entry.id}`);
  records.put(draft, `level ${entry.id}`);
  records.put({ past: stored(past), future: stored(future) }, `history ${entry.id}`);
}

/** What another tab has changed or deleted meanwhile is left so, and this becomes a new level. */
function write({ id, revision }: Level, work: Work): Promise<Entry> {
  return transact(async (records) => {
    const found = await read<Entry>(records, `entry ${id}`);
    const isOurs = (found?.revision ?? 0) === revision;
    const entry = entryOf({ id: isOurs ? id : newId(), revision: revision + 1, work });
    put(records, entry, work);
    return entry;
  });
}

/** Makes room by dropping history, the oldest first and its own last. Rejects if that is too little. */
export async function keep(level: Level): Promise<Entry> {
  const { draft, past, future } = level.work;
  // The next stroke may change the cells before they are written.
  const work = structuredClone({
    draft,
    past: nearestSteps(past, mostHistoryBytes),
    future: nearestSteps(future, mostHistoryBytes),
  });
  let spared: Entry[] | undefined;
  for (;;) {
    try {
      return await write(level, work);
    } catch (error) {
      if (!(error instanceof DOMException) || error.name !== "QuotaExceededError") throw error;
    }
    spared ??= await entries();
    const oldest = spared.pop();
    if (!oldest) return write(level, begun(work.draft));
    await transact((records) => records.delete(`history ${oldest.id}`));
  }
}

export const remove = (id: string) =>
  transact((records) => {
    for (const kind of ["entry", "level", "history"]) records.delete(`${kind} ${id}`);
  });
