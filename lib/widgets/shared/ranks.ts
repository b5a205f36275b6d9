/**
 * What each row of a table sorts as: a string of 16-bit units that compares unit by unit. They lie in one array, as a
 * million small strings would spend most of a sort in the garbage collector.
 *
 *   a number   1, then doubles that add up to it and end with zero, four units each
 *   text       2, then its folded code units; a run of digits is "0", its length, and the digits
 */
import { foldText } from "./parts.ts";

const AMOUNT = /^[-+]?\p{Sc}?-?(\d{1,3}(,\d{3})+|\d+)(\.\d+)? ?%?$/u;
const ZERO = 48;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
const double = new DataView(new ArrayBuffer(8));

/** Numbers, and text such as `"-$1,200.50"` or `"7%"`, go by size. Other text goes as in `"File 2"`, `"file 10"`. */
export class Ranks {
  /** A row's rank is `units` from its start up to its end. */
  private units = new Uint16Array(256);
  readonly starts: number[];
  readonly ends: number[];
  /** How many units are written, and how many of those belong to values that have been replaced. */
  private used = 0;
  private stale = 0;

  constructor(count: number) {
    this.starts = new Array<number>(count).fill(0);
    this.ends = new Array<number>(count).fill(0);
  }

  /** Whether most of it is replaced values, so that it is time to start again. */
  get wasteful(): boolean {
    return this.stale * 2 > this.used;
  }

  /** Ranks a row by a value. */
  set(row: number, value: unknown): void {
    this.stale += (this.ends[row] ?? 0) - (this.starts[row] ?? 0);
    this.starts[row] = this.used;
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isNaN(value))) this.writeNumber(value);
    else {
      const text = String(value ?? "").trim();
      if (!AMOUNT.test(text)) this.writeText(foldText(text));
      else this.writeNumber(/^\d{16,}$/.test(text) ? BigInt(text) : Number(text.replace(/[^-.\d]/g, "")));
    }
    this.ends[row] = this.used;
  }

  /** How many units two rows share at their start, given that it is `from` or more; at most `limit`. */
  shared(first: number, second: number, from: number, limit: number): number {
    const { units, starts, ends } = this;
    const a = starts[first];
    const b = starts[second];
    const end = Math.min(limit, ends[first] - a, ends[second] - b);
    let at = Math.min(from, end);
    while (at < end && units[a + at] === units[b + at]) at++;
    return at;
  }

  /** A row's unit at an offset; 0 past its end. */
  unit(row: number, offset: number): number {
    const at = this.starts[row] + offset;
    return at < this.ends[row] ? this.units[at] : 0;
  }

  /** Negative if `first` comes first, positive if `second` does, and 0 if they tie. */
  compare(first: number, second: number): number {
    const at = this.shared(first, second, 0, 1 << 29);
    return this.unit(first, at) - this.unit(second, at);
  }

  private writeNumber(value: number | bigint): void {
    this.reserve(1)[this.used++] = 1;
    for (let rest = value; ; ) {
      const part = Number(rest) || 0;
      const units = this.reserve(4);
      double.setFloat64(0, part);
      // With these bits flipped, doubles order as unsigned integers do.
      for (let at = 0; at < 8; at += 2)
        units[this.used++] = double.getUint16(at) ^ (part < 0 ? 0xffff : at ? 0 : 0x8000);
      if (part === 0) return;
      rest = typeof rest === "bigint" && Number.isFinite(part) ? rest - BigInt(part) : 0;
    }
  }

  private writeText(text: string): void {
    const units = this.reserve(1 + text.length * 3);
    let { used } = this;
    units[used++] = 2;
    for (let at = 0; at < text.length; ) {
      if (!isDigit(text.charCodeAt(at))) {
        // A NUL, which is never shown, would look like the end.
        if (text.charCodeAt(at)) units[used++] = text.charCodeAt(at);
        at++;
        continue;
      }
      while (at + 1 < text.length && text.charCodeAt(at) === ZERO && isDigit(text.charCodeAt(at + 1))) at++;
      units[used] = ZERO;
      const digits = used + 2;
      for (used = digits; at < text.length && isDigit(text.charCodeAt(at)); ) units[used++] = text.charCodeAt(at++);
      units[digits - 1] = used - digits;
    }
    this.used = used;
  }

  private reserve(count: number): Uint16Array {
    if (this.used + count > this.units.length) {
      const { units } = this;
      this.units = new Uint16Array((this.used + count) * 2);
      this.units.set(units);
    }
    return this.units;
  }
}
