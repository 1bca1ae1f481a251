import breakAWall from "../../../examples/boj-2206.txt";
import fire from "../../../examples/boj-4179.txt";
import skating from "../../../examples/boj-17713.txt";
import ford from "../../../examples/ford.txt";
import frozenLake from "../../../examples/frozen_lake.txt";
import hotWalls from "../../../examples/hot_walls.txt";
import keys from "../../../examples/keys.txt";
import office from "../../../examples/office.txt";
import oneMark from "../../../examples/one_mark.txt";
import oneWay from "../../../examples/one_way.txt";
import portals from "../../../examples/portals.txt";
import { select } from "../dom.ts";
import { complain } from "../notice.ts";
import { editor, overlayKind } from "../session.ts";
import { open } from "./opening.ts";
import { type Source, textSource } from "./reading.ts";

const level = (name: string, text: string, about?: string): Source => ({
  ...textSource(name, text),
  about,
  isSample: true,
});

const firstLevel = level("Fire!", fire, "Get off the map before the fire catches you.");
/** It opens with its search showing. */
const lesson = level("One mark is not enough", oneMark);

const levels = [
  firstLevel,
  level("Break a Wall and Move", breakAWall, "Corner to corner, and one wall may be broken."),
  lesson,
  level("Dangerous Skating", skating, "Ice grows wherever you kick off. Stop on the goal."),
  level("Frozen lake", frozenLake, "You slide until something stops you. Stop on the goal."),
  level("Office", office, "How long can you wait? See the report, and try the safety margin."),
  level("Hot walls", hotWalls, "Two walls may be broken, but not once the fire has heated them."),
  level("The ford", ford),
  level("Keys and doors", keys, "Each key opens the door of its letter."),
  level("Portals", portals, "A slide goes on from the other end of a portal. Stop on the goal."),
  level("One-way streets", oneWay, "An arrow may be crossed only in its own direction."),
];

/** The first, if there is none of that name. */
export async function openSample(name: string): Promise<void> {
  const sample = levels.find((each) => each.name === name) ?? firstLevel;
  await open(sample);
  if (sample === lesson) overlayKind.set("search");
}

const gallery = select("gallery");
gallery.append(...levels.map(({ name }) => new Option(name)));
gallery.onchange = () => {
  if (gallery.value) openSample(gallery.value).catch(complain);
};
// Once the level is another, or edited, the same entry can be chosen again.
editor.changes.on(() => {
  const { origin, name } = editor.draft;
  if (!origin || gallery.value !== name) gallery.selectedIndex = 0;
});
