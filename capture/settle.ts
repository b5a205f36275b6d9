/** Waits for an app on a virtual clock. They move the clock through its sleeps, which therefore take no real time. */
import { internalsOf } from "../lib/app/internals.ts";
import { assertionError } from "./assertion-error.ts";
import type { MockDriver } from "./mock-driver.ts";
import { nextTurn } from "./real-time.ts";
import { until, type Watchable } from "./waiting.ts";

/** How many sleeps of background tasks a `waitFor` goes through, even if they add up to more than its timeout. */
const POLLS = 100;

function runningTasks({ app }: MockDriver): readonly { name: string }[] {
  return app ? internalsOf(app).runningTasks() : [];
}

/**
 * A driver as something to wait on. While a task runs, the clock moves for that task's sleeps. While none does, it
 * moves for background tasks and the view's own timers, by up to `idleMs`.
 */
export function watchable(driver: MockDriver, idleMs = 0, ended?: () => boolean): Watchable {
  let left = idleMs;
  let polls = 0;

  function nextTime(stalled: boolean): number | undefined {
    const { timers } = driver;
    const sleeps = timers.filter(({ sleep }) => sleep);
    if (sleeps.some(({ overdue }) => overdue)) return driver.now();
    if (runningTasks(driver).length > 0) {
      // A task that makes no progress may be waiting for what a background task will find.
      return sleeps.some(({ task }) => stalled || (task?.awaited ?? true)) ? sleeps[0].due : undefined;
    }
    if (timers.length === 0) return undefined;
    // A sleep of no length counts against `idleMs` too, or a loop of them would never end.
    const step = Math.max(1, timers[0].due - driver.now());
    if (step <= left) {
      left -= step;
      if (timers[0].sleep) polls++;
      return timers[0].due;
    }
    return idleMs > 0 && polls++ < POLLS ? sleeps[0]?.due : undefined;
  }

  return {
    watch: (changed) => driver.watch(changed),
    ended,
    moveClock(stalled) {
      const time = nextTime(stalled);
      if (time !== undefined) advanceTo(driver, time);
      return time !== undefined;
    },
  };
}

/** Waits until no task or spawned work is running, and draws the result. Throws after `timeoutMs` of real time. */
export async function settle(driver: MockDriver, timeoutMs: number, advice?: string): Promise<void> {
  const settled = (): boolean => {
    driver.flush();
    return runningTasks(driver).length === 0 && !driver.timers.some(({ overdue }) => overdue);
  };
  if (await until(watchable(driver), settled, timeoutMs)) return;
  const names = runningTasks(driver).map(({ name }) => `"${name}"`);
  throw assertionError(
    `Still running after ${timeoutMs} ms: ${names.join(", ") || "the sleeps that advance() passed"}. ` +
      (advice ?? "Give a task that never ends { background: true }, or use waitFor()."),
  );
}

/** Moves the clock on to `time`. If that has passed, it only runs the timers that are due. */
export function advanceTo(driver: MockDriver, time: number): void {
  driver.advance(Math.max(0, time - driver.now()));
}

/** Moves the clock on to `time`, and stops at the end of each sleep on the way for its task to go on. */
export async function passTimeTo(driver: MockDriver, time: number): Promise<void> {
  for (let still = 0; ; ) {
    const due = driver.timers.find(({ sleep }) => sleep)?.due ?? Infinity;
    // A loop of sleeps of no length would never get there.
    still = due <= driver.now() ? still + 1 : 0;
    if (due > time || still > POLLS) break;
    advanceTo(driver, due);
    await nextTurn();
  }
  advanceTo(driver, time);
}
