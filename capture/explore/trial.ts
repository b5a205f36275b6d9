/** One run of an app from its start, which is examined after every step. */
import { failureOf, hasStopped, internalsOf } from "../../lib/app/internals.ts";
import { Emulator } from "../emulator.ts";
import { differences } from "../grid.ts";
import { nextTurn } from "../real-time.ts";
import { passTimeTo } from "../settle.ts";
import type { TrackedTask } from "../task-tracker.ts";
import type { TestBackend } from "../test-backend.ts";
import { until } from "../waiting.ts";
import type { ExploreStep } from "./steps.ts";

/** What is explored, and how it is judged. */
export interface Subject {
  /** A backend with nothing on it. */
  create(): TestBackend;
  /** Starts the app on it, with fresh data. */
  start(screen: TestBackend): unknown;
  check?(screen: TestBackend): unknown;
  /** How long a task's real work is waited for after a step, in milliseconds. */
  timeout: number;
  /** Whether an error is only the program's way of quitting. */
  quits?(error: unknown): boolean;
  /** Called when a run is over and its app has been stopped. */
  stopped?(): unknown;
}

/** Something wrong with an app. */
export class Fault {
  readonly kind: "throw" | "unsettled" | "paint" | "check";
  readonly message: string;
  readonly cause: unknown;

  constructor(kind: Fault["kind"], message: string, cause?: unknown) {
    this.kind = kind;
    this.message = message;
    this.cause = cause;
  }

  /** Whether another is the same fault, perhaps reached with other numbers and texts. */
  isLike(other: Fault): boolean {
    const gist = ({ message }: Fault): string => message.split("\n")[0].replace(/"[^"]*"|'[^']*'|-?[\d.]+/g, "");
    return this.kind === other.kind && (this.kind === "check" || gist(this) === gist(other));
  }
}

/** Line ends, backspaces, styles, strings for the terminal such as a title, and the modes for pastes and titles. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are escape sequences
const HARMLESS = /\r?\n|\x08|\x1b\[(?:[\d;:]*m|\?2004[hl]|2[23];2t)|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
/** How often a step's frames may start further tasks, one after another. */
const MOST_ROUNDS = 1000;
/** How long a task is given when no timer, file, socket or process can be what it waits for. */
const GRACE_MS = 20;

/** How many timers, requests and handles the process has. Ports are left out, as our own waits use them. */
function activeResources(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind !== "MessagePort").length;
}

/** One run of an app. */
export class Trial {
  readonly screen: TestBackend;
  /** The steps that have been done. */
  readonly steps: ExploreStep[] = [];
  fault: Fault | undefined = undefined;
  private readonly subject: Subject;
  private readonly terminal: Emulator;
  private readonly idleResources = activeResources();
  /** The tasks that did not end when they were waited for, such as one that waits for the user's answer. */
  private readonly givenUpOn = new WeakSet<TrackedTask>();
  private changed = false;

  private constructor(subject: Subject) {
    this.subject = subject;
    this.screen = subject.create();
    const { driver } = this.screen;
    this.terminal = new Emulator(driver.width, driver.height);
    driver.watch(() => {
      this.changed = true;
    });
  }

  /** Starts the app, and examines its first screen. */
  static async start(subject: Subject): Promise<Trial> {
    const trial = new Trial(subject);
    await trial.examine(() => subject.start(trial.screen));
    return trial;
  }

  /** Whether the run takes no more steps: the app has a fault, or has quit. */
  get over(): boolean {
    const { app } = this.screen.driver;
    return this.fault !== undefined || !app || hasStopped(app);
  }

  /** Does a step. Returns why it could not, if its element or command is not there; it is then left out of `steps`. */
  async take(step: ExploreStep): Promise<Error | undefined> {
    const { screen } = this;
    let refusal: Error | undefined;
    this.steps.push(step);
    await this.examine(async () => {
      const [method, ...values] = step;
      if (step[0] === "resize") this.terminal.resize(step[1], step[2]);
      try {
        if (step[0] === "advance") await passTimeTo(screen.driver, screen.driver.now() + step[1]);
        else Reflect.apply(screen[method], screen, values);
      } catch (error) {
        if (failureOf(screen.app)) throw error;
        refusal = error as Error;
        this.steps.pop();
      }
    });
    return refusal;
  }

  /** Ends the app. */
  async stop(): Promise<void> {
    this.screen.driver.app?.stop();
    await this.subject.stopped?.();
  }

  private async examine(action: () => unknown): Promise<void> {
    const { screen, subject } = this;
    try {
      await action();
      await this.waitForTasks();
      this.checkSettled();
      if (this.over) return;
      if (screen.app.accessible) this.checkAppendOnly();
      else this.checkPaint();
    } catch (error) {
      // With no app, the mistake is in how it is made, and no step has a part in it.
      if (!screen.driver.app) throw error;
      if (error instanceof Fault) this.fault = error;
      else if (!subject.quits?.(error)) this.fault = new Fault("throw", `The app threw ${String(error)}`, error);
      return;
    }
    try {
      await subject.check?.(screen);
    } catch (error) {
      this.fault = new Fault("check", `The check threw ${String(error)}`, error);
    }
  }

  /** Lets tasks run until each has ended, sleeps, or waits for something that is not coming. The clock stays still. */
  private async waitForTasks(): Promise<void> {
    const { driver } = this.screen;
    for (let rounds = 0, waited = 0; waited <= this.subject.timeout; ) {
      await nextTurn();
      const { started } = driver.tasks;
      driver.flush();
      if (driver.tasks.started > started) {
        if (++rounds < MOST_ROUNDS) continue;
        const names = [...driver.tasks.awaited].map(({ name = "spawn" }) => `"${name}"`).join(", ");
        const advice = "Give a task deps that stay the same, and call restart() only behind a key, a click or a change";
        throw new Fault("unsettled", `The view does not settle: tasks keep starting (${names}). ${advice}.`);
      }
      if (this.busyTasks().length === 0) return;
      this.changed = false;
      if (await until(driver, () => this.changed, GRACE_MS)) waited++;
      else if (activeResources() > this.idleResources) waited += GRACE_MS;
      else break;
    }
    for (const task of this.busyTasks()) this.givenUpOn.add(task);
  }

  /** The awaited tasks that are neither asleep on the virtual clock nor given up on. */
  private busyTasks(): TrackedTask[] {
    const { tasks, timers } = this.screen.driver;
    return [...tasks.awaited].filter(
      (task) => !this.givenUpOn.has(task) && !timers.some((timer) => timer.task === task),
    );
  }

  private checkSettled(): void {
    const warning = internalsOf(this.screen.app).unsettled();
    if (warning) throw new Fault("unsettled", warning);
  }

  /** Checks that accessible output has no sequence that could change a line that has ended. */
  private checkAppendOnly(): void {
    const found = /\p{Cc}.{0,8}/su.exec(this.takeOutput().replace(HARMLESS, ""));
    if (found)
      throw new Fault("paint", `The accessible output is not only added to: it has ${JSON.stringify(found[0])}.`);
  }

  /** Compares the screen that the diffs have built with a full repaint of the same view. */
  private checkPaint(): void {
    const { terminal, screen } = this;
    const { app, driver } = screen;
    // Between two frames of an animation, the screen is rightly behind the clock.
    if (driver.timers.some(({ sleep }) => !sleep) && app.lastFrame.time < driver.now()) app.renderNow();
    const diff = this.takeOutput();
    terminal.write(diff);
    // With nothing written, the screen has already been compared with a repaint. Only the view may have changed since.
    if (diff) app.repaint();
    else app.renderNow();
    const repainted = this.takeOutput();
    if (!repainted) return;
    const shown = terminal.copy();
    terminal.write(repainted);
    const cells = this.over ? undefined : differences(shown, terminal.rows, ["shown", "repainted"]);
    if (!cells) return;
    const advice =
      "Look for a view that changes its data after drawing it, or that reads the real clock or Math.random";
    throw new Fault("paint", `The screen differs from a first paint of the same view. ${advice}.\n${cells}`);
  }

  /** What the app has written since the last call. */
  private takeOutput(): string {
    const { driver } = this.screen;
    driver.flush();
    const output = driver.writtenData;
    driver.clearWrittenData();
    return output;
  }
}
