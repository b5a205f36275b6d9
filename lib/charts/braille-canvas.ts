import type { Context, Element } from "../api.ts";
import { type ChartOptions, chartElement, paintLines } from "./chart.ts";
import { readOptions } from "./chart-options.ts";
import { Dots } from "./dots.ts";

/** A box to draw points, lines and circles in, with eight dots to a cell. `paint` runs once its size is known. */
export function brailleCanvas(ui: Context, paint: (dots: Dots) => void, options: ChartOptions = {}): Element {
  if (typeof paint !== "function")
    throw new TypeError(`brailleCanvas() got ${typeof paint} to paint with. Write brailleCanvas(ui, (dots) => { … }).`);
  options = readOptions(options);
  return chartElement(ui, [40, 10], options.label ?? "Drawing", undefined, (canvas) => {
    const dots = new Dots(canvas.width, canvas.height);
    paint(dots);
    paintLines(canvas, 0, 0, dots.lines());
    for (const { column, row, text, color } of dots.labels) canvas.text(column, row, text, color);
  });
}
