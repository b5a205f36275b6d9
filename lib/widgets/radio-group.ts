import {
  type Choice,
  type Context,
  caption,
  chooseOne,
  given,
  itemsOf,
  type LabelledOptions,
  markAndLabel,
  type Response,
  symbols,
} from "cellwire/kit";

/** Options of `radioGroup`. */
export interface RadioGroupOptions extends LabelledOptions {
  /** Puts the label and the choices on one row. */
  horizontal?: boolean;
}

/** A label and some choices, of which the arrows or a click pick one. `value` is its index. */
export function radioGroup(
  ui: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options: RadioGroupOptions = {},
): Response<number> {
  options = given(options);
  items = itemsOf(items, "radioGroup");
  const widget = ui.widget("radiogroup", label, options).stretch(false).gap(0, 1);
  let choice = { value: -1, changed: false };
  widget[options.horizontal ? "row" : "col"](() => {
    caption(ui, widget, label, options);
    choice = chooseOne(ui, widget, "radio", items, index, (item, text, on) => {
      item.stretch(false).gap(1).margin(0, Number(!!options.horizontal), 0, 0).defaults();
      item.row(() => markAndLabel(ui, on ? symbols("(●)") : "( )", on, text, on && widget.focused, item.hovered));
    });
  });
  return widget.respond(choice.value, { changed: choice.changed });
}
