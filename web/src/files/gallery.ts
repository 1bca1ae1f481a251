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
import { make, select } from "../dom.ts";
import { complain } from "../notice.ts";
import type { Session } from "../session.ts";
import { open } from "./opening.ts";
import { type Source, textSource } from "./reading.ts";
import { type Visit, workOf } from "./storage.ts";

const level = (name: string, text: string, about?: string): Source => ({
  ...textSource(name, text),
  about,
});

export const firstLevel = level("Fire!", fire, "Get off the map before the fire catches you.");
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

/** Below the samples are the levels that other visits and other tabs left. */
export function setUpGallery(session: Session, others: Visit[]): void {
  const gallery = select("gallery");
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const earlier = others.map(
    ({ id, name, time }) => new Option(`${name}, ${when.format(time)}`, id),
  );
  gallery.append(...levels.map(({ name }) => new Option(name)));
  if (earlier.length > 0)
    gallery.append(Object.assign(make("optgroup", ...earlier), { label: "Earlier work" }));

  const choose = async (value: string) => {
    const sample = levels.find(({ name }) => name === value);
    if (sample) await open(session, sample);
    else session.editor.replace("opening earlier work", (await workOf(value)).draft);
    if (sample === lesson) session.overlayKind.set("search");
    else if (session.overlayKind.value === "search") session.overlayKind.set(null);
  };
  gallery.onchange = () => {
    if (gallery.value) choose(gallery.value).catch(complain);
  };
  // Once the level is another, or edited, the same entry can be chosen again.
  session.editor.changes.on(() => {
    const { origin, name } = session.editor.draft;
    if (!origin || gallery.value !== name) gallery.selectedIndex = 0;
  });
}
