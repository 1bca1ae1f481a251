// A benchmark, not a test. On a judge's largest input: the time from pasting it to seeing it solved,
// and the time between frames while a stroke is painted on it. Run it with `npm run speed`.
import { test } from "node:test";
import { waygrid } from "./support/command.ts";
import { Playground } from "./support/playground.ts";

const strokeFrames = 60;

function timeUntilSolved(): Promise<number> {
  const began = performance.now();
  return new Promise((resolve) => {
    const look = () => {
      const isNew = document.querySelector("#name")?.textContent === "Pasted text";
      const isBusy = document.querySelector("#solution[aria-busy=true], #board[aria-busy=true]");
      if (isNew && !isBusy) resolve(performance.now() - began);
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** The mouse is down already, and moves once in each frame. */
async function timeStroke(x: number, y: number, frames: number): Promise<number[]> {
  const canvas = document.querySelector("#board");
  const gaps: number[] = [];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < frames; frame += 1) {
    const place = { clientX: x + 3 * frame, clientY: y + 40 * Math.sin(frame / 5), pointerId: 1 };
    canvas?.dispatchEvent(new PointerEvent("pointermove", place));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((one, other) => one - other);
}

async function stroke(playground: Playground): Promise<string> {
  const [x, y] = await playground.pointOf([500, 490]);
  await playground.page.mouse.move(x, y);
  await playground.page.mouse.down();
  const gaps = await playground.page.evaluate(timeStroke, x, y, strokeFrames);
  await playground.page.mouse.up();
  await playground.keys("Control+z");
  await playground.settle();
  return `median ${gaps[strokeFrames / 2]?.toFixed(0) ?? ""} ms, worst ${gaps.at(-1)?.toFixed(0) ?? ""} ms`;
}

for (const problem of ["boj-2206", "boj-4179", "boj-17713"]) {
  for (const shape of ["scatter", "snake"]) {
    test(`${problem} ${shape}`, async () => {
      const input = waygrid(
        `gen --as ${problem} --size 1000x1000 --shape ${shape} --seed 2`,
      ).stdout;
      const playground = await Playground.open();
      const solving = playground.page.evaluate(timeUntilSolved);
      await playground.paste(input);
      console.log(
        `solved in ${(await solving).toFixed(0)} ms: ${await playground.text("#caption")}`,
      );
      await playground.settle();
      console.log(`  painting the whole map: ${await stroke(playground)}`);
      await playground.keys(...Array<string>(8).fill("+"));
      console.log(`  painting close up: ${await stroke(playground)}`);
    });
  }
}
