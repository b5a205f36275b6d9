/** The sequences of kitty's and iTerm2's protocols, of sixel, and of tmux's passthrough. */
import { zlibSync } from "fflate";
import type { Rect } from "../api.ts";
import type { Pixels } from "./pixels.ts";
import { encodePng } from "./png-chunks.ts";

/** The bytes that make 4,096 characters of base64, the most that one kitty sequence may carry. */
const CHUNK = 3072;

function base64Chunks(bytes: Uint8Array): string[] {
  return Array.from({ length: Math.ceil(bytes.length / CHUNK) }, (_, index) =>
    btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(index * CHUNK, (index + 1) * CHUNK))),
  );
}

/** `q=2` asks for no reply. */
const kitty = (keys: string, payload?: string): string => `\x1b_G${keys},q=2${payload ? `;${payload}` : ""}\x1b\\`;

/** Stores pixels in the terminal under `id`, without showing them. */
export function kittyTransmit(id: number, { width, height, data }: Pixels): string[] {
  const chunks = base64Chunks(
    zlibSync(new Uint8Array(data.buffer, data.byteOffset, data.length), { level: 1, mem: 4 }),
  );
  const first = `a=t,i=${id},f=32,o=z,s=${width},v=${height},`;
  return chunks.map((chunk, index) =>
    kitty(`${index === 0 ? first : ""}m=${index < chunks.length - 1 ? 1 : 0}`, chunk),
  );
}

/** Shows part of a stored image over some cells from the cursor, in place of any earlier placement of this number. */
export function kittyPlace(id: number, placement: number, { x, y, width, height }: Rect, cells: Rect): string {
  return kitty(
    `a=p,i=${id},p=${placement},x=${x},y=${y},w=${width},h=${height},c=${cells.width},r=${cells.height},C=1`,
  );
}

/** Takes one placement off the screen. */
export const kittyHide = (id: number, placement: number): string => kitty(`a=d,d=i,i=${id},p=${placement}`);

/** Takes an image off the screen and out of the terminal's memory. */
export const kittyDelete = (id: number): string => kitty(`a=d,d=I,i=${id}`);

/** Shows pixels over some cells from the cursor. They already have the shape of those cells. */
export function iterm2Image(pixels: Pixels, { width, height }: Rect): string {
  const file = encodePng(pixels);
  const keys = `inline=1;size=${file.length};width=${width};height=${height};preserveAspectRatio=0`;
  return `\x1b]1337;File=${keys}:${base64Chunks(file).join("")}\x07`;
}

/** Shows sixel data from the cursor, with square pixels and a background that shows through. */
export const sixelImage = (width: number, height: number, data: string): string =>
  `\x1bP0;1;0q"1;1;${width};${height}${data}\x1b\\`;

/** Sends a sequence from a cell of the window, and puts the cursor back. */
export const fromCell = (x: number, y: number, sequence: string): string =>
  `\x1b7\x1b[${y + 1};${x + 1}H${sequence}\x1b8`;

/** Has tmux hand a sequence to the terminal that it runs in. */
export const throughTmux = (sequence: string): string => `\x1bPtmux;${sequence.replaceAll("\x1b", "\x1b\x1b")}\x1b\\`;
