import type { Rect } from "../api.ts";

/** An image in memory. A browser's `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha of each pixel, by rows from the top left. Colours are not multiplied by alpha. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** The most pixels that an image may have: 8,192 × 8,192. */
export const MOST_PIXELS = 2 ** 26;

/** Throws if an image of this size is past the limit. */
export function checkArea(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  throw new RangeError(`An image of ${width} × ${height} pixels is past the limit of 64 megapixels.`);
}

/** Throws unless these are the pixels of a whole image. */
export function checkPixels(pixels: Pixels): void {
  const { width, height, data } = pixels ?? {};
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError(
      "image() needs RGBA pixels. Write image(ui, { width, height, data }) with a Uint8Array, or for a file's bytes image(ui, decodeImage(bytes)).",
    );
  }
  if (![width, height].every((size) => Number.isInteger(size) && size >= 0)) {
    throw new RangeError(`An image cannot be ${width} × ${height} pixels. Write two whole numbers.`);
  }
  checkArea(width, height);
  if (data.length === width * height * 4) return;
  throw new RangeError(
    `An image of ${width} × ${height} pixels needs ${width * height * 4} bytes, and has ${data.length}. Write four to a pixel: red, green, blue and alpha.`,
  );
}

/** A transparent image. */
export function blank(width: number, height: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Some bytes, for reading numbers from. */
export const viewOf = (bytes: ArrayBufferView): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Some arrays of bytes as one. */
export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A 53-bit hash of an image. Apps paint into the same array again, and nothing less than every pixel can tell. */
export function fingerprint({ width, height, data }: Pixels): number {
  const view = viewOf(data);
  const last = data.length - 4;
  let even = width;
  let odd = ~height;
  let both = last < 0 ? 0 : view.getInt32(last, true);
  for (let at = 0; at < last; at += 8) {
    even = Math.imul(even ^ view.getInt32(at, true), 0x9e3779b1);
    odd = Math.imul(odd ^ view.getInt32(at + 4, true), 0x85ebca6b);
    even ^= even >>> 15;
    odd ^= odd >>> 13;
    both = (both + (even ^ odd)) | 0;
  }
  return (Math.imul(both, 0xc2b2ae35) >>> 11) * 2 ** 32 + ((even + Math.imul(odd ^ both, 0x27d4eb2f)) >>> 0);
}

/** A copy of part of an image. */
export function crop(source: Pixels, { x, y, width, height }: Rect): Pixels {
  const part = blank(width, height);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * source.width + x) * 4;
    part.data.set(source.data.subarray(start, start + width * 4), row * width * 4);
  }
  return part;
}

/** Which source pixels each of `count` new ones covers: where they start, and how much of each. */
function coverage(size: number, count: number): { start: number; shares: number[] }[] {
  return Array.from({ length: count }, (_, index) => {
    const from = (index * size) / count;
    const to = ((index + 1) * size) / count;
    const start = Math.floor(from);
    const length = Math.min(size, Math.ceil(to)) - start;
    const share = (at: number): number => (Math.min(to, at + 1) - Math.max(from, at)) / (to - from);
    return { start, shares: Array.from({ length }, (_, offset) => share(start + offset)) };
  });
}

/**
 * Draws `source` at `width` × `height` in the top left of `into`. Each pixel is the mean of the area that it covers, so
 * fine detail does not shimmer and enlarged pixels stay sharp. Transparent pixels lend no colour to their neighbours.
 */
export function resample(source: Pixels, width: number, height: number, into = blank(width, height)): Pixels {
  const view = viewOf(source.data);
  const across = coverage(source.width, width);
  // The rows that one new row covers are summed first, in a plain loop: it is the only one over every source pixel.
  const sums = new Float64Array(source.width * 4);
  const { data } = into;
  coverage(source.height, height).forEach((down, y) => {
    sums.fill(0);
    for (let row = 0; row < down.shares.length; row++) {
      const share = down.shares[row];
      const start = (down.start + row) * sums.length;
      for (let at = 0; at < sums.length; at += 4) {
        const pixel = view.getInt32(start + at, true);
        const weight = (pixel >>> 24) * share;
        sums[at] += (pixel & 255) * weight;
        sums[at + 1] += ((pixel >> 8) & 255) * weight;
        sums[at + 2] += ((pixel >> 16) & 255) * weight;
        sums[at + 3] += weight;
      }
    }
    for (let x = 0, to = y * into.width * 4; x < width; x++, to += 4) {
      const { start, shares } = across[x];
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let index = 0, at = start * 4; index < shares.length; index++, at += 4) {
        const share = shares[index];
        red += sums[at] * share;
        green += sums[at + 1] * share;
        blue += sums[at + 2] * share;
        alpha += sums[at + 3] * share;
      }
      if (alpha === 0) continue;
      data[to] = red / alpha + 0.5;
      data[to + 1] = green / alpha + 0.5;
      data[to + 2] = blue / alpha + 0.5;
      data[to + 3] = alpha + 0.5;
    }
  });
  return into;
}

/** Less alpha than this is taken for none. */
const FAINT = 24;

/** For text and sixel, where a pixel is there or is not: blends what is partly transparent into `backdrop`, in place. */
export function flatten(pixels: Pixels, backdrop: readonly number[]): Pixels {
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] = (data[at + channel] * alpha + backdrop[channel] * (255 - alpha) + 127) / 255;
    }
    data[at + 3] = alpha < FAINT ? 0 : 255;
  }
  return pixels;
}
