import type { Application } from "../lib/app/application.ts";
import { assertionError } from "./failure.ts";
import type { MockDriver } from "./mock-driver.ts";

/** Waits until no task or spawned work is running, and draws the result. Throws after `timeoutMs` of real time. */
export async function settle(app: Application, driver: MockDriver, timeoutMs: number, advice = ""): Promise<void> {
  const { scene } = app;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<"late">((resolve) => {
    timer = setTimeout(resolve, timeoutMs, "late");
  });
  try {
    // Callbacks of promises that have already been resolved run first.
    await Promise.resolve();
    for (driver.flush(); scene.running.length > 0; driver.flush()) {
      if ((await Promise.race([late, ...scene.running.map(({ over }) => over)])) !== "late") continue;
      const names = scene.running.map(({ name }) => `"${name}"`).join(", ");
      throw assertionError(`Still running after ${timeoutMs} ms: ${names}.${advice}`);
    }
  } finally {
    clearTimeout(timer);
  }
}
