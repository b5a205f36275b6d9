/** Checks and cleans a JPEG file before the decoder gets it, as that allocates by what a header claims. */
import { orientationIn } from "./orientation.ts";
import { checkArea, joined, viewOf } from "./pixels.ts";

const [EXIF, HUFFMAN, SCAN, END] = [0xe1, 0xc4, 0xda, 0xd9];
/** Frame headers: baseline, extended and progressive, and then those for codings that are rare. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const RARE_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** Encoders use about ten. Each is a pass over the whole image, and may take only a few bytes. */
const MOST_SCANS = 100;
/** The Huffman tables of the standard's annex K, as segments in base64. Frames from webcams leave them out. */
const STANDARD_TABLES =
  "/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKB" +
  "kaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJ" +
  "ipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEB" +
  "AQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMz" +
  "UvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaX" +
  "mJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6";

/** The error for a JPEG file that makes no sense. */
export const damaged = (why: string, cause?: unknown): Error =>
  new Error(`The JPEG file is damaged: ${why}.`, { cause });

/** What a walk over a file's segments finds. */
interface Outline {
  orientation: number;
  /** The file as the decoder gets it: without stray bytes or what follows the image. */
  cleaned: Uint8Array;
  width: number;
}

/** Walks the file's segments, and throws unless it is whole and could hold the image that it claims to. */
export function outline(bytes: Uint8Array): Outline {
  let orientation: number | undefined;
  let frame: Uint8Array | undefined;
  let hasTables = false;
  let inScan = false;
  const kept = [bytes.subarray(0, 2)];
  let scans = 0;
  let coded = 0;
  for (let at = 2; ; ) {
    const from = at;
    // Between segments there is coded data, in which 0xff comes only before a zero, a restart marker or another 0xff.
    do at = bytes.indexOf(0xff, at) + 1;
    while (at > 0 && (bytes[at] === 0 || bytes[at] === 0xff || (bytes[at] & 0xf8) === 0xd0));
    const marker = bytes[at];
    if (at === 0 || (marker !== END && at + 3 > bytes.length)) throw new Error("The JPEG file is cut short.");
    if (inScan) {
      coded += at - 1 - from;
      kept.push(bytes.subarray(from, at - 1));
    }
    if (marker === END) {
      if (!frame || scans === 0) throw damaged("it holds no image");
      const [height, width] = sizeIn(frame);
      // Each block of 8 × 8 pixels takes at least one bit.
      if (coded * 8 < (width * height) / 64) throw damaged("it holds fewer pixels than its size says");
      widen(frame, scans);
      if (!hasTables)
        kept.splice(
          1,
          0,
          Uint8Array.from(atob(STANDARD_TABLES), (byte) => byte.charCodeAt(0)),
        );
      return { orientation: orientation ?? 1, cleaned: joined([...kept, bytes.subarray(at - 1, at + 1)]), width };
    }
    const next = at + 1 + Math.max(2, (bytes[at + 1] << 8) | bytes[at + 2]);
    // A frame header is copied, as it may be changed.
    const segment = FRAMES.includes(marker)
      ? Uint8Array.from(bytes.subarray(at - 1, next))
      : bytes.subarray(at - 1, next);
    const body = segment.subarray(4);
    if (next > bytes.length) throw new Error("The JPEG file is cut short.");
    kept.push(segment);
    inScan = marker === SCAN;
    hasTables ||= marker === HUFFMAN;
    if (marker === EXIF) orientation ??= orientationIn(body);
    else if (marker === SCAN && ++scans > MOST_SCANS) throw damaged(`it has over ${MOST_SCANS} scans`);
    else if (RARE_FRAMES.includes(marker) || (FRAMES.includes(marker) && body[0] === 12)) {
      throw new Error("The JPEG file is lossless, 12-bit or arithmetic-coded. Convert it to PNG or a baseline JPEG.");
    } else if (FRAMES.includes(marker)) {
      if (frame || body.length < 9 || ![1, 3, 4].includes(body[5])) throw damaged("its header is not valid");
      if (
        samplingIn(body)
          .flat()
          .some((factor) => factor < 1 || factor > 4)
      )
        throw damaged("its header is not valid");
      const [height, width] = sizeIn(body);
      checkArea(width, height);
      frame = body;
    }
    at = next;
  }
}

/** The height and width in a frame header. */
function sizeIn(frame: Uint8Array): number[] {
  return [1, 3].map((offset) => viewOf(frame).getUint16(offset));
}

/** For each channel in a frame header, how many of its blocks go across and down one unit of the coded data. */
function samplingIn(frame: Uint8Array): number[][] {
  return Array.from({ length: frame[5] }, (_, channel) => [frame[7 + channel * 3] >> 4, frame[7 + channel * 3] & 15]);
}

/**
 * The decoder has room for one block past the right edge, and mixes rows up when a unit of several rows sticks out by
 * more, as in 4:1:0. A file with one scan can be given the width of its whole units. Any other is refused.
 */
function widen(frame: Uint8Array, scans: number): void {
  const sampling = samplingIn(frame);
  const unit = Math.max(...sampling.map(([across]) => across)) * 8;
  const [, width] = sizeIn(frame);
  const whole = Math.ceil(width / unit) * unit;
  if (sampling.length === 1 || whole - width < 16 || !sampling.some(([across, down]) => across > 2 && down > 1)) return;
  if (scans > 1 || whole > 0xffff)
    throw new Error("The JPEG file is progressive with 4:1:0 colour. Convert it to PNG or a baseline JPEG.");
  viewOf(frame).setUint16(3, whole);
}
