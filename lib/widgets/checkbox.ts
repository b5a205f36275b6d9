import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { control, marked } from "./shared/parts.ts";

/** A box that Space, Enter or a click ticks. */
export function checkbox(this: Context, label: string, checked: boolean, options?: WidgetOptions): Response<boolean> {
  const widget = control(this, "checkbox", label, options);
  const changed = widget.key("space", "enter") || widget.clicked;
  const value = changed ? !checked : !!checked;
  widget.row(() => marked(this, value ? "[x]" : "[ ]", value, label, widget.focused, widget.hovered));
  return widget.respond(value, { changed });
}
