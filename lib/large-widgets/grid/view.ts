/** What is in view: it scrolls to the cursor, reads the rows that show and no others, and fits the columns to them. */
import {
  cellRuns,
  clamp,
  type Run,
  readRow,
  type Shown,
  symbols,
  truncateText,
  type Widget,
  wrapRuns,
} from "cellwire/kit";
import { ColumnLayout, type Frame } from "./column-layout.ts";
import type { GridData } from "./data.ts";
import { sameSpans } from "./spans.ts";
import type { DataGridColumn, Span } from "./types.ts";

const USUAL_LINES = 5;
const NOT_WRAPPED: ViewRow["wrapped"] = [];

/** A row in view. */
export interface ViewRow {
  position: number;
  index: number;
  /** Its cells in the columns that show; none while it is loading, or if it failed to. */
  shown: Shown | undefined;
  error: Error | undefined;
  /** The lines of each cell that is wrapped. */
  wrapped: (Run[][] | undefined)[];
  height: number;
}

/** The most lines that a column's cells take. */
function linesOf<Row>({ wrap }: DataGridColumn<Row>): number {
  return wrap === true ? USUAL_LINES : Math.floor(clamp(Number(wrap), 1, 1000));
}

/** How much of a text is enough to fill some cells, so that a huge value costs no more than what shows of it. */
export const unitsFor = (cells: number): number => 32 * cells;

export const lineText = (line: readonly Run[]): string => line.map(({ text }) => text).join("");

/** A cell on at most `most` lines. If there is more, the last ends in an ellipsis. */
function wrapCell(cell: Shown["cells"][number], width: number, most: number): Run[][] {
  const enough = unitsFor(width * (most + 1));
  const whole = cellRuns(cell);
  const lines = wrapRuns(
    whole.map((run) => ({ ...run, text: run.text.slice(0, enough) })),
    width,
  );
  if (lines.length <= most && whole.every(({ text }) => text.length <= enough)) return lines;
  return cutLines(lines, width, most);
}

/** The first `most` lines of a longer text, ending in an ellipsis. */
export function cutLines(lines: readonly Run[][], width: number, most: number): Run[][] {
  const kept = lines.slice(0, most);
  const last = kept.pop() ?? [];
  return [...kept, [{ ...last[0], text: truncateText(`${lineText(last)}${symbols("…")}`, width) }]];
}

/** The view of one grid, as of the last pass. */
export class GridView {
  readonly columns = new ColumnLayout();
  rows: ViewRow[] = [];
  /** The positions of `rows`. The last may show only in part. */
  visible: Span = { start: 0, end: 0 };
  /** The view's size. */
  width = 0;
  height = 0;
  /** Whether any column wraps, so that rows differ in height. */
  wraps = false;
  /** How wide a row is drawn, which gives the sideways scrollbar its size. */
  rowWidth = 0;

  /** The row in view that is nearest to a line of the view. */
  nearest(y: number): ViewRow | undefined {
    let bottom = 0;
    for (const row of this.rows) {
      bottom += row.height;
      if (y < bottom) return row;
    }
    return this.rows.at(-1);
  }

  /** The line of the view at which a position starts, or the nearest to that. */
  lineOf(position: number): number {
    return this.rows.reduce((sum, row) => (row.position < position ? sum + row.height : sum), 0);
  }

  /** Whether all of a row shows. */
  shows(position: number): boolean {
    return position >= this.visible.start && position < this.visible.end && this.lineOf(position + 1) <= this.height;
  }

  /** Makes the body scroll. It counts rows, not lines, so with wrapped cells {@link update} corrects the count. */
  open<Row>(body: Widget, { count, columns }: GridData<Row>): void {
    this.wraps = columns.some(({ wrap }) => wrap);
    body.scroll({ rows: Math.min(Number.MAX_SAFE_INTEGER, (count || 1) + (this.wraps ? this.height : 0)) });
  }

  /** Lays the view out, with the row at position `reveal` in it. */
  update<Row>(
    body: Widget,
    data: GridData<Row>,
    frame: Omit<Frame, "width" | "left">,
    reveal: number | undefined,
  ): void {
    const { viewport } = body;
    const { height } = viewport;
    const { wraps } = this;
    // Wrapped cells always leave room for the scrollbar. Otherwise showing it could change their height, and so hide it.
    const width = wraps ? clamp(body.measure().width - 1, 1, viewport.width) : viewport.width;
    this.height = height;
    let { top } = viewport;
    if (reveal !== undefined && !wraps && (reveal < top || reveal >= top + height)) {
      viewport.reveal(reveal);
      ({ top } = viewport);
    }
    // Cells that come into view may widen their columns, which changes what is in view. Widths only grow, so this ends.
    for (let widened = true; widened; ) {
      this.columns.arrange({ ...frame, width, left: viewport.left });
      const read = this.reader(data);
      if (wraps && data.count > 0) top = this.topForWrapped(read, top, data.count, reveal);
      const rows: ViewRow[] = [];
      for (let lines = 0; lines < height && top + rows.length < data.count; lines += rows[rows.length - 1].height) {
        rows.push(read(top + rows.length));
      }
      this.rows = rows;
      const visible = { start: top, end: top + rows.length };
      // An app may use the span as a task's dependency, so it is replaced only by one that differs.
      if (!sameSpans([visible], [this.visible])) this.visible = visible;
      widened = false;
      for (const [at, { column }] of this.columns.placed.entries()) {
        const widest = rows.reduce((most, { shown }) => Math.max(most, shown?.widths[at] ?? 0), 0);
        widened = this.columns.note(column, widest) || widened;
      }
    }
    for (const { index } of this.rows) data.order.check(index);
    if (wraps) body.scroll({ rows: this.scrollRows(data.count) });
    if (top !== viewport.top || this.columns.left !== viewport.left) viewport.scrollTo(top, this.columns.left);
    // Reading the size again, after `scroll`, has the view run again if the layout changes it.
    Object.assign(this, { width: viewport.width, height: viewport.height });
    this.rowWidth = this.width + Math.max(0, this.columns.total - width);
  }

  /** A function that reads a row's cells in the columns that show. */
  private reader<Row>(data: GridData<Row>): (position: number) => ViewRow {
    const { placed } = this.columns;
    const { rows: last, visible } = this;
    const columns = placed.map(({ column }) => data.columns[column]);
    const readPlain = (position: number): ViewRow => {
      const index = data.order.indexAt(position);
      const { row, error } = data.entry(index);
      const shown = row === undefined ? undefined : readRow(row, columns, last[position - visible.start]?.shown);
      return { position, index, shown, error, wrapped: NOT_WRAPPED, height: 1 };
    };
    if (!this.wraps) return readPlain;
    const most = columns.map((column) => Math.min(linesOf(column), this.height));
    // Finding the top row among rows of different heights asks for each several times.
    const read = new Map<number, ViewRow>();
    return (position) => {
      const known = read.get(position);
      if (known) return known;
      const row = readPlain(position);
      const { shown } = row;
      row.wrapped = most.map((lines, at) =>
        shown && lines > 1 ? wrapCell(shown.cells[at], placed[at].width, lines) : undefined,
      );
      row.height = row.wrapped.reduce((tallest, lines) => Math.max(tallest, lines?.length ?? 1), 1);
      read.set(position, row);
      return row;
    };
  }

  /** The first row in view where rows differ in height: all of `reveal` shows, and no room is wasted after the last. */
  private topForWrapped(
    read: (position: number) => ViewRow,
    from: number,
    count: number,
    reveal: number | undefined,
  ): number {
    /** The first of the rows that fit above and with `last`, going back no further than `limit`. */
    const firstWith = (last: number, limit: number): number => {
      let first = last;
      let room = this.height - read(last).height;
      while (first > limit && room > 0 && read(first - 1).height <= room) room -= read(--first).height;
      return first;
    };
    let top = Math.min(from, count - 1, reveal ?? from);
    if (reveal !== undefined) top = firstWith(reveal, top);
    let end = top;
    for (let lines = 0; end < count && lines < this.height; ) lines += read(end++).height;
    return end === count ? Math.min(top, firstWith(count - 1, 0)) : top;
  }

  /** The count of rows that lets the body scroll just far enough, and be as tall as wrapped rows that all fit. */
  private scrollRows(count: number): number {
    const { start, end } = this.visible;
    const lines = this.lineOf(end);
    const whole = end - start - Number(lines > this.height);
    if (start === 0 && whole === count) return lines || 1;
    // At the top, a guess at all the lines lets a short grid grow to its height at once.
    const guess = start === 0 && end > 0 ? Math.min(1000, Math.ceil((count * lines) / end)) : 0;
    return Math.max(guess, count - whole + this.height);
  }
}
