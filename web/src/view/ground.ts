import { contextOf, darkScheme, make } from "../dom.ts";
import { cellAt, strideFor } from "../level/draft.ts";
import { forEachLeg } from "../level/moves.ts";
import { editor } from "../session.ts";
import { colouring, drawPixels } from "./colouring.ts";
import { css, rgbOf } from "./inks.ts";
import * as pen from "./pen.ts";
import type { Scene } from "./scene.ts";
import { view } from "./viewport.ts";

/** A longer side than this is held only as far as it shows, and then thinned out. */
const mostPixels = 2048;

/**
 * The map as a picture with a pixel for each cell. It is kept from frame to frame, so panning
 * only copies it, and a stroke recolours only its own cells.
 */
export class Ground {
  private readonly picture = make("canvas");
  /** All that the picture was made from, and how much of the stroke it has. */
  private sources: unknown[] = [];
  private painted = 0;

  draw(scene: Scene, holdsRoute: boolean): void {
    const { draft } = editor;
    const { replay, litAt, frame, overlay, upTo } = scene;
    const whole = { top: 0, left: 0, bottom: draft.rows, right: draft.cols };
    const area = Math.max(draft.rows, draft.cols) <= mostPixels ? whole : view.visible;
    const { top, left, bottom, right } = area;
    const stride = strideFor({ rows: bottom - top, cols: right - left }, mostPixels);
    const [rows, cols] = [Math.ceil((bottom - top) / stride), Math.ceil((right - left) / stride)];
    const pixelOf = (cell: number, origin: number) => Math.floor((cell - origin) / stride);
    const colourOf = colouring(scene, view.hasIcons);
    const colourAt = (y: number, x: number) =>
      colourOf((top + y * stride) * draft.cols + left + x * stride);

    const sources = [
      ...[editor.changes.value, editor.survey.mostCost, darkScheme.matches, view.hasIcons],
      ...[top, left, bottom, right, holdsRoute, litAt, overlay, upTo],
      ...(holdsRoute || litAt ? [replay, frame] : []),
    ];
    const patch = editor.painting.value;
    if (sources.some((source, place) => source !== this.sources[place])) {
      const isOnRoute = new Uint8Array(holdsRoute ? rows * cols : 0);
      if (holdsRoute && replay) {
        forEachLeg(replay, scene.first, frame, ([row, col], [lastRow, lastCol]) => {
          while (row !== lastRow || col !== lastCol) {
            row += Math.sign(lastRow - row);
            col += Math.sign(lastCol - col);
            if (col >= left && col < right)
              isOnRoute[pixelOf(row, top) * cols + pixelOf(col, left)] = 1;
          }
        });
      }
      const route = rgbOf("route");
      drawPixels(this.picture, { rows, cols }, (y, x) =>
        holdsRoute && isOnRoute[y * cols + x] ? route : colourAt(y, x),
      );
      this.painted = patch.length;
    }
    this.sources = sources;
    const context = contextOf(this.picture);
    for (; this.painted < patch.length; this.painted += 2) {
      const [row, col] = cellAt(draft, patch[this.painted] ?? 0);
      context.fillStyle = css(colourAt(pixelOf(row, top), pixelOf(col, left)));
      context.fillRect(pixelOf(col, left), pixelOf(row, top), 1, 1);
    }
    pen.picture(this.picture, area, stride);
  }
}
