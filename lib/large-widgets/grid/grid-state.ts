/** What a grid remembers, and how input changes it. */
import { type Context, clampIndex, type Pointer, readRow, textWidth, type Widget } from "cellwire/kit";
import { Copier } from "./copy.ts";
import type { GridData } from "./data.ts";
import { CellEditor } from "./editing.ts";
import { ACTION_KEYS, GridMouse, MOVES, type Place, type Press } from "./input.ts";
import { SelectedRows } from "./selection.ts";
import { between, sizeOf, within } from "./spans.ts";
import type { DataGridResponse, GridAction, GridCell, Span } from "./types.ts";
import { GridView } from "./view.ts";

const RESIZE_STEP = 2;
const ACTIONS = Object.keys(ACTION_KEYS) as GridAction[];

/** One pass of a grid: what it is given, and what its input comes to. */
export interface GridPass<Row> {
  ui: Context;
  owner: Widget;
  header: Widget;
  body: Widget;
  data: GridData<Row>;
  gutter: number;
  /** What identifies the row at an index. */
  keyAt(index: number): unknown;
  /** Whether input has asked for the cursor to be in view. */
  reveal?: boolean;
  /** Whether input has placed the cursor. */
  moved?: boolean;
  submitted: boolean;
  menuAsked?: boolean;
  resized?: DataGridResponse["resized"];
}

export class GridState<Row> {
  readonly view = new GridView();
  readonly mouse = new GridMouse();
  readonly selected = new SelectedRows<Row>();
  readonly editor = new CellEditor<Row>();
  readonly copier = new Copier();
  cursor: Place = { position: -1, column: -1 };
  /** The corner of the range that is opposite the cursor. */
  anchor: Place | undefined = undefined;
  /** Actions that the app has asked for. */
  queued: GridAction[] = [];
  /** What identified the row that the last pass returned. */
  returnedKey: unknown = undefined;
  /** The position of the row that was last selected or unselected, from which a Shift+click in the gutter goes. */
  private lastToggled = 0;

  get range(): DataGridResponse["range"] {
    const { cursor, anchor = cursor } = this;
    const span = (one: number, other: number): Span => (one < 0 ? { start: 0, end: 0 } : between(one, other));
    return { rows: span(cursor.position, anchor.position), columns: span(cursor.column, anchor.column) };
  }

  /** Puts the cursor on the app's cell. After a new sort it keeps its place instead, as the view does. */
  accept({ data, keyAt }: GridPass<Row>, { row, column }: GridCell): void {
    const { returnedKey, cursor, anchor } = this;
    const stays = data.sorting.resorted && returnedKey === keyAt(row) && !this.editor.edit;
    const position = stays ? clampIndex(cursor.position, data.count) : data.order.positionOf(row);
    const moved = position !== cursor.position || column !== cursor.column;
    if (
      moved ||
      data.sorting.resorted ||
      (anchor && (anchor.position >= data.count || anchor.column >= data.columns.length))
    )
      this.anchor = undefined;
    this.cursor = { position, column };
  }

  /** Takes this pass's input. */
  update(pass: GridPass<Row>): void {
    const { ui, owner, header, body, data, gutter } = pass;
    const { editor, mouse, view } = this;
    const press = mouse.press(body, view, gutter);
    const { edit } = editor;
    if (edit) {
      const cell = this.cell(data);
      const step = editor.update(ui, owner, data, cell, pass.keyAt(cell.row), body.clicked || header.clicked);
      if (step) this.moveTo(pass, this.cursor.position + step[0], this.cursor.column + step[1], false);
      mouse.release();
      // A click that has saved an edit goes on to its cell. Keys that closed the editor have done their work.
      if (step && press) this.pressed(pass, press);
      if (step) for (const action of this.queued.splice(0)) this.run(pass, action);
      else this.queued = [];
      return;
    }

    const gesture = mouse.header(header, view);
    if (gesture && gesture.column < data.columns.length) {
      if (gesture.kind === "resize") this.resize(pass, gesture.column, gesture.width);
      else this[gesture.kind](pass, gesture.column);
    }
    if (press) this.pressed(pass, press);
    const dragged = mouse.drag(ui, body, view, gutter);
    if (dragged) {
      this.moveTo(pass, dragged.position, dragged.column, true);
      pass.reveal = dragged.beyond;
    }

    const move = owner.binding(MOVES);
    if (move) {
      this.dismissNotices();
      // Going to the start of a row shows the start, though a frozen column is in view anyway.
      if (move.columns === -Infinity) body.viewport.scrollTo(body.viewport.top, 0);
      const page = move.paged ? Math.max(1, view.rows.length - 1) : 1;
      this.moveTo(pass, this.cursor.position + move.rows * page, this.cursor.column + move.columns, move.extend);
    }
    if (owner.key("enter")) this.confirm(pass);
    if (owner.key("shift+f10", "menu") && this.onCell) pass.menuAsked = pass.reveal = true;
    // Ctrl+C interrupts as usual with nothing selected, and straight after a copy.
    if (this.hasSelection && this.copier.notice?.kind !== "done" && owner.key("ctrl+c")) this.run(pass, "copy");
    const pressed = ACTIONS.filter((action) => this.can(pass, action) && owner.key(...ACTION_KEYS[action]));
    for (const action of [...pressed, ...this.queued.splice(0)]) this.run(pass, action);
  }

  /** The cursor's cell, as the app counts. */
  cell({ order }: GridData<Row>): GridCell {
    return { row: order.indexAt(this.cursor.position), column: this.cursor.column };
  }

  /** Whether the cursor is on a cell, which it is unless the grid has no rows or no columns. */
  private get onCell(): boolean {
    return this.cursor.position >= 0 && this.cursor.column >= 0;
  }

  private get hasSelection(): boolean {
    return this.anchor !== undefined || this.selected.spans.length > 0;
  }

  /** Whether an action has a use now. If not, its keys are left to the app. */
  private can({ data }: GridPass<Row>, action: GridAction): boolean {
    const { position, column } = this.cursor;
    if (action === "clearSelection")
      return this.hasSelection || this.copier.busy || (this.copier.notice ?? this.editor.notice)?.kind === "error";
    if (action === "sort") return data.sorting.canSort(column);
    if (action === "edit") return position >= 0 && Boolean(data.columns[column]?.edit);
    return column >= 0 && (position >= 0 || action === "widen" || action === "narrow" || action === "fit");
  }

  private run(pass: GridPass<Row>, action: GridAction): void {
    if (!this.can(pass, action)) return;
    const { ui, owner, data } = pass;
    const { selected, copier, range } = this;
    const { column } = this.cursor;
    const { busy } = copier;
    this.dismissNotices();
    owner.rerun();
    switch (action) {
      case "copy":
      case "copyWithHeaders": {
        const wholeRows = !this.anchor && selected.spans.length > 0;
        const rows = wholeRows ? selected.positions() : [range.rows];
        const columns = wholeRows ? { start: 0, end: data.columns.length } : range.columns;
        copier.start(ui, data, { rows, columns, headers: action === "copyWithHeaders" });
        break;
      }
      case "edit":
        this.openEditor(pass);
        break;
      case "sort":
      case "fit":
        this[action](pass, column);
        pass.reveal = true;
        break;
      case "widen":
      case "narrow":
        this.resize(
          pass,
          column,
          (this.view.columns.widths[column] ?? 0) + (action === "widen" ? RESIZE_STEP : -RESIZE_STEP),
        );
        pass.reveal = true;
        break;
      case "selectRow":
        this.toggleRows(range.rows);
        break;
      case "selectAll":
        selected.set(sizeOf(selected.spans) < data.count ? [{ start: 0, end: data.count }] : []);
        this.anchor = undefined;
        break;
      case "clearSelection":
        if (busy) copier.cancel();
        else if (this.anchor) this.anchor = undefined;
        else selected.set([]);
    }
  }

  private moveTo(pass: GridPass<Row>, position: number, column: number, extend: boolean): void {
    const { count, columns } = pass.data;
    const anchor = this.anchor ?? this.cursor;
    const cursor = { position: clampIndex(position, count), column: clampIndex(column, columns.length) };
    const apart = cursor.position !== anchor.position || cursor.column !== anchor.column;
    this.anchor = extend && apart ? anchor : undefined;
    this.cursor = cursor;
    pass.reveal = pass.moved = true;
    pass.owner.rerun();
  }

  private pressed(pass: GridPass<Row>, { position, column, inGutter }: Press): void {
    const { button, shift = false, ctrl, count } = pass.body.pointer as Pointer;
    const { cursor, range } = this;
    this.dismissNotices();
    if (button === "right") {
      pass.menuAsked = true;
      // The menu is for the range, if it is opened on that.
      if (!within(range.rows, position) || !within(range.columns, column)) this.moveTo(pass, position, column, false);
    } else if (button === "left" && (inGutter || ctrl)) {
      this.moveTo(pass, position, inGutter ? cursor.column : column, false);
      this.toggleRows(between(shift ? clampIndex(this.lastToggled, pass.data.count) : position, position));
    } else if (button === "left") {
      this.moveTo(pass, position, column, shift);
      if (count === 2 && !shift && position === cursor.position && column === cursor.column) this.confirm(pass);
    }
  }

  /** Enter or a double click edits a cell, and submits one that cannot be edited. */
  private confirm(pass: GridPass<Row>): void {
    if (!this.onCell || this.openEditor(pass)) return;
    pass.submitted = pass.data.entry(this.cell(pass.data).row).row !== undefined;
  }

  private openEditor(pass: GridPass<Row>): boolean {
    const cell = this.cell(pass.data);
    if (!this.editor.open(pass.data, cell, pass.keyAt(cell.row))) return false;
    this.dismissNotices();
    this.moveTo(pass, this.cursor.position, cell.column, false);
    return true;
  }

  private toggleRows(positions: Span): void {
    this.selected.toggle(positions);
    this.lastToggled = this.cursor.position;
    this.anchor = undefined;
  }

  /** Sorts up, then down, then not at all. */
  private sort({ data }: GridPass<Row>, column: number): void {
    const { sort, canSort, change } = data.sorting;
    const again = sort !== undefined && sort.column === column;
    if (canSort(column)) change(again && sort.descending ? undefined : { column, descending: again });
  }

  /** Makes a column as wide as its title and the cells in view. */
  private fit(pass: GridPass<Row>, column: number): void {
    const { data } = pass;
    const own = data.columns[column];
    let width = textWidth(own.title) + (data.sorting.sort?.column === column ? 2 : 0);
    for (const { index } of this.view.rows) {
      const row = index < data.count ? data.entry(index).row : undefined;
      if (row !== undefined) width = Math.max(width, readRow(row, [own], undefined).widths[0]);
    }
    this.resize(pass, column, width);
  }

  private resize(pass: GridPass<Row>, column: number, width: number): void {
    pass.resized = { column, width: this.view.columns.resize(column, width) };
    pass.owner.rerun();
  }

  /** A notice lasts until the user does something else, unless its work is still going on. */
  private dismissNotices(): void {
    this.editor.notice = undefined;
    if (!this.copier.busy) this.copier.notice = undefined;
  }
}
