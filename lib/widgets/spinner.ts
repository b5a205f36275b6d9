import { type Context, line, passive, type Response, type WidgetOptions } from "cellwire/kit";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 80;

/** A sign that work is going on. It turns for as long as it is drawn. */
export function spinner(ui: Context, label = "", options?: WidgetOptions): Response<undefined> {
  const widget = passive(ui, "progressbar", label, options).stretch(false).gap(1);
  ui.requestFrame(FRAME_MS - (ui.now % FRAME_MS));
  widget.row(() => {
    line(ui, FRAMES[Math.floor(ui.now / FRAME_MS) % FRAMES.length], "mark", "primary").shrink(0);
    if (label) line(ui, label, "label");
  });
  return widget.respond(undefined);
}
