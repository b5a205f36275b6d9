/** Finds what moved up or down since the last frame, by the spans of its rows, and judges whether scrolling saves bytes. */
import { CELL } from "../cells.ts";
import { COLUMNS, REPEAT_PLACE, type Row, SPAN } from "../row.ts";
import { MARGINS_COST, movedColumns } from "./columns.ts";
import { type Change, type Columns, holds, repaintCost } from "./spans.ts";

/** These columns of rows `top` to `bottom` move up by `distance`, or down if it is negative. */
export interface Scroll extends Columns {
  top: number;
  bottom: number;
  distance: number;
}

/** About how many bytes one scroll takes. */
const SCROLL_COST = 20;
/** Where among the changed rows to look for one that moved, in quarters. */
const PROBES = [2, 1, 3];

/**
 * The scrolls that are worth making to turn `shown` into `rows`, none of which overlap. `changed` lists the `count` rows
 * that differ. Without `margins` only whole rows can move.
 */
export function findScrolls(rows: Row[], shown: Row[], changed: number[], count: number, margins: boolean): Scroll[] {
  const width = rows[0].cells.length / CELL;
  const change = { rows, shown, changed, count, first: changed[0], last: changed[count - 1], width };
  const found: Scroll[] = [];
  let refused = 0;
  for (let probe = 0; probe < PROBES.length; probe++) {
    const y = changed[(count * PROBES[probe]) >> 2];
    const anchor = rows[y].direct && !margins ? -1 : longestNewText(rows[y], shown[y], y, found);
    const distance = anchor < 0 ? 0 : distanceMoved(change, y, anchor);
    if (distance === 0 || distance === refused) continue;
    const scroll = judge(change, distance, margins);
    if (scroll && !found.some((other) => overlap(scroll, other))) found.push(scroll);
    else refused = distance;
  }
  return found;
}

/** The index of the row's longest text that is neither in place nor inside a scroll already found; -1 if it has none. */
function longestNewText(row: Row, inPlace: Row, y: number, found: Scroll[]): number {
  let longest = -1;
  spans: for (let index = 0; index < row.count; index++) {
    const place = row.spans[index * SPAN];
    if (place & REPEAT_PLACE || (longest >= 0 && row.texts[index].length <= row.texts[longest].length)) continue;
    for (let at = 0; at < found.length; at++) {
      const { top, bottom, left, right } = found[at];
      if (y >= top && y <= bottom && (place & COLUMNS) >= left && (place & COLUMNS) < right) continue spans;
    }
    if (!holds(inPlace, row, index)) longest = index;
  }
  return longest;
}

/** How far away the nearest old row is that equals row `y`, or else that holds its span `anchor`; 0 if none does. */
function distanceMoved({ rows, shown, first, last }: Change, y: number, anchor: number): number {
  const row = rows[y];
  let partial = 0;
  const farthest = Math.max(last - y, y - first);
  for (let distance = 1; distance <= farthest; distance = distance > 0 ? -distance : 1 - distance) {
    const source = y + distance;
    if (source < first || source > last || !holds(shown[source], row, anchor)) continue;
    if (row.equals(shown[source])) return distance;
    partial ||= distance;
  }
  return partial;
}

/** The scroll by `distance` that takes in what clearly moved, if it and the repairs after it cost less than a repaint. */
function judge(change: Change, distance: number, margins: boolean): Scroll | undefined {
  const { rows, shown, first, last, width } = change;
  // The rows that are filled from others.
  let from = Math.max(first, first - distance);
  let to = Math.min(last, last - distance);
  const pane = margins ? movedColumns(change, distance) : undefined;
  const columns = pane ?? { left: 0, right: width };
  while (from <= to && !clearlyMoved(rows[from], shown[from], shown[from + distance], columns)) from++;
  while (to > from && !clearlyMoved(rows[to], shown[to], shown[to + distance], columns)) to--;
  if (from > to) return undefined;
  const top = Math.min(from, from + distance);
  const bottom = Math.max(to, to + distance);

  let cost = pane ? SCROLL_COST + MARGINS_COST : SCROLL_COST;
  for (let y = top; y <= bottom; y++) {
    cost += repaintCost(rows[y], y < from || y > to ? undefined : shown[y + distance], columns);
  }
  // Counted only until it is known to be more, as most scrolls win within a few rows.
  for (let y = top; y <= bottom; y++) {
    if (pane || !rows[y].direct) cost -= repaintCost(rows[y], shown[y], columns);
    if (cost < 0) return { left: columns.left, right: columns.right, top, bottom, distance };
  }
  return undefined;
}

function clearlyMoved(row: Row, inPlace: Row, source: Row, columns: Columns): boolean {
  return 2 * repaintCost(row, source, columns) < repaintCost(row, inPlace, columns);
}

function overlap(a: Scroll, b: Scroll): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left < b.right && b.left < a.right;
}
