import type { Cell } from "waygrid/editor";
import { density } from "../dom.ts";
import { type Box, clamped, type Size } from "../level/draft.ts";

export interface Point {
  x: number;
  y: number;
}

/** All in CSS pixels. */
const largestFittedCell = 64;
const largestCell = 128;
export const margin = 14;

/** Which part of the map shows in a pane, and how large. */
export class Viewport {
  /** A cell's side, and the place of the map's top left corner, in CSS pixels. */
  cell = 1;
  left = 0;
  top = 0;
  isZoomed = false;
  width = 1;
  height = 1;
  private map: Size = { rows: 1, cols: 1 };

  /** The side of a cell at which the whole map shows, with room for a route that leaves it. */
  static fitting({ rows, cols }: Size, width: number, height: number): number {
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
    const least = Viewport.fitting(this.map, this.width, this.height);
    const cell = clamped(this.cell * factor, least, largestCell);
    const shift = 1 - cell / this.cell;
    this.cell = cell;
    this.isZoomed = cell > least * 1.001;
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
  }

  /** Pans as little as will bring a cell and its neighbours into view. */
  reveal(cell: Cell): void {
    const { x, y } = this.centreOf(cell);
    const reach = Math.min(1.5 * this.cell, this.width / 2, this.height / 2);
    this.pan(clamped(x, reach, this.width - reach) - x, clamped(y, reach, this.height - reach) - y);
  }

  centreOf([row, col]: Cell): Point {
    return { x: this.left + (col + 0.5) * this.cell, y: this.top + (row + 0.5) * this.cell };
  }

  /** It may be outside the map. */
  cellAt({ x, y }: Point): Cell {
    return [Math.floor((y - this.top) / this.cell), Math.floor((x - this.left) / this.cell)];
  }

  get visible(): Box {
    const [top, left] = this.cellAt({ x: 0, y: 0 });
    const [bottom, right] = this.cellAt({ x: this.width, y: this.height });
    return {
      top: Math.max(top, 0),
      left: Math.max(left, 0),
      bottom: Math.min(bottom + 1, this.map.rows),
      right: Math.min(right + 1, this.map.cols),
    };
  }
}
