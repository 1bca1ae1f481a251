// Every level stays in the list until the user deletes it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Playground } from "./support/playground.ts";
import { type Records, restore } from "./support/records.ts";

const room = "S....\n.....\n....G\n";

async function drawn(name: string): Promise<Playground> {
  const playground = await Playground.with(room);
  await playground.rename(name);
  await playground.drag([0, 2]);
  await playground.kept();
  return playground;
}

test("each level has a history of its own, which never leads out of it", async () => {
  const playground = await drawn("One");
  await playground.click("Clear");
  assert.equal(await playground.isEnabled("Undo"), false);
  await playground.rename("Two");
  await playground.drag([1, 1]);
  await playground.openLevel("One");
  await playground.click("Undo");
  await playground.drag([2, 0]);
  assert.equal(await playground.saved(), "S....\n.....\n#...G\n");
  await playground.openLevel("Two");
  assert.equal(await playground.saved(), "S....\n.#...\n....G\n");
});

test("a duplicated tab follows the level, and undoes no drawing of the first", async () => {
  const first = await drawn("One");
  const second = await first.duplicate();
  await first.page.bringToFront();
  await first.drag([1, 0], [1, 1]);
  await first.kept();
  await second.page.bringToFront();
  await second.shows("#length", "No route");
  await second.drag([2, 3]);
  await second.kept();
  await first.reload();
  assert.equal(await first.saved(), "S.#..\n##...\n...#G\n");
});

test("a tab that has not heard of a change keeps its own beside it", async () => {
  const first = await drawn("One");
  const second = await first.duplicate();
  await second.page.mouse.move(...(await second.pointOf([2, 0])));
  await second.page.mouse.down();
  await first.page.bringToFront();
  await first.rename("Other");
  await first.kept();
  await second.page.bringToFront();
  await second.page.mouse.up();
  await second.shows("#notice", /Both versions/);
  await second.reload();
  assert.deepEqual(await second.levels(), ["One", "Other"]);
  assert.equal(await second.saved(), "S.#..\n.....\n#...G\n");
});

/** Runs in the page: no level is ever read, and meanwhile word comes as from another tab. */
function stallStartUp(): void {
  const get = () => {
    new BroadcastChannel("waygrid-playground-1").postMessage(null);
    return {};
  };
  Object.assign(IDBObjectStore.prototype, { get });
  Object.assign(window, { setTimeout: () => 0 }); // Or the page would give up, and open a sample.
}

test("another tab's message during start-up does not change what a reload opens", async () => {
  const playground = await drawn("One");
  await playground.click("Clear");
  await playground.rename("Two");
  await playground.kept();
  await playground.openLevel("One");
  const { page } = playground;
  const { identifier } = await page.evaluateOnNewDocument(stallStartUp);
  await page.reload();
  await playground.shows("#kept", /joins/);
  assert.equal(await playground.text("#name"), "Loading…");
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await playground.reload();
  assert.equal(await playground.text("#name"), "One");
});

test("an open list follows another tab, and only a deletion takes a level from it", async () => {
  const first = await drawn("One");
  const second = await first.duplicate();
  await second.click("Levels…");
  await first.page.bringToFront();
  await first.choose("Gallery", "Office");
  await first.shows("#kept", /joins/);
  await first.click("Clear");
  await first.shows("#kept", /is kept/); // The list's buttons are made again when it is.
  await first.click("Levels…", "Delete One", "Cancel");
  await first.shows("#level-list", /^Untitled.*One/);
  await first.click("Delete One", "Delete");
  const listed = () =>
    document
      .querySelector("#level-list")
      ?.textContent.match(/One|Untitled|Office/g)
      ?.join() === "Untitled";
  await second.page.waitForFunction(listed, { polling: 20 });
});

test("a drawing outlasts five large inputs", async () => {
  const playground = await drawn("One");
  for (let more = 0; more < 5; more += 1) {
    await playground.load(`1000 1000\n${`${"0".repeat(1000)}\n`.repeat(1000)}`);
  }
  await playground.reload();
  await playground.openLevel("One");
  assert.equal(await playground.saved(), "S.#..\n.....\n....G\n");
});

test("a level from each of eleven visits is in the list", async () => {
  const first = await drawn("1");
  const names = ["1"];
  while (names.length < 11) {
    const later = await Playground.open("", { beside: first.page });
    names.unshift(String(names.length + 1));
    await later.click("Clear");
    await later.rename(names[0] ?? "");
    await later.kept();
    await later.page.close();
  }
  await first.reload();
  assert.deepEqual(await first.levels(), names);
  assert.equal(await first.saved(), "S.#..\n.....\n....G\n");
});

/** Nothing more can be written until so many records have been deleted. */
function fillStorage(playground: Playground, deletions: number): Promise<void> {
  return playground.page.evaluate((lacking) => {
    type Method = (...values: unknown[]) => unknown;
    const methods = IDBObjectStore.prototype as unknown as Record<"put" | "delete", Method>;
    const { put, delete: remove } = methods;
    methods.delete = function (key) {
      lacking -= 1;
      return remove.call(this, key);
    };
    methods.put = function (...values) {
      if (lacking > 0) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
  }, deletions);
}

test("storage that runs short drops the oldest history, and no level", async () => {
  const playground = await drawn("One");
  await playground.click("Clear");
  await playground.rename("Two");
  await playground.click("Clear");
  await playground.kept();
  await fillStorage(playground, 1);
  await playground.rename("Three");
  await playground.reload();
  assert.deepEqual(await playground.levels(), ["Three", "Two", "One"]);
  await playground.openLevel("Two");
  assert.equal(await playground.isEnabled("Undo"), true);
  await playground.openLevel("One");
  assert.equal(await playground.isEnabled("Undo"), false);
  assert.equal(await playground.saved(), "S.#..\n.....\n....G\n");
});

test("a level that does not fit waits in the list while the user makes room", async () => {
  const playground = await drawn("One");
  await fillStorage(playground, 4);
  await playground.click("Clear");
  await playground.shows("#notice", /cannot keep your work/);
  await playground.click("Levels");
  await playground.shows("#level-list", /^Untitled.*not kept.*One/);
  await playground.click("Delete One", "Delete");
  await playground.reload();
  assert.deepEqual(await playground.levels(), ["Untitled"]);
});

// Two visits, as the release that kept one history for each stored them. `saved` has the files that
// its Save gave. The second visit was left by Undo, one step short of the end of Four.
test("visits that a release stored open whole, with the levels that only their history holds", async () => {
  const stored = JSON.parse(await readFile("tests/stored/visits.json", "utf8")) as Records & {
    saved: Record<string, string>;
  };
  const playground = await Playground.open();
  await playground.kept();
  await restore(playground.page, stored);
  await playground.reload();
  await playground.shows("#name", "Four");
  await playground.reload();
  assert.deepEqual(
    (await playground.levels()).sort(),
    ["Fire!", ...Object.keys(stored.saved)].sort(),
  );
  for (const [name, text] of Object.entries(stored.saved)) {
    await playground.openLevel(name);
    if (name === "Two") await playground.click("Walk"); // Its fire was set aside.
    if (name === "Shared level") await playground.shows("#answer", /IMPOSSIBLE/);
    assert.equal(await playground.saved(), text, name);
  }
  await playground.openLevel("One");
  await playground.click("Undo", "Undo", "Undo");
  assert.equal(await playground.saved(), `; By me.\n${room}`);
  await playground.openLevel("Four");
  await playground.click("Redo");
  assert.equal(await playground.saved(), "S....\n.#...\n.....\n...#.\n....G\n");
  assert.equal(await playground.isEnabled("Redo"), false);
});

/** The middle row of each picture in the list, with `#` for a wall and `.` for all else. */
function picturesIn(): Record<string, string> {
  const cards = [...document.querySelectorAll("#level-list li")].map((card) => {
    const { data = [] } =
      card.querySelector("canvas")?.getContext("2d")?.getImageData(0, 1, 9, 1) ?? {};
    const row = Array.from({ length: 9 }, (_, col) => (data[4 * col] === 0x46 ? "#" : "."));
    return [card.querySelector("b")?.textContent ?? "", row.join("")] as const;
  });
  return Object.fromEntries(cards);
}

test("through random work in two tabs, every level that was drawn stays in the list", async () => {
  let seed = Number(process.env.SEED ?? 1);
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const textOf = (row: string) => `S........\n${row}\n........G\n`;
  /** For each level, its middle row after each step of its history. */
  const model = new Map<string, string[]>();
  let made = 0;
  const name = async (tab: Playground) => {
    await tab.rename(`Level ${(made += 1)}`);
    model.set(`Level ${made}`, ["........."]);
  };
  const first = await Playground.with(textOf("........."));
  await name(first);
  const tabs = [first, await first.duplicate()];

  const actions: Record<string, (tab: Playground, rows: string[]) => Promise<void>> = {
    async paint(tab, rows) {
      const [col, row = ""] = [below(9), rows.at(-1)];
      await tab.drag([1, col], [1, col], row[col] === "#" ? "right" : "left");
      rows.push(row.slice(0, col) + (row[col] === "#" ? "." : "#") + row.slice(col + 1));
    },
    async undo(tab, rows) {
      if (rows.length > 1 && rows.pop()) await tab.click("Undo");
    },
    clear: (tab) => tab.click("Clear").then(() => name(tab)),
    paste: (tab) => tab.load(textOf(".........")).then(() => name(tab)),
    open: (tab) => tab.openLevel(below(model.size)),
    reload: (tab) => tab.reload(),
    async duplicate(tab) {
      const other = 1 - tabs.indexOf(tab);
      await tabs[other]?.page.close();
      tabs[other] = await tab.duplicate();
    },
    async delete(tab) {
      const open = await Promise.all(tabs.map((each) => each.text("#name")));
      const spare = [...model.keys()].find((each) => !open.includes(each));
      if (spare && model.delete(spare))
        await tab.click("Levels…", `Delete ${spare}`, "Delete", "Close");
    },
  };
  const choices = [...Object.keys(actions), ...Array<string>(4).fill("paint")];
  const log: string[] = [];
  for (let step = 0; step < 30; step += 1) {
    const [which, action = ""] = [below(2), choices[below(choices.length)]];
    const [tab = first, other = first] = [tabs[which], tabs[1 - which]];
    log.push(`${action} in ${which}`);
    await tab.page.bringToFront();
    const open = await tab.text("#name");
    await actions[action]?.(tab, model.get(open) ?? []);
    await tab.page.bringToFront();
    await tab.kept();

    const checker = action === "duplicate" ? tab : other;
    const expected = Object.fromEntries([...model].map(([each, rows]) => [each, rows.at(-1)]));
    const sorted = (all: object) => JSON.stringify(Object.entries(all).sort());
    await checker.page.bringToFront();
    await checker.click("Levels…");
    const agrees = `(${String(sorted)})((${String(picturesIn)})()) === ${JSON.stringify(sorted(expected))}`;
    await checker.page.waitForFunction(agrees).catch(() => undefined);
    assert.deepEqual(await checker.page.evaluate(picturesIn), expected, log.join(", "));
    await checker.click("Close");
  }
  const [last = first] = tabs;
  await last.reload();
  for (const [each, rows] of model) {
    await last.openLevel(each);
    assert.equal(await last.saved(), textOf(rows.at(-1) ?? ""), each);
  }
});
