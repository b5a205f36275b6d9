/** Images in text: half blocks in colour, and braille dots without. */
import { type Canvas, rgb, symbols } from "../api.ts";
import { dithered } from "./palette.ts";
import type { Pixels } from "./pixels.ts";

/** Paints opaque or wholly transparent pixels, two to a cell. */
export function paintHalfBlocks(canvas: Canvas, left: number, top: number, { width, height, data }: Pixels): void {
  const colorAt = (at: number) => (data[at + 3] ? rgb(data[at], data[at + 1], data[at + 2]) : undefined);
  for (let y = 0; y < height; y += 2) {
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
      const upper = colorAt(at);
      const lower = y + 1 < height ? colorAt(at + width * 4) : undefined;
      if (upper !== undefined) canvas.set(left + x, top + y / 2, symbols("▀"), upper, lower);
      else if (lower !== undefined) canvas.set(left + x, top + y / 2, symbols("▄"), lower);
    }
  }
}

/** Those of the 16 colours that mix well: the hues, and the greys. */
const MIXABLE = [0, 0xcd0000, 0xcd00, 0xcdcd00, 0xee, 0xcd00cd, 0xcdcd, 0x7f7f7f, 0xe5e5e5, 0xffffff];

/** Mixes an image from the 16 colours, in place and more vivid: the nearest is grey for most of a photograph. */
export function mixBasicColors(pixels: Pixels): Pixels {
  const { data } = pixels;
  const vivid = new Uint8ClampedArray(data.buffer);
  for (let at = 0; at < data.length; at += 4) {
    const grey = (data[at] + data[at + 1] + data[at + 2]) / 3;
    for (let channel = at; channel < at + 3; channel++) vivid[channel] = grey + (data[channel] - grey) * 1.8;
  }
  dithered(pixels, MIXABLE).indices.forEach((index, at) => {
    const color = MIXABLE[index] ?? 0;
    data.set([color >> 16, (color >> 8) & 255, color & 255], at * 4);
  });
  return pixels;
}

/**
 * Lines of braille, with a dot for ink: where the image is light, or on a `light` background where it is dark. Contrast
 * is stretched, and Atkinson's dithering drops a quarter of the error, which keeps shapes clear at so few dots.
 */
export function brailleLines({ width, height, data }: Pixels, light: boolean): string[] {
  const ink = Float32Array.from({ length: width * height }, (_, index) => {
    const at = index * 4;
    const luma = (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]) / 255;
    return light ? 1 - luma : luma;
  });
  const low = ink.reduce((least, value) => Math.min(least, value), 0.3);
  const high = ink.reduce((most, value) => Math.max(most, value), low + 0.4);
  for (let at = 0; at < ink.length; at++) ink[at] = (ink[at] - low) / (high - low);
  const rows = Array.from({ length: Math.ceil(height / 4) }, () => new Array<number>(Math.ceil(width / 2)).fill(0));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (data[at * 4 + 3] === 0) continue;
      const on = ink[at] >= 0.5 ? 1 : 0;
      // Braille numbers its dots down each column of three, and then along the fourth row.
      rows[y >> 2][x >> 1] |= on << ((y & 3) === 3 ? 6 + (x & 1) : (y & 3) + 3 * (x & 1));
      const error = (ink[at] - on) / 8;
      for (const [right, down] of ATKINSON) {
        if (x + right >= 0 && x + right < width && y + down < height) ink[at + down * width + right] += error;
      }
    }
  }
  return rows.map((row) => symbols(row.map((dots) => (dots ? String.fromCharCode(0x2800 | dots) : " ")).join("")));
}

const ATKINSON = [
  [1, 0],
  [2, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [0, 2],
];
