import { type Context, type Element, type FloatOptions, textWidth, type WidgetOptions } from "../core/index.ts";
import type { Dismissible } from "./dialog.ts";
import { panel, passive } from "./parts.ts";
import { choiceRow, showRows } from "./row-list.ts";
import { type Choice, foldText, fullChoice } from "./values.ts";

/** A popup is as wide as the widest of this many choices, or as those in view. */
const MEASURED = 200;

/** The choices of a menu or a select, floating and holding the focus. A letter goes to the next that starts with it. */
export function popup(
  ui: Context,
  role: "menu" | "listbox",
  label: string,
  items: readonly Choice[],
  start: number,
  anchor: FloatOptions["anchor"],
  options?: WidgetOptions,
): Dismissible<number> {
  const body = ui.widget(role, label, { ...options, modal: true, pointer: true });
  const cursor = body.state("at", start);
  const count = items.length;
  let widest = 0;
  for (const item of items.slice(0, MEASURED)) {
    const { label, hint } = fullChoice(item);
    widest = Math.max(widest, textWidth(hint ? `${label}  ${hint}` : label));
  }
  panel(body)
    .float({ anchor })
    .minW(widest + 5)
    .maxH(14);
  for (const letter of body.typed) {
    const from = cursor.value;
    for (let step = count; step > 0; step--) {
      const at = (from + step + count) % count;
      if (foldText(fullChoice(items[at]).label).startsWith(foldText(letter))) cursor.value = at;
    }
  }
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const { label, disabled } = fullChoice(items[position]);
    const row = passive(ui, role === "menu" ? "menuitem" : "option", label, { disabled });
    row.role(role === "menu" ? "menuitem" : "option", label, { selected });
    if (row.hovered) row.fg("primary").defaults();
    return row.col(() => choiceRow(ui, items[position], prefix, lit));
  };
  const { at, clicked, submitted } = showRows(ui, { body, count, start: cursor.value, draw }, {});
  cursor.value = at;
  const chosen = (body.key("space") || clicked || submitted) && at >= 0 && !fullChoice(items[at]).disabled;
  const dismissed = body.key("escape", "tab", "shift+tab") || body.pressedOutside;
  return body.respond(chosen ? at : -1, { value: at, changed: false, submitted: chosen }, { dismissed });
}
