import {
  type Choice,
  type Context,
  choiceRow,
  type Element,
  given,
  itemsOf,
  type KeyedOptions,
  keepSelection,
  type Response,
  type RowsOptions,
  type RowsResponse,
  showRows,
  textOf,
} from "cellwire/kit";

/** Options of `list`. */
export interface ListOptions<Item> extends RowsOptions, KeyedOptions<Item> {
  /** The label, or label and hint, of an item that is not one itself. */
  itemLabel?(item: Item): Choice;
  /** Draws an item in a row of one line, in place of its label. `lit` is true while that row is in inverse. */
  render?(item: Item, index: number, lit: boolean): void;
}

/** Rows of which one is selected. `value` is its index; Enter or a double click sets `submitted`. */
export function list<Item = Choice>(
  ui: Context,
  label: string,
  items: readonly Item[],
  index: number,
  options: ListOptions<Item> = {},
): Response<number> & RowsResponse {
  options = given(options, "itemLabel", "render", "rowKey");
  items = itemsOf(items, "list");
  const body = ui.widget("listbox", label, options);
  const { itemLabel, render } = options;
  const choiceAt = (position: number): Choice => (itemLabel ? itemLabel(items[position]) : (items[position] as Choice));
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const item = items[position];
    const choice = choiceAt(position);
    const row = render
      ? ui
          .box()
          .h(1)
          .row(() => {
            ui.text(prefix).shrink(0);
            render(item, position, lit);
          })
      : choiceRow(ui, choice, prefix, lit);
    // An item that `render` draws need have no label.
    const name = typeof choice === "object" ? choice?.label : choice;
    return row.role("option", textOf(name), { selected });
  };
  const disabled = (position: number): boolean | undefined => (choiceAt(position) as { disabled?: boolean })?.disabled;
  return keepSelection(body, items, index, options, (start, selection) =>
    showRows(ui, { body, count: items.length, start, selection, disabled, draw }, options),
  );
}
