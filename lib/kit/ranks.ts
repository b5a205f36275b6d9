/** What each row of a table sorts as: quantities come first, by size, and then text, as `Intl.Collator` orders it. */
import { safeLine } from "../core/index.ts";
import { DEPENDS, NUMBER_CLUES, readingOf, readQuantity } from "./quantities.ts";

let collator: Intl.Collator | undefined;

/** The order of text in the user's language, in which `file 2` comes before `file 10`. */
export function compareText(first: string, second: string): number {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return first === second ? 0 : collator.compare(first, second);
}

/** The ranks of one column's values. */
export class Ranks {
  /** Each row's quantity, or NaN. */
  readonly amounts: number[];
  /** Each row's text; empty for a quantity, unless that has words after it. */
  readonly texts: string[];
  private readonly clues: number[];
  /** The integers that a double cannot hold, by row. */
  private readonly exact = new Map<number, bigint>();
  private reading = readingOf(0);

  constructor(count: number) {
    this.amounts = new Array<number>(count).fill(Number.NaN);
    this.texts = new Array<string>(count).fill("");
    this.clues = new Array<number>(count).fill(0);
  }

  /**
   * Ranks the rows in `changed`, or all. Returns whether the others kept their ranks: one value can change how its
   * whole column is read.
   */
  update(values: readonly unknown[], changed?: readonly number[]): boolean {
    if (changed) for (const row of changed) this.set(row, values[row]);
    else for (let row = 0; row < values.length; row++) this.set(row, values[row]);
    this.amounts.length = this.texts.length = this.clues.length = values.length;
    const reading = readingOf(this.clues.reduce((all, clues) => all | clues, 0));
    if (JSON.stringify(reading) === JSON.stringify(this.reading)) return true;
    this.reading = reading;
    for (let row = 0; row < values.length; row++) if (this.clues[row] & DEPENDS) this.set(row, values[row]);
    return false;
  }

  /** Negative if `first` comes first, positive if `second` does, and 0 if they tie. */
  compare(first: number, second: number): number {
    const a = this.amounts[first];
    const b = this.amounts[second];
    if (a < b) return -1;
    if (a > b) return 1;
    if (Number.isNaN(a) !== Number.isNaN(b)) return Number.isNaN(a) ? 1 : -1;
    if (Math.abs(a) > Number.MAX_SAFE_INTEGER) {
      const [exactA, exactB] = [this.exact.get(first) ?? a, this.exact.get(second) ?? b];
      if (exactA < exactB || exactA > exactB) return exactA < exactB ? -1 : 1;
    }
    return compareText(this.texts[first], this.texts[second]);
  }

  private set(row: number, value: unknown): void {
    if (this.exact.size > 0) this.exact.delete(row);
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isNaN(value))) {
      this.amounts[row] = Number(value);
      this.texts[row] = "";
      this.clues[row] = NUMBER_CLUES;
      if (typeof value === "bigint") this.exact.set(row, value);
      return;
    }
    const source = String(value ?? "");
    const text = (source.includes("\x1b") ? safeLine(source) : source).trim();
    const { amount, worded, clues } = readQuantity(text, this.reading);
    this.amounts[row] = amount;
    this.texts[row] = worded || Number.isNaN(amount) ? text : "";
    this.clues[row] = clues;
    if (Math.abs(amount) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(text)) this.exact.set(row, BigInt(text));
  }
}
