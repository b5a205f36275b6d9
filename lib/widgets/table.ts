import {
  type Column,
  type Context,
  type Cursor,
  checkColumn,
  clamp,
  clampIndex,
  columnWidths,
  derived,
  type Element,
  fitCell,
  given,
  itemsOf,
  type KeyedOptions,
  keepSelection,
  markCut,
  NARROWEST,
  type Order,
  type Pointer,
  part,
  type Response,
  type RowsOptions,
  type RowsResponse,
  readRow,
  type Shown,
  safeLine,
  showRows,
  sortRows,
  styleCell,
  textWidth,
  truncateText,
  unstyled,
  type Viewport,
  type Widget,
} from "cellwire/kit";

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
  ui: Context,
  label: string,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  index: number,
  options: TableOptions<Row> = {},
): Response<number> & RowsResponse & { readonly sort: TableSort | undefined } {
  options = given(options, "rowKey");
  rows = itemsOf(rows, "table");
  columns = itemsOf(columns, "table").map(checkColumn);
  const owner = ui.widget("table", label, { ...options, scope: true });
  const { marker = "› " } = options;
  const gap = Math.round(clamp(options.gap ?? (ui.width < 60 ? 1 : 2), 0, 2000));
  const count = rows.length;
  const { sort, sortBy } = sortState(owner, columns, options.sort);
  const valueAt = (row: number): unknown => {
    const { cell, sortBy } = columns[(sort as TableSort).column];
    return unstyled((sortBy || cell)(rows[row]));
  };
  const direction = sort?.descending ? -1 : 1;
  const order =
    sort && derived<Order>(ui, owner, [rows, count, sort], (last) => sortRows(count, valueAt, direction, last));
  const rowAt = (position: number): number => order?.value.rows[position] ?? position;

  let header!: Widget;
  let body!: Widget;
  owner.col(() => {
    header = part(ui, "", "header").bold().gap(gap).defaults();
    // Rows are padded to the table's width, so only the header may have a say in what that is.
    body = part(ui, "", "body").role("rowgroup", "").w(0).minW("100%").grow();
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
  // `chosen` is whether the user or the app has picked a row, as opposed to leaving the selection where it began.
  const seen = owner.state("seen", () => ({ sort, index: 0, chosen: false, leftBehind: false })).value;
  const resorted = sort !== seen.sort;
  seen.chosen ||= clampIndex(index, count) !== seen.index && count > 0;
  let widths: number[] = [];
  let starts: number[] = [];
  const fitTo = (text: string, at: number): string => {
    const fitted = fitCell(text, widths[at], columns[at].align);
    return horizontal
      ? markCut(fitted, viewport.left - starts[at], viewport.left + viewport.width - starts[at])
      : fitted;
  };
  const prepare = (top: number, end: number): void => {
    const needs = columns.map(({ title }, at) => textWidth(title) + (at === sort?.column ? 2 : 0));
    const shown: Shown[] = [];
    for (let position = top; position < end; position++) {
      const row = rowAt(position);
      if (order && !Object.is(valueAt(row), order.value.values[row])) order.invalidate();
      const one = readRow(rows[row], columns, kept.shown[position - kept.first]);
      for (let at = 0; at < needs.length; at++) needs[at] = Math.max(needs[at], one.widths[at]);
      shown.push(one);
    }
    widths = columnWidths(fixed, needs, viewport.width - spacing - margin);
    starts = [];
    for (let at = 0, x = indent; at < widths.length; x += widths[at++] + gap) starts.push(x);
    if (resorted && horizontal) showColumn(viewport, sort ? starts[sort.column] : 0, sort ? widths[sort.column] : 0);
    const edges = horizontal ? `${viewport.left} ${viewport.width}` : "";
    const layout = `${gap} ${widths} ${columns.map(({ align }) => align)} ${edges}`;
    if (layout !== kept.layout) for (const one of shown) one.line = "";
    Object.assign(kept, { first: top, shown, layout });
    const scrollbar = Number(count > end - top);
    header.w(needs.reduce((sum, need, at) => sum + (fixed[at] ?? need), spacing + margin + scrollbar)).minW("100%");
    header.row(() =>
      columns.forEach(({ title, align }, at) => {
        const width = widths[at];
        const sorted = at === sort?.column;
        const [arrow, value] = direction < 0 ? ["▼", "descending"] : ["▲", "ascending"];
        const name = sorted ? truncateText(title, width - 2) : safeLine(title);
        const text = !sorted ? name : align === "end" ? `${arrow} ${name}` : `${name} ${arrow}`;
        const cell = ui.text(fitTo(text, at)).w(width).truncate();
        const x = starts[at] - viewport.left;
        if (at === 0) cell.margin(0, 0, 0, x);
        cell.role("columnheader", title, sorted ? { value } : undefined);
        cell.fg(sorted ? "primary" : "muted").defaults();
        const clickedAt = header.clicked ? (header.pointer as Pointer).x - x : -1;
        if (clickedAt >= 0 && clickedAt < width) sortBy(at);
      }),
    );
  };

  const space = " ".repeat(gap);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const one = kept.shown[position - kept.first];
    const { cells, texts } = one;
    const fitted = (at: number): string => fitTo(texts[at], at);
    let row: Element;
    if (!lit && one.styled) {
      row = ui.paragraph(() =>
        cells.forEach((cell, at) => {
          ui.text(at ? space : prefix);
          for (const run of styleCell(cell, texts[at], fitted(at))) ui.text(run.text).style(run);
        }),
      );
    } else {
      // One element for the whole row, as this runs for every row in every frame.
      if (!one.line || one.prefix !== prefix) one.line = prefix + texts.map((_, at) => fitted(at)).join(space);
      one.prefix = prefix;
      row = ui.text(one.line);
    }
    return row.truncate().role("row", texts[0], { selected, value: texts });
  };

  const move = (selected: number, selection: unknown): Cursor => {
    const start = order?.value.positions[selected] ?? selected;
    // A new order is read from its top, unless there is a chosen row to follow.
    if (resorted && !seen.chosen) viewport.scrollTo(0);
    seen.leftBehind = !seen.chosen && (seen.leftBehind || resorted);
    const { leftBehind } = seen;
    const cursor = showRows(
      ui,
      { owner, body, count, start, selection, leftBehind, horizontal, prepare, draw },
      options,
    );
    seen.chosen ||= cursor.moved;
    seen.index = Math.max(0, rowAt(cursor.at));
    seen.sort = sort;
    return { ...cursor, at: rowAt(cursor.at) };
  };
  return keepSelection(owner, rows, index, options, move, { sort });
}

/** Scrolls sideways as little as shows a column. */
function showColumn(viewport: Viewport, start: number, width: number): void {
  const left = Math.min(start, Math.max(viewport.left, start + width - viewport.width));
  viewport.scrollTo(viewport.top, start + width <= viewport.width ? 0 : left);
}

/** The table's sort, and the keys that change it. */
function sortState<Row>(
  owner: Widget,
  columns: readonly Column<Row>[],
  initial: TableSort | false | undefined,
): { sort: TableSort | undefined; sortBy(column: number): void } {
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
