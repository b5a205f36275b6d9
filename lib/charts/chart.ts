/** What all charts share: their options, their element, and the painting of labels and runs. */
import { type Canvas, type Color, type Context, type Element, type Run, safeLine, textWidth } from "../api.ts";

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

/** Writes "No data" in the middle of a chart. */
export function paintEmpty(canvas: Canvas): void {
  canvas.text(Math.max(0, (canvas.width - 7) / 2), (canvas.height - 1) / 2, "No data", "muted");
}

/** The cells that a label takes. */
export const labelWidth = (label: string): number => textWidth(safeLine(label));

/** The widest of some labels. */
export const widest = (labels: readonly string[]): number =>
  labels.reduce((most, label) => Math.max(most, labelWidth(label)), 0);

/** The colour that a theme token such as `"primary"` stands for. Any other colour is returned as it is. */
export const themeColor = ({ theme }: Context, color: Color): Color => theme[color as "primary"] ?? color;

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
