// The engine's fields, made ready to be laid over the map.
import type { Cell, Editor, FieldKind, Level, Replay } from "waygrid/editor";
import { contains, indexOf } from "../level/draft.ts";
import { stopOf } from "../level/moves.ts";
import { counted, listed, place, rounded } from "../words.ts";

export type OverlayKind = FieldKind | "chokepoints" | "search" | "smooth";

export interface Overlay {
  kind: OverlayKind;
  /** NaN where there is none. */
  values: Float64Array;
  /** Of the finite values. `least` is the greater if there are none. */
  least: number;
  most: number;
  hasUnlimited: boolean;
  /** In a layer of a search, 1 where a layer with more breaks came sooner. */
  revisited?: Uint8Array;
  /** In a layer, the first and the last move of the best route that stay within it. */
  moves?: [first: number, last: number];
}

export interface Overlays {
  kind: OverlayKind;
  /** One, unless it is a search. Then layer K holds the states with K walls broken. */
  layers: Overlay[];
  /** Those of a smoothed route, which has no layer. */
  corners?: Cell[];
  /** What a search shows, in words. */
  lesson?: string;
}

const mostLayers = 6;
const mostSearchedCells = 2_000_000;

function ranged(kind: OverlayKind, values: Float64Array, limit = Infinity): Overlay {
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) {
    if (!Number.isFinite(value) || value > limit) continue;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return { kind, values, least, most, hasUnlimited: values.includes(Infinity) };
}

/** It names a cell of the best route that one visited mark would have turned it away from. */
function lessonOnRevisits({ grid }: Level, replay: Replay | null, soonest: Float64Array): string {
  for (let move = 0; replay && move < replay.costs.length; move += 1) {
    const [cell, cost] = [stopOf(replay, move), replay.costs[move] ?? 0];
    const sooner = contains(grid, cell) ? (soonest[indexOf(grid, cell)] ?? NaN) : NaN;
    if (!(sooner < cost)) continue;
    const breaks = replay.changes.filter((change) => change.move <= move).length;
    return `The best route comes to ${place(cell).replace(" ", "\u00a0")} at ${rounded(cost)}, with ${counted(breaks, "wall")} broken. The search was already there at ${rounded(sooner)} by breaking more, so one mark for each cell would have turned this route away.`;
  }
  return "A framed cell was reached sooner with more breaks, but coming later with some to spare may still pay.";
}

/** Empty if nothing but its cell and its breaks tells one state from another. */
function lessonOnStates({ grid, move, turnCost, holding = "" }: Level): string {
  const isToFind = (name: string) => name.startsWith("key ") && !holding.includes(name.slice(-1));
  const remembered = listed([
    ...(grid.toData().puzzle?.some(([, , name]) => isToFind(name)) ? ["the keys held"] : []),
    ...(turnCost ? ["the direction of the last move"] : []),
    ...(move === "skate" ? ["the ice that has grown"] : []),
  ]);
  return (
    remembered &&
    `Here a state is a cell together with ${remembered}, so the search marks states, and may come to a cell many times. Each cell shows the first.`
  );
}

function lessonOf(level: Level, layers: number, replay: Replay | null, soonest: Float64Array) {
  const states = lessonOnStates(level);
  if (layers === 1) {
    if (states) return `The search spreads from the start, the cheapest states first. ${states}`;
    return "The search spreads from the start, the nearest cells first, and marks each cell so that it never comes back. Where walls may break, it needs a layer of marks for each number broken.";
  }
  const more = layers > mostLayers ? ` Only the first ${mostLayers} layers are shown.` : "";
  return `Breaking a wall takes the search to the next layer, and each layer has visited marks of its own. Dots join the route where it changes layer.${more} ${states || lessonOnRevisits(level, replay, soonest)}`;
}

/** A search keeps a state only if it comes sooner than every state with fewer breaks. */
function searchLayers(engine: Editor, level: Level): Overlays {
  if (level.grid.rows * level.grid.cols > mostSearchedCells) {
    throw new Error(
      `the search is shown for up to ${mostSearchedCells.toLocaleString("en")} cells`,
    );
  }
  const route = engine.solve(level);
  const replay = route && engine.replay(level, route);
  const soonest = engine.field(level, "start");
  const budget = level.breaks ?? 0;
  const breaksAt = budget > 0 ? (replay?.changes.map(({ move }) => move) ?? []) : [];
  const layers: Overlay[] = [];
  let before: Float64Array | undefined;
  for (let breaks = 0; breaks <= Math.min(budget, mostLayers); breaks += 1) {
    const best = breaks === budget ? soonest : engine.field({ ...level, breaks }, "start");
    const values = best.map((cost, index) => (cost === before?.[index] ? NaN : cost));
    const layer = ranged("search", values, route?.solved ? route.cost : Infinity);
    if (layer.least > layer.most && breaks > 0) break;
    layer.revisited = new Uint8Array(values.length).map((_, index) =>
      Number((soonest[index] ?? NaN) < (values[index] ?? NaN)),
    );
    const first = breaks === 0 ? 1 : (breaksAt[breaks - 1] ?? Infinity) + 1;
    layer.moves = [first, (breaksAt[breaks] ?? Infinity) - 1];
    layers.push(layer);
    before = best;
  }
  const most = Math.max(0, ...layers.map((layer) => layer.most));
  return {
    kind: "search",
    layers: layers.slice(0, mostLayers).map((layer) => ({ ...layer, least: 0, most })),
    lesson: lessonOf(level, layers.length, replay, soonest),
  };
}

export function overlaysOf(engine: Editor, level: Level, kind: OverlayKind): Overlays {
  if (kind === "search") return searchLayers(engine, level);
  if (kind === "smooth") {
    const route = engine.solve(level);
    return { kind, layers: [], corners: route ? engine.smooth(level, route) : [] };
  }
  if (kind !== "chokepoints") return { kind, layers: [ranged(kind, engine.field(level, kind))] };
  const values = new Float64Array(level.grid.rows * level.grid.cols).fill(NaN);
  for (const cell of engine.chokepoints(level).cells) values[indexOf(level.grid, cell)] = 0;
  return { kind, layers: [ranged(kind, values)] };
}
