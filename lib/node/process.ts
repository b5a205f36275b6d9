/** The process around an app: stopping and continuing it, and knowing when it has nothing left to do. */
import { builtin } from "./builtins.ts";
import { listen, type Undo, undoAll } from "./streams.ts";

/** Whether there is job control. */
export const hasJobControl = (): boolean => process.platform !== "win32";

/** bash sends no signal when `fg` takes a job that is running, so a job in the background has to look. */
const FOREGROUND_POLL_MS = 100;

/** Calls back once the process is in its terminal's foreground, which may be at once. */
export function whenInForeground(callback: () => void): Undo {
  const timer = setInterval(check, FOREGROUND_POLL_MS);
  function check(): void {
    if (!isInForeground()) return;
    clearInterval(timer);
    callback();
  }
  check();
  return () => clearInterval(timer);
}

function isInForeground(): boolean {
  try {
    const stat = builtin("node:fs").readFileSync("/proc/self/stat", "latin1");
    const [, , group, , , foregroundGroup] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return group === foregroundGroup || foregroundGroup === "-1";
  } catch {
    // Without /proc, the kernel does the waiting: it stops a background job that asks for raw mode until `fg`.
    return true;
  }
}

/** Leaves Ctrl+C and Ctrl+\ to the program that has the terminal, as a shell does. */
export function ignoreInterrupts(): Undo {
  const listeners = (hasJobControl() ? ["SIGINT", "SIGQUIT"] : ["SIGINT"]).map((name) =>
    listen(process, name, () => {}),
  );
  // A signal that came during a synchronous child is delivered in the event loop's next full turn.
  return () => setImmediate(() => setImmediate(undoAll, listeners));
}

/** Calls `idle` when the event loop is empty and `lastCall` has given it nothing more to do. */
export function whenIdle(lastCall: () => void, idle: () => void): Undo {
  let worked = true;
  let probe: ReturnType<typeof setImmediate> | undefined;
  const unlisten = listen(process, "beforeExit", () => {
    if (!worked) return idle();
    worked = false;
    // The outer callback brings another "beforeExit". The inner one runs before it only if real work kept the loop alive.
    probe = setImmediate(() => {
      probe = setImmediate(() => {
        worked = true;
      }).unref();
    });
    lastCall();
  });
  return () => {
    clearImmediate(probe);
    unlisten();
  };
}
