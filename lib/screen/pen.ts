import { channelsOf, DEFAULT, KIND, PALETTE, RGB } from "../style/color.ts";
import { BACKGROUND, FLAG_OFF, FLAG_ON, FOREGROUND } from "../style/sgr.ts";
import { BOLD, DIM, FLAGS, INVERSE, UNDERLINE } from "../style/style.ts";
import { SHAPE_SHIFT, UNDERLINE_COLOR } from "../style/underline.ts";
import {
  BACKGROUND_WORD,
  FOREGROUND_WORD,
  hyperlink,
  PALETTE_WORD,
  RGB_WORD,
  STYLE,
  underlinePalette,
  underlineRgb,
  underlineShape,
} from "../text/sequences.ts";
import { LINKED, STYLED_UNDERLINE } from "./cells.ts";
import type { Output } from "./output.ts";

/** For 0 to 255, the digits and a semicolon as one little-endian word, and how many bytes that is. */
const DIGITS = new Int32Array(256);
const LENGTHS = new Uint8Array(256);
for (let value = 0; value < 256; value++) {
  let word = 0x3b;
  let rest = value;
  do {
    word = (word << 8) | (0x30 + (rest % 10));
    rest = (rest / 10) | 0;
  } while (rest > 0);
  DIGITS[value] = word;
  LENGTHS[value] = value > 99 ? 4 : value > 9 ? 3 : 2;
}

/** The style that the terminal would draw with. It sends only what changes, one sequence an attribute. */
export class Pen {
  fg = DEFAULT;
  bg = DEFAULT;
  /** The style's flags, `LINKED` while a link is open, and `STYLED_UNDERLINE`. */
  attributes = 0;
  private url = "";
  private underline = 0;
  private readonly out: Output;

  constructor(out: Output) {
    this.out = out;
  }

  /** Whether a space written now would look like an erased cell, and be one. */
  get plain(): boolean {
    return (this.fg | this.bg | this.attributes) === 0;
  }

  /** Changes the colours and flags, and the packed underline. */
  set(fg: number, bg: number, flags: number, underline = 0): void {
    // After `CSI 59 m` xterm.js takes the underline to be white, so its colour is dropped by a reset.
    if (this.underline & UNDERLINE_COLOR && !(underline & UNDERLINE_COLOR) && fg | bg | flags)
      this.set(DEFAULT, DEFAULT, 0);
    const old = this.attributes & FLAGS;
    if ((fg | bg | flags) === 0) {
      if ((this.fg | this.bg | old) !== 0) this.out.csi(0, -1, STYLE);
    } else {
      if (underline !== this.underline) this.sendUnderline(old, flags, underline);
      else if (flags !== old) this.sendFlags(old, flags);
      if (fg !== this.fg) this.sendColor(fg, FOREGROUND);
      if (bg !== this.bg) this.sendColor(bg, BACKGROUND);
    }
    this.fg = fg;
    this.bg = bg;
    this.underline = underline;
    this.attributes = flags | (this.attributes & LINKED) | (underline && STYLED_UNDERLINE);
  }

  /** {@link set} for the colours alone, while the underline is plain. The caller has reserved room for both. */
  setColors(fg: number, bg: number): void {
    if (fg < PALETTE || bg < PALETTE) {
      this.set(fg, bg, this.attributes & FLAGS);
      return;
    }
    const { out } = this;
    let { at } = out;
    if (fg !== this.fg) at = writeColor(out.view, at, FOREGROUND_WORD, fg);
    if (bg !== this.bg) at = writeColor(out.view, at, BACKGROUND_WORD, bg);
    out.at = at;
    this.fg = fg;
    this.bg = bg;
  }

  /** Opens an OSC 8 link to a safe URL, or closes the open one for `""`. */
  link(url: string): void {
    if (url === this.url) return;
    this.out.text(hyperlink(url));
    this.url = url;
    this.attributes = url ? this.attributes | LINKED : this.attributes & ~LINKED;
  }

  /** Goes back to the terminal's defaults. */
  reset(): void {
    this.link("");
    this.set(DEFAULT, DEFAULT, 0);
  }

  /** Terminals differ on whether erasing and scrolling fill with the pen's background, so it must have none. */
  prepareToErase(): void {
    if (this.bg !== DEFAULT || this.attributes & (INVERSE | LINKED)) this.reset();
  }

  private sendFlags(old: number, flags: number): void {
    let current = old;
    for (let index = 0; index < FLAG_OFF.length; index++) {
      const flag = 1 << index;
      if (!(current & ~flags & flag)) continue;
      this.out.csi(FLAG_OFF[index], -1, STYLE);
      current &= flag <= DIM ? ~(BOLD | DIM) : ~flag;
    }
    for (let index = 0; index < FLAG_ON.length; index++) {
      if (flags & ~current & (1 << index)) this.out.csi(FLAG_ON[index], -1, STYLE);
    }
  }

  /** Sends the flags too, as the sequence for a shape takes the place of the one that turns the underline on. */
  private sendUnderline(old: number, flags: number, underline: number): void {
    const shapeOf = (on: number, packed: number): number => (on & UNDERLINE ? packed >> SHAPE_SHIFT || 1 : 0);
    const shape = shapeOf(flags, underline);
    this.sendFlags(old | (flags & UNDERLINE), flags);
    if (shape > 0 && shape !== shapeOf(old, this.underline)) this.out.ascii(underlineShape(shape));
    const color = underline & UNDERLINE_COLOR;
    if (color === (this.underline & UNDERLINE_COLOR)) return;
    this.out.ascii(color >= RGB ? underlineRgb(...channelsOf(color & ~KIND)) : underlinePalette(color & 255));
  }

  private sendColor(color: number, base: number): void {
    const { out } = this;
    if (color < PALETTE) {
      const index = color & 15;
      out.csi(base + (color === DEFAULT ? 9 : index < 8 ? index : index + 52), -1, STYLE);
      return;
    }
    out.reserve(24);
    out.at = writeColor(out.view, out.at, base === FOREGROUND ? FOREGROUND_WORD : BACKGROUND_WORD, color);
  }
}

/** Writes a palette or RGB colour a word at a time, as a screen of pixels has two for every cell. Returns where it ends. */
function writeColor(view: DataView, start: number, opening: number, color: number): number {
  view.setInt32(start, opening, true);
  view.setInt32(start + 4, color >= RGB ? RGB_WORD : PALETTE_WORD, true);
  let at = start + 7;
  if (color >= RGB) {
    const red = (color >> 16) & 255;
    const green = (color >> 8) & 255;
    view.setInt32(at, DIGITS[red], true);
    at += LENGTHS[red];
    view.setInt32(at, DIGITS[green], true);
    at += LENGTHS[green];
  }
  view.setInt32(at, DIGITS[color & 255], true);
  at += LENGTHS[color & 255];
  view.setUint8(at - 1, 0x6d); // m, over the last semicolon
  return at;
}
