/** Checks on what a view passes to the chain. Each error says what to write instead. */

import { percent } from "../layout/box.ts";
import { AUTO, type Track } from "../layout/spec.ts";

/** Cells, or a percentage of the parent such as `"50%"`. A size includes the border. */
export type Size = number | `${number}%`;

/** A grid column: cells, a percentage, a share of what is left such as `"2fr"`, or its content's width. */
export type GridColumn = Size | `${number}fr` | "auto";

/** Keeps sums of sizes within the integers that the engine handles fastest. */
const LARGEST = 1 << 28;

function mistake(method: string, value: unknown, advice: string): Error {
  return new TypeError(`${method}() got ${typeof value === "string" ? `"${value}"` : String(value)}. Write ${advice}.`);
}

/** A number as whole cells, rounded, and no less than `least`. */
export function toCells(value: number, method: string, least = 0): number {
  if ((value & (LARGEST - 1)) === value) return value | 0;
  if (typeof value !== "number" || Number.isNaN(value)) throw mistake(method, value, `a number, as in ${method}(2)`);
  return Math.max(least, Math.min(LARGEST, Math.round(value))) | 0;
}

/** A count of rows that are drawn only in view, or one of those rows. They are never laid out, so there may be more. */
export function toRows(value: number, method: string, most = Number.MAX_SAFE_INTEGER): number {
  return value > LARGEST && most > LARGEST ? Math.min(most, Math.round(value)) : toCells(value, method);
}

/** A number as whole cells that may be negative. */
export function toOffset(value: number, method: string): number {
  return toCells(value, method, -LARGEST);
}

/** A {@link Size} as a layout length. */
export function toLength(size: Size, method: string): number {
  if (typeof size === "number") return toCells(size, method);
  const value = typeof size === "string" && size.endsWith("%") ? Number.parseFloat(size) : Number.NaN;
  if (!Number.isFinite(value))
    throw mistake(method, size, `cells or a percentage, as in ${method}(20) or ${method}("50%")`);
  return percent(Math.max(0, Math.min(10_000, value)));
}

/** A number from 0 up that need not be whole. */
export function toAmount(value: number, method: string): number {
  if (typeof value === "number" && value >= 0 && value < Infinity) return value;
  throw mistake(method, value, "a number from 0 up");
}

/** One of a few names. */
export function toChoice<Name extends string>(value: Name, choices: readonly Name[], method: string): Name {
  if (choices.includes(value)) return value;
  throw mistake(method, value, `one of "${choices.join('", "')}"`);
}

/** The columns of a grid as layout takes them: `last` itself if they are the same, so that the grid counts as unchanged. */
export function toTracks(columns: number | readonly GridColumn[], last: readonly Track[] = []): readonly Track[] {
  const tracks = readTracks(columns);
  const same = ({ length, grow }: Track, at: number): boolean => length === last[at].length && grow === last[at].grow;
  return tracks.length === last.length && tracks.every(same) ? last : tracks;
}

function readTracks(columns: number | readonly GridColumn[]): Track[] {
  const count = typeof columns === "number" ? columns : columns?.length;
  if (!(Number.isInteger(count) && count >= 1 && count <= 2000)) {
    throw mistake("grid", columns, 'from 1 to 2,000 columns, as in grid(3, body) or grid([10, "1fr", "auto"], body)');
  }
  if (typeof columns === "number") return new Array(count).fill({ length: AUTO, grow: 1 });
  return columns.map((column) => {
    if (column === "auto") return { length: AUTO, grow: 0 };
    if (typeof column === "string" && column.endsWith("fr"))
      return { length: AUTO, grow: toAmount(Number.parseFloat(column), "grid") };
    return { length: toLength(column as Size, "grid"), grow: 0 };
  });
}
