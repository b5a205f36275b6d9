/**
 * PNG's pixels, over fflate's zlib. The packages that decode PNG either need Node, or inflate without a bound and misread
 * interlaced images of under 8 bits.
 */
import { Unzlib } from "fflate";
import { blank, checkArea, type Pixels, viewOf } from "./pixels.ts";
import { damaged, readChunks } from "./png-chunks.ts";

const INDEXED = 3;
/** By colour type: the samples in a pixel, and the depths allowed. */
const TYPES: Record<number, [channels: number, depths: number[]]> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** Each pass of an interlaced image: its first column and row, and the steps between them. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Deflate cannot shrink anything more than this. */
const BEST_RATIO = 1032;
/** Input is inflated this much at a time, which bounds what a bomb can make before it is noticed. */
const SLICE = 8192;

/** Turns `count` pixels of a row into RGBA, `step` bytes apart from `to`. */
type Expand = (row: Uint8Array, count: number, to: number, step: number) => void;

/** The pixels of a PNG file; of an animated one, its still image. */
export function decodePng(bytes: Uint8Array): Pixels {
  const { IHDR, PLTE, tRNS, IDAT } = readChunks(bytes);
  const [header] = IHDR;
  if (header?.length !== 13) throw damaged("it has no header");
  const width = viewOf(header).getUint32(0);
  const height = viewOf(header).getUint32(4);
  const [depth, type, compression, filtering, interlace] = header.subarray(8);
  const [channels, depths] = TYPES[type] ?? [0, []];
  if (!width || !height || !depths.includes(depth) || compression || filtering || interlace > 1) {
    throw damaged("its header is not valid");
  }
  if (type === INDEXED && PLTE.length === 0) throw damaged("it has no palette");
  checkArea(width, height);

  const passes = (interlace ? ADAM7 : [[0, 0, 1, 1]]).map(([x, y, across, down]) => {
    const count = Math.ceil((width - x) / across);
    const rows = count > 0 ? Math.ceil((height - y) / down) : 0;
    return { x, y, across, down, count, rows, stride: Math.ceil((count * channels * depth) / 8) };
  });
  const raw = inflate(
    IDAT,
    passes.reduce((size, { rows, stride }) => size + rows * (stride + 1), 0),
  );
  const pixels = blank(width, height);
  const expand = expander(pixels, channels, depth, type === INDEXED ? PLTE[0] : undefined, tRNS[0]);
  let at = 0;
  for (const { x, y, across, down, count, rows, stride } of passes) {
    let above: Uint8Array = new Uint8Array(stride);
    for (let index = 0; index < rows; index++, at += stride + 1) {
      const row = raw.subarray(at + 1, at + 1 + stride);
      unfilter(raw[at], row, above, Math.ceil((channels * depth) / 8));
      expand(row, count, ((y + index * down) * width + x) * 4, across * 4);
      above = row;
    }
  }
  return pixels;
}

function inflate(parts: Uint8Array[], size: number): Uint8Array {
  const short = "it holds fewer pixels than its size says";
  if (parts.reduce((sum, { length }) => sum + length, 0) * BEST_RATIO < size) throw damaged(short);
  const raw = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    if (filled < size) raw.set(piece.subarray(0, size - filled), filled);
    filled += piece.length;
  });
  // Some encoders leave a little after the last row.
  const most = size + SLICE;
  try {
    for (const part of parts) {
      for (let at = 0; at < part.length && filled <= most; at += SLICE) stream.push(part.subarray(at, at + SLICE));
    }
  } catch (error) {
    throw damaged("its pixels cannot be inflated", error);
  }
  if (filled < size || filled > most) throw damaged(filled < size ? short : "it holds more pixels than its size says");
  return raw;
}

/** Undoes a row's filter in place. A pixel is `step` bytes. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step];
  else if (filter === 2) for (let at = 0; at < length; at++) row[at] += above[at];
  else if (filter === 3)
    for (let at = 0; at < length; at++) row[at] += ((at < step ? 0 : row[at - step]) + above[at]) >> 1;
  else if (filter === 4) {
    for (let at = 0; at < step; at++) row[at] += above[at];
    for (let at = step; at < length; at++) {
      const left = row[at - step];
      const up = above[at];
      const corner = above[at - step];
      const fromLeft = Math.abs(up - corner);
      const fromUp = Math.abs(left - corner);
      const fromCorner = Math.abs(left + up - 2 * corner);
      row[at] += fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
    }
  } else if (filter !== 0) throw damaged("a row has an unknown filter");
}

function expander(
  { data }: Pixels,
  channels: number,
  depth: number,
  palette: Uint8Array | undefined,
  transparent: Uint8Array | undefined,
): Expand {
  const full = 2 ** depth - 1;
  const scale = 255 / full;
  const sample = (row: Uint8Array, index: number): number => {
    if (depth === 8) return row[index];
    if (depth === 16) return (row[index * 2] << 8) | row[index * 2 + 1];
    return (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & full;
  };
  if (palette) {
    return (row, count, start, step) => {
      for (let x = 0, to = start; x < count; x++, to += step) {
        const index = sample(row, x);
        for (let channel = 0; channel < 3; channel++) data[to + channel] = palette[index * 3 + channel];
        data[to + 3] = transparent?.[index] ?? 255;
      }
    };
  }
  const next = channels < 3 ? 0 : 1;
  const [keyRed, keyGreen, keyBlue] = [0, next, next * 2].map((channel) =>
    transparent?.length === channels * 2 ? viewOf(transparent).getUint16(channel * 2) & full : -1,
  );
  return (row, count, start, step) => {
    for (let at = 0, to = start; at < count * channels; at += channels, to += step) {
      const red = sample(row, at);
      const green = sample(row, at + next);
      const blue = sample(row, at + next * 2);
      data[to] = red * scale + 0.5;
      data[to + 1] = green * scale + 0.5;
      data[to + 2] = blue * scale + 0.5;
      if (channels % 2 === 0) data[to + 3] = sample(row, at + channels - 1) * scale + 0.5;
      else data[to + 3] = red === keyRed && green === keyGreen && blue === keyBlue ? 0 : 255;
    }
  };
}
