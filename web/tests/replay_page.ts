// The page that `waygrid show -o FILE.html` writes.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { isFirefox, scratch, visit } from "./support/browser.ts";
import { waygrid } from "./support/command.ts";

const markup = `<img src=x onerror="alert(1)">&amp;<b>`;

test("the page that show writes plays, steps and keeps markup as text", async () => {
  const [map, replay] = [join(scratch, markup), join(scratch, "replay.html")];
  await writeFile(map, `; ${markup}\nS..G`);
  assert.equal(waygrid("show", "", map, "-o", replay).status, 0);

  const page = await visit(pathToFileURL(replay).href);
  const shows = (caption: string) =>
    page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("text")].some(
          (text) => text.textContent === wanted && text.getBoundingClientRect().width > 0,
        ),
      {},
      caption,
    );
  assert.equal(await page.$eval("h1", (heading) => heading.textContent), markup);
  assert.equal(await page.$("img, b"), null);
  await shows("at the goal in 3 moves");

  await page.keyboard.press("ArrowLeft");
  await shows("move 2 of 3");
  await page.click("[aria-label='Step back']");
  await shows("move 1 of 3");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await page.click("[aria-label='Step forward']");
  await page.focus("input");
  await page.keyboard.press("ArrowRight");
  await shows("move 2 of 3");
  await page.click("#play");
  await shows("at the goal in 3 moves");
});

// Firefox cannot be told to prefer a scheme.
test("the page follows its reader's scheme, unless it is dark", { skip: isFirefox }, async () => {
  const replay = join(scratch, "scheme.html");
  const paperOf = async (value: string, ...flags: string[]) => {
    assert.equal(waygrid("show", "S..G", "-o", replay, ...flags).status, 0);
    const page = await visit(pathToFileURL(replay).href);
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    return page.$eval("rect", (paper) => [
      getComputedStyle(paper).fill,
      getComputedStyle(document.body).backgroundColor,
    ]);
  };
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(16, 21, 28)"];
  assert.deepEqual(await paperOf("light"), [light, light]);
  assert.deepEqual(await paperOf("dark"), [dark, dark]);
  assert.deepEqual(await paperOf("light", "--dark"), [dark, dark]);
});
