/** The driver for Node's streams: the process's own terminal, a pipe, a socket or an SSH channel. */

import type { Driver, DriverHost, Preferences } from "../app/driver.ts";
import type { Capabilities, Event } from "../app/driver-kit.ts";
import { MAX_HEIGHT, MAX_WIDTH } from "../app/driver-kit.ts";
import { builtin } from "./builtins.ts";
import { Clipboard } from "./clipboard.ts";
import { capabilitiesOf, hasWindowsVtInput, lengthOf, preferencesOf } from "./environment.ts";
import { beforeDeath, interruptProcess, isTerminating, terminationDeadline, whileKillable } from "./exit.ts";
import { drain, drainSync, openControllingTerminal, readKeys, typeaheadOf } from "./keyboard.ts";
import { Outlet } from "./outlet.ts";
import { hasJobControl, ignoreInterrupts, watchStandardStreams, whenIdle, whenInForeground } from "./process.ts";
import { captureStray, type StrayCapture } from "./stray.ts";
import type { Environment, InputStream, OutputStream, StreamOptions } from "./streams.ts";
import { listen, type Undo, undoAll } from "./streams.ts";
import { setWeakTimer } from "./weak-timer.ts";

export type { StreamOptions } from "./streams.ts";

/** How many apps hold the process's own terminal, and how many have lent it to another program. */
let holders = 0;
let lenders = 0;

type DriverOptions = StreamOptions & { accessible?: boolean };

/** A driver for the given streams, or for the process's own. */
export function createNodeDriver(options: DriverOptions): Driver {
  return new NodeDriver(options);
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
  private outlet!: Outlet;
  /** The stream that keys were last read from. */
  private keyboard: InputStream | undefined = undefined;
  /** Set while the app holds the local terminal. */
  private stray: StrayCapture | undefined = undefined;
  private clipboard: Clipboard | undefined = undefined;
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
    return this.outlet.backedUp;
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
    const { output, descriptor, local, running } = this;
    if (this.local && holders > 0) {
      throw new Error(
        "An app is already running on this terminal. Await its done first, or call run() inside app.suspend().",
      );
    }
    this.host = host;
    const isFile = "fd" in output && !this.capabilities.terminal && !this.dumb;
    const drained = (): void => {
      this.stray?.drain();
      host.drained();
    };
    this.outlet = new Outlet({ output, descriptor, local, isFile }, { drained, lost: () => this.end() });
    this.take();
    if (this.keyboard) this.typeahead = typeaheadOf(this.ownsKeyboard ? process : this.keyboard);
    running.push(
      listen(output, "resize", () => this.measure() && host.resized()),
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
    if (this.outlet.gone) return;
    // A line that is printed after the end goes above the next app's frame, as any other output does.
    if (this.local && !this.stray && holders > 0) this.output.write(Buffer.from(bytes));
    else this.outlet.write(bytes, deferrable);
    // Off the terminal, the program's own writes must not overtake these.
    if (this.local && !this.stray) this.outlet.release();
    else if (!this.backedUp) this.stray?.drain();
  }

  waitForOutput(): void {
    this.outlet.wait();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    undoAll(this.away);
    const released = this.release();
    if (released) await released;
    undoAll(this.running);
    await this.outlet.close().finally(() => this.clipboard?.copying);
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
    this.keyboard = this.outlet.keyboard = input;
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

  private release(): void | Promise<void> {
    const { input, host } = this;
    const deadline = terminationDeadline();
    if (this.local) this.outlet.release(deadline);
    if (this.holding.length > 0 && !this.ended && host.lingering > 0) {
      // A signal that came while the app reads its last would be lost with the listener.
      if (this.local && this.stopped && !isTerminating()) whileKillable(() => drainSync(host, deadline));
      else if (this.local) drainSync(host, deadline);
      else if (input) return drain(input, host).then(() => undoAll(this.holding));
    }
    return undoAll(this.holding);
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
