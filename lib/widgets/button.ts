import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { control, highlight } from "./shared/parts.ts";

/** A label that Enter, Space or a click presses. `clicked` is true in that pass. */
export function button(this: Context, label: string, options?: WidgetOptions): Response<undefined> {
  const widget = control(this, "button", label, options);
  const clicked = widget.key("enter", "space");
  if (widget.hovered || widget.focused) widget.fg("primary").bold();
  highlight(widget, widget.focused).row(() => this.text(`[ ${label} ]`).truncate());
  return widget.respond(undefined, { clicked });
}
