// The one colour of each cell.
import { bits, costOf, groundOf, letterOf, marksOf, plainWall } from "../level/cell.ts";
import { contains, type Miniature, type Size } from "../level/draft.ts";
import { stopOf } from "../level/moves.ts";
import { editor } from "../session.ts";
import { alongRamp, blend, type Rgb, rgbOf, theme } from "./inks.ts";
import { isCategory, mayBreak, type Scene, valueAt } from "./scene.ts";

/** The grounds whose inks fill their cells. All else is an icon on the floor. */
const filling = ["floor", "wall", "bedrock", "rough"];

/** How far along the ramp an overlay's value lies. */
export const shareOf = ({ overlay }: Scene, value: number) =>
  overlay && overlay.most > overlay.least
    ? Math.min(1, (value - overlay.least) / (overlay.most - overlay.least))
    : 0;

export const floorInk = () => rgbOf(editor.rulebook.move === "walk" ? "floor" : "rink");

/** What stands for an icon that is too small to draw. */
function speckOf(value: number): Rgb | undefined {
  const name = marksOf(value).at(-1)?.name ?? groundOf(value);
  return filling.includes(name) ? undefined : rgbOf(name, letterOf(value));
}

/** Costs are shaded by the logarithm, or one very costly cell would make all others look alike. */
function groundColour(scene: Scene, value: number): Rgb {
  const ground = groundOf(value);
  const plain = ground !== "floor" && filling.includes(ground) ? rgbOf(ground) : floorInk();
  const isSolid = ground === "wall" || ground === "bedrock";
  if (costOf(value) === 1 || isSolid || scene.overlay) return plain;
  const share = Math.log(costOf(value)) / Math.log(editor.survey.mostCost);
  return blend(plain, rgbOf("cost"), 0.2 + 0.8 * share);
}

/** Gives a function from a cell's index to its colour. Without icons, colours stand for them. */
export function colouring(scene: Scene, hasIcons: boolean): (index: number) => Rgb {
  const { overlay, upTo, replay, litAt, frame } = scene;
  const { cells, rows, cols } = editor.draft;
  const [flames, burning, hotWall] = [rgbOf("just lit"), rgbOf("burning"), rgbOf("hot wall")];
  const [never, fault] = [rgbOf("never"), rgbOf("fault")];
  const { categories } = theme;
  const isWall = (value: number) => (value & bits.ground) === plainWall;
  const showsHotWalls = mayBreak();
  // On a large map a front is drawn wider, to be seen at all. No time passes off the map.
  const frontWidth = Math.ceil(Math.max(rows, cols) / 200);
  const isOut = replay !== null && !contains(editor.draft, stopOf(replay, frame));
  const lastBurnt = Math.max(0, frame - frontWidth - Number(isOut));
  const [visited, frontier] = [rgbOf("visited"), rgbOf("frontier")];
  const revisited = blend(rgbOf("white"), fault, hasIcons ? 0.2 : 0.6);
  const hasCategories = overlay && isCategory(overlay.kind);

  const looks = new Map<number, { ground: Rgb; speck: Rgb | undefined }>();
  const lookOf = (stored: number) => {
    const value = editor.rulebook.inForce(stored);
    const ground = groundColour(scene, value);
    const look = { ground, speck: hasIcons ? undefined : speckOf(value) };
    looks.set(stored, look);
    return look;
  };
  const plainLooks = [lookOf(0), lookOf(plainWall)];

  return (index) => {
    const stored = cells[index] ?? 0;
    const { ground, speck } =
      (stored <= plainWall ? plainLooks[stored] : looks.get(stored)) ?? lookOf(stored);
    if (speck !== undefined) return speck;
    if (overlay) {
      const value = valueAt(scene, index);
      if (Number.isNaN(value)) return ground;
      if (value === Infinity) return isWall(stored) ? ground : never;
      if (overlay.kind === "chokepoints") return hasIcons ? blend(ground, fault, 0.25) : fault;
      if (overlay.kind === "next" && hasIcons) return ground;
      if (hasCategories) return categories[value % categories.length] ?? ground;
      if (isWall(stored)) return ground;
      if (overlay.kind !== "search") return alongRamp(shareOf(scene, value));
      if (value > upTo - frontWidth) return frontier;
      return overlay.revisited?.[index] ? revisited : visited;
    }
    const lit = litAt?.[index] ?? -1;
    if (lit < 0 || lit > frame) return ground;
    if (isWall(stored)) return showsHotWalls ? hotWall : ground;
    return lit > lastBurnt ? flames : burning;
  };
}

/** A picture with a pixel for each cell. */
export function drawPixels(
  canvas: HTMLCanvasElement,
  { rows, cols }: Size,
  colourAt: (row: number, col: number) => Rgb,
): HTMLCanvasElement {
  const image = new ImageData(cols, rows);
  const pixels = new DataView(image.data.buffer);
  for (let row = 0, at = 0; row < rows; row += 1) {
    for (let col = 0; col < cols; col += 1, at += 4)
      pixels.setInt32(at, (colourAt(row, col) << 8) | 0xff);
  }
  Object.assign(canvas, { width: cols, height: rows, className: "miniature" });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Of a map alone, whatever its rules. */
export const drawMiniature = (canvas: HTMLCanvasElement, map: Miniature) =>
  drawPixels(canvas, map, (row, col) => {
    const value = map.cells[row * map.cols + col] ?? 0;
    const isCostly = groundOf(value) === "floor" && costOf(value) > 1;
    return speckOf(value) ?? rgbOf(isCostly ? "cost" : groundOf(value));
  });
