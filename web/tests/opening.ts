import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fragmentIn, linkedBy } from "../src/files/link.ts";
import { crc32, deflateSync } from "node:zlib";
import type { Cell } from "waygrid/editor";
import { scratch } from "./support/browser.ts";
import { waygrid } from "./support/command.ts";
import { linkTo, pageUrl, Playground } from "./support/playground.ts";

const level = "breaks: 1\nfire-every: 2\nS.#._G\n.XO...\nF.#...\n";
const markup = `<img src=x onerror="alert(1)">&amp;<b>`;
const twoCases = "2\n3 1\n.@*\n3 3\n###\n#@#\n###\n";

const withoutComments = (text: string) => text.replace(/^;.*\n/gm, "");

async function type(playground: Playground, text: string): Promise<void> {
  await playground.click("Open…");
  await playground.fill("The map's text", text);
  await playground.click("Open");
}

test("each link that a release stored opens as the level beside it", async () => {
  const folder = "../tests/cli/first_release";
  const links = (await readdir(folder)).filter((name) => name.endsWith(".link"));
  assert.ok(links.length >= 4);
  for (const name of links) {
    const fragment = (await readFile(join(folder, name), "utf8")).trim();
    const stored = waygrid("convert", "", join(folder, name.replace(".link", ".txt"))).stdout;
    assert.equal(withoutComments(await (await Playground.open(fragment)).saved()), stored);
  }
});

test("a shared link opens as the same level, from the address or pasted", async () => {
  const sender = await Playground.with(level);
  const link = await sender.sharedLink();
  assert.match(new URL(link).hash, /^#v2=[\w-]+$/);
  const receiver = await Playground.open(new URL(link).hash);
  assert.equal(await receiver.saved(), level);
  await receiver.load(`https://example.org/page.html${linkTo("S.G\n")}\n`);
  assert.equal(await receiver.saved(), "S.G\n");
});

test("a link keeps the level's name, through a full stop or a line break", async () => {
  const playground = await Playground.with(level);
  await playground.rename("Höhle & co");
  const link = await playground.sharedLink();
  const broken = (gap: string) => link.slice(0, -20) + gap + link.slice(-20);
  for (const text of [`${link}.`, `(${link}),`, broken("\r\n  ")]) {
    await playground.load(text);
    assert.deepEqual(await playground.download(), { name: "Höhle co.txt", text: level });
  }
  const receiver = await Playground.open(`${broken("%0A").slice(pageUrl.length)}.`);
  await receiver.shows("#name", "Höhle & co");
});

test("a link that is cut anywhere says so", async () => {
  const playground = await Playground.open(`${linkTo(twoCases)}&as=boj-5427&case=2`);
  const link = await playground.sharedLink();
  for (let end = pageUrl.length + "#v".length; end < link.length; end += 1) {
    await assert.rejects(linkedBy(fragmentIn(link.slice(0, end)) ?? "#v9=none"), /cut short/);
  }
  await playground.paste(link.slice(0, -1));
  await playground.shows("#notice", /cut short/);
});

test("a link that cannot be opened says why, and the page goes on", async () => {
  const playground = await Playground.open(linkTo(level).slice(0, -9));
  await playground.shows("#notice", /damaged/);
  await playground.shows("#name", "Fire!");
  const follow = (fragment: string) =>
    playground.page.evaluate((hash) => (location.hash = hash), fragment);
  await follow("#v3=abc");
  await playground.shows("#notice", /needs a newer playground/);
  await follow(linkTo(Buffer.alloc(70e6, ".")));
  await playground.shows("#notice", /more than the page can take/);
});

test("markup in a file's name, a comment or a link stays text", async () => {
  const playground = await Playground.open(linkTo(`; ${markup}\nS..G`));
  await playground.shows("#about", markup);
  await playground.paste(linkTo(`move: ${markup}\nSG`));
  await playground.shows("#notice", /move is '<img src=x onerror="alert\(1\)">&amp;<b>'/);
  await writeFile(join(scratch, markup), "S.G");
  await playground.click("Open…");
  await (await playground.control("Or choose a file")).uploadFile(join(scratch, markup));
  await playground.shows("#name", markup);
  assert.equal(await playground.page.$("img"), null);
});

test("bad input shows the command's own message, and the level stays", async () => {
  const playground = await Playground.open();
  const before = await playground.saved();
  for (const bad of ["S..\n.G", "3 4\n0000\n00", "hops: 2\nS.G"]) {
    await playground.paste(bad);
    await playground.shows(
      "#notice",
      waygrid("solve", bad)
        .stderr.trim()
        .replace(/^[^:]*/, "Pasted text"),
    );
  }
  await playground.paste("60000 60000");
  await playground.shows("#notice", /60000 x 60000 is past the limit/);
  assert.equal(await playground.saved(), before);
});

test("the dialog reads a judge's input case by case, and a link keeps the case", async () => {
  const playground = await Playground.open();
  await type(playground, twoCases);
  await playground.shows("#open-error", /^Pasted text:\d+:\d+: /);
  await playground.choose("Read it as", "boj-5427");
  await playground.click("Open");
  await playground.shows("#answer", /Judge's answer1/);
  await playground.choose("Case", "Case 2");
  await playground.shows("#answer", /Judge's answerIMPOSSIBLE/);
  const link = await playground.sharedLink();
  await (await Playground.open(link.slice(pageUrl.length))).shows("#answer", /IMPOSSIBLE/);
});

test("a judge's input with a wrong character gets its line and column", async () => {
  const playground = await Playground.open();
  await playground.paste("2 4\n0100\n10O0\n");
  await playground.shows("#open-error", /^Pasted text:3:3: unknown symbol 'O'/);
  await playground.choose("Read it as", "a map");
  await playground.click("Open");
  await playground.choose("O", "pit");
});

test("another judge's input, or a whole example of LeetCode's, leads to Read it as", async () => {
  const playground = await Playground.open();
  const example =
    "Example 1:\n\nInput: grid = [[0,0,0],[1,1,0],[1,1,0]]\nOutput: 4\nExplanation: So.\n";
  for (const [text, id, answer] of [
    ["4 6\n101111\n101010\n101011\n111011\n", "boj-2178", "15"],
    [example, "leetcode-1091", "4"],
    ["grid = [[0,1,0]], k = 1", "leetcode-1293", "2"],
  ] as const) {
    await playground.paste(text);
    await playground.shows("#open-error", new RegExp(`It fits .*${id}.*“Read it as”`));
    await playground.choose("Read it as", id);
    await playground.click("Open");
    await playground.shows("#answer", new RegExp(`${id}.*Judge's answer${answer}`));
  }
});

test("every judge problem that solve takes is listed, and opens with its answer", async () => {
  const ids = waygrid("problems").stdout.match(/^[a-z]+-[\w-]+/gm) ?? [];
  const taken = ids.filter((id) => !/no route/.test(waygrid(`solve --as ${id}`).stderr));
  const playground = await Playground.open();
  const listed = await playground.page.$$eval("#problems option", (all) =>
    all.map(({ value }) => value),
  );
  assert.ok(taken.length >= 22);
  assert.deepEqual(listed.sort(), taken.sort());

  for (const id of taken) {
    const input = waygrid(`gen --as ${id} --size 9x9 --seed 1`).stdout;
    const answer = waygrid(`judge ${id}`, input).stdout.trim();
    const [solved = ""] = waygrid(`solve --json --as ${id}`, input).stdout.split("\n");
    const { moves, cost } = JSON.parse(solved) as { moves: number | null; cost: number | null };
    await playground.load(`${linkTo(input)}&as=${id}`);
    const shown = await playground.text("#answer dd:nth-of-type(2)");
    assert.ok(shown.startsWith(answer), `${id}: ${shown}, not ${answer}`);
    assert.equal((JSON.parse(await playground.text("#json")) as { cost: unknown }).cost, cost, id);
    const isPlain = moves === null || answer.split(/\s/).includes(String(moves));
    assert.ok(isPlain || shown.length > answer.length, `${id}: ${answer} is not explained`);
  }
});

test("the dialog forgets an old error", async () => {
  const playground = await Playground.open();
  await type(playground, "S..\n.G");
  await playground.shows("#open-error", /./);
  await playground.fill("The map's text", "S.G");
  await playground.shows("#open-error", "");
});

test("the dialog cites no flag of the command", async () => {
  const playground = await Playground.open();
  await type(playground, twoCases);
  await playground.shows("#open-error", /./);
  assert.doesNotMatch(await playground.text("#open-error"), /--/);
});

const needingLegends = [
  {
    how: "drop",
    path: "../examples/matrix.csv",
    legend: { 0: "floor", 1: "wall", 3: "cost", 10: "pit" },
  },
  {
    how: "drop",
    path: "../examples/hedge.txt",
    legend: { A: "start", B: "goal", "█": "wall", "+": "bedrock" },
  },
  {
    how: "drop",
    path: "../examples/dungeon.tmx",
    legend: { "layer:Collision": "wall", "class:water": "pit" },
  },
  { how: "drop", path: "../examples/cave.ldtk", legend: { rock: "wall", "class:Player": "start" } },
  { how: "paste", path: "../tests/docs/files/plan.png", legend: { "#000000": "bedrock" } },
] as const;

test("a matrix, symbols, Tiled, LDtk and a PNG open with the meanings that are picked", async () => {
  const playground = await Playground.open();
  for (const { how, path, legend } of needingLegends) {
    await playground.give(how, path);
    for (const [key, meaning] of Object.entries(legend)) await playground.choose(key, meaning);
    await playground.click("Open");
    await playground.shows("#name", path.replace(/.*\//, ""));
    const flags = Object.entries(legend).flatMap(([key, meaning]) => [
      "--legend",
      `${key}=${meaning}`,
    ]);
    assert.equal(
      withoutComments(await playground.saved()),
      waygrid("convert", "", path, ...flags).stdout,
    );
    assert.doesNotMatch(await playground.text("#notice"), /--/);
  }
});

test("a Tiled map's tileset is taken from beside it", async () => {
  const [map, tiles] = [join(scratch, "linked.tmx"), join(scratch, "tiles.tsx")];
  const size = 'tilewidth="8" tileheight="8"';
  await writeFile(
    tiles,
    `<tileset name="t" ${size} tilecount="1"><tile id="0" type="rock"/></tileset>`,
  );
  await writeFile(
    map,
    `<map orientation="orthogonal" width="3" height="1" ${size}><tileset firstgid="1" source="art/tiles.tsx"/>
     <layer name="L" width="3" height="1"><data encoding="csv">0,1,0</data></layer></map>`,
  );
  const playground = await Playground.open();
  await playground.give("drop", tiles, map);
  await playground.choose("class:rock", "wall");
  await playground.click("Open");
  await playground.shows("#name", "linked.tmx");
  assert.equal(await playground.saved(), ".#.\n");
});

function tiledMap(layers: Record<string, string>): string {
  const size = 'width="3" height="1"';
  const data = Object.entries(layers).map(
    ([name, csv]) => `<layer name="${name}" ${size}><data encoding="csv">${csv}</data></layer>`,
  );
  return `<map orientation="orthogonal" ${size} tilewidth="8" tileheight="8">${data.join("")}</map>`;
}

/** Clicks the middle of a cell in a picture of the legend's dialog, of a map that is one row. */
async function pick(playground: Playground, picture: string, [cols, col]: Cell): Promise<void> {
  const canvas = await playground.page.waitForSelector(`canvas[aria-label="${picture}"]`);
  const { width = 0, height = 0 } = (await canvas?.boundingBox()) ?? {};
  await canvas?.click({ offset: { x: ((col + 0.5) * width) / cols, y: height / 2 } });
}

/** With `#` for a wall, and `.` for all else. */
async function previewed(playground: Playground): Promise<string> {
  await playground.settle();
  return playground.page.$eval('canvas[aria-label="As it will be read"]', (canvas) => {
    const row = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, 1).data ?? [];
    return Array.from({ length: canvas.width }, (_, col) =>
      row[4 * col] === 0x46 ? "#" : ".",
    ).join("");
  });
}

test("tiles are picked from the map, which is shown as it will be read", async () => {
  const playground = await Playground.open();
  await playground.paste(tiledMap({ Ground: "30,7,30" }));
  await pick(playground, "Click a tile", [3, 1]);
  assert.equal(await previewed(playground), ".#.");
  await playground.click("Open");
  await playground.shows("#name", "Pasted text");
  assert.equal(await playground.saved(), ".#.\n");
});

test("a ground that is called floor leaves the walls that are drawn over it", async () => {
  const playground = await Playground.open();
  await playground.paste(tiledMap({ Ground: "1,1,1", Blocks: "0,2,0" }));
  await playground.choose("layer:Blocks", "wall");
  await playground.choose("layer:Ground", "floor");
  await playground.click("Open");
  await playground.shows("#name", "Pasted text");
  assert.equal(await playground.saved(), ".#.\n");
});

function pngOf(row: number[]): Buffer {
  const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (name: string, ...parts: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  const pixels = Buffer.concat([Buffer.of(0), ...row.map((colour) => word(colour).subarray(1))]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", word(row.length), word(1), Buffer.of(8, 2, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(pixels)),
    ...chunk("IEND"),
  ]);
}

test("one red pixel among many colours can be picked", async () => {
  const pale = Array.from({ length: 20 }, (_, at) => 0xffffff - 0x010101 * (at >> 1));
  const path = join(scratch, "marked.png");
  await writeFile(path, pngOf([...pale, 0xff0000, 0, 0]));
  const playground = await Playground.open();
  await playground.give("drop", path);
  await playground.choose("A click makes it", "start");
  assert.equal(await previewed(playground), `${".".repeat(20)}###`);
  assert.ok(await playground.has("#ff0000"), "it is in the list too");
  await pick(playground, "Click a colour", [23, 20]);
  assert.equal(await previewed(playground), `${".".repeat(21)}##`);
  await playground.click("Open");
  await playground.shows("#name", "marked.png");
  assert.equal(await playground.saved(), `${".".repeat(20)}S##\n`);
});
