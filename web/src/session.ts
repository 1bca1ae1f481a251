// What the page's parts share: the level, and the engine's answers, which follow its changes. No
// part that imports this runs until the engine has started.
import type { Replay } from "waygrid/editor";
import { Engine } from "./engine/engine.ts";
import { Job } from "./engine/job.ts";
import type { OverlayKind } from "./engine/overlays.ts";
import { Editor } from "./level/editor.ts";
import { complain } from "./notice.ts";
import { Signal } from "./signal.ts";

/** A larger map is solved when a stroke ends, not as it goes. */
const mostLiveCells = 250_000;

/** It is for quick questions, which must not wait behind a search. */
export const clerk = new Engine();
export const about = await clerk.ask("about").catch((error: unknown) => {
  complain(error);
  throw error;
});
export const editor = new Editor(about);

export const overlayKind = new Signal<OverlayKind | null>(null);
/** The move of the route that is shown or, while a search is, its cost so far. */
export const playhead = new Signal(Infinity);
export const isPlaying = new Signal(false);
export const game = new Signal<Replay | null>(null);

export const solution = new Job((engine) =>
  editor.lacking === "start" ? null : engine.ask("solve", editor.level),
);
export const report = new Job((engine) =>
  editor.lacking ? null : engine.ask("report", editor.level),
);
export const overlays = new Job(
  (engine) => overlayKind.value && engine.ask("overlays", editor.level, overlayKind.value),
);

export const shownOverlays = () => (isPlaying.value ? undefined : overlays.value.answer);
export const showsSearch = () => shownOverlays()?.kind === "search";

overlayKind.on(() => overlays.refresh(true));
editor.changes.on(({ isNewLevel, isNewMap }) => {
  if (isNewLevel) overlayKind.set(null);
  for (const job of [solution, report, overlays]) job.refresh(isNewMap);
});
editor.painting.on(() => {
  if (editor.draft.cells.length <= mostLiveCells) solution.refresh();
});
