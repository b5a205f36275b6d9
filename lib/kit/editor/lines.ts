import { bisect } from "../../core/index.ts";
import type { Pieces } from "./pieces.ts";

/** The last character of each line break. */
const BREAKS = /\n|\r(?!\n)/g;
/** The next question is most likely about the next row. */
const READ_AHEAD = 1024;

function countBreaks(text: string): number {
  return text.match(BREAKS)?.length ?? 0;
}

/** Where a text's lines start, however they wrap. The text is read only a little further down than it is asked about. */
export class Lines {
  private readonly text: Pieces;
  private readonly starts = [0];
  /** Every line that starts up to this offset is in `starts`. */
  private read = 0;
  private total: number | undefined = undefined;

  constructor(text: Pieces) {
    this.text = text;
  }

  /** How many lines there are. */
  get count(): number {
    this.total ??= countBreaks(this.text.value) + 1;
    return this.total;
  }

  /** Call it before a range is replaced. Returns a line above which nothing changes. */
  edit(from: number, to: number, inserted: string): number {
    const { text, starts } = this;
    // With a character on each side, as an edit can join or part a CR and an LF.
    if (this.total !== undefined) {
      const edited = text.slice(from - 1, from) + inserted + text.slice(to, to + 1);
      this.total += countBreaks(edited) - countBreaks(text.slice(from - 1, to + 1));
    }
    this.read = Math.max(0, Math.min(this.read, from - 1));
    while (starts[starts.length - 1] > this.read) starts.pop();
    return starts.length - 1;
  }

  /** The line that holds an offset, from 0. */
  indexAt(offset: number): number {
    const { starts, read } = this;
    if (offset > read) {
      const end = Math.min(offset + READ_AHEAD, this.text.value.length);
      // With one more character, which may be the LF after a CR.
      const text = this.text.slice(read, end + 1);
      BREAKS.lastIndex = 0;
      while (BREAKS.test(text) && read + BREAKS.lastIndex <= end) starts.push(read + BREAKS.lastIndex);
      this.read = end;
    }
    return lastAtMost(starts, offset);
  }

  /** Where a line starts that {@link indexAt} has reached. */
  start(index: number): number {
    return this.starts[index] ?? this.text.value.length;
  }
}

/** The place of the last of some rising numbers that is not above `limit`, or 0. */
export function lastAtMost(numbers: readonly number[], limit: number): number {
  return bisect(1, numbers.length, (at) => numbers[at] > limit) - 1;
}
