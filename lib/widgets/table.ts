import {
  type Context,
  type Element,
  type Pointer,
  type Response,
  safeLine,
  textWidth,
  truncateText,
  type Widget,
} from "../core/index.ts";
import {
  type Column,
  columnWidths,
  fitCell,
  NARROWEST,
  read,
  type Shown,
  styleCell,
  unstyled,
} from "./shared/columns.ts";
import { derived } from "./shared/derived.ts";
import { clamp, part } from "./shared/parts.ts";
import { type KeyedOptions, type RowsOptions, type RowsResponse, selecting, showRows } from "./shared/rows.ts";
import { type Order, sortRows } from "./shared/sorting.ts";

/** How a table is sorted. */
export interface TableSort {
  /** The index of the column. */
  column: number;
  descending?: boolean;
}

/** Options of `table`. */
export interface TableOptions<Row> extends RowsOptions, KeyedOptions<Row> {
  /** How it is sorted at first. With `false` it cannot be sorted, and leaves ←, → and Space to the app. */
  sort?: TableSort | false;
  /** Cells between columns. If left out, 2; or 1 on a screen under 60 wide. */
  gap?: number;
}

/**
 * Rows in columns under a header. `value` is the selected row's index in `rows`, however they are sorted. A click on a
 * header sorts by it; so do ← and →, and Space reverses the order.
 */
export function table<Row>(
  this: Context,
  label: string,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  index: number,
  options: TableOptions<Row> = {},
): Response<number> & RowsResponse & { readonly sort: TableSort | undefined } {
  const owner = this.widget("table", label, { ...options, scope: true });
  const { gap = this.width < 60 ? 1 : 2, marker = "› " } = options;
  const count = rows.length;
  const { sort, sortBy } = sortState(owner, columns, options.sort);
  const valueAt = (row: number): unknown => {
    const { cell, sortBy } = columns[(sort as TableSort).column];
    return unstyled((sortBy || cell)(rows[row]));
  };
  const direction = sort?.descending ? -1 : 1;
  const order =
    sort && derived<Order>(this, owner, [rows, count, sort], (last) => sortRows(count, valueAt, direction, last));
  const rowAt = (position: number): number => order?.value.rows[position] ?? position;

  let header!: Widget;
  let body!: Widget;
  owner.col(() => {
    header = part(this, "", "header").bold().gap(gap).defaults();
    // Rows are padded to the table's width, so only the header may have a say in what that is.
    body = part(this, "", "body").role("rowgroup", "").w(0).minW("100%").grow();
  });
  const { viewport } = body.scroll({ rows: count || 1 });
  const indent = textWidth(marker);
  // The last column keeps clear of the scrollbar, where there is room for that.
  const margin = Number(gap > 1);
  const spacing = indent + gap * (columns.length - 1);
  const fixed = columns.map(({ w }) => (w === undefined ? w : Math.round(clamp(w, 0, 2000))));
  const horizontal = fixed.reduce((sum: number, w) => sum + (w ?? NARROWEST), spacing) > viewport.width;
  const sideways = horizontal ? Number(owner.key("shift+right")) - Number(owner.key("shift+left")) : 0;
  if (sideways) viewport.scrollTo(viewport.top, viewport.left + sideways * 8);

  const kept = owner.state("shown", () => ({ first: 0, shown: [] as Shown[], layout: "" })).value;
  let widths: number[] = [];
  const prepare = (top: number, end: number): void => {
    const needs = columns.map(({ title }, at) => textWidth(title) + (at === sort?.column ? 2 : 0));
    const shown: Shown[] = [];
    for (let position = top; position < end; position++) {
      const row = rowAt(position);
      if (order && !Object.is(valueAt(row), order.value.values[row])) order.invalidate();
      const one = read(rows[row], columns, kept.shown[position - kept.first]);
      for (let at = 0; at < needs.length; at++) needs[at] = Math.max(needs[at], one.widths[at]);
      shown.push(one);
    }
    widths = columnWidths(fixed, needs, viewport.width - spacing - margin);
    const layout = `${gap} ${widths} ${columns.map(({ align }) => align)}`;
    if (layout !== kept.layout) for (const one of shown) one.line = "";
    Object.assign(kept, { first: top, shown, layout });
    const scrollbar = Number(count > end - top);
    let x = indent - viewport.left;
    header.w(needs.reduce((sum, need, at) => sum + (fixed[at] ?? need), spacing + margin + scrollbar)).minW("100%");
    header.row(() =>
      columns.forEach(({ title, align }, at) => {
        const width = widths[at];
        const sorted = at === sort?.column;
        const [arrow, value] = direction < 0 ? ["▼", "descending"] : ["▲", "ascending"];
        const name = sorted ? truncateText(title, width - 2) : safeLine(title);
        const text = !sorted ? name : align === "end" ? `${arrow} ${name}` : `${name} ${arrow}`;
        const cell = this.text(fitCell(text, width, align))
          .w(width)
          .truncate();
        if (at === 0) cell.margin(0, 0, 0, x);
        cell.role("columnheader", title, sorted ? { value } : undefined);
        cell.fg(sorted ? "primary" : "muted").defaults();
        const clickedAt = header.clicked ? (header.pointer as Pointer).x - x : -1;
        if (clickedAt >= 0 && clickedAt < width) sortBy(at);
        x += width + gap;
      }),
    );
  };

  const space = " ".repeat(gap);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean) => {
    const one = kept.shown[position - kept.first];
    const { cells, texts } = one;
    const fitted = (at: number): string => fitCell(texts[at], widths[at], columns[at].align);
    let row: Element;
    if (!lit && one.styled) {
      row = this.paragraph(() =>
        cells.forEach((cell, at) => {
          this.text(at ? space : prefix);
          for (const run of styleCell(cell, texts[at], fitted(at))) this.text(run.text).style(run);
        }),
      );
    } else {
      // One element for the whole row, as this runs for every row in every frame.
      if (!one.line || one.prefix !== prefix) one.line = prefix + texts.map((_, at) => fitted(at)).join(space);
      one.prefix = prefix;
      row = this.text(one.line);
    }
    return row.truncate().role("row", texts[0], { selected, value: texts });
  };

  const response = selecting(owner, rows, index, options, (selected, selection) => {
    const start = order?.value.positions[selected] ?? selected;
    const cursor = showRows(this, { owner, body, count, start, selection, horizontal, prepare, draw }, options);
    return { ...cursor, at: rowAt(cursor.at) };
  });
  return Object.assign(response, { sort });
}

/** The table's sort, and the keys that change it. */
function sortState<Row>(owner: Widget, columns: readonly Column<Row>[], initial: TableSort | false | undefined) {
  const state = owner.state("sort", initial || undefined);
  const sortable = initial === false ? [] : [...columns.keys()].filter((at) => columns[at].sortBy !== false);
  const sort = sortable.includes(state.value?.column ?? -1) ? state.value : undefined;
  const sortBy = (column: number): void => {
    if (sortable.includes(column)) state.value = { column, descending: column === sort?.column && !sort.descending };
  };
  const step = sortable.length && Number(owner.key("right")) - Number(owner.key("left"));
  if (step) {
    // The rows' own order is one stop on the way round.
    const stops = [-1, ...sortable];
    state.value = undefined;
    sortBy(stops.at((stops.indexOf(sort?.column ?? -1) + step) % stops.length) as number);
  }
  if (sort && owner.key("space")) sortBy(sort.column);
  return { sort, sortBy };
}
