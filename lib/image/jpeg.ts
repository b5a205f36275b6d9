/** JPEG, by jpeg-js. That allocates by what a header claims, so the file's outline is checked first. */
import { decode } from "jpeg-js";
import { blank, checkArea, MOST_PIXELS, type Pixels, viewOf } from "./pixels.ts";

const [EXIF, SCAN, END] = [0xe1, 0xda, 0xd9];
/** Frame headers: baseline, extended and progressive, and then those for codings that are rare. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const RARE_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const ORIENTATION_TAG = 0x112;
/** Encoders use about ten. Each is a pass over the whole image, and may take only a few bytes. */
const MOST_SCANS = 100;
/** Enough for the largest image allowed, with four channels at full resolution. */
const MOST_MEBIBYTES = 2048;

const damaged = (why: string, cause?: unknown): Error => new Error(`The JPEG file is damaged: ${why}.`, { cause });

/** The pixels of a JPEG file, upright. */
export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { orientation, end } = outline(bytes);
  const limits = { maxResolutionInMP: MOST_PIXELS / 1e6, maxMemoryUsageInMB: MOST_MEBIBYTES };
  try {
    return upright(decode(bytes.subarray(0, end), { useTArray: true, ...limits }), orientation);
  } catch (error) {
    throw damaged("its pixels cannot be decoded", error);
  }
}

/** Walks the file's segments, and throws unless it is whole and could hold the image that it claims to. */
function outline(bytes: Uint8Array): { orientation: number; end: number } {
  let orientation: number | undefined;
  let blocks: number | undefined;
  let scans = 0;
  let coded = 0;
  for (let at = 2; ; ) {
    const from = at;
    // Between segments there is coded data, in which 0xff comes only before a zero, a restart marker or another 0xff.
    do at = bytes.indexOf(0xff, at) + 1;
    while (at > 0 && (bytes[at] === 0 || bytes[at] === 0xff || (bytes[at] & 0xf8) === 0xd0));
    const marker = bytes[at];
    if (at === 0 || (marker !== END && at + 3 > bytes.length)) throw new Error("The JPEG file is cut short.");
    coded += at - 1 - from;
    if (marker === END) {
      if (!blocks || scans === 0) throw damaged("it holds no image");
      // Each block of 8 × 8 pixels takes at least one bit.
      if (coded * 8 < blocks) throw damaged("it holds fewer pixels than its size says");
      return { orientation: orientation ?? 1, end: at + 1 };
    }
    const next = at + 1 + Math.max(2, (bytes[at + 1] << 8) | bytes[at + 2]);
    const body = bytes.subarray(at + 3, next);
    if (next > bytes.length) throw new Error("The JPEG file is cut short.");
    if (marker === EXIF) orientation ??= orientationIn(body);
    else if (marker === SCAN && ++scans > MOST_SCANS) throw damaged(`it has over ${MOST_SCANS} scans`);
    else if (RARE_FRAMES.includes(marker) || (FRAMES.includes(marker) && body[0] === 12)) {
      throw new Error("The JPEG file is lossless, 12-bit or arithmetic-coded. Convert it to PNG or a baseline JPEG.");
    } else if (FRAMES.includes(marker)) {
      if (blocks !== undefined || body.length < 9 || body[5] > 4) throw damaged("its header is not valid");
      const [height, width] = [1, 3].map((offset) => viewOf(body).getUint16(offset));
      checkArea(width, height);
      blocks = (width * height) / 64;
    }
    at = next;
  }
}

/** The orientation in an EXIF segment, which is a small TIFF file. A damaged one is no reason to refuse the picture. */
function orientationIn(segment: Uint8Array): number | undefined {
  if (segment.length < 14 || String.fromCharCode(...segment.subarray(0, 4)) !== "Exif") return undefined;
  const tiff = viewOf(segment.subarray(6));
  const little = tiff.getUint8(0) === 0x49;
  const first = tiff.getUint32(4, little) + 2;
  if (first > tiff.byteLength) return undefined;
  const end = Math.min(tiff.byteLength, first + 12 * tiff.getUint16(first - 2, little));
  for (let at = first; at + 12 <= end; at += 12) {
    if (tiff.getUint16(at, little) === ORIENTATION_TAG) return tiff.getUint16(at + 8, little);
  }
  return undefined;
}

function upright({ width, height, data }: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return { width, height, data };
  const turned = orientation > 4 ? blank(height, width) : blank(width, height);
  const from = new Uint32Array(data.buffer);
  const to = new Uint32Array(turned.data.buffer);
  const backwards = [2, 3, 7, 8].includes(orientation);
  const upwards = [3, 4, 6, 7].includes(orientation);
  const [across, down] = orientation > 4 ? [height, 1] : [1, width];
  for (let y = 0, at = 0; y < height; y++) {
    const row = (upwards ? height - 1 - y : y) * down;
    for (let x = 0; x < width; x++) to[row + (backwards ? width - 1 - x : x) * across] = from[at++];
  }
  return turned;
}
