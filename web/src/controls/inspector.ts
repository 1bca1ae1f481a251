// The line that says all about the cell under the pointer or the cursor.
import type { Cell } from "waygrid/editor";
import { element, select } from "../dom.ts";
import { costOf, groundName, marksOf } from "../level/cell.ts";
import { contains, indexOf } from "../level/draft.ts";
import { directions } from "../level/moves.ts";
import { editor } from "../session.ts";
import { drawn, pointOf } from "../view/board.ts";
import { canvas } from "../view/pen.ts";
import { type Scene, valueAt } from "../view/scene.ts";
import { view } from "../view/viewport.ts";
import { counted, labelOf, place, rounded } from "../words.ts";

function overlayFact(scene: Scene, index: number, breaks: number): string | false {
  const value = valueAt(scene, index);
  const kind = scene.overlay?.kind;
  if (!kind || Number.isNaN(value)) return false;
  if (kind === "chokepoints") return "a chokepoint";
  if (kind === "search") return `reached at ${rounded(value)} with ${counted(breaks, "break")}`;
  const way = kind === "next" && directions.find(({ digit }) => digit === value);
  const label = select("overlay").selectedOptions[0]?.text.toLowerCase() ?? "";
  return `${label}: ${way ? way.name : value === Infinity ? "unlimited" : rounded(value)}`;
}

function routeFact({ replay }: Scene, [row, col]: Cell): string | false {
  const at = replay?.stops.findIndex(
    (part, index, stops) => index % 2 === 0 && part === row && stops[index + 1] === col,
  );
  return at !== undefined && at > 0 && `move ${at / 2} ends here`;
}

function describe(scenes: Scene[], cell: Cell): string {
  const [scene] = scenes;
  if (!scene || !contains(editor.draft, cell)) return "";
  const index = indexOf(editor.draft, cell);
  const value = editor.shown(index);
  const lit = scene.replay?.litAt?.[index] ?? -1;
  const facts = [
    ...marksOf(value).map(({ name }) => labelOf(name)),
    groundName(value),
    costOf(value) > 1 && `cost ${costOf(value)}`,
    ...scenes.map((layer, breaks) => overlayFact(layer, index, breaks)),
    routeFact(scene, cell),
    lit > 0 && `alight after move ${lit}`,
  ];
  return `${place(cell)} ${facts.filter(Boolean).join(" · ")}`;
}

let inspected: Cell = [-1, -1];

function show(): void {
  const text = describe(drawn.value, inspected);
  if (element("where").textContent !== text) element("where").textContent = text;
}

export function inspect(cell: Cell): void {
  if (String(cell) === String(inspected)) return;
  inspected = cell;
  show();
}

drawn.on(show);
for (const type of ["pointerdown", "pointermove"] as const) {
  canvas.addEventListener(type, (event) => inspect(view.cellAt(pointOf(event))));
}
canvas.onpointerleave = ({ pointerType }) => {
  if (pointerType === "mouse") inspect([-1, -1]);
};
