// Choosing an overlay, and saying what it shows.
import { element, make, select } from "../dom.ts";
import type { OverlayKind, Overlays } from "../engine/overlays.ts";
import { explain } from "../notice.ts";
import { overlayKind, overlays } from "../session.ts";
import { css, theme } from "../view/inks.ts";
import { isAmount } from "../view/scene.ts";
import { rounded } from "../words.ts";

const meanings: Record<OverlayKind, string> = {
  start: "The least cost from the start",
  goal: "The cost left to win",
  fire: "The tick at which the fire comes",
  margin: "Ticks to spare before the fire",
  latest: "The longest wait that still wins from here",
  next: "A best move from each cell",
  owner: "The number of the nearest start",
  region: "Regions whose cells all reach each other",
  chokepoints: "Cells that would leave no route if one were blocked",
  smooth: "Straight lines between some of the route's cells, for a sprite to follow",
  search: "The cost at which the search reaches each cell",
};

function scaleOf({ kind, corners, layers: [layer] }: Overlays): (Node | string)[] {
  if (corners?.length) return [meanings[kind]];
  if (!layer || layer.least > layer.most) {
    const all = layer?.hasUnlimited ? "unlimited, in every coloured cell" : "there are none";
    return [`${meanings[kind]}: ${all}.`];
  }
  if (!isAmount(kind)) return [meanings[kind]];
  const colours = make("span");
  colours.style.background = `linear-gradient(to right, ${theme.ramp.map(css).join()})`;
  return [
    meanings[kind],
    make("b", {}, rounded(layer.least)),
    colours,
    make("b", {}, rounded(layer.most)),
  ];
}

const choice = select("overlay");
choice.onchange = () => overlayKind.set((choice.value || null) as OverlayKind | null);
overlayKind.on((kind) => (choice.value = kind ?? ""));
overlays.on(({ answer, error }) => {
  const refusal = error === undefined ? [] : [`No overlay: ${explain(error)}`];
  element("heat").replaceChildren(...(answer ? scaleOf(answer) : refusal));
  element("lesson").textContent = answer?.lesson ?? "";
});
