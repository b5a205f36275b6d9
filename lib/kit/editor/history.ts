/** The steps that undo and redo take. */
import { copyOf, type Pieces } from "./pieces.ts";

/** How to take a change back: put `text` in place of `from` up to `to`, and restore the selection. */
export interface Step {
  from: number;
  to: number;
  text: string;
  anchor: number;
  caret: number;
}

/** A text and its selection, just before a change. */
interface Before {
  readonly rows: Pieces;
  readonly anchor: number;
  readonly caret: number;
}

const MOST_STEPS = 200;
/** Once the steps hold this many units of text between them, older steps are dropped. */
const MOST_REMEMBERED = 1 << 25;

function textBetween({ rows }: Before, from: number, to: number): string {
  return from < to ? copyOf(rows.slice(from, to)) : "";
}

/** The step that takes back the replacing of a range by `length` units. */
export function stepFor(before: Before, from: number, to: number, length: number): Step {
  return { from, to: from + length, text: textBetween(before, from, to), anchor: before.anchor, caret: before.caret };
}

/** A new list of steps that also takes back that change: by one more step, or if it `joins` by a wider last one. */
export function withChange(
  earlier: readonly Step[],
  before: Before,
  from: number,
  to: number,
  length: number,
  joins: boolean,
): Step[] {
  const steps = earlier.slice();
  const last = (joins && steps.pop()) || stepFor(before, from, from, 0);
  const low = Math.min(from, last.from);
  const high = Math.max(to, last.to);
  const text = textBetween(before, low, last.from) + last.text + textBetween(before, last.to, high);
  steps.push({ from: low, to: high + length - (to - from), text, anchor: last.anchor, caret: last.caret });
  // Typing only widens the last step, which leaves the list within its limits.
  if (steps.length === earlier.length && text.length === last.text.length) return steps;
  let size = 0;
  const oldest = steps.findLastIndex((step) => {
    size += step.text.length;
    return size > MOST_REMEMBERED;
  });
  return steps.slice(Math.max(oldest, 0, steps.length - MOST_STEPS));
}

/** The range of `old` that was replaced to make `text`. Where several ranges would do, it is the one at the caret. */
export function changeBetween(old: string, text: string, caret: number): [from: number, to: number] {
  const shorter = Math.min(old.length, text.length);
  const growth = text.length - old.length;
  let from = 0;
  let to = old.length;
  const matchEnd = (stop: number): void => {
    while (to > stop && to + growth > from && old.charCodeAt(to - 1) === text.charCodeAt(to + growth - 1)) to--;
  };
  matchEnd(caret);
  while (from < shorter - (old.length - to) && old.charCodeAt(from) === text.charCodeAt(from)) from++;
  matchEnd(from);
  return [from, to];
}
