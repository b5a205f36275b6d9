/** The output half of the Node driver: choosing a writer, waiting for a slow terminal, and noticing that output is lost. */
import { exitForBrokenPipe, terminationDeadline, whileKillable } from "./exit.ts";
import { whileCooked, whileUnprocessed } from "./keyboard.ts";
import { SharedPipe } from "./shared-pipe.ts";
import { firstOf, type InputStream, listen, type OutputStream, type Undo, undoAll } from "./streams.ts";
import { StreamWriter, TerminalWriter, type Writer, type WriterEvents } from "./writer.ts";

/** A terminal that takes nothing for this long has stalled. */
const STALL_MS = 500;
/** From this many bytes on, a write gains more from the kernel not processing it than two changes of mode cost. */
const LARGE_WRITE = 32 * 2 ** 10;

/** Where output goes. */
export interface Destination {
  readonly output: OutputStream;
  /** 1 or 2 when the output is the process's own. */
  readonly descriptor: number | undefined;
  /** Whether it is the terminal that the process itself runs in. */
  readonly local: boolean;
  /** Whether it is a pipe or a file, so that a failed write is the app's error rather than a hang-up. */
  readonly isFile: boolean;
}

/** One app's output, from its start until {@link close}. Lines that are printed after the end still pass. */
export class Outlet {
  /** Whether nothing more can be written. */
  gone = false;
  /** The keyboard of the same terminal, through which that terminal's mode is set. */
  keyboard: InputStream | undefined = undefined;
  private readonly destination: Destination;
  private readonly events: WriterEvents;
  private readonly writer: Writer;
  private readonly changes: Undo[] = [];
  /** Why a file could not be written, as when the disk is full. */
  private writeError: Error | undefined = undefined;
  private closed = false;

  constructor(destination: Destination, events: WriterEvents) {
    this.destination = destination;
    this.events = events;
    this.writer = this.createWriter();
    this.changes.push(
      listen(destination.output, "close", () => this.lost()),
      this.watchErrors(),
    );
  }

  /** True while earlier bytes are waiting to leave. */
  get backedUp(): boolean {
    return this.writer.backedUp;
  }

  write(bytes: Uint8Array, deferrable?: boolean): void {
    if (bytes.length < LARGE_WRITE || !this.destination.local) this.writer.write(bytes, deferrable);
    else whileUnprocessed(this.keyboard, () => this.writer.write(bytes, deferrable));
  }

  /** Blocks until the local terminal has taken all that was written. At `deadline` the terminal is given up. */
  wait(deadline = terminationDeadline()): void {
    const { writer } = this;
    if (!(writer instanceof TerminalWriter && writer.backedUp)) return;
    if (deadline === Infinity) {
      whileKillable(() => {
        while (writer.backedUp)
          if (!writer.advance(STALL_MS)) whileCooked(this.keyboard, () => writer.advance(Infinity));
      });
    }
    while (writer.backedUp && Date.now() < deadline) writer.advance(deadline - Date.now());
    if (writer.backedUp) this.lost();
  }

  /** {@link wait}s, and lets go of the local terminal until the next write. */
  release(deadline?: number): void {
    this.wait(deadline);
    if (this.writer instanceof TerminalWriter) this.writer.close();
  }

  /**
   * Resolves once a pipe or a file has all that was written, so that `process.exit` loses nothing, and rejects if it could
   * not be written. Other streams are not waited for: their reader may be a stalled client, or may start only after `done`.
   */
  async close(): Promise<void> {
    const { output } = this.destination;
    this.closed = true;
    undoAll(this.changes);
    if (output.errored) this.lost(output.errored);
    if (!this.gone && "fd" in output && !output.writableEnded) {
      if (output.writableLength) await new Promise((resolve) => output.write(new Uint8Array(), resolve));
      // Bun's standard streams keep their backlog out of `writableLength`.
      else if (process.versions.bun && this.backedUp) await firstOf(output, ["drain", "error", "close"]);
    }
    // A stream may report the failure of its last write only in the next tick.
    await undefined;
    if (this.writeError) throw this.writeError;
  }

  private createWriter(): Writer {
    const { output, descriptor, local } = this.destination;
    const events: WriterEvents = { drained: this.events.drained, lost: (error) => this.lost(error) };
    // A Windows console needs the stream, which converts to UTF-16.
    if (descriptor && local && process.platform !== "win32") return new TerminalWriter(descriptor, events);
    const pipe = descriptor && !local ? new SharedPipe(output) : undefined;
    const writer = new StreamWriter(output, events, pipe?.write);
    this.changes.push(
      () => writer.close(),
      () => pipe?.close(),
    );
    return writer;
  }

  private watchErrors(): Undo {
    const { output } = this.destination;
    const unlisten = listen(output, "error", (error: Error) => this.lost(error));
    // A stream reports a failed write later, so the listener stays until the last write is through.
    return () => {
      if (this.gone || output.errored) return;
      if (!output.writableLength || output.writableEnded) return unlisten();
      output.write(new Uint8Array(), (error) => error || unlisten());
    };
  }

  private lost(error?: NodeJS.ErrnoException): void {
    const { output, descriptor, isFile } = this.destination;
    const isFirst = !this.gone;
    this.gone = true;
    if (error && isFirst) {
      if (error.code === "EPIPE" || error.code === "ECONNRESET") {
        if (descriptor) exitForBrokenPipe();
        // A line that was printed after the end has no other listener.
        if (this.closed) listen(output, "error", () => {});
      } else if (isFile) this.writeError = error;
    }
    this.events.lost();
  }
}
