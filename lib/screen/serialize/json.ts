import { colorName, DEFAULT, type LiteralColor } from "../../style/color.ts";
import { FLAG_NAMES, type FlagName } from "../../style/style.ts";
import { describeUnderline, type UnderlineLook } from "../../style/underline.ts";
import type { ScreenBuffer } from "../buffer.ts";
import { type Span, spansOf } from "./spans.ts";

/** Neighbouring cells that look alike. A default colour, and a flag that is off, are left out. */
export interface SpanData extends Partial<Record<FlagName, true>>, UnderlineLook {
  /** Its first column. */
  x: number;
  /** How many cells it takes. */
  width: number;
  text: string;
  fg?: LiteralColor;
  bg?: LiteralColor;
  link?: string;
}

/** What {@link renderBufferToJSON} writes. */
export interface ScreenData {
  width: number;
  height: number;
  /** Where the real cursor is, or `null` if it is hidden. */
  cursor: { x: number; y: number } | null;
  /** The text of each row, right-trimmed. */
  lines: string[];
  /** The spans of each row, which cover it from end to end. */
  rows: SpanData[][];
}

/** The screen as JSON text, in the form of {@link ScreenData}. */
export function renderBufferToJSON(buffer: ScreenBuffer): string {
  const { width, height, cursor = null } = buffer;
  const lines = Array.from({ length: height }, (_, y) => buffer.line(y));
  const rows = lines.map((_, y) => spansOf(buffer, y).map(spanData));
  return inertJSON({ width, height, cursor, lines, rows } satisfies ScreenData);
}

/** A span as plain data. */
export function spanData({ x, cells, foreground, background, attributes, link, underline }: Span): SpanData {
  const data: SpanData = { x, width: cells.length, text: cells.join("") };
  if (foreground !== DEFAULT) data.fg = colorName(foreground);
  if (background !== DEFAULT) data.bg = colorName(background);
  FLAG_NAMES.forEach((name, bit) => {
    if (attributes & (1 << bit)) data[name] = true;
  });
  if (link !== undefined) data.link = link;
  return Object.assign(data, describeUnderline(underline));
}

/** JSON that is safe to print: `JSON.stringify` alone leaves DEL, the C1 controls and those that reorder text. */
export function inertJSON(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
