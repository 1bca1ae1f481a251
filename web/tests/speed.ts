// A benchmark, not a test: the time from pasting a judge's largest input to seeing it solved, and
// the longest that the page's thread is busy meanwhile. Run it with `npm run speed`.
import { test } from "node:test";
import { Playground, waygrid } from "./playground.ts";

function timePaste(text: string): Promise<{ drawn: number; longestPause: number }> {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const began = performance.now();
  let beat = began;
  let longestPause = 0;
  const pulse = setInterval(() => {
    longestPause = Math.max(longestPause, performance.now() - beat);
    beat = performance.now();
  }, 4);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  return new Promise((resolve) => {
    new MutationObserver(() => {
      requestAnimationFrame(() => {
        setTimeout(() => {
          clearInterval(pulse);
          resolve({ drawn: performance.now() - began, longestPause });
        });
      });
    }).observe(document.querySelector("#board") ?? document, { attributes: true });
  });
}

test("pasting 1000 x 1000", async () => {
  for (const problem of ["boj-2206", "boj-4179", "boj-17713"]) {
    for (const shape of ["scatter", "maze", "snake"]) {
      const input = waygrid(
        `gen --as ${problem} --size 1000x1000 --shape ${shape} --seed 2`,
      ).stdout;
      const playground = await Playground.open();
      await playground.shows("#json", /solved/);
      const { drawn, longestPause } = await playground.page.evaluate(timePaste, input);
      const caption = (await playground.page.textContent("#caption")) ?? "";
      console.log(
        `${problem} ${shape}: ${drawn.toFixed(0)} ms, longest pause ${longestPause.toFixed(0)} ms (${caption})`,
      );
      await playground.page.close();
    }
  }
});
