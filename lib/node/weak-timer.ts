/** A timer that does not keep the process alive. */
import type { Undo } from "./streams.ts";

/** On Bun, the longest that a timer delays the end of a program. */
const BUN_SLICE_MS = 100;

/** Calls back after `ms`, unless the program has run out of other work. Returns a function that cancels the call. */
export function setWeakTimer(callback: () => void, ms: number): Undo {
  if (process.versions.bun) return setSlicedTimer(callback, ms);
  const timer = setTimeout(callback, ms).unref();
  return () => clearTimeout(timer);
}

/** During a top-level `await` Bun waits even for a timer that is `unref`ed. It sees that it is idle between two slices. */
function setSlicedTimer(callback: () => void, ms: number): Undo {
  const due = performance.now() + ms;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let gap = setImmediate(slice).unref();
  function slice(): void {
    timer = setTimeout(wake, Math.max(Math.min(due - performance.now(), BUN_SLICE_MS), 1)).unref();
  }
  function wake(): void {
    if (performance.now() >= due) callback();
    else gap = setImmediate(slice).unref();
  }
  return () => {
    clearImmediate(gap);
    clearTimeout(timer);
  };
}
