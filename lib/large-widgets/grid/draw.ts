/** The look of the grid. The cursor, a range and selected rows each show by a mark or an attribute, not only by colour. */
import {
  type Color,
  type Context,
  cellRuns,
  columnHeader,
  type Element,
  faint,
  fitCell,
  headerBand,
  highlight,
  markCut,
  sliceColumns,
  styleCell,
  symbols,
  textWidth,
  tint,
  type Widget,
} from "cellwire/kit";
import { PADDING, type Placed } from "./column-layout.ts";
import type { Notice } from "./copy.ts";
import { type GridData, messageOf } from "./data.ts";
import { within } from "./spans.ts";
import type { DataGridResponse } from "./types.ts";
import { cutLines, type GridView, lineText, unitsFor, type ViewRow } from "./view.ts";

/** All that decides how the grid is drawn in one pass. */
export interface GridLook<Row> {
  data: GridData<Row>;
  view: GridView;
  /** The cursor's position and column. */
  position: number;
  column: number;
  range: DataGridResponse["range"];
  isSelected(index: number): boolean;
  marker: string;
  /** Whether the keys act on the grid. */
  lit: boolean;
  stripe: Color | undefined;
  /** Draws the editor, while the cursor's cell is being edited. */
  editor: ((width: number) => void) | undefined;
}

/** The part of a column's box that shows, for text that fills its width. An edge that hides some text has an ellipsis. */
function boxed(fitted: string, { width, from, to }: Placed): string {
  const box = ` ${fitted} `;
  if (from === 0 && to === width + PADDING) return box;
  return fitCell(sliceColumns(markCut(box, from, to), from, to), to - from, "start");
}

/** Draws the columns in view, with a rule after the frozen ones. */
function eachColumn(ui: Context, view: GridView, height: number, draw: (placed: Placed, at: number) => void): void {
  const { placed, frozen } = view.columns;
  placed.forEach((one, at) => {
    draw(one, at);
    if (one.column === frozen - 1)
      ui.text(symbols(`${"│\n".repeat(height - 1)}│`))
        .w(1)
        .fg(faint(ui))
        .bold(false)
        .defaults();
  });
}

export function drawHeader<Row>(
  ui: Context,
  header: Widget,
  { data, view, column, marker, lit }: GridLook<Row>,
  resizing: boolean,
): void {
  const { sort } = data.sorting;
  const band = headerBand(ui);
  (band ? header.bg(band) : header.underline()).bold().defaults();
  header
    .w(view.columns.natural + Number(view.wraps || view.rows.length < data.count))
    .minW("100%")
    .maxW("100%");
  header.row(() => {
    ui.text(" ".repeat(textWidth(marker))).shrink(0);
    eachColumn(ui, view, 1, (placed) => {
      const own = data.columns[placed.column];
      // The edges that can be dragged show while the mouse is near them.
      const handle = (header.hovered || resizing) && placed.to === placed.width + PADDING;
      const cell = columnHeader(ui, own, placed.width, placed.column === sort?.column ? sort : undefined, (text) => {
        const box = boxed(fitCell(text, placed.width, own.align), placed);
        return handle ? `${box.slice(0, -1)}${symbols("┊")}` : box;
      }).w(placed.to - placed.from);
      if (lit && placed.column === column) cell.fg("primary").defaults();
    });
  });
}

/** Draws the rows in view. Those that look as they did in the last pass are not made again. */
export function drawRows<Row>(ui: Context, look: GridLook<Row>): void {
  const { data, view, range, marker, stripe } = look;
  const { placed, left, frozen } = view.columns;
  const columns = placed.map(
    ({ column, width, from, to }) => `${width} ${from} ${to} ${column} ${data.columns[column].align}`,
  );
  const layout = [view.width, view.rowWidth, left, frozen, marker, ...columns].join();
  for (const row of view.rows) {
    const { position, index, shown, error } = row;
    const selected = look.isSelected(index);
    const chosen = within(range.rows, position) && `${range.columns.start} ${range.columns.end}`;
    const draw = (): void => drawRow(ui, look, row, selected);
    // The cursor's row may hold the editor, and wrapped cells are made anew in each pass.
    if (position === look.position || view.wraps) draw();
    else {
      const deps = [layout, shown, error, index, selected, chosen, position % 2 === 1 && stripe];
      // A row that comes into view takes over the cache, and so the elements, of one that has left.
      ui.cached(position % view.height, deps, draw)
        .w(view.rowWidth)
        .h(1);
    }
  }
}

function drawRow<Row>(ui: Context, look: GridLook<Row>, row: ViewRow, selected: boolean): void {
  const { view, range, marker, lit, stripe } = look;
  const { left } = view.columns;
  const gutter = textWidth(marker);
  const rowTint = selected ? tint(ui, "primary", 0.16) : undefined;
  const { shown, error } = row;
  const current = row.position === look.position;
  // A row is as wide as all columns, and draws only from where the view starts.
  const element = ui.box().w(view.rowWidth).h(row.height).pad(0, 0, 0, left);
  if (selected) (rowTint ? element.bg(rowTint) : element.fg("primary")).bold();
  else if (stripe && row.position % 2 === 1) element.bg(stripe).class("stripe");
  const name = shown ? shown.texts[0] : error ? "Failed to load" : "Loading";
  element.role("row", name, { selected, value: row.index, ...(error && { error: messageOf(error) }) }).defaults();
  if (current) element.facts({ position: row.position + 1, setSize: look.data.count });
  element.row(() => {
    const mark = (current ? marker : "").trimEnd();
    const marks = ui.text(selected ? `${fitCell(mark, gutter - 1, "start")}${symbols("✓")}` : mark).w(gutter);
    if (current || selected) marks.truncate().fg("primary").bold().defaults();
    if (error && !(current && look.editor)) {
      const text = ui.text(` ${symbols("✗")} ${messageOf(error)}`).w(Math.max(0, view.width - gutter));
      text
        .truncate()
        .fg("error")
        .inverse(current && lit)
        .defaults();
      return;
    }
    const inRange = within(range.rows, row.position);
    const rangeTint = inRange ? tint(ui, "primary", 0.3) : undefined;
    eachColumn(ui, view, row.height, (placed, at) => {
      const isCursor = current && placed.column === look.column;
      const chosen = inRange && within(range.columns, placed.column);
      const inverse = isCursor ? lit : chosen && !rangeTint;
      const cell =
        isCursor && look.editor ? drawEditor(ui, placed, look.editor) : drawCell(ui, look, row, placed, at, inverse);
      cell.w(placed.to - placed.from).role("gridcell", shown?.texts[at], { selected: chosen });
      const { columns } = look.data;
      if (isCursor)
        cell.facts({ position: placed.column + 1, setSize: columns.length, column: columns[placed.column].title });
      if (isCursor && !look.editor) highlight(cell.bold().underline(!lit), lit);
      else if (chosen) (rangeTint ? cell.bg(rangeTint) : isCursor ? cell : cell.fg("muted").inverse()).defaults();
    });
  });
}

function drawEditor(ui: Context, { from, to }: Placed, editor: (width: number) => void): Element {
  return ui.row(() => {
    ui.text("[").w(1).fg("primary").defaults();
    editor(Math.max(1, to - from - PADDING));
    ui.text("]").w(1).fg("primary").defaults();
  });
}

/** Draws a cell. In inverse it is `plain`, as colours of its own would be patches. */
function drawCell<Row>(
  ui: Context,
  { data, view }: GridLook<Row>,
  { position, shown, wrapped }: ViewRow,
  placed: Placed,
  at: number,
  plain: boolean,
): Element {
  const { align } = data.columns[placed.column];
  const drawLine = (cell: Parameters<typeof styleCell>[0], text: string, styled: boolean): Element => {
    const enough = unitsFor(placed.width);
    const box = boxed(
      fitCell(text.length > enough ? `${text.slice(0, enough)}${symbols("…")}` : text, placed.width, align),
      placed,
    );
    if (plain || !styled) return ui.text(box).truncate();
    // Where the start of the text is hidden, the styles of several runs cannot be lined up with it.
    const runs = styleCell(placed.from > 1 ? cellRuns(cell)[0] : cell, text, box);
    return ui.paragraph(() => runs.forEach((run) => void ui.text(run.text).style(run))).truncate();
  };
  if (!shown) return drawLine(undefined, symbols("…"), false).fg("muted").defaults();
  const all = wrapped[at];
  if (!all) return drawLine(shown.cells[at], shown.texts[at], typeof shown.cells[at] === "object" && shown.styled);
  const room = view.height - view.lineOf(position);
  const lines = all.length > room ? cutLines(all, placed.width, room) : all;
  return ui.col(() => lines.forEach((line) => void drawLine(line, lineText(line), shown.styled).bidi(line[0]?.bidi)));
}

const NOTICES = { done: ["✓ ", "success"], waiting: ["", "muted"], error: ["✗ ", "error"] };

export function drawNotice(ui: Context, { kind, text }: Notice): void {
  const [mark, color] = NOTICES[kind];
  ui.text(symbols(mark) + text)
    .w(0)
    .minW("100%")
    .fg(color)
    .role(kind === "error" ? "alert" : "status", text)
    .defaults();
}
