/** Guesses from the spans of rows at how many bytes a repaint takes. A wrong guess costs only bytes. */
import { CELL } from "../cells.ts";
import { COLUMNS, type Row, SPAN, WIDTH_SHIFT } from "../row.ts";

/** Two frames, and the `count` rows in which they differ, from `first` to `last`. */
export interface Change {
  rows: Row[];
  shown: Row[];
  changed: number[];
  count: number;
  first: number;
  last: number;
  width: number;
}

/** The columns from `left` up to `right`. */
export interface Columns {
  left: number;
  right: number;
}

/** About how many bytes get to a span and set its style. */
export const SPAN_COST = 5;
/** How many spans ahead to look for one at the same column. */
const LOOKAHEAD = 8;

/** Whether `old` has the text of one of `row`'s spans in the same columns. */
export function holds(old: Row, row: Row, index: number): boolean {
  const { count, spans } = old;
  const place = row.spans[index * SPAN];
  // Rows are mostly painted alike, and then the span at the same index settles it.
  if (count === row.count && ((spans[index * SPAN] ^ place) & COLUMNS) === 0)
    return spans[index * SPAN] === place && old.texts[index] === row.texts[index];
  for (let left = count, at = index; left > 0; left--, at++) {
    if (at >= count) at = 0;
    if (spans[at * SPAN] === place && old.texts[at] === row.texts[index]) return true;
  }
  return false;
}

/** About how many bytes turn `old`, or a blank row, into `row`, counting the spans that start in some columns. */
export function repaintCost(row: Row, old: Row | undefined, { left, right }: Columns): number {
  // Cells that were written directly are in no span. Between margins they are taken to be outside, as a chart is.
  const whole = (right - left) * CELL === row.cells.length;
  if (whole && row.direct) return row.cells.length;
  if (old !== undefined && row.equals(old)) return 0;
  const oldCount = old === undefined || (whole && old.direct) ? 0 : old.count;
  let cost = oldCount > row.count ? SPAN_COST : 0;
  for (let index = 0, next = 0; index < row.count; index++) {
    const place = row.spans[index * SPAN];
    if ((place & COLUMNS) < left || (place & COLUMNS) >= right) continue;
    let differing = (place >> WIDTH_SHIFT) & COLUMNS;
    for (let at = next, end = next + LOOKAHEAD; old !== undefined && at < oldCount && at < end; at++) {
      if (!startAlike(row, index, old, at)) {
        if ((old.spans[at * SPAN] & COLUMNS) < left) end++;
        continue;
      }
      const text = row.texts[index];
      const same = old.spans[at * SPAN] === place && old.texts[at] === text;
      differing = same ? 0 : Math.max(1, differing - sharedLength(text, old.texts[at]));
      next = at + 1;
      break;
    }
    if (differing > 0) cost += SPAN_COST + differing;
  }
  return cost;
}

/** Whether two spans have the same column and style. */
function startAlike(row: Row, index: number, old: Row, at: number): boolean {
  return (
    ((row.spans[index * SPAN] ^ old.spans[at * SPAN]) & ~(COLUMNS << WIDTH_SHIFT)) === 0 &&
    row.spans[index * SPAN + 1] === old.spans[at * SPAN + 1] &&
    row.spans[index * SPAN + 2] === old.spans[at * SPAN + 2]
  );
}

/** How much of two texts the diff would skip: a common start, and a common end if nothing shifted. */
function sharedLength(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  let end = shorter;
  if (a.length === b.length) while (end > start && a.charCodeAt(end - 1) === b.charCodeAt(end - 1)) end--;
  return start + shorter - end;
}
