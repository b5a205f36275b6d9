/** What a table and a grid share about sorting: which column it is by, who owns that choice, and the order it gives. */
import type { Context, Widget } from "../core/index.ts";
import { type Column, unstyled } from "./columns.ts";
import { derived } from "./derived.ts";
import { type Order, sortRows } from "./sorting.ts";

/** How a table or grid is sorted. */
export interface TableSort {
  /** The index of the column. */
  column: number;
  descending?: boolean;
}

/** The options of widgets that sort by a column. */
export interface SortOptions {
  /** How it is sorted at first. With `false` it cannot be sorted, and leaves the keys for that to the app. */
  sort?: TableSort | false;
  /** How it is sorted now, for an app that owns the sort: pass the response's `sort` back. `undefined` is unsorted. */
  sortedBy?: TableSort | undefined;
  /** Says that the app sorts the rows itself, so that the widget only marks the column. */
  presorted?: boolean;
}

/** What a table and a grid add to their response. */
export interface SortResponse {
  /** The sort after this pass's event. */
  readonly sort: TableSort | undefined;
  /** True in the one pass in which the user changed the sort. */
  readonly sortChanged: boolean;
}

/** A widget's sort in one pass. */
export interface ColumnSort {
  /** What this pass is drawn by. */
  sort: TableSort | undefined;
  /** Whether that differs from the last pass's. */
  resorted: boolean;
  /** Kept up to date by {@link change}. */
  response: SortResponse;
  canSort(column: number): boolean;
  /** Takes the user's choice, which the next pass is drawn by unless the app owns the sort and refuses. */
  change(sort: TableSort | undefined): void;
}

/** A widget's sort: the app's if `options` has the key `sortedBy`, and otherwise the widget's own. */
export function keepSort<Row>(owner: Widget, columns: readonly Column<Row>[], options?: SortOptions): ColumnSort {
  const kept = owner.state("sort", () => ({
    own: options?.sort || undefined,
    drawn: undefined as string | undefined,
  })).value;
  const canSort = (column: number): boolean =>
    options?.sort !== false && columns[column] !== undefined && columns[column].sortBy !== false;
  const wanted = options && Object.hasOwn(options, "sortedBy") ? options.sortedBy : kept.own;
  const sort = wanted && Number.isInteger(wanted.column) && canSort(wanted.column) ? wanted : undefined;
  const drawn = sort ? `${sort.column} ${Boolean(sort.descending)}` : "";
  const resorted = drawn !== (kept.drawn ?? drawn);
  kept.drawn = drawn;
  const response = { sort, sortChanged: false };
  const change = (next: TableSort | undefined): void => {
    response.sort = kept.own = next;
    response.sortChanged = true;
    owner.rerun();
  };
  return { sort, resorted, response, canSort, change };
}

/** Where the app's rows are shown. An index counts the app's rows, and a position counts them as shown. */
export interface RowOrder {
  indexAt(position: number): number;
  positionOf(index: number): number;
  /** Call it for each row in view. If the row's value has changed, the rows are sorted again before the frame. */
  check(index: number): void;
}

const same = (at: number): number => at;
/** The app's own order. */
export const UNSORTED: RowOrder = { indexAt: same, positionOf: same, check() {} };

/** The order that a sort gives to rows, kept up to date as they change. A row that is `undefined` has no value. */
export function orderRows<Row>(
  ui: Context,
  owner: Widget,
  rows: readonly (Row | undefined)[],
  columns: readonly Column<Row>[],
  sort: TableSort | undefined,
): RowOrder {
  if (!sort) return UNSORTED;
  const read = columns[sort.column].sortBy || columns[sort.column].cell;
  const valueAt = (index: number): unknown => {
    const row = rows[index];
    return row === undefined ? undefined : unstyled(read(row));
  };
  const direction = sort.descending ? -1 : 1;
  const order = derived<Order>(ui, owner, [rows, rows.length, sort.column, direction], (last) =>
    sortRows(rows.length, valueAt, direction, last),
  );
  const { rows: indices, positions, values } = order.value;
  return {
    indexAt: (position) => indices[position] ?? position,
    positionOf: (index) => positions[index] ?? index,
    check(index) {
      if (!Object.is(valueAt(index), values[index])) order.invalidate();
    },
  };
}
