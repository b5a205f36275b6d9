/**
 * A terminal with graphics: xterm.js for the text, and zlib, pngjs and the `sixel` package for the pixels. Test images
 * are made of cells of one colour, each standing for a capital letter, so a screen with images reads as text.
 */
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import sixel from "sixel";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";

export const cellSize = { width: 4, height: 6 };
export const protocols = ["kitty", "iterm2", "sixel"];

/** An image with a cell for each letter of these lines. */
export function lettered(...lines) {
  const width = lines[0].length * cellSize.width;
  const height = lines.length * cellSize.height;
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const letter = lines[Math.floor(at / width / cellSize.height)][Math.floor((at % width) / cellSize.width)];
    data.set([(letter.charCodeAt(0) - 65) * 9, 0, 0, 255], at * 4);
  }
  return { width, height, data };
}

/** The letters that some pixels show when they are spread over cells. */
function lettersOf({ width, data }, part, columns, rows) {
  const letter = (column, row) => {
    const x = part.x + Math.floor(((column + 0.5) * part.width) / columns);
    const y = part.y + Math.floor(((row + 0.5) * part.height) / rows);
    const at = (y * width + x) * 4;
    return data[at + 3] === 0 ? " " : String.fromCharCode(65 + Math.round(data[at] / 9));
  };
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, x) => letter(x, row)).join(""));
}

const keysOf = (text, separator) => Object.fromEntries(text.split(separator).map((pair) => pair.split("=")));
// biome-ignore lint/suspicious/noControlCharactersInRegex: the sequences begin and end with controls
const GRAPHICS = /(\x1b_G[^\x1b]*\x1b\\|\x1bP[\d;]*q[^\x1b]*\x1b\\|\x1b\]1337;[^\x07]*\x07)/;

export async function openTerminal(columns, rows) {
  const emulator = await emulators[2].open(columns, rows);
  const stored = new Map();
  const received = [];
  const scrolled = () => emulator.history().length - emulator.lines().length;
  let incoming: Record<string, string> | undefined;

  /** The pixels replace their cells, and the cursor goes to the line below, as in the least forgiving terminals. */
  async function stamp(pixels, width, height) {
    received.push(pixels);
    const column = emulator.cursor().x + 1;
    const lines = lettersOf(pixels, { x: 0, y: 0, ...pixels }, width, height);
    await emulator.write(`\x1b[?7l${lines.map((line) => `\x1b[${column}G${line}\n`).join("")}\x1b[?7h`);
  }

  function kitty(control, payload = "") {
    const keys = keysOf(control, ",");
    assert.is(keys.q, "2");
    if (keys.a === "p") {
      const { pixels, placements } = stored.get(keys.i);
      const part = { x: +keys.x, y: +keys.y, width: +keys.w, height: +keys.h };
      const { x, y } = emulator.cursor();
      assert.is(keys.C, "1");
      placements.set(keys.p, { x, y: y + scrolled(), lines: lettersOf(pixels, part, +keys.c, +keys.r) });
    } else if (keys.a === "d") {
      if (keys.d === "I") stored.delete(keys.i);
      else stored.get(keys.i).placements.delete(keys.p);
    } else {
      assert.ok(payload.length <= 4096 && payload.length % 4 === 0);
      if (keys.a === "t") incoming = { ...keys, payload: "" };
      incoming.payload += payload;
      if (keys.m === "1") return;
      const pixels = {
        width: +incoming.s,
        height: +incoming.v,
        data: inflateSync(Buffer.from(incoming.payload, "base64")),
      };
      received.push(pixels);
      stored.set(incoming.i, { pixels, placements: new Map() });
    }
  }

  return {
    /** Every image that was sent, decoded. */
    received,
    /** The images that it holds for kitty's protocol. */
    stored,
    emulator,
    async write(data) {
      for (const piece of data.split(GRAPHICS)) {
        if (piece.startsWith("\x1b_G")) kitty(...piece.slice(3, -2).split(";"));
        else if (piece.startsWith("\x1b]1337;")) {
          const [header, payload] = piece.slice("\x1b]1337;File=".length, -1).split(":");
          const keys = keysOf(header, ";");
          const file = Buffer.from(payload, "base64");
          assert.equal([keys.inline, +keys.size], ["1", file.length]);
          await stamp(PNG.sync.read(file), +keys.width, +keys.height);
        } else if (GRAPHICS.test(piece)) {
          const { width, height, data8 } = sixel.decode(piece.slice(piece.indexOf("q") + 1, -2), { fillColor: 0 });
          const pixels = { width, height, data: Uint8Array.from(data8) };
          await stamp(pixels, Math.ceil(width / cellSize.width), Math.ceil(height / cellSize.height));
        } else await emulator.write(piece);
      }
    },
    /** The history and the screen, with the images on them. */
    text() {
      const top = scrolled();
      const cells = emulator.history().map((line, y) =>
        y < top
          ? [...line.padEnd(columns)]
          : Array.from({ length: columns }, (_, x) => {
              const { text, width } = emulator.cell(x, y - top);
              return text || (width === 0 ? "" : " ");
            }),
      );
      for (const { placements } of stored.values()) {
        for (const { x, y, lines } of placements.values()) {
          for (const [row, line] of lines.entries()) cells[y + row].splice(x, line.length, ...line);
        }
      }
      return cells
        .map((row) => row.join("").trimEnd())
        .join("\n")
        .trimEnd();
    },
  };
}
