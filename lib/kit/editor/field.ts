/** What a text input and a text area share: all but their look. */

import {
  type App,
  type Context,
  hasRightToLeft,
  type Pointer,
  type Run,
  symbols,
  type Widget,
} from "../../core/index.ts";
import { sideBySide } from "../parts.ts";
import { checkCallback, clamp, textOf } from "../values.ts";
import { ACTIONS, actionNamed, type FieldAction } from "./actions.ts";
import { DrawnRows } from "./drawn-rows.ts";
import { pressedAction } from "./editing-keys.ts";
import { Editor, type Ends } from "./editor.ts";
import type { FieldMembers, FieldOptions, FieldResponse } from "./field-types.ts";
import type { Glyph } from "./glyphs.ts";
import { LINE, reach, WORD } from "./motions.ts";
import { glyphRuns } from "./styled-text.ts";

/** How often a drag that is held past an edge scrolls, in milliseconds. */
const DRAG_MS = 50;
const ENTER = ["enter", "ctrl+j"];

/** Gives the offset in view that is nearest to the mouse; with `beyond`, and the mouse past an edge, one just out of view. */
type Locate = (pointer: Pointer, beyond: boolean) => number;

/** What `replace` and `run` have done since the field was last drawn, for the next pass to report. */
interface Unreported {
  /** The texts from before each edit. An app that passes one of them has not read the new `value` yet. */
  readonly earlier: string[];
  submitted: boolean;
}

/** A field's state. */
export class Field extends Editor {
  /** In an input, the first offset in view. In a text area that does not wrap, the first column. */
  left = 0;
  /** In a text area, the first row in view. */
  top = 0;
  /** The columns before the text, by which its error is indented too. */
  indent = 0;
  /** Whether this pass has taken back an edit that the app rejected. */
  rejected = false;
  private readonly drawn = new DrawnRows(this);
  private drag: Pointer | undefined = undefined;
  private wanted: [anchor: number, caret: number] | undefined = undefined;
  private unreported: Unreported | undefined = undefined;

  /** Takes the app's text and this pass's input. */
  update(ui: Context, widget: Widget, text: string, options: FieldOptions, locate: Locate): void {
    const { submitOn = this.rows.multiline ? undefined : ENTER, readOnly = false, onPaste } = options;
    if (onPaste) checkCallback(onPaste, "onPaste");
    this.receive(text, options);
    const { focused } = widget;
    const typed = readOnly ? "" : widget.typed;
    this.ghost = focused && !readOnly && !options.password ? textOf(options.ghost || "") : "";
    if (!focused || typed) this.drag = undefined;
    this.checkDirection(ui);
    if (widget.pointer || this.drag) this.followMouse(ui, widget, locate);
    if (!focused) return;

    const action = pressedAction(widget, this, readOnly);
    if (submitOn !== undefined && widget.key(...(Array.isArray(submitOn) ? submitOn : [submitOn])))
      ACTIONS.submit(this);
    else if (action) ACTIONS[action](this, ui.app);
    else if (widget.pasted && !readOnly) {
      const inserted = checkText(onPaste?.(typed) ?? typed, "What onPaste returns");
      // An app that takes a paste for itself leaves the selection as it is.
      if (inserted || !typed) this.insert(inserted);
    } else if (typed) this.edit(typed, "type");
    this.checkDirection(ui);
  }

  /** A row's glyphs as styled text. The selection shows only with the focus. */
  runs(glyphs: Glyph[], focused: boolean, underline?: boolean): Run[] {
    return glyphRuns(this, glyphs, focused, underline);
  }

  /** What is in view of a text area's row, as styled text. */
  rowRuns(row: number, focused: boolean): Run[] {
    return this.drawn.runs(row, this.left, focused);
  }

  /** Draws the widget, with any error under the text, and ends it. */
  respond(ui: Context, widget: Widget, { error, placeholder }: FieldOptions, body: () => void): FieldResponse {
    widget.col(() => {
      body();
      if (error) sideBySide(ui, symbols("✗ "), `${error}`).fg("error").margin(0, 0, 0, this.indent).defaults();
    });
    const { changed, submitted } = this;
    const { app } = ui;
    const refresh = (): void => {
      Object.assign(widget, { value: this.rows.value }, this.place());
      widget.rerun();
    };
    // Named one by one, as a spread here is a tenth of a key's cost.
    const { caretIndex, selection, typing } = this.place();
    const members: FieldMembers = {
      caretIndex,
      selection,
      typing,
      select: (anchor, caret = anchor) => {
        this.wanted = [Math.trunc(anchor) || 0, Math.trunc(caret) || 0];
        refresh();
      },
      replace: (start, end, text) => {
        this.forApp(() => this.replace(start, end, checkText(text, "The text for replace()")));
        refresh();
      },
      run: (action) => {
        const done = this.run(action, app);
        refresh();
        return done;
      },
    };
    widget.facts({ caret: caretIndex, placeholder });
    return widget.respond(this.rows.value, { changed, submitted, ...(error && { error }) }, members);
  }

  private checkDirection({ bidi }: Context): void {
    const { rows, ghost } = this;
    this.reorders = bidi && !rows.masked && (rows.hadRightToLeft || hasRightToLeft(ghost));
  }

  /** Starts a pass with the app's text, and the options that describe it. */
  private receive(text: string, { password, spans, highlight }: FieldOptions): void {
    checkText(text, "A field's text");
    const { wanted, unreported, rows } = this;
    const edited = unreported !== undefined && unreported.earlier.length > 0;
    const outdated = edited && text !== rows.value && unreported.earlier.includes(text);
    // The app gets one more pass in which to reject what `replace` or `run` did.
    const reports = outdated || (edited && text === rows.value);
    this.rejected = !reports && this.accept(text);
    this.changed = reports;
    this.submitted = unreported?.submitted ?? false;
    this.unreported = undefined;
    // A password gets no colours, as they would show what is in it.
    this.spans.use(password ? undefined : spans || undefined, outdated);
    this.syntax.use(password ? undefined : highlight || undefined);
    this.wanted = wanted;
    this.placeCaret();
  }

  /** The selection that `select` has asked for, or else the one that there is. */
  private ends(): Ends {
    if (!this.wanted) return { anchor: this.anchor, caret: this.caret };
    const [anchor, caret] = this.wanted.map((offset) => this.snap(offset, 1));
    return this.outsideAtoms({ anchor, caret });
  }

  /** Does what `select` has asked for, and takes the caret out of an atomic span that has formed around it. */
  private placeCaret(): void {
    if (!this.wanted && !this.spans.given) return;
    const { anchor, caret } = this.outsideAtoms(this.ends());
    if (this.wanted || caret !== this.caret) this.select(caret);
    this.anchor = anchor;
    this.wanted = undefined;
  }

  private place(): Pick<FieldMembers, "caretIndex" | "selection" | "typing"> {
    const { action, wanted, rows } = this;
    const { anchor, caret } = this.ends();
    return {
      caretIndex: caret,
      selection: { start: Math.min(anchor, caret), end: Math.max(anchor, caret) },
      typing: (action === "type" || action === "delete") && !wanted && !rows.masked,
    };
  }

  private followMouse(ui: Context, { pointer, clicked, focused }: Widget, locate: Locate): void {
    if (clicked && pointer) {
      const offset = locate(pointer, false);
      const atom = pointer.count === 2 ? this.spans.atomAt(offset) : undefined;
      const unit = pointer.count > 2 ? LINE : WORD;
      this.select(this.nearestStop(offset), pointer.shift);
      if (atom) [this.anchor, this.caret] = [this.caretStop(atom.start, -1), this.caretStop(atom.end, 1)];
      else if (pointer.count > 1) [this.anchor, this.caret] = [reach(this, -1, unit), reach(this, 1, unit)];
    }
    if (pointer) this.drag = focused && pointer.action === "drag" && pointer.button === "left" ? pointer : undefined;
    const { drag } = this;
    if (!drag) return;
    // Scrolling goes by the clock, as the number of drag events depends on how they were read.
    const [inView, beyond] = [locate(drag, false), locate(drag, true)];
    if (beyond !== inView && ui.every(DRAG_MS)) this.select(this.caretStop(beyond, beyond - inView), true);
    else if (pointer) this.select(this.nearestStop(inView), true);
  }

  /** Does something for the app, as a step of its own, and has the next pass report it. Returns whether the text changed. */
  private forApp(work: () => void): boolean {
    const { value } = this.rows;
    this.placeCaret();
    this.action = "";
    this.changed = this.submitted = false;
    work();
    this.action = "";
    this.placeCaret();
    this.unreported ??= { earlier: [], submitted: false };
    if (this.changed) this.unreported.earlier.push(value);
    this.unreported.submitted ||= this.submitted;
    return this.changed;
  }

  private run(name: FieldAction, app: App): boolean {
    const perform = actionNamed(name);
    const { anchor, caret } = this.ends();
    return this.forApp(() => perform(this, app)) || anchor !== this.anchor || caret !== this.caret;
  }

  private replace(start: number, end: number, text: string): void {
    const [one, other] = [start, end].map((offset) => clamp(Math.trunc(offset), 0, this.rows.value.length));
    const to = this.caretStop(Math.max(one, other), 1);
    const from = one === other ? to : this.caretStop(Math.min(one, other), -1);
    const follow = (offset: number): number => (offset < from ? offset : Math.max(offset - to, 0) + from + text.length);
    const [anchor, caret] = [follow(this.anchor), follow(this.caret)];
    if (to - from !== text.length || this.rows.slice(from, to) !== text) this.edit(text, "", from, to);
    this.select(caret);
    this.anchor = anchor;
  }
}

/** Returns a text, and throws for anything else. `name` says which text it is. */
function checkText(text: string, name: string): string {
  if (typeof text === "string") return text;
  throw new TypeError(`${name} must be a string, but got ${typeof text}. Write "" for an empty one.`);
}

/** A field's widget and state. */
export function openField(ui: Context, label: string, options: FieldOptions, multiline: boolean): [Widget, Field] {
  const widget = ui.widget("textbox", label, { ...options, secret: options.password, scope: true });
  // Both kinds have one role, so one may take the other's place, and must not take over its rows.
  return [widget, widget.state(multiline ? "area" : "field", () => new Field(multiline)).value];
}
