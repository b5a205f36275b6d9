import type { Context, Response } from "../core/index.ts";
import { choose } from "./shared/choose.ts";
import { type Choice, caption, type LabelledOptions, marked } from "./shared/parts.ts";

/** Options of `radioGroup`. */
export interface RadioGroupOptions extends LabelledOptions {
  /** Puts the label and the choices on one row. */
  horizontal?: boolean;
}

/** A label and some choices, of which the arrows or a click pick one. `value` is its index. */
export function radioGroup(
  this: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options: RadioGroupOptions = {},
): Response<number> {
  const widget = this.widget("radiogroup", label, options).stretch(false).gap(0, 1);
  let choice = { value: -1, changed: false };
  widget[options.horizontal ? "row" : "col"](() => {
    caption(this, widget, label, options);
    choice = choose(this, widget, "radio", items, index, (item, text, on) => {
      item.stretch(false).gap(1).margin(0, Number(!!options.horizontal), 0, 0).defaults();
      item.row(() => marked(this, on ? "(●)" : "( )", on, text, on && widget.focused, item.hovered));
    });
  });
  return widget.respond(choice.value, { changed: choice.changed });
}
