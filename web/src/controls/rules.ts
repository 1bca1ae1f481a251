// The rules and the size. The controls are made from the engine's table of settings.
import type { SettingInfo } from "waygrid/editor";
import { element, input, make } from "../dom.ts";
import type { Rules } from "../level/draft.ts";
import { directions } from "../level/moves.ts";
import { resized } from "../level/resize.ts";
import { complain, tell } from "../notice.ts";
import { about, editor } from "../session.ts";
import { capitalised } from "../words.ts";

/** This and those after it in the table are under "More rules". */
const firstRare = "diagonals";
/** In the order of `directions`. */
const arrows = "→↘↓↙←↖↑↗";

function choiceFor({ name, label, help, choices }: SettingInfo): HTMLElement {
  const options = choices.map((value) => {
    const way = directions.findIndex(({ letter }) => letter === value);
    const radio = make("input", { name, type: "radio", value });
    if (way >= 0) radio.ariaLabel = `Heading ${directions[way]?.name ?? ""}`;
    return make("label", {}, radio, way < 0 ? capitalised(value) : `${arrows.charAt(way)}\ufe0e`);
  });
  const group = { className: "switch", role: "radiogroup", ariaLabel: label };
  const heading = name === "move" ? "" : label;
  return make("div", { title: capitalised(help) }, heading, make("div", group, ...options));
}

function controlFor(setting: SettingInfo): HTMLElement {
  const { name, type, label, help, least, most } = setting;
  if (type === "choice") return choiceFor(setting);
  const placeholder = String(setting.default ?? "unset");
  const properties = {
    count: { type: "number", min: String(least), max: String(most ?? ""), placeholder },
    letters: { type: "text", size: 6, pattern: "[a-zA-Z]*" },
    texts: { type: "text", className: "list", placeholder: "pit=floor, …" },
    switch: { type: "checkbox" },
    cells: {},
  };
  const control = make("input", { name, ...properties[type] });
  return make("label", { className: "field", title: help }, label, control);
}

function valueIn({ type, checked, value, className }: HTMLInputElement): unknown {
  if (type === "checkbox") return checked;
  if (className === "list") return value.match(/[^\s,;]([^,;]*[^\s,;])?/g) ?? undefined;
  if (value === "") return undefined;
  return type === "number" ? Number(value) : value.toLowerCase();
}

const setAside = () =>
  editor.setAside && `Set aside until the rules take them again: ${editor.setAside}.`;

/** The answer is for the value in force, so that is put back in place of one that is refused. */
function isRefused(control: HTMLInputElement, label: string): boolean {
  if (control.validity.valid) return false;
  const why = `“${label}” stays as it was. ${control.validationMessage}`;
  show();
  tell(why);
  return true;
}

const [rows, cols] = [input("rows"), input("cols")];
const settings = about.settings
  .filter(({ type }) => type !== "cells")
  .map((setting) => ({ ...setting, row: controlFor(setting) }));
const rare = settings.findIndex(({ name }) => name === firstRare);
const isCommon = (name: string, place: number) => place < rare || name === "toEdge";
settings.forEach(({ name, row }, place) =>
  element(isCommon(name, place) ? "settings" : "more-settings").append(row),
);

function show(): void {
  for (const setting of settings) {
    setting.row.hidden = !setting.moves.includes(editor.rulebook.move);
    const value = editor.draft.rules[setting.name as keyof Rules] ?? setting.default ?? "";
    for (const control of setting.row.querySelectorAll("input")) {
      if (control.type === "radio") control.checked = control.value === value;
      else if (control.type === "checkbox") control.checked = value === true;
      else if (Array.isArray(value)) control.value = value.join(", ");
      else control.value = String(value === Infinity ? Number.MAX_SAFE_INTEGER : value);
    }
  }
  rows.valueAsNumber = editor.draft.rows;
  cols.valueAsNumber = editor.draft.cols;
  element("aside").textContent = setAside();
}

element("rules").onsubmit = (event) => event.preventDefault();
for (const { name, label, row } of settings) {
  row.onchange = ({ target }) => {
    if (!(target instanceof HTMLInputElement) || isRefused(target, label)) return;
    const before = setAside();
    const rules = { ...editor.draft.rules, [name]: valueIn(target) };
    editor.edit("the change of rules", { rules });
    if (setAside() !== before) tell(setAside());
  };
  // An empty box that is given what is no number reports no change.
  row.addEventListener("focusout", ({ target }) => {
    if (target instanceof HTMLInputElement) isRefused(target, label);
  });
}
rows.onchange = cols.onchange = () => {
  if (isRefused(rows, "Rows") || isRefused(cols, "Columns")) return;
  try {
    const size = { rows: rows.valueAsNumber, cols: cols.valueAsNumber };
    const { draft, lost } = resized(editor.draft, size);
    editor.edit("resizing", draft);
    const act = () => editor.travel("past");
    if (lost) tell(`That cut off ${lost}.`, { label: "Bring back", act });
  } catch (error) {
    show();
    complain(error);
  }
};
editor.changes.on(show);
