// The rules and the size. Each control is named as plain text names its setting.
import { byId, input } from "./dom.ts";
import type { Session } from "./session.ts";

export function setUpSettings(session: Session): void {
  const form = byId("rules", HTMLFormElement);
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
    for (const control of controls) {
      const value = state.settings[control.name] ?? "";
      if (control.type === "number") control.value = value;
      else control.checked = control.value === value;
    }
    rows.valueAsNumber = state.rows;
    cols.valueAsNumber = state.cols;
  });
}
