// All that one pane of the board shows.
import type { Replay } from "waygrid/editor";
import type { Overlay, OverlayKind } from "../engine/overlays.ts";
import { editor, game, isPlaying, playhead, shownOverlays, solution } from "../session.ts";

export interface Scene {
  replay: Replay | null;
  /** For each cell, the frame by which it is alight, or -1. Absent if no fire is shown. */
  litAt?: Int32Array | null;
  /** The first move to draw. */
  first: number;
  /** The last one or, with no route, the fire's tick. */
  frame: number;
  /** It is shown in place of the fire and the costs, as far as the value `upTo`. */
  overlay?: Overlay;
  upTo: number;
}

/** One scene, or one for each layer of a search. */
export function currentScenes(): Scene[] {
  const { replay = null, fire = null } = isPlaying.value
    ? { replay: game.value }
    : (solution.value.answer ?? {});
  const last = replay?.letters.length ?? 0;
  const { kind, layers = [] } = shownOverlays() ?? {};
  if (kind === "search") {
    return layers.map((overlay) => {
      const [first, end] = overlay.moves ?? [1, last];
      const upTo = playhead.value;
      const isFound = upTo >= overlay.most && first <= last + 1;
      return { replay: isFound ? replay : null, first, frame: Math.min(end, last), overlay, upTo };
    });
  }
  const frame = isPlaying.value ? last : Math.min(playhead.value, fire?.lastTick ?? last);
  const litAt = layers[0] ? null : (replay ?? fire)?.litAt;
  return [{ replay, litAt, first: 1, frame, overlay: layers[0], upTo: Infinity }];
}

/** An overlay's value at a cell, or NaN where it shows none. */
export function valueAt({ overlay, upTo }: Scene, index: number): number {
  const value = overlay?.values[index] ?? NaN;
  return value <= upTo ? value : NaN;
}

export function isAlight({ litAt, frame }: Scene, index: number): boolean {
  const lit = litAt?.[index] ?? -1;
  return lit >= 0 && lit <= frame;
}

export const mayBreak = () => (editor.rulebook.rules.breaks ?? 0) > 0;

/** The icon of what a move changes. */
export const changeIcon = () => (editor.rulebook.move === "skate" ? "grown ice" : "broken wall");

export const isCategory = (kind: OverlayKind) => ["next", "owner", "region"].includes(kind);

/** Whether its values are coloured along the ramp. */
export const isAmount = (kind: OverlayKind) =>
  !isCategory(kind) && kind !== "chokepoints" && kind !== "search";
