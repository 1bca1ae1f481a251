// A new level to a par, under the rules that are set.
import type { Recipe } from "waygrid/editor";
import { button, byId, dialog, element, select } from "../dom.ts";
import { Engine } from "../engine/engine.ts";
import { blank, requirePageSize } from "../level/draft.ts";
import { explain } from "../notice.ts";
import { about, editor } from "../session.ts";
import * as library from "./library.ts";

const form = element("recipe");

/** Each control is named as the recipe names its member. */
function recipeInForm(): Recipe {
  const given = [...form.querySelectorAll<HTMLInputElement>("input:enabled")]
    .filter(({ value }) => value !== "")
    .map((box) => [box.name, box.type === "checkbox" ? box.checked : Number(box.value)] as const);
  const seed = Math.floor(Math.random() * 1_000_000);
  return { seed, shape: select("new-shape").value, ...Object.fromEntries(given) };
}

const engine = new Engine();
const sheet = dialog("generate-dialog");
const status = element("generate-status");

form.onsubmit = async (event) => {
  event.preventDefault();
  const recipe = { ...recipeInForm(), rules: editor.rulebook.rules };
  button("generate-it").disabled = true;
  status.textContent = "Searching… Cancel stops it.";
  try {
    requirePageSize({ rows: recipe.rows ?? 1, cols: recipe.cols ?? 1 });
    const level = await engine.ask("generate", recipe);
    const name = `Level ${recipe.seed ?? 0}`;
    library.start({ ...blank({ rows: 1, cols: 1 }), ...level, name });
    byId("measures", HTMLDetailsElement).open = true;
    sheet.close();
  } catch (error) {
    if (sheet.open) status.textContent = explain(error);
  }
  button("generate-it").disabled = false;
};

select("new-shape").append(...about.shapes.map((shape) => new Option(shape)));
button("generate").onclick = () => {
  const { rulebook } = editor;
  status.textContent = "";
  element("new-rule").textContent = rulebook.move;
  // A control that is only hidden would still stop the form if it were invalid.
  for (const row of form.querySelectorAll<HTMLElement>("[data-needs]")) {
    const { needs = "" } = row.dataset;
    row.hidden = needs !== rulebook.move && !rulebook.takes(needs);
    for (const control of row.querySelectorAll("input")) control.disabled = row.hidden;
  }
  sheet.showModal();
};
sheet.onclose = () => engine.abandon();
