import type { Rect } from "../api.ts";
import { CLEAR, type Indexed } from "./palette.ts";
import { sixelImage } from "./sequences.ts";

/** The rows of pixels in one band. */
export const BAND = 6;
const EMPTY = 0x3f;

/** The sixel sequence for part of an image. Its pixels are square, and those that it does not set are left alone. */
export function encodeSixel({ width: stride, palette, indices }: Indexed, { x, y, width, height }: Rect): string {
  const decoder = new TextDecoder();
  const bits = new Uint8Array(CLEAR * width);
  /** For each colour, the column after its last in this band. */
  const ends = new Uint16Array(CLEAR);
  const used = new Set<number>();
  const bytes = new Uint8Array(CLEAR * (width + 8));
  const bands: string[] = [];
  let length = 0;
  const number = (value: number): void => {
    if (value > 9) number((value / 10) | 0);
    bytes[length++] = 0x30 + (value % 10);
  };
  for (let top = 0; top < height; top += BAND) {
    for (let row = 0; row < BAND && top + row < height; row++) {
      for (let column = 0, at = (y + top + row) * stride + x; column < width; column++) {
        const index = indices[at++];
        if (index === CLEAR) continue;
        bits[index * width + column] |= 1 << row;
        if (column >= ends[index]) ends[index] = column + 1;
      }
    }
    length = 0;
    ends.forEach((columns, index) => {
      if (columns === 0) return;
      used.add(index);
      if (length > 0) bytes[length++] = 0x24; // $ goes back to the left edge
      bytes[length++] = 0x23; // # chooses a colour
      number(index);
      const end = index * width + columns;
      for (let at = index * width; at < end; ) {
        const pattern = bits[at];
        let count = 1;
        while (at + count < end && bits[at + count] === pattern) count++;
        at += count;
        if (count > 3) {
          bytes[length++] = 0x21; // ! repeats
          number(count);
          count = 1;
        }
        while (count-- > 0) bytes[length++] = EMPTY + pattern;
      }
      bits.fill(0, index * width, end);
    });
    ends.fill(0);
    bands.push(decoder.decode(bytes.subarray(0, length)));
  }
  const percent = (color: number): string =>
    [16, 8, 0].map((shift) => Math.round(((color >> shift) & 255) / 2.55)).join(";");
  const colors = [...used].map((index) => `#${index};2;${percent(palette[index])}`).join("");
  return sixelImage(width, height, colors + bands.join("-"));
}
