import { ColorDepth, reduceColor, reduceTextColor } from "../style/depth.ts";
import { applyFlags } from "../style/style.ts";
import { SINGLE, UNDERLINE_COLOR } from "../style/underline.ts";
import { sliceColumns } from "../text/wrap.ts";
import { ATTRIBUTES, BACKGROUND, CELL, FOREGROUND, isBlockGlyph, TAIL } from "./cells.ts";
import type { CursorShape } from "./cursor.ts";
import type { Graphics } from "./graphics.ts";
import { REPEAT, Row } from "./row.ts";

export const MAX_WIDTH = 2000;
export const MAX_HEIGHT = 1000;

/** Throws unless a screen can have this size. */
export function checkSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 0 || height < 0) {
    throw new RangeError(`A screen cannot be ${width} × ${height} cells. Write two whole numbers, as in (80, 24).`);
  }
  if (width > MAX_WIDTH || height > MAX_HEIGHT) {
    throw new RangeError(`A screen of ${width} × ${height} cells is past the limit of 2,000 × 1,000.`);
  }
}

/** Makes `rows` hold `height` rows, keeping those that it has. */
export function fitRows(rows: Row[], width: number, height: number): void {
  if (rows.length > height) rows.length = height;
  while (rows.length < height) rows.push(new Row(width));
}

/** A cell of text that was ordered for right-to-left reading. */
export interface MovedCell {
  /** Its text and its column in the order of the source. The second half of a wide glyph has no text. */
  readonly source: string;
  readonly sourceX: number;
  /** The text that it is part of. Cells change places only within one. */
  readonly owner: { readonly rightToLeft: boolean };
}

/** The frame being painted. Everything drawn on it is cut to the clip, so callers need no bounds arithmetic. */
export class Surface {
  readonly rows: Row[] = [];
  width = 0;
  depth: ColorDepth = ColorDepth.TrueColor;
  /** Whether underlines may have a shape and a colour. If not, all are plain. */
  styledUnderlines = false;
  /** The clip; `right` and `bottom` are just outside it. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Where the real cursor should be shown; -1 for nowhere. */
  caretX = -1;
  caretY = -1;
  /** The shape that it should have there; `undefined` for the user's own. */
  caretShape: CursorShape | undefined = undefined;
  /** Absent where the frame ends up as text alone. */
  graphics: Graphics | undefined = undefined;
  /** Whether right-to-left text is reordered. */
  bidi = false;
  /** Each row that has such text, and by column its reordered cells. */
  readonly moved = new Map<number, (MovedCell | undefined)[]>();
  /** For each row: the first, from that one on, that this frame paints. */
  private readonly nextPainted: number[] = [];
  /** The rows as the last frame painted them. The screen takes those that it shows, and leaves others in their place. */
  private readonly lastRows: Row[] = [];

  /**
   * Starts a frame. With `changed`, it is the last frame again, apart from the rows that are marked there. Those start
   * empty, and nothing can be drawn on the others.
   */
  begin(width: number, height: number, depth: ColorDepth, changed?: Uint8Array): void {
    const { rows, lastRows, nextPainted, moved } = this;
    if (width !== this.width) rows.length = 0;
    if (rows.length !== height) fitRows(rows, width, height);
    if (lastRows.length !== height) lastRows.length = nextPainted.length = height;
    for (let y = height - 1, next = height; y >= 0; y--) {
      const row = rows[y];
      if (changed === undefined || changed[y] !== 0) {
        row.reset();
        next = y;
      } else if (row !== lastRows[y]) row.copy(lastRows[y]);
      lastRows[y] = row;
      nextPainted[y] = next;
    }
    this.width = width;
    this.depth = depth;
    this.caretX = this.caretY = -1;
    if (moved.size > 0) for (const y of moved.keys()) if (!changed || changed[y]) moved.delete(y);
    this.clip(0, 0, width, height);
  }

  /** Whether any of `height` rows from `y` is inside the clip, and is one that this frame paints. */
  paints(y: number, height: number): boolean {
    const first = Math.max(y, this.top);
    const end = Math.min(y + height, this.bottom);
    return first < end && this.nextPainted[first] < end;
  }

  /** The first row from `y` on that this frame paints; the height, if there is none. */
  nextRow(y: number): number {
    return this.nextPainted[y] ?? this.rows.length;
  }

  /** Sets the clip, which must lie within the surface. */
  clip(left: number, top: number, right: number, bottom: number): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** Cuts the clip down to a rectangle. */
  narrow({ x, y, width, height }: Readonly<Record<"x" | "y" | "width" | "height", number>>): void {
    this.clip(
      Math.max(this.left, x),
      Math.max(this.top, y),
      Math.min(this.right, x + width),
      Math.min(this.bottom, y + height),
    );
  }

  /** Whether a cell is inside the clip. */
  shows(x: number, y: number): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  /** Draws one line of safe text that is `width` cells wide. Returns its row, if any of it shows. */
  text(x: number, y: number, text: string, width: number, fg: number, bg: number, attributes: number): Row | undefined {
    if (y < this.top || y >= this.bottom || this.nextPainted[y] !== y) return undefined;
    const from = Math.max(x, this.left);
    const to = Math.min(x + width, this.right);
    if (from >= to) return undefined;
    const row = this.rows[y];
    row.add(from, to - from, to - from === width ? text : sliceColumns(text, from - x, to - x), fg, bg, attributes);
    return row;
  }

  /** Gives the text just drawn on `row` a packed underline, as far as the terminal can show it. */
  underline(row: Row, underline: number): void {
    if (!this.styledUnderlines) return;
    const shown = (underline & ~UNDERLINE_COLOR || SINGLE) | reduceColor(underline & UNDERLINE_COLOR, this.depth);
    if (shown !== SINGLE) row.underlineLast(shown, this.depth);
  }

  /** Fills a rectangle with one narrow glyph, or with blanks for `""`. */
  fill(
    x: number,
    y: number,
    width: number,
    height: number,
    glyph: string,
    fg: number,
    bg: number,
    attributes: number,
  ): void {
    const from = Math.max(x, this.left);
    const columns = Math.min(x + width, this.right) - from;
    if (columns <= 0) return;
    const end = Math.min(y + height, this.bottom);
    for (let at = Math.max(y, this.top); at < end; at++)
      if (this.nextPainted[at] === at) this.rows[at].add(from, columns, glyph, fg, bg, attributes | REPEAT);
  }

  /** Writes one cell with a plain, narrow glyph. For pixels this is far cheaper than a span each. */
  cell(x: number, y: number, glyph: number, fg: number, bg: number, attributes: number): void {
    if (!this.shows(x, y) || this.nextPainted[y] !== y) return;
    const { depth } = this;
    const row = this.rows[y];
    const cells = row.edit(depth);
    const at = x * CELL;
    row.splitAt(x, x + 1);
    cells[at] = glyph;
    cells[at + FOREGROUND] = isBlockGlyph(glyph) ? reduceColor(fg, depth) : reduceTextColor(fg, bg, depth);
    cells[at + BACKGROUND] = reduceColor(bg, depth);
    cells[at + ATTRIBUTES] = attributes;
  }

  /** Turns flags on and off in the cells of row `y` from column `from` up to `to`, whole glyphs at a time. */
  restyle(y: number, from: number, to: number, changes: number): void {
    if (!this.paints(y, 1)) return;
    const cells = this.rows[y].edit(this.depth);
    let start = Math.max(from, this.left);
    let end = Math.min(to, this.right);
    if (start >= end) return;
    if (cells[start * CELL] === TAIL) start--;
    if (end < this.width && cells[end * CELL] === TAIL) end++;
    for (let at = start * CELL + ATTRIBUTES; at < end * CELL; at += CELL) cells[at] = applyFlags(cells[at], changes);
  }
}
