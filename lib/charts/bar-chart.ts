import { type Canvas, type Color, type Context, type Element, safeLine, symbols, truncateText } from "../api.ts";
import { block, DOWN, LEFT, RIGHT, UP } from "./blocks.ts";
import { type ChartOptions, chartElement, labelWidth, paintEmpty, widest } from "./chart.ts";
import { nameOf, readColor, readOptions } from "./chart-options.ts";
import { checkList, toSample, type Values } from "./samples.ts";
import { clamp, formatValue, fraction, type Range, rangeOf } from "./scale.ts";
import { needShapes, paintLegend, seriesColor } from "./series.ts";

/** One bar, or one group of bars. */
export interface Bar {
  /** Its name, shown at the base of the bar. */
  label: string;
  /** Its value, or one for each series. */
  value: number | null | undefined | Values;
  /** Its colour, in place of its series' own. */
  color?: Color;
}

/** Options of {@link barChart}. */
export interface BarChartOptions extends ChartOptions {
  /** Bars run across rather than up, which suits long labels. */
  horizontal?: boolean;
  /** The names of the series in each group, for the legend. */
  series?: readonly string[];
  /** A colour for each series. If left out, each takes the next of the theme's. */
  colors?: readonly Color[];
  /** The value of a full bar. It comes from the data if left out. Bars always start at 0. */
  max?: number;
  /** Writes the value at a bar's end. */
  format?: (value: number) => string;
}

/** What both directions draw from. */
interface Model {
  groups: { label: string; values: number[]; color: Color | undefined }[];
  /** A look for each series: `fill` stands in for its colour where that is not enough. */
  looks: { color: Color; fill: string | undefined }[];
  range: Range;
  write(value: number): string;
}

const FILLS = "█▒░▓▚#=+";

/** Labelled bars, each with its value. If they do not all fit, it says how many more there are. */
export function barChart(ui: Context, bars: readonly Bar[], options: BarChartOptions = {}): Element {
  options = readOptions(options);
  checkList(bars, 'bars such as { label: "Jan", value: 3 }');
  const { horizontal = false, series = [], format = formatValue, max } = options;
  let low = 0;
  let high = 0;
  let count = 1;
  const groups = Array.from(bars, (bar) => {
    if (bar?.label === undefined) throw new TypeError('A bar has no label. Write { label: "Jan", value: 3 }.');
    const { label, value, color } = bar;
    const values = Array.from(typeof value === "object" && value && "length" in value ? value : [value], toSample);
    for (const sample of values) {
      low = Math.min(low, sample || 0);
      high = Math.max(high, sample || 0);
    }
    count = Math.max(count, values.length);
    return {
      label: safeLine(nameOf(label)),
      values,
      color: color === undefined ? color : readColor(color),
    };
  });
  const colors = Array.from({ length: count }, (_, index) => options.colors?.[index] ?? seriesColor(index));
  const shaped = needShapes(ui, colors);
  const looks = colors.map((color, index) => ({
    color,
    fill: shaped ? symbols(FILLS[index % FILLS.length]) : undefined,
  }));
  const range = rangeOf(low, high, { min: low, max: max !== undefined && max > 0 ? max : undefined });
  const model = {
    groups,
    looks,
    range,
    write: (value: number) => (Number.isNaN(value) ? symbols("–") : String(format(value))),
  };
  const keys = series
    .slice(0, count)
    .map((name, index) => ({ name, symbol: looks[index].fill ?? symbols("■"), color: colors[index] }));
  const summary = groups.map(({ label, values }) => {
    const plain = values.map((value) => (Number.isNaN(value) ? null : value));
    return { label, value: count === 1 ? (plain[0] ?? null) : plain };
  });
  const rows = clamp(
    groups.length * (count === 1 ? 1 : count + 1) - (count === 1 ? 0 : 1) + Math.sign(keys.length),
    1,
    1000,
  );

  return chartElement(ui, [60, horizontal ? rows : 12], options.label ?? "Bar chart", summary, (canvas) => {
    if (groups.length === 0) return paintEmpty(canvas);
    (horizontal ? paintAcross : paintUp)(canvas, paintLegend(canvas, keys), model);
  });
}

/** Splits `cells` at zero, on a cell's edge, and gives each value's signed length at one scale for both sides. */
function measure(range: Range, cells: number): { below: number; lengthOf(value: number): number } {
  const zero = fraction(0, range);
  const both = cells > 1 && zero > 0 && zero < 1 ? 1 : 0;
  const below = clamp(Math.round(zero * cells), both, cells - both);
  const whole = Math.min(below > 0 ? below / zero : Infinity, below < cells ? (cells - below) / (1 - zero) : Infinity);
  const lengthOf = (value: number): number => {
    const length = Math.abs(fraction(Math.min(value, range.max), range) - zero) * whole;
    return value ? Math.sign(value) * Math.min(Math.max(length, 1 / 8), value < 0 ? below : cells - below) : 0;
  };
  return { below, lengthOf };
}

/** A bar's glyphs, from its foot to its end. */
function glyphsOf(length: number, forward: string, backward: string, fill: string | undefined): string[] {
  const size = Math.abs(length);
  if (fill) return new Array(size && Math.max(1, Math.round(size))).fill(fill);
  return Array.from({ length: Math.ceil(size) }, (_, offset) =>
    block(length < 0 ? backward : forward, size, offset),
  ).filter((glyph) => glyph !== " ");
}

function paintAcross(canvas: Canvas, top: number, { groups, looks, range, write }: Model): void {
  const room = canvas.height - top;
  const gap = groups.length * (looks.length + 1) - 1 <= room ? 1 : 0;
  const pitch = looks.length + gap;
  const shown = groups.length * looks.length <= room ? groups : groups.slice(0, Math.max(1, (room - 1) / pitch));
  const labels = Math.min(widest(shown.map(({ label }) => label)), Math.floor(canvas.width / 3));
  const readings = widest(shown.flatMap(({ values }) => values.map(write))) + 1;
  const left = labels && labels + 1;
  const written = canvas.width - left >= readings * 2;
  const cells = canvas.width - left - (written ? readings : 0);
  const { below, lengthOf } = measure(range, cells);
  shown.forEach(({ label, values, color }, group) => {
    const name = truncateText(label, labels);
    canvas.text(labels - labelWidth(name), top + group * pitch, name);
    values.forEach((value, index) => {
      const y = top + group * pitch + index;
      const glyphs = glyphsOf(lengthOf(value), RIGHT, LEFT, looks[index].fill);
      const start = left + below - (value < 0 ? glyphs.length : 0);
      canvas.text(start, y, (value < 0 ? glyphs.reverse() : glyphs).join(""), color ?? looks[index].color);
      if (written) canvas.text(start + glyphs.length + 1, y, write(value), "muted");
    });
  });
  if (shown !== groups) canvas.text(0, top + shown.length * pitch, `+${groups.length - shown.length} more`, "muted");
}

function paintUp(canvas: Canvas, top: number, { groups, looks, range, write }: Model): void {
  const { width } = canvas;
  const fits = groups.length * looks.length <= width;
  const spare = `+${groups.length}`.length + 1;
  const shown = fits ? groups : groups.slice(0, Math.max(1, (width - spare) / looks.length));
  const pitch = fits ? Math.max(looks.length, Math.floor((width + 1) / groups.length)) : looks.length;
  const thickness = clamp(Math.floor((pitch - Math.ceil(pitch / 5)) / looks.length), 1, 12);
  const span = thickness * looks.length;
  const left = fits ? Math.max(0, (width - (shown.length - 1) * pitch - span) >> 1) : 0;
  const labelled = canvas.height - top >= 3;
  const readings = widest(shown.flatMap(({ values }) => values.map(write)));
  const written = canvas.height - top >= 5 && readings < (looks.length === 1 ? pitch : thickness);
  const cells = canvas.height - top - (labelled ? 1 : 0) - (written ? 1 : 0);
  const { below, lengthOf } = measure(range, cells);
  /** The first row under the zero line. */
  const zero = top + (written ? 1 : 0) + cells - below;
  const centre = (text: string, from: number, size: number): number =>
    clamp(from + ((size - labelWidth(text) + 1) >> 1), 0, Math.max(0, width - labelWidth(text)));
  // Labels are cut to their group's width, unless that leaves too little: then only some groups get one.
  const longest = widest(shown.map(({ label }) => label));
  const every = Math.ceil((Math.min(longest, 3) + 1) / pitch);
  let free = 0;
  shown.forEach(({ label, values, color }, group) => {
    const start = left + group * pitch;
    const name = truncateText(label, every * pitch - 1);
    const nameAt = centre(name, start, span);
    if (labelled && group % every === 0 && nameAt >= free) {
      canvas.text(nameAt, canvas.height - 1, name);
      free = nameAt + labelWidth(name) + 1;
    }
    values.forEach((value, index) => {
      const x = start + index * thickness;
      const glyphs = glyphsOf(lengthOf(value), UP, DOWN, looks[index].fill);
      glyphs.forEach((glyph, offset) => {
        canvas.text(
          x,
          value < 0 ? zero + offset : zero - 1 - offset,
          glyph.repeat(thickness),
          color ?? looks[index].color,
        );
      });
      if (!written) return;
      const reading = write(value);
      canvas.text(centre(reading, x, thickness), zero - 1 - (value < 0 ? 0 : glyphs.length), reading, "muted");
    });
  });
  if (!fits)
    canvas.text(shown.length * pitch + 1, Math.max(top, zero - 1), `+${groups.length - shown.length}`, "muted");
}
