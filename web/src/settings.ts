// The rules and the size. Each control is named as plain text names its setting.
import { byId, element, input, make } from "./dom.ts";
import type { About, Setting } from "./protocol.ts";
import type { Session } from "./session.ts";

function controlFor({ name, type, label, help, least, choices }: Setting): HTMLElement {
  const field = (properties: Record<string, string | number>): HTMLInputElement =>
    Object.assign(make("input"), { name, ...properties });
  if (type === "choice") {
    const options = choices.map((value) =>
      make(
        "label",
        field({ type: "radio", value }),
        value.charAt(0).toUpperCase() + value.slice(1),
      ),
    );
    const group = { className: "switch", role: "radiogroup", ariaLabel: label, title: label };
    return Object.assign(make("div", ...options), group);
  }
  const control = field(
    {
      count: { type: "number", min: String(least) },
      letters: { type: "text", size: 6 },
      switch: { type: "checkbox", value: "yes" },
    }[type],
  );
  return Object.assign(make("label", label, control), { className: "field", title: help });
}

export function setUpSettings(session: Session, about: About): void {
  const form = byId("rules", HTMLFormElement);
  const settings = about.settings.map((setting) => ({ ...setting, row: controlFor(setting) }));
  const firstRare = settings.findIndex(({ name }) => name === "diagonals");
  element("settings").replaceWith(...settings.slice(0, firstRare).map(({ row }) => row));
  element("more-settings").append(...settings.slice(firstRare).map(({ row }) => row));
  const controls = [...form.querySelectorAll<HTMLInputElement>("input[name]")];
  const [rows, cols] = [input("rows"), input("cols")];

  form.onsubmit = (event) => event.preventDefault();
  for (const control of controls) {
    control.onchange = () => {
      const isOff = control.type === "checkbox" && !control.checked;
      const value = isOff ? (control.dataset.off ?? "no") : control.value;
      void session.send({ kind: "set", name: control.name, value });
    };
  }
  rows.onchange = cols.onchange = () => {
    if (!rows.reportValidity() || !cols.reportValidity()) return;
    void session.send({ kind: "resize", rows: rows.valueAsNumber, cols: cols.valueAsNumber });
  };

  session.onState((state) => {
    document.body.dataset.move = state.settings.move;
    for (const { row, moves } of settings) row.hidden = !moves.includes(state.settings.move ?? "");
    for (const control of controls) {
      const value = state.settings[control.name] ?? "";
      if (control.type === "number" || control.type === "text") control.value = value;
      else control.checked = control.value === value;
    }
    rows.valueAsNumber = state.rows;
    cols.valueAsNumber = state.cols;
  });
}
