import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { type Choice, control, highlight, line } from "./shared/parts.ts";
import { popup } from "./shared/popup.ts";

/** A button that opens a menu. In the pass in which an item is chosen, `submitted` is true and `value` its index; else -1. */
export function menu(
  this: Context,
  label: string,
  items: readonly Choice[],
  options?: WidgetOptions,
): Response<number> {
  const widget = control(this, "button", label, options);
  const open = widget.state("open", false);
  let value = -1;
  open.value = (widget.key("enter", "space", "down") || widget.clicked || open.value) && !widget.disabled;
  if (widget.hovered || widget.focusWithin) widget.fg("primary").bold();
  highlight(widget, widget.focused).row(() => {
    line(this, `[ ${label} ▾ ]`, "label");
    if (!open.value) return;
    const list = popup(this, "menu", label, items, 0, widget);
    value = list.value;
    if (list.submitted || list.dismissed) open.value = false;
  });
  return widget.respond(value, { changed: false, submitted: value >= 0, value: undefined, expanded: open.value });
}
