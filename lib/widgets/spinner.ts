import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { line, passive } from "./shared/parts.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 80;

/** A sign that work is going on. It turns for as long as it is drawn. */
export function spinner(this: Context, label = "", options?: WidgetOptions): Response<undefined> {
  const widget = passive(this, "progressbar", label, options).stretch(false).gap(1);
  this.requestFrame(FRAME_MS - (this.now % FRAME_MS));
  widget.row(() => {
    line(this, FRAMES[Math.floor(this.now / FRAME_MS) % FRAMES.length], "mark", "primary").shrink(0);
    if (label) line(this, label, "label");
  });
  return widget.respond(undefined);
}
