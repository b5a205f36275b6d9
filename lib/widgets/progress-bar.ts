import { type Context, caption, clamp, type LabelledOptions, line, passive, type Response, track } from "cellwire/kit";

const SWEEP_MS = 1600;
const FRAME_MS = 50;

/** A label, a bar and a percentage, for a share from 0 to 1. With no share the bar sweeps, as the end is not known. */
export function progressBar(
  ui: Context,
  label: string,
  share?: number,
  options?: LabelledOptions,
): Response<number | undefined> {
  const widget = passive(ui, "progressbar", label, options).gap(1);
  const value = share === undefined ? share : clamp(share, 0, 1);
  widget.row(() => {
    caption(ui, widget, label, options);
    const bar = ui
      .box()
      .w(20)
      .grow()
      .shrink()
      .fg(value === 1 ? "success" : "primary")
      .class("bar")
      .defaults();
    if (value === undefined) {
      // A still sweep rests in the middle, where it cannot be taken for a share.
      const head = 1.3 * (ui.motion ? (ui.now % SWEEP_MS) / SWEEP_MS : 0.5);
      track(ui, bar, Math.max(0, head - 0.3), head);
      if (ui.motion) ui.requestFrame(FRAME_MS - (ui.now % FRAME_MS));
    } else {
      track(ui, bar, 0, value);
      // Rounded down, so that it says 100% only at the end.
      line(ui, `${Math.floor(value * 100 + 1e-9)}%`.padStart(4), "value", "muted").shrink(0);
    }
  });
  return widget.respond(value);
}
