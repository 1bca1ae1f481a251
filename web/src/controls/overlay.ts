// Choosing an overlay, and saying what it shows.
import { element, make, select } from "../dom.ts";
import type { OverlayKind, Overlays } from "../engine/overlays.ts";
import { explain } from "../notice.ts";
import { overlayKind, overlays } from "../session.ts";
import { css, theme } from "../view/inks.ts";
import { isAmount } from "../view/scene.ts";
import { counted, listed, place, rounded } from "../words.ts";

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

function lessonOf({ layers, hasMoreLayers, revisit, remembers = [] }: Overlays): string {
  const states = `Here a state is a cell together with ${listed(remembers)}, so the search marks states, and may come to a cell many times. Each cell shows the first.`;
  if (layers.length === 1) {
    if (remembers.length > 0)
      return `The search spreads from the start, the cheapest states first. ${states}`;
    return "The search spreads from the start, the nearest cells first, and marks each cell so that it never comes back. Where walls may break, it needs a layer of marks for each number broken.";
  }
  const more = hasMoreLayers ? ` Only the first ${layers.length} layers are shown.` : "";
  const opening = `Breaking a wall takes the search to the next layer, and each layer has visited marks of its own. Dots join the route where it changes layer.${more}`;
  if (remembers.length > 0) return `${opening} ${states}`;
  if (!revisit)
    return `${opening} A framed cell was reached sooner with more breaks, but coming later with some to spare may still pay.`;
  const { cell, cost, breaks, soonest } = revisit;
  return `${opening} The best route comes to ${place(cell).replace(" ", "\u00a0")} at ${rounded(cost)}, with ${counted(breaks, "wall")} broken. The search was already there at ${rounded(soonest)} by breaking more, so one mark for each cell would have turned this route away.`;
}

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
  element("lesson").textContent = answer?.kind === "search" ? lessonOf(answer) : "";
});
