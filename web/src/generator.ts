// A new level to a par, under the rules that are set.
import { button, byId, dialog, element, input, select } from "./dom.ts";
import { Engine } from "./engine.ts";
import type { About, Recipe } from "./protocol.ts";
import type { Session } from "./session.ts";
import { messageOf } from "./words.ts";

/** What a field holds, unless it is empty or hidden by the rule. */
function numberIn(id: string): number | undefined {
  const { value, offsetParent } = input(id);
  return value === "" || offsetParent === null ? undefined : Number(value);
}

function recipeInForm(): Recipe {
  const neverStuck = input("new-never-stuck");
  return {
    seed: numberIn("new-seed") ?? Math.floor(Math.random() * 1_000_000),
    rows: input("new-rows").valueAsNumber,
    cols: input("new-cols").valueAsNumber,
    shape: select("new-shape").value,
    par: numberIn("new-par"),
    fires: numberIn("new-fires"),
    unique: input("new-unique").checked,
    neverStuck: neverStuck.checked && neverStuck.offsetParent !== null,
  };
}

export function setUpGenerator(session: Session, { shapes }: About): void {
  const smith = new Engine();
  const sheet = dialog("generate-dialog");
  const status = element("generate-status");

  const generate = async () => {
    const recipe = recipeInForm();
    button("generate-it").disabled = true;
    status.textContent = "Searching…";
    try {
      const text = await smith.ask({ kind: "generate", ...recipe }, await session.levelFile());
      await session.open({ name: `Level ${recipe.seed}`, file: new Blob([text]) });
      sheet.close();
    } catch (error) {
      status.textContent = messageOf(error);
    }
    button("generate-it").disabled = false;
  };

  select("new-shape").append(...shapes.map((shape) => new Option(shape)));
  button("generate").onclick = () => {
    status.textContent = "";
    element("new-rule").textContent = session.state?.settings.move ?? "";
    sheet.showModal();
  };
  byId("recipe", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    void generate();
  };
  sheet.onclose = () => smith.abandon();
}
