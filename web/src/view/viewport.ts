import type { Cell } from "waygrid/editor";
import { density } from "../dom.ts";
import { type Box, boxAround, clamped, nearestOn, type Size } from "../level/draft.ts";

export interface Point {
  x: number;
  y: number;
}

/** All in CSS pixels. */
const largestFittedCell = 64;
const largestCell = 128;
export const margin = 14;
/** A smaller icon is a smudge, and no number can be read in a smaller cell. */
const smallestIcon = 9;
const smallestNumbered = 18;
const smallestLandmark = 20;

/** Which part of the map shows in a pane, and how large. */
class Viewport {
  /** A cell's side, and the place of the map's top left corner, in CSS pixels. */
  cell = 1;
  left = 0;
  top = 0;
  isZoomed = false;
  width = 1;
  height = 1;
  visible: Box = { top: 0, left: 0, bottom: 1, right: 1 };
  hasIcons = false;
  hasNumbers = false;
  /** The side of a mark that must be found however small the cells are. */
  landmark = smallestLandmark;
  private map: Size = { rows: 1, cols: 1 };

  /** The side of a cell at which the whole map shows, with room for a route that leaves it. */
  fitting({ rows, cols }: Size, width: number, height: number): number {
    const along = (room: number, cells: number) =>
      Math.min((room - 2 * margin) / cells, room / (cells + 1.2));
    const side = Math.min(along(width, cols), along(height, rows), largestFittedCell);
    return side < 4 ? Math.max(side, 1e-6) : Math.floor(side * density()) / density();
  }

  /** A map of another size is shown whole. */
  arrange({ rows, cols }: Size, width: number, height: number): void {
    if (rows !== this.map.rows || cols !== this.map.cols) this.isZoomed = false;
    this.map = { rows, cols };
    this.width = width;
    this.height = height;
    this.zoom(this.isZoomed ? 1 : 0);
  }

  /** What is under `at` stays there. A factor of 0 shows the whole map. */
  zoom(factor: number, at: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const least = this.fitting(this.map, this.width, this.height);
    const cell = clamped(this.cell * factor, least, largestCell);
    const shift = 1 - cell / this.cell;
    this.cell = cell;
    this.isZoomed = cell > least * 1.001;
    this.hasIcons = cell >= smallestIcon;
    this.hasNumbers = cell >= smallestNumbered;
    this.landmark = this.hasIcons ? cell : smallestLandmark;
    this.pan((at.x - this.left) * shift, (at.y - this.top) * shift);
  }

  pan(right: number, down: number): void {
    const border = Math.max(margin, 0.6 * this.cell);
    const placed = (start: number, room: number, length: number) =>
      length + 2 * border <= room + 1
        ? Math.round((room - length) / 2)
        : clamped(start, room - length - border, border);
    this.left = placed(this.left + right, this.width, this.map.cols * this.cell);
    this.top = placed(this.top + down, this.height, this.map.rows * this.cell);
    const cellNearest = (x: number, y: number) => nearestOn(this.map, this.cellAt({ x, y }));
    this.visible = boxAround(cellNearest(0, 0), cellNearest(this.width, this.height));
  }

  /** Pans as little as will bring a cell and its neighbours into view. */
  reveal(cell: Cell): void {
    const { x, y } = this.near(cell);
    const reach = Math.min(1.5 * this.cell, this.width / 2, this.height / 2);
    this.pan(clamped(x, reach, this.width - reach) - x, clamped(y, reach, this.height - reach) - y);
  }

  /** A point so many cells right of and below a cell's centre. */
  near([row, col]: Cell, right = 0, down = 0): Point {
    const [x, y] = [this.left + (col + 0.5) * this.cell, this.top + (row + 0.5) * this.cell];
    return { x: x + right * this.cell, y: y + down * this.cell };
  }

  /** It may be outside the map. */
  cellAt({ x, y }: Point): Cell {
    return [Math.floor((y - this.top) / this.cell), Math.floor((x - this.left) / this.cell)];
  }

  /** Whether any part of the rectangle between two cells, or of its border, is in view. */
  sees(one: Cell, other: Cell = one): boolean {
    const { top, left, bottom, right } = this.visible;
    const isBeside = (axis: 0 | 1, least: number, most: number) =>
      Math.max(one[axis], other[axis]) < least - 1 || Math.min(one[axis], other[axis]) > most;
    return !isBeside(0, top, bottom) && !isBeside(1, left, right);
  }
}

export const view = new Viewport();
