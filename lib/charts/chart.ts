/** What all charts share: their element, what they keep between frames, and how series are told apart. */
import {
  type Canvas,
  type Color,
  ColorDepth,
  type Context,
  type Element,
  type Run,
  safeLine,
  textWidth,
} from "../api.ts";
import { Samples } from "./samples.ts";

/** Options of every chart. */
export interface ChartOptions {
  /** Its name in the tree. */
  label?: string;
}

/** Options of the charts that may be given very many numbers. */
export interface DataOptions extends ChartOptions {
  /** Any value that you change whenever you change the data. While it stays the same, the data is not read at all. */
  version?: unknown;
}

/** What one chart keeps between frames. It is checked against the data, so charts may trade places. */
export class Kept {
  private readonly lists: Samples[] = [];
  private keys: readonly unknown[] = [];
  private result: unknown;

  /** Its copies of `count` lists of numbers. */
  samples(count: number): Samples[] {
    const { lists } = this;
    while (lists.length < count) lists.push(new Samples());
    lists.length = count;
    return lists;
  }

  /** As `ui.memo`, but for use while painting, when the size is known. */
  memo<Value>(keys: readonly unknown[], compute: () => Value): Value {
    if (keys.length !== this.keys.length || keys.some((key, index) => !Object.is(key, this.keys[index]))) {
      this.result = compute();
      this.keys = keys;
    }
    return this.result as Value;
  }
}

/** What the chart of this kind and label kept. */
export function keptBy(ui: Context, kind: string, { label = "" }: ChartOptions): Kept {
  return ui.memo(`${kind} ${label}`, [], () => new Kept());
}

/** A chart's element. It fills its box, and asks for `width` by `height` where the box takes its size from it. */
export function chartElement(
  ui: Context,
  [width, height]: readonly [number, number],
  name: string,
  value: unknown,
  paint: (canvas: Canvas) => void,
): Element {
  return ui
    .col(() => ui.box().w(width).h(height))
    .role("img", name, { value })
    .class("chart")
    .draw(paint);
}

/** Says so, in the middle of a chart that has nothing to show. */
export function paintEmpty(canvas: Canvas): void {
  canvas.text(Math.max(0, (canvas.width - 7) / 2), (canvas.height - 1) / 2, "No data", "muted");
}

/** The cells that a label takes. */
export const labelWidth = (label: string): number => textWidth(safeLine(label));

/** The widest of some labels. */
export const widest = (labels: readonly string[]): number =>
  labels.reduce((most, label) => Math.max(most, labelWidth(label)), 0);

const SERIES_COLORS = ["primary", "secondary", "warning", "success", "error", "info"];

/** The theme's colour for the series at `index`. */
export const seriesColor = (index: number): Color => SERIES_COLORS[index % SERIES_COLORS.length];

/** Whether colour alone cannot tell these series apart, so that they need shapes. */
export function needShapes(ui: Context, colors: readonly Color[]): boolean {
  const shown = new Set(colors.map((color) => ui.theme[color as "primary"] ?? color));
  return colors.length > 1 && (ui.colorDepth === ColorDepth.None || shown.size < colors.length);
}

/** One entry of a legend. */
export interface Key {
  symbol: string;
  name: string;
  color: Color;
}

/** Paints a legend at the top, on at most a third of the rows, and returns how many it took. */
export function paintLegend(canvas: Canvas, keys: readonly Key[]): number {
  const lines: { runs: Run[]; width: number }[] = [];
  for (const { symbol, name, color } of keys) {
    const width = symbol.length + labelWidth(name) + 3;
    if ((lines.at(-1)?.width ?? Infinity) + width > canvas.width + 2) lines.push({ runs: [], width: 0 });
    const line = lines[lines.length - 1];
    line.runs.push({ text: symbol, fg: color }, { text: ` ${name}  ` });
    line.width += width;
  }
  const shown = lines.slice(0, Math.floor(canvas.height / 3));
  for (const [y, { runs, width }] of shown.entries()) canvas.runs(Math.max(0, canvas.width + 2 - width), y, runs);
  return shown.length;
}

/** Adds a glyph to a line, joining it to the last run if it can: fewer runs make a cheaper diff. */
export function append(line: Run[], text: string, fg?: Color, bg?: Color): void {
  const last = line.at(-1);
  if (last && last.bg === bg && (last.fg === fg || text === " ")) last.text += text;
  else line.push({ text, fg, bg });
}

/** Paints lines of runs from a cell downwards. */
export function paintLines(canvas: Canvas, x: number, y: number, lines: readonly Run[][]): void {
  for (let row = 0; row < lines.length; row++) canvas.runs(x, y + row, lines[row]);
}
