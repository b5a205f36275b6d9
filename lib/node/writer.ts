/** The two ways that bytes leave: through a stream, or straight to a terminal's file descriptor. */
import { builtin, sleepSync, wouldBlock } from "./builtins.ts";
import { listen, type OutputStream, type Undo, undoAll } from "./streams.ts";

export interface Writer {
  /** True while earlier bytes are waiting to leave. */
  readonly backedUp: boolean;
  /** Sends bytes, whose memory may be reused afterwards. Unless they are `deferrable`, this may wait for the terminal. */
  write(bytes: Uint8Array, deferrable?: boolean): void;
  /** Hands over whatever is waiting, and lets go of the output. */
  close(): void;
}

export interface WriterEvents {
  drained(): void;
  /** The other end has gone. */
  lost(): void;
}

/** Writes through a stream, and respects its backpressure. */
export class StreamWriter implements Writer {
  backedUp = false;
  private readonly stream: OutputStream;
  private readonly send: OutputStream["write"];
  private readonly events: WriterEvents;
  private readonly listeners: Undo[];

  constructor(stream: OutputStream, events: WriterEvents) {
    this.stream = stream;
    // Taken now, because the stream's own method is replaced while stray output is captured.
    this.send = stream.write.bind(stream);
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
    else this.backedUp = this.send(Buffer.from(bytes)) === false;
  }

  close(): void {
    undoAll(this.listeners);
  }
}

/** A frame larger than the kernel's buffer gets this many short waits before the terminal counts as backed up. */
const SHORT_WAITS = 24;
const SHORT_WAIT_MS = 0.25;
const RETRY_MS = 8;
const SLOWEST_RETRY_MS = 100;

/**
 * Writes to a local terminal with one system call and no copy. Node keeps that descriptor blocking, so a stalled
 * terminal would freeze the whole program; deferrable bytes use a second one that does not block, where Linux gives one.
 */
export class TerminalWriter implements Writer {
  backedUp = false;
  private readonly fs = builtin("node:fs");
  private readonly descriptor: number;
  private readonly events: WriterEvents;
  private nonBlocking: number | undefined;
  private backlog: Uint8Array | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(descriptor: number, events: WriterEvents) {
    this.descriptor = descriptor;
    this.events = events;
  }

  write(bytes: Uint8Array, deferrable = false): void {
    if (this.backlog) {
      this.flush();
      // Whoever skipped a frame is still waiting to hear of this.
      this.retryTimer = setTimeout(() => this.events.drained(), 0);
    }
    if (!deferrable) {
      this.send(this.descriptor, bytes, Number.POSITIVE_INFINITY);
      return;
    }
    this.nonBlocking ??= this.openNonBlocking();
    const sent = this.send(this.nonBlocking, bytes, SHORT_WAITS);
    if (sent < bytes.length) this.defer(Buffer.from(bytes.subarray(sent)), RETRY_MS);
  }

  close(): void {
    this.flush();
    if (this.nonBlocking !== undefined && this.nonBlocking !== this.descriptor) this.fs.closeSync(this.nonBlocking);
    this.nonBlocking = undefined;
  }

  /** Returns how many bytes left before `waits` ran out. */
  private send(descriptor: number, bytes: Uint8Array, waits: number): number {
    let sent = 0;
    for (let waited = 0; ; waited++) {
      try {
        sent += this.fs.writeSync(descriptor, bytes, sent, bytes.length - sent);
      } catch (error) {
        if (!wouldBlock(error)) {
          this.events.lost();
          return bytes.length;
        }
      }
      if (sent === bytes.length || waited >= waits) return sent;
      sleepSync(SHORT_WAIT_MS);
    }
  }

  private defer(backlog: Uint8Array, delay: number): void {
    this.backlog = backlog;
    this.backedUp = true;
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => {
      const descriptor = this.nonBlocking as number;
      let sent = this.send(descriptor, backlog, 0);
      if (sent > 0) sent += this.send(descriptor, backlog.subarray(sent), SHORT_WAITS);
      if (sent < backlog.length) {
        this.defer(backlog.subarray(sent), sent > 0 ? 0 : Math.min(delay + RETRY_MS, SLOWEST_RETRY_MS));
      } else {
        this.backlog = undefined;
        this.backedUp = false;
        this.events.drained();
      }
    }, delay);
  }

  private flush(): void {
    const { backlog } = this;
    clearTimeout(this.retryTimer);
    this.backlog = undefined;
    this.backedUp = false;
    if (backlog) this.send(this.descriptor, backlog, Number.POSITIVE_INFINITY);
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
