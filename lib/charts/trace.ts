/** Turns series of numbers into dots. */
import type { Color, Run } from "../api.ts";
import type { Plot } from "./axes.ts";
import { Dots } from "./dots.ts";
import type { Samples } from "./samples.ts";
import { clamp, fraction, partSize } from "./scale.ts";

/** One series, ready to draw. `shape` marks it where its colour is not enough. */
export interface Trace {
  ys: Samples;
  xs: Samples | undefined;
  color: Color;
  shape: string | undefined;
}

/** The columns from one shape on a line to the next. */
const SHAPES_APART = 9;
/** Dots this far outside the plot are as good as infinitely far, and still leave arithmetic exact enough. */
const FAR = 1e12;

/** The plot's rows: its series as lines if `joined`, else as points. */
export function trace(plot: Plot, traces: readonly Trace[], joined: boolean): Run[][] {
  const dots = new Dots(plot.width, plot.height);
  const marks = new Map<number, Run>();
  traces.forEach((series, index) => {
    draw(dots, plot, series, joined);
    if (!series.shape) return;
    const alone = new Dots(plot.width, plot.height);
    draw(alone, plot, series, joined);
    const mark = { text: series.shape, fg: series.color };
    // Each line puts its shapes in different columns, so that lines which coincide all show theirs.
    const spacing = joined ? Math.max(SHAPES_APART, traces.length) : 1;
    for (let column = Math.floor(((index + 0.5) * spacing) / traces.length); column < plot.width; column += spacing) {
      const cells = alone.cellsIn(column);
      for (const cell of joined ? cells.splice(cells.length >> 1, 1) : cells) marks.set(cell, mark);
    }
  });
  return dots.lines(marks.size > 0 ? marks : undefined);
}

/**
 * The points of a line that share a column of dots are drawn as one stroke from their lowest to their highest, which
 * looks the same as joining each to the next, so no peak is lost however many there are.
 */
function draw(dots: Dots, { across, up }: Plot, { xs, ys, color }: Trace, joined: boolean): void {
  const { values } = ys;
  const places = xs?.values;
  const right = dots.width - 1;
  const perColumn = partSize(across, right);
  // A tick is in the middle of its row, between the second and third dots.
  const inset = dots.height > 4 ? 1.5 : 0;
  const rowOf = (value: number): number =>
    clamp(inset + (1 - fraction(value, up)) * (dots.height - 1 - 2 * inset), -FAR, FAR);
  let lastColumn = Number.NaN;
  let lastRow = Number.NaN;
  for (let index = 0; index < values.length; ) {
    const place = places ? places[index] : index;
    const exact = clamp(fraction(place, across) * right, -FAR, FAR);
    const column = Math.floor(exact + 0.5);
    let low = values[index++];
    if (!joined) {
      dots.point(column, rowOf(low), color);
      continue;
    }
    dots.line(lastColumn, lastRow, column, rowOf(low), color);
    // The only loop that most of a long line's points go through. A missing value fails every test, and so ends it.
    const from = place + (column - 0.5 - exact) * perColumn;
    const to = from + perColumn;
    let high = low;
    for (; index < values.length; index++) {
      const next = places ? places[index] : index;
      const value = values[index];
      if (!(next > from && next < to)) break;
      if (value < low) low = value;
      else if (value > high) high = value;
      else if (!(value >= low)) break;
    }
    dots.line(column, rowOf(low), column, rowOf(high), color);
    lastColumn = column;
    lastRow = rowOf(values[index - 1]);
  }
}
