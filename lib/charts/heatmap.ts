import {
  type Canvas,
  type Color,
  ColorDepth,
  type Context,
  colorChannels,
  type Element,
  type Run,
  rgb,
  safeLine,
  symbols,
  truncateText,
} from "../api.ts";
import { peak, stretchOf } from "./blocks.ts";
import {
  append,
  chartElement,
  type DataOptions,
  labelWidth,
  paintEmpty,
  paintLines,
  themeColor,
  widest,
} from "./chart.ts";
import { cacheOf } from "./chart-cache.ts";
import { readOptions } from "./chart-options.ts";
import { checkList, type Samples, type Values } from "./samples.ts";
import { type Bounds, clamp, extentOf, formatValue, fraction, type Range, rangeOf } from "./scale.ts";

/** Options of {@link heatmap}. */
export interface HeatmapOptions extends DataOptions, Bounds {
  /** A name for each row. */
  rows?: readonly string[];
  /** A name for each column. Those that there is no room for are left out. */
  columns?: readonly string[];
  /** The colours from the lowest value to the highest. If left out, they come from the theme. */
  colors?: readonly Color[];
  /** With `false`, the scale under it is left out. */
  legend?: boolean;
  /** Writes the values at the ends of the scale. */
  format?: (value: number) => string;
}

/** The look of a value from 0 to 1. */
type Ramp = (share: number) => Run;

const SHADES = "·░▒▓█";
/** For a theme of the terminal's own colours, which cannot be blended as their values are not known. */
const OCEAN = ["#16324f", "#17708a", "#35b8a6", "#d3f28a"];

/** A grid of values as colours, or as shades where colours are few. Values that share a cell show their greatest. */
export function heatmap(ui: Context, data: readonly Values[], options: HeatmapOptions = {}): Element {
  options = readOptions(options);
  checkList(data, "rows of numbers, as in [[1, 2], [3, 4]]");
  const { label = "Heatmap", legend = true, format = formatValue, rows: rowNames = [], columns: names = [] } = options;
  const cache = cacheOf(ui, "Heatmap", options);
  const rows = cache.samples(data.length).map((row, index) => row.update(data[index], options.version));
  const columns = rows.reduce((most, { values }) => Math.max(most, values.length), 0);
  const extent = extentOf(rows.map(({ summary }) => summary));
  const range = rangeOf(extent.min, extent.max, options);
  const stops = stopsFor(ui, options.colors);
  const ramp = rampOf(stops, ui.colorDepth);
  const below = Math.sign(names.length) + (legend ? 1 : 0);
  const size = [clamp(columns * 2 + widest(rowNames) + 1, 24, 60), clamp(rows.length, 1, 20) + below] as const;

  return chartElement(ui, size, label, { rows: rows.length, columns, ...extent }, (canvas) => {
    if (extent.min === null) return paintEmpty(canvas);
    const labels = Math.min(widest(rowNames), canvas.width >> 2);
    const left = labels && labels + 1;
    const room = canvas.height > below ? canvas.height - below : canvas.height;
    // Cells are all one size where there are few, as uneven ones would look like data.
    const evenly = (space: number, count: number): number => (count * 2 > space ? space : space - (space % count));
    const width = evenly(canvas.width - left, columns);
    const height = rows.length > room ? room : room - (room % rows.length);
    const keys = [width, height, range.min, range.max, ui.colorDepth, ...stops, ...rows.map(({ summary }) => summary)];
    const lines = cache.memo(keys, () => shade(rows, columns, width, height, range, ramp));
    paintLines(canvas, left, 0, lines);
    for (let y = 0; y < height; y++) {
      const [row] = stretchOf(y, height, rows.length);
      if (y > 0 && row === stretchOf(y - 1, height, rows.length)[0]) continue;
      const name = truncateText(safeLine(String(rowNames[row] ?? "")), labels);
      canvas.text(labels - labelWidth(name), y, name, "muted");
    }
    if (room === canvas.height) return;
    const every = Math.ceil(((widest(names) + 1) * columns) / width);
    for (let column = 0; column < Math.min(columns, names.length); column += every) {
      const x = left + Math.ceil((column * width) / columns);
      if (x + labelWidth(names[column]) <= canvas.width) canvas.text(x, height, names[column], "muted");
    }
    if (legend)
      paintScale(canvas, left + width, height + below - 1, String(format(range.min)), String(format(range.max)), ramp);
  });
}

function stopsFor(ui: Context, colors: readonly Color[] | undefined): Color[] {
  const { theme, colorDepth } = ui;
  if (colors?.length) return colors.map((color = "primary") => themeColor(ui, color));
  if (colorDepth < ColorDepth.EightBit) return [theme.primary];
  const themed = [theme.surface, theme.primary];
  return themed.every(colorChannels) ? themed : OCEAN;
}

function rampOf(stops: readonly Color[], depth: ColorDepth): Ramp {
  const channels = stops.map(colorChannels).filter((stop) => stop !== undefined);
  if (depth < ColorDepth.EightBit || channels.length < Math.max(2, stops.length)) {
    const pick = <Item>(items: ArrayLike<Item>, share: number): Item =>
      items[Math.min(items.length - 1, Math.floor(share * items.length))];
    return (share) => ({ text: symbols(pick(SHADES, share)), fg: pick(stops, share) });
  }
  return (share) => {
    const place = share * (channels.length - 1);
    const index = Math.min(channels.length - 2, Math.floor(place));
    const [red, green, blue] = channels[index].map(
      (from, channel) => from + (channels[index + 1][channel] - from) * (place - index),
    );
    // A background has no seams between rows, whatever the font.
    return { text: " ", bg: rgb(red, green, blue) };
  };
}

function shade(rows: Samples[], columns: number, width: number, height: number, range: Range, ramp: Ramp): Run[][] {
  return Array.from({ length: height }, (_, y) => {
    const covered = rows.slice(...stretchOf(y, height, rows.length));
    const most = new Float64Array(covered.length);
    const line: Run[] = [];
    for (let x = 0; x < width; x++) {
      const [start, end] = stretchOf(x, width, columns);
      for (let row = 0; row < covered.length; row++) most[row] = peak(covered[row].values, start, end);
      const value = peak(most, 0, most.length);
      const { text, fg, bg }: Run = Number.isNaN(value) ? { text: " " } : ramp(clamp(fraction(value, range), 0, 1));
      append(line, text, fg, bg);
    }
    return line;
  });
}

function paintScale(canvas: Canvas, right: number, y: number, low: string, high: string, ramp: Ramp): void {
  const words = labelWidth(`${low}  ${high}`);
  const steps = Math.min(10, canvas.width - words);
  if (steps < 2) return;
  canvas.runs(Math.max(0, right - words - steps), y, [
    { text: `${low} `, fg: "muted" },
    ...Array.from({ length: steps }, (_, step) => ramp(step / (steps - 1))),
    { text: ` ${high}`, fg: "muted" },
  ]);
}
