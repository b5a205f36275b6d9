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
    // This throws for a BigInt array, with a clearer message than the copy below would give.
    toSample(source[0]);
    const sameLength = source.length === this.values.length;
    const declaredSame = this.version !== undefined && Object.is(version ?? Object.isFrozen(source), this.version);
    if (sameLength && declaredSame && source === this.source) return this;
    this.source = source;
    this.version = version ?? (Object.isFrozen(source) || undefined);
    if (sameLength && holdsSame(source, this.values)) return this;
    if (!sameLength) this.resize(source.length);
    const { values } = this;
    if (ArrayBuffer.isView(source)) values.set(source as ArrayLike<number>);
    else copyList(source, values);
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
  if (typeof list === "object" && Number.isInteger(list?.length) && list.length >= 0) return;
  throw new TypeError(`A chart got ${list === null ? "null" : typeof list} for its data. Write an array of ${of}.`);
}

/** A finite number, or `NaN` for a missing one. */
export function toSample(value: number | null | undefined): number {
  if (typeof value === "number") return value - value === 0 ? value : Number.NaN;
  if (value === null || value === undefined) return Number.NaN;
  throw new TypeError(`A chart got a value of type ${typeof value}. Write Number(value), or null for a missing one.`);
}

/** A loop, since the native copy is ten times slower on an array whose numbers the engine has boxed. */
function copyList(source: Values, values: Float64Array): void {
  for (let index = 0; index < values.length; index++) {
    const value = source[index];
    if (typeof value === "number") values[index] = value;
    else values[index] = toSample(value);
  }
}

function holdsSame(source: Values, values: Float64Array): boolean {
  const { length } = values;
  for (let index = 0; index < length; index++) {
    const value = source[index];
    if (value !== values[index] && !Object.is(toSample(value), values[index])) return false;
  }
  return true;
}

function summarize(values: Float64Array): Summary {
  const [min, max, sum, missing] = scan(values);
  const count = values.length - missing;
  if (count === 0) return { count, missing, min: null, max: null, mean: null, last: null };
  const mean = Number.isFinite(sum) ? sum / count : values.reduce((total, value) => total + (value / count || 0), 0);
  const last = values.findLast(Number.isFinite) ?? null;
  return { count, missing, min, max, mean: Math.min(max, Math.max(min, mean)), last };
}

/**
 * The least, the greatest, the sum and how many are missing. It also turns the infinities into `NaN`, which saves a pass.
 * With the running values in an array rather than in variables, V8 runs this loop over twice as fast.
 */
function scan(values: Float64Array): Float64Array {
  const found = Float64Array.of(Infinity, -Infinity, 0, 0);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value >= found[0] && value <= found[1]) found[2] += value;
    else if (Number.isFinite(value)) {
      found[0] = Math.min(found[0], value);
      found[1] = Math.max(found[1], value);
      found[2] += value;
    } else {
      values[index] = Number.NaN;
      found[3]++;
    }
  }
  return found;
}
