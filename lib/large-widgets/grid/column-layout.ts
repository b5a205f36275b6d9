/**
 * How wide the columns are, and which of them show. From left to right a line has a gutter for marks, the frozen columns,
 * a rule, and the columns that scroll. A column's box is its width and a cell of padding on each side.
 */
import { clamp, fixedWidth, textWidth, WIDEST } from "cellwire/kit";
import type { DataGridColumn } from "./types.ts";

export const PADDING = 2;
/** A column grows past this width by itself only into room that no other needs. */
const ROOMY = 40;
/** Columns are frozen only while they leave this many cells to the rest. */
const LEAST_SCROLLING = 12;

/** What is remembered of a column. */
interface Measure {
  title: string;
  w: number | undefined;
  wraps: boolean;
  /** The widest of its title and the cells that have been in view. */
  need: number;
  /** The width that the user gave it. */
  chosen: number | undefined;
}

/** Whether the grid chooses a column's width. */
const isFree = ({ chosen, w }: Measure): boolean => (chosen ?? w) === undefined;

/** A column that shows, wholly or in part. */
export interface Placed {
  column: number;
  width: number;
  /** Where its box starts in the view, which may be under the frozen columns. */
  x: number;
  /** The part of its box that shows. */
  from: number;
  to: number;
}

/** What a layout goes by. */
export interface Frame {
  /** The view's width, and how far it is scrolled. */
  width: number;
  left: number;
  gutter: number;
  frozen: number;
  sorted: number | undefined;
  /** The column that is being edited, and the width that the editor wants. */
  editing: { column: number; width: number } | undefined;
  /** A column to scroll into view. */
  reveal: number | undefined;
}

/** The columns of one grid, as last laid out. */
export class ColumnLayout {
  widths: number[] = [];
  placed: Placed[] = [];
  /** How many columns are frozen. */
  frozen = 0;
  left = 0;
  /** The width of a whole line, and what that would be with any amount of room. */
  total = 0;
  natural = 0;
  private readonly measures: Measure[] = [];
  /** Where each column's box starts in a whole line, and where the columns that scroll do. */
  private starts: number[] = [];
  private edge = 0;
  /** What the widths were worked out for, so that a key costs nothing for each column out of view; `""` if stale. */
  private sizedFor = "";

  /** Takes this pass's columns. One with a new title or `w` starts afresh. */
  update<Row>(columns: readonly DataGridColumn<Row>[]): void {
    const { measures } = this;
    if (measures.length !== columns.length) this.sizedFor = "";
    measures.length = columns.length;
    for (let at = 0; at < columns.length; at++) {
      const { title, wrap } = columns[at];
      const w = fixedWidth(columns[at]);
      const wraps = Boolean(wrap);
      const last = measures[at];
      if (last?.title === title && last.w === w && last.wraps === wraps) continue;
      measures[at] = { title, w, wraps, need: textWidth(title), chosen: undefined };
      this.sizedFor = "";
    }
  }

  /** Notes the width of a cell in view. Returns whether the columns must be laid out again. */
  note(column: number, width: number): boolean {
    const measure = this.measures[column];
    const need = Math.min(width, WIDEST);
    if (need <= measure.need || !isFree(measure)) return false;
    measure.need = need;
    this.sizedFor = "";
    return true;
  }

  /** Gives a column a width, and returns it. */
  resize(column: number, width: number): number {
    this.sizedFor = "";
    this.measures[column].chosen = clamp(width, 1, WIDEST);
    return this.measures[column].chosen;
  }

  /** Sizes the columns, scrolls, and finds those that show. */
  arrange(frame: Frame): void {
    const { width, editing, reveal = -1 } = frame;
    const sizedFor = [width, frame.gutter, frame.frozen, frame.sorted, editing?.column, editing?.width].join();
    if (sizedFor !== this.sizedFor) this.size(frame);
    this.sizedFor = sizedFor;
    const { widths, starts, frozen, edge } = this;

    let { left } = frame;
    if (reveal >= frozen) {
      const least = starts[reveal] + widths[reveal] + PADDING - width;
      // It stops at the start of a column, so that none is cut on the left.
      if (left < least) left = (starts.find((start) => start - edge >= least) ?? Infinity) - edge;
      left = Math.min(left, starts[reveal] - edge);
    }
    this.left = clamp(left, 0, Math.max(0, this.total - width));

    this.placed = [];
    for (let column = 0; column < widths.length; column++) {
      const x = starts[column] - (column < frozen ? 0 : this.left);
      if (x >= width) break;
      const from = column < frozen ? 0 : Math.max(0, edge - x);
      const to = Math.min(widths[column] + PADDING, width - x);
      if (from < to) this.placed.push({ column, width: widths[column], x, from, to });
    }
  }

  private size(frame: Frame): void {
    const { width, gutter, editing } = frame;
    const wanted = this.measures.map(({ title, w, need, chosen }, column) => {
      const own = chosen ?? w ?? (column === frame.sorted ? Math.max(need, textWidth(title) + 2) : need);
      return Math.max(1, own);
    });
    const widths = wanted.map((own, column) => (isFree(this.measures[column]) ? Math.min(own, ROOMY) : own));
    if (editing) widths[editing.column] = Math.max(widths[editing.column], Math.min(editing.width, ROOMY));

    let frozen = 0;
    let edge = gutter;
    while (
      frozen < Math.min(frame.frozen, widths.length - 1) &&
      edge + widths[frozen] + PADDING + 1 + LEAST_SCROLLING <= width
    ) {
      edge += widths[frozen++] + PADDING;
    }
    if (frozen > 0) edge++;
    const ends = gutter + Number(frozen > 0) + PADDING * widths.length;
    this.natural = wanted.reduce((sum, own, column) => sum + Math.max(own, widths[column]), ends);
    let spare = widths.reduce((rest, own) => rest - own, width - ends);
    const starts: number[] = [];
    let x = gutter;
    for (let column = 0; column < widths.length; column++) {
      const extra = clamp(wanted[column] - widths[column], 0, Math.max(0, spare));
      spare -= extra;
      widths[column] += extra;
      // A column that the grid sizes, wraps or edits is no wider than can show at once.
      if (
        column >= frozen &&
        (isFree(this.measures[column]) || this.measures[column].wraps || column === editing?.column)
      )
        widths[column] = clamp(width - edge - PADDING, 1, widths[column]);
      if (column === frozen && frozen > 0) edge = ++x;
      starts.push(x);
      x += widths[column] + PADDING;
    }
    Object.assign(this, { widths, starts, frozen, edge, total: x });
  }

  /** Whether all of a column shows, or as much as can of one that is too wide for that. */
  shows(column: number): boolean {
    const one = this.placed.find((placed) => placed.column === column);
    return one?.from === 0 && (one.to === one.width + PADDING || one.x === this.edge);
  }

  /** The column in view that is nearest to a cell of the view. */
  nearest(x: number): Placed | undefined {
    return this.placed.findLast((one) => one.x + one.from <= x) ?? this.placed[0];
  }

  /** The column whose right edge is at a cell of the view: in its own padding, or just after that. */
  edgeAt(x: number): Placed | undefined {
    return this.placed.find((one) => x === one.x + one.width + 1 || x === one.x + one.width + PADDING);
  }
}
