/** The app behind one question or one list of tasks: where it draws, the keys that it keeps for the next, and its end. */
import { internalsOf } from "../app/internals.ts";
import { type App, type Context, type Event, type RunOptions, run } from "../index.ts";
import { passive } from "../kit/index.ts";
import { INTERRUPTED } from "../node/exit.ts";
import { Cancelled } from "./cancelled.ts";

/** The options of every prompt: those of `run`, and these. */
export interface PromptOptions extends RunOptions {
  /** Cancels the prompt when it aborts. */
  signal?: AbortSignal;
  /** Gets the prompt's app after its first frame: to record it, or to read its screen and tree in a test. */
  onStart?(app: App): void;
}

/** How a prompt ended. */
export type Ending<Value> = { value: Value } | { error: unknown };

/** What a session runs. */
export interface Prompt {
  view(ui: Context): void;
  /** Called for Ctrl+C, Escape and the caller's signal. */
  cancel(error: Cancelled): void;
}

/** The app of one prompt. */
export class Session<Value> {
  ending: Ending<Value> | undefined = undefined;
  /** Known from the first pass on. */
  app!: App;
  private readonly name: string;
  private readonly options: PromptOptions;
  private held: Event[] = [];

  /** `name` stands for the prompt in errors. */
  constructor(name: string, options: PromptOptions) {
    this.name = name;
    this.options = options;
  }

  /** Whether keys can reach the app. */
  get hasKeyboard(): boolean {
    const { interactive = true, capabilities, dumb = false } = internalsOf(this.app).driver;
    return (capabilities.terminal || dumb) && (interactive || this.options.input !== undefined);
  }

  /** Starts the app at once, and settles with its {@link ending} when the terminal has been given back. */
  async run(prompt: Prompt): Promise<Value> {
    const { signal, onStart, ...options } = this.options;
    if (signal?.aborted) throw this.cancellation();
    let pressedCtrlC = false;
    const view = (ui: Context): void => {
      this.app = ui.app;
      const root = passive(ui, "", "");
      const { ending } = this;
      root.col(prompt.view);
      // Ctrl+C and Escape are asked for after the view, so that its own use of either wins.
      const ctrlC = ui.key("ctrl+c");
      pressedCtrlC ||= ctrlC;
      if (ui.key("escape") || ctrlC || ui.app.interrupted) prompt.cancel(this.cancellation());
      if (this.ending !== ending) root.rerun();
    };
    const app = run<Value>(view, {
      ...options,
      mode: options.mode ?? "inline",
      output: options.output ?? defaultOutput(),
    });
    const { driver } = internalsOf(app);
    const abort = (): void => prompt.cancel(this.cancellation());
    const status = process.exitCode;
    signal?.addEventListener("abort", abort);
    try {
      if (signal?.aborted) abort();
      onStart?.(app);
      // A mock's clock stands still, so it would keep the keys that were typed ahead until the test next touched it.
      if (driver.virtual) (driver as { flush?(): void }).flush?.();
    } catch (error) {
      this.end({ error });
    }
    const value = await app.done.finally(() => signal?.removeEventListener("abort", abort));
    if (pressedCtrlC) driver.typeahead?.splice(0);
    // Under a modal, Ctrl+C interrupts the app itself. That sets the exit status, which a caught error must leave alone.
    if (app.interrupted && process.exitCode === INTERRUPTED) process.exitCode = status;
    // Only a view that calls `app.stop` itself gives a value here.
    if (value !== undefined) this.ending ??= { value };
    this.ending ??= { error: new Error(`${this.name} did not finish: its terminal or input has closed.`) };
    if ("error" in this.ending) throw this.ending.error;
    return this.ending.value;
  }

  /** Ends the app, after one more frame. Keys that were held go to the next prompt only if this one went well. */
  end(ending: Ending<Value>): void {
    if (this.ending) return;
    this.ending = ending;
    const { typeahead } = internalsOf(this.app).driver;
    if ("value" in ending) for (const event of this.held) typeahead?.push(event);
    this.app.stop();
  }

  /** Keeps this pass's key or paste for the next prompt. Call it in every pass in which the user has to wait. */
  holdKeys(ui: Context): void {
    // The held keys may be the next question's password. Beside a secret widget, a recording masks them.
    passive(ui, "", "", { id: "held keys", secret: true });
    const { event } = ui;
    const suspends = event?.type === "key" && event.ctrl && event.key === "z";
    if (event?.type === "paste" || (event?.type === "key" && !suspends)) this.held.push(event);
  }

  /** Forgets the held keys, as the prompt that they were meant for is not coming next. */
  dropKeys(): void {
    this.held = [];
  }

  private cancellation(): Cancelled {
    const { signal } = this.options;
    return new Cancelled(`${this.name} was cancelled.`, signal?.aborted ? { cause: signal.reason } : undefined);
  }
}

/** In `name=$(node ask.js)` standard output is the program's result, and the user is at standard error. */
function defaultOutput(): RunOptions["output"] {
  return !process.stdout.isTTY && process.stderr.isTTY ? process.stderr : undefined;
}
