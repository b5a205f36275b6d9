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

/** Leaves Ctrl+C, and Ctrl+\ or Ctrl+Break, to the program that has the terminal, as a shell does. */
export function ignoreInterrupts(): Undo {
  const listeners = ["SIGINT", hasJobControl() ? "SIGQUIT" : "SIGBREAK"].map((name) => listen(process, name, () => {}));
  // A signal that came during a synchronous child is delivered in the event loop's next full turn.
  return () => setImmediate(() => setImmediate(undoAll, listeners));
}

/**
 * Node aborts at exit if it cannot restore the modes of a standard stream, as when its terminal has hung up. The undo
 * points each descriptor that has lost its terminal at /dev/null, and Node then leaves it alone.
 */
export function watchStandardStreams(): Undo {
  const { isatty } = builtin("node:tty");
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  return () => {
    const fs = builtin("node:fs");
    for (const descriptor of terminals) {
      if (isatty(descriptor) || process.platform === "win32") continue;
      fs.closeSync(descriptor);
      // A new descriptor gets the lowest free number, which is the one just closed.
      fs.openSync("/dev/null", "r+");
    }
  };
}

/** One listener serves every app, as Node warns of a leak past ten. */
const idleChecks = new Set<() => void>();
function checkIdle(): void {
  for (const check of idleChecks) check();
}

/** Calls `idle` when the event loop is empty and `lastCall` has given it nothing more to do. */
export function whenIdle(lastCall: () => void, idle: () => void): Undo {
  let worked = true;
  let probe: ReturnType<typeof setImmediate> | undefined;
  function check(): void {
    if (!worked) {
      idle();
      return;
    }
    worked = false;
    // The outer callback brings another "beforeExit". The inner one runs before it only if real work kept the loop alive.
    probe = setImmediate(() => {
      probe = setImmediate(() => {
        worked = true;
      }).unref();
    });
    lastCall();
  }
  if (idleChecks.size === 0) process.on("beforeExit", checkIdle);
  idleChecks.add(check);
  return () => {
    clearImmediate(probe);
    idleChecks.delete(check);
    if (idleChecks.size === 0) process.off("beforeExit", checkIdle);
  };
}
