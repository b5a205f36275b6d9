/** Reduces an image to a palette. */
import type { Pixels } from "./pixels.ts";

/** An image as a palette of 0xRRGGBB, and for each pixel its index there, or {@link CLEAR}. */
export interface Indexed {
  readonly width: number;
  readonly palette: readonly number[];
  readonly indices: Uint8Array;
}

/** In place of an index: nothing is drawn. The palette is one short of 256 to leave it free. */
export const CLEAR = 255;

/** Colours are counted and looked up by the top five bits of each channel. */
const BINS = 1 << 15;
const binOf = (red: number, green: number, blue: number): number =>
  ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);

/** An image of opaque or wholly transparent pixels in at most 255 colours: its own, if it has no more. */
export function quantize(pixels: Pixels): Indexed {
  return exactly(pixels) ?? dithered(pixels, medianCut(pixels));
}

function exactly({ width, data }: Pixels): Indexed | undefined {
  const found = new Map<number, number>();
  const indices = new Uint8Array(data.length / 4).fill(CLEAR);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    const index = found.get(color) ?? found.size;
    if (index === CLEAR) return undefined;
    if (index === found.size) found.set(color, index);
    indices[at >> 2] = index;
  }
  return { width, palette: [...found.keys()], indices };
}

/** Splits the group of colours with the most error in two, again and again, and gives each group's mean. */
function medianCut({ data }: Pixels): number[] {
  // For each bin: the sums of its red, green and blue, and its count.
  const sums = new Float64Array(BINS * 4);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const bin = binOf(data[at], data[at + 1], data[at + 2]) * 4;
    for (let channel = 0; channel < 3; channel++) sums[bin + channel] += data[at + channel];
    sums[bin + 3]++;
  }
  const group = (bins: number[]) => {
    const total = (term: (bin: number) => number): number => bins.reduce((sum, bin) => sum + term(bin), 0);
    const count = total((bin) => sums[bin + 3]);
    const means = [0, 1, 2].map((channel) => total((bin) => sums[bin + channel]) / count);
    const errors = means.map((mean, channel) =>
      total((bin) => (sums[bin + channel] / sums[bin + 3] - mean) ** 2 * sums[bin + 3]),
    );
    const error = Math.max(...errors);
    return { bins, means, error: bins.length > 1 ? error : 0, widest: errors.indexOf(error) };
  };
  const groups = [group(Array.from({ length: BINS }, (_, bin) => bin * 4).filter((bin) => sums[bin + 3] > 0))];
  while (groups.length < CLEAR) {
    const worst = groups.reduce((most, other) => (other.error > most.error ? other : most));
    if (worst.error < 1e-6) break;
    const { bins, means, widest } = worst;
    const low = (bin: number): boolean => sums[bin + widest] / sums[bin + 3] < means[widest];
    groups.splice(groups.indexOf(worst), 1, group(bins.filter(low)), group(bins.filter((bin) => !low(bin))));
  }
  return groups.map(({ means }) => means.reduce((color, mean) => (color << 8) | Math.round(mean), 0));
}

/** An image in a given palette. Each pixel hands on part of its error, right and down, so smooth areas show no bands. */
export function dithered({ width, height, data }: Pixels, palette: number[]): Indexed {
  const nearest = new Uint8Array(BINS).fill(CLEAR);
  const indices = new Uint8Array(width * height).fill(CLEAR);
  const errors = new Int16Array((width + 1) * 3);
  const wanted = new Uint8ClampedArray(3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width * 3; x += 3, at += 4) {
      if (data[at + 3] === 0) continue;
      // `errors` holds that of the pixel to the left, and after it that of the pixel above.
      for (let channel = 0; channel < 3; channel++) {
        wanted[channel] = data[at + channel] + ((((errors[x + channel] + errors[x + 3 + channel]) * 7) / 16) | 0);
      }
      const bin = binOf(wanted[0], wanted[1], wanted[2]);
      if (nearest[bin] === CLEAR) nearest[bin] = closest(palette, wanted[0], wanted[1], wanted[2]);
      const color = palette[nearest[bin]];
      indices[at >> 2] = nearest[bin];
      errors[x + 3] = wanted[0] - (color >> 16);
      errors[x + 4] = wanted[1] - ((color >> 8) & 255);
      errors[x + 5] = wanted[2] - (color & 255);
    }
  }
  return { width, palette, indices };
}

function closest(palette: number[], red: number, green: number, blue: number): number {
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < palette.length; index++) {
    const color = palette[index];
    const distance = ((color >> 16) - red) ** 2 + (((color >> 8) & 255) - green) ** 2 + ((color & 255) - blue) ** 2;
    if (distance >= least) continue;
    least = distance;
    best = index;
  }
  return best;
}
