import {
  buttonFace,
  type Context,
  control,
  itemsOf,
  line,
  type MenuChoice,
  type MenuItem,
  popup,
  type Response,
  symbols,
  type WidgetOptions,
} from "cellwire/kit";

/** A button that opens a menu. In the pass in which an item is chosen, `submitted` is true and `value` its index; else -1. */
export function menu(
  ui: Context,
  label: string,
  items: readonly MenuItem[],
  options?: WidgetOptions,
): Response<number> & MenuChoice {
  items = itemsOf(items, "menu");
  const widget = control(ui, "button", label, { ...options, focusOnClick: false });
  const open = widget.state("open", false);
  let choice: MenuChoice = { path: [], chosen: undefined };
  open.value = (widget.key("enter", "space", "down") || widget.clicked || open.value) && !widget.disabled;
  if (widget.hovered || widget.focusWithin) widget.fg("primary").bold();
  buttonFace(ui, widget, widget).row(() => {
    line(ui, ["[ ", label, ` ${symbols("▾")} ]`], "label");
    if (!open.value) return;
    const list = popup(ui, "menu", label, items, 0, widget);
    choice = { path: list.path, chosen: list.chosen };
    if (list.submitted || list.dismissed) open.value = false;
  });
  const value = choice.path[0] ?? -1;
  return widget.respond(
    value,
    { changed: false, submitted: value >= 0, value: undefined, expanded: open.value },
    choice,
  );
}
