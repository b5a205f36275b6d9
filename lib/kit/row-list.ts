/** What lists, tables, trees and popups share: a cursor, and rows that are drawn only while in view. */
import {
  type Context,
  type Element,
  type Response,
  symbols,
  textWidth,
  type Widget,
  type WidgetOptions,
} from "../core/index.ts";
import { highlight, line, sideBySide } from "./parts.ts";
import { type Choice, clampIndex, fullChoice, given } from "./values.ts";

/** The options of every widget that shows rows. */
export interface RowsOptions extends WidgetOptions {
  /** What is shown when there are no rows; `"No items"` if left out. */
  placeholder?: string;
  /** What stands before the selected row; `"› "` if left out. Other rows are indented to match. */
  marker?: string;
}

/** The option of widgets that can follow a row as it moves. */
export interface KeyedOptions<Row> {
  /** What identifies a row, so that it is followed when rows come, go or are reordered. */
  rowKey?(row: Row): string | number;
}

/** Rows of one line each. */
export interface RowList {
  /** The widget that holds them and takes the mouse. */
  body: Widget;
  /** The widget that takes the keys, if that is another. */
  owner?: Widget;
  count: number;
  /** The cursor's position before this pass's event. */
  start: number;
  /** What is selected, if not `start`. A selection that only moves is not scrolled back to. */
  selection?: unknown;
  /** Lets the cursor move out of view with its row. If it has, the keys go on from the top of the view. */
  leftBehind?: boolean;
  /** Whether the row at a position can be neither confirmed nor clicked. */
  disabled?(position: number): boolean | undefined;
  /** Whether rows that are too wide scroll sideways. */
  horizontal?: boolean;
  /** Called with the positions in view, before their rows are drawn. */
  prepare?(top: number, end: number): void;
  /** Draws one row after `prefix`. `lit` is true if it is in inverse, where colours of its own would be patches. */
  draw(position: number, prefix: string, selected: boolean, lit: boolean): Element;
}

/** What a list, a table and a tree add to their response. */
export interface RowsResponse {
  /** In the pass in which a right click or Shift+F10 asks for a row's menu: the cell to anchor a `contextMenu` at. */
  readonly menuAt: { x: number; y: number } | undefined;
}

/** Where the cursor is after this pass's event. */
export interface Cursor extends RowsResponse {
  /** -1 if there are no rows. */
  at: number;
  /** Whether a key or a press of the mouse has just placed it. */
  moved: boolean;
  /** Whether its row was clicked. */
  clicked: boolean;
  /** Whether its row was confirmed, by Enter or a double click. */
  submitted: boolean;
}

/** The position that the keys for moving along a list ask for, or `undefined` if none was pressed. */
export function cursorKeys(owner: Widget, at: number, page: number, end: number): number | undefined {
  let wanted: number | undefined;
  if (owner.key("up")) wanted = at - 1;
  if (owner.key("down")) wanted = at + 1;
  if (owner.key("pageup")) wanted = at - page;
  if (owner.key("pagedown")) wanted = at + page;
  if (owner.key("home")) wanted = -end;
  if (owner.key("end")) wanted = end;
  return wanted;
}

/**
 * Whether the cursor's row should be scrolled into view: another is selected, or it was in view and has moved or the
 * view's height has changed. Call it once in every pass.
 */
export function needsReveal(body: Widget, at: number, selection: unknown, leftBehind = false): boolean {
  const { top, height } = body.viewport;
  const last = body.state("cursor", () => ({ at, height, selection: undefined as unknown })).value;
  const pushedOut = (at !== last.at || height !== last.height) && last.at >= top && last.at < top + last.height;
  const needed = selection !== last.selection || (pushedOut && !leftBehind);
  last.at = at;
  last.height = height;
  last.selection = selection;
  return needed;
}

/** Draws what stands in for rows when there are none. */
export function placeholderRow(ui: Context, options: RowsOptions, indent: string, lit: boolean): Element {
  const { placeholder = "No items" } = given(options);
  return line(ui, indent + placeholder, "placeholder", lit ? "primary" : "muted").bold(lit);
}

/** Moves the cursor by the keys and the mouse, keeps it in view, and draws the rows that show. */
export function showRows(ui: Context, rows: RowList, options: RowsOptions): Cursor {
  const { body, owner = body, count, start, selection = start, horizontal } = rows;
  const { viewport } = body.scroll({ rows: count || 1, horizontal });
  const { top, height } = viewport;
  const { pointer } = body;
  const pressed = pointer?.action === "press" && pointer.y >= 0 && pointer.y < Math.min(height, count - top);
  const from = rows.leftBehind && (start < top || start >= top + height) ? top - 1 : start;
  const wanted = pressed ? top + pointer.y : cursorKeys(owner, from, Math.max(1, height - 1), count);
  const at = clampIndex(wanted ?? start, count);
  const usable = count > 0 && !rows.disabled?.(at);
  const clicked = pressed && body.clicked && usable;
  const submitted = (owner.key("enter") && usable) || (clicked && pointer.count === 2 && at === start);

  if (needsReveal(body, at, selection, rows.leftBehind) || wanted !== undefined) viewport.reveal(Math.max(0, at));

  // Another pass follows an event that moved the cursor, so rows drawn in this one would never be seen.
  if (wanted === undefined) {
    body.col(() => {
      const { marker = symbols("› ") } = given(options);
      const indent = " ".repeat(textWidth(marker));
      const lit = owner.focusWithin && !owner.disabled;
      if (count === 0) placeholderRow(ui, options, indent, lit);
      const first = viewport.top;
      const end = Math.min(count, first + height);
      rows.prepare?.(first, end);
      for (let position = first; position < end; position++) {
        if (position !== at) rows.draw(position, indent, false, false);
        else highlight(rows.draw(position, marker, true, lit).bold(), lit).facts({ position: at + 1, setSize: count });
      }
    });
  }
  const asked = (pressed && pointer.button === "right") || (owner.key("shift+f10", "menu") && count > 0);
  const { x, y, height: outer } = body.rect;
  const below = y + ((outer - height) >> 1) + clampIndex(at - top, height) + 1;
  return {
    at,
    moved: wanted !== undefined,
    clicked,
    submitted,
    menuAt: asked ? { x: x + (pointer?.x ?? 2), y: below } : undefined,
  };
}

/** Draws a choice as a row: its label, and any hint at the far end. `label` draws the label in place of plain text. */
export function choiceRow(ui: Context, choice: Choice, prefix: string, lit: boolean, label?: () => void): Element {
  const { label: text, hint, disabled } = fullChoice(choice);
  const draw = (): Element => (label ? ui.paragraph(label) : sideBySide(ui, prefix, text)).truncate();
  if (!hint && !disabled) return draw();
  return ui
    .row(() => {
      // Where both do not fit, the hint gives way.
      draw().shrink(0).maxW("100%");
      if (!hint) return;
      ui.spacer();
      line(ui, `  ${hint} `, "hint", !lit && "muted").shrink();
    })
    .style(disabled ? { dim: true } : {})
    .facts(disabled ? { disabled } : {})
    .defaults();
}

/** Where the row with `key` is now, given that it was at `index`; `index` itself if it has gone. */
export function findRow<Row>(rows: ArrayLike<Row>, index: number, key: unknown, rowKey: (row: Row) => unknown): number {
  const holds = (at: number): boolean => at >= 0 && at < rows.length && rowKey(rows[at]) === key;
  // Outwards from where it was, so that a row that moved a little is found at once among a million.
  for (let step = 0; step <= index || index + step < rows.length; step++) {
    if (holds(index + step)) return index + step;
    if (holds(index - step)) return index - step;
  }
  return index;
}

/** The app's index in this pass, and a function to call with the index that the widget returns. */
export interface FollowedRow {
  index: number;
  /** What identifies the row at `index`. */
  key: unknown;
  leaveAt(index: number): void;
}

/** Clamps the app's index. While the app passes back what it was given, the index follows its row by `rowKey`. */
export function followRow<Row>(
  widget: Widget,
  rows: ArrayLike<Row>,
  wanted: number,
  { rowKey }: KeyedOptions<Row>,
): FollowedRow {
  const last = widget.state("selection", () => ({ index: -1, key: undefined as unknown })).value;
  const keyAt = (index: number): unknown => (rowKey && index >= 0 ? rowKey(rows[index]) : index);
  const kept = wanted === last.index;
  const index = clampIndex(
    rowKey && kept && wanted >= 0 ? findRow(rows, wanted, last.key, rowKey) : wanted,
    rows.length,
  );
  if (kept && index !== wanted) widget.rerun();
  const leaveAt = (at: number): void => {
    last.index = at;
    last.key = keyAt(at);
  };
  return { index, key: keyAt(index), leaveAt };
}

/**
 * The selection of a list or table. `move` is given the app's index, clamped and following its row, and what identifies
 * that row; it returns the index after this pass's event.
 */
export function keepSelection<Row, Extra extends object = object>(
  widget: Widget,
  rows: readonly Row[],
  wanted: number,
  options: KeyedOptions<Row>,
  move: (index: number, key: unknown) => Cursor,
  extra?: Extra,
): Response<number> & RowsResponse & Readonly<Extra> {
  const { index, key, leaveAt } = followRow(widget, rows, wanted, options);
  const { at, clicked, submitted, menuAt } = move(index, key);
  leaveAt(at);
  return widget.respond(at, { changed: at !== index, submitted }, { clicked, menuAt, ...(extra as Extra) });
}
