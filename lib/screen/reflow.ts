/** Where the top of a live area has gone after a terminal rewrapped it for a narrower window. */
import { ATTRIBUTES, BACKGROUND, CELL, type Cells, FOREGROUND, SHOWN, TAIL } from "./cells.ts";

/**
 * What a terminal does to long rows when it narrows. Most rewrap them, and the cursor `"follows"` its cell. In kitty
 * 0.26 it `"slips"` further down, unless it is at the very end of the text. xterm.js rewraps all but the cursor's own line,
 * and `"shifts"` the cursor down for each, even those below it. xterm, mosh and the Linux console do `"none"` of this. One
 * that has not said what it is is `"unknown"`.
 */
export type Reflow = "follows" | "slips" | "shifts" | "none" | "unknown";

/** A size in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How many columns of a row are written, leaving out the plain spaces at its end. */
export function usedColumns({ cells }: Cells): number {
  let at = cells.length - CELL;
  // Only a blank and a space have no other bit than 0x20.
  while (
    at >= 0 &&
    !((cells[at] & ~0x20) | cells[at + FOREGROUND] | cells[at + BACKGROUND] | (cells[at + ATTRIBUTES] & SHOWN))
  ) {
    at -= CELL;
  }
  return at / CELL + 1;
}

/** How many times the first `columns` of a row wrap at `width`. A wide glyph is never split. */
function wraps({ cells }: Cells, columns: number, width: number): number {
  let count = 0;
  for (let end = width; end < columns; end += width) {
    if (cells[end * CELL] === TAIL && width > 1) end--;
    count++;
  }
  return count;
}

/**
 * How far above the cursor the first of `rows` is, after the window went from `before` to `after`. Where that is in
 * doubt the answer is too small, which leaves a stale row, and never too large, which would erase history.
 */
export function rowsAboveCursor(
  rows: readonly Cells[],
  cursor: { x: number; y: number },
  before: Size,
  after: Size,
  reflow: Reflow,
): number {
  // A live area that filled the window still does, and the cursor stops at the window's top.
  if (rows.length >= before.height && after.height <= before.height) return after.height;
  if (reflow === "none" || after.width === 0) return cursor.y;
  let count = cursor.y;
  for (const row of rows.slice(0, cursor.y)) count += wraps(row, usedColumns(row), after.width);
  if (reflow !== "follows" && reflow !== "slips") return count;
  return count + wraps(rows[cursor.y], Math.min(usedColumns(rows[cursor.y]), cursor.x + 1), after.width);
}
