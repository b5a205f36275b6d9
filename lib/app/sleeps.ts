import type { Driver } from "./driver.ts";

/** The waits of `ui.sleep`, on a driver's clock. */
export class Sleeps {
  /** When each wait ends, by the function that cancels its timer. */
  private readonly waits = new Map<() => void, number>();
  private readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** When the next wait ends, or `Infinity`. */
  get next(): number {
    return [...this.waits.values()].reduce((earliest, time) => Math.min(earliest, time), Infinity);
  }

  /** Resolves after `ms`, or rejects with the signal's reason. */
  sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const end = (): void => {
        cancel();
        this.waits.delete(cancel);
        signal?.removeEventListener("abort", end);
        if (signal?.aborted) reject(signal.reason);
        else resolve();
      };
      const cancel = this.driver.setTimer(end, ms, true);
      this.waits.set(cancel, this.driver.now() + ms);
      signal?.addEventListener("abort", end);
    });
  }
}
