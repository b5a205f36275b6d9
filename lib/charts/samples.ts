/**
 * Apps change their arrays in place, and nothing short of reading every number can tell that they did. So a chart keeps
 * a copy and compares it in each pass, which costs a fraction of drawing, and works from the copy alone.
 */

/** Numbers in an array or a typed array. `null`, `undefined`, `NaN` and the infinities are missing values. */
export type Values = ArrayLike<number | null | undefined>;

/** What a chart says of its numbers in the tree. The last four are `null` if none is there. */
export interface Summary {
  /** How many numbers there are. */
  count: number;
  /** How many more are missing. */
  missing: number;
  min: number | null;
  max: number | null;
  mean: number | null;
  /** The last that is not missing. */
  last: number | null;
}

/** A chart's own copy of some numbers. */
export class Samples {
  /** Finite numbers, and `NaN` where one is missing. */
  values = new Float64Array(0);
  /** A new object whenever the numbers change, so it serves as a cache key. */
  summary: Summary = summarize(this.values);
  private source: Values | undefined;
  private version: unknown;

  /** Catches up with `source`. It is not read if it is the same array, and frozen or of the same `version`. */
  update(source: Values, version?: unknown): this {
    checkList(source, "numbers, as in [3, 1, 4]");
    const sameLength = source.length === this.values.length;
    const promised = this.version !== undefined && Object.is(version ?? Object.isFrozen(source), this.version);
    if (sameLength && promised && source === this.source) return this;
    this.source = source;
    this.version = version ?? (Object.isFrozen(source) || undefined);
    const from = sameLength ? firstDifference(source, this.values) : 0;
    if (sameLength && from === source.length) return this;
    if (!sameLength) this.resize(source.length);
    const { values } = this;
    for (let index = from; index < values.length; index++) values[index] = toSample(source[index]);
    this.summary = summarize(values);
    return this;
  }

  /** With room to spare, so that an array which grows by one each frame is not allocated each frame. */
  private resize(length: number): void {
    const { buffer } = this.values;
    const fits = length * 8 <= buffer.byteLength && length * 32 >= buffer.byteLength;
    this.values = new Float64Array(fits ? buffer : new ArrayBuffer(Math.ceil(length * 1.25) * 8), 0, length);
  }
}

/** Throws unless a chart was given a list. */
export function checkList(list: ArrayLike<unknown>, of: string): void {
  if (typeof list === "object" && typeof list?.length === "number") return;
  throw new TypeError(`A chart got ${list === null ? "null" : typeof list} for its data. Write an array of ${of}.`);
}

/** A finite number, or `NaN` for a missing one. */
export function toSample(value: number | null | undefined): number {
  if (typeof value === "number") return value - value === 0 ? value : Number.NaN;
  if (value === null || value === undefined) return Number.NaN;
  throw new TypeError(`A chart got a value of type ${typeof value}. Write Number(value), or null for a missing one.`);
}

function firstDifference(source: Values, values: Float64Array): number {
  const { length } = values;
  for (let index = 0; index < length; index++) {
    const value = source[index];
    if (value !== values[index] && !Object.is(toSample(value), values[index])) return index;
  }
  return length;
}

function summarize(values: Float64Array): Summary {
  const { length } = values;
  let count = 0;
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  let last = 0;
  for (let index = 0; index < length; index++) {
    const value = values[index];
    if (Number.isNaN(value)) continue;
    if (value < min) min = value;
    if (value > max) max = value;
    sum += value;
    last = value;
    count++;
  }
  if (count === 0) return { count, missing: length, min: null, max: null, mean: null, last: null };
  const mean = Number.isFinite(sum) ? sum / count : values.reduce((total, value) => total + (value / count || 0), 0);
  return { count, missing: length - count, min, max, mean: Math.min(max, Math.max(min, mean)), last };
}
