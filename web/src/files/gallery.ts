import { select } from "../dom.ts";
import { complain } from "../notice.ts";
import { editor, overlayKind } from "../session.ts";
import { open } from "./opening.ts";
import { textSource } from "./reading.ts";

/** It opens with its search showing. */
const lesson = "one_mark";

/** The build takes in every level in examples/. */
const samples = [
  ["Fire!", "boj-4179", "Get off the map before the fire catches you."],
  ["Break a Wall and Move", "boj-2206", "Corner to corner, and one wall may be broken."],
  ["One mark is not enough", lesson],
  ["Dangerous Skating", "boj-17713", "Ice grows wherever you kick off. Stop on the goal."],
  ["Frozen lake", "frozen_lake", "You slide until something stops you. Stop on the goal."],
  ["Office", "office", "How long can you wait? See the report, and try the safety margin."],
  ["Hot walls", "hot_walls", "Two walls may be broken, but not once the fire has heated them."],
  ["The ford", "ford"],
  ["Keys and doors", "keys", "Each key opens the door of its letter."],
  ["Portals", "portals", "A slide goes on from the other end of a portal. Stop on the goal."],
  ["One-way streets", "one_way", "An arrow may be crossed only in its own direction."],
] as const;

/** The first, if there is none of that name. */
export async function openSample(name: string): Promise<void> {
  const [title, file, about] = samples.find(([each]) => each === name) ?? samples[0];
  const level = (await import(`../../../examples/${file}.txt`)) as { default: string };
  await open({ ...textSource(title, level.default), about, isSample: true });
  if (file === lesson) overlayKind.set("search");
}

const gallery = select("gallery");
gallery.append(...samples.map(([name]) => new Option(name)));
gallery.onchange = () => {
  if (gallery.value) openSample(gallery.value).catch(complain);
};
// Once the level is another, or edited, the same entry can be chosen again.
editor.changes.on(() => {
  const { origin, name } = editor.draft;
  if (!origin || gallery.value !== name) gallery.selectedIndex = 0;
});
