import {
  buttonFace,
  type Choice,
  type Context,
  caption,
  clampIndex,
  control,
  fullChoice,
  given,
  itemsOf,
  type LabelledOptions,
  line,
  popup,
  type Response,
  symbols,
} from "cellwire/kit";

/** Options of `select`. */
export interface SelectOptions extends LabelledOptions {
  /** Shown while the index is -1. Without it, there is always a choice. */
  placeholder?: string;
}

/** One choice on one row. Enter, Space or a click opens the rest; ↑ and ↓ step through them. `value` is its index. */
export function select(
  ui: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options: SelectOptions = {},
): Response<number> {
  options = given(options);
  items = itemsOf(items, "select");
  const widget = control(ui, "combobox", label, options);
  const open = widget.state("open", false);
  const start = options.placeholder !== undefined && index < 0 ? -1 : clampIndex(index, items.length);
  let value = start;
  let submitted = false;
  const step = Number(widget.key("down")) - Number(widget.key("up"));
  for (let at = start + step; step && value === start && at >= 0 && at < items.length; at += step) {
    if (!fullChoice(items[at]).disabled) value = at;
  }
  open.value = (widget.key("enter", "space") || widget.clicked || open.value) && !widget.disabled;
  widget.row(() => {
    caption(ui, widget, label, options);
    const text = value < 0 ? (options.placeholder ?? "") : fullChoice(items[value]).label;
    widget.facts({ valueText: text });
    const anchor = buttonFace(
      ui,
      line(ui, ["[ ", text, ` ${symbols("▾")} ]`], "value", widget.hovered ? "primary" : value < 0 && "muted"),
      widget,
    );
    if (!open.value) return;
    const list = popup(ui, "listbox", label, items, value, anchor);
    submitted = list.submitted;
    if (submitted) value = list.value;
    if (submitted || list.dismissed) open.value = false;
  });
  return widget.respond(value, { changed: value !== start, submitted, expanded: open.value });
}
