/** Holds an emulator's screen against the buffer that describes it. */
import type { ScreenBuffer } from "cellwire";
import * as assert from "uvu/assert";
import { clusterFacts, DISPUTED } from "../../lib/text/graphemes.ts";
import type { EmulatedColor, Emulator } from "./emulators.ts";

const HUES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const NAMES = [...HUES, "gray", ...HUES.slice(1).map((hue) => `${hue}Bright`)];

function emulated(color: string): EmulatedColor {
  if (NAMES.includes(color)) return NAMES.indexOf(color);
  return color.startsWith("ansi256") ? Number(color.slice(8, -1)) : color;
}

/** Asserts that every cell is as the buffer says, but for the own cells of a cluster whose width is disputed. */
export function assertShows(emulator: Emulator, buffer: ScreenBuffer, context = ""): void {
  for (let y = 0; y < buffer.height; y++) {
    for (let x = 0; x < buffer.width; ) {
      const { link, underlineShape, underlineColor, ...cell } = buffer.cell(x, y);
      assert.ok(cell.width > 0, `${context} cell ${x},${y} is half of nothing`);
      if (!(clusterFacts(cell.text.replace(/^\u00a0(?=.)/, "")) & DISPUTED)) {
        const expected = {
          ...cell,
          text: cell.text === " " ? "" : cell.text,
          fg: emulated(cell.fg),
          bg: emulated(cell.bg),
        };
        const actual = emulator.cell(x, y);
        // xterm.js underlines every link itself.
        if (link) actual.underline = cell.underline;
        if (Object.keys(expected).some((key) => expected[key] !== actual[key])) {
          assert.unreachable(`${context} cell ${x},${y} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
        }
      }
      x += cell.width;
    }
  }
}
