/** Turns series of numbers into dots. */
import type { Color, Run } from "../api.ts";
import type { Plot } from "./axes.ts";
import { Dots } from "./dots.ts";
import type { Samples } from "./samples.ts";
import { clamp, fraction } from "./scale.ts";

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
    const { shape, color } = series;
    const spacing = Math.max(SHAPES_APART, traces.length);
    const turn = Math.floor(((index + 0.5) * spacing) / traces.length);
    const run = { text: shape ?? "", fg: color };
    let marked = -1;
    const mark = (x: number, y: number): void => {
      const column = Math.round(x) >> 1;
      const inside = x >= -0.5 && x < dots.width - 0.5 && y >= -0.5 && y < dots.height - 0.5;
      // On a line, each series takes its turn in a stretch of columns, so that lines which coincide all show.
      const stretch = Math.floor((column - turn) / spacing);
      if (!inside || (joined && stretch === marked)) return;
      marked = stretch;
      marks.set((Math.round(y) >> 2) * plot.width + column, run);
    };
    draw(dots, plot, series, joined, shape ? mark : undefined);
  });
  return dots.lines(marks.size > 0 ? marks : undefined);
}

/**
 * One loop over every point. Those of a line that share a column of dots are drawn as one stroke from their lowest to
 * their highest, which looks the same as joining each to the next, so no peak is lost however many there are.
 */
function draw(
  dots: Dots,
  { across, up }: Plot,
  { xs, ys, color }: Trace,
  joined: boolean,
  mark: ((x: number, y: number) => void) | undefined,
): void {
  const yValues = ys.values;
  const xValues = xs?.values;
  const right = dots.width - 1;
  // A tick is in the middle of its row, between the second and third dots.
  const inset = dots.height > 4 ? 1.5 : 0;
  const rowOf = (value: number): number =>
    clamp(inset + (1 - fraction(value, up)) * (dots.height - 1 - 2 * inset), -FAR, FAR);
  let column = Number.NaN;
  let low = 0;
  let high = 0;
  let last = 0;
  for (let index = 0; index <= yValues.length; index++) {
    const value = index < yValues.length ? yValues[index] : Number.NaN;
    const x = Number.isNaN(value)
      ? value
      : Math.floor(fraction(xValues ? xValues[index] : index, across) * right + 0.5);
    if (!joined) {
      if (mark) mark(x, rowOf(value));
      else dots.point(x, rowOf(value), color);
    } else if (x === column) {
      if (value < low) low = value;
      else if (value > high) high = value;
      last = value;
    } else {
      if (!Number.isNaN(column)) {
        const from = clamp(column, -FAR, FAR);
        dots.line(from, rowOf(low), from, rowOf(high), color);
        if (!Number.isNaN(x)) dots.line(from, rowOf(last), clamp(x, -FAR, FAR), rowOf(value), color);
        mark?.(from, rowOf(last));
      }
      column = x;
      low = high = last = value;
    }
  }
}
