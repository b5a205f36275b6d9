/**
 * Which items of a virtual list are drawn. The heights of the others are never known, so its position is an item and a
 * line within that item, not a distance from the start.
 */
import { clamp, clampIndex } from "./values.ts";

/** The drawn part of a list, and the place of the view in it. */
export class ListWindow {
  /** The items from `from` up to `to` are drawn. */
  from = 0;
  to = 0;
  /** The view starts `offset` lines, and a `share` of that item's height, below the top of item `index`. */
  index = 0;
  offset = 0;
  share = 0;
  /** Whether it keeps to the end, and whether it would once there. */
  pinned = false;
  follow = false;
  /** Whether there is anywhere to scroll to, and whether the end is in view. */
  overflows = false;
  ended = false;

  /** Goes to an item, or part of the way into one. */
  jump(position: number, count: number): void {
    this.index = this.from = this.to = clampIndex(position, count || 1);
    this.offset = 0;
    this.share = clamp(position - this.index, 0, 1);
    this.pinned = this.follow && position >= count;
  }

  /**
   * Takes the heights of the drawn items, and widens the window if they do not fill the view; if they do, it narrows to
   * those that show. Returns whether they do.
   */
  fit(heights: number[], count: number, height: number): boolean {
    const { from, to } = this;
    const total = sum(heights);
    const own = this.index - from;
    let y = sum(heights.slice(0, own)) + this.offset + Math.round(this.share * (heights[own] ?? 0));
    this.ended = to === count && (this.pinned || y >= total - height);
    if (this.ended) y = total - height;
    if (from === 0) y = Math.max(0, y);
    this.pinned = this.follow && this.ended;
    this.overflows = to - from < count || total > height;
    this.share = 0;
    let start = 0;
    let end = from;
    heights.forEach((lines, at) => {
      if (start <= y || at === 0) [this.index, this.offset] = [from + at, y - start];
      if (start < y + height || at === 0) end = from + at + 1;
      start += lines;
    });
    const shortest = heights.reduce((least, lines) => Math.min(least, lines), Infinity);
    if (y < 0) this.from = Math.max(0, from + Math.floor(y / shortest));
    else if (y + height > total && to < count)
      this.to = Math.min(count, to + Math.ceil((y + height - total) / shortest));
    else [this.from, this.to] = [this.index, end];
    return this.from >= from && this.to <= to;
  }
}

/** The total of some numbers. */
export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
