/** An open file on the screen: the filter, the grid and a line of status. */
import { basename } from "node:path";
import type { Context, TableSort } from "cellwire";
import { type DataGridColumn, type DataGridResponse, dataGrid, type RowSource } from "cellwire/widgets";
import { compileFilter } from "./filter.ts";
import { filterField } from "./filter-field.ts";
import { DELIMITERS } from "./heading.ts";
import { Listing } from "./listing.ts";
import type { Row, Sheet } from "./sheet.ts";
import { count, reason } from "./words.ts";

/** Rows are fetched this many at a time, and as many again on each side of the view. */
const PAGE = 50;

let opened = 0;

export class SheetView {
  /** Keeps the widgets of one file from inheriting the state of another's. */
  readonly id = opened++;
  readonly sheet: Sheet;
  /** The grid's response in the latest pass. */
  grid: DataGridResponse | undefined = undefined;
  private listing: Listing;
  private cell = { row: 0, column: 1 };
  private filterText = "";
  private filterError: string | undefined = undefined;
  private fetchError: Error | undefined = undefined;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.listing = new Listing(sheet);
  }

  /** The row under the cursor, once it has loaded. */
  get row(): Row | undefined {
    return this.sheet.row(this.listing.rowAt(this.cell.row));
  }

  /** While `paused`, as during a save, the file is not read. */
  draw(ui: Context, paused: boolean): void {
    const { sheet, listing } = this;
    const read = (signal: AbortSignal): Promise<void> => listing.read(signal, () => ui.requestFrame());
    const reading = paused ? undefined : ui.task("listing", read, { deps: [listing, sheet.file] });
    ui.box()
      .grow()
      .joinBorders()
      .col(() => {
        const name = [{ text: basename(sheet.file.path), bold: true }];
        const title = sheet.edits.size > 0 ? [...name, { text: " ● edited", fg: "warning" }] : name;
        const top = ui.box().border("rounded").title(title).pad(0, 1).shrink(0);
        top.col(() => this.drawFilter(ui));
        const body = ui.box().border("rounded").grow();
        body.col(() => this.drawGrid(ui, paused));
      });
    for (const problem of [listing.fault, listing.unsorted, reading?.error && reason(reading.error)]) {
      if (problem) ui.text(`✗ ${problem}`).fg("error").pad(0, 1).role("alert", problem);
    }
    this.drawStatus(ui, Boolean(reading?.pending));
  }

  clearFilter(ui: Context): void {
    this.filterText = "";
    this.applyFilter(ui);
  }

  private drawFilter(ui: Context): void {
    const { notes } = this.sheet.file.heading;
    if (notes.length > 0) ui.text(notes.join(" · ").replace(/\s+/g, " ")).truncate().fg("muted").italic();
    const field = filterField(ui, this.filterText, this.sheet.columns, this.filterError);
    this.filterText = field.value;
    if (field.changed) this.filterError = undefined;
    if (field.submitted) this.applyFilter(ui);
    if (field.focused && ui.key("escape", "down")) ui.focus("Rows");
  }

  private applyFilter(ui: Context): void {
    try {
      const filter = compileFilter(this.filterText, this.sheet.columns);
      this.relist(new Listing(this.sheet, filter, this.listing.sort));
      ui.focus("Rows");
    } catch (error) {
      this.filterError = reason(error);
    }
  }

  private relist(listing: Listing): void {
    if (this.grid?.editing) throw new Error("Finish editing the cell first.");
    this.listing = listing;
    this.filterError = undefined;
    this.cell = { ...this.cell, row: 0 };
    this.grid?.select([]);
  }

  private drawGrid(ui: Context, paused: boolean): void {
    const { sheet, listing } = this;
    const numbers = (start: number, end: number): number[] =>
      Array.from({ length: end - start }, (_, at) => listing.rowAt(start + at));
    const rows: RowSource<Row> = {
      length: listing.length,
      at: (position) => sheet.row(listing.rowAt(position)) ?? this.fetchError,
      load: (start, end, signal) => sheet.fetch(numbers(start, end), signal),
    };
    const columns = ui.memo("columns", [sheet.columns], () => gridColumns(sheet));
    const placeholder = listing.progress < 1 ? "Reading…" : listing.filter ? "No row matches" : "No rows";
    const options = { frozen: 1, autoFocus: true, sortedBy: shift(listing.sort, 1), placeholder };
    const grid = dataGrid(ui, "Rows", rows, columns, this.cell, options).grow();
    this.grid = grid;
    this.cell = grid.value;
    if (grid.sortChanged && !grid.editing) this.relist(new Listing(sheet, listing.filter, shift(grid.sort, -1)));
    // Once sorted, each position holds another row.
    const order = ui.state<unknown>("order", undefined);
    if (order.value !== listing.rows) grid.select([]);
    order.value = listing.rows;

    if (paused) return;
    const start = Math.max(0, (Math.floor(grid.visible.start / PAGE) - 1) * PAGE);
    const end = Math.min(listing.length, (Math.ceil(grid.visible.end / PAGE) + 1) * PAGE);
    const wanted = () => [...numbers(start, end), ...(this.cell.row < 0 ? [] : [listing.rowAt(this.cell.row)])];
    const deps = [sheet.file, listing.rows, start, end];
    const { error } = ui.task("rows", (signal) => sheet.keep(listing.length > 0 ? wanted() : [], signal), { deps });
    if (error !== this.fetchError) ui.requestFrame();
    this.fetchError = error;
  }

  private drawStatus(ui: Context, reading: boolean): void {
    const { sheet, listing } = this;
    const { dialect } = sheet.file.heading;
    const total = count(sheet.file.count, "row");
    const rows = listing.filter ? `${listing.length.toLocaleString("en")} of ${total}` : total;
    const facts = [
      count(sheet.columns.length, "column"),
      DELIMITERS[dialect.delimiter] ?? dialect.delimiter,
      sheet.decimalCommas && "decimal commas",
      dialect.encoding.toUpperCase(),
    ];
    const status = ui.box().pad(0, 1).gap(2).shrink(0);
    status.row(() => {
      ui.text(rows).bold().shrink(0).role("status", rows);
      if (sheet.edits.size > 0) ui.text(`${sheet.edits.size} unsaved`).fg("warning").shrink(0);
      if (reading && listing.progress < 1) ui.progressBar("Reading", listing.progress).grow();
      else if (reading) ui.spinner("Sorting");
      else ui.text(facts.filter(Boolean).join(" · ")).truncate().fg("muted").align("end").grow();
    });
  }
}

/** Moves a sort by some columns. The grid has one more than the file, as its first is the row's number. */
function shift(sort: TableSort | undefined, by: number): TableSort | undefined {
  return sort && { ...sort, column: sort.column + by };
}

function gridColumns(sheet: Sheet): DataGridColumn<Row>[] {
  const number: DataGridColumn<Row> = {
    title: "#",
    align: "end",
    sortBy: false,
    text: (row) => String(row.number + 1),
    cell: ({ number }) =>
      sheet.edits.has(number) ? { text: `● ${number + 1}`, fg: "warning" } : { text: `${number + 1}`, fg: "muted" },
  };
  const columns = sheet.columns.map(
    ({ title, kind }, column): DataGridColumn<Row> => ({
      title,
      align: kind === "numbers" ? "end" : "start",
      text: (row) => sheet.text(row, column),
      cell(row) {
        const text = sheet.text(row, column);
        if (text !== (row.cells[column] ?? "")) return { text, fg: "warning", italic: true };
        return kind === "text" ? text : { text, fg: kind === "numbers" ? "info" : "secondary" };
      },
      edit: (row, text) => sheet.edit(row, { [column]: text }),
    }),
  );
  return [number, ...columns];
}
