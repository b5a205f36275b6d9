/**
 * Waits that a test runner's fake timers cannot stop. Runners replace `setTimeout` and its kin, in `node:timers` too,
 * and perhaps before this file loads. They leave message ports and `Atomics` alone.
 */
import { MessageChannel } from "node:worker_threads";

export { realTimer } from "../lib/node/real-timer.ts";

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
