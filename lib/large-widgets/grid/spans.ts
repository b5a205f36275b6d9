/** Sets of rows as sorted spans that do not touch, so that a billion selected rows cost no more than one. */
import { bisect } from "cellwire/kit";
import type { Span } from "./types.ts";

/** The span that has two places as its ends, in either order. */
export const between = (one: number, other: number): Span => ({
  start: Math.min(one, other),
  end: Math.max(one, other) + 1,
});

export const within = ({ start, end }: Span, at: number): boolean => at >= start && at < end;

export const sizeOf = (spans: readonly Span[]): number => spans.reduce((sum, { start, end }) => sum + end - start, 0);

export function sameSpans(one: readonly Span[], other: readonly Span[]): boolean {
  return (
    one === other ||
    (one.length === other.length &&
      one.every(({ start, end }, at) => start === other[at].start && end === other[at].end))
  );
}

/** Any spans as a set. */
export function merged(spans: readonly Span[]): Span[] {
  const set: Span[] = [];
  for (const { start, end } of spans.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const last = set.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else set.push({ start, end });
  }
  return set;
}

/** The rows from 0 up to `count` that are not in a set. */
function inverted(set: readonly Span[], count: number): Span[] {
  return merged(
    [...set, { start: count, end: count }].map(({ start }, at) => ({ start: set[at - 1]?.end ?? 0, end: start })),
  );
}

/** A set with some rows added; or taken out, if it has them all. */
export function toggled(set: readonly Span[], rows: readonly Span[], count: number): Span[] {
  const added = merged([...set, ...rows]);
  return sizeOf(added) > sizeOf(set) ? added : inverted(merged([...inverted(set, count), ...rows]), count);
}

export function includes(set: readonly Span[], row: number): boolean {
  const first = bisect(0, set.length, (at) => set[at].end > row);
  return first < set.length && set[first].start <= row;
}

/** Each row of some spans. */
export function* eachOf(spans: readonly Span[]): Generator<number> {
  for (const { start, end } of spans) for (let row = start; row < end; row++) yield row;
}

/** The set of rows, from 0 up to `count`, that pass a test. */
export function spansWhere(count: number, test: (row: number) => boolean): Span[] {
  const set: Span[] = [];
  for (let row = 0; row < count; row++) {
    if (!test(row)) continue;
    if (set.at(-1)?.end === row) set[set.length - 1].end++;
    else set.push({ start: row, end: row + 1 });
  }
  return set;
}
