/** Which columns moved, when a pane scrolls beside something that does not scroll with it. */
import { COLUMNS, type Row, SPAN, WIDTH_SHIFT } from "../row.ts";
import { type Change, type Columns, holds, SPAN_COST } from "./spans.ts";

/** The bytes that set margins and clear them again. */
export const MARGINS_COST = 24;

/** For the spans that start in each column: the bytes that scrolling saves, and where the longest that moved ends. */
interface Tally {
  gains: number[];
  ends: number[];
}

/** The columns that gain most from a scroll by `distance`, if that is enough more than whole rows gain to pay for margins. */
export function movedColumns(change: Change, distance: number): Columns | undefined {
  if (!hasLosses(change, distance)) return undefined;
  const { rows, shown, changed, count, first, last, width } = change;
  const tally: Tally = { gains: new Array(width).fill(0), ends: new Array(width).fill(0) };
  // What a canvas drew is in no span. Whole rows would move it, and it may start in any column.
  let hasCanvas = false;
  for (let index = 0; index < count; index++) {
    const y = changed[index];
    if (y + distance < first || y + distance > last || !hasMoved(rows[y], shown[y], shown[y + distance])) continue;
    addRow(tally, rows[y], shown[y], shown[y + distance]);
    hasCanvas ||= rows[y].direct;
  }
  const { columns, advantage } = bestStretch(tally);
  if (advantage <= MARGINS_COST && !hasCanvas) return undefined;
  // Lines that are leaving may be longer than any that stay, so the pane is taken to reach up to what is beside it.
  while (!hasCanvas && columns.right < width && tally.ends[columns.right] === 0) columns.right++;
  // A terminal refuses margins with fewer than two columns between them.
  return columns.right - columns.left > 1 ? columns : undefined;
}

/** Whether a scroll of whole rows would leave more to repair than margins cost. Most scrolls end the search here. */
function hasLosses({ rows, shown, changed, count, first, last }: Change, distance: number): boolean {
  let loss = 0;
  for (let at = 0; at < count && loss <= MARGINS_COST; at++) {
    const y = changed[at];
    if (y + distance < first || y + distance > last) continue;
    const row = rows[y];
    const source = shown[y + distance];
    if (row.equals(source) || !hasMoved(row, shown[y], source)) continue;
    if (row.direct) return true;
    for (let index = 0; index < row.count; index++) {
      if (!holds(source, row, index)) loss += SPAN_COST + ((row.spans[index * SPAN] >> WIDTH_SHIFT) & COLUMNS);
    }
  }
  return loss > MARGINS_COST;
}

function addRow({ gains, ends }: Tally, row: Row, inPlace: Row, source: Row): void {
  for (let index = 0; index < row.count; index++) {
    const x = row.spans[index * SPAN] & COLUMNS;
    const length = (row.spans[index * SPAN] >> WIDTH_SHIFT) & COLUMNS;
    const gain = !holds(source, row, index) ? -1 : holds(inPlace, row, index) ? 0 : 1;
    gains[x] += gain * (SPAN_COST + length);
    ends[x] = Math.max(ends[x], gain > 0 ? x + length : x + 1);
  }
}

/** The stretch of columns with the greatest gain, and by how much that is more than the gain of all of them. */
function bestStretch({ gains, ends }: Tally): { columns: Columns; advantage: number } {
  const columns = { left: 0, right: 0 };
  let best = 0;
  let all = 0;
  for (let x = 0, left = 0, right = 0, sum = 0; x < gains.length; x++) {
    if (gains[x] === 0) continue;
    all += gains[x];
    if (sum <= 0) {
      left = x;
      right = sum = 0;
    }
    sum += gains[x];
    right = Math.max(right, ends[x]);
    if (sum <= best) continue;
    best = sum;
    columns.left = left;
    columns.right = right;
  }
  return { columns, advantage: best - all };
}

/** Whether any span of a row comes from `source`, and is not already in place. */
function hasMoved(row: Row, inPlace: Row, source: Row): boolean {
  for (let index = row.count - 1; index >= 0; index--) {
    if (holds(source, row, index) && !holds(inPlace, row, index)) return true;
  }
  return false;
}
