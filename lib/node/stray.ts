/** Catches what the rest of the program writes to the terminal, which would otherwise land in the middle of a frame. */
import { builtin, imitatesNode } from "./builtins.ts";
import { listen, type Undo, undoAll } from "./streams.ts";

type Method = (...values: never[]) => unknown;
type Callback = (error: null) => void;

const CONSOLE_METHODS =
  "log info debug warn error dir dirxml table trace assert clear count countReset group groupCollapsed groupEnd time timeEnd timeLog".split(
    " ",
  );

/** Standard output and error while they are caught. */
export interface StrayCapture {
  /** Lets the writers go on that were asked to wait. */
  drain(): void;
  undo: Undo;
}

/**
 * Sends what is written to standard output and error, where they are terminals, to `stray` instead. If that returns
 * false so does `write`, and its callback and the stream's `"drain"` event wait for {@link StrayCapture.drain}.
 */
export function captureStray(stray: (text: string) => boolean): StrayCapture {
  const full = new Set<NodeJS.WriteStream>();
  let callbacks = new Map<Callback, number>();

  function writeTo(stream: NodeJS.WriteStream): Method {
    let decoder: TextDecoder | undefined;
    return (chunk: string | Uint8Array, ...rest: unknown[]) => {
      decoder ??= new TextDecoder();
      if (!stray(decoder.decode(toBytes(chunk, rest[0]), { stream: true }))) full.add(stream);
      const callback = rest.at(-1) as Callback;
      if (typeof callback === "function") {
        // The console passes the same function with every line, so counting keeps a flood of lines small.
        if (callbacks.size === 0 && full.size === 0) process.nextTick(() => full.size > 0 || callBack());
        callbacks.set(callback, (callbacks.get(callback) ?? 0) + 1);
      }
      return !full.has(stream);
    };
  }

  function callBack(): void {
    const due = callbacks;
    callbacks = new Map();
    for (const [callback, count] of due) for (let call = 0; call < count; call++) callback(null);
  }

  function drain(): void {
    if (full.size === 0) return;
    const streams = [...full];
    full.clear();
    process.nextTick(() => {
      callBack();
      for (const stream of streams) stream.emit("drain");
    });
  }

  const patches = [process.stdout, process.stderr]
    .filter((stream) => stream.isTTY)
    .map((stream) => replace(stream, "write", writeTo(stream)));
  patches.push(drain);
  // The consoles of Bun and Deno bypass the streams.
  if (imitatesNode()) {
    // Made on first use, as it costs 10 ms.
    let streamed: Console | undefined;
    for (const name of CONSOLE_METHODS) {
      const forward = (...values: never[]): unknown => {
        streamed ??= new (builtin("node:console").Console)(process.stdout, process.stderr);
        return Reflect.get(streamed, name)(...values);
      };
      patches.push(replace(console, name, forward));
    }
  }
  // Bun prints a warning by itself unless something listens for it.
  if (process.versions.bun && process.listenerCount("warning") === 0) {
    patches.push(listen(process, "warning", (warning: Error) => console.warn(String(warning))));
  }
  return { drain, undo: () => undoAll(patches) };
}

/** The bytes of a call of a stream's `write`, from its first two arguments. */
export function toBytes(chunk: string | Uint8Array, encoding: unknown): Uint8Array {
  if (typeof chunk !== "string") return chunk;
  return Buffer.from(chunk, typeof encoding === "string" ? (encoding as BufferEncoding) : undefined);
}

/** Replaces a method. If someone has wrapped or kept the replacement by the time of the undo, it passes calls through. */
export function replace(target: object, name: string, replacement: Method): Undo {
  const wasOwn = Object.hasOwn(target, name);
  const original: Method = Reflect.get(target, name);
  let current = replacement;
  const patch: Method = (...values) => current.apply(target, values);
  Reflect.set(target, name, patch);
  return () => {
    current = original;
    if (Reflect.get(target, name) !== patch) return;
    if (wasOwn) Reflect.set(target, name, original);
    else Reflect.deleteProperty(target, name);
  };
}
