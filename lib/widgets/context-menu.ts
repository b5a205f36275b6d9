import type { Context, FloatOptions, WidgetOptions } from "../core/index.ts";
import type { Dismissible } from "./modal.ts";
import type { Choice } from "./shared/parts.ts";
import { popup } from "./shared/popup.ts";

/** Options of `contextMenu`. */
export interface ContextMenuOptions extends WidgetOptions {
  /** What it opens beside: an element, an id, `"caret"` or a cell. If left out, it is in the middle of the screen. */
  anchor?: FloatOptions["anchor"];
}

/** A menu that is open for as long as it is drawn. Stop once it is `submitted`, with `value` an index, or `dismissed`. */
export function contextMenu(
  this: Context,
  label: string,
  items: readonly Choice[],
  options: ContextMenuOptions = {},
): Dismissible<number> {
  return popup(this, "menu", label, items, 0, options.anchor, options);
}
