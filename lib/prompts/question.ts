/** What every question does: shows its title, checks the answer, and leaves one line. */
import { type Context, given, passive, symbols, textOf, type Widget } from "../kit/index.ts";
import { besideRail, footer, statusLine, statusOfError, titleLine } from "./look.ts";
import { type Ending, type PromptOptions, Session } from "./session.ts";

/** What `validate` returns. A message, an `Error` or `false` refuses the answer; nothing or `true` accepts it. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function that returns only its complaints has this type
export type Verdict = string | Error | boolean | null | undefined | void;

/** The options of every question. */
export interface QuestionOptions<Value> extends PromptOptions {
  /** Says what is wrong with an answer, if anything. `signal` aborts if the question ends meanwhile. */
  validate?(value: Value, signal: AbortSignal): Verdict | PromiseLike<Verdict>;
  /** The answer as it is shown in the line that stays. */
  format?(value: Value): string;
  /** Faint text under the question, in place of its keys. */
  hint?: string;
}

/** What makes one kind of question. */
export interface QuestionKind<Value> {
  /** Draws the widgets under the title, and hands their answer to the question. */
  draw(ui: Context, question: Question<Value>): void;
  /** The answer as text. */
  format(value: Value): string;
  /** Faint text under the widgets. */
  hint?(): string;
  /** Called when an answer has been refused. */
  refused?(): void;
}

/** A question that is being asked. */
export class Question<Value> {
  readonly title: string;
  /** Why the last answer was refused. */
  error: string | undefined = undefined;
  /** The widget around the question in this pass, which gets the keys that the focused one leaves. */
  group!: Widget;
  /** The answer that an async `validate` is looking at. */
  private checking: { value: Value } | undefined = undefined;
  private readonly kind: QuestionKind<Value>;
  private readonly options: QuestionOptions<Value>;
  private readonly session: Session<Value>;
  /** Aborts when the question has ended, for `validate`. */
  private readonly ended = new AbortController();

  constructor(title: string, options: QuestionOptions<Value>, kind: QuestionKind<Value>) {
    if (typeof title === "object" && title !== null) {
      throw new TypeError('A question comes first, as a string. Write text("Name?", { initial: "Ada" }).');
    }
    this.title = textOf(title);
    this.kind = kind;
    this.options = given(options, "validate", "format", "onStart");
    this.session = new Session(this.name, this.options);
  }

  /** Shows the question, and resolves to its answer. */
  ask(): Promise<Value> {
    const answer = this.session.run({ view: (ui) => this.view(ui), cancel: (error) => this.end({ error }) });
    return answer.finally(() => this.ended.abort());
  }

  /** Ends the question with this answer, unless `validate` refuses it. */
  submit(ui: Context, value: Value): void {
    if (this.checking || this.session.ending) return;
    const fail = (error: unknown): void => this.end({ error });
    try {
      const verdict = this.options.validate?.(value, this.ended.signal);
      if (isPromise(verdict)) {
        this.checking = { value };
        this.error = undefined;
        const checked = Promise.resolve(verdict).then((result) => {
          this.conclude(value, result);
          ui.app.renderNow();
        });
        ui.spawn(() => checked.catch(fail));
      } else this.conclude(value, verdict);
    } catch (error) {
      fail(error);
    }
  }

  /** Says why an answer will not do. The question stays. */
  refuse(message: string): void {
    this.error = message;
    this.kind.refused?.();
  }

  private get name(): string {
    return this.title ? `The question "${this.title}"` : "A question";
  }

  private conclude(value: Value, verdict: Verdict): void {
    this.checking = undefined;
    const message = errorMessageOf(verdict);
    if (message) {
      this.session.dropKeys();
      this.refuse(message);
    } else this.end({ value });
  }

  private end(ending: Ending<Value>): void {
    const { session } = this;
    if (session.ending) return;
    // The alternate screen keeps no last frame.
    if (this.options.mode === "fullscreen") session.app.print((ui) => this.drawEnding(ui, ending));
    session.end(ending);
  }

  private view(ui: Context): void {
    const { session } = this;
    if (!session.hasKeyboard) {
      throw new Error(`${this.name} needs a keyboard, and there is none. Run the program in a terminal.`);
    }
    if (session.ending) this.drawEnding(ui, session.ending);
    else this.drawOpen(ui);
  }

  private drawOpen(ui: Context): void {
    const { title, kind, checking, error } = this;
    const color = error ? "warning" : "primary";
    this.group = passive(ui, "group", title).class("prompt");
    this.group.col(() => {
      const hint = (): string => (checking ? symbols("Checking…") : textOf(this.options.hint ?? kind.hint?.()));
      titleLine(ui, checking ? "working" : error ? "refused" : "asking", title);
      besideRail(ui, color, () => {
        // Hidden widgets keep their state, and take no keys.
        const widgets = ui
          .box()
          .id("answer")
          .hidden(checking !== undefined);
        widgets.col(() => kind.draw(ui, this));
        if (checking) ui.text(this.format(checking.value)).truncate().dim();
      });
      footer(ui, color, hint(), error);
    });
    if (checking) this.session.holdKeys(ui);
    if (this.error !== error || this.checking !== checking) this.group.rerun();
  }

  private drawEnding(ui: Context, ending: Ending<Value>): void {
    const status = "value" in ending ? "done" : statusOfError(ending.error);
    statusLine(ui, status, this.title, "value" in ending ? this.format(ending.value) : status);
  }

  private format(value: Value): string {
    const { format } = this.options;
    return textOf(format ? format(value) : this.kind.format(value));
  }
}

function isPromise(verdict: Verdict | PromiseLike<Verdict>): verdict is PromiseLike<Verdict> {
  return typeof (verdict as PromiseLike<Verdict> | undefined)?.then === "function";
}

function errorMessageOf(verdict: Verdict): string | undefined {
  if (verdict instanceof Error) return verdict.message || errorMessageOf(false);
  if (verdict === false) return "That answer is not valid";
  return verdict && verdict !== true ? String(verdict) : undefined;
}
