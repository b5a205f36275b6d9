/**
 * A cell is four integers in a row's typed array:
 *
 *     the glyph   bits 0-20 a code point, then WIDE, CLUSTER, DISPUTED_GLYPH; or BLANK, TAIL or RESERVED
 *     FOREGROUND  a packed colour, already reduced to the terminal's depth
 *     BACKGROUND  the same
 *     ATTRIBUTES  bits 0-5 the style's flags, then LINKED, DECORATION, a RESERVED cell's number, and STYLED_UNDERLINE
 *
 * What does not fit, a cluster's text, a link's URL or an underline's look, is in the row's side tables at the cell's column.
 */
export const FOREGROUND = 1;
export const BACKGROUND = 2;
export const ATTRIBUTES = 3;
export const CELL = 4;

/** No text was drawn here. It looks like a space, but is not part of any line of text. */
export const BLANK = 0;
export const CODE_POINT = 0x1fffff;
export const WIDE = 1 << 21;
/** The text is in `clusters`. */
export const CLUSTER = 1 << 22;
/** Terminals disagree about its width. Always with {@link CLUSTER}. */
export const DISPUTED_GLYPH = 1 << 23;
/** The second half of a wide glyph. */
export const TAIL = 1 << 24;
/** A space that pixels are shown over. */
export const RESERVED = (1 << 25) | 0x20;

/** The URL is in `links`. */
export const LINKED = 64;
/** A border or a scrollbar, which a selection leaves out. The terminal cannot tell. */
export const DECORATION = 128;
/** The underline's shape and colour are in `underlines`. */
export const STYLED_UNDERLINE = 1 << 29;
/** The attributes that reach the terminal. */
export const SHOWN = (DECORATION - 1) | STYLED_UNDERLINE;

/** The cells of one row of the screen. */
export interface Cells {
  readonly cells: Int32Array;
  readonly clusters: string[];
  readonly links: string[];
  /** Absent until the row has a styled underline. */
  readonly underlines?: number[];
}

/** The packed underline at column `x`; 0 for a plain one or none. */
export function underlineAt(row: Cells, x: number): number {
  return row.cells[x * CELL + ATTRIBUTES] & STYLED_UNDERLINE ? (row.underlines as number[])[x] : 0;
}

/** The text at column `x`: a space for a blank, and nothing for a tail. */
export function cellText(row: Cells, x: number): string {
  const glyph = row.cells[x * CELL];
  if (glyph & CLUSTER) return row.clusters[x];
  return glyph === TAIL ? "" : String.fromCodePoint(glyph & CODE_POINT || 0x20);
}

/** A row as plain text, right-trimmed. */
export function rowText(row: Cells): string {
  let end = row.cells.length / CELL;
  while (end > 0 && (row.cells[(end - 1) * CELL] | RESERVED) === RESERVED) end--;
  let text = "";
  for (let x = 0; x < end; x++) text += cellText(row, x);
  return text;
}

/** Block elements and sextants are pixels rather than letters, so they may match their background. */
export function isBlockGlyph(codePoint: number): boolean {
  return (codePoint >= 0x2580 && codePoint <= 0x259f) || (codePoint >= 0x1fb00 && codePoint <= 0x1fbaf);
}
