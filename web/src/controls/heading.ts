// The level's name, which can be typed over, and the line about it.
import { element } from "../dom.ts";
import { editor } from "../session.ts";

const heading = element("name");
const show = () => {
  heading.textContent = editor.draft.name;
  element("about").textContent = editor.draft.about;
  document.title = `${editor.draft.name} · Waygrid playground`;
};
heading.contentEditable = "plaintext-only";
heading.onkeydown = (event) => {
  if (event.key === "Escape") show();
  if (event.key !== "Escape" && event.key !== "Enter") return;
  event.preventDefault();
  heading.blur();
};
heading.onblur = () => {
  const name = heading.textContent.replace(/\s+/g, " ").trim();
  if (name === "" || name === editor.draft.name) show();
  else editor.replace("renaming", { ...editor.draft, name });
};
editor.changes.on(show);
