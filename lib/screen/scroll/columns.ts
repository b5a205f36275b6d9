/** Which columns moved, when a pane scrolls beside something that does not scroll with it. */
import { CELL } from "../cells.ts";
import { COLUMNS, type Row, SPAN, WIDTH_SHIFT } from "../row.ts";
import { type Columns, holds, SPAN_COST } from "./spans.ts";

/** The bytes that set margins and clear them again. */
export const MARGINS_COST = 24;

/**
 * For the rows from `first` to `last`, whose content is `distance` further down in `shown`: the columns that gain most
 * from scrolling, if that is enough more than whole rows gain to pay for margins.
 */
export function movedColumns(
  rows: Row[],
  shown: Row[],
  first: number,
  last: number,
  distance: number,
): Columns | undefined {
  let y = first;
  while (y <= last && (rows[y].equals(shown[y + distance]) || !hasMoved(rows[y], shown[y], shown[y + distance]))) y++;
  if (y > last) return undefined;

  const width = rows[y].cells.length / CELL;
  // For the spans that start in each column: the bytes that scrolling saves, and where the longest that moved ends.
  const gains: number[] = new Array(width).fill(0);
  const ends: number[] = new Array(width).fill(0);
  let hasCanvas = false;
  for (y = first; y <= last; y++) {
    const row = rows[y];
    if (!hasMoved(row, shown[y], shown[y + distance])) continue;
    hasCanvas ||= row.direct;
    for (let index = 0; index < row.count; index++) {
      const x = row.spans[index * SPAN] & COLUMNS;
      const length = (row.spans[index * SPAN] >> WIDTH_SHIFT) & COLUMNS;
      const gain = !holds(shown[y + distance], row, index) ? -1 : holds(shown[y], row, index) ? 0 : 1;
      gains[x] += gain * (SPAN_COST + length);
      ends[x] = Math.max(ends[x], gain > 0 ? x + length : x + 1);
    }
  }

  // The stretch of columns with the greatest sum.
  const best = { left: 0, right: 0 };
  let bestGain = 0;
  let wholeGain = 0;
  for (let x = 0, left = 0, right = 0, sum = 0; x < width; x++) {
    if (gains[x] === 0) continue;
    wholeGain += gains[x];
    if (sum <= 0) {
      left = x;
      right = sum = 0;
    }
    sum += gains[x];
    right = Math.max(right, ends[x]);
    if (sum <= bestGain) continue;
    bestGain = sum;
    best.left = left;
    best.right = right;
  }
  // What a canvas drew is in no span, so it counts as a loss for whole rows, and may start anywhere.
  if (!hasCanvas && bestGain - wholeGain <= MARGINS_COST) return undefined;
  // Lines that are leaving may be longer than any that stay, so the pane is taken to reach up to what is beside it.
  while (!hasCanvas && best.right < width && ends[best.right] === 0) best.right++;
  // A terminal refuses margins with fewer than two columns between them.
  return best.right - best.left > 1 ? best : undefined;
}

/** Whether any span of a row comes from `source`, and is not already in place. */
function hasMoved(row: Row, inPlace: Row, source: Row): boolean {
  for (let index = row.count - 1; index >= 0; index--) {
    if (holds(source, row, index) && !holds(inPlace, row, index)) return true;
  }
  return false;
}
