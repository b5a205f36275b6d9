/** Sorting that leaves time for keys and frames, however many rows there are. */
import { setImmediate } from "node:timers/promises";
import { type CsvColumn, compareText, whyUnordered } from "./columns.ts";

/** A sort keeps one column in memory, so it is refused past about this many bytes. */
const MOST_BYTES = 500e6;
const STEPS_PER_SLICE = 20_000;

/** Gathers one column's cells, and then gives their order: numbers or days, then text, and empty cells always last. */
export class Sorter {
  /** Why there will be no order, if so. */
  refusal: string | undefined;
  private readonly column: CsvColumn;
  private readonly direction: number;
  private readonly keys: (number | string)[] = [];
  private bytes = 0;

  constructor(column: CsvColumn, descending: boolean) {
    this.refusal = whyUnordered(column);
    this.column = column;
    this.direction = descending ? -1 : 1;
  }

  add(cell = ""): void {
    if (this.refusal) return;
    const key = this.column.toNumber(cell) ?? cell.trim();
    this.keys.push(key);
    this.bytes += typeof key === "string" ? 48 + key.length : 32;
    if (this.bytes > MOST_BYTES) this.refusal = "Sorting so many rows would take over 500 MB. Filter them first.";
  }

  /** The places of the cells in the order of their adding, sorted by merging. Ties keep that order. */
  async order(signal: AbortSignal): Promise<Uint32Array> {
    const { length } = this.keys;
    let from = new Uint32Array(length).map((_, place) => place);
    let into = new Uint32Array(length);
    let steps = 0;
    for (let run = 1; run < length; run *= 2) {
      for (let start = 0; start < length; start += 2 * run) {
        const [middle, end] = [Math.min(start + run, length), Math.min(start + 2 * run, length)];
        for (let left = start, right = middle, at = start; at < end; at++) {
          const takesLeft = right === end || (left < middle && this.compare(from[left], from[right]) <= 0);
          into[at] = from[takesLeft ? left++ : right++];
          if (++steps % STEPS_PER_SLICE === 0) await setImmediate(undefined, { signal });
        }
      }
      [from, into] = [into, from];
    }
    return from;
  }

  private compare(first: number, second: number): number {
    const [one, other] = [this.keys[first], this.keys[second]];
    if (one === other) return 0;
    if (typeof one === "number") return typeof other === "number" ? this.direction * (one - other) : -1;
    if (typeof other === "number" || !one) return 1;
    return other ? this.direction * compareText(one, other) : -1;
  }
}
