// The legend, and the icon on each tool.
import { darkScheme, density, element, make, select } from "../dom.ts";
import { keysBy } from "../level/moves.ts";
import { editor } from "../session.ts";
import { labelOf } from "../words.ts";
import { drawn } from "./board.ts";
import { spriteOf } from "./icons.ts";
import { theme } from "./inks.ts";
import { changeIcon, mayBreak, type Scene } from "./scene.ts";

const iconSide = 24;

/** Paints every canvas that names an icon in `data-icon`. */
function paintIcons(): void {
  const pixels = Math.round(iconSide * density());
  for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-icon]")) {
    const letter = canvas.closest("#legend") ? "a" : select("brush-letter").value;
    const sprite = spriteOf(canvas.dataset.icon ?? "", pixels, { letter, withGround: true });
    canvas.width = canvas.height = pixels;
    canvas.getContext("2d")?.drawImage(sprite, 0, 0);
  }
}

/** It covers the whole replay, so that it stands still while that plays. */
function namesIn(scene: Scene): (string | false | null | undefined)[] {
  const { replay, overlay } = scene;
  const { present } = editor.survey;
  const holdsKeys = replay !== null && keysBy(replay, Infinity).length > 0;
  return [
    ...[...present].filter((name) => name !== "floor" && !(name === "cost" && overlay)),
    ...(replay && overlay?.kind !== "search" ? ["route", "runner"] : []),
    ...(scene.litAt ? ["just lit", "burning", mayBreak() && "hot wall"] : []),
    ...(holdsKeys ? [present.has("key") && "key held", present.has("door") && "open door"] : []),
    Boolean(replay?.jumps.length) && "jump",
    Boolean(replay?.changes.length) && changeIcon(),
    replay?.fault && "fault",
    overlay?.kind === "chokepoints" && "chokepoint",
    ...(overlay?.kind === "search" ? ["visited", "frontier"] : []),
    overlay?.revisited && mayBreak() && "revisit",
    overlay?.hasUnlimited && (overlay.kind === "latest" ? "any wait wins" : "never"),
  ];
}

let shown = "";
drawn.on((scenes) => {
  const present = new Set(scenes.flatMap(namesIn).map((name) => name && labelOf(name)));
  const labels = Object.keys(theme.icons).filter((label) => present.has(label));
  if (labels.join() === shown) return;
  shown = labels.join();
  const entries = labels.map((label) => {
    const icon = make("canvas");
    icon.dataset.icon = label;
    return make("li", {}, icon, label);
  });
  element("legend").replaceChildren(...entries);
  paintIcons();
});
darkScheme.addEventListener("change", paintIcons);
select("brush-letter").addEventListener("change", paintIcons);
