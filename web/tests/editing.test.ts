import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground, waygrid } from "./playground.ts";

const room = "S....\n.....\n....G\n";
const inRoom = "At the goal in 6 moves";

test("the route and the report follow painting, dragging and the rules", async () => {
  const playground = await Playground.open();
  await playground.load(room, inRoom);
  await playground.drag([0, 2], [2, 2]);
  await playground.shows("#length", "No route");
  await playground.shows("#report", /Fewest breaks1/);
  assert.equal(await playground.colourOf([1, 2]), "465264");

  await playground.page.getByLabel("Walls that may break").fill("1");
  await playground.keys("Tab");
  await playground.shows("#length", "6 moves");
  await playground.drag([2, 4], [0, 3]);
  await playground.shows("#route", "RRR");
  await playground.page.getByRole("radio", { name: "Fire" }).check();
  await playground.drag([2, 0]);
  await playground.shows("#report", /Latest start/);
  assert.equal(await playground.saved(), "breaks: 1\nS.#G.\n..#..\nF.#..\n");

  for (let undone = 0; undone < 4; undone += 1) await playground.click("Undo");
  assert.equal(await playground.saved(), room);
});

test("a rule sheds what it does not take, and then refuses it", async () => {
  const playground = await Playground.open();
  await playground.load("S..G\nO...\n...F\n", "No route");
  await playground.page.getByRole("radio", { name: "Skate" }).check();
  await playground.shows("#notice", /fire belongs to walk, not to skate/);
  await playground.page.getByRole("radio", { name: "Pit" }).check();
  await playground.drag([1, 1], [1, 3]);
  await playground.shows("#notice", /a pit .* belongs to walk and slide, not to skate/);
  await playground.page.getByLabel("Columns").first().fill("3");
  await playground.keys("Tab");
  await playground.shows("#length", "Add a goal");
  assert.equal(await playground.saved(), "move: skate\nS..\n...\n...\n");
});

test("edits keep costs and puzzle cells, and remove a portal that is left alone", async () => {
  const playground = await Playground.open();
  const legend = "legend: p=portal a\nlegend: k=key a\nlegend: 7=cost 7\n";
  const asSaved = (rows: string) => waygrid("convert", legend + rows).stdout;
  await playground.load(`${legend}Sp...\nk7.pG\n`, "At the goal in 2 moves");
  await playground.drag([0, 1]);
  await playground.shows("#length", /^5 moves/);
  await playground.page.getByLabel("Columns").first().fill("6");
  await playground.keys("Tab");
  assert.equal(await playground.saved(), asSaved("S#....\nk7..G.\n"));
});

test("a level can be edited and played from the keyboard alone", async () => {
  const playground = await Playground.open();
  const tabTo = async (id: string, key: string) => {
    for (let presses = 0; presses < 30; presses += 1) {
      await playground.keys(key);
      if (await playground.page.evaluate((it) => document.activeElement?.id === it, id)) return;
    }
    assert.fail(`${id} cannot be reached`);
  };
  await playground.load(room, inRoom);
  await tabTo("board", "Tab");
  await playground.keys("Shift+ArrowDown", "ArrowRight", "6", "Space", "Shift+ArrowDown");
  await playground.shows("#length", "7 moves");
  await tabTo("mode-play", "Shift+Tab");
  await playground.keys("Enter");
  await playground.shows("#score", "0 moves, par 7");
  await playground.keys("ArrowRight");
  await playground.shows("#remark", "Bedrock at (1, 1) blocks the way.");
  assert.equal(await playground.saved(), ".....\nSX...\n.X..G\n");
});

test("the replay plays, pauses and scrubs, and takes overlays", async () => {
  const playground = await Playground.open();
  const { page } = playground;
  await playground.load(`F.S${".".repeat(15)}G`, "At the goal in 16 moves");
  await page.getByRole("slider").fill("1");
  await playground.shows("#caption", "Move 1 of 16");
  assert.deepEqual(
    [await playground.colourOf([0, 1]), await playground.colourOf([0, 5])],
    ["f59a23", "f0eee9"],
  );
  await playground.click("Replay");
  await playground.shows("#caption", /Move ([2-9]|1\d) of 16/);
  await playground.click("Pause");
  const pausedAt = await page.getByRole("slider").inputValue();
  await page.waitForTimeout(600);
  await playground.shows("#caption", `Move ${pausedAt} of 16`);

  await page.getByLabel("Overlay").selectOption("fire");
  await playground.shows("#heat", "The tick at which the fire comes018");
  assert.equal(await playground.colourOf([0, 18]), "6c30a8");
  await page.getByLabel("Overlay").selectOption("margin");
  await playground.shows("#heat", /Ticks to spare/);
});

test("the game counts against par, hints, loses and undoes", async () => {
  const playground = await Playground.open();
  await playground.load("F...S.G\n", "At the goal in 2 moves");
  await playground.click("Play");
  await playground.shows("#score", "0 moves, par 2");
  await playground.keys("ArrowLeft", "ArrowLeft");
  await playground.shows("#remark", "Lost: the fire catches the runner at (0, 2).");
  await playground.keys("z", "h");
  await playground.shows("#remark", "Go right: you can win in 3 more moves.");
  await playground.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await playground.shows("#remark", "You won in 4 moves: 2 over par.");
  await playground.keys("r", "ArrowRight", "ArrowRight");
  await playground.shows("#remark", "You won in 2 moves: par!");

  await playground.paste("move: skate\nS..\n.G.\n");
  await playground.shows("#score", /^0 moves/);
  await playground.keys("ArrowRight", "ArrowLeft", "ArrowDown");
  await playground.shows("#remark", /^You won in 3 moves/);
});

test("a phone paints and plays by touch, and never scrolls sideways", async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const playground = await Playground.open("", { ...phone, colorScheme: "dark" });
  const { page } = playground;
  await playground.load("S.G\n...\n", "At the goal in 2 moves");
  const { x, y } = await playground.pointOf([0, 1]);
  await page.touchscreen.tap(x, y);
  await playground.shows("#caption", "At the goal in 4 moves");
  assert.equal(await playground.colourOf([0, 1]), "66748a");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await playground.click("Play");
  await page.getByRole("button", { name: "Down" }).tap();
  await playground.shows("#score", "1 move, par 4");
  await playground.drag([1, 0], [1, 2]);
  await playground.shows("#score", "2 moves, par 4");
});

test("a generated level has its par, and is the command's for that seed", async () => {
  const playground = await Playground.open();
  const { page } = playground;
  await playground.load("move: slide\nS.G\n", "At the goal in 1 move");
  await playground.click("Generate…");
  await page.getByLabel("Par, in moves").fill("9");
  await page.getByLabel("Seed").fill("5");
  await playground.click("Generate");
  await playground.shows("#length", "9 moves");
  const made = waygrid("gen --move slide --size 11x17 --par 9 --seed 5").stdout;
  assert.equal(await playground.saved(), waygrid("convert", made).stdout);
});

test("a level with diagonals is played and scored by cost", async () => {
  const playground = await Playground.open();
  await playground.paste("diagonals: clear\nS.\n.G\n");
  await playground.shows("#length", "1 move costing 1.414");
  await playground.page.locator("#mode-play").click();
  await playground.shows("#score", "0 moves, par 1.414");
  await playground.keys("h");
  await playground.shows("#remark", /Go down and right/);
  await playground.keys("3");
  await playground.shows("#remark", "You won in 1 move costing 1.414: par!");
});
