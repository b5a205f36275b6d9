import { decodeJpeg } from "./jpeg.ts";
import type { Pixels } from "./pixels.ts";
import { decodePng } from "./png.ts";

/** Formats that are not read, by how they start, so that the error can name them. */
const OTHERS: [RegExp, string][] = [
  [/^GIF8/, "GIF"],
  [/^RIFF.{4}WEBP/s, "WebP"],
  [/^.{4}ftyp/s, "HEIC or AVIF"],
  [/^BM/, "BMP"],
  [/^(II\*|MM.\*)/s, "TIFF"],
];

/**
 * The pixels of a PNG or JPEG file, a JPEG turned upright as its EXIF data says. A file that is cut short, damaged, in
 * another format or over 64 megapixels is an error that says so.
 */
export function decodeImage(file: Uint8Array | ArrayBuffer): Pixels {
  if (!(file instanceof ArrayBuffer || ArrayBuffer.isView(file))) {
    throw new TypeError('decodeImage() needs a file\'s bytes. Write decodeImage(readFileSync("photo.jpg")).');
  }
  const bytes =
    file instanceof ArrayBuffer ? new Uint8Array(file) : new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith("\x89PNG")) return decodePng(bytes);
  if (start.startsWith("\xff\xd8")) return decodeJpeg(bytes);
  if (bytes.length === 0) throw new Error("The image file is empty.");
  const other = OTHERS.find(([signature]) => signature.test(start))?.[1];
  throw new Error(`The file is ${other ?? "not an image that can be read"}. Convert it to PNG or JPEG.`);
}
