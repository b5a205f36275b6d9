/**
 * Async work. `ui.task("names", load)` starts `load` in the first pass that reaches the call, and later passes read how
 * it stands. A run that has been restarted, or is no longer drawn, is aborted and its result ignored.
 */

import { sameItems } from "./state.ts";
import type { Storage } from "./store.ts";

/** Async work that a view reads, as it stands in this pass. */
export interface Task<Value> {
  /** Whether it is still running. */
  readonly pending: boolean;
  /** True in the one pass after it ended, well or badly. */
  readonly settled: boolean;
  /** Its result. It is kept through a {@link restart}, and dropped when `deps` change. */
  readonly value: Value | undefined;
  /** Why it failed, if it did. */
  readonly error: Error | undefined;
  /** Aborts it if it is running, and runs it again. */
  restart(): void;
}

/** Options of `ui.task`. */
export interface TaskOptions {
  /** The task starts again when any of these differs from the last pass's. */
  deps?: readonly unknown[];
  /** For work that never ends, such as polling: a test's `settle` does not wait for it. */
  background?: boolean;
}

interface Run {
  deps: readonly unknown[];
  /** Present while it runs. */
  controller: AbortController | undefined;
  wanted: boolean;
  unreported: boolean;
  value: unknown;
  error: Error | undefined;
}

/** A run of a task, or spawned work, which has no name and no signal. */
export interface Job {
  readonly name?: string;
  readonly background?: boolean;
  readonly signal?: AbortSignal;
}

/** Runs a job's work at once, and gives its result. A test's driver supplies one, to follow the job. */
export type JobRunner = (job: Job, work: () => unknown) => unknown;

/** What tasks need from the app. */
interface TaskHost {
  readonly runJob: JobRunner | undefined;
  /** Asks for another pass, or a frame. */
  refresh(): void;
  fail(error: unknown): void;
}

/** The tasks and spawned work of one app. */
export class Tasks {
  /** For each piece of work that a test should wait for, a promise that never rejects, and its name. */
  readonly running = new Map<object, { name: string; over: Promise<void> }>();
  private readonly host: TaskHost;

  constructor(host: TaskHost) {
    this.host = host;
  }

  /** Starts, restarts or reports the task that a slot holds. */
  task<Value>(
    slot: Storage,
    work: (signal: AbortSignal) => Value | Promise<Value>,
    { deps = [], background = false }: TaskOptions,
  ): Task<Value> {
    let known = slot.data as Run | undefined;
    if (!known || !sameItems(known.deps, deps)) {
      slot.dispose?.();
      known = {
        deps: [...deps],
        controller: undefined,
        wanted: true,
        unreported: false,
        value: undefined,
        error: undefined,
      };
    }
    const run = known;
    if (run.wanted) {
      slot.data = run;
      slot.dispose = () => this.abort(run);
      this.start(run, work, slot, { name: slot.name, background });
    }
    const settled = run.unreported;
    run.unreported = false;
    if (settled) this.host.refresh();
    return {
      pending: run.controller !== undefined,
      settled,
      value: run.value as Value | undefined,
      error: run.error,
      restart: () => {
        run.wanted = true;
        this.abort(run);
        slot.expire();
        this.host.refresh();
      },
    };
  }

  /** Runs work to its end, whatever is drawn meanwhile. A failure ends the app, as one in the view does. */
  spawn(work: () => unknown): void {
    const key = {};
    const over = this.attempt({}, work)
      .then(
        () => this.host.refresh(),
        (error) => this.host.fail(error),
      )
      .finally(() => this.running.delete(key));
    this.running.set(key, { name: "spawn", over });
  }

  private start(run: Run, work: (signal: AbortSignal) => unknown, slot: Storage, job: Job & { name: string }): void {
    const controller = new AbortController();
    const { signal } = controller;
    Object.assign(run, { controller, wanted: false, unreported: false, error: undefined });
    const finish = (value: unknown, error: Error | undefined): void => {
      if (run.controller !== controller) return;
      Object.assign(run, { controller: undefined, unreported: true, value, error });
      this.running.delete(run);
      slot.expire();
      this.host.refresh();
    };
    const over = this.attempt({ ...job, signal }, () => work(signal)).then(
      (value) => finish(value, undefined),
      (cause) => finish(undefined, cause instanceof Error ? cause : new Error(String(cause), { cause })),
    );
    if (!job.background) this.running.set(run, { name: job.name, over });
  }

  /** Runs `work` at once, turning a throw into a rejection. */
  private async attempt(job: Job, work: () => unknown): Promise<unknown> {
    const { runJob } = this.host;
    return runJob ? runJob(job, work) : work();
  }

  private abort(run: Run): void {
    const { controller } = run;
    run.controller = undefined;
    this.running.delete(run);
    controller?.abort();
  }
}
