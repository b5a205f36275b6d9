/** The order of a table's rows. The rows themselves are the app's, and are never moved. */
import { Ranks } from "./ranks.ts";

/** Rows in sorted order, and what they were sorted by. */
export interface Order {
  readonly length: number;
  /** Each row's value in the sorted column, and what that sorts as. */
  values: unknown[];
  ranks: Ranks;
  /** The row at each position, and the position of each row. */
  rows: number[];
  positions: number[];
  direction: number;
}

/** Fewer rows than this are sorted by comparing them. */
const FEW = 10;
/** Which 32-bit half of a 64-bit integer is the high one on this machine, and which the low. */
const [HIGH, LOW] = new Uint32Array(BigUint64Array.of(1n).buffer);

/** Sorts `count` rows by `valueAt`, starting from `last`, which it returns untouched if no value has changed. */
export function sortRows(count: number, valueAt: (row: number) => unknown, direction: number, last?: Order): Order {
  const { values = new Array<unknown>(count), length = 0 } = last ?? {};
  const changed: number[] = [];
  for (let row = 0; row < count; row++) {
    const value = valueAt(row);
    if (row < length && Object.is(value, values[row])) continue;
    values[row] = value;
    if (changed.length <= count / 8) changed.push(row);
  }
  values.length = count;
  const order = (ranks: Ranks, rows: number[]): Order => {
    const positions = new Array<number>(count);
    for (let position = 0; position < count; position++) positions[rows[position]] = position;
    return { length: count, values, ranks, rows, positions, direction };
  };
  if (last && changed.length === 0 && length === count) {
    return direction === last.direction ? last : order(last.ranks, reversed(last));
  }
  if (!last || changed.length > count / 8 || last.ranks.wasteful) {
    const ranks = new Ranks(count);
    for (let row = 0; row < count; row++) ranks.set(row, values[row]);
    return order(ranks, sortAfresh(ranks, count, direction));
  }
  for (const row of changed) last.ranks.set(row, values[row]);
  const rows = last.rows.filter((row) => row < count);
  while (rows.length < count) rows.push(rows.length);
  // Sorting what is nearly sorted takes linear time.
  return order(last.ranks, rows.sort(byRank(last.ranks, direction)));
}

/** Rows that tie keep the app's order, in either direction. */
function byRank(ranks: Ranks, direction: number): (first: number, second: number) => number {
  return (first, second) => direction * ranks.compare(first, second) || first - second;
}

function reversed({ rows, ranks, length }: Order): number[] {
  const result = new Array<number>(length);
  let filled = 0;
  for (let end = length, start = end - 1; end > 0; end = start--) {
    while (start > 0 && ranks.compare(rows[start - 1], rows[start]) === 0) start--;
    for (let at = start; at < end; at++) result[filled++] = rows[at];
  }
  return result;
}

/**
 * The order of `byRank`, with few calls of it. A row and two units of its rank are packed into an integer, which the
 * engine sorts natively; rows that tie are sorted again by the first two units in which they differ.
 */
function sortAfresh(ranks: Ranks, count: number, direction: number): number[] {
  const packed = new BigUint64Array(count);
  const halves = new Uint32Array(packed.buffer);
  const rows = new Array<number>(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  const compare = byRank(ranks, direction);
  const flip = direction < 0 ? -1 : 0;
  const ties = [[0, count, 0]];
  for (let tie = ties.pop(); tie; tie = ties.pop()) {
    const [from, to, known] = tie;
    let offset = 1 << 29;
    for (let at = from + 1; at < to && offset > known; at++) offset = ranks.shared(rows[from], rows[at], known, offset);
    offset = Math.max(offset, known);
    let longer = false;
    for (let at = from; at < to; at++) {
      longer ||= ranks.starts[rows[at]] + offset < ranks.ends[rows[at]];
      halves[at * 2 + HIGH] = ((ranks.unit(rows[at], offset) << 16) | ranks.unit(rows[at], offset + 1)) ^ flip;
      halves[at * 2 + LOW] = rows[at];
    }
    if (longer) packed.subarray(from, to).sort();
    for (let start = from, end = from; start < to; start = end) {
      const key = halves[start * 2 + HIGH];
      for (; end < to && halves[end * 2 + HIGH] === key; end++) rows[end] = halves[end * 2 + LOW];
      if (end - start < FEW) insertEach(rows, start, end, compare);
      else if (longer) ties.push([start, end, offset + 2]);
    }
  }
  return rows;
}

function insertEach(rows: number[], from: number, to: number, compare: (a: number, b: number) => number): void {
  for (let next = from + 1; next < to; next++) {
    const row = rows[next];
    let at = next;
    for (; at > from && compare(rows[at - 1], row) > 0; at--) rows[at] = rows[at - 1];
    rows[at] = row;
  }
}
