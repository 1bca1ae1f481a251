// The user's levels, and which of them is open. Each change is stored, and other tabs hear of it.
import { runLatest } from "../latest.ts";
import { blank, type Draft } from "../level/draft.ts";
import { begun } from "../level/history.ts";
import { complain, tell } from "../notice.ts";
import { editor } from "../session.ts";
import { Signal } from "../signal.ts";
import { migrate } from "./migration.ts";
import * as storage from "./storage.ts";
import { database, type Entry, type Level, newLevel } from "./storage.ts";

/** Milliseconds after which the page starts without what was kept. */
const patience = 5000;

/** An `unlisted` level is a sample, or was deleted, and is stored once it is changed. */
export const status = new Signal<"kept" | "keeping" | "refused" | "unlisted">("unlisted");
export let current = newLevel(editor.work);
let stored: Entry[] = [];
/** Levels with changes that are not stored. They wait here, open or not, until they are. */
const unkept = new Set<Level>();
const tabs = new BroadcastChannel(database);

/** The latest first. */
export function list(): (Entry & { isKept: boolean })[] {
  const waiting = [...unkept].reverse().map((level) => storage.entryOf(level));
  const rest = stored.filter((entry) => !waiting.some(({ id }) => id === entry.id));
  return [...waiting, ...rest].map((entry, at) => ({ ...entry, isKept: at >= waiting.length }));
}

const unkeptLevel = (id: string) => [...unkept].find((level) => level.id === id);
const find = async (id: string) => unkeptLevel(id) ?? storage.load(id);

/** Says what a reload is to open. Only a change of that says so, and it does at once. */
function remember(what: string): void {
  try {
    sessionStorage.setItem(database, what);
  } catch {
    // A reload then opens the latest level.
  }
}

function show(level: Level, isSample = false): void {
  editor.finishStroke();
  current = level;
  remember(isSample ? `sample ${level.work.draft.name}` : level.id);
  editor.load(level.work, true);
}

/** Opens what this tab had open, or else the latest level. Failing that, gives a sample's name. */
export async function resume(): Promise<string | null> {
  const search = async () => {
    const own = sessionStorage.getItem(database) ?? "";
    for (const level of (await migrate()).reverse()) unkept.add(level);
    stored = await storage.entries();
    if (own.startsWith("sample ")) return own.slice("sample ".length);
    const { id } = stored.find((entry) => entry.id === own) ?? list()[0] ?? {};
    return id === undefined ? "" : find(id);
  };
  const late = new Promise<never>((_, reject) => setTimeout(reject, patience));
  const found = await Promise.race([search(), late]).catch(() => "");
  if (typeof found === "string") return found;
  show(found);
  return null;
}

/** Opens a new level, and leaves the last one as it is. */
export function start(draft: Draft, isSample = false): void {
  const level = newLevel(begun(draft));
  if (!isSample) unkept.add(level);
  show(level, isSample);
}

/** Call it before `start`. What it gives then offers the way back, if the level left is listed. */
export function wayBack(): (message: string) => void {
  const level = current;
  const act = () => void open(level.id).catch(complain);
  const isListed = level.revision > 0 || unkept.has(level);
  return (message) => (isListed ? tell(message, { label: "Go back to it", act }) : undefined);
}

export async function open(id: string): Promise<void> {
  if (id !== current.id) show(await find(id));
}

export async function remove(id: string): Promise<void> {
  const level = unkeptLevel(id);
  if (level) unkept.delete(level);
  if (level?.revision !== 0) await storage.remove(id);
  stored = stored.filter((entry) => entry.id !== id);
  tabs.postMessage(null);
  synchronise();
  if (id !== current.id) return;
  const [next] = list();
  show(next ? await find(next.id) : newLevel(begun(blank(editor.draft))));
}

async function store(level: Level): Promise<void> {
  const { work, id: oldId } = level;
  const { id, revision } = await storage.keep(level);
  Object.assign(level, { id, revision });
  if (level === current) remember(id);
  const isACopy = id !== oldId && (await storage.entries()).some((entry) => entry.id === oldId);
  if (isACopy) tell("Another tab changed this level too. Both versions are under Levels.");
  if (level.work === work) unkept.delete(level);
  tabs.postMessage(null);
}

/** Shows what another tab has made of the open level. */
async function follow(level: Level): Promise<void> {
  const newer = await storage.load(level.id);
  if (level === current && !unkept.has(level) && !editor.stroke)
    editor.load(Object.assign(level, newer).work);
}

const synchronise = runLatest(async () => {
  const refusals: unknown[] = [];
  const refuse = (error: unknown) => void refusals.push(error);
  for (const level of [...unkept]) {
    // Cells change in place, and half a stroke has no step in the history yet.
    if (level !== current || editor.painting.value.length === 0) await store(level).catch(refuse);
  }
  stored = (await storage.entries().catch(refuse)) ?? stored;
  const entry = stored.find(({ id }) => id === current.id);
  if (entry && entry.revision > current.revision) await follow(current).catch(complain);
  const settled = entry ? "kept" : "unlisted";
  status.set(refusals.length > 0 ? "refused" : unkept.size > 0 ? "keeping" : settled);
});

editor.changes.on(() => {
  if (editor.work !== current.work) unkept.add(current);
  current.work = editor.work;
  if (unkept.size > 0 && status.value !== "refused") status.set("keeping");
  synchronise();
});
tabs.onmessage = synchronise;
// A tab that the browser had put to sleep has heard nothing.
document.addEventListener("visibilitychange", synchronise);
addEventListener("beforeunload", (event) => {
  if (unkept.size > 0) event.preventDefault();
});
