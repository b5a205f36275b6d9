/** The driver for Node's streams: the process's own terminal, a pipe, a socket or an SSH channel. */

import type { Driver, DriverHost, Preferences } from "../app/driver.ts";
import type { Capabilities, Event } from "../app/driver-kit.ts";
import { MAX_HEIGHT, MAX_WIDTH } from "../app/driver-kit.ts";
import { builtin } from "./builtins.ts";
import { Clipboard } from "./clipboard.ts";
import { capabilitiesOf, hasWindowsVtInput, lengthOf, preferencesOf } from "./environment.ts";
import { beforeDeath, exitForBrokenPipe, interruptProcess, isTerminating, whileKillable } from "./exit.ts";
import { drain, drainSync, openControllingTerminal, readKeys, typeaheadOf, whileCooked } from "./keyboard.ts";
import { hasJobControl, ignoreInterrupts, watchStandardStreams, whenIdle, whenInForeground } from "./process.ts";
import { SharedPipe } from "./shared-pipe.ts";
import { captureStray, type StrayCapture } from "./stray.ts";
import type { Environment, InputStream, OutputStream, StreamOptions } from "./streams.ts";
import { firstOf, listen, type Undo, undoAll } from "./streams.ts";
import { setWeakTimer } from "./weak-timer.ts";
import { StreamWriter, TerminalWriter, type Writer, type WriterEvents } from "./writer.ts";

export type { StreamOptions } from "./streams.ts";

/** How long a process that a signal is ending waits for its terminal. */
const TERMINATION_PATIENCE_MS = 1000;
/** A terminal that takes nothing for this long has stalled. */
const STALL_MS = 500;

/** How many apps hold the process's own terminal, and how many have lent it to another program. */
let holders = 0;
let lenders = 0;

type DriverOptions = StreamOptions & { accessible?: boolean };

/** A driver for the given streams, or for the process's own. */
export function createNodeDriver(options: DriverOptions): Driver {
  return new NodeDriver(options);
}

/** When to stop waiting for the terminal: never, unless a signal is ending the process. */
function terminationDeadline(): number {
  return isTerminating() ? Date.now() + TERMINATION_PATIENCE_MS : Infinity;
}

class NodeDriver implements Driver {
  width = 0;
  height = 0;
  readonly capabilities: Capabilities;
  readonly dumb: boolean;
  readonly preferences: Preferences;
  readonly drains: boolean;
  readonly inGnuScreen: boolean;
  readonly linuxConsole: boolean;
  readonly unmarkedPastes: boolean;
  readonly guesses = true;
  interactive = false;
  typeahead: Event[] | undefined = undefined;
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
  /** The stream that keys were last read from. */
  private keyboard: InputStream | undefined = undefined;
  /** Set while the app holds the local terminal. */
  private stray: StrayCapture | undefined = undefined;
  private clipboard: Clipboard | undefined = undefined;
  /** Why a file could not be written, as when the disk is full. */
  private writeError: Error | undefined = undefined;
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

  constructor({ input, output = process.stdout, env, accessible }: DriverOptions) {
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
    // Only accessible output can be used on a dumb terminal. Without that, it is written to as a pipe is.
    this.dumb = isTerminal && !this.capabilities.terminal && accessible !== false;
    this.preferences = preferencesOf(this.env, this.dumb);
    this.local = this.descriptor !== undefined && (this.capabilities.terminal || this.dumb);
    this.inGnuScreen = Boolean(this.env.STY && !this.env.TMUX);
    this.linuxConsole = /^linux/.test(this.env.TERM ?? "");
    const isWindowsConsole = this.local && process.platform === "win32";
    // A Windows console cannot be read synchronously, as an exit hook would have to.
    this.drains = !isWindowsConsole;
    this.unmarkedPastes = isWindowsConsole && !hasWindowsVtInput(process.versions.node);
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

  setTimer(callback: () => void, ms: number, work = false): () => void {
    const delay = Math.min(Math.ceil(ms), 2 ** 31 - 1);
    // Nobody can quit an app that has no keyboard, so it must not keep the process alive.
    if (!this.interactive && !work) return setWeakTimer(callback, delay);
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  }

  start(host: DriverHost): void {
    const { output, running } = this;
    if (this.local && holders > 0) {
      throw new Error(
        "An app is already running on this terminal. Await its done first, or call run() inside app.suspend().",
      );
    }
    this.host = host;
    this.writer = this.createWriter();
    this.take();
    if (this.keyboard) this.typeahead = typeaheadOf(this.ownsKeyboard ? process : this.keyboard);
    running.push(
      listen(output, "resize", () => this.measure() && host.resized()),
      listen(output, "close", () => this.lost()),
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
    if (this.gone) return;
    // A line that is printed after the end goes above the next app's frame, as any other output does.
    if (this.local && !this.stray && holders > 0) this.output.write(Buffer.from(bytes));
    else this.writer.write(bytes, deferrable);
    // Off the terminal, the program's own writes must not overtake these.
    if (this.local && !this.stray) this.flushTerminal();
    else if (!this.backedUp) this.stray?.drain();
  }

  waitForOutput(): void {
    this.emptyBacklog(terminationDeadline());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    undoAll(this.away);
    const released = this.release();
    if (released) await released;
    undoAll(this.running);
    await Promise.all([this.flushFile(), this.clipboard?.copying]);
    if (this.writeError) throw this.writeError;
  }

  interrupt(awaited: boolean): void {
    // An app within another's `suspend` is a child, and Ctrl+C ends only the child.
    if (this.ownsKeyboard && lenders === 0) interruptProcess(awaited);
  }

  copy(text: string): void {
    if (!this.local) return;
    this.clipboard ??= new Clipboard(this.env);
    this.clipboard.copy(text);
  }

  lend(): void | Promise<void> {
    if (this.local) {
      lenders++;
      this.away.push(ignoreInterrupts(), () => lenders--);
    }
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
    if (!this.capabilities.terminal && !this.dumb) return;
    const input = this.input ?? (this.local ? this.localKeyboard() : undefined);
    this.keyboard = input;
    // Keys may be scripted through a stream that the local terminal's own reports would never reach.
    this.interactive = input !== undefined && (!this.local || input.isTTY === true);
    if (input) holding.push(readKeys(input, host, () => this.end()));
    if (!this.local) return;
    holders++;
    this.stray = captureStray((text) => host.stray(text));
    const letGo = (): void => {
      holders--;
      this.stray = undefined;
    };
    holding.push(letGo, this.stray.undo, watchStandardStreams());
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

  /** Whether the keys come from the terminal whose Ctrl+C would signal this process. */
  private get ownsKeyboard(): boolean {
    const { keyboard } = this;
    return keyboard?.isTTY === true && (this.local || (keyboard as { fd?: unknown }).fd === 0);
  }

  private createWriter(): Writer {
    const { output, descriptor, running } = this;
    const events: WriterEvents = {
      drained: () => {
        this.stray?.drain();
        this.host.drained();
      },
      lost: (error) => this.lost(error),
    };
    // A Windows console needs the stream, which converts to UTF-16.
    if (descriptor && this.local && process.platform !== "win32") return new TerminalWriter(descriptor, events);
    const pipe = descriptor && !this.local ? new SharedPipe(output) : undefined;
    const writer = new StreamWriter(output, events, pipe?.write);
    running.push(
      () => writer.close(),
      () => pipe?.close(),
    );
    return writer;
  }

  private release(): void | Promise<void> {
    const { input, host } = this;
    const deadline = terminationDeadline();
    if (this.local) this.flushTerminal(deadline);
    if (this.holding.length > 0 && !this.ended && host.lingering > 0) {
      // A signal that came while the app reads its last would be lost with the listener.
      if (this.local && this.stopped && !isTerminating()) whileKillable(() => drainSync(host, deadline));
      else if (this.local) drainSync(host, deadline);
      else if (input) return drain(input, host).then(() => undoAll(this.holding));
    }
    return undoAll(this.holding);
  }

  private flushTerminal(deadline = terminationDeadline()): void {
    this.emptyBacklog(deadline);
    if (this.writer instanceof TerminalWriter) this.writer.close();
  }

  /** Blocks until the local terminal has taken all that was written. At `deadline` the terminal is given up. */
  private emptyBacklog(deadline: number): void {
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

  /**
   * Resolves once a pipe or a file has all that was written, so that `process.exit` loses nothing. Other streams are not
   * waited for: their reader may be a stalled client, or may start only after `done`.
   */
  private async flushFile(): Promise<void> {
    const { output } = this;
    if (output.errored) this.lost(output.errored);
    if (this.gone || !("fd" in output) || output.writableEnded) return;
    if (output.writableLength) await new Promise((resolve) => output.write(new Uint8Array(), resolve));
    // Bun's standard streams keep their backlog out of `writableLength`.
    else if (process.versions.bun && this.writer.backedUp) await firstOf(output, ["drain", "error", "close"]);
  }

  private watchErrors(): Undo {
    const { output } = this;
    const unlisten = listen(output, "error", (error: Error) => this.lost(error));
    // A stream reports a failed write later, so the listener stays until the last write is through.
    return () => {
      if (this.gone || output.errored) return;
      if (!output.writableLength || output.writableEnded) return unlisten();
      output.write(new Uint8Array(), (error) => error || unlisten());
    };
  }

  private lost(error?: NodeJS.ErrnoException): void {
    const { output, gone } = this;
    this.gone = true;
    if (error && !gone) {
      if (error.code === "EPIPE" || error.code === "ECONNRESET") {
        if (this.descriptor) exitForBrokenPipe();
        // A line that was printed after the end has no other listener.
        if (this.stopped) listen(output, "error", () => {});
      } else if ("fd" in output && !this.capabilities.terminal && !this.dumb) this.writeError = error;
    }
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
