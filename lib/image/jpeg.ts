/** JPEG, by the decoder of PDF.js. */
/// <reference path="./pdfjs.d.ts" />
import { JpegImage, setVerbosityLevel } from "pdfjs-dist/image_decoders/pdf.image_decoders.min.mjs";
import { damaged, outline } from "./jpeg-outline.ts";
import { upright } from "./orientation.ts";
import { blank, type Pixels } from "./pixels.ts";

/** The pixels of a JPEG file, upright. */
export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { orientation, cleaned, width } = outline(bytes);
  // Its warnings would go to the console, and so over an app.
  setVerbosityLevel(0);
  try {
    const jpeg = new JpegImage();
    jpeg.parse(cleaned);
    return upright(rgbaOf(jpeg, width), orientation);
  } catch (error) {
    throw damaged("its pixels cannot be decoded", error);
  }
}

/** The first `width` columns of an image in grey, RGB or CMYK. */
function rgbaOf(jpeg: JpegImage, width: number): Pixels {
  const { height, numComponents: channels } = jpeg;
  // `isSourcePDF` leaves CMYK as it is stored, which is inverted: 255 is no ink.
  const samples = jpeg.getData({ width: jpeg.width, height, isSourcePDF: true });
  const pixels = blank(width, height);
  const { data } = pixels;
  const step = channels === 1 ? 0 : 1;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = y * jpeg.width * channels; x < width; x++, from += channels) {
      const light = channels === 4 ? samples[from + 3] / 255 : 1;
      data[to++] = samples[from] * light;
      data[to++] = samples[from + step] * light;
      data[to++] = samples[from + 2 * step] * light;
      data[to++] = 255;
    }
  }
  return pixels;
}
