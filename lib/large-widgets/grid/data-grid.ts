import {
  type Context,
  clampIndex,
  followRow,
  given,
  needsReveal,
  part,
  placeholderRow,
  stripeColor,
  symbols,
  textOf,
  textWidth,
  type Widget,
} from "cellwire/kit";
import { readData } from "./data.ts";
import { drawHeader, drawNotice, drawRows, type GridLook } from "./draw.ts";
import { type GridPass, GridState } from "./grid-state.ts";
import { ACTION_KEYS } from "./input.ts";
import type {
  DataGridColumn,
  DataGridOptions,
  DataGridResponse,
  GridAction,
  GridCell,
  RowSource,
  Span,
} from "./types.ts";

/**
 * Rows in columns with a cursor on one cell, as in a spreadsheet. Only the cells in view are read, so `rows` may be of
 * any length. `value` is the cursor's cell, whose `row` is an index into `rows` however they are sorted.
 */
export function dataGrid<Row>(
  ui: Context,
  label: string,
  rows: readonly (Row | undefined)[] | RowSource<Row>,
  columns: readonly DataGridColumn<Row>[],
  cell: GridCell,
  options: DataGridOptions<Row> = {},
): DataGridResponse {
  const owner = ui.widget("grid", label, { ...options, scope: true });
  const data = readData(ui, owner, rows, columns, options);
  options = given(options, "rowKey");
  const state = owner.state("grid", () => new GridState<Row>()).value;
  const { view, selected, editor, copier } = state;
  // The gutter's last cell is for the mark of a selected row.
  const marker = `${textOf(options.marker ?? symbols("›")).trimEnd()} `;
  const { array } = data;
  const { rowKey } = options;
  const keyOf = array && rowKey && ((row: Row | undefined) => (row === undefined ? Number.NaN : rowKey(row)));
  const keyAt = array && keyOf && ((index: number): unknown => keyOf(array[index]));
  const followed = followRow(owner, array ?? { length: data.count }, cell?.row, { rowKey: keyOf });
  const start = { row: followed.index, column: clampIndex(cell?.column, data.columns.length) };

  let pass!: GridPass<Row>;
  owner.col(() => {
    const header = part(ui, "row", "");
    // Rows are as wide as all their columns, so only the header may have a say in the grid's own width.
    const body = part(ui, "rowgroup", "").w(0).minW("100%").grow();
    pass = {
      ui,
      owner,
      header,
      body,
      data,
      submitted: false,
      gutter: textWidth(marker),
      keyAt: keyAt || ((index) => index),
    };
    view.open(body, data);
    view.columns.update(data.columns);
    selected.update(ui, body, data, keyAt);
    state.accept(pass, start);
    state.update(pass);
    copier.resume(ui);
    arrange(state, pass, options.frozen ?? 0);

    // Another pass follows input that moved the cursor, so wrapped rows, which are not cached, would be drawn in vain.
    if (pass.moved && view.wraps && !editor.edit) return;

    const lit = owner.focusWithin && !owner.disabled;
    const look: GridLook<Row> = {
      ...state.cursor,
      data,
      view,
      marker,
      lit,
      range: state.range,
      isSelected: (index) => selected.has(index),
      stripe: stripeColor(ui, options, view.width, data.columns.length),
      editor: editor.edit && ((width) => editor.draw(ui, owner, label, width)),
    };
    drawHeader(ui, header, look, state.mouse.resizing !== undefined);
    body.col(() => {
      if (data.count > 0) return drawRows(ui, look);
      placeholderRow(ui, options, " ".repeat(view.columns.left + pass.gutter + 1), lit).w(view.rowWidth);
    });
    const notice = editor.notice ?? copier.notice;
    if (notice) drawNotice(ui, notice);
  });

  const now = state.cell(data);
  // The same object while nothing moves, so that keeping it in `ui.state` asks for no more frames.
  const value = now.row === cell?.row && now.column === cell.column ? cell : now;
  followed.leaveAt(value.row);
  state.returnedKey = pass.keyAt(value.row);
  const changed = value.row !== start.row || value.column !== start.column;
  return owner.respond(
    value,
    { changed, submitted: pass.submitted, clicked: pass.body.clicked },
    {
      ...data.sorting.response,
      visible: view.visible,
      range: state.range,
      selected: selected.spans,
      editing: editor.edit !== undefined,
      resized: pass.resized,
      menuAt: pass.menuAsked ? menuAnchor(state, pass.body) : undefined,
      indexAt: data.order.indexAt,
      select(spans: readonly Span[]): void {
        const before = selected.spans;
        selected.set(spans);
        if (selected.spans !== before) redraw(ui, owner);
      },
      run(action: GridAction): void {
        if (!Object.hasOwn(ACTION_KEYS, action)) {
          throw new TypeError(`run() got ${action}. Write one of "${Object.keys(ACTION_KEYS).join('", "')}".`);
        }
        state.queued.push(action);
        redraw(ui, owner);
      },
    },
  );
}

/** Has the grid drawn again, whether this is called from the view or later. */
function redraw(ui: Context, owner: Widget): void {
  owner.rerun();
  ui.requestFrame();
}

/** Lays the view out. It goes to the cursor when that moves, and keeps a cursor that is in view there. */
function arrange<Row>(state: GridState<Row>, pass: GridPass<Row>, frozen: number): void {
  const { view, editor, mouse, cursor } = state;
  const { body, data, gutter } = pass;
  const { position, column } = cursor;
  const { top, left, width, height } = body.viewport;
  const last = body.state("followed", () => ({ column: -1 })).value;
  const rowMoved = needsReveal(body, position, position);
  // Rows and columns may change size under the cursor. Only the user's own scrolling and dragging leave it out of view.
  const heldRow =
    (top === view.visible.start || height !== view.height || width !== view.width) && view.shows(position);
  const heldColumn =
    (left === view.columns.left || width !== view.width) && view.columns.shows(column) && !mouse.resizing;
  const free = !mouse.dragging;
  const asked = pass.reveal || editor.edit !== undefined;
  const showRow = position >= 0 && (asked || (free && (rowMoved || heldRow)));
  const showColumn = asked || (free && (column !== last.column || heldColumn));
  last.column = column;
  const editing = editor.edit && { column, width: editor.width };
  const frame = { gutter, frozen, sorted: data.sorting.sort?.column, editing, reveal: showColumn ? column : undefined };
  view.update(body, data, frame, showRow ? position : undefined);
}

/** The cell of the screen at which a menu opens: under the mouse, or else under the cursor. */
function menuAnchor<Row>({ view, cursor }: GridState<Row>, { pointer, rect }: Widget): { x: number; y: number } {
  if (pointer) return { x: rect.x + pointer.x - view.columns.left, y: rect.y + pointer.y + 1 };
  const placed = view.columns.placed.find(({ column }) => column === cursor.column);
  return { x: rect.x + (placed ? placed.x + placed.from : 0), y: rect.y + view.lineOf(cursor.position) + 1 };
}
