// Draws on the board, in CSS pixels.
import type { Cell } from "waygrid/editor";
import { byId, contextOf, density } from "../dom.ts";
import type { Box } from "../level/draft.ts";
import { type Look, spriteOf } from "./icons.ts";
import { styleOf } from "./inks.ts";
import { type Point, view } from "./viewport.ts";

export const canvas = byId("board", HTMLCanvasElement);
export const context = contextOf(canvas);

export function clear(): void {
  context.setTransform(density(), 0, 0, density(), 0, 0);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = styleOf("paper");
  context.fillRect(0, 0, canvas.width / density(), canvas.height / density());
}

export function icon(name: string, { x, y }: Point, side = view.cell, look: Look = {}): void {
  const pixels = Math.max(1, Math.round(side * density()));
  const [left, top] = [x, y].map((at) => Math.round(at * density() - pixels / 2) / density());
  const size = pixels / density();
  context.drawImage(spriteOf(name, pixels, look), left ?? 0, top ?? 0, size, size);
}

/** The part that is in view of a picture of `area`, whose pixels have `stride` cells a side. */
export function picture(image: HTMLCanvasElement, area: Box, stride: number): void {
  const { top, left, bottom, right } = view.visible;
  const { x, y } = view.near([top, left], -0.5, -0.5);
  const source = [left - area.left, top - area.top, right - left, bottom - top];
  const [fromX = 0, fromY = 0, across = 0, down = 0] = source.map((cells) => cells / stride);
  const sideOf = (pixels: number) => Math.max(pixels * stride * view.cell, 1);
  context.imageSmoothingEnabled = view.cell < 3;
  context.imageSmoothingQuality = "medium"; // Or a maze that is scaled down shows a moiré.
  context.drawImage(image, fromX, fromY, across, down, x, y, sideOf(across), sideOf(down));
}

export function disc(style: string, { x, y }: Point, diameter: number): void {
  const path = new Path2D();
  path.arc(x, y, diameter / 2, 0, 2 * Math.PI);
  fill(style, path);
}

/** It has a halo of paper, which is so much wider. */
export function line(ink: string, path: Path2D, width: number, halo = 0): void {
  if (halo > 0) line("paper", path, width + halo);
  context.strokeStyle = styleOf(ink);
  context.lineWidth = width;
  context.stroke(path);
}

/** Digits that fit within a square of this side. */
export function number(ink: string, digits: string, { x, y }: Point, side: number): void {
  const size = Math.min(0.42, 1.3 / digits.length) * side;
  context.font = `600 ${size.toFixed(1)}px system-ui, sans-serif`;
  context.fillStyle = styleOf(ink);
  context.fillText(digits, x, y + 0.05 * size);
}

/** Of so many rows and columns, from each corner on. */
export function rectangles(corners: Cell[], rows = 1, cols = rows): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners.map((corner) => view.near(corner, -0.5, -0.5))) {
    path.rect(x, y, cols * view.cell, rows * view.cell);
  }
  return path;
}

export function fill(style: string, path: Path2D): void {
  context.fillStyle = style;
  context.fill(path);
}

export function drawOutline({ top, left, bottom, right }: Box): void {
  line("text", rectangles([[top, left]], bottom - top, right - left), 2.5, 3.5);
}
