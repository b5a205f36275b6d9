/** The streams that an app can run on, described by shape so that users need no Node typings. */

/** Environment variables. */
export type Environment = Readonly<Record<string, string | undefined>>;

interface Emitter {
  on(event: string, listener: () => void): unknown;
  off(event: string, listener: () => void): unknown;
}

/** Where keys come from: a TTY, a socket, an SSH channel or any other readable stream. */
export interface InputStream extends Emitter {
  readonly isTTY?: boolean;
  readonly isRaw?: boolean;
  /** Only in the versions of Node that have more than one raw mode. */
  readonly rawMode?: string | boolean;
  readonly readableFlowing?: boolean | null;
  setRawMode?(raw: boolean): unknown;
  listenerCount(event: string): number;
  pause(): unknown;
  resume(): unknown;
}

/** Where frames go. To resize the app, set `columns` and `rows` and emit `"resize"`, as a TTY does. */
export interface OutputStream extends Emitter {
  /** Set it to say whether a terminal is at the other end. Left out, any stream with an `input` or a size has one. */
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
  readonly destroyed?: boolean;
  readonly writableEnded?: boolean;
  readonly writableLength?: number;
  readonly errored?: Error | null;
  write(bytes: Uint8Array, callback?: (error?: Error | null) => void): unknown;
}

/** The options of `run` that put an app on streams other than the process's own. */
export interface StreamOptions {
  /** The source of keys. By default standard input, or the controlling terminal when standard input is piped. */
  input?: InputStream;
  /** Where to draw. By default standard output. */
  output?: OutputStream;
  /** The variables that describe the terminal, such as `TERM`. By default `process.env`, but none for other streams. */
  env?: Environment;
}

/** A change to shared state, as the function that takes it back. */
export type Undo = () => void;

/** Adds a listener. */
export function listen(emitter: Emitter, event: string, listener: (...values: never[]) => void): Undo {
  emitter.on(event, listener);
  return () => emitter.off(event, listener);
}

/** Resolves at the first of some events. */
export function firstOf(emitter: Emitter, events: string[]): Promise<void> {
  return new Promise((resolve) => {
    const listeners = events.map((event) => listen(emitter, event, () => resolve(undoAll(listeners))));
  });
}

/** Takes back a list of changes, newest first, and empties it. */
export function undoAll(changes: Undo[]): void {
  for (const undo of changes.splice(0).reverse()) undo();
}
