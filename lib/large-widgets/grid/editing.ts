/** Editing a cell in place. The editor stays open, with what was typed, until the app takes the text or the user gives up. */
import { type Context, symbols, textWidth, type Widget } from "cellwire/kit";
import type { Notice } from "./copy.ts";
import { type GridData, messageOf, wholeText } from "./data.ts";
import type { GridCell } from "./types.ts";

/** How far the cursor moves once an edit is taken. */
export type Step = readonly [rows: number, columns: number];

const STAY: Step = [0, 0];
const SAVE_KEYS: Record<string, Step> = {
  enter: STAY,
  "ctrl+j": STAY,
  up: [-1, 0],
  down: [1, 0],
  tab: [0, 1],
  "shift+tab": [0, -1],
};

/** An edit in progress. */
interface Edit<Row> {
  column: number;
  title: string;
  row: Row;
  /** What identifies the row. */
  key: unknown;
  original: string;
  text: string;
  /** Whether the editor has been drawn. */
  shown: boolean;
  saving: boolean;
  /** Set once the app has taken the text. */
  saved: Step | undefined;
}

/** The editor of one grid. */
export class CellEditor<Row> {
  edit: Edit<Row> | undefined = undefined;
  /** Why the text was refused, or that it is being saved. */
  notice: Notice | undefined = undefined;

  /** The cells that the text and the caret after it need. */
  get width(): number {
    return this.edit ? Math.max(8, textWidth(this.edit.text.slice(0, 200)) + 1) : 0;
  }

  /** Opens the editor on a cell. Returns whether the cell can be edited. */
  open(data: GridData<Row>, cell: GridCell, key: unknown): boolean {
    const column = data.columns[cell.column];
    const { row } = data.entry(cell.row);
    if (row === undefined || !column.edit || column.readOnly?.(row)) return false;
    const text = wholeText(column, row);
    const { title } = column;
    this.edit = {
      column: cell.column,
      title,
      row,
      key,
      original: text,
      text,
      shown: false,
      saving: false,
      saved: undefined,
    };
    return true;
  }

  /**
   * Takes this pass's keys; `clickedAway` saves as Enter does. Returns the cursor's step if the editor has now closed.
   * `key` identifies the cursor's row, so that text is never given to another row than it was typed for.
   */
  update(
    ui: Context,
    owner: Widget,
    data: GridData<Row>,
    cell: GridCell,
    key: unknown,
    clickedAway: boolean,
  ): Step | undefined {
    const { edit } = this;
    if (!edit) return undefined;
    const column = data.columns[cell.column];
    // The row may have been dropped from the app's cache since.
    const row = (cell.row < 0 ? undefined : data.entry(cell.row).row) ?? edit.row;
    const given = edit.saving || edit.saved !== undefined;
    const lost =
      !Object.is(key, edit.key) ||
      cell.column !== edit.column ||
      column?.title !== edit.title ||
      !column.edit ||
      (!given && !data.isSame(row, edit.row));
    const cancelled = owner.key("escape");
    const step = owner.binding(SAVE_KEYS) ?? (clickedAway ? STAY : undefined);
    if (lost && !given && edit.text !== edit.original) {
      this.notice = { kind: "error", text: `Not saved, as its cell has changed: ${edit.text}` };
    } else if (cancelled) this.notice = undefined;
    else if (step && !lost && !given) {
      this.save(ui, edit, step, () => edit.text !== edit.original && column.edit?.(row, edit.text, cell.row));
    }
    if (!lost && !cancelled && !edit.saved) return undefined;
    this.edit = undefined;
    if (owner.focusWithin) owner.focus();
    owner.rerun();
    return lost ? STAY : (edit.saved ?? STAY);
  }

  /** Draws the editor, `width` cells wide. */
  draw(ui: Context, owner: Widget, label: string, width: number): void {
    const edit = this.edit as Edit<Row>;
    const id = `${label}: ${edit.title}`;
    const field = ui.textInput("", edit.text, { id, submitOn: [], readOnly: edit.saving, autoFocus: true });
    field.role("textbox", edit.title).w(width).h(1).shrink(0).underline().bold(false);
    if (!edit.shown) field.select(0, edit.text.length);
    if (owner.focused) ui.focus(id);
    if (field.changed) this.notice = undefined;
    edit.shown = true;
    edit.text = field.value;
  }

  private save(ui: Context, edit: Edit<Row>, step: Step, give: () => unknown): void {
    const refuse = (error: unknown): void => {
      edit.saving = false;
      this.notice = { kind: "error", text: messageOf(error) };
    };
    const finish = (result: unknown): void => {
      if (result instanceof Error) refuse(result);
      else [edit.saved, this.notice] = [step, undefined];
    };
    try {
      const result = give();
      if (typeof (result as PromiseLike<unknown>)?.then !== "function") finish(result);
      else {
        edit.saving = true;
        this.notice = { kind: "waiting", text: symbols("Saving…") };
        const answered = Promise.resolve(result).then(finish, refuse);
        ui.spawn(() => answered);
      }
    } catch (error) {
      refuse(error);
    }
  }
}
