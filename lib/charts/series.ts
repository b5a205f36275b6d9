/** How series are told apart: by colour, by shape and in a legend. */
import { type Canvas, type Color, ColorDepth, type Context, type Run } from "../api.ts";
import { labelWidth, themeColor } from "./chart.ts";

const SERIES_COLORS = ["primary", "secondary", "warning", "success", "error", "info"];

/** The theme's colour for the series at `index`. */
export const seriesColor = (index: number): Color => SERIES_COLORS[index % SERIES_COLORS.length];

/** Whether colour alone cannot tell these series apart, so that they need shapes. */
export function needShapes(ui: Context, colors: readonly Color[]): boolean {
  const shown = new Set(colors.map((color) => themeColor(ui, color)));
  return colors.length > 1 && (ui.colorDepth === ColorDepth.None || shown.size < colors.length);
}

/** One entry of a legend. */
interface LegendEntry {
  symbol: string;
  name: string;
  color: Color;
}

/** Paints a legend at the top, on at most a third of the rows, and returns how many it took. */
export function paintLegend(canvas: Canvas, keys: readonly LegendEntry[]): number {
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
