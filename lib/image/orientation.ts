/** Which way up a photograph is stored, by EXIF's numbers from 1 to 8. */
import { blank, type Pixels, viewOf } from "./pixels.ts";

const ORIENTATION_TAG = 0x112;

/** The orientation in an EXIF segment, which is a small TIFF file. A damaged one is no reason to refuse the picture. */
export function orientationIn(segment: Uint8Array): number | undefined {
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

/** The pixels, turned and mirrored to stand upright. */
export function upright({ width, height, data }: Pixels, orientation: number): Pixels {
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
