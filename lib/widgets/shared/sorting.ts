/** The order of a table's rows. The rows themselves are the app's, and are never moved. */
import { fold } from "./parts.ts";

/** Rows in sorted order, and what they were sorted by. */
export interface Order {
  readonly length: number;
  /** Each row's value in the sorted column, and that value in a form that `<` compares. */
  values: unknown[];
  ranks: Rank[];
  /** The row at each position, and the position of each row. */
  rows: number[];
  positions: number[];
  direction: number;
}

type Rank = number | bigint | string;

/** Numbers, and text such as `"-$1,200.50"` or `"7%"`, go by size. Other text goes as in `"File 2"`, `"file 10"`. */
function rank(value: unknown): Rank {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isNaN(value))) return value;
  const text = String(value ?? "").trim();
  if (/^\d{16,}$/.test(text)) return BigInt(text);
  if (/^[-+]?\p{Sc}?-?(\d{1,3}(,\d{3})+|\d+)(\.\d+)? ?%?$/u.test(text))
    return Number(text.replace(/[^-.\d]/g, "")) || 0;
  // With its length before it, a run of digits compares as a number does.
  return fold(text).replace(/0*(\d+)/g, (_, digits) => String.fromCharCode(48, digits.length) + digits);
}

/** Sorts `count` rows by `valueAt`, starting from `last`, which it returns untouched if no value has changed. */
export function sortRows(count: number, valueAt: (row: number) => unknown, direction: number, last?: Order): Order {
  const { values = [], ranks = [] } = last ?? {};
  let same = last?.length === count && last.direction === direction;
  for (let row = 0; row < count; row++) {
    const value = valueAt(row);
    if (row < values.length && Object.is(value, values[row])) continue;
    values[row] = value;
    ranks[row] = rank(value);
    same = false;
  }
  if (same) return last as Order;
  values.length = ranks.length = count;
  // Sorting what is nearly sorted takes linear time.
  const rows = last?.rows.filter((row) => row < count) ?? [];
  while (rows.length < count) rows.push(rows.length);
  rows.sort((first, second) => {
    const a = ranks[first];
    const b = ranks[second];
    const textLast = Number(typeof a === "string") - Number(typeof b === "string");
    return direction * (textLast || (a < b ? -1 : Number(a > b))) || first - second;
  });
  const positions = new Array<number>(count);
  for (let position = 0; position < count; position++) positions[rows[position]] = position;
  return { length: count, values, ranks, rows, positions, direction };
}
