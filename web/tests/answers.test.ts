import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground, waygrid } from "./playground.ts";

const rules = [
  "--breaks 2",
  "--fires 2 --to edge",
  "--fires 2 --breaks 1 --fire-every 2 --wait 1 --safe-goals",
  "--move slide",
  "--move slide --catch",
  "--move skate",
  "--as boj-2206 --wall-percent 42",
  "--as boj-4179",
  "--as boj-17713",
];
const shapes = ["scatter", "caves", "maze", "rooms"];

/** The command's report, without the key that the page shows apart. */
function reportOf(level: string): string {
  return waygrid("report --json", level).stdout.replace(/,"answer":"[^"]*"/, "");
}

test("the page's routes and reports equal the command's on random levels", async () => {
  const playground = await Playground.open();
  const solved = new Set<boolean>();
  for (let seed = 0; seed < 108; seed += 1) {
    const rule = rules[seed % rules.length] ?? "";
    const shape = rule.includes("--wall-percent") ? "scatter" : shapes[seed % shapes.length];
    const size = `${7 + ((seed * 7) % 60)}x${7 + ((seed * 11) % 70)}`;
    const made = waygrid(`gen --seed ${seed} --size ${size} --shape ${shape ?? ""} ${rule}`);
    assert.equal(made.status, 0, made.stderr);
    const report = reportOf(made.stdout);
    await playground.paste(made.stdout);
    await playground.shows("#json", report);
    const { route } = JSON.parse(report) as { route: string | null };
    assert.equal(await playground.page.textContent("#route"), route ?? "");
    solved.add(route !== null);
  }
  assert.equal(solved.size, 2, "some have a route and some have none");
});

test("every level in the gallery has a route, and the founding three a judge's answer", async () => {
  const playground = await Playground.open();
  const gallery = playground.page.getByLabel("Gallery");
  const formats: string[] = [];
  for (const name of (await gallery.locator("option").allTextContents()).slice(1).reverse()) {
    await gallery.selectOption(name);
    await playground.shows("#name", name);
    await playground.shows("#length", /^\d+ moves$/);
    const answer = await playground.page.textContent("#answer");
    formats.push(...(/boj-\d+(?=.*Judge's answer\d)/.exec(answer ?? "") ?? []));
  }
  assert.deepEqual(formats.sort(), ["boj-17713", "boj-2206", "boj-4179"]);
});

test("bad input shows the command's own message, and the level stays", async () => {
  const playground = await Playground.open();
  const before = await playground.saved();
  for (const bad of ["S.?G", "S..\n.G", "3 4\n0000\n00", "60000 60000", "move: slide\nS.FG"]) {
    await playground.paste(bad);
    const message = waygrid("solve", bad).stderr.trim();
    await playground.shows("#notice", message.replace(/^[^:]*/, "Pasted text"));
  }
  assert.equal(await playground.saved(), before);
});

test("the dialog reads any judge's input, case by case", async () => {
  const playground = await Playground.open();
  const { page } = playground;
  await playground.click("Open…");
  await page.getByLabel("The map's text").fill("2\n3 1\n.@*\n3 3\n###\n#@#\n###\n");
  await playground.click("Open");
  await playground.shows("#open-error", /^Pasted text:\d+:\d+: /);
  await page.getByLabel("Read it as").selectOption("boj-5427");
  await playground.click("Open");
  await playground.shows("#answer", /Judge's answer1$/);
  await page.getByLabel("Case").selectOption("Case 2");
  await playground.shows("#answer", /Judge's answerIMPOSSIBLE$/);
});

test("a judge's largest input is solved and drawn off the page's thread", async () => {
  const playground = await Playground.open();
  for (const problem of ["boj-2206", "boj-4179", "boj-17713"]) {
    const input = waygrid(`gen --as ${problem} --size 1000x1000 --seed 2`).stdout;
    await playground.click("Open…");
    await playground.paste(input);
    const answer = waygrid(`judge ${problem}`, input).stdout.trim();
    await playground.shows("#answer", new RegExp(`${problem}.*Judge's answer${answer}(B|$)`));
    await playground.shows("#json", reportOf(input));
  }
  assert.equal(playground.page.workers().length, 2);
  assert.ok(Number(await playground.page.getAttribute("#board", "width")) > 500);
});

test("each of the command's settings has a control, unless its cells are painted", async () => {
  const { page } = await Playground.open();
  const help = waygrid("solve --help").stdout.split("Rules and cells")[1]?.split("\n\n")[0] ?? "";
  const flags = [...help.matchAll(/^ {2}--(?!no-)([a-z-]+) (?!ROW)/gm)].map((match) => match[1]);
  assert.ok(flags.length >= 6, help);
  for (const flag of flags) {
    assert.ok(await page.locator(`#rules input[name="${flag ?? ""}"]`).count(), flag);
  }
  assert.ok(await page.getByLabel("Walls that may break").isVisible());
  assert.ok(await page.getByLabel("Goals end a slide").isHidden());
});
