/** A timer that a test runner's fake timers cannot stop, as they leave message ports and `Atomics` alone. */
import { builtin } from "./builtins.ts";

/** `Atomics.waitAsync`, which the ES2023 types lack. */
type WaitAsync = (cell: Int32Array, index: number, value: number, ms: number) => { value: string | Promise<string> };

/** Calls back after `ms` of real time, and keeps the process alive until then. Returns a function that cancels it. */
export function realTimer(callback: () => void, ms: number): () => void {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  // The wait by itself would let the process exit. A port with a listener does not.
  const { MessageChannel } = builtin("node:worker_threads");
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
