/** The order of a table's rows. The rows themselves are the app's, and are never moved. */
import { bisect } from "../core/index.ts";
import { presort } from "./presort.ts";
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

/** From this many rows on, presorting saves more than it costs. */
const MANY = 256;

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
  const ranks = last?.ranks ?? new Ranks(count);
  const isFew = last !== undefined && changed.length <= count / 8;
  const othersStay = ranks.update(values, isFew ? changed : undefined);
  // Rows that tie keep the app's order, in either direction.
  const compare = (first: number, second: number): number => direction * ranks.compare(first, second) || first - second;
  if (isFew && othersStay && direction === last.direction) {
    const moved = new Uint8Array(count);
    for (const row of changed) moved[row] = 1;
    const kept = last.rows.filter((row) => row < count && !moved[row]);
    return order(ranks, merge(kept, changed.sort(compare), compare));
  }
  return order(ranks, (count < MANY ? [...values.keys()] : presort(ranks, direction)).sort(compare));
}

/** Two sorted lists as one, with comparisons only for the rows of `few`. */
function merge(many: number[], few: number[], compare: (first: number, second: number) => number): number[] {
  const rows = new Array<number>(many.length + few.length);
  let taken = 0;
  let filled = 0;
  for (const row of few) {
    const place = bisect(taken, many.length, (at) => compare(many[at], row) >= 0);
    while (taken < place) rows[filled++] = many[taken++];
    rows[filled++] = row;
  }
  while (taken < many.length) rows[filled++] = many[taken++];
  return rows;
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
