// The list of the user's levels, and the line that says whether they are kept.
import { button, darkScheme, dialog, element, make } from "../dom.ts";
import { agrees, complain, tell } from "../notice.ts";
import { drawMiniature } from "../view/colouring.ts";
import * as library from "./library.ts";

const statuses = {
  kept: "Your work is kept in this browser.",
  keeping: "Keeping your work…",
  unlisted: "This level joins your levels when you change it.",
  refused: "This browser cannot keep your work. Use Save before you leave, or delete some levels.",
};

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function cardFor(entry: ReturnType<typeof library.list>[number]): HTMLElement {
  const { id, name, rows, cols, time, picture, isKept } = entry;
  const facts = make("small", {}, `${rows} × ${cols} · ${isKept ? when.format(time) : "not kept"}`);
  const miniature = drawMiniature(make("canvas"), picture);
  const open = make("button", {}, miniature, make("b", {}, name), facts);
  open.ariaCurrent = String(id === library.current.id);
  open.onclick = () => library.open(id).then(() => dialog("levels-dialog").close(), complain);
  const remove = make("button", { ariaLabel: `Delete ${name}` }, "Delete");
  remove.onclick = async () => {
    const question = `Delete “${name}” and its history? This cannot be undone.`;
    if (await agrees(question, "Delete")) await library.remove(id).catch(complain);
  };
  return make("li", {}, open, remove);
}

const sheet = dialog("levels-dialog");
let shown = "";
const fill = () => {
  const list = library.list();
  // Making the same cards again would take the focus from them.
  const cards = list.map(({ id, revision, isKept }) => [id, revision, isKept]);
  const state = [darkScheme.matches, library.current.id, cards].join();
  if (sheet.open && state === shown) return;
  shown = state;
  element("level-list").replaceChildren(...list.map(cardFor));
};
const show = () => {
  fill();
  sheet.showModal();
};
button("levels").onclick = show;
darkScheme.addEventListener("change", fill);

let hasWarned = false;
library.status.on((status) => {
  element("kept").textContent = statuses[status];
  element("kept").dataset.status = status;
  if (sheet.open) fill();
  const isAtRisk = status === "refused" && library.list().some(({ isKept }) => !isKept);
  if (isAtRisk && !hasWarned) tell(statuses.refused, { label: "Levels", act: show });
  hasWarned = isAtRisk;
});
