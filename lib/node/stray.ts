/** Catches what the rest of the program writes to the terminal, which would otherwise land in the middle of a frame. */
import { builtin, imitatesNode } from "./builtins.ts";
import { listen, type Undo, undoAll } from "./streams.ts";

type Method = (...values: never[]) => unknown;

const CONSOLE_METHODS =
  "log info debug warn error dir dirxml table trace assert clear count countReset group groupCollapsed groupEnd time timeEnd timeLog".split(
    " ",
  );

/** Sends what is written to standard output and error, where they are terminals, to `stray` instead. */
export function captureStray(stray: (text: string) => void): Undo {
  const patches = [process.stdout, process.stderr]
    .filter((stream) => stream.isTTY)
    .map((stream) => replace(stream, "write", writeTo(stray)));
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
  return () => undoAll(patches);
}

function writeTo(stray: (text: string) => void): Method {
  let decoder: TextDecoder | undefined;
  return (chunk: string | Uint8Array, ...rest: unknown[]) => {
    const encoding = typeof rest[0] === "string" ? (rest[0] as BufferEncoding) : undefined;
    decoder ??= new TextDecoder();
    stray(decoder.decode(typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk, { stream: true }));
    const callback = rest.at(-1);
    if (typeof callback === "function") process.nextTick(callback, null);
    return true;
  };
}

/** Replaces a method. If someone has wrapped or kept the replacement by the time of the undo, it passes calls through. */
function replace(target: object, name: string, replacement: Method): Undo {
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
