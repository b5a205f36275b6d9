import {
  type Column,
  type ColumnSort,
  type Context,
  type Cursor,
  checkColumn,
  clamp,
  clampIndex,
  columnHeader,
  columnWidths,
  type Element,
  fitCell,
  fixedWidth,
  given,
  headerBand,
  itemsOf,
  type KeyedOptions,
  keepSelection,
  keepSort,
  markCut,
  NARROWEST,
  orderRows,
  type Pointer,
  part,
  type Response,
  type RowsOptions,
  type RowsResponse,
  readRow,
  type Shown,
  type SortOptions,
  type SortResponse,
  type StripeOptions,
  showRows,
  sideBySide,
  stripeColor,
  styleCell,
  symbols,
  textWidth,
  type Viewport,
  type Widget,
} from "cellwire/kit";

/** Options of `table`. */
export interface TableOptions<Row> extends RowsOptions, KeyedOptions<Row>, SortOptions, StripeOptions {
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
): Response<number> & RowsResponse & SortResponse {
  rows = itemsOf(rows, "table");
  columns = itemsOf(columns, "table").map(checkColumn);
  const owner = ui.widget("table", label, { ...options, scope: true });
  const sorting = keepSort(owner, columns, options);
  options = given(options, "rowKey");
  const { marker = symbols("› ") } = options;
  const gap = Math.round(clamp(options.gap ?? (ui.width < 60 ? 1 : 2), 0, 2000));
  const count = rows.length;
  const { sort, resorted } = sorting;
  sortByKeys(owner, sorting, columns.length);
  const order = orderRows(ui, owner, rows, columns, options.presorted ? undefined : sort);

  const band = headerBand(ui);
  let header!: Widget;
  let body!: Widget;
  owner.col(() => {
    header = part(ui, "", "header").bold().gap(gap);
    (band ? header.bg(band) : header).defaults();
    // Rows are padded to the table's width, so only the header may have a say in what that is.
    body = part(ui, "", "body").role("rowgroup", "").w(0).minW("100%").grow();
  });
  const { viewport } = body.scroll({ rows: count || 1 });
  const indent = textWidth(marker);
  // The last column keeps clear of the scrollbar, where there is room for that.
  const margin = Number(gap > 1);
  const spacing = indent + gap * (columns.length - 1);
  const fixed = columns.map(fixedWidth);
  const horizontal = fixed.reduce((sum: number, w) => sum + (w ?? NARROWEST), spacing) > viewport.width;
  const sideways = horizontal ? Number(owner.key("shift+right")) - Number(owner.key("shift+left")) : 0;
  if (sideways) viewport.scrollTo(viewport.top, viewport.left + sideways * 8);

  const kept = owner.state("shown", () => ({ first: 0, shown: [] as Shown[], layout: "" })).value;
  // `chosen` is whether the user or the app has picked a row, as opposed to leaving the selection where it began.
  const seen = owner.state("seen", () => ({ index: 0, chosen: false, leftBehind: false })).value;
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
      const row = order.indexAt(position);
      order.check(row);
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
      columns.forEach((column, at) => {
        const width = widths[at];
        const sorted = at === sort?.column ? sort : undefined;
        const cell = columnHeader(ui, column, width, sorted, (text) => fitTo(text, at)).w(width);
        const x = starts[at] - viewport.left;
        if (at === 0) cell.margin(0, 0, 0, x);
        if (sorted || !band) cell.fg(sorted ? "primary" : "muted").defaults();
        const clickedAt = header.clicked ? (header.pointer as Pointer).x - x : -1;
        if (clickedAt >= 0 && clickedAt < width) sortBy(sorting, at);
      }),
    );
  };

  const space = " ".repeat(gap);
  const stripe = stripeColor(ui, options, viewport.width, columns.length);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const one = kept.shown[position - kept.first];
    const { cells, texts } = one;
    const fitted = (at: number): string => fitTo(texts[at], at);
    let row: Element;
    if (!lit && one.styled) {
      row = ui.paragraph(() =>
        cells.forEach((cell, at) => {
          ui.text(at ? space : prefix).bidi("apart");
          for (const run of styleCell(cell, texts[at], fitted(at))) ui.text(run.text).style(run);
        }),
      );
    } else if (one.rightToLeft) row = sideBySide(ui, ...texts.flatMap((_, at) => [at ? space : prefix, fitted(at)]));
    else {
      // One element for the whole row, as this runs for every row in every frame.
      if (!one.line || one.prefix !== prefix) one.line = prefix + texts.map((_, at) => fitted(at)).join(space);
      one.prefix = prefix;
      row = ui.text(one.line);
    }
    if (stripe && position % 2 === 1 && !lit) row.bg(stripe).class("stripe").defaults();
    return row.truncate().role("row", texts[0], { selected, value: texts });
  };

  const move = (selected: number, selection: unknown): Cursor => {
    const start = order.positionOf(selected);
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
    seen.index = Math.max(0, order.indexAt(cursor.at));
    return { ...cursor, at: order.indexAt(cursor.at) };
  };
  return keepSelection(owner, rows, index, options, move, sorting.response);
}

/** Scrolls sideways as little as shows a column. */
function showColumn(viewport: Viewport, start: number, width: number): void {
  const left = Math.min(start, Math.max(viewport.left, start + width - viewport.width));
  viewport.scrollTo(viewport.top, start + width <= viewport.width ? 0 : left);
}

/** Sorts by a column, or reverses the order if it is by that column already. */
function sortBy({ sort, canSort, change }: ColumnSort, column: number): void {
  if (canSort(column)) change({ column, descending: column === sort?.column && !sort.descending });
}

/** ← and → choose the sorted column, and Space reverses the order. */
function sortByKeys(owner: Widget, sorting: ColumnSort, columns: number): void {
  const { sort } = sorting;
  // The rows' own order is one stop on the way round.
  const stops = [-1];
  for (let column = 0; column < columns; column++) if (sorting.canSort(column)) stops.push(column);
  const step = stops.length > 1 && Number(owner.key("right")) - Number(owner.key("left"));
  if (step) {
    const column = stops.at((stops.indexOf(sort?.column ?? -1) + step) % stops.length) as number;
    sorting.change(column < 0 ? undefined : { column, descending: false });
  }
  if (sort && owner.key("space")) sortBy(sorting, sort.column);
}
