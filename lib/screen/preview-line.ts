/** A line of output that has not ended yet, such as a prompt or a progress bar, shown in one row above a live area. */

import type { ColorDepth } from "../style/depth.ts";
import { textWidth } from "../text/safe.ts";
import { symbols } from "../text/symbols.ts";
import { sliceColumns } from "../text/wrap.ts";
import { encodeRuns, type PrintedRun } from "./printed.ts";
import { type Reflow, rowsAboveCursor, type Size } from "./reflow.ts";
import { Row } from "./row.ts";

export class PreviewLine {
  /** The text with its styles, as it is written. */
  readonly encoded: string;
  private readonly row: Row;

  /** Keeps the end of a line that is too long. The last column stays free, so that the cursor's place is certain. */
  constructor(line: readonly PrintedRun[], width: number, depth: ColorDepth) {
    // Line breaks other than a line feed, such as U+2028, do not end a line of output.
    const runs = line.map((run) => ({ ...run, text: run.text.replaceAll("\n", " ") }));
    const widths = runs.map(({ text }) => textWidth(text));
    const total = widths.reduce((sum, one) => sum + one, 0);
    const fitted: PrintedRun[] = total < width ? [] : [{ text: symbols("…") }];
    let skip = total < width ? 0 : total - width + 2;
    for (const [index, run] of runs.entries()) {
      if (skip < widths[index]) fitted.push({ ...run, text: sliceColumns(run.text, Math.max(skip, 0), widths[index]) });
      skip -= widths[index];
    }
    const text = fitted.map((run) => run.text).join("");
    this.encoded = encodeRuns(fitted, depth);
    this.row = new Row(width);
    this.row.add(0, textWidth(text), text, 0, 0, 0);
    this.row.rasterize(depth);
  }

  /** How many rows the line takes after the window went from `before` to `after`. */
  height(before: Size, after: Size, reflow: Reflow): number {
    return rowsAboveCursor([this.row, this.row], { x: 0, y: 1 }, before, after, reflow);
  }
}
