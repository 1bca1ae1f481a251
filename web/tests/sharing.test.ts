import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { Playground, pageUrl, visit, waygrid } from "./playground.ts";

const level = "breaks: 1\nfire-every: 2\nS.#._G\n.XO...\nF.#...\n";
const markup = `<img src=x onerror="alert(1)">&amp;<b>`;

const linkTo = (text: string | Buffer) => `#v1=${deflateSync(text).toString("base64url")}`;

test("each link that a release stored opens as the level beside it", async () => {
  const folder = "../tests/cli/first_release";
  const links = (await readdir(folder)).filter((name) => name.endsWith(".link"));
  assert.ok(links.length >= 4);
  for (const name of links) {
    const fragment = (await readFile(join(folder, name), "utf8")).trim();
    const stored = waygrid("convert", "", join(folder, name.replace(".link", ".txt"))).stdout;
    assert.equal(await (await Playground.open(fragment)).saved(), stored);
  }
});

test("a shared link opens as the same level", async () => {
  const sender = await Playground.open();
  await sender.load(level, "At the goal in 5 moves");
  await sender.click("Share…");
  await sender.page.getByRole("dialog").waitFor();
  const link = new URL(await sender.page.inputValue("#link"));
  assert.match(link.hash, /^#v1=[\w-]+$/);
  assert.equal(await (await Playground.open(link.hash)).saved(), level);
});

test("a link that cannot be opened says why, and the page goes on", async () => {
  const playground = await Playground.open(linkTo(level).slice(0, -9));
  await playground.shows("#notice", /damaged/);
  await playground.shows("#name", "Fire!");
  await playground.page.goto(`${pageUrl}#v2=abc`);
  await playground.shows("#notice", /needs a newer playground/);
  await playground.page.goto(pageUrl + linkTo(Buffer.alloc(70e6, ".")));
  await playground.shows("#notice", /more than the page can take/);
});

test("markup in a file's name, a comment or a link stays text", async () => {
  const playground = await Playground.open(linkTo(`; ${markup}\nS..G`));
  const { page } = playground;
  await playground.shows("#length", "3 moves");
  await page.goto(pageUrl + linkTo(`move: ${markup}\nSG`));
  await playground.shows("#notice", /move is '<img src=x onerror="alert\(1\)">&amp;<b>'/);
  await playground.click("Open…");
  const buffer = Buffer.from(`; ${markup}\nS.G`);
  await page.setInputFiles("#file", { name: markup, mimeType: "text/plain", buffer });
  await playground.shows("#name", markup);
  assert.equal(await page.locator("img").count(), 0);
});

test("the page that show writes plays, scrubs and keeps markup as text", async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "waygrid-"));
  context.after(() => rm(folder, { recursive: true }));
  const [map, replay] = [join(folder, markup), join(folder, "replay.html")];
  await writeFile(map, `; ${markup}\nS..G`);
  assert.equal(waygrid("show", "", map, "-o", replay).status, 0);

  const page = await visit(pathToFileURL(replay).href, { reducedMotion: "reduce" });
  const end = page.getByText("at the goal in 3 moves");
  assert.equal(await page.textContent("h1"), markup);
  assert.equal(await page.locator("img, b").count(), 0);
  await page.getByRole("slider").fill("1");
  assert.deepEqual(
    [await page.getByText("move 1 of 3").isVisible(), await end.isVisible()],
    [true, false],
  );
  await page.getByRole("button", { name: "Play" }).click();
  await end.waitFor();
});
