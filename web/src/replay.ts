// Playing, pausing and scrubbing through the shortest route.
import type { Board } from "./board.ts";
import { button, input } from "./dom.ts";
import type { Session } from "./session.ts";

/** A long route is played faster. */
const millisecondsFor = (moves: number) => Math.min(450 * moves, 4000 + 20 * Math.min(moves, 300));

export function setUpReplay(session: Session, board: Board): void {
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
    board.show(frame);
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

  toggle.onclick = () => (animation ? pause() : play());
  slider.oninput = () => {
    pause();
    show(slider.valueAsNumber);
  };
  session.onState(({ solution }) => {
    pause();
    slider.value = slider.max = String(solution.moves ?? 0);
    slider.disabled = toggle.disabled = !solution.moves;
    board.show();
  });
}
