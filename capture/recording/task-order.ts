/** The order in which tasks end: noted by a recording, and kept by a replay. */
import { internalsOf } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import { assertionError } from "../assertion-error.ts";
import type { MockDriver } from "../mock-driver.ts";
import { watchable } from "../settle.ts";
import { DEFAULT_TIMEOUT_MS, until } from "../waiting.ts";

/** Returns a function to call after each pass, which has `ended` called for each task that then runs to its end. */
export function watchTaskEnds(app: App, ended: (name: string) => void): () => void {
  const { runningTasks } = internalsOf(app);
  let known = new Set<object>();
  return () => {
    const running = runningTasks();
    const before = known;
    // A task that has been aborted drops out here, and its end is not reported.
    known = new Set(running);
    for (const task of running) if (!before.has(task)) void task.over.then(() => known.has(task) && ended(task.name));
  };
}

/** Holds back the result of each task until the recording says that the task ended. */
export class TaskOrder {
  private readonly driver: MockDriver;
  /** The tasks whose work is done, each with what lets its view know. */
  private readonly held = new Set<{ name: string; release(): void }>();
  private spawnsRecorded = 0;

  /** Make it before the app starts. */
  constructor(driver: MockDriver) {
    this.driver = driver;
    driver.tasks.hold = (name, signal) =>
      new Promise((resolve) => {
        const release = (): void => {
          this.held.delete(task);
          resolve();
        };
        const task = { name, release };
        this.held.add(task);
        signal.addEventListener("abort", release);
      });
  }

  /** Waits for the work of the task with this name, and lets the task end. */
  async end(name: string): Promise<void> {
    const { driver } = this;
    const find = () => [...this.held].find((task) => task.name === name);
    const working = (wanted: string | undefined): boolean =>
      [...driver.tasks.awaited].some((task) => task.name === wanted);
    // Spawned work has its effects as it goes, so it can be waited for but not held.
    const spawned = name === "spawn" && !find() && !working(name);
    if (spawned) this.spawnsRecorded++;
    const ready = (): boolean => {
      driver.flush();
      if (spawned) return driver.tasks.spawnsEnded >= this.spawnsRecorded || !working(undefined);
      // A view that has changed since the recording may have no such task.
      return find() !== undefined || !working(name);
    };
    if (!(await until(watchable(driver), ready, DEFAULT_TIMEOUT_MS))) {
      throw assertionError(`"${name}" ended in the recording, but is still running after ${DEFAULT_TIMEOUT_MS} ms.`);
    }
    find()?.release();
  }

  /** Releases the tasks that are held, and holds no more. */
  release(): void {
    this.driver.tasks.hold = undefined;
    for (const task of this.held) task.release();
  }
}
