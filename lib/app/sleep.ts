import type { Driver } from "./driver.ts";

/** The wait of `ui.sleep`. Resolves after `ms` on a driver's clock, or rejects with the signal's reason. */
export function sleep(driver: Driver, ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const end = (): void => {
      cancel();
      signal?.removeEventListener("abort", end);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const cancel = driver.setTimer(end, ms, true);
    signal?.addEventListener("abort", end);
  });
}
