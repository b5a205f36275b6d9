/** Colour depths, and the nearest colour that each can show. */
import { BASIC, DEFAULT, PALETTE, packedRgb, paletteRgb, RGB } from "./color.ts";

/** How many colours a terminal shows. The numbers are those of `chalk.level`. */
export const ColorDepth = { None: 0, Basic: 1, EightBit: 2, TrueColor: 3 } as const;
/** How many colours a terminal shows. */
export type ColorDepth = (typeof ColorDepth)[keyof typeof ColorDepth];

/** Returns `depth`, or throws if it is not one. */
export function checkDepth(depth: ColorDepth): ColorDepth {
  if (Object.values(ColorDepth).includes(depth)) return depth;
  throw new RangeError(
    `Unknown colour depth ${depth}. Write ColorDepth.None, .Basic, .EightBit or .TrueColor (0 to 3).`,
  );
}

/** The colour as `depth` shows it: itself if it can, else the nearest in OKLab. */
export function reduceColor(color: number, depth: ColorDepth): number {
  if (depth === ColorDepth.TrueColor) return color;
  if (depth === ColorDepth.None) return DEFAULT;
  if (color < (depth === ColorDepth.Basic ? PALETTE : RGB)) return color;
  if (color < PALETTE + 16) return BASIC | (color & 15);
  return (depth === ColorDepth.Basic ? BASIC : PALETTE) | cachedNearest(packedRgb(color), depth);
}

/** A text colour at `depth`, kept apart from its background if reducing both would merge them. */
export function reduceTextColor(color: number, background: number, depth: ColorDepth): number {
  const reduced = reduceColor(color, depth);
  if (reduced === DEFAULT || color === background || reduced !== reduceColor(background, depth)) return reduced;
  return (reduced & ~255) | nearest(packedRgb(color), depth, reduced & 255);
}

const CACHE_BITS = 16;
/** For each depth a direct-mapped table of `rgb << 8 | index`, filled as colours are seen. */
const caches: Uint32Array[] = [];

function cachedNearest(rgb: number, depth: ColorDepth): number {
  caches[depth] ??= new Uint32Array(1 << CACHE_BITS);
  const cache = caches[depth];
  const slot = Math.imul(rgb, 0x9e3779b1) >>> (32 - CACHE_BITS);
  const entry = cache[slot];
  // An empty slot reads as black with index 0, which is not the answer at 256 colours.
  if (entry >>> 8 === rgb && entry !== 0) return entry & 255;
  const index = nearest(rgb, depth, -1);
  cache[slot] = (rgb << 8) | index;
  return index;
}

/** The colours that a depth chooses among, darkest first: for each its L, a, b and index. */
const candidates: Float64Array[] = [];
let linear: Float64Array | undefined;
const sought = new Float64Array(3);

/** At 256 colours the first 16 are passed over, as users change them. */
function listCandidates(depth: ColorDepth): Float64Array {
  const [first, count] = depth === ColorDepth.Basic ? [0, 16] : [16, 240];
  const colors = Array.from({ length: count }, (_, at) => [...toOklab(paletteRgb(first + at)), first + at]);
  return Float64Array.from(colors.sort((one, other) => one[0] - other[0]).flat());
}

/** The result is overwritten by the next call. */
function toOklab(rgb: number): Float64Array {
  linear ??= Float64Array.from({ length: 256 }, (_, value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const red = linear[rgb >> 16];
  const green = linear[(rgb >> 8) & 255];
  const blue = linear[rgb & 255];
  const long = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const medium = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const short = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  sought[0] = 0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short;
  sought[1] = 1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short;
  sought[2] = 0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short;
  return sought;
}

/** Searches up and down from the colour's own lightness, until lightness alone puts the rest too far away. */
function nearest(rgb: number, depth: ColorDepth, except: number): number {
  candidates[depth] ??= listCandidates(depth);
  const table = candidates[depth];
  const color = toOklab(rgb);
  let start = 0;
  for (let jump = 512; jump >= 4; jump >>= 1)
    if (start + jump < table.length && table[start + jump] < color[0]) start += jump;
  let best = 0;
  let least = Infinity;
  for (let step = -4; step <= 4; step += 8) {
    for (let at = step < 0 ? start : start + 4; at >= 0 && at < table.length; at += step) {
      const lightness = table[at] - color[0];
      if (lightness * lightness >= least) break;
      const a = table[at + 1] - color[1];
      const b = table[at + 2] - color[2];
      const distance = lightness * lightness + a * a + b * b;
      if (distance < least && table[at + 3] !== except) {
        least = distance;
        best = table[at + 3];
      }
    }
  }
  return best | 0;
}
