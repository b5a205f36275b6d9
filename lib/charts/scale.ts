/** Ranges of numbers, round ticks within them, and their labels. All of it holds from 5e-324 to 1.8e308. */

/** A range with `min` below `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The ends of a range that an app has fixed. */
export interface Bounds {
  /** The lowest value shown. It comes from the data if left out. */
  min?: number;
  /** The highest value shown. It comes from the data if left out. */
  max?: number;
}

/** A range with round values in it, `step` apart. */
export interface Scale extends Range {
  readonly step: number;
  readonly ticks: readonly number[];
}

/** `value`, or the nearer end of the range that it is outside. */
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
const finite = (value: number): number => clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE);

/** Where a value lies in a range: 0 at its bottom, 1 at its top. */
export function fraction(value: number, { min, max }: Range): number {
  const span = max - min;
  return span === Infinity ? (value / 2 - min / 2) / (max / 2 - min / 2) : (value - min) / span;
}

/** The least and the greatest of some data, or `null` if there is none. */
export interface Extent {
  min: number | null;
  max: number | null;
}

/** The extent that covers several. */
export function extentOf(extents: readonly Extent[]): Extent {
  const min = extents.reduce((least, extent) => Math.min(least, extent.min ?? least), Infinity);
  const max = extents.reduce((most, extent) => Math.max(most, extent.max ?? most), -Infinity);
  return min <= max ? { min, max } : { min: null, max: null };
}

/** The range for data from `low` to `high`. A bound that is not finite, such as `Math.max()` of an empty list, is ignored. */
export function rangeOf(low: number | null, high: number | null, bounds: Bounds = {}): Range {
  const [floor, ceiling] = [bounds.min, bounds.max].map((end) => (Number.isFinite(end) ? end : undefined));
  if (floor !== undefined && ceiling !== undefined && floor > ceiling) {
    throw new RangeError(`A chart's min (${floor}) is above its max (${ceiling}). Write the lower one as min.`);
  }
  const min = floor ?? Math.min(low ?? 0, ceiling ?? Infinity);
  const max = ceiling ?? Math.max(high ?? 0, min);
  if (min < max) return { min, max };
  const margin = Math.abs(min) / 2 || 1;
  if (floor !== undefined || (min === 0 && ceiling === undefined)) {
    if (min < Number.MAX_VALUE) return { min, max: finite(min + margin) };
  } else if (ceiling !== undefined && max > -Number.MAX_VALUE) return { min: finite(min - margin), max };
  return { min: finite(min - margin), max: finite(max + margin) };
}

/** The size of one of `count` equal parts of a range. */
export const partSize = ({ min, max }: Range, count: number): number => finite(max / count - min / count);

/** Round steps from `least` upwards, over three powers of ten: 1, 2, 5, 10 and so on. */
export function roundSteps(least: number): number[] {
  const power = Math.floor(Math.log10(least));
  return [0, 1, 2, 3]
    .flatMap((more) => [1, 2, 5].map((digit) => Number(`${digit}e${power + more}`)))
    .filter((step) => step >= least * (1 - 1e-9) && step > 0 && step < Infinity);
}

/** `count * step`, as it would be written: 0.3, not 0.30000000000000004. */
export function multiple(count: number, step: number): number {
  const [digit, power] = step.toExponential().split("e");
  const digits = count * Number(digit);
  return Math.abs(digits) < 1e21 ? Number(`${digits}e${power}`) : count * step;
}

/** A range with a tick at each multiple of `step`, or at its ends if numbers cannot be that close. */
export function withTicks(range: Range, step: number | undefined): Scale {
  const { min, max } = range;
  if (!step || Math.max(-min, max) / step > 1e15) return { min, max, step: partSize(range, 1), ticks: [min, max] };
  const ticks: number[] = [];
  for (let count = Math.ceil(min / step - 1e-9); count <= max / step + 1e-9; count++) ticks.push(multiple(count, step));
  return { min, max, step, ticks };
}

/**
 * A scale over `rows` steps from one row to the next. Unless its ends are fixed, it is widened as little as will put
 * every tick exactly on a row, the same number of rows apart. `finest` is the least step that means anything.
 */
export function rowScale(range: Range, rows: number, bounds: Bounds, finest = 0): Scale {
  const apart = rows < 4 ? 1 : rows < 14 ? 2 : 3;
  const steps = roundSteps(Math.max(finest, partSize(range, Math.max(1, rows / apart))));
  let best: Scale | undefined;
  let least = Infinity;
  for (const step of range.max === bounds.max ? [] : steps.slice(0, 3)) {
    const [low, high] = [range.min / step, range.max / step];
    const lowestRow = (perTick: number): number => Math.floor(low * perTick + 1e-9);
    let perTick = Math.min(rows, Math.floor(rows / (high - low) + 1e-9));
    if (high * perTick - lowestRow(perTick) > rows + 1e-9) perTick--;
    if (!(perTick >= apart)) continue;
    const fixed = range.min === bounds.min;
    if (fixed && low * perTick - lowestRow(perTick) > 1e-9) continue;
    const min = Math.min(range.min, (lowestRow(perTick) / perTick) * step);
    const max = Math.max(range.max, ((lowestRow(perTick) + rows) / perTick) * step);
    // A little unused room is better than a scale with hardly a tick.
    const cost = (max - min) * (1 + perTick / 15);
    if (!(cost < least)) continue;
    const tried = withTicks({ min, max }, step);
    if (tried.ticks.length < 2) continue;
    least = cost;
    best = tried;
  }
  const scale = best ?? withTicks(range, steps[0]);
  return scale.ticks.length > 1 ? scale : withTicks(range, undefined);
}

const SUFFIXES = ["", "k", "M", "G", "T"];

/** As in `1.5e21`: with no trailing zeros and no plus sign. */
const scientific = (value: number, digits: number): string => value.toExponential(digits).replace(/\.?0*e\+?/, "e");

/** Writes a scale's ticks alike, with just the digits that tell them apart. */
export function tickFormat({ min, max, step, ticks }: Scale): (value: number) => string {
  const largest = Math.max(-min, max);
  const power = Math.floor(Math.log10(largest));
  // Ticks at the very ends of a range are not round, and take two more digits.
  const round = ticks.every((tick) => Math.abs(tick / step - Math.round(tick / step)) < 1e-3);
  const place = Math.floor(Math.log10(step) + 1e-9) - (round && /^\de/.test(step.toExponential()) ? 0 : 2);
  if (power >= 15 || power < -4 || place < -20) {
    const digits = clamp(power - place, 0, 16);
    return (value) => (value === 0 ? "0" : scientific(value, digits));
  }
  const thousands = power < 4 ? 0 : clamp(Math.floor(Math.min(power, place + 2) / 3), 0, 4);
  const decimals = Math.max(0, thousands * 3 - place);
  return (value) => {
    const text = (value / 1000 ** thousands).toFixed(decimals);
    return value === 0 ? "0" : (round ? text : Number(text)) + SUFFIXES[thousands];
  };
}

/** One number in a few cells: 1234, 12.3k, 0.0123, 1.23e-7. */
export function formatValue(value: number): string {
  const size = Math.abs(value);
  if (size >= 999.5e12 || (size < 1e-4 && size > 0)) return scientific(value, 2);
  if (size < 9999.5) return String(size < 100 ? Number(value.toPrecision(3)) : Math.round(value));
  const rounded = Number(value.toPrecision(3));
  const thousands = Math.floor(Math.log10(Math.abs(rounded)) / 3);
  return rounded / 1000 ** thousands + SUFFIXES[thousands];
}
