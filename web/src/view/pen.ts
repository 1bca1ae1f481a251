import type { Cell } from "waygrid/editor";
import { density } from "../dom.ts";
import type { Box } from "../level/draft.ts";
import { type Look, spriteOf } from "./icons.ts";
import { styleOf } from "./inks.ts";
import type { Point, Viewport } from "./viewport.ts";

/** In CSS pixels. A smaller icon is a smudge, and no number can be read in a smaller cell. */
const smallestIcon = 9;
const smallestNumbered = 18;
const smallestLandmark = 20;

/** Draws on one pane, in CSS pixels. */
export class Pen {
  readonly hasIcons: boolean;
  readonly hasNumbers: boolean;
  /** The side of a mark that must be found however small the cells are. */
  readonly landmark: number;
  readonly visible: Box;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
  ) {
    this.hasIcons = view.cell >= smallestIcon;
    this.hasNumbers = view.cell >= smallestNumbered;
    this.landmark = this.hasIcons ? view.cell : smallestLandmark;
    this.visible = view.visible;
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** Whether any part of the rectangle between two cells, or of its border, is in view. */
  sees(one: Cell, other: Cell = one): boolean {
    const { top, left, bottom, right } = this.visible;
    const isBeside = (axis: 0 | 1, least: number, most: number) =>
      Math.max(one[axis], other[axis]) < least - 1 || Math.min(one[axis], other[axis]) > most;
    return !isBeside(0, top, bottom) && !isBeside(1, left, right);
  }

  /** A point so many cells right of and below a cell's centre. */
  near(cell: Cell, right = 0, down = 0): Point {
    const { x, y } = this.view.centreOf(cell);
    return { x: x + right * this.view.cell, y: y + down * this.view.cell };
  }

  icon(name: string, { x, y }: Point, side = this.view.cell, look: Look = {}): void {
    const pixels = Math.max(1, Math.round(side * density()));
    const [left, top] = [x, y].map((at) => Math.round(at * density() - pixels / 2) / density());
    const size = pixels / density();
    this.context.drawImage(spriteOf(name, pixels, look), left ?? 0, top ?? 0, size, size);
  }

  /** The part that is in view of a picture of `area`, whose pixels have `stride` cells a side. */
  picture(picture: HTMLCanvasElement, area: Box, stride: number): void {
    const { context, view } = this;
    const { top, left, bottom, right } = this.visible;
    const { x, y } = this.near([top, left], -0.5, -0.5);
    const source = [left - area.left, top - area.top, right - left, bottom - top];
    const [fromX = 0, fromY = 0, across = 0, down = 0] = source.map((cells) => cells / stride);
    const sideOf = (pixels: number) => Math.max(pixels * stride * view.cell, 1);
    context.imageSmoothingEnabled = view.cell < 3;
    context.imageSmoothingQuality = "medium"; // Or a maze that is scaled down shows a moiré.
    context.drawImage(picture, fromX, fromY, across, down, x, y, sideOf(across), sideOf(down));
  }

  disc(style: string, { x, y }: Point, diameter: number): void {
    const path = new Path2D();
    path.arc(x, y, diameter / 2, 0, 2 * Math.PI);
    this.fill(style, path);
  }

  /** It has a halo of paper, which is so much wider. */
  line(ink: string, path: Path2D, width: number, halo = 0): void {
    if (halo > 0) this.line("paper", path, width + halo);
    this.context.strokeStyle = styleOf(ink);
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /** Digits that fit within a square of this side. */
  number(ink: string, digits: string, { x, y }: Point, side: number): void {
    const size = Math.min(0.42, 1.3 / digits.length) * side;
    this.context.font = `600 ${size.toFixed(1)}px system-ui, sans-serif`;
    this.context.fillStyle = styleOf(ink);
    this.context.fillText(digits, x, y + 0.05 * size);
  }

  /** Of so many rows and columns, from each corner on. */
  rectangles(corners: Cell[], rows = 1, cols = rows): Path2D {
    const path = new Path2D();
    for (const { x, y } of corners.map((corner) => this.near(corner, -0.5, -0.5))) {
      path.rect(x, y, cols * this.view.cell, rows * this.view.cell);
    }
    return path;
  }

  fill(style: string, path: Path2D): void {
    this.context.fillStyle = style;
    this.context.fill(path);
  }

  outline({ top, left, bottom, right }: Box): void {
    this.line("text", this.rectangles([[top, left]], bottom - top, right - left), 2.5, 3.5);
  }
}
