// Playing, pausing and scrubbing through the shortest route, a search, or the fire that leaves no route.
import type { Replay } from "waygrid/editor";
import { button, element, input } from "../dom.ts";
import { holding } from "../level/moves.ts";
import { editor, isPlaying, overlays, playhead, showsSearch, solution } from "../session.ts";
import { counted, rounded } from "../words.ts";

/** A long route is played faster. */
const millisecondsFor = (moves: number) => Math.min(450 * moves, 4000 + 20 * Math.min(moves, 300));

function routeCaption(replay: Replay, frame: number): string {
  const last = replay.letters.length;
  const cost = replay.costs[frame] ?? frame;
  const more = (cost === frame ? "" : `, cost ${rounded(cost)}`) + holding(replay, frame);
  if (frame < last) return `Move ${frame} of ${last}${more}`;
  const won = editor.rulebook.rules.toEdge ? "Out in" : "At the goal in";
  const ending = replay.status === "won" ? won : "Nearest a goal after";
  return `${ending} ${counted(last, "move")}${more}`;
}

function captionOf(frame: number): string {
  const { answer } = solution.value;
  if (showsSearch()) return `Searched as far as ${frame}`;
  if (!answer || editor.lacking) return "";
  if (answer.fire) return `No route. Tick ${frame} of ${answer.fire.lastTick}`;
  return answer.replay ? routeCaption(answer.replay, frame) : "No route";
}

const toggle = button("replay");
const slider = input("frame");
let animation = 0;

const pause = () => {
  cancelAnimationFrame(animation);
  animation = 0;
  toggle.textContent = "Replay";
};
const show = (frame: number) => {
  slider.valueAsNumber = frame;
  element("caption").textContent = captionOf(frame);
  playhead.set(frame);
};
const play = () => {
  const last = Number(slider.max);
  const first = slider.valueAsNumber % last;
  const began = performance.now();
  const advance = () => {
    const gone = Math.floor(((performance.now() - began) * last) / millisecondsFor(last));
    const frame = Math.min(last, first + gone);
    if (frame !== slider.valueAsNumber) show(frame);
    if (frame === last) pause();
    else animation = requestAnimationFrame(advance);
  };
  toggle.textContent = "Pause";
  advance();
};
const reset = () => {
  const { route, fire } = solution.value.answer ?? {};
  const searched = showsSearch() ? overlays.value.answer?.layers[0]?.most : undefined;
  const last = Math.ceil(searched ?? route?.moves ?? fire?.lastTick ?? 0);
  pause();
  slider.max = String(last);
  slider.disabled = toggle.disabled = last === 0;
  // A map that has all burnt would hide what is being drawn.
  show(fire && !showsSearch() ? 0 : last);
};

toggle.onclick = () => (animation ? pause() : play());
slider.oninput = () => {
  pause();
  show(slider.valueAsNumber);
};
isPlaying.on(reset);
solution.on(() => {
  if (!showsSearch()) reset();
});

// A search plays by itself when it is chosen, and not again at each edit.
let wasSearch = false;
overlays.on(() => {
  const isSearch = showsSearch();
  if (isSearch || wasSearch) reset();
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isSearch && !wasSearch && mayMove && !toggle.disabled) play();
  wasSearch = isSearch;
});
