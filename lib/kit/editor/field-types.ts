/** What an app gives a field, and what it gets back. */
import type { Response, WidgetOptions } from "../../core/index.ts";
import type { FieldAction } from "./actions.ts";
import type { FieldSpans } from "./spans.ts";
import type { FieldHighlighter } from "./syntax.ts";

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
  /** Lets the user select and copy the text, but not change it. `replace` and `run` still can. */
  readOnly?: boolean;
  /** Styled parts of the text, as a list or a function of the text. The caret steps over one that is `atomic`. */
  spans?: FieldSpans;
  /** Colours the lines in view: `highlighter("sql")`, from `cellwire/markdown`. */
  highlight?: FieldHighlighter;
  /** Faint text that is no part of the value, shown while the caret is at the end. Right or Tab accepts it. */
  ghost?: string;
  /** Given what is pasted, with `\n` between its lines, returns what to insert. With `undefined` the paste goes in. */
  onPaste?(text: string): string | undefined;
  /** In a text area, numbers the lines. */
  lineNumbers?: boolean;
  /** With `false`, a text area scrolls sideways and keeps each line in one row. */
  wrap?: boolean;
  /** The columns between tab stops, from 1 to 16; 8 if left out. In an input, the width of a tab; 1 if left out. */
  tabSize?: number;
  /** The cursor's shape while the field has the focus. If left out, the user's own shape is never changed. */
  cursor?: "block" | "bar" | "underline";
}

/** What a field adds to a response. Its offsets count UTF-16 units, as `value.slice` does. */
export interface FieldMembers {
  /** Where the caret is in `value`. */
  readonly caretIndex: number;
  /** The selected part of `value`. With nothing selected, both ends are at the caret. */
  readonly selection: { readonly start: number; readonly end: number };
  /** True from when the user types or deletes a character until anything else happens to the text or caret. Never in a password. */
  readonly typing: boolean;
  /** Puts the caret at an offset of the text that is passed next, or selects from there to another. */
  select(anchor: number, caret?: number): void;
  /** Replaces a range, as one step to undo. A caret in the range or at its edge goes after the new text. */
  replace(start: number, end: number, text: string): void;
  /** Does what a key can do, as one step to undo. Returns whether the text or the selection changed. */
  run(action: FieldAction): boolean;
}

/** What a field returns. */
export type FieldResponse = Response<string> & FieldMembers;
