/** Node's modules, loaded on first use. An `import` would evaluate all their lazy exports, for several milliseconds. */

interface Builtins {
  "node:fs": typeof import("node:fs");
  "node:child_process": typeof import("node:child_process");
  "node:os": typeof import("node:os");
  "node:tty": typeof import("node:tty");
  "node:worker_threads": typeof import("node:worker_threads");
  "node:console": typeof import("node:console");
}

/** A built-in module. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  return process.getBuiltinModule(name);
}

/** Whether this is Bun or Deno, which do natively some of what Node does through `process`. */
export const imitatesNode = (): boolean => Boolean(process.versions.bun || process.versions.deno);

let neverNotified: Int32Array | undefined;

/** Blocks the thread, for the waits that cannot return to the event loop. */
export function sleepSync(ms: number): void {
  neverNotified ??= new Int32Array(new SharedArrayBuffer(4));
  Atomics.wait(neverNotified, 0, 0, ms);
}

/** Whether an error says only that a descriptor is not ready yet. */
export function wouldBlock(error: unknown): boolean {
  return (error as { code?: string }).code === "EAGAIN";
}
