/** The two ways that bytes leave: through a stream, or straight to a terminal's file descriptor. */
import { builtin, sleepSync, wouldBlock } from "./builtins.ts";
import { listen, type OutputStream, type Undo, undoAll } from "./streams.ts";

export interface Writer {
  /** True while earlier bytes are waiting to leave. */
  readonly backedUp: boolean;
  /** Sends bytes, whose memory may be reused afterwards. Unless they are `deferrable`, this may wait a little. */
  write(bytes: Uint8Array, deferrable?: boolean): void;
  /** Lets go of the output. */
  close(): void;
}

export interface WriterEvents {
  drained(): void;
  /** Nothing more can be written. */
  lost(error?: Error): void;
}

/** Writes through a stream, and respects its backpressure. */
export class StreamWriter implements Writer {
  backedUp = false;
  private readonly stream: OutputStream;
  private readonly send: OutputStream["write"];
  private readonly events: WriterEvents;
  private readonly listeners: Undo[];

  /** The stream's method is taken now, because it is replaced while stray output is captured. */
  constructor(stream: OutputStream, events: WriterEvents, send = stream.write.bind(stream)) {
    this.stream = stream;
    this.send = send;
    this.events = events;
    this.listeners = [
      listen(stream, "drain", () => {
        this.backedUp = false;
        events.drained();
      }),
    ];
  }

  write(bytes: Uint8Array): void {
    if (this.stream.destroyed || this.stream.writableEnded) this.events.lost();
    else this.backedUp = this.send(Buffer.from(bytes), this.written) === false;
  }

  close(): void {
    undoAll(this.listeners);
  }

  private readonly written = (error?: Error | null): void => {
    if (error) this.events.lost(error);
  };
}

/** How long bytes wait for room in the kernel's buffer before the terminal counts as backed up. */
const DEFERRABLE_WAIT_MS = 8;
const URGENT_WAIT_MS = 100;
/** The kernel takes about 10 kB at a time, and a terminal that is reading has room again almost at once. */
const SHORTEST_SLEEP_MS = 0.01;
const LONGEST_SLEEP_MS = 1;
const RETRY_MS = 8;
const SLOWEST_RETRY_MS = 100;

/**
 * Writes to a local terminal with one system call and no copy. Node keeps that descriptor blocking, so a stalled
 * terminal would freeze the whole program, and its signal handlers too. This uses a second descriptor that does not
 * block, where Linux gives one, and keeps the bytes that the terminal does not take.
 */
export class TerminalWriter implements Writer {
  private readonly fs = builtin("node:fs");
  private readonly descriptor: number;
  private readonly events: WriterEvents;
  private nonBlocking: number | undefined;
  private readonly backlog: Uint8Array[] = [];
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private lastRetry = 0;

  constructor(descriptor: number, events: WriterEvents) {
    this.descriptor = descriptor;
    this.events = events;
  }

  /** Asking also moves the backlog on, as the timer never fires for a program that draws from a synchronous loop. */
  get backedUp(): boolean {
    if (this.backlog.length > 0 && Date.now() - this.lastRetry > RETRY_MS) this.retry();
    return this.backlog.length > 0;
  }

  write(bytes: Uint8Array, deferrable = false): void {
    const { backlog } = this;
    const sent = backlog.length > 0 ? 0 : this.send(bytes, deferrable ? DEFERRABLE_WAIT_MS : URGENT_WAIT_MS);
    if (sent === bytes.length) return;
    if (backlog.push(Buffer.from(bytes.subarray(sent))) === 1) this.retryIn(RETRY_MS);
  }

  /** Blocks until the terminal takes some of the backlog, for at most `ms`. Returns whether it took any. */
  advance(ms: number): boolean {
    const deadline = Date.now() + ms;
    for (let sleep = LONGEST_SLEEP_MS; !this.retry(); sleep = Math.min(sleep * 2, RETRY_MS)) {
      if (Date.now() >= deadline) return false;
      sleepSync(sleep);
    }
    return true;
  }

  /** Drops any backlog. A later write opens the terminal again. */
  close(): void {
    clearTimeout(this.retryTimer);
    this.backlog.length = 0;
    if (this.nonBlocking !== undefined && this.nonBlocking !== this.descriptor) this.fs.closeSync(this.nonBlocking);
    this.nonBlocking = undefined;
  }

  /** Returns how many bytes left within `ms`. */
  private send(bytes: Uint8Array, ms: number): number {
    this.nonBlocking ??= this.openNonBlocking();
    let deadline: number | undefined;
    for (let sent = 0, sleep = SHORTEST_SLEEP_MS; ; sleepSync(sleep)) {
      try {
        sent += this.fs.writeSync(this.nonBlocking, bytes, sent, bytes.length - sent);
        sleep = SHORTEST_SLEEP_MS;
      } catch (error) {
        sleep = Math.min(sleep * 8, LONGEST_SLEEP_MS);
        if (!wouldBlock(error)) {
          this.events.lost();
          return bytes.length;
        }
      }
      if (sent === bytes.length) return sent;
      deadline ??= Date.now() + ms;
      if (Date.now() >= deadline) return sent;
    }
  }

  /** Sends what it can of the backlog, and waits only for a terminal that is reading. Returns false if it is not. */
  private retry(): boolean {
    const { backlog } = this;
    let moved = backlog.length === 0;
    while (backlog.length > 0) {
      let sent = this.send(backlog[0], 0);
      if (sent > 0 && sent < backlog[0].length) sent += this.send(backlog[0].subarray(sent), DEFERRABLE_WAIT_MS);
      moved ||= sent > 0;
      backlog[0] = backlog[0].subarray(sent);
      if (backlog[0].length > 0) break;
      backlog.shift();
    }
    this.lastRetry = Date.now();
    return moved;
  }

  private retryIn(delay: number): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => {
      const moved = this.retry();
      if (this.backlog.length === 0) this.events.drained();
      else this.retryIn(moved ? 0 : Math.min(delay + RETRY_MS, SLOWEST_RETRY_MS));
    }, delay);
  }

  private openNonBlocking(): number {
    // Deno does not say how much of an interrupted write went out.
    if (process.versions.deno) return this.descriptor;
    const { O_WRONLY, O_NONBLOCK, O_NOCTTY } = this.fs.constants;
    try {
      return this.fs.openSync(`/proc/self/fd/${this.descriptor}`, O_WRONLY | O_NONBLOCK | O_NOCTTY);
    } catch {
      // Not Linux, or another user's terminal: frames wait for it, as console.log does.
      return this.descriptor;
    }
  }
}
