/** A screen filled by an image of a megapixel, in each protocol, and decoding one. */
import { TestBackend } from "cellwire/capture";
import { decodeImage, image } from "cellwire/image";
import jpeg from "jpeg-js";
import { encodePng } from "../lib/image/png-chunks.ts";
import { framesOf } from "./charts.ts";
import { measure } from "./measure.ts";

export async function images(): Promise<void> {
  const [width, height] = [1250, 800];
  const data = new Uint8Array(width * height * 4).map((_, at) =>
    at % 4 === 3 ? 255 : 120 + 100 * Math.sin((at % (width * 4)) / 400 + (at / 1e6) * (at % 4)) + 6 * Math.sin(at * 7),
  );
  const pixels = { width, height, data };
  for (const protocol of ["none", "kitty", "iterm2", "sixel"] as const) {
    const screen = (): TestBackend => new TestBackend(120, 40, { capabilities: { images: protocol } });
    const name = protocol === "none" ? "half blocks" : protocol;
    await measure({
      [`${name}, first frame`]: () => screen().render((ui) => image(ui, pixels)),
      [`${name}, unchanged`]: framesOf((ui) => image(ui, pixels), undefined, screen()),
      [`${name}, unchanged, with a version`]: framesOf((ui) => image(ui, pixels, { version: 1 }), undefined, screen()),
    });
  }
  const files = { png: encodePng(pixels), jpeg: jpeg.encode(pixels, 85).data };
  await measure({ "decode PNG": () => decodeImage(files.png), "decode JPEG": () => decodeImage(files.jpeg) });
}
