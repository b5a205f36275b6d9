import type { ScreenBuffer } from "../buffer.ts";
import { ATTRIBUTES, BACKGROUND, CELL, cellText, FOREGROUND, LINKED, SHOWN, underlineAt } from "../cells.ts";

/** Neighbouring cells of one row that look alike. */
export interface Span {
  x: number;
  /** The text of each cell: `""` in the second half of a wide cluster. */
  cells: string[];
  foreground: number;
  background: number;
  attributes: number;
  link: string | undefined;
  /** Packed; 0 for a plain one or none. */
  underline: number;
}

/** A row, cut wherever its style or link changes. */
export function spansOf(buffer: ScreenBuffer, y: number): Span[] {
  const row = buffer.rows[y];
  const spans: Span[] = [];
  let span: Span | undefined;
  for (let x = 0; x < buffer.width; x++) {
    const text = cellText(row, x);
    const foreground = row.cells[x * CELL + FOREGROUND];
    const background = row.cells[x * CELL + BACKGROUND];
    const attributes = row.cells[x * CELL + ATTRIBUTES] & SHOWN;
    const link = attributes & LINKED ? row.links[x] : undefined;
    const underline = underlineAt(row, x);
    const alike =
      span?.foreground === foreground &&
      span.background === background &&
      span.attributes === attributes &&
      span.link === link &&
      span.underline === underline;
    if (span && (alike || text === "")) span.cells.push(text);
    else {
      span = { x, cells: [text], foreground, background, attributes, link, underline };
      spans.push(span);
    }
  }
  return spans;
}
