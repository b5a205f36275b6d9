/** Finds rows that moved since the last frame, by their spans, and judges whether scrolling them saves bytes. */
import { COLUMNS, REPEAT_PLACE, type Row, SPAN, WIDTH_SHIFT } from "./row.ts";

/** Rows `top` to `bottom` move up by `distance`, or down if it is negative. */
export interface Scroll {
  top: number;
  bottom: number;
  distance: number;
}

/** Rough byte counts: the sequences of one scroll, and those that get to a span and set its style. */
const SCROLL_COST = 20;
const SPAN_COST = 5;
/** How many spans ahead to look for one at the same column. */
const LOOKAHEAD = 8;
/** Where among the changed rows to look for one that moved, in quarters. */
const PROBES = [2, 1, 3];

/** The scroll that turns most of `shown` into `rows`, if one is worth it. `changed` lists the rows that differ. */
export function findScroll(rows: Row[], shown: Row[], changed: number[], count: number): Scroll | undefined {
  if (count < 3) return undefined;
  const first = changed[0];
  const last = changed[count - 1];
  let tried = 0;
  for (let probe = 0; probe < PROBES.length; probe++) {
    const y = changed[(count * PROBES[probe]) >> 2];
    const distance = rows[y].direct ? 0 : distanceMoved(rows[y], y, shown, first, last);
    if (distance === 0 || distance === tried) continue;
    const scroll = judge(rows, shown, first, last, distance);
    if (scroll) return scroll;
    tried = distance;
  }
  return undefined;
}

/** How far away the nearest old row is that equals `row`, or else that holds its longest new text; 0 if none does. */
function distanceMoved(row: Row, y: number, shown: Row[], first: number, last: number): number {
  let anchor = -1;
  for (let index = 0; index < row.count; index++) {
    const longer = anchor < 0 || row.texts[index].length > row.texts[anchor].length;
    if (longer && !(row.spans[index * SPAN] & REPEAT_PLACE) && !holds(shown[y], row, index)) anchor = index;
  }
  if (anchor < 0) return 0;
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

function holds(old: Row, row: Row, index: number): boolean {
  const place = row.spans[index * SPAN];
  for (let at = 0; at < old.count; at++) {
    if (old.spans[at * SPAN] === place && old.texts[at] === row.texts[index]) return true;
  }
  return false;
}

function judge(rows: Row[], shown: Row[], first: number, last: number, distance: number): Scroll | undefined {
  // The rows that are filled from others: trimmed at both ends to one that clearly moved.
  let from = Math.max(first, first - distance);
  let to = Math.min(last, last - distance);
  while (from <= to && !clearlyMoved(rows[from], shown[from], shown[from + distance])) from++;
  while (to > from && !clearlyMoved(rows[to], shown[to], shown[to + distance])) to--;
  if (from > to) return undefined;
  const top = Math.min(from, from + distance);
  const bottom = Math.max(to, to + distance);

  let cost = SCROLL_COST;
  for (let y = top; y <= bottom; y++) {
    cost += repaintCost(rows[y], y < from || y > to ? undefined : shown[y + distance]);
  }
  // Counted only until it is known to be more, as most scrolls win within a few rows.
  for (let y = top; y <= bottom; y++) {
    if (!rows[y].direct) cost -= repaintCost(rows[y], shown[y]);
    if (cost < 0) return { top, bottom, distance };
  }
  return undefined;
}

function clearlyMoved(row: Row, inPlace: Row, source: Row): boolean {
  return 2 * repaintCost(row, source) < repaintCost(row, inPlace);
}

/** About how many bytes turn `old`, or a blank row, into `row`. */
function repaintCost(row: Row, old: Row | undefined): number {
  if (row.direct) return row.cells.length;
  if (old !== undefined && row.equals(old)) return 0;
  const oldCount = old === undefined || old.direct ? 0 : old.count;
  let cost = oldCount > row.count ? SPAN_COST : 0;
  for (let index = 0, next = 0; index < row.count; index++) {
    const place = row.spans[index * SPAN];
    let differing = (place >> WIDTH_SHIFT) & COLUMNS;
    for (let at = next; old !== undefined && at < oldCount && at < next + LOOKAHEAD; at++) {
      if (!startAlike(row, index, old, at)) continue;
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
