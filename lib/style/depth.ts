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

/** L, a, b of each palette index, and one more place for the colour being looked up. */
let lab: Float64Array | undefined;
let linear: Float64Array;
const SOUGHT = 256 * 3;

function paletteInLab(): Float64Array {
  linear = Float64Array.from({ length: 256 }, (_, value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const table = new Float64Array(SOUGHT + 3);
  for (let index = 0; index < 256; index++) toOklab(paletteRgb(index), table, index * 3);
  return table;
}

function toOklab(rgb: number, into: Float64Array, at: number): void {
  const red = linear[rgb >> 16];
  const green = linear[(rgb >> 8) & 255];
  const blue = linear[rgb & 255];
  const long = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const medium = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const short = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  into[at] = 0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short;
  into[at + 1] = 1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short;
  into[at + 2] = 0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short;
}

/** At 256 colours the first 16 are passed over, as users change them. */
function nearest(rgb: number, depth: ColorDepth, except: number): number {
  lab ??= paletteInLab();
  const table = lab;
  toOklab(rgb, table, SOUGHT);
  const end = depth === ColorDepth.Basic ? 16 : 256;
  let best = 0;
  let least = Infinity;
  for (let index = end === 16 ? 0 : 16; index < end; index++) {
    const lightness = table[index * 3] - table[SOUGHT];
    const a = table[index * 3 + 1] - table[SOUGHT + 1];
    const b = table[index * 3 + 2] - table[SOUGHT + 2];
    const distance = lightness * lightness + a * a + b * b;
    if (distance < least && index !== except) {
      least = distance;
      best = index;
    }
  }
  return best;
}
