/** The container of a PNG file, read and written. */
import { zlibSync } from "fflate";
import { type Pixels, viewOf } from "./pixels.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT"];

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** The error for a PNG file that makes no sense. */
export const damaged = (why: string, cause?: unknown): Error =>
  new Error(`The PNG file is damaged: ${why}.`, { cause });

/** The chunks that make up the picture, checked, by type. Nothing is copied or inflated. */
export function readChunks(bytes: Uint8Array): Record<string, Uint8Array[]> {
  const view = viewOf(bytes);
  const chunks = Object.fromEntries(NEEDED.map((type): [string, Uint8Array[]] => [type, []]));
  if (SIGNATURE.some((byte, at) => at < bytes.length && bytes[at] !== byte)) throw damaged("it was copied as text");
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; ) {
    const end = at + 8 + view.getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IEND") return chunks;
    if (end + 4 > bytes.length) break;
    if (NEEDED.includes(type)) {
      if (crc32(bytes.subarray(at + 4, end)) !== view.getInt32(end)) throw damaged(`its ${type} fails its checksum`);
      chunks[type].push(bytes.subarray(at + 8, end));
    }
    at = end + 4;
  }
  throw new Error("The PNG file is cut short.");
}

/** A PNG file of these pixels, made for speed more than size. */
export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0, to = 0; y < height; y++) {
    // Filter 1: each byte less the one a pixel to its left.
    rows[to++] = 1;
    for (let x = 0, at = y * stride; x < stride; x++, at++) rows[to++] = data[at] - (x < 4 ? 0 : data[at - 4]);
  }
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  const chunks = Object.entries({ IHDR: header, IDAT: zlibSync(rows, { level: 1, mem: 4 }), IEND: new Uint8Array() });
  const file = new Uint8Array(chunks.reduce((size, [, body]) => size + body.length + 12, SIGNATURE.length));
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, body] of chunks) {
    const end = at + 8 + body.length;
    viewOf(file).setUint32(at, body.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(body, at + 8);
    viewOf(file).setInt32(end, crc32(file.subarray(at + 4, end)));
    at = end + 4;
  }
  return file;
}
