/** What a text input and a text area share: all but their look. */
import type { Context, Pointer, Response, Run, Widget, WidgetOptions } from "../../core/index.ts";
import { change, LINE, navigate, reach, WORD } from "./editing-keys.ts";
import { Editor } from "./editor.ts";
import type { Glyph } from "./wrapped-text.ts";

/** The options of `textInput` and `textArea`. */
export interface FieldOptions extends WidgetOptions {
  /** Shows a dot for each character, and keeps the text out of the tree, recordings and the clipboard. */
  password?: boolean;
  /** Faint text that shows while the field is empty. */
  placeholder?: string;
  /** What is wrong with the text, shown under it. */
  error?: string;
  /** The key or keys that set `submitted`. If left out: Enter in an input, and none in a text area. */
  submitOn?: string | readonly string[];
  /** Lets the text be selected and copied, but not changed. */
  readOnly?: boolean;
}

/** What a field returns. Its offsets count UTF-16 units, as `value.slice` does. */
export type FieldResponse = Response<string> & {
  /** Where the caret is in `value`. */
  readonly caretIndex: number;
  /** The selected part of `value`. With nothing selected, both ends are at the caret. */
  readonly selection: { readonly start: number; readonly end: number };
  /** Puts the caret at an offset of the text that is passed next, or selects from there to another. */
  select(anchor: number, caret?: number): void;
};

/** How often a drag that is held past an edge scrolls, in milliseconds. */
const DRAG_MS = 50;

/** A field's state. */
export class Field extends Editor {
  /** In an input, the first offset in view. */
  left = 0;
  /** In a text area, the first row in view and how many there are. */
  top = 0;
  page = 1;
  /** Whether this pass has taken back an edit that the app rejected. */
  rejected = false;
  private drag: Pointer | undefined = undefined;
  private wanted: [anchor: number, caret: number] | undefined = undefined;
  private submitted = false;

  /**
   * Takes the app's text and this pass's input. `locate` gives the offset in view that is nearest to the mouse; with
   * `beyond`, and the mouse past an edge, one just out of view.
   */
  update(
    ui: Context,
    widget: Widget,
    text: string,
    { submitOn = this.rows.multiline ? [] : ["enter", "ctrl+j"], readOnly }: FieldOptions,
    locate: (pointer: Pointer, beyond: boolean) => number,
  ): void {
    if (typeof text !== "string")
      throw new TypeError(`A field's text must be a string, but got ${typeof text}. Write "" for an empty one.`);
    const { wanted } = this;
    this.rejected = this.accept(text);
    for (const [index, offset] of wanted?.entries() ?? []) this.select(this.snap(offset, 1), index > 0);
    this.wanted = undefined;

    const { pointer, focused } = widget;
    const typed = readOnly ? "" : widget.typed;
    if (widget.clicked && pointer) {
      this.select(locate(pointer, false), pointer.shift);
      const unit = pointer.count > 2 ? LINE : WORD;
      if (pointer.count > 1) [this.anchor, this.caret] = [reach(this, -1, unit), reach(this, 1, unit)];
    } else if (pointer?.action === "drag" && pointer.button === "left") this.drag = pointer;
    if (!focused || typed || (pointer && pointer !== this.drag)) this.drag = undefined;
    // Scrolling goes by the clock, as the number of drag events depends on how they were read.
    const { drag } = this;
    const scrolls = drag !== undefined && locate(drag, true) !== locate(drag, false) && ui.every(DRAG_MS);
    if (drag && (pointer || scrolls)) this.select(locate(drag, scrolls), true);

    this.submitted = focused && widget.key(...[submitOn].flat());
    if (!focused || this.submitted) return;
    navigate(widget, this, ui.app, this.page);
    if (readOnly) return;
    change(widget, this, ui.app);
    if (widget.pasted) {
      const lines = typed.split("\n");
      this.edit(this.rows.multiline ? lines.join(this.newline) : lines.filter(Boolean).join(" "));
    } else if (typed) this.edit(typed, "type");
  }

  /** A row's glyphs as styled text. The selection shows only with the focus. */
  runs(glyphs: Glyph[], focused: boolean, underline?: boolean): Run[] {
    const { start, end } = this;
    const runs: Run[] = [];
    let run: Run | undefined;
    for (const glyph of glyphs) {
      const inverse = (focused && glyph.start >= start && glyph.start < end) || undefined;
      const fg = glyph.standIn ? "muted" : undefined;
      if (run && run.inverse === inverse && run.fg === fg) run.text += glyph.text;
      else {
        run = { text: glyph.text, inverse, fg, underline };
        runs.push(run);
      }
    }
    return runs;
  }

  /** Draws the widget, with any error under the body, and ends it. */
  respond(ui: Context, widget: Widget, { error }: FieldOptions, body: () => void): FieldResponse {
    widget.col(() => {
      body();
      if (error) ui.text(`✗ ${error}`).fg("error").defaults();
    });
    const { changed, submitted, start, end } = this;
    return widget.respond(
      this.rows.value,
      { changed, submitted, ...(error && { error }) },
      {
        caretIndex: this.caret,
        selection: { start, end },
        select: (anchor: number, caret = anchor): void => {
          this.wanted = [Math.trunc(anchor) || 0, Math.trunc(caret) || 0];
          widget.rerun();
        },
      },
    );
  }
}

/** A field's widget and state. */
export function openField(ui: Context, label: string, options: FieldOptions, multiline: boolean): [Widget, Field] {
  const widget = ui.widget("textbox", label, { ...options, secret: options.password, scope: true });
  return [widget, widget.state("field", () => new Field(multiline)).value];
}
