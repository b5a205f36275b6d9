/** Steps that run in turn, each with a spinner and then a line that stays. */
import { type Context, checkCallback, given, itemsOf, line, symbols, textOf } from "../kit/index.ts";
import type { Cancelled } from "./cancelled.ts";
import { type Status, statusLine, statusOfError } from "./look.ts";
import { type PromptOptions, Session } from "./session.ts";

/** What a step is given while it runs. */
export interface StepContext {
  /** Aborts when the tasks are cancelled. Pass it on to `fetch`, a child process or a timer. */
  readonly signal: AbortSignal;
  /** Shows text beside the title for as long as the step runs, in place of the last. */
  message(text: string): void;
  /** Sets the text that stays beside the title once the step is done. */
  summary(text: string): void;
}

/** One step of {@link tasks}. */
export interface Step<Result = unknown> {
  title: string;
  /** Does the work. If it throws, no later step runs. */
  run(context: StepContext): Result;
  /** Passes over the step. Its result is then `undefined`. */
  skip?: boolean;
}

/** What each step returned, in order. */
export type StepResults<Steps extends readonly Step[]> = {
  -readonly [At in keyof Steps]:
    | Awaited<ReturnType<Steps[At]["run"]>>
    | ("skip" extends keyof Steps[At] ? undefined : never);
};

/** Options of {@link tasks}. */
export type TasksOptions = Omit<PromptOptions, "mode">;

/** How long a cancelled step has to clean up. */
const GRACE_MS = 2000;
/** How many of the steps to come are shown. */
const MOST_WAITING = 5;

/** Runs steps in turn, and resolves to their results. It rejects with the error of the first that fails. */
export async function tasks<const Steps extends readonly Step[]>(
  steps: Steps,
  options?: TasksOptions,
): Promise<StepResults<Steps>> {
  const list = Array.from(itemsOf<Step>(steps, "tasks"));
  for (const step of list) checkCallback(step?.run, "run");
  const results = list.length > 0 ? await new StepRunner(list, given(options, "onStart")).run() : [];
  return results as StepResults<Steps>;
}

class StepRunner {
  private readonly steps: Step[];
  private readonly session: Session<unknown[]>;
  private readonly controller = new AbortController();
  /** The step in the frame. Those before it have been printed. */
  private index = 0;
  private status: Status = "working";
  private detail = "";
  private started = false;
  private grace: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(steps: Step[], options: TasksOptions) {
    this.steps = steps;
    this.session = new Session("A list of tasks", { ...options, mode: "inline" });
  }

  async run(): Promise<unknown[]> {
    try {
      return await this.session.run({ view: (ui) => this.view(ui), cancel: (error) => this.cancel(error) });
    } catch (error) {
      this.controller.abort(error);
      throw error;
    } finally {
      clearTimeout(this.grace);
    }
  }

  private view(ui: Context): void {
    const { steps, index, session } = this;
    if (!this.started) ui.spawn(() => this.work().catch((error) => this.fail(error)));
    this.started = true;
    this.drawStep(ui);
    if (session.ending) return;
    const shown = Math.max(0, Math.min(MOST_WAITING, ui.height - 3));
    for (const { title } of steps.slice(index + 1, index + 1 + shown)) statusLine(ui, "waiting", textOf(title));
    const rest = steps.length - index - 1 - shown;
    if (rest > 0) line(ui, `  and ${rest} more`, "hint", "muted");
    session.holdKeys(ui);
  }

  private drawStep(ui: Context): void {
    const stopping = this.status === "working" && this.controller.signal.aborted;
    statusLine(ui, this.status, textOf(this.steps[this.index].title), stopping ? symbols("cancelling…") : this.detail);
  }

  private async work(): Promise<void> {
    const { app } = this.session;
    const results: unknown[] = [];
    // The first frame ends before any step begins.
    await undefined;
    for (const [index, step] of this.steps.entries()) {
      this.controller.signal.throwIfAborted();
      if (index > 0) app.print((ui) => this.drawStep(ui));
      this.index = index;
      if (step.skip) this.show("skipped", "skipped");
      results.push(step.skip ? undefined : await this.perform(step));
    }
    this.session.end({ value: results });
  }

  private async perform(step: Step): Promise<unknown> {
    const { index } = this;
    const { signal } = this.controller;
    let summary = "";
    this.show("working", "");
    // A step may block the thread, and must be on the screen by then.
    this.session.app.renderNow();
    const result = await step.run({
      signal,
      message: (text) => {
        if (this.index === index && this.status === "working") this.show("working", textOf(text));
      },
      summary: (text) => {
        summary = textOf(text);
      },
    });
    signal.throwIfAborted();
    this.show("done", summary);
    return result;
  }

  private show(status: Status, detail: string): void {
    this.status = status;
    this.detail = detail;
    this.session.app.requestFrame();
  }

  /** The first cancel aborts the step's signal and waits for the step. A second one ends the tasks without it. */
  private cancel(error: Cancelled): void {
    if (this.controller.signal.aborted) this.fail(error);
    else {
      this.grace = setTimeout(() => this.fail(error), GRACE_MS);
      this.controller.abort(error);
      this.session.app.requestFrame();
    }
  }

  private fail(thrown: unknown): void {
    if (this.session.ending) return;
    const { aborted, reason } = this.controller.signal;
    // A step that is aborted throws an error of its own, which only follows from the cancellation.
    const error = aborted ? reason : thrown;
    const status = statusOfError(error);
    this.show(status, status === "cancelled" ? status : textOf(error?.message ?? error));
    this.session.end({ error });
  }
}
