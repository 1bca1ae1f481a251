// Playing the level by hand, against par.
import { arrowOf, arrows } from "./arrows.ts";
import type { Board } from "./board.ts";
import { element, isForAField } from "./dom.ts";
import type { Command, Game, Move } from "./protocol.ts";
import type { Session } from "./session.ts";
import { capitalised, counted, rounded, spent } from "./words.ts";

type Action = Extract<Command, { kind: "game" }>["action"];

const letterKeys: Record<string, Action> = { z: "back", Backspace: "back", h: "hint", r: "start" };
const diagonals: { move: Move; name: string }[] = [
  { move: "7", name: "up and left, with 7" },
  { move: "9", name: "up and right, with 9" },
  { move: "1", name: "down and left, with 1" },
  { move: "3", name: "down and right, with 3" },
];
const shortestSwipe = 20;

function remarkOn({ status, moves, cost, why, hint }: Game, par: number | null): string {
  if (status === "won") {
    const over = cost - (par ?? cost);
    const verdict = over === 0 ? "par!" : `${rounded(over)} over par.`;
    return `You won in ${spent(moves, cost)}: ${verdict}`;
  }
  if (status === "lost") return `Lost: ${why}.`;
  if (why) return `${capitalised(why)}.`;
  if (!hint) return "Use the arrow keys, or swipe.";
  const next = [...arrows, ...diagonals].find(({ move }) => hint.route?.startsWith(move));
  if (!next || !hint.solved) return "There is no way to win from here.";
  return `Go ${next.name.toLowerCase()}: you can win in ${counted(hint.moves ?? 0, "more move")}.`;
}

function onSwipe(canvas: HTMLCanvasElement, act: (action: Action) => void): void {
  let from: PointerEvent | undefined;
  canvas.addEventListener("pointerdown", (event) => (from = event));
  canvas.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!from) return;
    const [right, down] = [clientX - from.clientX, clientY - from.clientY];
    from = undefined;
    if (Math.hypot(right, down) < shortestSwipe) return;
    if (Math.abs(right) > Math.abs(down)) act(right > 0 ? "R" : "L");
    else act(down > 0 ? "D" : "U");
  });
}

export function setUpGame(session: Session, { canvas }: Board): void {
  const act = (action: Action) => void session.send({ kind: "game", action });
  const actIfPlaying = (action: Action) => {
    if (session.state?.game) act(action);
  };

  for (const control of document.querySelectorAll<HTMLElement>("[data-action]")) {
    control.onclick = () => act(control.dataset.action as Action);
  }
  onSwipe(canvas, actIfPlaying);
  addEventListener("keydown", (event) => {
    if (!session.state?.game || isForAField(event)) return;
    const diagonal = diagonals.find(({ move }) => move === event.key);
    const action = (arrowOf(event) ?? diagonal)?.move ?? letterKeys[event.key];
    const isBrowsersOwn = event.altKey || ((event.ctrlKey || event.metaKey) && action !== "back");
    if (!action || isBrowsersOwn) return;
    event.preventDefault();
    act(action);
  });

  // Or the arrows would go on working the control that chose the level.
  session.onLevel(({ game }) => {
    if (game) canvas.focus({ preventScroll: true });
  });
  session.onState(({ game, solution }) => {
    document.body.dataset.mode = game ? "play" : "edit";
    element("mode-edit").ariaPressed = String(!game);
    element("mode-play").ariaPressed = String(Boolean(game));
    if (!game) return;
    const par = solution.solved ? solution.cost : null;
    const target = par === null ? "no route wins" : `par ${rounded(par)}`;
    element("score").textContent = `${spent(game.moves, game.cost)}, ${target}`;
    element("remark").textContent = remarkOn(game, par);
    element("remark").dataset.status = game.status;
  });
}
