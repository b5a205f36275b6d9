/**
 * Waits that a test runner's fake timers cannot stop. Runners replace `setTimeout` and its kin, in `node:timers` too,
 * and perhaps before this file loads. They leave message ports and `Atomics` alone.
 */
import { MessageChannel } from "node:worker_threads";

/** `Atomics.waitAsync`, which the ES2023 types lack. */
type WaitAsync = (cell: Int32Array, index: number, value: number, ms: number) => { value: string | Promise<string> };

/** Resolves on a later turn of the event loop, and so after every promise callback that needs no I/O. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.once("message", () => {
      port1.close();
      resolve();
    });
    port2.postMessage(0);
  });
}

/** Calls back after `ms` of real time, and keeps the process alive until then. Returns a function that cancels it. */
export function realTimer(callback: () => void, ms: number): () => void {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  // The wait by itself would let the process exit. A port with a listener does not.
  const port = new MessageChannel().port1.on("message", () => {});
  let cancelled = false;
  const cancel = (): void => {
    cancelled = true;
    port.close();
    Atomics.notify(cell, 0);
  };
  const { value } = (Atomics as Atomics & { waitAsync: WaitAsync }).waitAsync(cell, 0, 0, ms);
  void Promise.resolve(value).then(() => {
    if (cancelled) return;
    cancel();
    callback();
  });
  return cancel;
}
