import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { control, marked } from "./shared/parts.ts";

/** A switch that Space, Enter or a click turns on and off. */
export function toggle(this: Context, label: string, on: boolean, options?: WidgetOptions): Response<boolean> {
  const widget = control(this, "switch", label, options);
  const changed = widget.key("space", "enter") || widget.clicked;
  const value = changed ? !on : !!on;
  widget.row(() => marked(this, value ? "━━●" : "○──", value, label, widget.focused, widget.hovered));
  return widget.respond(value, { changed });
}
