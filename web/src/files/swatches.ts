// What a file has on each cell, to pick a legend's keys from: a PNG's colours, or a Tiled map's tiles.
import { contextOf, make } from "../dom.ts";
import type { Size } from "../level/draft.ts";
import { blend, css, type Rgb, rgbOf, theme } from "../view/inks.ts";

export interface Swatches extends Size {
  /** For each cell, row by row. */
  values: Int32Array;
  /** The values that there are, the likeliest to be wanted first. */
  found: number[];
  keyOf: (value: number) => string;
  colourOf: (value: number) => Rgb;
}

/** A clear pixel, or a cell with no tile. */
const none = -1;

const chromaOf = (colour: Rgb) => {
  const channels = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
  return Math.max(...channels) - Math.min(...channels);
};

function distinct(values: Int32Array): number[] {
  const most = 2 ** 16;
  const found = new Set<number>();
  values.forEach((value, index) => {
    if (value !== values[index - 1] && value !== none && found.size < most) found.add(value);
  });
  return [...found];
}

/** A mark may be one pixel among many greys, so the most vivid colours come first. */
export async function coloursIn(png: Uint8Array<ArrayBuffer>): Promise<Swatches> {
  const picture = await createImageBitmap(new Blob([png]), { colorSpaceConversion: "none" });
  const { width, height } = picture;
  const pen = contextOf(make("canvas", { width, height }));
  pen.drawImage(picture, 0, 0);
  const pixels = new DataView(pen.getImageData(0, 0, width, height).data.buffer);
  const values = new Int32Array(width * height).map((_, index) =>
    pixels.getUint8(4 * index + 3) < 128 ? none : pixels.getUint32(4 * index) >>> 8,
  );
  return {
    rows: height,
    cols: width,
    values,
    found: distinct(values).sort((one, other) => chromaOf(other) - chromaOf(one)),
    keyOf: (value) => (value === none ? "light" : css(value)),
    colourOf: (value) => (value === none ? rgbOf("white") : value),
  };
}

/** The tileset's picture is not at hand, so each tile gets a colour to tell it by. */
export function tilesIn(map: Size & { values: Int32Array }): Swatches {
  const { categories } = theme;
  const shadeOf = (tile: number) => 0.18 * (Math.floor(tile / categories.length) % 4);
  return {
    ...map,
    found: distinct(map.values).sort((one, other) => one - other),
    keyOf: (tile) => (tile === none ? "empty" : `tile:${tile}`),
    colourOf: (tile) =>
      tile === none
        ? rgbOf("floor")
        : blend(categories[tile % categories.length] ?? 0, rgbOf("black"), shadeOf(tile)),
  };
}
