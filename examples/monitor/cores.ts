/** Each core's use, in as much detail as there is room for. */
import type { Context } from "cellwire";
import { gauge, sparkline } from "cellwire/charts";
import { percent } from "./format.ts";

/** Where a gauge changes colour. */
export const THRESHOLDS = { warning: 0.7, error: 0.9 };
const NARROWEST_GAUGE = 16;
const GAP = 2;

/** Fills its parent with a history for each core; or a gauge for each; or, for very many, a bar for each. */
export function cores(ui: Context, histories: readonly number[][]): void {
  const box = ui.box().id("cores").grow();
  const { width, height } = box.measure();
  const count = histories.length;
  const columns = Math.ceil(count / Math.max(1, height));
  const latest = histories.map((history) => history.at(-1));
  const meter = (core: number) =>
    gauge(ui, latest[core], { label: `${core}`.padStart(`${count - 1}`.length), ...THRESHOLDS });

  if (count === 0) box.col(() => ui.text("This system does not report its cores.").fg("muted"));
  else if (count * 2 <= height) {
    box.col(() =>
      histories.forEach((history, core) => {
        sparkline(ui, history, { label: `Core ${core}`, latest: true, min: 0, max: 1 }).h(
          Math.floor(height / count) - 1,
        );
        meter(core);
      }),
    );
  } else if (columns * (NARROWEST_GAUGE + GAP) - GAP <= width) {
    box.gap(0, GAP).grid(columns, () => {
      for (const core of histories.keys()) meter(core);
    });
  } else {
    box.col(() => {
      sparkline(ui, latest, { label: "Every core", min: 0, max: 1 }).h(Math.max(1, height - 1));
      const busiest = Math.max(...latest.map((share) => share || 0));
      ui.text(`0 to ${count - 1}, the busiest at ${percent(busiest)}`)
        .fg("muted")
        .truncate();
    });
  }
}
