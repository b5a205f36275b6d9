import { internalsOf } from "../lib/app/internals.ts";
import type { App } from "../lib/core/index.ts";
import { assertionError } from "./failure.ts";
import type { MockDriver } from "./mock-driver.ts";

/** Waits until no task or spawned work is running, and draws the result. Throws after `timeoutMs` of real time. */
export async function settle(app: App, driver: MockDriver, timeoutMs: number, advice = ""): Promise<void> {
  const { runningTasks } = internalsOf(app);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<"late">((resolve) => {
    timer = setTimeout(resolve, timeoutMs, "late");
  });
  try {
    // Callbacks of promises that have already been resolved run first.
    await Promise.resolve();
    for (driver.flush(); runningTasks().length > 0; driver.flush()) {
      if ((await Promise.race([late, ...runningTasks().map(({ over }) => over)])) !== "late") continue;
      const names = runningTasks()
        .map(({ name }) => `"${name}"`)
        .join(", ");
      throw assertionError(`Still running after ${timeoutMs} ms: ${names}.${advice}`);
    }
  } finally {
    clearTimeout(timer);
  }
}
