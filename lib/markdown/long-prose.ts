/** A paragraph in chunks, of which only the last changes, so that adding a word costs the same at any length. */
import { type LineRange, type Run, type TextSection, textWidth, wrapRanges, wrapRuns } from "../api.ts";
import type { Content } from "./blocks.ts";
import type { Inline } from "./inline.ts";
import { sliceRuns, textOf } from "./rows.ts";
import { Stack } from "./stack.ts";

/** How many characters past a row's overflow can bear on where the row ends. */
const WRAP_LOOKAHEAD = 32;

/** A chunk wrapped at one width. Its runs start with the text of the unfinished rows of the chunk before it. */
interface Wrapped {
  runs: Run[];
  /** How many of its rows are finished, and the offset in its text of the row after those. */
  height: number;
  next: number;
  /** What the wrap dropped before that row, unless the row begins a line. */
  dropped: string | undefined;
}

/** Offsets count the characters of its text as drawn. */
export class LongProse implements Content {
  private readonly chunks: Inline[] = [];
  /** Up to the end of each chunk: the length of the text, and the widths of its widest and its last line. */
  private readonly totals: { length: number; widest: number; last: number }[] = [];
  private readonly stack = new Stack();
  /** The chunks at each of the last two widths. */
  private readonly wrapped = new Map<number, Wrapped[]>();
  /** How many chunks have been printed, wholly or in part. Offsets into those must stay true. */
  private frozen = 0;

  get width(): number {
    return this.totalOf(this.chunks.length).widest;
  }

  /** Replaces the chunks from `index` on. */
  replace(index: number, chunks: readonly Inline[]): void {
    this.chunks.splice(index, Infinity, ...chunks);
    this.forget(index);
  }

  relink(changed: ReadonlySet<string>): boolean {
    const stale = this.chunks.map((chunk, index) => index >= this.frozen && chunk.relink(changed)).indexOf(true);
    if (stale >= 0) this.forget(stale);
    return stale >= 0;
  }

  height(width: number): number {
    return this.stack.measure(width, this.chunks.length, (index) => this.wrap(index, width).height);
  }

  line(row: number, width: number): readonly Run[] {
    this.height(width);
    return this.stack.row(row, (index) => {
      const rows = wrapRuns(this.wrap(index, width).runs, width);
      const continues = index > 0 ? this.wrap(index - 1, width).dropped : undefined;
      if (continues !== undefined && rows[0].length > 0) rows[0][0] = { ...rows[0][0], continues };
      return rows;
    });
  }

  sections(): readonly TextSection[] {
    return [{ top: 0, text: this.chunks.map(({ text }) => text).join("") }];
  }

  labels(from: number, to: number): string[] {
    return this.chunks.slice(this.chunkAt(from), this.chunkAt(to) + 1).flatMap((chunk) => chunk.labels);
  }

  /** The offset of the first row that may yet change, if rows start at `from` and `kept` chunks are final. */
  finishedTo(from: number, kept: number, width: number): number {
    const text = textOf(this.runs(from, kept));
    const ranges = wrapRanges(text, width);
    return from + ranges[finishedRows(ranges, text.length)].start;
  }

  /** Keeps the text before an offset as it is, whatever links are defined later. */
  freeze(offset: number): void {
    this.frozen = this.chunkAt(offset) + 1;
  }

  part(from: number, to: number): Content {
    const runs = this.runs(from, this.chunks.length);
    const length = to - from;
    let fitted: { width: number; rows: Run[][] } | undefined;
    const rowsAt = (width: number): Run[][] => {
      if (fitted?.width === width) return fitted.rows;
      // Where a row starts at `to`, the whole is wrapped, as the text after `to` decides where the rows above end.
      const count = to === Infinity ? -1 : wrapRanges(textOf(runs), width).findIndex(({ start }) => start === length);
      const rows = count < 0 ? wrapRuns(sliceRuns(runs, 0, length), width) : wrapRuns(runs, width).slice(0, count);
      fitted = { width, rows };
      return rows;
    };
    return { width: this.width, height: (width) => rowsAt(width).length, line: (row, width) => rowsAt(width)[row] };
  }

  /** The runs from an offset to the end of the first `count` chunks. */
  private runs(from: number, count: number): Run[] {
    const first = this.chunkAt(from);
    const runs = this.chunks.slice(first, count).flatMap((chunk) => chunk.runs);
    return sliceRuns(runs, from - this.totalOf(first).length);
  }

  private chunkAt(offset: number): number {
    let index = this.chunks.length - 1;
    while (index > 0 && this.totalOf(index).length > offset) index--;
    return index;
  }

  private totalOf(count: number): { length: number; widest: number; last: number } {
    const { totals, chunks } = this;
    totals[0] ??= { length: 0, widest: 0, last: 0 };
    while (totals.length <= count) {
      const above = totals[totals.length - 1];
      const { text, width } = chunks[totals.length - 1];
      const [first, ...others] = text.split("\n");
      const joined = above.last + textWidth(first);
      const last = others.length > 0 ? textWidth(others[others.length - 1]) : joined;
      totals.push({ length: above.length + text.length, widest: Math.max(above.widest, joined, width), last });
    }
    return totals[count];
  }

  private wrap(index: number, width: number): Wrapped {
    const known = this.wrapped.get(width) ?? [];
    this.wrapped.delete(width);
    this.wrapped.set(width, known);
    if (this.wrapped.size > 2) this.wrapped.delete([...this.wrapped.keys()][0]);
    while (known.length <= index) {
      const above = known.at(-1);
      const runs = [...(above ? sliceRuns(above.runs, above.next) : []), ...this.chunks[known.length].runs];
      const text = textOf(runs);
      const ranges = wrapRanges(text, width);
      const height = known.length === this.chunks.length - 1 ? ranges.length : finishedRows(ranges, text.length);
      const next = height > 0 ? (ranges[height]?.start ?? text.length) : 0;
      const dropped = height > 0 ? text.slice(ranges[height - 1].end, next) : above?.dropped;
      known.push({ runs, height, next, dropped: dropped?.includes("\n") ? undefined : dropped });
    }
    return known[index];
  }

  private forget(index: number): void {
    this.stack.forget(index);
    this.totals.length = Math.min(this.totals.length, index + 1);
    for (const known of this.wrapped.values()) known.length = Math.min(known.length, index);
  }
}

/** How many rows stay as they are when text is added. A row overflows before the row two below it starts. */
function finishedRows(ranges: readonly LineRange[], length: number): number {
  return Math.max(0, ranges.findLastIndex(({ start }) => start + WRAP_LOOKAHEAD <= length) - 1);
}
