import { type Context, control, highlight, type Response, type WidgetOptions } from "cellwire/kit";

/** Options of `button`. */
export interface ButtonOptions extends WidgetOptions {
  /** Makes it stand out as the main one among its neighbours. */
  primary?: boolean;
}

/** A label that Enter, Space or a click presses. `clicked` is true in that pass. */
export function button(ui: Context, label: string, options?: ButtonOptions): Response<undefined> {
  const widget = control(ui, "button", label, options);
  const clicked = widget.key("enter", "space");
  if (widget.hovered || widget.focused || options?.primary) widget.fg("primary").bold();
  highlight(widget, widget.focused).row(() => ui.text(`[ ${label} ]`).truncate());
  return widget.respond(undefined, { clicked });
}
