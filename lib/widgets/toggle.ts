import { type Context, control, markAndLabel, type Response, symbols, type WidgetOptions } from "cellwire/kit";

/** A switch that Space, Enter or a click turns on and off. */
export function toggle(ui: Context, label: string, on: boolean, options?: WidgetOptions): Response<boolean> {
  const widget = control(ui, "switch", label, options);
  const changed = widget.key("space", "enter") || widget.clicked;
  const value = changed ? !on : !!on;
  widget.row(() => markAndLabel(ui, symbols(value ? "━━●" : "○──"), value, label, widget.focused, widget.hovered));
  return widget.respond(value, { changed });
}
