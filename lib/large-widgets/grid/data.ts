/** The app's rows and columns as one pass of the grid sees them: checked, and in sorted order. */
import {
  type ColumnSort,
  type Context,
  cellText,
  checkCallback,
  checkColumn,
  itemsOf,
  keepSort,
  orderRows,
  type RowOrder,
  UNSORTED,
  type Widget,
} from "cellwire/kit";
import type { DataGridColumn, DataGridOptions, RowSource } from "./types.ts";

/** A row, or why there is none: it is loading, or failed to load. */
export type Entry<Row> = { row: Row; error?: undefined } | { row?: undefined; error?: Error };

/** The data of one pass. An index counts the app's rows, and a position counts them as shown. */
export interface GridData<Row> {
  count: number;
  columns: readonly DataGridColumn<Row>[];
  /** The rows, if they are an array. */
  array: readonly (Row | undefined)[] | undefined;
  load: RowSource<Row>["load"];
  sorting: ColumnSort;
  /** Whether the app sorts the rows, so that after a new sort an index means another row. */
  presorted: boolean;
  order: RowOrder;
  entry(index: number): Entry<Row>;
  /** Whether two objects stand for one row: by `rowKey`, or else by all that they show. */
  isSame(one: Row, other: Row): boolean;
}

export function readData<Row>(
  ui: Context,
  owner: Widget,
  rows: readonly (Row | undefined)[] | RowSource<Row>,
  given: readonly DataGridColumn<Row>[],
  options: DataGridOptions<Row> | undefined,
): GridData<Row> {
  const all = itemsOf(rows as readonly Row[], "dataGrid");
  const array = Array.isArray(all) ? (all as readonly Row[]) : undefined;
  const source = all as RowSource<Row>;
  if (typeof source.at !== "function" || !Number.isSafeInteger(source.length) || source.length < 0) {
    throw new TypeError(
      "dataGrid() cannot read its rows. Write an array, or { length, at(index) } with a whole length below 2 ** 53.",
    );
  }
  if (source.load) checkCallback(source.load, "load");
  const columns = itemsOf(given, "dataGrid").map(checkGridColumn);
  const presorted = !array || Boolean(options?.presorted);
  // The grid cannot sort rows that it does not have, and shows no arrow unless the app has said that it will.
  const sortable = array || options?.presorted || (options && Object.hasOwn(options, "sortedBy"));
  const sorting = keepSort(owner, columns, sortable ? options : { sort: false });
  return {
    count: source.length,
    columns,
    array,
    load: source.load?.bind(source),
    sorting,
    presorted,
    order: array && !presorted ? orderRows(ui, owner, array, columns, sorting.sort) : UNSORTED,
    isSame(one, other) {
      if (options?.rowKey) return options.rowKey(one) === options.rowKey(other);
      return one === other || columns.every((column) => wholeText(column, one) === wholeText(column, other));
    },
    entry(index) {
      const row = source.at(index);
      return !array && row instanceof Error ? { error: row } : { row: row as Row };
    },
  };
}

function checkGridColumn<Row>(given: DataGridColumn<Row>): DataGridColumn<Row> {
  const column: DataGridColumn<Row> = checkColumn(given);
  if (column.text) checkCallback(column.text, "text");
  if (column.edit) checkCallback(column.edit, "edit");
  if (column.readOnly) checkCallback(column.readOnly, "readOnly");
  return column;
}

/** What is edited and copied of a cell. */
export function wholeText<Row>(column: DataGridColumn<Row>, row: Row): string {
  return cellText(column.text ? column.text(row) : column.cell(row));
}

/** What was thrown, in words. */
export function messageOf(error: unknown): string {
  return (error instanceof Error && error.message) || String(error);
}
