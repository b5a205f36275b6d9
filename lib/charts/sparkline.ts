import type { Color, Context, Element } from "../api.ts";
import { columns, peaks } from "./blocks.ts";
import { chartElement, type DataOptions, paintLines } from "./chart.ts";
import { cacheOf } from "./chart-cache.ts";
import { readOptions } from "./chart-options.ts";
import type { Values } from "./samples.ts";
import { type Bounds, clamp, fraction, rangeOf } from "./scale.ts";

/** Options of {@link sparkline}. */
export interface SparklineOptions extends DataOptions, Bounds {
  /** Shows only the last values, one to a column and ending at the right edge, rather than fitting all to the width. */
  latest?: boolean;
  /** Its colour, which is the theme's `primary` if left out. */
  color?: Color;
}

/** A trend as a row of bars, one row tall unless given a height. Values that share a column show their greatest. */
export function sparkline(ui: Context, data: Values, options: SparklineOptions = {}): Element {
  options = readOptions(options);
  const cache = cacheOf(ui, "Sparkline", options);
  const { values, summary } = cache.samples(1)[0].update(data, options.version);
  const { latest = false, label = "Sparkline", color = "primary", min, max } = options;
  const size = [clamp(values.length, 1, 40), 1] as const;
  return chartElement(ui, size, label, { ...summary }, (canvas) => {
    const { width, height } = canvas;
    const lines = cache.memo([summary, width, height, latest, min, max], () => {
      const shown = latest ? Array.from(values.subarray(-width)) : peaks(values, width);
      const present = latest ? shown.filter(Number.isFinite) : [];
      const range =
        present.length > 0
          ? rangeOf(Math.min(...present), Math.max(...present), options)
          : rangeOf(summary.min, summary.max, options);
      // The lowest value keeps an eighth, so that only a missing one leaves a gap.
      const heights = shown.map((value) => 1 / 8 + clamp(fraction(value, range), 0, 1) * (height - 1 / 8));
      return columns([...new Array(width - heights.length).fill(0), ...heights], height);
    });
    paintLines(canvas, 0, 0, lines);
  })
    .h(1)
    .fg(color)
    .defaults();
}
