import { FLAGS } from "../style/style.ts";
import {
  DELETE_LINES,
  ERASE_CELLS,
  ERASE_LINE_END,
  INSERT_LINES,
  LEFT_AND_RIGHT,
  MARGINS,
  TOP_AND_BOTTOM,
} from "../text/sequences.ts";
import {
  ATTRIBUTES,
  BACKGROUND,
  BLANK,
  CELL,
  type Cells,
  CLUSTER,
  CODE_POINT,
  DISPUTED_GLYPH,
  FOREGROUND,
  LINKED,
  RESERVED,
  SHOWN,
  STYLED_UNDERLINE,
  TAIL,
  underlineAt,
  WIDE,
} from "./cells.ts";
import { Cursor, parameter, UNKNOWN } from "./cursor.ts";
import { Output } from "./output.ts";
import { Pen } from "./pen.ts";
import { COLUMNS, type Row, WIDTH_SHIFT } from "./row.ts";
import type { Scroll } from "./scroll/find.ts";

const SPACE = 0x20;
/** Up to this many cells, writing them is no longer than the sequence that would step over or erase them. */
const SHORT_GAP = 3;
const SHORT_ERASE = 8;
/** The most bytes that two colours and a narrow glyph take, with room for the last word that is written. */
const LONGEST_CELL = 48;

/** Turns the difference between two rows of cells into bytes. */
export class Encoder {
  readonly out = new Output();
  readonly pen = new Pen(this.out);
  readonly cursor: Cursor;
  /** In a first paint, spaces inside text are written rather than stepped over, so that a test can search for it. */
  firstPaint = true;

  constructor(relative: boolean) {
    this.cursor = new Cursor(this.out, relative);
  }

  /** Changes row `y` of the terminal from `shown` to `next`. Autowrap may be left off. */
  row(y: number, next: Row, shown: Row): void {
    const { cells } = next;
    const { cursor } = this;
    const width = cells.length / CELL;
    const columns = next.differingColumns(shown);
    const start = columns & COLUMNS;
    let end = columns >> WIDTH_SHIFT;
    while (end > start && this.same(next, shown, end - 1)) end--;
    if (end <= start) return;
    // Some terminals wrap, and so may scroll, as soon as the last column is written.
    if (end === width ? !this.isErased(cells, end - 1) : end === width - 1 && cells[end * CELL] === TAIL) {
      cursor.wrap(false);
    }

    // Cells before this column may have been covered by a disputed cluster, whatever `shown` says.
    let damaged = 0;
    for (let x = start; x < end; ) {
      if (x >= damaged && this.same(next, shown, x)) {
        x++;
        continue;
      }
      if (x !== cursor.x || y !== cursor.y) this.reach(cells, x, y);
      if (this.isErased(cells, x)) {
        let stop = x + 1;
        let blankTo = stop;
        for (; blankTo < width && this.isErased(cells, blankTo); blankTo++) {
          if (blankTo < end && (blankTo < damaged || !this.same(next, shown, blankTo))) stop = blankTo + 1;
        }
        if (blankTo === width && (stop - x > SHORT_GAP || stop === width || !this.pen.plain)) {
          this.pen.prepareToErase();
          this.out.ascii(ERASE_LINE_END);
          return;
        }
        this.erase(stop - x);
        x = stop;
      } else if (cells[x * CELL] & DISPUTED_GLYPH) {
        damaged = Math.min(width, Math.max(damaged, x + this.putDisputed(next, x, width)));
        end = Math.max(end, damaged);
        x += cells[x * CELL] & WIDE ? 2 : 1;
      } else {
        x =
          cells[x * CELL] < WIDE && x < width - 1
            ? this.putRun(next, shown, x, Math.min(end, width - 1))
            : this.put(next, x);
        cursor.x = x < width ? x : UNKNOWN;
      }
    }
    if (end === width && width > 1 && cells[(width - 1) * CELL] & CLUSTER) this.mendBeforeLast(next, y, width);
  }

  /** Scrolls part of a screen, and leaves no region or margin set. The cells that it exposes are blank. */
  scroll({ left, right, top, bottom, distance }: Scroll, width: number, height: number): void {
    const { out, cursor } = this;
    const hasRegion = bottom < height - 1;
    const hasMargins = right - left < width;
    this.pen.prepareToErase();
    if (hasRegion) out.csi(top + 1, bottom + 1, TOP_AND_BOTTOM);
    if (hasMargins) {
      out.ascii(MARGINS.on);
      out.csi(left + 1, right, LEFT_AND_RIGHT);
    }
    if (hasRegion || hasMargins) cursor.x = cursor.y = UNKNOWN;
    cursor.moveTo(left, top);
    out.csi(parameter(Math.abs(distance)), -1, distance > 0 ? DELETE_LINES : INSERT_LINES);
    if (hasMargins) {
      // A terminal may keep its margins while the mode is off, for the next program that turns it on.
      out.csi(-1, -1, LEFT_AND_RIGHT);
      out.ascii(MARGINS.off);
    }
    if (hasRegion) out.csi(-1, -1, TOP_AND_BOTTOM);
    cursor.x = cursor.y = UNKNOWN;
  }

  /** Whether the terminal already shows a cell as it should be. */
  same(next: Cells, shown: Cells, x: number): boolean {
    const a = next.cells;
    const b = shown.cells;
    const at = x * CELL;
    if (a[at + FOREGROUND] !== b[at + FOREGROUND] || a[at + BACKGROUND] !== b[at + BACKGROUND]) return false;
    const glyph = a[at];
    if (glyph !== b[at] && ((glyph | b[at]) !== SPACE || this.firstPaint)) return false;
    const attributes = a[at + ATTRIBUTES];
    if ((attributes ^ b[at + ATTRIBUTES]) & SHOWN) return false;
    if (glyph & CLUSTER && next.clusters[x] !== shown.clusters[x]) return false;
    if (!(attributes & (LINKED | STYLED_UNDERLINE))) return true;
    return (
      (!(attributes & LINKED) || next.links[x] === shown.links[x]) && underlineAt(next, x) === underlineAt(shown, x)
    );
  }

  /** Whether erasing would give this cell. */
  private isErased(cells: Int32Array, x: number): boolean {
    const at = x * CELL;
    return (cells[at] | cells[at + FOREGROUND] | cells[at + BACKGROUND] | (cells[at + ATTRIBUTES] & SHOWN)) === 0;
  }

  /** Gets the cursor to a cell, by writing the few before it again if that is the shortest way. */
  private reach(cells: Int32Array, x: number, y: number): void {
    const { cursor, pen, out } = this;
    let rewrite = y === cursor.y && cursor.x !== UNKNOWN && x > cursor.x && x - cursor.x <= SHORT_GAP;
    for (let at = cursor.x * CELL; rewrite && at < x * CELL; at += CELL) {
      const sameStyle = cells[at + FOREGROUND] === pen.fg && cells[at + BACKGROUND] === pen.bg;
      rewrite = cells[at] < 0x80 && sameStyle && (cells[at + ATTRIBUTES] & SHOWN) === pen.attributes;
    }
    if (rewrite && !(pen.attributes & (LINKED | STYLED_UNDERLINE))) {
      out.reserve(SHORT_GAP);
      while (cursor.x < x) out.unit(cells[cursor.x++ * CELL] || SPACE);
    } else cursor.moveTo(x, y);
  }

  /** The cursor cannot pass the last column, so tmux puts the marks of a cluster there on the cell before it. */
  private mendBeforeLast(row: Cells, y: number, width: number): void {
    const x = row.cells[(width - 2) * CELL] === TAIL ? width - 3 : width - 2;
    if (row.cells[x * CELL] & DISPUTED_GLYPH || row.cells[x * CELL] === RESERVED) return;
    this.cursor.moveTo(x, y);
    this.cursor.x = this.put(row, x);
  }

  private erase(count: number): void {
    const { out, pen } = this;
    pen.prepareToErase();
    if (pen.plain && count <= SHORT_ERASE) {
      out.reserve(count);
      for (let written = 0; written < count; written++) out.unit(SPACE);
      this.cursor.x += count;
    } else out.csi(parameter(count), -1, ERASE_CELLS);
  }

  /** Sets the pen to the style of a cell. */
  useStyle(row: Cells, x: number): void {
    const { pen } = this;
    const { cells } = row;
    const at = x * CELL;
    const attributes = cells[at + ATTRIBUTES];
    if ((attributes | pen.attributes) & (LINKED | STYLED_UNDERLINE)) {
      pen.link(attributes & LINKED ? row.links[x] : "");
      pen.set(cells[at + FOREGROUND], cells[at + BACKGROUND], attributes & FLAGS, underlineAt(row, x));
    } else if (
      cells[at + FOREGROUND] !== pen.fg ||
      cells[at + BACKGROUND] !== pen.bg ||
      (attributes ^ pen.attributes) & FLAGS
    ) {
      pen.set(cells[at + FOREGROUND], cells[at + BACKGROUND], attributes & FLAGS);
    }
  }

  /**
   * Writes the narrow glyph at the cursor, and those after it that surely differ and change at most their colours. Most
   * cells go through this loop, so it asks nothing else of them. Returns the column after the last.
   */
  private putRun(next: Cells, shown: Cells, start: number, end: number): number {
    const { out, pen } = this;
    const { cells } = next;
    const old = shown.cells;
    this.useStyle(next, start);
    const attributes = cells[start * CELL + ATTRIBUTES];
    const stop = attributes & (LINKED | STYLED_UNDERLINE) ? start + 1 : end;
    out.reserve((stop - start) * LONGEST_CELL);
    out.unit(cells[start * CELL] || SPACE);
    let x = start + 1;
    for (let at = x * CELL; x < stop; x++, at += CELL) {
      const glyph = cells[at];
      const fg = cells[at + FOREGROUND];
      const bg = cells[at + BACKGROUND];
      if (glyph === BLANK || glyph >= WIDE || cells[at + ATTRIBUTES] !== attributes) break;
      if ((glyph === old[at] || glyph === SPACE) && fg === old[at + FOREGROUND] && bg === old[at + BACKGROUND]) break;
      if (fg !== pen.fg || bg !== pen.bg) pen.setColors(fg, bg);
      out.unit(glyph);
    }
    return x;
  }

  /** Writes the glyph at the cursor, and returns the column after it. */
  private put(row: Cells, x: number): number {
    const { out } = this;
    const glyph = row.cells[x * CELL];
    const after = glyph & WIDE ? x + 2 : x + 1;
    if (after * CELL === row.cells.length) this.cursor.wrap(false);
    // With autowrap off and the cursor in the last column, Ghostty puts a mark on that column's character.
    else if (glyph & CLUSTER && (after + 1) * CELL === row.cells.length) this.cursor.wrap(true);
    this.useStyle(row, x);
    if (glyph & CLUSTER) out.text(row.clusters[x]);
    else {
      out.reserve(3);
      out.unit(glyph === BLANK ? SPACE : glyph & CODE_POINT);
    }
    return after;
  }

  /**
   * Writes a cluster that this terminal may draw narrower or wider than we count it: its cells are blanked first, and
   * the column is unknown afterwards. Returns how many cells it could have covered.
   */
  private putDisputed(row: Cells, x: number, width: number): number {
    const { out, cursor } = this;
    const cluster = row.clusters[x];
    const columns = row.cells[x * CELL] & WIDE ? 2 : 1;
    cursor.wrap(false);
    this.useStyle(row, x);
    out.ascii(columns === 2 ? "  " : " ");
    cursor.x = x + columns < width ? x + columns : UNKNOWN;
    cursor.moveTo(x, cursor.y);
    out.text(cluster);
    cursor.x = UNKNOWN;
    return 2 * [...cluster].length;
  }
}
