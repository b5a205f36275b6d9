import type { Color, Context, Element } from "../api.ts";
import { type AxisOptions, paintAxes } from "./axes.ts";
import { columns, peaks } from "./blocks.ts";
import { chartElement, type DataOptions, paintEmpty, paintLines } from "./chart.ts";
import { cacheOf } from "./chart-cache.ts";
import { readOptions } from "./chart-options.ts";
import type { Summary, Values } from "./samples.ts";
import { type Bounds, clamp, fraction, multiple, partSize, type Range, rangeOf, roundSteps } from "./scale.ts";

/** Options of {@link histogram}. Values outside `min` and `max` are not counted. */
export interface HistogramOptions extends DataOptions, AxisOptions {
  /** How many equal bins to count in, up to 10,000. If left out, bins have round edges and suit the data. */
  bins?: number;
  /** The bars' colour, which is the theme's `primary` if left out. */
  color?: Color;
}

const MOST_BINS = 10_000;

/** How many of the values fall in each stretch of their range. */
export function histogram(ui: Context, data: Values, options: HistogramOptions = {}): Element {
  options = readOptions(options);
  const { label = "Histogram", color = "primary", bins, min, max, format } = options;
  if (bins !== undefined && !(Number.isInteger(bins) && bins >= 1 && bins <= MOST_BINS)) {
    throw new RangeError(`A histogram cannot have ${bins} bins. Write a whole number from 1 to 10,000.`);
  }
  const cache = cacheOf(ui, "Histogram", options);
  const { values, summary } = cache.samples(1)[0].update(data, options.version);
  const { range, counts, step } = cache.memo([summary, bins, min, max], () => count(values, summary, bins, options));
  const value = { ...summary, from: range.min, to: range.max, bins: Array.from(counts) };

  return chartElement(ui, [60, 12], label, value, (canvas) => {
    if (summary.count === 0) return paintEmpty(canvas);
    const up = { range: { min: 0, max: Math.max(1, ...counts) }, min: 0, finest: 1 };
    const plot = paintAxes(canvas, 0, { range, format, finest: step }, up, true);
    const binAt = (column: number): number => Math.floor((column * counts.length) / plot.width);
    const parted = plot.width >= counts.length * 4;
    const heights = peaks(counts, plot.width).map((most, column) =>
      parted && binAt(column) !== binAt(column + 1) ? 0 : fraction(most, plot.up) * plot.height,
    );
    paintLines(canvas, plot.x, plot.y, columns(heights, plot.height, color));
  });
}

function count(values: Float64Array, summary: Summary, asked: number | undefined, bounds: Bounds) {
  const whole = rangeOf(summary.min, summary.max, bounds);
  const { range, bins, step } = asked
    ? { range: whole, bins: asked, step: 0 }
    : roundBins(values, summary, whole, bounds);
  const counts = new Float64Array(bins);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    // The nudge keeps 0.3 out of the bin that ends at 0.3.
    if (value >= range.min && value <= range.max)
      counts[Math.min(bins - 1, (fraction(value, range) * bins + 1e-9) | 0)]++;
  }
  return { range, counts, step };
}

/** About as many bins as the Rice rule gives. Whole numbers get whole bins, or every other one would be empty. */
function roundBins(values: Float64Array, { count }: Summary, range: Range, bounds: Bounds) {
  const bins = clamp(Math.ceil(2 * Math.cbrt(count)), 5, 30);
  const integers = !values.some((value) => value > Math.floor(value));
  const [step] = roundSteps(Math.max(integers ? 1 : 0, partSize(range, bins * 1.5)));
  const plain = { range, bins, step: 0 };
  if (!step) return plain;
  const first = Math.floor(range.min / step + 1e-9);
  const open = integers && range.max !== bounds.max;
  const last = open ? Math.floor(range.max / step) + 1 : Math.ceil(range.max / step - 1e-9);
  const min = Math.min(range.min, multiple(first, step));
  const max = Math.max(range.max, multiple(last, step));
  const moved = (range.min === bounds.min && min !== range.min) || (range.max === bounds.max && max !== range.max);
  if (moved || !Number.isFinite(max - min) || Math.max(-first, last) > 1e15 || last <= first) return plain;
  return { range: { min, max }, bins: last - first, step };
}
