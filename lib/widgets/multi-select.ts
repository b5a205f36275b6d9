import {
  type Choice,
  type Context,
  choiceRow,
  fullChoice,
  given,
  itemsOf,
  type Response,
  type RowsOptions,
  showRows,
} from "cellwire/kit";

/** A list in which Space or a click ticks a row, and Ctrl+A all or none. `value` is the ticked indices, in order. */
export function multiSelect(
  ui: Context,
  label: string,
  items: readonly Choice[],
  indices: readonly number[],
  options: RowsOptions = {},
): Response<number[]> {
  options = given(options);
  items = itemsOf(items, "multiSelect");
  indices = itemsOf(indices, "multiSelect");
  const body = ui.widget("listbox", label, options);
  const cursor = body.state("at", 0);
  const ticked = new Set(indices.filter((index) => Number.isInteger(index) && index >= 0 && index < items.length));
  const draw = (position: number, prefix: string, _: boolean, lit: boolean) => {
    const selected = ticked.has(position);
    const row = choiceRow(ui, items[position], `${prefix}[${selected ? "x" : " "}] `, lit);
    if (selected) row.fg("primary").defaults();
    return row.role("option", fullChoice(items[position]).label, { selected, checked: selected });
  };
  const { at, clicked, submitted } = showRows(ui, { body, count: items.length, start: cursor.value, draw }, options);
  cursor.value = at;
  const asked = body.key("ctrl+a") ? [...items.keys()] : (body.key("space") || clicked) && at >= 0 ? [at] : [];
  const open = asked.filter((index) => !fullChoice(items[index]).disabled);
  const all = open.every((index) => ticked.has(index));
  for (const index of open) ticked[all ? "delete" : "add"](index);
  const value = [...ticked].sort((a, b) => a - b);
  return body.respond(value, { changed: open.length > 0, submitted: submitted && !clicked });
}
