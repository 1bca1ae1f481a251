// Draws the theme's icons, on the map, on their tools and in the legend alike.
import type { Icon, Ink } from "waygrid/editor";
import { contextOf, darkScheme, make } from "../dom.ts";
import { directions } from "../level/moves.ts";
import { labelOf } from "../words.ts";
import { css, inScheme, rgbOf, theme } from "./inks.ts";

export interface Look {
  letter?: string;
  /** In eighths of a full turn, clockwise. */
  turn?: number;
  /** Fills its square too, as on a tool. */
  withGround?: boolean;
}

function paint(name: string, pixels: number, look: Look): HTMLCanvasElement {
  const icon = theme.icons[labelOf(name)] as Icon;
  const arrow = directions.findIndex((direction) => direction.name === name);
  const { letter = "a", turn = Math.max(arrow, 0) } = look;
  const style = (ink: Ink) => css(inScheme(ink) ?? rgbOf(name === "flow" ? "text" : name, letter));
  const sprite = make("canvas", { width: pixels, height: pixels });
  const pen = contextOf(sprite);
  pen.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2);
  pen.rotate((turn * Math.PI) / 4);
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = style(null);
  if (look.withGround && icon.isGround) pen.fillRect(-44, -44, 88, 88);
  for (const [ink, width, path] of icon.strokes) {
    pen.fillStyle = pen.strokeStyle = style(ink);
    pen.lineWidth = width;
    // A canvas leaves out a line that has no length.
    pen[width ? "stroke" : "fill"](new Path2D(path.replace(/(?<!^)(?=M|$)/g, "h.01")));
  }
  const [ink, size, x, y] = icon.letter;
  if (size > 0) {
    pen.fillStyle = style(ink);
    pen.font = `bold ${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(letter);
    pen.fillText(letter, x, y + (up - down) / 2);
  }
  return sprite;
}

const mostSprites = 400;
const sprites = new Map<string, HTMLCanvasElement>();

/** An icon as a small picture, which is quicker to copy than to draw. */
export function spriteOf(name: string, pixels: number, look: Look = {}): HTMLCanvasElement {
  const key = [name, pixels, look.letter, look.turn, look.withGround, darkScheme.matches].join();
  if (sprites.size > mostSprites) sprites.clear();
  const sprite = sprites.get(key) ?? paint(name, pixels, look);
  sprites.set(key, sprite);
  return sprite;
}
