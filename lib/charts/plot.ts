/** Line and scatter charts, which differ only in whether their points are joined. */
import { type Color, type Context, type Element, symbols } from "../api.ts";
import { type Axis, type AxisOptions, paintAxes } from "./axes.ts";
import { chartElement, type DataOptions, paintEmpty, paintLines } from "./chart.ts";
import { cacheOf } from "./chart-cache.ts";
import { readColor, readOptions } from "./chart-options.ts";
import { checkList, type Values } from "./samples.ts";
import { type Extent, extentOf, rangeOf } from "./scale.ts";
import { needShapes, paintLegend, seriesColor } from "./series.ts";
import { type Trace, trace } from "./trace.ts";

/** One line, or one set of points. */
export interface Series {
  /** Its name in the legend and the tree. */
  name?: string;
  /** The height of each point. A missing value breaks a line. */
  data: Values;
  /** Where each point is across. If left out: 0, 1, 2 and so on. */
  x?: Values;
  /** Its colour. If left out, each series takes the next of the theme's. */
  color?: Color;
}

/** Options of {@link lineChart} and {@link scatterChart}. */
export interface PlotOptions extends DataOptions {
  /** The horizontal axis. */
  x?: AxisOptions;
  /** The vertical axis. */
  y?: AxisOptions;
  /** With `false`, the data takes the whole box. */
  axes?: boolean;
  /** Whether to show a legend. There is one by default if a series has a name. */
  legend?: boolean;
}

const SHAPES = "●×▲■◆+○△□◇*#";

/** Lines in braille dots, from a list of numbers or of series. However many points there are, every peak shows. */
export function lineChart(ui: Context, data: Values | readonly Series[], options: PlotOptions = {}): Element {
  return plotElement(ui, "Line chart", data, readOptions(options), true);
}

/** Points in braille dots, from a list of numbers or of series. */
export function scatterChart(ui: Context, data: Values | readonly Series[], options: PlotOptions = {}): Element {
  return plotElement(ui, "Scatter chart", data, readOptions(options), false);
}

function plotElement(
  ui: Context,
  kind: string,
  data: Values | readonly Series[],
  options: PlotOptions,
  joined: boolean,
): Element {
  checkList(data, "numbers, or of series such as { name, data }");
  const series = typeof data[0] === "object" && data[0] !== null ? (data as Series[]) : [{ data: data as Values }];
  series.forEach(checkSeries);
  const cache = cacheOf(ui, kind, options);
  const copies = cache.samples(series.length * 2);
  const colors = series.map(({ color }: Series, index) => readColor(color) ?? seriesColor(index));
  const shaped = needShapes(ui, colors);
  const traces = series.map((one: Series, index): Trace => {
    return {
      ys: copies[index * 2].update(one.data, options.version),
      xs: one.x ? copies[index * 2 + 1].update(one.x, options.version) : undefined,
      color: colors[index],
      shape: shaped ? symbols(SHAPES[index % SHAPES.length]) : undefined,
    };
  });
  const names = series.map(({ name }: Series, index) => String(name ?? `Series ${index + 1}`));
  const { legend = series.some(({ name }: Series) => name !== undefined && name !== null), axes = true } = options;
  const drawn = traces.filter(({ xs, ys }) => ys.summary.count > 0 && xs?.summary.count !== 0);
  const across = axisOver(
    drawn.map(({ xs, ys }) => xs?.summary ?? { min: 0, max: ys.values.length - 1 }),
    options.x,
  );
  const up = axisOver(
    drawn.map(({ ys }) => ys.summary),
    options.y,
  );
  if (drawn.every(({ xs }) => !xs)) across.finest = 1;
  const summary = traces.map(({ ys }, index) => ({ name: names[index], ...ys.summary }));

  return chartElement(ui, [60, 12], options.label ?? kind, summary, (canvas) => {
    const keys = traces.map(({ color, shape }, index) => ({
      symbol: symbols(joined ? (shape ? `─${shape}─` : "━━") : (shape ?? "●")),
      name: names[index],
      color,
    }));
    const top = legend ? paintLegend(canvas, keys) : 0;
    if (drawn.length === 0) return paintEmpty(canvas);
    const plot = axes
      ? paintAxes(canvas, top, across, up)
      : { x: 0, y: top, width: canvas.width, height: canvas.height - top, across: across.range, up: up.range };
    const shown = [plot.width, plot.height, plot.across.min, plot.across.max, plot.up.min, plot.up.max];
    const given = drawn.flatMap(({ xs, ys, color, shape }) => [xs?.summary, ys.summary, color, shape]);
    const lines = cache.memo([...shown, ...given], () => trace(plot, drawn, joined));
    paintLines(canvas, plot.x, plot.y, lines);
  });
}

function checkSeries(series: Series): void {
  if (series?.data === undefined || series.data === null) {
    throw new TypeError(
      "A series has no data. Write { name, data: [3, 1, 4] }, and x: [0, 5, 20] to place its points.",
    );
  }
  const { x, data } = series;
  checkList(data, "numbers, as in [3, 1, 4]");
  if (x) checkList(x, "numbers for x, as in [0, 5, 20]");
  if (x && x.length !== data.length) {
    throw new RangeError(`A series has ${data.length} values and ${x.length} in x. Write one x for each value.`);
  }
}

function axisOver(extents: Extent[], options: AxisOptions = {}): Axis {
  const { min, max } = extentOf(extents);
  return { ...options, range: rangeOf(min, max, options) };
}
