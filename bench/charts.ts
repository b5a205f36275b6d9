/** A frame with a chart of a million points: when its data changes, and when it does not. */
import type { Body } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { heatmap, histogram, lineChart, scatterChart } from "cellwire/charts";
import { measure } from "./measure.ts";

/** A function that makes a change, if given one, and draws a frame of 120 × 40. */
export function framesOf(view: Body, change?: () => void, screen = new TestBackend(120, 40)): () => void {
  screen.render(view);
  return () => {
    change?.();
    screen.app.renderNow();
    screen.driver.clearWrittenData();
  };
}

const wave = (index: number): number => Math.sin(index / 40_000) + Math.sin(index * 12.9898) / 8;

export async function charts(): Promise<void> {
  const list = Array.from({ length: 1e6 }, (_, index) => wave(index));
  const typed = Float64Array.from(list);
  const times = typed.map((_, index) => index * 1000);
  const short = list.slice(0, 1000);
  const grid = Array.from({ length: 1000 }, (_, row) => typed.subarray(row * 1000, (row + 1) * 1000));
  const flip = (data: number[] | Float64Array) => () => {
    data[0] = data[0] > 0 ? -2 : 2;
  };
  await measure({
    "line of 1,000,000, first frame": () => new TestBackend(120, 40).render((ui) => lineChart(ui, list)),
    "line of 1,000,000, changed": framesOf((ui) => lineChart(ui, list), flip(list)),
    "line of 1,000,000 in a Float64Array, changed": framesOf((ui) => lineChart(ui, typed), flip(typed)),
    "line of 1,000,000 with x, changed": framesOf((ui) => lineChart(ui, [{ x: times, data: typed }]), flip(typed)),
    "line of 1,000,000, unchanged": framesOf((ui) => lineChart(ui, list)),
    "line of 1,000,000, unchanged, with a version": framesOf((ui) => lineChart(ui, list, { version: 1 })),
    "line of 1,000, changed": framesOf((ui) => lineChart(ui, short), flip(short)),
    "line of 1,000, unchanged": framesOf((ui) => lineChart(ui, short)),
    "scatter of 1,000,000, changed": framesOf((ui) => scatterChart(ui, typed), flip(typed)),
    "histogram of 1,000,000, changed": framesOf((ui) => histogram(ui, typed), flip(typed)),
    "heatmap of 1,000 × 1,000, changed": framesOf((ui) => heatmap(ui, grid), flip(typed)),
  });
}
