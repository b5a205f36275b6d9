import type { Context, Response } from "../core/index.ts";
import {
  type Choice,
  caption,
  clampIndex,
  control,
  expand,
  highlight,
  type LabelledOptions,
  line,
} from "./shared/parts.ts";
import { popup } from "./shared/popup.ts";

/** Options of `select`. */
export interface SelectOptions extends LabelledOptions {
  /** Shown while the index is -1. Without it, there is always a choice. */
  placeholder?: string;
}

/** One choice on one row. Enter, Space or a click opens the rest; ↑ and ↓ step through them. `value` is its index. */
export function select(
  this: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options: SelectOptions = {},
): Response<number> {
  const widget = control(this, "combobox", label, options);
  const open = widget.state("open", false);
  const start = options.placeholder !== undefined && index < 0 ? -1 : clampIndex(index, items.length);
  let value = start;
  let submitted = false;
  const step = Number(widget.key("down")) - Number(widget.key("up"));
  for (let at = start + step; step && value === start && at >= 0 && at < items.length; at += step) {
    if (!expand(items[at]).disabled) value = at;
  }
  open.value = (widget.key("enter", "space") || widget.clicked || open.value) && !widget.disabled;
  widget.row(() => {
    caption(this, widget, label, options);
    const text = value < 0 ? (options.placeholder ?? "") : expand(items[value]).label;
    const anchor = highlight(
      line(this, `[ ${text} ▾ ]`, "value", widget.hovered ? "primary" : value < 0 && "muted"),
      widget.focused,
    );
    if (!open.value) return;
    const list = popup(this, "listbox", label, items, value, anchor);
    submitted = list.submitted;
    if (submitted) value = list.value;
    if (submitted || list.dismissed) open.value = false;
  });
  return widget.respond(value, { changed: value !== start, submitted, expanded: open.value });
}
