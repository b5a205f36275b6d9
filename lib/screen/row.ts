/**
 * A row is painted as a list of spans, and becomes cells only if that list differs from the last frame's. So a frame
 * costs what its elements and its changes cost, not what the screen's area does.
 *
 * A span is a string in `texts` and three integers in `spans`:
 *
 *     PLACE  bits 0-10 column, 11-21 width, 22-29 attributes, 30 REPEAT
 *     then its foreground and background, not yet reduced
 */
import { type ColorDepth, reduceColor, reduceTextColor } from "../style/depth.ts";
import { agreedWidth, clusterFacts, DISPUTED, nextCluster, ORPHAN, WIDTH } from "../text/graphemes.ts";
import {
  ATTRIBUTES,
  BACKGROUND,
  BLANK,
  CELL,
  type Cells,
  CLUSTER,
  DISPUTED_GLYPH,
  FOREGROUND,
  isBlockGlyph,
  LINKED,
  STYLED_UNDERLINE,
  TAIL,
  WIDE,
} from "./cells.ts";

export const SPAN = 3;
export const COLUMNS = 0x7ff;
export const WIDTH_SHIFT = 11;
export const ATTRIBUTES_SHIFT = 22;
/** Among a span's attributes: its text is one narrow glyph, or `""` for blanks, repeated over its width. */
export const REPEAT = 256;

const LINKED_PLACE = LINKED << ATTRIBUTES_SHIFT;
export const REPEAT_PLACE = REPEAT << ATTRIBUTES_SHIFT;

const endOf = (place: number): number => (place & COLUMNS) + ((place >> WIDTH_SHIFT) & COLUMNS);
const reaches = (place: number, left: number, right: number, inside: boolean): boolean =>
  inside ? (place & COLUMNS) < right && endOf(place) > left : (place & COLUMNS) < left || endOf(place) > right;

/** One row of a frame. */
export class Row implements Cells {
  readonly cells: Int32Array;
  readonly clusters: string[] = [];
  readonly links: string[] = [];
  underlines: number[] | undefined = undefined;
  readonly spans: number[] = [];
  readonly texts: string[] = [];
  private readonly spanLinks: string[] = [];
  count = 0;
  /** Whether cells were written directly, so that the spans do not tell the whole row. */
  direct = false;
  /** How many spans are in the cells; -1 while the cells still hold an older frame. */
  private drawn = 0;
  /** A row that this one is known to equal, if that row says the same of this one. */
  private twin: Row | undefined = undefined;

  constructor(width: number) {
    this.cells = new Int32Array(width * CELL);
  }

  /** Makes the row empty, leaving the cells until they are needed. */
  reset(): void {
    this.count = 0;
    this.direct = false;
    this.drawn = -1;
    this.twin = undefined;
  }

  /** Adds a span, which must lie within the row and hold safe text. */
  add(x: number, width: number, text: string, fg: number, bg: number, attributes: number): void {
    const index = this.count++;
    const { spans } = this;
    this.texts[index] = text;
    spans[index * SPAN] = x | (width << WIDTH_SHIFT) | (attributes << ATTRIBUTES_SHIFT);
    spans[index * SPAN + 1] = fg;
    spans[index * SPAN + 2] = bg;
  }

  /** Makes the span just added a link. */
  linkLast(url: string): void {
    this.spans[(this.count - 1) * SPAN] |= LINKED_PLACE;
    this.spanLinks[this.count - 1] = url;
  }

  /** Gives the span just added a styled underline. That goes straight to the cells, so other rows pay nothing for it. */
  underlineLast(underline: number, depth: ColorDepth): void {
    const place = this.spans[(this.count - 1) * SPAN];
    const cells = this.edit(depth);
    this.underlines ??= new Array(cells.length / CELL).fill(0);
    for (let x = place & COLUMNS; x < endOf(place); x++) {
      cells[x * CELL + ATTRIBUTES] |= STYLED_UNDERLINE;
      this.underlines[x] = underline;
    }
  }

  /** Whether both rows are known to look the same. */
  equals(other: Row): boolean {
    const { count } = this;
    if (this.twin === other && other.twin === this) return true;
    if (count !== other.count || this.direct || other.direct) return false;
    if (this.nextDifference(other, 0, count, 0) < count) return false;
    this.twin = other;
    other.twin = this;
    return true;
  }

  /** Whether this row is known to look like `inner` in the columns from `left` up to `right`, and like `outer` elsewhere. */
  isJoinOf(inner: Row, outer: Row, left: number, right: number): boolean {
    if (this.direct || inner.direct || outer.direct) return false;
    return this.matches(inner, left, right, true) && this.matches(outer, left, right, false);
  }

  /** Whether a text has cells on both sides of the left edge of column `x`, and so perhaps a wide glyph. */
  hasTextAcross(x: number): boolean {
    for (let at = 0; at < this.count * SPAN; at += SPAN) {
      const place = this.spans[at];
      if ((place & COLUMNS) < x && endOf(place) > x && !(place & REPEAT_PLACE)) return true;
    }
    return false;
  }

  /** Makes this row equal to another. */
  copy(other: Row): void {
    this.reset();
    const { spans, texts } = this;
    for (let index = 0, at = 0; index < other.count; index++, at += SPAN) {
      texts[index] = other.texts[index];
      spans[at] = other.spans[at];
      spans[at + 1] = other.spans[at + 1];
      spans[at + 2] = other.spans[at + 2];
      if (spans[at] & LINKED_PLACE) this.spanLinks[index] = other.spanLinks[index];
    }
    this.count = other.count;
    if (other.direct) {
      this.cells.set(other.cells);
      Object.assign(this.clusters, other.clusters);
      Object.assign(this.links, other.links);
      this.underlines = other.underlines?.slice();
      this.direct = true;
      this.drawn = other.drawn;
    }
    this.twin = other;
    other.twin = this;
  }

  /** Whether both rows have the same spans among those with a cell `inside` some columns, or else outside them. */
  private matches(other: Row, left: number, right: number, inside: boolean): boolean {
    for (let index = 0, at = 0; ; index++, at++) {
      while (index < this.count && !reaches(this.spans[index * SPAN], left, right, inside)) index++;
      while (at < other.count && !reaches(other.spans[at * SPAN], left, right, inside)) at++;
      if (index === this.count || at === other.count) return index === this.count && at === other.count;
      if (this.nextDifference(other, index, index + 1, at - index) === index) return false;
      // A text that lies across an edge may have a wide glyph there, whose halves depend on each other.
      const place = this.spans[index * SPAN];
      if (inside && !(place & REPEAT_PLACE) && reaches(place, left, right, false)) return false;
    }
  }

  /** Columns outside which both rows are known to look the same: the first, plus the end shifted by `WIDTH_SHIFT`. */
  differingColumns(other: Row): number {
    const width = this.cells.length / CELL;
    if (this.direct || other.direct) return width << WIDTH_SHIFT;
    const shared = Math.min(this.count, other.count);
    const longer = this.count > shared ? this : other;
    let from = width;
    let to = 0;
    for (let index = this.nextDifference(other, 0, shared, 0); index < longer.count; ) {
      const place = longer.spans[index * SPAN];
      const otherPlace = index < shared ? (longer === this ? other : this).spans[index * SPAN] : place;
      from = Math.min(from, place & COLUMNS, otherPlace & COLUMNS);
      to = Math.max(to, endOf(place), endOf(otherPlace));
      index = this.nextDifference(other, index + 1, shared, 0);
    }
    // A span also blanks the other half of any wide glyph that it cuts.
    return Math.max(0, from - 1) | (Math.min(width, to + 1) << WIDTH_SHIFT);
  }

  /**
   * The first span from `start` on that is not the same as the other row's, `shift` places further on. Those from `end`
   * on are taken to differ.
   */
  private nextDifference(other: Row, start: number, end: number, shift: number): number {
    const { spans, texts } = this;
    const otherSpans = other.spans;
    let index = start;
    for (let at = start * SPAN, to = at + shift * SPAN; index < end; index++, at += SPAN, to += SPAN) {
      const place = spans[at];
      if (place !== otherSpans[to] || spans[at + 1] !== otherSpans[to + 1] || spans[at + 2] !== otherSpans[to + 2])
        break;
      if (texts[index] !== other.texts[index + shift]) break;
      if (place & LINKED_PLACE && this.spanLinks[index] !== other.spanLinks[index + shift]) break;
    }
    return index;
  }

  /** Brings the cells up to date with the spans. */
  rasterize(depth: ColorDepth): void {
    if (this.drawn < 0) {
      this.cells.fill(0);
      this.drawn = 0;
    }
    while (this.drawn < this.count) this.drawSpan(this.drawn++, depth);
  }

  /** The cells, for writing over what has been painted so far. */
  edit(depth: ColorDepth): Int32Array {
    if (this.drawn !== this.count) this.rasterize(depth);
    this.direct = true;
    this.twin = undefined;
    return this.cells;
  }

  /** Blanks the outer half of any wide glyph that lies across the edges of the columns about to be written. */
  splitAt(from: number, to: number): void {
    const { cells } = this;
    if (cells[from * CELL] === TAIL) cells[(from - 1) * CELL] = BLANK;
    if (to * CELL < cells.length && cells[to * CELL] === TAIL) cells[to * CELL] = BLANK;
  }

  private drawSpan(index: number, depth: ColorDepth): void {
    const { cells, spans } = this;
    const place = spans[index * SPAN];
    const start = place & COLUMNS;
    const end = endOf(place);
    const attributes = (place >> ATTRIBUTES_SHIFT) & 255;
    const text = this.texts[index];
    const fullFg = spans[index * SPAN + 1];
    const fullBg = spans[index * SPAN + 2];
    const bg = reduceColor(fullBg, depth);
    const blockFg = reduceColor(fullFg, depth);
    const textFg = blockFg === bg && text !== "" ? reduceTextColor(fullFg, fullBg, depth) : blockFg;
    this.splitAt(start, end);
    if (place & REPEAT_PLACE) {
      const glyph = text === "" ? BLANK : text.charCodeAt(0);
      for (let at = start * CELL; at < end * CELL; at += CELL) cells[at] = glyph;
    } else this.drawGlyphs(text, start, end);
    for (let at = start * CELL; at < end * CELL; at += CELL) {
      cells[at + FOREGROUND] = textFg !== blockFg && isBlockGlyph(cells[at]) ? blockFg : textFg;
      cells[at + BACKGROUND] = bg;
      cells[at + ATTRIBUTES] = attributes;
    }
    if (attributes & LINKED) for (let x = start; x < end; x++) this.links[x] = this.spanLinks[index];
  }

  private drawGlyphs(text: string, start: number, end: number): void {
    const { cells } = this;
    let at = 0;
    let x = start;
    // An ASCII character is a whole cell unless what follows it could be a mark.
    for (let glyph = text.charCodeAt(0); glyph < 0x7f && x < end; at++) {
      const following = at + 1 < text.length ? text.charCodeAt(at + 1) : 0;
      if (following >= 0x7f) break;
      cells[x++ * CELL] = glyph;
      glyph = following;
    }
    while (x < end) {
      const step = nextCluster(text, at);
      const next = step >>> 2;
      let glyph = text.charCodeAt(at);
      if (next > at + 1 || (glyph > 0x7e && agreedWidth(glyph) === 0))
        glyph = this.keepCluster(text.slice(at, next), x);
      if ((step & WIDTH) === 1) cells[x++ * CELL] = glyph;
      else {
        cells[x++ * CELL] = glyph | WIDE;
        cells[x++ * CELL] = TAIL;
      }
      at = next;
    }
  }

  private keepCluster(cluster: string, x: number): number {
    const facts = clusterFacts(cluster);
    // A mark with nothing to sit on gets a no-break space, or it would land on its neighbour.
    this.clusters[x] = facts & ORPHAN ? `\u00a0${cluster}` : cluster;
    return (cluster.codePointAt(0) as number) | CLUSTER | (facts & DISPUTED ? DISPUTED_GLYPH : 0);
  }
}
