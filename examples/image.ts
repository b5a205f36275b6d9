/** Shows a PNG or JPEG file: `tsx examples/image.ts FILE`. With no file it shows a picture that it computes. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { run } from "cellwire";
import { decodeImage, image, type Pixels } from "cellwire/image";

function juliaSet(width: number, height: number): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    let x = (3 * ((index % width) - width / 2)) / width;
    let y = (3 * (index / width - height / 2)) / width;
    let steps = 0;
    for (; steps < 200 && x * x + y * y < 16; steps++) [x, y] = [x * x - y * y - 0.8, 2 * x * y + 0.156];
    data.set([steps * 2.4, steps * 1.5, 40 + 14 * Math.sqrt(steps), 255], index * 4);
  }
  return { width, height, data };
}

function load(path: string): Pixels {
  try {
    return decodeImage(readFileSync(path));
  } catch (error) {
    console.error(`${path}: ${(error as Error).message}`);
    process.exit(1);
  }
}

const [path] = process.argv.slice(2);
const pixels = path ? load(path) : juliaSet(720, 450);
const name = path ? basename(path) : "Julia set";
let asText = false;
let showDetails = false;

run((ui) => {
  if (ui.key("q", "escape")) ui.quit();
  if (ui.key("t")) asText = !asText;
  if (ui.key("i")) showDetails = !showDetails;

  // The pixels never change, and a version spares reading them in every frame to find that out.
  image(ui, pixels, { label: name, protocol: asText ? "none" : undefined, version: 1 });
  ui.text(" i details · t text or graphics · q quit").fg("muted").truncate();
  if (!showDetails) return;
  ui.box()
    .float()
    .title(name)
    .pad(0, 1)
    .col(() => {
      ui.text(`${pixels.width} × ${pixels.height} pixels`);
      ui.text(`Graphics in this terminal: ${ui.app.capabilities.images}`);
    });
});
