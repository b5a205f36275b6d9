/** How a question ends with no answer, and how a program ends that does not catch it. */
import { INTERRUPTED } from "../node/exit.ts";

/**
 * What a question rejects with after Ctrl+C or Escape, or when its `signal` aborts, whose reason is then the `cause`.
 * If nothing catches it, the program ends quietly with status 130.
 */
export class Cancelled extends Error {
  override readonly name = "Cancelled";

  constructor(message = "Cancelled.", options?: { cause?: unknown }) {
    super(message, options);
    if (!process.listeners("uncaughtExceptionMonitor").includes(exitQuietly)) {
      process.on("uncaughtExceptionMonitor", exitQuietly);
    }
    if (process.versions.bun && !process.listeners("unhandledRejection").includes(monitorRejection)) {
      process.prependOnceListener("unhandledRejection", monitorRejection);
    }
  }
}

/** Node calls a monitor before it reports an uncaught error or rejection. Unlike a handler, a monitor leaves other errors fatal. */
function exitQuietly(error: unknown): void {
  const handled = process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback?.();
  if (error instanceof Cancelled && !handled) process.exit(INTERRUPTED);
}

/** Bun calls no monitor for a rejection. This listener is removed before it is called, and raises any other error again. */
function monitorRejection(error: unknown): void {
  if (process.listenerCount("unhandledRejection") > 0) return;
  exitQuietly(error);
  Promise.reject(error);
}
