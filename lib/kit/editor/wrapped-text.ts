import { hasRightToLeft, wrapPoint } from "../../core/index.ts";
import { clamp } from "../values.ts";
import { type Glyph, GlyphText } from "./glyphs.ts";
import { lastAtMost } from "./lines.ts";

/** A place between two glyphs of a line. */
type Mark = readonly [offset: number, x: number];

const WIDEST_TAB = 16;
/** In a line that does not wrap, a column is remembered after this many units, for this many lines. */
const STRIDE = 128;
const MARKED_LINES = 256;
/** How far `wrapPoint` reads past the text that fits. */
const LOOKAHEAD = 32;

/**
 * A text and the rows that it wraps into. A row depends only on the text from its start on, so after an edit rows are
 * wrapped again only as they are asked for, and only until one starts where one did before.
 */
export class Rows extends GlyphText {
  width = 64;
  /** Without wrapping, each line is one row however wide it is. */
  wraps = true;
  /** Whether right-to-left characters have ever been put in the text. */
  hadRightToLeft = false;
  /** Goes up each time {@link configure} changes something. */
  settings = 0;
  /** For long lines that do not wrap, by their starts: columns to measure from, so that a key need not read the line. */
  private readonly marks = new Map<number, Mark[]>();
  /** Where the first rows start. An entry past the end of the text closes the list. */
  private above = [0];
  /** Where later rows started before the last edit, counted back from the end of the text, the nearest last. */
  private below: number[] = [];
  /** Whether the last of `above` is known to be followed by `below`. */
  private joined = false;
  /** How far the text must be wrapped before its rows can be counted. */
  private unseen = 0;
  /** The row that {@link rowAt} tries first, as a pass asks for the caret's many times. */
  private lastFound = 0;

  /** Sets what the rows depend on, besides the text. */
  configure(width: number, masked: boolean, tabSize = this.usualTabSize, wraps = true): void {
    tabSize = clamp(Math.round(tabSize), 1, WIDEST_TAB);
    if (width === this.width && masked === this.masked && tabSize === this.tabSize && wraps === this.wraps) return;
    this.settings++;
    this.tabSize = tabSize;
    this.wraps = wraps;
    this.marks.clear();
    this.width = width;
    this.masked = masked;
    this.above = [0];
    this.below = [];
    this.joined = false;
    this.unseen = this.value.length;
  }

  override replace(from: number, to: number, text: string): void {
    const { above, below } = this;
    const { length } = this.value;
    const sameRows = !this.wraps && this.joined && !/[\r\n]/.test(this.slice(from - 1, to) + text);
    // Where a row ends depends on the next row's text, and a combining mark after that row can change its last character.
    const kept = sameRows ? this.rowAt(from) + 1 : Math.max(1, this.rowAt(Math.max(0, from - LOOKAHEAD)) - 1);
    while (above.length > kept) {
      const start = above.pop() as number;
      if (this.joined) below.push(length - start);
    }
    while (below[below.length - 1] > length - to) below.pop();
    this.joined = sameRows;
    for (const [start, marks] of this.marks) {
      while (marks.length > 0 && marks[marks.length - 1][0] > from - LOOKAHEAD) marks.pop();
      if (marks.length === 0) this.marks.delete(start);
    }
    this.unseen = Math.max(from, this.unseen - (to - from)) + text.length;
    this.hadRightToLeft ||= hasRightToLeft(text);
    super.replace(from, to, text);
  }

  /** How many rows there are, once those up to `row` are exact. The rest of a very long paragraph is estimated. */
  count(row: number): number {
    const { above, below } = this;
    this.rowAt(this.unseen);
    this.unseen = 0;
    this.start(row);
    const gap = this.joined ? 0 : this.value.length - (below.at(-1) ?? 0) - above[above.length - 1];
    return above.length - 1 + below.length + Math.max(0, Math.floor(gap / this.width));
  }

  /** Where a row starts: one past the end of the text if there is no such row. */
  start(row: number): number {
    while (row >= this.above.length && this.extend());
    return this.above[row] ?? this.value.length + 1;
  }

  /** The row that holds an offset. */
  rowAt(offset: number): number {
    const { above, lastFound } = this;
    if (lastFound + 1 < above.length && above[lastFound] <= offset && offset < above[lastFound + 1]) return lastFound;
    while (above[above.length - 1] <= offset && this.extend());
    this.lastFound = Math.max(0, Math.min(lastAtMost(above, offset), above.length - 2));
    return this.lastFound;
  }

  /** The glyphs of a row. Without wrapping, those from some way before column `left` to a width after it. */
  row(row: number, left = 0): Glyph[] {
    const [start, end] = [this.start(row), this.start(row + 1)];
    if (this.wraps || start === end) return this.glyphs(start, this.width, end);
    const [from, x] = this.markBefore(start, end - 1, left);
    return this.glyphs(from, left + this.width, Math.min(end, from + 8 * (STRIDE + this.width)), x);
  }

  /** The glyphs of a row that show from column `left` on. One that the edge cuts is blank. */
  inView(row: number, left: number): Glyph[] {
    const glyphs = this.row(row, left);
    if (left === 0) return glyphs;
    return glyphs
      .filter(({ x, width }) => x + width > left)
      .map((glyph) => (glyph.x < left ? { ...glyph, text: " ".repeat(glyph.x + glyph.width - left) } : glyph));
  }

  /** The rows of a text that would follow this one, the first of them being this one's last, with blanks for its text. */
  continuedBy(text: string): Rows {
    const rows = new Rows(this.multiline);
    rows.configure(this.width, false, this.tabSize, this.wraps);
    rows.replace(0, 0, " ".repeat(this.glyphAt(this.value.length).x) + text);
    return rows;
  }

  /** The glyph that holds an offset. */
  glyphAt(offset: number): Glyph {
    const start = this.start(this.rowAt(offset));
    if (!this.wraps) {
      const [from, x] = this.markBefore(start, offset, Infinity);
      return this.glyphs(from, Infinity, offset + 1, x).pop() as Glyph;
    }
    // The last plain character is read as a glyph, as a combining mark may follow it.
    const skipped = Math.max(0, this.plain(start, offset + 1).length - 1);
    return this.glyphs(start + skipped, this.width, offset + 1, skipped).pop() as Glyph;
  }

  /** A place in the line from `start` that is not after an offset or a column, nor far before both. */
  private markBefore(start: number, offset: number, column: number): Mark {
    const marks = this.marks.get(start) ?? [[start, 0]];
    for (
      let [from, x] = marks[marks.length - 1];
      from + STRIDE <= offset && x + STRIDE <= column;
      marks.push([from, x])
    ) {
      if (this.plain(from, from + STRIDE + 1).length > STRIDE) [from, x] = [from + STRIDE, x + STRIDE];
      else {
        const glyph = this.glyphs(from, Infinity, from + STRIDE, x).pop() as Glyph;
        if (glyph.last) break;
        [from, x] = [glyph.end, glyph.x + glyph.width];
      }
    }
    if (this.marks.size > MARKED_LINES) this.marks.clear();
    if (marks.length > 1) this.marks.set(start, marks);
    return marks.findLast(([from, x]) => from <= offset && x <= column) as Mark;
  }

  private rowEnd(start: number): number {
    if (!this.wraps) {
      const end = this.lineEnd(start);
      return end + (this.slice(end, end + 2) === "\r\n" ? 2 : 1);
    }
    const { width } = this;
    const plain = this.plain(start, start + width + 1);
    const end = start + plain.length;
    if (plain.length > width) return this.wrapBefore(start, start + width);
    if (plain.length < width) {
      const next = this.slice(end, end + 2);
      if (!next || (this.multiline && next[0] === "\n")) return end + 1;
      if (this.multiline && next === "\r\n") return end + 2;
    }
    const fitted = this.glyphs(start, width).pop() as Glyph;
    // A password wraps at any character, so that its rows do not show where its words end.
    return fitted.last || this.masked ? fitted.end : this.wrapBefore(start, fitted.end);
  }

  /** Where a row ends when only the text before `limit` fits. */
  private wrapBefore(start: number, limit: number): number {
    const text = this.slice(start, limit + LOOKAHEAD);
    const length = limit - start;
    const next = text[length] ?? "\n";
    // The caret needs a cell for each space, so spaces that do not fit go on in the next row.
    if (isBlank(next) && isBlank(text[length - 1])) return limit;
    // The caret's cell at the end of a line wraps as a letter typed there would.
    return start + wrapPoint(next === "\n" || next === "\r" ? `${text.slice(0, length)}a` : text, 0, length);
  }

  /** Finds where one more row starts. Returns false if there are no more. */
  private extend(): boolean {
    const { above, below } = this;
    const { length } = this.value;
    const start = above[above.length - 1];
    if (start > length) return false;
    if (this.joined) above.push(length - (below.pop() as number));
    else {
      const end = this.rowEnd(start);
      above.push(end);
      let passed: number | undefined;
      while (below[below.length - 1] >= length - end) passed = below.pop();
      this.joined = passed === length - end || end > length;
    }
    return true;
  }
}

function isBlank(character: string): boolean {
  return character === " " || character === "\t";
}
