import { type Color, ColorDepth, type Context, type Element, safeLine, symbols, truncateText } from "../api.ts";
import { block, RIGHT } from "./blocks.ts";
import { type ChartOptions, chartElement, labelWidth } from "./chart.ts";
import { readOptions } from "./chart-options.ts";
import { toSample } from "./samples.ts";
import { clamp, fraction, rangeOf } from "./scale.ts";

/** Options of {@link gauge}. */
export interface GaugeOptions extends ChartOptions {
  /** Its name, shown before the bar. */
  label?: string;
  /** The value of an empty gauge: 0 if left out. */
  min?: number;
  /** The value of a full gauge: 1 if left out. */
  max?: number;
  /** Writes the value after the bar, in place of a percentage. */
  format?: (value: number) => string;
  /** The bar's colour, which is the theme's `primary` if left out. */
  color?: Color;
  /** From this value up, the bar is in the theme's `warning` colour, or with no colours is marked `!`. */
  warning?: number;
  /** From this value up, the bar is in the theme's `error` colour, or with no colours is marked `!!`. */
  error?: number;
}

/** How full something is, as a label, a bar and a percentage. It is one row tall unless given a height. */
export function gauge(ui: Context, value: number | null | undefined, options: GaugeOptions = {}): Element {
  options = readOptions(options);
  const { label = "", min = 0, max = 1, warning = Infinity, error = Infinity, format } = options;
  const sample = toSample(value);
  const missing = Number.isNaN(sample);
  const share = fraction(sample, rangeOf(0, 1, { min, max }));
  const color = sample >= error ? "error" : sample >= warning ? "warning" : (options.color ?? "primary");
  const alarm = sample >= error ? "!!" : sample >= warning ? "!" : "";
  const percent = `${clamp(Math.round(share * 100), -999, 9999)}%`;
  const reading = ` ${(missing ? symbols("–") : String(format?.(sample) ?? percent)).padStart(4)}`;

  return chartElement(ui, [30, 1], "", undefined, (canvas) => {
    const room = Math.max(0, canvas.width - labelWidth(reading));
    const name = label && room > 3 ? `${truncateText(safeLine(label), Math.max(room - 9, room >> 1))} ` : "";
    const left = labelWidth(name);
    const width = room - left;
    const middle = (canvas.height - 1) >> 1;
    const length = clamp(share, 0, 1) * width;
    // Full blocks in one-row gauges would run together when those are stacked.
    const bar =
      canvas.height === 1
        ? symbols("■").repeat(length > 0 ? Math.min(width, Math.max(1, Math.floor(length + 1e-9))) : 0)
        : Array.from({ length: Math.ceil(length) }, (_, offset) => block(RIGHT, length, offset)).join("");
    for (let y = 0; y < canvas.height; y++) {
      canvas.runs(left, y, [
        { text: bar, fg: color },
        { text: symbols("·").repeat(width - bar.length), fg: "muted" },
      ]);
    }
    if (ui.colorDepth === ColorDepth.None && alarm && bar.length > alarm.length + 1) {
      canvas.runs(left + 1, middle, [{ text: alarm, inverse: true, bold: true }]);
    }
    canvas.text(0, middle, name);
    canvas.text(room, middle, room > 0 ? reading : reading.trim());
  })
    .role("meter", label || "Gauge", { value: missing ? null : sample, valueText: reading.trim() })
    .h(1)
    .defaults();
}
