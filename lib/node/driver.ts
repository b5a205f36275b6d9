/** The driver for Node's streams: the process's own terminal, a pipe, a socket or an SSH channel. */

import type { Driver, DriverHost } from "../app/driver.ts";
import type { Capabilities } from "../app/driver-kit.ts";
import { MAX_HEIGHT, MAX_WIDTH } from "../app/driver-kit.ts";
import { builtin } from "./builtins.ts";
import { capabilitiesOf, lengthOf } from "./environment.ts";
import { drain, drainSync, openControllingTerminal, readKeys } from "./keyboard.ts";
import {
  beforeDeath,
  hasJobControl,
  ignoreInterrupts,
  watchStandardStreams,
  whenIdle,
  whenInForeground,
} from "./process.ts";
import { captureStray } from "./stray.ts";
import type { Environment, InputStream, OutputStream, StreamOptions } from "./streams.ts";
import { listen, type Undo, undoAll } from "./streams.ts";
import { StreamWriter, TerminalWriter, type Writer } from "./writer.ts";

export type { StreamOptions } from "./streams.ts";

/** How long a program has to finish by itself after the reader of its output has gone. */
const BROKEN_PIPE_GRACE_MS = 200;

/** How many apps hold the process's own terminal. */
let holders = 0;

/** A driver for the given streams, or for the process's own. */
export function createNodeDriver(options: StreamOptions): Driver {
  return new NodeDriver(options);
}

class NodeDriver implements Driver {
  width = 0;
  height = 0;
  readonly capabilities: Capabilities;
  readonly drains: boolean;
  interactive = false;
  private readonly input: InputStream | undefined;
  private readonly output: OutputStream;
  private readonly env: Environment;
  /** 1 or 2 when the output is the process's own. */
  private readonly descriptor: number | undefined;
  /** Whether the app is on the terminal that the process itself runs in. */
  private readonly local: boolean;
  private readonly epoch = process.hrtime()[0];
  private host!: DriverHost;
  private writer!: Writer;
  /** Whether nothing more can be written. */
  private gone = false;
  /** Whether nothing more will be read. */
  private ended = false;
  private stopped = false;
  /** What lasts from `start` to `stop`. */
  private readonly running: Undo[] = [];
  /** What lasts only while the terminal is ours, or only while it is not. */
  private readonly holding: Undo[] = [];
  private readonly away: Undo[] = [];

  constructor({ input, output = process.stdout, env }: StreamOptions) {
    if (typeof output?.write !== "function" || (input !== undefined && typeof input?.resume !== "function")) {
      throw new TypeError(
        "The options input and output must be Node streams, as in { input: socket, output: socket }.",
      );
    }
    const { fd } = output as { fd?: unknown };
    this.descriptor = fd === 1 || fd === 2 ? fd : undefined;
    this.input = input;
    this.output = output;
    this.env = env ?? (this.descriptor ? process.env : {});
    const isTerminal = output.isTTY ?? (!("fd" in output) && (input !== undefined || output.columns !== undefined));
    this.capabilities = capabilitiesOf(this.env, isTerminal);
    this.local = this.descriptor !== undefined && this.capabilities.terminal;
    // A Windows console cannot be read synchronously, as an exit hook would have to.
    this.drains = !(this.local && process.platform === "win32");
    this.measure();
  }

  get backedUp(): boolean {
    return this.writer.backedUp;
  }

  now(): number {
    // `performance` would cost up to 3 ms to load before the first frame.
    const time = process.hrtime();
    return (time[0] - this.epoch) * 1e3 + time[1] / 1e6;
  }

  setTimer(callback: () => void, ms: number): () => void {
    const timer = setTimeout(callback, Math.min(Math.ceil(ms), 2 ** 31 - 1));
    // Nobody can quit an app that has no keyboard, so it must not keep the process alive.
    if (!this.interactive) timer.unref();
    return () => clearTimeout(timer);
  }

  start(host: DriverHost): void {
    const { output, descriptor, running } = this;
    if (this.local && holders > 0) {
      throw new Error(
        "An app is already running on this terminal. Await its done first, or call run() inside app.suspend().",
      );
    }
    const events = { drained: () => host.drained(), lost: () => this.lost() };
    this.host = host;
    // A Windows console needs the stream, which converts to UTF-16.
    const direct = descriptor && this.local && process.platform !== "win32";
    this.writer = direct ? new TerminalWriter(descriptor, events) : new StreamWriter(output, events);
    this.take();
    running.push(
      listen(output, "resize", () => this.measure() && host.resized()),
      listen(output, "close", events.lost),
      this.watchErrors(),
      beforeDeath(() => host.stop(), this.local),
    );
    const flush = () => {
      try {
        host.flush();
      } catch {
        // The error has ended the app, and `done` carries it.
      }
    };
    if (!this.interactive) running.push(whenIdle(flush, () => host.stop()));
  }

  write(bytes: Uint8Array, deferrable?: boolean): void {
    if (!this.gone) this.writer.write(bytes, deferrable);
  }

  stop(): void | Promise<void> {
    this.stopped = true;
    undoAll(this.away);
    const released = this.release();
    if (released) return released.then(() => undoAll(this.running));
    return undoAll(this.running);
  }

  lend(): void | Promise<void> {
    if (this.local) this.away.push(ignoreInterrupts());
    return this.release();
  }

  reclaim(): void {
    if (this.stopped) return;
    undoAll(this.away);
    // A resize is signalled only to the job in the foreground, and this is the one way to make Node look again.
    if (this.local) (this.output as { _refreshSize?(): void })._refreshSize?.();
    if (this.measure()) this.host.resized();
    this.take();
  }

  background(): void {
    // The whole job stops, as it does for the terminal's own Ctrl+Z: npm or tsx may be between us and the shell.
    if (this.local && hasJobControl()) this.stepAside(() => process.kill(0, "SIGTSTP"));
  }

  /** Gives the terminal up, calls a function that may stop the process, and takes it again when the shell allows. */
  private stepAside(stop: () => void): void {
    this.host.pause();
    this.release();
    stop();
    const cancel = whenInForeground(() => {
      this.reclaim();
      this.host.resume();
    });
    this.away.push(cancel);
  }

  private take(): void {
    const { host, holding } = this;
    if (!this.capabilities.terminal) return;
    const input = this.input ?? (this.local ? this.localKeyboard() : undefined);
    // Keys may be scripted through a stream that the local terminal's own reports would never reach.
    this.interactive = input !== undefined && (!this.local || input.isTTY === true);
    if (input) holding.push(readKeys(input, host, () => this.end()));
    if (!this.local) return;
    holders++;
    holding.push(
      () => holders--,
      captureStray((text) => host.stray(text)),
      watchStandardStreams(),
    );
    if (!hasJobControl()) return;
    // After SIGSTOP, which cannot be caught, the shell has had the terminal.
    holding.push(listen(process, "SIGCONT", () => this.stepAside(() => {})));
    // Once Deno has listened for a signal it no longer acts on it at once, which Ctrl+Z depends on.
    if (process.versions.deno) return;
    holding.push(listen(process, "SIGTSTP", () => this.stepAside(() => process.kill(process.pid, "SIGTSTP"))));
  }

  /** Piped standard input is the program's data, and is left alone. */
  private localKeyboard(): InputStream | undefined {
    if (builtin("node:tty").isatty(0)) return process.stdin;
    const terminal = openControllingTerminal();
    if (terminal) this.holding.push(() => terminal.destroy());
    return terminal;
  }

  private release(): void | Promise<void> {
    const { input, host } = this;
    this.writer.close();
    if (this.holding.length > 0 && !this.ended && host.lingering > 0) {
      if (this.local) drainSync(host);
      else if (input) return drain(input, host).then(() => undoAll(this.holding));
    }
    return undoAll(this.holding);
  }

  private watchErrors(): Undo {
    const unlisten = listen(this.output, "error", (error: { code?: string }) => {
      this.lost();
      // SIGPIPE would end any other program here, and Node's own answer is a stack trace.
      if (error.code === "EPIPE" && this.descriptor) setTimeout(() => process.exit(), BROKEN_PIPE_GRACE_MS).unref();
    });
    // A stream reports a failed write later, so the listener stays until the last write is through.
    return () => {
      const { writableLength, errored } = this.output as { writableLength?: number; errored?: unknown };
      if (this.gone || errored) return;
      if (!writableLength || this.output.writableEnded) return unlisten();
      this.output.write(new Uint8Array(), (error) => error || unlisten());
    };
  }

  private lost(): void {
    this.gone = true;
    this.end();
  }

  /** The other end has hung up. The app is stopped afterwards, as this may be in the middle of a frame. */
  private end(): void {
    if (!this.ended) queueMicrotask(() => this.host.stop());
    this.ended = true;
  }

  /** Returns whether the size changed. A remote client states its own size, so it is held to the limits. */
  private measure(): boolean {
    const { output, env, width, height } = this;
    this.width = Math.min(lengthOf(output.columns, env.COLUMNS, 80), MAX_WIDTH);
    this.height = Math.min(lengthOf(output.rows, env.LINES, 24), MAX_HEIGHT);
    return this.width !== width || this.height !== height;
  }
}
