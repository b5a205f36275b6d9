import type { Context, Response } from "../core/index.ts";
import { type Choice, expand } from "./shared/parts.ts";
import {
  choiceRow,
  type KeyedOptions,
  type RowsOptions,
  type RowsResponse,
  selecting,
  showRows,
} from "./shared/rows.ts";

/** Options of `list`. */
export interface ListOptions<Item> extends RowsOptions, KeyedOptions<Item> {
  /** The label, or label and hint, of an item that is not one itself. */
  itemLabel?(item: Item): Choice;
  /** Draws an item in a row of one line, in place of its label. `lit` is true while that row is in inverse. */
  render?(item: Item, index: number, lit: boolean): void;
}

/** Rows of which one is selected. `value` is its index; Enter or a double click sets `submitted`. */
export function list<Item = Choice>(
  this: Context,
  label: string,
  items: readonly Item[],
  index: number,
  options: ListOptions<Item> = {},
): Response<number> & RowsResponse {
  const body = this.widget("listbox", label, options);
  const { itemLabel, render } = options;
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean) => {
    const item = items[position];
    const choice = itemLabel ? itemLabel(item) : (item as Choice);
    const row = render
      ? this.box()
          .h(1)
          .row(() => {
            this.text(prefix).shrink(0);
            render(item, position, lit);
          })
      : choiceRow(this, choice, prefix, lit);
    return row.role("option", expand(choice).label, { selected });
  };
  return selecting(body, items, index, options, (start, selection) =>
    showRows(this, { body, count: items.length, start, selection, draw }, options),
  );
}
