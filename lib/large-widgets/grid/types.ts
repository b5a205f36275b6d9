/** What an app passes to `dataGrid`, and gets back. */
import type {
  Column,
  KeyedOptions,
  Response,
  RowsOptions,
  RowsResponse,
  SortOptions,
  SortResponse,
  StripeOptions,
} from "cellwire/kit";

/** A cell, by its index in the app's rows and columns. */
export interface GridCell {
  row: number;
  column: number;
}

/** The rows or columns from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Rows that need not all be in memory. */
export interface RowSource<Row> {
  readonly length: number;
  /** A row; `undefined` while it is loading, or an `Error` if it failed to. */
  at(index: number): Row | Error | undefined;
  /** Fetches rows for a copy that reaches past those that are loaded. Without it, such a copy is refused. */
  load?(start: number, end: number, signal: AbortSignal): readonly Row[] | Promise<readonly Row[]>;
}

/** One column of a grid. */
export interface DataGridColumn<Row> extends Column<Row> {
  /** Its width in cells, until the user resizes it. If left out, it grows to fit the rows that have been in view. */
  w?: number;
  /** Wraps its text onto at most this many lines; 5 for `true`. */
  wrap?: boolean | number;
  /** What is edited and copied, if not what is shown. */
  text?(row: Row): string;
  /** Makes it editable, and takes each edit. To refuse one, return or throw an `Error`. It may be async. */
  edit?(row: Row, text: string, index: number): unknown;
  /** Whether a row's cell cannot be edited after all. */
  readOnly?(row: Row): boolean;
}

/** Options of `dataGrid`. */
export interface DataGridOptions<Row> extends RowsOptions, KeyedOptions<Row>, SortOptions, StripeOptions {
  /** How many of the first columns stay in view as the rest scroll. */
  frozen?: number;
}

/** What a key, or the response's `run`, can do. */
export type GridAction =
  | "copy"
  | "copyWithHeaders"
  | "edit"
  | "sort"
  | "widen"
  | "narrow"
  | "fit"
  | "selectRow"
  | "selectAll"
  | "clearSelection";

/** What `dataGrid` returns. `value` is the cursor's cell. */
export type DataGridResponse = Response<GridCell> &
  RowsResponse &
  SortResponse & {
    /** The rows in view, counted as shown: what to fetch. */
    readonly visible: Span;
    /** The cells from where Shift or a drag began to the cursor, or else the cursor's. Rows are counted as shown. */
    readonly range: { readonly rows: Span; readonly columns: Span };
    /** The selected rows, as indices into the app's rows, in order. */
    readonly selected: readonly Span[];
    /** Whether the editor is open on a cell, with text that the app has not been given. */
    readonly editing: boolean;
    /** The column that the user resized in this pass, and its new width. */
    readonly resized: { readonly column: number; readonly width: number } | undefined;
    /** The index in the app's rows of the row shown at a position. They differ only while the grid itself sorts. */
    indexAt(position: number): number;
    /** Replaces the selected rows. */
    select(rows: readonly Span[]): void;
    /** Does what a key does, as for an item of a menu. */
    run(action: GridAction): void;
  };
