import { changeBetween, type Step, stepFor, withChange } from "./history.ts";
import { Lines } from "./lines.ts";
import { Spans } from "./spans.ts";
import { Syntax } from "./syntax.ts";
import { Rows } from "./wrapped-text.ts";

/** What an action was, where the next one cares: a run of the same is one step to undo. */
type LastAction = "" | "type" | "delete" | "kill" | "undo";

/** The two ends of a selection. */
export interface Ends {
  anchor: number;
  caret: number;
}

/** A field's selection and history, kept in step with the text that the app passes. */
export class Editor {
  readonly rows: Rows;
  readonly lines: Lines;
  readonly spans: Spans;
  readonly syntax: Syntax;
  /** The two ends of the selection. While typing goes on they may be inside a grapheme that is not finished. */
  anchor = 0;
  caret = 0;
  /** The column that moves up and down aim for. */
  goal: number | undefined = undefined;
  action: LastAction = "";
  /** These lists are replaced, never changed, so that a rejected edit can put them back. */
  undos: readonly Step[] = [];
  redos: readonly Step[] = [];
  /** What Ctrl+Y inserts. */
  killed = "";
  /** The text's own line end, for the lines that are added to it. */
  newline = "\n";
  /** What the app offers to add to this text. */
  ghost = "";
  /** Whether its rows may have right-to-left text to reorder. */
  reorders = false;
  /** How many rows a page key moves by. */
  page = 1;
  /** Whether this pass has changed the text, and whether it has submitted it. */
  changed = false;
  submitted = false;
  /** Set when the caret should be scrolled into view. */
  moved = true;
  /** The text and this state as they were before the edits that the app has yet to accept. */
  private before: [string, Partial<Editor>] | undefined = undefined;

  constructor(multiline: boolean) {
    this.rows = new Rows(multiline);
    this.lines = new Lines(this.rows);
    this.spans = new Spans(this.rows);
    this.syntax = new Syntax(this.rows, this.lines);
  }

  get start(): number {
    return Math.min(this.anchor, this.caret);
  }

  get end(): number {
    return Math.max(this.anchor, this.caret);
  }

  /** The ghost text, while the caret is at the end of the text with nothing selected. */
  get shownGhost(): string {
    return this.start === this.rows.value.length ? this.ghost : "";
  }

  /** Starts a pass with the app's text. Returns whether the app has rejected the last pass's edit. */
  accept(text: string): boolean {
    const { rows, before, caret } = this;
    const old = rows.value;
    this.before = undefined;
    this.changed = false;
    // The very string that was handed out compares without being read.
    if (text === old) {
      rows.value = text;
      return false;
    }
    const growth = text.length - old.length;
    const [from, to] = changeBetween(old, text, caret);

    // A letter typed over its own capital, and made a capital again, has not been rejected.
    const inserted = text.slice(from, to + growth);
    const rejected = text === before?.[0] && inserted.toUpperCase() !== old.slice(from, to).toUpperCase();
    // The app's change to an edit joins that edit's step, and a word that the app completes is a step of its own. Any
    // other change clears the history, so that undo never brings back another document.
    const completes = from > 0 && to === caret && !/\s/.test(old.slice(from, to));
    if (before || completes) this.record(from, to, inserted.length, Boolean(before));
    else this.undos = this.redos = [];
    this.splice(from, to, inserted);
    rows.value = text;
    this.newline = /\r?\n/.exec(text)?.[0] ?? "\n";
    const inside = caret > from && growth !== 0;
    this.select(caret >= to ? caret + growth : inside ? to + growth : caret, false, before ? this.action : "");
    if (rejected) Object.assign(this, before[1]);
    return rejected;
  }

  /** Moves the caret, and the anchor with it unless the selection is being extended. */
  select(offset: number, extend = false, action: LastAction = ""): void {
    this.caret = offset;
    if (!extend) this.anchor = offset;
    this.action = action;
    this.goal = undefined;
    this.moved = true;
  }

  /** The nearest boundary between graphemes in a direction, which may be the offset itself. */
  snap(offset: number, direction: number): number {
    const { length } = this.rows.value;
    if (offset <= 0 || offset >= length) return offset > 0 ? length : 0;
    const { start, end } = this.rows.glyphAt(offset);
    return direction < 0 || start === offset ? start : end;
  }

  /** Like {@link snap}, but never inside an atomic span either. */
  caretStop(offset: number, direction: number): number {
    let at = this.snap(offset, direction);
    for (let atom = this.spans.atomAt(at); atom && atom.start < at; atom = this.spans.atomAt(at))
      at = this.snap(direction < 0 ? atom.start : atom.end, direction);
    return at;
  }

  /** The nearer of the two places beside an offset at which the caret can stand. */
  nearestStop(offset: number): number {
    const [before, after] = [this.caretStop(offset, -1), this.caretStop(offset, 1)];
    return offset - before < after - offset ? before : after;
  }

  /** A selection widened to the whole of the atomic spans that it cuts. A caret in one goes after it. */
  outsideAtoms({ anchor, caret }: Ends): Ends {
    const outside = (offset: number, other: number): number =>
      (this.spans.atomAt(offset)?.start ?? offset) < offset ? this.caretStop(offset, offset < other ? -1 : 1) : offset;
    return { anchor: outside(anchor, caret), caret: outside(caret, anchor) };
  }

  /** Puts lines in place of the selection: with the text's own line ends, or in an input joined by spaces. */
  insert(text: string): void {
    const lines = text.split(/\r\n?|\n/);
    this.edit(this.rows.multiline ? lines.join(this.newline) : lines.filter(Boolean).join(" "));
  }

  /** Replaces the selection, or another range. */
  edit(text: string, action: LastAction = "", from = this.start, to = this.end): void {
    if (from === to && !text) return;
    this.remember();
    this.changed = to - from !== text.length || this.rows.slice(from, to) !== text;
    this.record(from, to, text.length, action !== "" && action === this.action);
    this.splice(from, to, text);
    this.select(from + text.length, false, action);
  }

  /** Takes the last step of one list, and adds its opposite to the other. */
  takeStep(source: "undos" | "redos", target: "undos" | "redos"): void {
    const step = this[source].at(-1);
    if (!step) return;
    const opposite = stepFor(this, step.from, step.to, step.text.length);
    this.remember();
    this.changed = opposite.text !== step.text;
    this[source] = this[source].slice(0, -1);
    this[target] = [...this[target], opposite];
    this.splice(step.from, step.to, step.text);
    this.select(step.caret, false, "undo");
    this.anchor = step.anchor;
  }

  /** The one place where the text changes, so that all that is known about it keeps up. */
  private splice(from: number, to: number, text: string): void {
    this.syntax.forget(this.lines.edit(from, to, text));
    this.spans.edit(from, to, text.length);
    this.ghost = "";
    this.rows.replace(from, to, text);
  }

  private remember(): void {
    this.before ??= [this.rows.value, { ...this }];
  }

  /** Notes that `length` units are about to replace a range: as a new step, or by widening the last. */
  private record(from: number, to: number, length: number, joins: boolean): void {
    this.undos = withChange(this.undos, this, from, to, length, joins);
    this.redos = [];
  }
}
