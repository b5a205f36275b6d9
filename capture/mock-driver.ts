import type { DriverHost } from "../lib/app/driver.ts";
import type { TestDriver } from "../lib/app/internals.ts";
import type { App, Observer } from "../lib/core/index.ts";
import type { Job } from "../lib/core/state/tasks.ts";
import type { Event, KeyEvent, MouseEvent } from "../lib/input/events.ts";
import { type Capabilities, DEFAULT_CAPABILITIES } from "../lib/screen/capabilities.ts";
import { checkSize } from "../lib/screen/surface.ts";
import { eventInput } from "./actions.ts";
import { Scrollback } from "./scrollback.ts";
import { TaskTracker, type TrackedTask } from "./task-tracker.ts";

/** An event whose `type` may be left out. */
export type Loose<Kind extends Event> = Omit<Kind, "type"> & { type?: Kind["type"] };

/** A timer on the virtual clock. */
export interface Timer {
  readonly due: number;
  readonly callback: () => void;
  /** Whether it is a `ui.sleep`. */
  readonly sleep: boolean;
  /** The task that is sleeping, if a task is. */
  readonly task: TrackedTask | undefined;
  /** Whether it is a sleep that the clock had already passed the end of, by the time that its task got to run. */
  readonly overdue: boolean;
}

const utf8 = new TextDecoder();

/**
 * A terminal with no terminal, for `run(view, { driver })`: a size, a virtual clock, and a record of what was written.
 * Each `simulate` call, and `advance`, returns once its frame is written, and rethrows the view's error.
 */
export class MockDriver implements TestDriver {
  width: number;
  height: number;
  readonly capabilities: Capabilities;
  readonly virtual = true;
  /** Set it to have frames skipped, as for a slow connection; then call {@link drain}. */
  backedUp = false;
  /** Keys that an app ended too soon to handle. The next app on this driver gets them. */
  readonly typeahead: Event[] = [];
  /** Everything written since the start, or since {@link clearWrittenData}. */
  writtenData = "";
  /** The last app that was started on it. */
  app: App | undefined = undefined;
  /** @internal The timers that are set, soonest first. */
  timers: Timer[] = [];
  /** @internal */
  readonly tasks = new TaskTracker(
    () => this.time,
    () => this.changed(),
  );
  readonly observer: Observer = {
    frame: () => this.changed(),
    print: (text) => {
      this.printed.print(text);
      this.changed();
    },
    clearScrollback: () => this.printed.clearScrollback(),
    stop: () => {
      // A test that is waiting gets the app's error from its wait, and need not watch `done` as well.
      if (this.watchers.size > 0) this.app?.done.catch(() => {});
      this.changed();
    },
  };
  private host: DriverHost | undefined;
  private time = 0;
  private readonly printed = new Scrollback();
  private readonly watchers = new Set<() => void>();

  /** With no `capabilities`, it is a truecolor terminal with no extensions. */
  constructor(width = 80, height = 24, capabilities: Partial<Capabilities> = {}) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.capabilities = { ...DEFAULT_CAPABILITIES, ...capabilities };
  }

  /** Presses a key, by name (`"enter"`, `"ctrl+s"`) or as an event. A name may be a sequence, such as `"g g"`. */
  simulateKey(key: string | Loose<KeyEvent>): void {
    this.simulateEvent(typeof key === "string" ? { type: "key", key } : { ...key, type: "key" });
  }

  /** Does something with the mouse. */
  simulateMouse(event: Loose<MouseEvent>): void {
    this.simulateEvent({ ...event, type: "mouse" });
  }

  /** Resizes the terminal. */
  simulateResize(width: number, height: number): void {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.running().resized();
    this.flush();
  }

  /** Sends any event. All but a resize go as bytes, through the real parser. */
  simulateEvent(event: Event): void {
    if (event?.type === "resize") this.simulateResize(event.width, event.height);
    else this.simulateInput(eventInput(event));
  }

  /** Sends raw input as one read. A bare ESC at its end waits for {@link advance}, as a real one waits for silence. */
  simulateInput(data: string | Uint8Array): void {
    this.running().input(data);
    this.flush();
  }

  /** Moves the clock on, running each timer and frame that falls due at its own time. */
  advance(ms: number): void {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`advance() got ${ms}. Write milliseconds from 0 up.`);
    const end = this.time + ms;
    this.flush();
    for (let timer = this.timers[0]; timer?.due <= end; timer = this.timers[0]) {
      this.timers.shift();
      this.time = Math.max(this.time, timer.due);
      if (timer.task) this.tasks.resume(timer.task, timer.due);
      timer.callback();
    }
    this.time = end;
    this.flush();
  }

  /** Draws any frame that has been asked for, with the clock left alone. */
  flush(): void {
    this.host?.flush();
  }

  /** Ends {@link backedUp}, and draws the frame that was waiting. */
  drain(): void {
    this.backedUp = false;
    this.running().drained();
    this.flush();
  }

  /** Empties {@link writtenData}. */
  clearWrittenData(): void {
    this.writtenData = "";
  }

  /** All that the apps on this driver have printed, as text. */
  scrollback(): string {
    return this.printed.text;
  }

  /** @internal Calls back when a frame is drawn or asked for, a sleep begins, or a task ends. Returns what stops that. */
  watch(changed: () => void): () => void {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  }

  attach(app: App): void {
    this.app = app;
  }

  runJob(job: Job, work: () => unknown): Promise<unknown> {
    return this.tasks.run(job, work);
  }

  frameRequested(): void {
    this.changed();
  }

  now(): number {
    return this.time;
  }

  setTimer(callback: () => void, ms: number, sleep = false): () => void {
    const task = sleep ? this.tasks.current : undefined;
    const due = this.tasks.timeOf(task) + ms;
    const timer = { due, callback, sleep, task, overdue: sleep && ms > 0 && due <= this.time };
    if (sleep) this.changed();
    this.timers.splice(this.timers.findLastIndex((other) => other.due <= due) + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  start(host: DriverHost): void {
    this.host = host;
  }

  write(bytes: Uint8Array): void {
    this.writtenData += utf8.decode(bytes);
  }

  stop(): void {}

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  private running(): DriverHost {
    if (this.host) return this.host;
    throw new Error("No app is running on this driver. Write run(view, { driver }) first.");
  }
}
