import breakAWall from "../../examples/boj-2206.txt";
import fire from "../../examples/boj-4179.txt";
import skating from "../../examples/boj-17713.txt";
import frozenLake from "../../examples/frozen_lake.txt";
import hotWalls from "../../examples/hot_walls.txt";
import keys from "../../examples/keys.txt";
import office from "../../examples/office.txt";
import oneWay from "../../examples/one_way.txt";
import portals from "../../examples/portals.txt";
import { element, select } from "./dom.ts";
import { complain, type Session, type Source } from "./session.ts";

const level = (name: string, text: string, about: string): Source => ({
  name,
  about,
  file: new Blob([text]),
});

export const firstLevel = level("Fire!", fire, "Get off the map before the fire catches you.");

const levels = [
  firstLevel,
  level("Break a Wall and Move", breakAWall, "Corner to corner, and one wall may be broken."),
  level("Dangerous Skating", skating, "Ice grows wherever you kick off. Stop on the goal."),
  level("Frozen lake", frozenLake, "You slide until something stops you. Stop on the goal."),
  level("Office", office, "How long can you wait? See the report, and try the safety margin."),
  level("Hot walls", hotWalls, "Two walls may be broken, but not once the fire has heated them."),
  level("Keys and doors", keys, "Each key opens the door of its letter."),
  level("Portals", portals, "A slide goes on from the other end of a portal. Stop on the goal."),
  level("One-way streets", oneWay, "An arrow may be crossed only in its own direction."),
];

export function setUpGallery(session: Session): void {
  const gallery = select("gallery");
  gallery.append(...levels.map(({ name }) => new Option(name)));
  gallery.onchange = () => {
    const chosen = levels.find(({ name }) => name === gallery.value);
    if (chosen) session.open(chosen).catch(complain);
  };
  // Once the level is another, or edited, the same entry can be chosen again.
  session.onLevel(({ format }) => {
    if (format === "" || gallery.value !== element("name").textContent) gallery.selectedIndex = 0;
  });
}
