import type { Draft } from "./draft.ts";

/** The way from one draft to its neighbour in time. Taking it turns it into the way back. */
export interface Step {
  /** What was done, to follow "Undo". */
  label: string;
  draft: Draft;
  /** Where the two share their cells: pairs of an index and a value, written from last to first. */
  patch: Uint32Array;
  /** The memory that it holds on to. */
  bytes: number;
}

export interface Work {
  draft: Draft;
  /** In both, the step nearest to now comes last. */
  past: Step[];
  future: Step[];
}

/** History is bounded by memory, not by a count of steps. */
const mostBytes = 2 ** 28;
const bytesOfAStep = 256;

export const begun = (draft: Draft): Work => ({ draft, past: [], future: [] });

/** Writes a patch, and gives the one that takes it back. */
export function applyPatch(cells: Uint32Array, patch: Uint32Array): Uint32Array {
  const inverse = new Uint32Array(patch.length);
  for (let from = patch.length - 2, to = 0; from >= 0; from -= 2, to += 2) {
    const index = patch[from] ?? 0;
    inverse[to] = index;
    inverse[to + 1] = cells[index] ?? 0;
    cells[index] = patch[from + 1] ?? 0;
  }
  return inverse;
}

/** The steps nearest to now that fit in so many bytes, and at least one. */
export function nearestSteps(steps: Step[], bytes: number): Step[] {
  let left = bytes;
  const tooFar = steps.findLastIndex((step) => (left -= step.bytes) < 0);
  return steps.slice(Math.min(tooFar + 1, steps.length - 1));
}

/** Makes `draft` the present one. `patch` takes back what was changed in place. */
export function advanced(work: Work, label: string, draft: Draft, patch: Uint32Array): Work {
  const old = work.draft;
  const bytes =
    bytesOfAStep + patch.byteLength + (old.cells === draft.cells ? 0 : old.cells.byteLength);
  const past = nearestSteps([...work.past, { label, draft: old, patch, bytes }], mostBytes);
  return { draft, past, future: [] };
}

/** One step into the past or the future, if there is one. */
export function travelled(work: Work, way: "past" | "future"): Work {
  const step = work[way].at(-1);
  if (!step) return work;
  const other = way === "past" ? "future" : "past";
  const back = { ...step, draft: work.draft, patch: applyPatch(work.draft.cells, step.patch) };
  const steps = { [way]: work[way].slice(0, -1), [other]: [...work[other], back] };
  return { ...work, ...steps, draft: step.draft };
}
