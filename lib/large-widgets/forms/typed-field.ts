/**
 * What the number, date, file and combo fields share. The app holds a value, and the typist holds a text. From the first
 * key until Enter or a move away, the text is the typist's alone; after that it is the value, written out.
 */
import {
  type Context,
  type FieldResponse,
  type LabelledOptions,
  line,
  part,
  passive,
  type Response,
  textOf,
  textWidth,
  type Widget,
} from "cellwire/kit";
import type { Reading } from "./typed-text.ts";

/** The options of every field that reads a value from typed text. */
export interface TypedFieldOptions extends LabelledOptions {
  /** Faint text that shows while the field is empty. */
  placeholder?: string;
  /** What the app finds wrong with the value, shown under it. */
  error?: string;
}

/** What such a field returns. Its `value` is `undefined` while its text is empty or cannot be read. */
export type TypedResponse<Value> = Response<Value | undefined> & TextState;

/** How the text of such a field stands. */
export interface TextState {
  /** What the field shows. */
  readonly text: string;
  /** True in the one pass in which the user changed the text. */
  readonly edited: boolean;
  /** Why the text cannot be read, whether or not the field says so yet. */
  readonly error: string | undefined;
  /** Whether the text is still being checked. */
  readonly pending: boolean;
  /** True, with `submitted`, in the one pass in which the value was picked from a popup. */
  readonly picked: boolean;
}

/** What tells one kind of field from another. */
export interface FieldKind<Value> {
  role: string;
  /** Writes a value so that it reads back as itself. */
  format(value: Value): string;
}

/** The columns that the text asks for, where the field is not stretched. */
const NATURAL_WIDTH = 20;

class Draft<Value> {
  text = "";
  /** Whether the text is the typist's. */
  editing = false;
  /** The value that the app last passed, and the one that was last read from the typist's text. */
  passed: Value | undefined = undefined;
  reported: Value | undefined = undefined;
  /** Whether the next value that the app passes is its answer to an edit, which may be a value of its own. */
  awaitsAnswer = false;
  /** Whether the typist has tried to leave or confirm the text, and so is told what is wrong with it. */
  told = false;
  shownError: string | undefined = undefined;
  /** Whether Enter has been pressed, and waits for the text to be checked. */
  entered = false;
  /** Whether the field's popup is open. */
  open = false;
}

/** One pass of a field. Make it, and call `draw` with what reads the text and adds the field's own parts. */
export class TypedField<Value> {
  /** The widget around the input and its parts. It gets the keys that the input leaves. */
  readonly widget: Widget;
  readonly draft: Draft<Value>;
  /** The text input, once `draw` has begun. */
  input!: FieldResponse;
  /** Whether this pass has changed the text. */
  edited = false;
  private readonly ui: Context;
  private readonly label: string;
  private readonly options: TypedFieldOptions;
  private readonly kind: FieldKind<Value>;
  private value: Value | undefined;
  private picked = false;

  constructor(
    ui: Context,
    label: string,
    value: Value | undefined,
    options: TypedFieldOptions,
    kind: FieldKind<Value>,
  ) {
    this.ui = ui;
    this.label = textOf(label);
    this.options = options;
    this.kind = kind;
    this.value = value;
    const { id = this.label, disabled, keymap } = options;
    this.widget = passive(ui, "", `${kind.role} ${id}`, { disabled, keymap, scope: true });
    const draft = this.widget.state("draft", () => new Draft<Value>()).value;
    this.draft = draft;
    if (value !== draft.passed && value !== draft.reported && !draft.awaitsAnswer) draft.editing = false;
    if (!draft.editing) draft.text = value === undefined ? "" : kind.format(value);
    if (!this.widget.focusWithin || this.widget.disabled) draft.open = false;
    draft.passed = value;
    draft.awaitsAnswer = false;
  }

  /** The columns before the text, under which a popup starts. */
  get indent(): number {
    return this.label ? Math.min(this.ui.width >> 1, (this.options.labelWidth ?? textWidth(this.label)) + 1) : 0;
  }

  /** Replaces the text, as if it had been typed. */
  write(text: string): void {
    this.draft.text = text;
    this.edited = true;
    this.input.select(text.length);
  }

  /** Takes a value from a popup, and closes it. */
  pick(value: Value): void {
    this.write(this.kind.format(value));
    this.picked = true;
    this.draft.entered = true;
    this.draft.open = false;
  }

  /** A button at the end of the field, which gives the field the focus. Returns whether it was clicked. */
  button(name: string, glyph: string): boolean {
    const { ui, widget } = this;
    const button = part(ui, "button", name, { focusOnClick: false }).shrink(0).h(1);
    button.row(() => line(ui, ` ${glyph}`, "mark", button.hovered || widget.focusWithin ? "primary" : "muted"));
    if (button.clicked) widget.focus();
    return button.clicked;
  }

  /**
   * Draws the input, and ends the widget. `parts` draws the buttons after it, and `below` what is under it. `read` says
   * what the text means, or gives `undefined` while it cannot tell yet.
   */
  draw(steps: {
    parts?(): void;
    below?(): void;
    read(text: string): Reading<Value | undefined> | undefined;
  }): TypedResponse<Value> {
    const { ui, widget, draft, label, options } = this;
    const { id, autoFocus, tabStop, labelWidth, placeholder } = options;
    const error = draft.open ? undefined : (draft.shownError ?? options.error);
    let reading: Reading<Value | undefined> | undefined;
    widget.col(() => {
      ui.row(() => {
        this.input = ui.textInput(label, draft.text, { id, autoFocus, tabStop, labelWidth, placeholder, error });
        this.input
          .w(this.indent + NATURAL_WIDTH)
          .grow()
          .shrink();
        draft.text = this.input.value;
        this.edited = this.input.changed;
        draft.entered = this.input.submitted || (draft.entered && !this.edited && widget.focusWithin);
        steps.parts?.();
      }).shrink(0);
      steps.below?.();
      reading = draft.text.trim() ? steps.read(draft.text) : { value: undefined };
    });
    const submitted = this.settle(reading);
    const { value, edited, picked } = this;
    const { role } = this.kind;
    this.input.role(role, label, {
      value,
      valueText: draft.text,
      ...(role === "combobox" && { expanded: draft.open }),
      ...(error && { error }),
    });
    return widget.respond(
      value,
      { changed: value !== draft.passed, submitted },
      { text: draft.text, edited, error: reading?.error, pending: !reading, picked, focused: widget.focusWithin },
    );
  }

  /** Works out the value and the error to show. Returns whether the value was confirmed. */
  private settle(reading: Reading<Value | undefined> | undefined): boolean {
    const { widget, draft } = this;
    const { editing, shownError } = draft;
    if (this.edited && !editing) draft.told = false;
    draft.editing ||= this.edited;
    if (draft.editing && (this.edited || reading?.value !== draft.reported)) {
      this.value = draft.reported = reading?.value;
      draft.awaitsAnswer = true;
    }
    if (this.edited) widget.rerun();
    if (!reading) return false;
    const { entered } = draft;
    const done = entered || !widget.focusWithin;
    draft.entered = false;
    if (done && !reading.error) draft.editing = false;
    draft.told = Boolean(reading.error) && (done || draft.told || !draft.editing);
    draft.shownError = draft.told ? reading.error : undefined;
    if (entered) draft.open = false;
    if (draft.shownError !== shownError || draft.editing !== editing || entered) widget.rerun();
    return entered && !reading.error;
  }
}
