// The toolbar: which brush and shape are chosen, and the buttons of history.
import { button, element, input, select } from "../dom.ts";
import * as library from "../files/library.ts";
import { blank, clamped } from "../level/draft.ts";
import type { Brush } from "../level/stroke.ts";
import { editor } from "../session.ts";

const radios = (name: string) => [...document.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
const chosen = (name: string) => radios(name).find(({ checked }) => checked)?.value ?? "";

/** Null while the pointer only looks. */
export function chosenBrush(): Brush | null {
  const [name, shape] = [chosen("tool"), chosen("shape") as Brush["shape"] | "look"];
  const { valueAsNumber, max } = input("brush-cost");
  const cost = clamped(Math.round(valueAsNumber || 1), 1, Number(max));
  return shape === "look" ? null : { name, shape, letter: select("brush-letter").value, cost };
}

const ways = { past: button("undo"), future: button("redo") };
for (const way of ["past", "future"] as const) {
  ways[way].onclick = () => editor.travel(way);
  editor.changes.on(() => {
    const step = editor.work[way].at(-1);
    ways[way].disabled = !step;
    ways[way].title = step ? `${ways[way].textContent} ${step.label}` : "";
  });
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

// A shape may be chosen by its key, from out of sight.
for (const shape of radios("shape")) shape.onclick = () => showMore(true);
for (const tool of radios("tool"))
  tool.onclick = () => void (input("line-shape").checked ||= chosen("shape") === "look");
input("brush-cost").oninput = () => input("cost-tool").click();
addEventListener("click", () => (document.body.dataset.shape = chosen("shape")));
editor.changes.on(() => {
  for (const tool of radios("tool"))
    tool.classList.toggle("idle", !editor.rulebook.takes(tool.value));
});
