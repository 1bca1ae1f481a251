// A meaning for each of a file's keys, beside a picture of the map as it would then be read.
import type { ReadOptions } from "waygrid/editor";
import { darkScheme, element, field, make } from "../dom.ts";
import { runLatest } from "../latest.ts";
import { clamped, miniatureOf, type Size } from "../level/draft.ts";
import { explain } from "../notice.ts";
import { about, clerk } from "../session.ts";
import { drawMiniature, drawPixels } from "../view/colouring.ts";
import { css } from "../view/inks.ts";
import { sentence } from "../words.ts";
import type { Form, Request } from "./legend_dialog.ts";
import { coloursIn, type Swatches, tilesIn } from "./swatches.ts";

/** Any more symbols share the key `other`, and any more tiles or colours must be picked. */
const mostKeys = 60;
const previewSide = 600;

const meaningList = (ariaLabel: string) =>
  make("select", { ariaLabel }, ...about.meanings.map(({ name }) => new Option(name)));

function meaningRow({ reading: { advice } }: Request, key: string, colour?: string) {
  const choice = Object.assign(meaningList(key), { required: advice.length === 1 });
  choice.add(new Option(choice.required ? "Choose…" : "as it comes", ""), 0);
  const offered = advice[0]?.options.find(({ value }) => value.startsWith(`${key}=`));
  choice.value = offered?.value.slice(key.length + 1).replace("?", "") ?? "";
  const detail = make("input", { type: "text", size: 4, required: true });
  const showDetail = () => {
    const isCost = choice.value === "cost";
    const { takesLetter } = about.meanings.find(({ name }) => name === choice.value) ?? {};
    const ownValue = (isCost ? /^[1-9]\d*$/ : /^[a-z]$/i).exec(key)?.[0].toLowerCase();
    detail.hidden = detail.disabled = !isCost && !takesLetter;
    detail.ariaLabel = `${isCost ? "Cost" : "Letter"} of ${key}`;
    detail.value = ownValue ?? (isCost ? "2" : "a");
  };
  choice.onchange = showDetail;
  showDetail();
  const symbol = make("span", {}, make("code", {}, key === "other" ? "all the rest" : key));
  if (colour) symbol.prepend(Object.assign(make("i"), { style: `background: ${colour}` }));
  /** Until a key that needs a meaning has one, it is shown as floor. */
  const entries = () => {
    const meaning = choice.value || (choice.required ? "floor" : "");
    return meaning ? [`${key}=${meaning} ${detail.hidden ? "" : detail.value}`.trimEnd()] : [];
  };
  return { row: field(symbol, choice, detail), choice, entries };
}

/** The index of a cell. The picture is centred in its canvas. */
function indexUnder({ offsetX, offsetY }: MouseEvent, canvas: Element, { rows, cols }: Size) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const side = Math.min(width / cols, height / rows);
  const along = (offset: number, room: number, cells: number) =>
    clamped(Math.floor((offset - room / 2) / side + cells / 2), 0, cells - 1);
  return along(offsetY, height, rows) * cols + along(offsetX, width, cols);
}

/** A picture that a browser cannot decode, or an LDtk level, has none. */
async function swatchesOf(request: Request, isPng: boolean): Promise<Swatches | undefined> {
  const { bytes, options, reading } = request;
  if (isPng) return coloursIn(bytes).catch(() => undefined);
  if (!reading.choices.some((key) => key.startsWith("layer:"))) return undefined;
  return clerk.ask("tiles", bytes, options).then(tilesIn, () => undefined);
}

function figure(canvas: HTMLCanvasElement, caption: string): HTMLElement {
  canvas.ariaLabel = caption;
  return make("figure", {}, canvas, make("figcaption", {}, caption));
}

export async function legendForm(request: Request): Promise<Form> {
  const { choices, needs, format, why } = request.reading;
  const isPng = choices.includes("dark") && choices.includes("light");
  const swatches = await swatchesOf(request, isPng);

  const list = make("div", { className: "meanings" });
  const rows = new Map<string, ReturnType<typeof meaningRow>>();
  const rowFor = (key: string, colour = /^#[\da-f]{6}$/.exec(key)?.[0]) => {
    const found = rows.get(key) ?? meaningRow(request, key, colour);
    if (!rows.has(key)) list.append(found.row);
    rows.set(key, found);
    return found;
  };
  for (const key of choices.slice(0, mostKeys)) rowFor(key);
  if (choices.length > mostKeys) rowFor("other");
  const threshold = make("input", { type: "number", min: "0", max: "256", placeholder: "128" });
  if (isPng) list.prepend(field("Dark is a brightness under", threshold));

  const answer = (): ReadOptions => ({
    legend: [
      ...((request.options.legend ?? []) as string[]),
      ...[...rows.values()].flatMap(({ entries }) => entries()),
    ],
    threshold: threshold.value === "" ? request.options.threshold : threshold.valueAsNumber,
  });
  const preview = make("canvas", { className: "miniature" });
  const showPreview = runLatest(async () => {
    const options = { ...request.options, ...answer() };
    // A map may yet be given its tileset, or its first wall.
    if (swatches && !isPng) options.standalone = true;
    if (!isPng && options.legend?.length === 0) options.legend = ["other=floor"];
    preview.ariaBusy = "true";
    const { found, why: lack } = await clerk
      .ask("read", request.bytes, options, request.index)
      .catch((error: unknown) => ({ found: undefined, why: explain(error) }));
    if (found) drawMiniature(preview, miniatureOf(found.level, previewSide));
    else preview.width = 0;
    element("legend-error").textContent = found || lack === why ? "" : sentence(lack);
    preview.ariaBusy = "false";
  });
  list.onchange = darkScheme.onchange = showPreview;
  showPreview();

  const pictures = make("div", { className: "pictures" }, figure(preview, "As it will be read"));
  const controls: HTMLElement[] = [pictures, list];
  if (swatches) {
    const { values, found, keyOf, colourOf } = swatches;
    const rowOf = (value: number) => rowFor(keyOf(value), css(colourOf(value)));
    found.slice(0, mostKeys).forEach(rowOf);
    const valueAt = (row: number, col: number) => values[row * swatches.cols + col] ?? 0;
    const source = drawPixels(make("canvas"), swatches, (row, col) => colourOf(valueAt(row, col)));
    const brush = Object.assign(meaningList("A click makes it"), { value: "wall" });
    for (const canvas of [source, preview]) {
      canvas.onclick = (event) => {
        const { row, choice } = rowOf(values[indexUnder(event, canvas, swatches)] ?? 0);
        choice.value = brush.value;
        choice.dispatchEvent(new Event("change", { bubbles: true }));
        list.scrollTop = row.offsetTop - list.offsetTop;
      };
    }
    pictures.prepend(figure(source, isPng ? "Click a colour" : "Click a tile"));
    controls.splice(1, 0, field("A click makes it", brush));
  }
  const usual = `This is ${format}. Dark colours are walls and light ones are floor, unless you say otherwise.`;
  const order = choices.some((key) => key.startsWith("layer:"))
    ? " Where two match a cell, the lower in the list wins."
    : "";
  return { prompt: needs ? sentence(why) + order : usual, controls, answer };
}
