import type { Context, Response } from "../core/index.ts";
import { caption, clamp, type LabelledOptions, line, passive, track } from "./shared/parts.ts";

const SWEEP_MS = 1600;
const FRAME_MS = 50;

/** A label, a bar and a percentage, for a share from 0 to 1. With no share the bar sweeps, as the end is not known. */
export function progressBar(
  this: Context,
  label: string,
  share?: number,
  options?: LabelledOptions,
): Response<number | undefined> {
  const widget = passive(this, "progressbar", label, options).gap(1);
  const value = share === undefined ? share : clamp(share, 0, 1);
  widget.row(() => {
    caption(this, widget, label, options);
    const bar = this.box()
      .w(20)
      .grow()
      .shrink()
      .fg(value === 1 ? "success" : "primary")
      .class("bar")
      .defaults();
    if (value === undefined) {
      const head = (1.3 * (this.now % SWEEP_MS)) / SWEEP_MS;
      track(this, bar, Math.max(0, head - 0.3), head);
      this.requestFrame(FRAME_MS - (this.now % FRAME_MS));
    } else {
      track(this, bar, 0, value);
      // Rounded down, so that it says 100% only at the end.
      line(this, `${Math.floor(value * 100 + 1e-9)}%`.padStart(4), "value", "muted").shrink(0);
    }
  });
  return widget.respond(value);
}
