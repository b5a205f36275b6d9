/**
 * Knows which task some code belongs to, however many `await`s deep it is. A virtual clock needs that: `settle` moves
 * the clock for the sleep of a task that it waits for, but not for the sleep of a background poller.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import type { Job } from "../lib/core/state/tasks.ts";
import { nextTurn } from "./real-time.ts";

/** One run of a `ui.task`, or one `ui.spawn`. */
export interface TrackedTask {
  /** `undefined` for spawned work. */
  readonly name: string | undefined;
  /** Whether `settle` waits for it: it is not in the background, has not been aborted, and has not returned. */
  awaited: boolean;
}

const current = new AsyncLocalStorage<TrackedTask>();

/** The tasks of the apps on one driver. */
export class TaskTracker {
  /** The tasks that are `awaited`. */
  readonly awaited = new Set<TrackedTask>();
  /** How many tasks have been started, spawned work included. */
  started = 0;
  /** How many pieces of spawned work have ended. */
  spawnsEnded = 0;
  /** If set, the view is not told that an awaited task has ended until the promise from this resolves. */
  hold: ((name: string, signal: AbortSignal) => Promise<void>) | undefined = undefined;
  /** When each task was started or woken, until its code has had a turn to run. */
  private readonly resumed = new Map<TrackedTask, number>();
  private readonly now: () => number;
  private readonly changed: () => void;

  /** `changed` is called whenever a task ends. */
  constructor(now: () => number, changed: () => void) {
    this.now = now;
    this.changed = changed;
  }

  /** The task whose code is running. */
  get current(): TrackedTask | undefined {
    return current.getStore();
  }

  /**
   * Notes that a task's code is due to run at `time`. A test may move the clock further before it awaits anything, and
   * the task's next sleep must count from `time` all the same.
   */
  resume(task: TrackedTask, time: number): void {
    if (this.resumed.size === 0) void nextTurn().then(() => this.resumed.clear());
    this.resumed.set(task, time);
  }

  /** The time from which a sleep of this task counts. */
  timeOf(task: TrackedTask | undefined): number {
    return (task && this.resumed.get(task)) ?? this.now();
  }

  /** Runs a job, and tracks it to its end. */
  async run({ name, background, signal }: Job, work: () => unknown): Promise<unknown> {
    const task: TrackedTask = { name, awaited: !background };
    const end = (): void => {
      task.awaited = false;
      this.awaited.delete(task);
      this.changed();
    };
    this.started++;
    if (task.awaited) this.awaited.add(task);
    signal?.addEventListener("abort", end);
    this.resume(task, this.now());
    try {
      return await current.run(task, work);
    } finally {
      const held = task.awaited && signal && this.hold?.(task.name as string, signal);
      if (task.name === undefined) this.spawnsEnded++;
      end();
      if (held) await held;
    }
  }
}
