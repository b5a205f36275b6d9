/** Bars in block glyphs, to an eighth of a cell. */
import { type Color, type Run, symbols } from "../api.ts";
import { clamp } from "./scale.ts";

/** By eighths filled. Fonts have few blocks that hang from the top or the right, so those are coarser. */
export const UP = " ▁▂▃▄▅▆▇█";
export const DOWN = " ▔▔▀▀▀███";
export const RIGHT = " ▏▎▍▌▋▊▉█";
export const LEFT = " ▕▕▐▐▐███";

/** The glyph `offset` cells along a bar that is `length` cells long. A bar that is not empty always shows. */
export function block(glyphs: string, length: number, offset: number): string {
  if (!(length > 0) || offset < 0) return " ";
  return symbols(glyphs[clamp(Math.round((length - offset) * 8), offset === 0 ? 1 : 0, 8)]);
}

/** The rows of a column of each height, standing side by side. */
export function columns(heights: readonly number[], rows: number, color?: Color): Run[][] {
  return Array.from({ length: rows }, (_, row) => [
    { text: heights.map((height) => block(UP, height, rows - 1 - row)).join(""), fg: color },
  ]);
}

/** The greatest value in each of `count` equal stretches; `NaN` where all are missing. Few values are repeated. */
export function peaks(values: Float64Array, count: number): number[] {
  return Array.from({ length: count }, (_, stretch) => {
    const [start, end] = stretchOf(stretch, count, values.length);
    return peak(values, start, end);
  });
}

/** The items that fall in one of `count` equal stretches of `length`: always at least one. */
export function stretchOf(stretch: number, count: number, length: number): [number, number] {
  const start = Math.floor((stretch * length) / count);
  return [start, Math.max(start + 1, Math.floor(((stretch + 1) * length) / count))];
}

/** The greatest value from `start` up to `end`; `NaN` if all are missing. */
export function peak(values: Float64Array, start: number, end: number): number {
  let most = -Infinity;
  for (let index = start; index < end && index < values.length; index++) if (values[index] > most) most = values[index];
  return most === -Infinity ? Number.NaN : most;
}
