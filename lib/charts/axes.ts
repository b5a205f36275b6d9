/** The two axes around a plot. They give way as the box shrinks, until only the plot is left. */
import { type Canvas, type Rect, symbols } from "../api.ts";
import { labelWidth, widest } from "./chart.ts";
import {
  type Bounds,
  clamp,
  fraction,
  partSize,
  type Range,
  roundSteps,
  rowScale,
  type Scale,
  tickFormat,
  withTicks,
} from "./scale.ts";

/** How one axis looks. */
export interface AxisOptions extends Bounds {
  /** Writes a tick's label, as in `(value) => value + "%"`. */
  format?: (value: number) => string;
}

/** An axis to draw: the range to cover, and the least step between ticks that means anything. */
export interface Axis extends AxisOptions {
  range: Range;
  finest?: number;
}

/** Where the data goes, and the values at its edges. */
export interface Plot extends Rect {
  across: Range;
  up: Range;
}

const LEAST_PLOT = 8;

/**
 * Paints axes from row `top` down. For points, the ends of a range are the middles of the outer cells. For `bars`, they
 * are the plot's edges, and the lowest value is on the horizontal axis itself.
 */
export function paintAxes(canvas: Canvas, top: number, across: Axis, up: Axis, bars = false): Plot {
  const room = canvas.height - top;
  const height = room < 5 ? room : room - 2;
  const rows = bars ? height : height - 1;
  const scale = rowScale(up.range, rows, up, up.finest);
  const labels = labelsOf(scale, up);
  const left = widest(labels) + 2;
  if (room < 2 || canvas.width - left < LEAST_PLOT) {
    return { x: 0, y: top, width: canvas.width, height: room, across: across.range, up: up.range };
  }
  const plot = { x: left, y: top, width: canvas.width - left, height, across: across.range, up: scale };
  const byRow = new Map(scale.ticks.map((tick, at) => [Math.round((1 - fraction(tick, scale)) * rows), labels[at]]));
  for (let row = 0; row < Math.min(room, height + 1); row++) {
    const label = byRow.get(row);
    const line = row === height ? (label === undefined ? "└" : "┴") : label === undefined ? "│" : "┤";
    const text = `${label ?? ""} ${symbols(line)}`;
    canvas.text(left - labelWidth(text), top + row, text, "muted");
  }
  if (height < room) paintAcross(canvas, plot, across, bars);
  return plot;
}

function labelsOf(scale: Scale, { format = tickFormat(scale) }: Axis): string[] {
  return scale.ticks.map((tick) => String(format(tick)));
}

/** Uses the finest round step whose labels stand well apart. */
function paintAcross(canvas: Canvas, { x, y, width, height }: Plot, axis: Axis, bars: boolean): void {
  const { range, finest = 0 } = axis;
  const columnOf = (tick: number): number =>
    clamp(Math.round(fraction(tick, range) * (bars ? width : width - 1)), 0, width - 1);
  let scale = withTicks(range, undefined);
  for (const step of roundSteps(Math.max(finest, partSize(range, width / 6)))) {
    const tried = withTicks(range, step);
    if (tried.ticks.length < 2) break;
    if (widest(labelsOf(tried, axis)) * 1.5 + 2 > columnOf(tried.ticks[1]) - columnOf(tried.ticks[0])) continue;
    scale = tried;
    break;
  }
  const line = new Array<string>(width).fill("─");
  let free = 0;
  labelsOf(scale, axis).forEach((label, index) => {
    const column = columnOf(scale.ticks[index]);
    const size = labelWidth(label);
    const start = clamp(x + column - (size >> 1), 0, canvas.width - size);
    if (start < free) return;
    line[column] = "┬";
    canvas.text(start, y + height + 1, label, "muted");
    free = start + size + 1;
  });
  canvas.text(x, y + height, symbols(line.join("")), "muted");
}
