/** How the process ends: restoring terminals first, and with the status that a shell expects. */
import { onExit } from "signal-exit";
import { imitatesNode } from "./builtins.ts";
import { hasJobControl } from "./process.ts";
import { listen, type Undo, undoAll } from "./streams.ts";

/** A shell's statuses for a program that SIGINT or SIGPIPE ended. */
export const INTERRUPTED = 130;
const BROKEN_PIPE = 141;
/** The status that Windows gives a program that Ctrl+Break ended, 0xC000013A, as a signed number. */
const CONTROL_C_EXIT = -1073741510;
/** How long a program has to finish by itself after the reader of its output has gone. */
const BROKEN_PIPE_GRACE_MS = 200;
/** Time enough for a signal that the process sent itself to reach its listeners. */
const SIGNAL_DELIVERY_MS = 50;

/** How long a process that a signal is ending waits for its terminal. */
const TERMINATION_PATIENCE_MS = 1000;

/** One set of hooks serves every app. */
const restorers = new Set<() => void>();
const exitHooks: Undo[] = [];
let terminating = false;

/** Whether a signal has told the process to end, so that it must not wait long for a terminal. */
export const isTerminating = (): boolean => terminating;

/** When to stop waiting for a terminal: never, unless a signal is ending the process. */
export const terminationDeadline = (): number => (terminating ? Date.now() + TERMINATION_PATIENCE_MS : Infinity);

function hookExit(): void {
  if (restorers.size === 0 || exitHooks.length > 0) return;
  // The program may answer SIGTERM with an exit of its own. This listener is gone before signal-exit counts them.
  const noteTermination = (): void => {
    terminating = true;
    process.off("SIGTERM", noteTermination);
  };
  // Deno calls a signal's listeners in the order that they were added, and does not honour `once`.
  process.prependListener("SIGTERM", noteTermination);
  exitHooks.push(
    onExit((_code, signal) => {
      if (signal) terminating = true;
      for (const restore of [...restorers]) restore();
    }),
    () => process.off("SIGTERM", noteTermination),
  );
  if (process.platform !== "win32") return;
  // First in line, to count a listener that the program added with `once`.
  process.prependListener("SIGBREAK", exitForBreak);
  exitHooks.push(() => process.off("SIGBREAK", exitForBreak));
}

/** Ctrl+Break would end the process without its exit hooks, unless the program listens for it. signal-exit does not. */
function exitForBreak(): void {
  if (process.listenerCount("SIGBREAK") === 1) process.exit(CONTROL_C_EXIT);
}

/** Calls `restore` before the process ends, however it does. On the `local` terminal that call must run the undo. */
export function beforeDeath(restore: () => void, local: boolean): Undo {
  restorers.add(restore);
  hookExit();
  const hooks: Undo[] = [() => restorers.delete(restore) && restorers.size === 0 && undoAll(exitHooks)];
  if (local && imitatesNode()) {
    // These report a fatal error before any exit hook runs, so the error is caught, and raised again after restoring.
    for (const event of ["uncaughtException", "unhandledRejection"]) {
      const raiseAgain = (error: unknown): void => {
        if (process.listenerCount(event) > 1) return;
        restore();
        Promise.reject(error);
      };
      hooks.push(listen(process, event, raiseAgain));
    }
    hooks.push(listen(process, "exit", restore));
  }
  return () => undoAll(hooks);
}

/** Runs a wait that blocks the thread. No listener could run meanwhile, so signals get their default effect back. */
export function whileKillable(wait: () => void): void {
  undoAll(exitHooks);
  try {
    wait();
  } finally {
    hookExit();
  }
}

/** Does what the terminal's own Ctrl+C would have done, unless the program `goesOn`: then only the status says so. */
export function interruptProcess(goesOn: boolean): void {
  if (goesOn) process.exitCode ??= INTERRUPTED;
  else if (hasJobControl()) {
    // A terminal signals the whole job: the program's children, and a script that would go on to its next command.
    process.kill(0, "SIGINT");
    setTimeout(() => {}, SIGNAL_DELIVERY_MS);
  } else if (!process.emit("SIGINT", "SIGINT")) process.exit(INTERRUPTED);
}

/** SIGPIPE would end any other program here, and Node's own answer is a stack trace. */
export function exitForBrokenPipe(): void {
  process.once("exit", (code) => {
    process.exitCode = code || BROKEN_PIPE;
  });
  setTimeout(() => process.exit(), BROKEN_PIPE_GRACE_MS).unref();
}
