import { buttonFace, type Context, control, type Response, type WidgetOptions } from "cellwire/kit";

/** Options of `button`. */
export interface ButtonOptions extends WidgetOptions {
  /** Makes it stand out as the main one among its neighbours. */
  primary?: boolean;
  /** Makes it stand out in the error colour, for what cannot be undone. */
  danger?: boolean;
}

/** A label that Enter, Space or a click presses. `clicked` is true in that pass. */
export function button(ui: Context, label: string, options?: ButtonOptions): Response<undefined> {
  const widget = control(ui, "button", label, options);
  const clicked = widget.key("enter", "space");
  const accent = options?.danger ? "error" : options?.primary && "primary";
  if (widget.hovered || widget.focused || accent) widget.fg(accent || "primary").bold();
  buttonFace(ui, widget, widget, accent).row(() => ui.text(`[ ${label} ]`).truncate());
  return widget.respond(undefined, { clicked });
}
