import { type Context, control, markAndLabel, type Response, type WidgetOptions } from "cellwire/kit";

/** A box that Space, Enter or a click ticks. */
export function checkbox(ui: Context, label: string, checked: boolean, options?: WidgetOptions): Response<boolean> {
  const widget = control(ui, "checkbox", label, options);
  const changed = widget.key("space", "enter") || widget.clicked;
  const value = changed ? !checked : !!checked;
  widget.row(() => markAndLabel(ui, value ? "[x]" : "[ ]", value, label, widget.focused, widget.hovered));
  return widget.respond(value, { changed });
}
