import {
  type Context,
  type Dismissible,
  type FloatOptions,
  given,
  itemsOf,
  type MenuChoice,
  type MenuItem,
  popup,
  type WidgetOptions,
} from "cellwire/kit";

/** Options of `contextMenu`. */
export interface ContextMenuOptions extends WidgetOptions {
  /** What it opens beside: an element, an id, `"caret"` or a cell. If left out, it is in the middle of the screen. */
  anchor?: FloatOptions["anchor"];
}

/** A menu that is open for as long as it is drawn. Stop once it is `submitted`, with `value` an index, or `dismissed`. */
export function contextMenu(
  ui: Context,
  label: string,
  items: readonly MenuItem[],
  options: ContextMenuOptions = {},
): Dismissible<number> & MenuChoice {
  options = given(options);
  items = itemsOf(items, "contextMenu");
  return popup(ui, "menu", label, items, 0, options.anchor, options);
}
