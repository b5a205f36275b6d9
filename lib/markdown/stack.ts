/** Parts stacked from top to bottom, each of some height that depends on the width. */
import type { Run } from "../api.ts";

/** What is known of the parts at one width. */
interface Fit {
  key: number | string;
  /** The row after each part's last. */
  ends: number[];
  /** The rows of the parts that have been in view. */
  drawn: (readonly Run[][] | undefined)[];
}

/** Running totals of heights, so that adding a part costs the same however many there are, as does finding a row. */
export class Stack {
  private fit: Fit = { key: -1, ends: [], drawn: [] };
  /** A scrolling box tries its content both with and without a scrollbar. */
  private other: Fit = { key: -1, ends: [], drawn: [] };

  /** Forgets the parts from `index` on. */
  forget(index: number): void {
    for (const { ends, drawn } of [this.fit, this.other]) {
      if (ends.length > index) ends.length = index;
      if (drawn.length > index) drawn.length = index;
    }
  }

  /** The total height of `count` parts. `key` stands for all that their heights depend on. */
  measure(key: number | string, count: number, heightOf: (index: number) => number): number {
    if (this.fit.key !== key) {
      const next = this.other.key === key ? this.other : { key, ends: [], drawn: [] };
      this.other = this.fit;
      this.fit = next;
    }
    const { ends } = this.fit;
    let total = ends.length > 0 ? ends[ends.length - 1] : 0;
    while (ends.length < count) {
      total += heightOf(ends.length);
      ends.push(total);
    }
    return total;
  }

  /** The part that holds `row`, as last measured. */
  partAt(row: number): number {
    const { ends } = this.fit;
    let low = 0;
    for (let high = ends.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if (ends[middle] > row) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The first row of a part. */
  top(index: number): number {
    return index > 0 ? this.fit.ends[index - 1] : 0;
  }

  /** One row, for parts that are drawn whole and kept. */
  row(row: number, draw: (index: number) => readonly Run[][]): readonly Run[] {
    const index = this.partAt(row);
    const { drawn } = this.fit;
    // Filled in order, as an array with a large hole turns into a slow dictionary.
    while (drawn.length <= index) drawn.push(undefined);
    drawn[index] ??= draw(index);
    return drawn[index][row - this.top(index)];
  }
}
