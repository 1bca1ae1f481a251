// The toolbar: which brush and shape are chosen, and the buttons of history.
import { button, element, input, select } from "../dom.ts";
import * as library from "../files/library.ts";
import { blank, clamped } from "../level/draft.ts";
import type { Brush } from "../level/stroke.ts";
import { editor, isPlaying } from "../session.ts";
import { onKey } from "./keys.ts";

const radios = (name: string) => [...document.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
const chosen = (name: string) => radios(name).find(({ checked }) => checked)?.value ?? "";

/** Null while the pointer only looks. */
export function chosenBrush(): Brush | null {
  const [name, shape] = [chosen("tool"), chosen("shape") as Brush["shape"] | "look"];
  const { valueAsNumber, max } = input("brush-cost");
  const cost = clamped(Math.round(valueAsNumber || 1), 1, Number(max));
  return shape === "look" ? null : { name, shape, letter: select("brush-letter").value, cost };
}

const ways = [
  { id: "undo", way: "past", keys: ["ctrl+z"] },
  { id: "redo", way: "future", keys: ["ctrl+shift+z", "ctrl+y"] },
] as const;
for (const { id, way, keys } of ways) {
  const travel = () => editor.travel(way);
  const show = () => {
    const step = editor.work[way].at(-1);
    button(id).disabled = !step;
    button(id).title = step ? `${button(id).textContent} ${step.label}` : "";
  };
  button(id).onclick = travel;
  onKey((key) => !isPlaying.value && keys.some((each) => each === key) && travel);
  editor.changes.on(show);
}
button("clear").onclick = () => {
  const offer = library.wayBack();
  library.start(blank(editor.draft, editor.draft.rules));
  offer("This is a new level. The last one is under Levels.");
};

const showMore = (isShown: boolean) => {
  button("more").ariaExpanded = String(isShown);
  element("more-tools").hidden = !isShown;
};
button("more").onclick = () => showMore(button("more").ariaExpanded !== "true");
for (const letter of "abcdefghijklmnopqrstuvwxyz") select("brush-letter").add(new Option(letter));

for (const tool of radios("tool")) {
  tool.onclick = () => {
    if (chosen("shape") === "look") radios("shape")[0]?.click();
  };
}
input("brush-cost").oninput = () => input("cost-tool").click();
onKey((key) => {
  const radio = [...radios("tool"), ...radios("shape")].find((it) => it.ariaKeyShortcuts === key);
  if (!radio || isPlaying.value) return false;
  return () => {
    if (radio.name === "shape") showMore(true);
    radio.click();
  };
});
addEventListener("change", () => (document.body.dataset.shape = chosen("shape")));
editor.changes.on(() => {
  for (const tool of radios("tool"))
    tool.classList.toggle("idle", !editor.rulebook.takes(tool.value));
});
