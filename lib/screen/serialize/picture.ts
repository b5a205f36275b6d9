/** What HTML and SVG share: the grid's size, real colours for the terminal's, and text made inert. */
import { blend, DEFAULT, packedRgb, RGB } from "../../style/color.ts";
import { DIM, INVERSE } from "../../style/style.ts";
import { UNDERLINE_COLOR } from "../../style/underline.ts";
import { isOpenable } from "../../text/links.ts";
import type { ScreenBuffer } from "../buffer.ts";
import { type Span, spansOf } from "./spans.ts";

/** Options of `renderBufferToHTML` and `renderBufferToSVG`. */
export interface PictureOptions {
  /** The terminal to picture: it gives the default colours and the 16 named ones. `"dark"` if left out. */
  ground?: "dark" | "light";
  /** What the picture shows, for screen readers and the browser's tab. */
  title?: string;
}

/** A cell in pixels. Most monospace fonts advance by 0.6 em, which is 9 pixels at a size of 15. */
export const CELL_WIDTH = 9;
export const CELL_HEIGHT = 18;
export const FONT_SIZE = 15;
export const FONTS = "ui-monospace,SFMono-Regular,Menlo,'DejaVu Sans Mono',Consolas,'Liberation Mono',monospace";

/** The 16 colours, then the default foreground and background. */
export const GROUNDS = {
  dark: [
    0x22252d, 0xf7706a, 0x6bd389, 0xf0c05a, 0x5fa8f5, 0xcd9df5, 0x56d4dd, 0xc8ccd6, 0x7d8597, 0xff9a92, 0x92e8a8,
    0xffda85, 0x8fc7ff, 0xe2c0ff, 0x8be9f0, 0xffffff, 0xe2e4ea, 0x16181d,
  ],
  light: [
    0x24292f, 0xcf222e, 0x1a7f37, 0x9a6700, 0x0969da, 0x8250df, 0x12808c, 0xd0d7de, 0x6e7781, 0xe5484d, 0x2da44e,
    0xbf8700, 0x218bff, 0xa475f9, 0x1fa2b0, 0xffffff, 0x24292f, 0xffffff,
  ],
};
const DIM_STRENGTH = 0.6;

/** A screen in real colours. */
export interface Picture {
  /** Colours are 0xRRGGBB, with inverse and dim applied, and only links that are safe to follow are left. */
  rows: Span[][];
  /** The colour of most of the text, and the one behind most of the screen. Markup states these once. */
  foreground: number;
  background: number;
}

/** Gives every span of a screen its real colours. */
export function paint(buffer: ScreenBuffer, { ground = "dark" }: PictureOptions): Picture {
  if (ground !== "dark" && ground !== "light") {
    throw new TypeError(`Unknown ground ${JSON.stringify(ground)}. Write "dark" or "light".`);
  }
  const palette = GROUNDS[ground];
  const real = (color: number, ifDefault: number): number => {
    if (color === DEFAULT) return palette[ifDefault];
    return color < RGB && (color & 255) < 16 ? palette[color & 255] : packedRgb(color);
  };
  const rows = Array.from({ length: buffer.height }, (_, y) => spansOf(buffer, y));
  for (const row of rows) {
    for (const span of row) {
      const front = real(span.foreground, 16);
      const back = real(span.background, 17);
      span.foreground = span.attributes & INVERSE ? back : front;
      span.background = span.attributes & INVERSE ? front : back;
      if (span.attributes & DIM) span.foreground = blend(span.foreground, span.background, DIM_STRENGTH);
      const line = span.underline & UNDERLINE_COLOR;
      if (line) span.underline = (span.underline & ~UNDERLINE_COLOR) | RGB | real(line, 16);
      if (span.link && !isOpenable(span.link)) span.link = undefined;
    }
  }
  return {
    rows,
    foreground: majority(rows, "foreground") ?? palette[16],
    background: majority(rows, "background") ?? palette[17],
  };
}

/** The colour of over half the cells, if there is one. */
function majority(rows: Span[][], side: "foreground" | "background"): number | undefined {
  const counts = new Map<number, number>();
  let total = 0;
  for (const row of rows) {
    for (const span of row) {
      counts.set(span[side], (counts.get(span[side]) ?? 0) + span.cells.length);
      total += span.cells.length;
    }
  }
  for (const [color, count] of counts) if (count * 2 > total) return color;
  return undefined;
}

/** The colour of a painted span's underline, as 0xRRGGBB. */
export function underlineRgb({ underline, foreground }: Span): number {
  return underline & UNDERLINE_COLOR ? packedRgb(underline & UNDERLINE_COLOR) : foreground;
}

/** 0xRRGGBB as CSS. */
export function css(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

const ENTITIES: Record<string, string | undefined> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text for an element or a double-quoted attribute. What XML cannot hold becomes U+FFFD. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? "\ufffd");
}

/** Whether every monospace font has this cell's text, one cell wide: Latin, Greek and Cyrillic letters. */
export function isMonospaced(text: string): boolean {
  const code = text.charCodeAt(0);
  return text.length === 1 && (code < 0x180 || (code >= 0x391 && code <= 0x3c9) || (code >= 0x400 && code <= 0x45f));
}
