/** Reading from a terminal: raw mode, the controlling terminal, and what is still on its way at the end. */
import type { DriverHost } from "../app/driver.ts";
import type { Event } from "../app/driver-kit.ts";
import { builtin, sleepSync, wouldBlock } from "./builtins.ts";
import { type InputStream, listen, type Undo, undoAll } from "./streams.ts";

/** Passes a stream's data to the host, in raw mode if it is a TTY. The undo leaves the stream as it was found. */
export function readKeys(input: InputStream, host: DriverHost, lost: () => void): Undo {
  const { isRaw = false, readableFlowing = null } = input;
  const readers = input.listenerCount("data");
  const listeners = [
    listen(input, "error", lost),
    listen(input, "end", lost),
    listen(input, "data", (data: Uint8Array | string) => host.input(data)),
  ];
  input.setRawMode?.(true);
  input.resume();
  return () => {
    setRawMode(input, isRaw);
    undoAll(listeners);
    // Whoever has begun to read meanwhile, such as the next app, needs the stream to flow.
    if (readableFlowing || input.listenerCount("data") > readers) return;
    input.pause();
    // A stream that was never paused starts to flow for its next "data" listener, and must do so still.
    Reflect.set(input, "readableFlowing", readableFlowing);
  };
}

/** Runs a wait with a terminal out of raw mode, so that Ctrl+C works and a killed process leaves the terminal usable. */
export function whileCooked(input: InputStream | undefined, wait: () => void): void {
  const raw = input?.isRaw ? input : undefined;
  if (raw) setRawMode(raw, false);
  wait();
  if (raw) setRawMode(raw, true);
}

/**
 * Runs a write with the kernel's processing of output turned off, where Node can do that. Linux would look at every byte
 * for a line feed to put a carriage return before, which the app's own lines already have.
 */
export function whileUnprocessed(input: InputStream | undefined, write: () => void): void {
  const raw = input?.rawMode === "raw" && process.platform === "linux" ? input : undefined;
  if (raw) setRawMode(raw, "io");
  write();
  if (raw) setRawMode(raw, true);
}

function setRawMode(input: InputStream, mode: boolean | "io"): void {
  try {
    input.setRawMode?.(mode as boolean);
  } catch {
    // Bun and Deno throw when the terminal has hung up, and then it has no mode to restore.
  }
}

const typeaheads = new WeakMap<object, Event[]>();

/** For an app that starts to read a stream: the keys that the last app left, in the list where it leaves its own. */
export function typeaheadOf(source: object): Event[] {
  // The last app may still be reading while it leaves. The new app reads the same keys, so the old list is cut off.
  const events = typeaheads.get(source)?.splice(0) ?? [];
  typeaheads.set(source, events);
  return events;
}

/** The process's controlling terminal, if it has one. The caller destroys it. */
export function openControllingTerminal(): (InputStream & { destroy(): void }) | undefined {
  const fs = builtin("node:fs");
  try {
    const descriptor = fs.openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+");
    const stream = new (builtin("node:tty").ReadStream)(descriptor);
    // libuv reopens a terminal, and closes only its own descriptor.
    const own = (stream as { _handle?: { fd?: number } })._handle?.fd ?? descriptor;
    if (own >= 0 && own !== descriptor) fs.closeSync(descriptor);
    return stream;
  } catch {
    return undefined;
  }
}

/**
 * Reads the controlling terminal until the host expects nothing more from it, or until `deadline`. It blocks, so that it
 * works in an exit hook and so that nothing can take the terminal halfway through. The wait is one round trip.
 */
export function drainSync(host: DriverHost, deadline: number): void {
  const fs = builtin("node:fs");
  const buffer = new Uint8Array(4096);
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync("/dev/tty", fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    while (host.lingering > 0 && Date.now() < deadline) {
      try {
        const length = fs.readSync(descriptor, buffer);
        if (length === 0) return;
        host.input(buffer.subarray(0, length));
      } catch (error) {
        if (!wouldBlock(error)) throw error;
        sleepSync(0.5);
      }
    }
  } catch {
    // There is no terminal left to read.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Resolves once the host expects nothing more from a stream that {@link readKeys} is reading. */
export function drain(input: InputStream, host: DriverHost): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, host.lingering);
    const listeners = [
      listen(input, "data", () => host.lingering <= 0 && finish()),
      listen(input, "end", finish),
      listen(input, "close", finish),
    ];
    function finish(): void {
      clearTimeout(timer);
      undoAll(listeners);
      resolve();
    }
  });
}
