/** An edit this near the last one joins it in the middle piece. */
const NEAR = 2048;

/** Matches a run of some kind of character: backwards from `lastIndex`, and forwards. */
export type Kind = () => readonly [backwards: RegExp, forwards: RegExp];

/** Runs are matched 200 code points at a time, well inside the window that {@link Pieces.skip} reads. */
export function kind(characters: string): Kind {
  const run = `([${characters}]{0,200})`;
  let patterns: ReturnType<Kind> | undefined;
  // Made on first use, as a class of Unicode letters costs every app a millisecond of start-up.
  return () => {
    patterns ??= [new RegExp(`(?<=${run})`, "uy"), new RegExp(run, "uy")];
    return patterns;
  };
}

/** The same text in memory of its own. A slice would keep the whole string that it was cut from alive. */
export function copyOf(slice: string): string {
  return ` ${slice}`.slice(1);
}

/**
 * A string that is cheap to edit, however long. Engines join strings without copying, but copy the whole as soon as
 * one character of the result is read. So `value` is only handed out, and all reading goes to its three pieces.
 */
export class Pieces {
  value = "";
  private head = "";
  private middle = "";
  private tail = "";

  slice(from: number, to: number): string {
    const start = this.head.length;
    if (to <= start) return this.head.substring(from, to);
    const end = start + this.middle.length;
    return (
      this.head.substring(from, to) +
      this.middle.substring(from - start, to - start) +
      this.tail.substring(from - end, to - end)
    );
  }

  replace(from: number, to: number, text: string): void {
    const end = this.head.length + this.middle.length;
    const low = Math.min(from, this.head.length);
    const high = Math.max(to, end);
    if (high - low > NEAR) {
      this.head = this.value.slice(0, from);
      this.middle = text;
      this.tail = this.value.slice(to);
    } else {
      this.middle = this.slice(low, from) + text + this.slice(to, high);
      this.head = this.head.slice(0, low);
      this.tail = this.tail.slice(high - end);
    }
    this.value = this.head + this.middle + this.tail;
  }

  /** Where the first line break from an offset on is; or else the end of the text, or `limit`. */
  lineEnd(from: number, limit = Infinity): number {
    const end = Math.min(limit, this.value.length);
    for (let at = from; at < end; at += 256) {
      const found = this.slice(at, at + 256).search(/[\r\n]/);
      if (found >= 0) return Math.min(at + found, end);
    }
    return end;
  }

  /** Where a run of each kind in turn ends, going from `from` in a direction. */
  skip(from: number, direction: number, ...kinds: Kind[]): number {
    let at = from;
    for (const patterns of kinds) {
      const [backwards, forwards] = patterns();
      const pattern = direction < 0 ? backwards : forwards;
      for (let length = 1; length > 0; at += direction * length) {
        const window = direction < 0 ? this.slice(at - 512, at) : this.slice(at, at + 512);
        pattern.lastIndex = direction < 0 ? window.length : 0;
        length = (pattern.exec(window) as RegExpExecArray)[1].length;
      }
    }
    return at;
  }
}
