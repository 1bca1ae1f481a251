// Playing the level by hand, against par.
import type { Replay, Route } from "waygrid/editor";
import { button, element } from "../dom.ts";
import { Job } from "../engine/job.ts";
import type { AnswerTo } from "../engine/worker.ts";
import { directions, holding, stopOf } from "../level/moves.ts";
import { explain } from "../notice.ts";
import { clerk, editor, game, isPlaying, solution } from "../session.ts";
import { canvas } from "../view/pen.ts";
import { view } from "../view/viewport.ts";
import { counted, rounded, sentence, spent } from "../words.ts";

const shortestSwipe = 20;

function scoreOf(replay: Replay, par: number | undefined): string {
  const { letters, costs, breaksLeft } = replay;
  const aim = par === undefined ? "no route wins" : `par ${rounded(par)}`;
  const left = Number.isFinite(breaksLeft) ? `, ${counted(breaksLeft ?? 0, "break")} left` : "";
  return `${spent(letters.length, costs.at(-1) ?? 0)}, ${aim}${left}${holding(replay, Infinity)}`;
}

function remarkOn(replay: AnswerTo<"replay">, par: number | undefined): string {
  const { status, letters, costs, why, isAtLimit } = replay;
  const cost = costs.at(-1) ?? 0;
  const verdict = cost === (par ?? cost) ? "par!" : `${rounded(cost - (par ?? 0))} over par.`;
  if (status === "won") return `You won in ${spent(letters.length, cost)}: ${verdict}`;
  if (status === "lost") return `Lost: ${why}.`;
  if (isAtLimit) return "Any move would pass the limit on the cost. Undo or restart.";
  if (status === "trapped") return "You are trapped: no move is left. Undo or restart.";
  return why ? sentence(why) : "Use the arrow keys, or swipe.";
}

function adviceFrom(way: Route | null): string {
  const next = directions.find(({ letter }) => way?.letters.startsWith(letter));
  if (!next || !way?.solved) return "There is no way to win from here.";
  return `Go ${next.name}: you can win in ${counted(way.moves, "more move")}.`;
}

function remark(text: string, status = ""): void {
  element("remark").textContent = text;
  element("remark").dataset.status = status;
}

/** The game as it stood when a hint was last asked for. */
let hinted: Replay | null = null;
export const hint = new Job((engine) => {
  hinted = game.value;
  return (
    hinted &&
    engine.ask("hint", editor.level, { start: stopOf(hinted, 0), letters: hinted.letters })
  );
});
hint.on(({ answer, error }) => {
  if (hinted && game.value === hinted) remark(error ? explain(error) : adviceFrom(answer ?? null));
});

/** An action is a move's letter, `back`, `restart` or `hint`. */
async function perform(action: string): Promise<void> {
  const { route, firstStart } = solution.value.answer ?? {};
  const start = route?.start ?? firstStart;
  if (!start || solution.isBusy.value || editor.lacking) return;
  const { letters: made = "", status = "playing" } = game.value ?? {};
  const takenBack = { back: made.slice(0, -1), restart: "" }[action];
  if (takenBack === undefined && status !== "playing") return;
  if (action === "hint") {
    hint.refresh();
    return;
  }
  const { draft, level } = editor;
  const replay = await clerk.ask("replay", level, { start, letters: takenBack ?? made + action });
  if (draft !== editor.draft) return;
  const par = route?.solved ? route.cost : undefined;
  view.reveal(stopOf(replay, replay.letters.length));
  game.set(replay);
  element("score").textContent = scoreOf(replay, par);
  remark(remarkOn(replay, par), replay.status);
}

/** Actions wait their turn, since each starts from the engine's answer to the last. */
let queue = Promise.resolve();
function act(action = ""): void {
  queue = queue.then(() => perform(action)).catch((error: unknown) => remark(explain(error)));
}

export function swipe(from: PointerEvent, to: PointerEvent): void {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(right, down) < shortestSwipe) return;
  const eighths = editor.rulebook.rules.diagonals ? 1 : 2;
  const turn = eighths * Math.round(Math.atan2(down, right) / ((eighths * Math.PI) / 4));
  act(directions.at(turn)?.letter);
}

/** A game begins once the level is solved, since that gives its par and its start. */
function begin(): void {
  if (!isPlaying.value) return;
  game.set(null);
  element("pad").classList.toggle("diagonal", "diagonals" in editor.rulebook.rules);
  // Or the arrows would go on working the control that changed the level.
  canvas.focus({ preventScroll: true });
  const [isBusy, lack, { error }] = [solution.isBusy.value, editor.lacking, solution.value];
  if (isBusy || lack || error) {
    element("score").textContent = isBusy ? "Finding par…" : "Nothing to play";
    remark(isBusy ? "" : lack ? `Add a ${lack} first.` : explain(error));
  } else act("restart");
}

button("mode-edit").onclick = () => isPlaying.set(false);
button("mode-play").onclick = () => isPlaying.set(true);
for (const control of document.querySelectorAll<HTMLElement>("[data-action]")) {
  control.onclick = () => act(control.dataset.action);
}

solution.isBusy.on(begin);
isPlaying.on((value) => {
  document.body.dataset.mode = value ? "play" : "edit";
  element("mode-edit").ariaPressed = String(!value);
  element("mode-play").ariaPressed = String(value);
  begin();
  // Once the board has its height for play, which leaves room for the arrows.
  if (value) requestAnimationFrame(() => element("game").scrollIntoView({ block: "nearest" }));
});
