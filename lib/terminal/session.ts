import { Buffer } from "node:buffer";
import { clearTimeout, setTimeout } from "node:timers";
import { type App, type Run, renderBufferToText, type ScreenBuffer, safeLine } from "../api.ts";
import { checkCallback } from "../kit/index.ts";
import { loadPeers } from "../node/peers.ts";
import { checkSize } from "../screen/surface.ts";
import { linesOf, runsOf, styledLinesOf, toScreenBuffer } from "./cells.ts";
import { Emulator } from "./emulator.ts";
import { encodeInput, type InputEvent } from "./input.ts";
import { CANNOT_RUN, findObstacle, type Launch, type Obstacle, prepare } from "./launch.ts";
import { readOptions, type SessionOptions } from "./options.ts";
import { type Exit, Program } from "./program.ts";

/** What `session.on` can listen for. */
export interface SessionEvents {
  /** The screen, the title or the size may have changed, or the session has ended. */
  change(): void;
  /** Output, exactly as it was written. It is on the screen already. */
  output(bytes: Uint8Array): void;
  /** Input for the program: keys, pastes, the mouse and the answers to its queries. */
  input(bytes: Uint8Array): void;
  /** The size has changed. */
  resize(width: number, height: number): void;
  /** The program rang the bell. */
  bell(): void;
}

/** How long a program with no size waits for a pane to give it one. Many read the size only once. */
const SIZE_WAIT_MS = 50;
/** How long a frame that the program has marked as unfinished may hold back `change`. */
const UNFINISHED_FRAME_MS = 200;
/** Long output is parsed in pieces of this many bytes, which bounds the memory that it takes. */
const PIECE = 256 * 1024;

/** A terminal in memory, with the program that runs in it, if there is one. `terminal(ui, label, session)` shows it. */
export class TerminalSession {
  /** Resolves once the program has ended and all its output is on the screen. It never rejects. */
  readonly exited: Promise<Exit>;
  /** @internal */
  readonly emulator: Emulator;
  /** @internal Goes up whenever the cells may have changed. */
  version = 0;
  private readonly listeners: { [Name in keyof SessionEvents]: Set<SessionEvents[Name]> } = {
    change: new Set(),
    output: new Set(),
    input: new Set(),
    resize: new Set(),
    bell: new Set(),
  };
  private readonly launch: Launch | undefined;
  private program: Program | undefined = undefined;
  private status: Exit | undefined = undefined;
  private failure: Error | undefined = undefined;
  private resolveExited!: (exit: Exit) => void;
  /** Set until the program is started. */
  private startTimer: NodeJS.Timeout | undefined = undefined;
  private changeTimer: NodeJS.Timeout | undefined = undefined;

  /** Starts the command, if there is one. Throws if a package that it needs is not installed. */
  constructor(options?: SessionOptions) {
    const read = readOptions(options);
    const { command, width = 80, height = 24, scrollback = 5000 } = read;
    if (command !== undefined) loadPeers("@xterm/headless", "@lydell/node-pty");
    this.emulator = new Emulator(Math.max(2, width), Math.max(1, height), scrollback);
    this.exited = new Promise((resolve) => {
      this.resolveExited = resolve;
    });
    this.launch = command === undefined ? undefined : prepare(command, read);
    // Output from a pipe or a file has met no pty, which is what makes a line feed go back to the first column.
    this.emulator.terminal.options.convertEol = read.convertEol ?? !this.launch;
    if (!this.launch) return;
    const obstacle = findObstacle(this.launch);
    if (obstacle) this.failToStart(obstacle);
    else this.startTimer = setTimeout(() => this.start(), SIZE_WAIT_MS);
    if (read.width !== undefined || read.height !== undefined) this.start();
  }

  /** How it ended; `undefined` until {@link exited} resolves. */
  get exit(): Exit | undefined {
    return this.status;
  }

  /** Why the command could not be started, if it could not. The screen says the same. */
  get error(): Error | undefined {
    return this.failure;
  }

  /** The program's process id. Reading it starts a program that is still waiting for its size. */
  get pid(): number | undefined {
    this.start();
    return this.program?.pid;
  }

  /** The title that the program last gave its window, as safe text. */
  get title(): string {
    return safeLine(this.emulator.title);
  }

  /** The screen's columns. */
  get width(): number {
    return this.emulator.terminal.cols;
  }

  /** The screen's rows. */
  get height(): number {
    return this.emulator.terminal.rows;
  }

  /** The cursor's cell, unless the program has hidden the cursor. */
  get cursor(): { x: number; y: number } | undefined {
    const { cursorX, cursorY } = this.emulator.terminal.buffer.active;
    return this.emulator.cursorShown ? { x: Math.min(cursorX, this.width - 1), y: cursorY } : undefined;
  }

  /** A copy of the screen's cells. */
  get buffer(): ScreenBuffer {
    const rows = Array.from({ length: this.height }, (_, y) => this.row(y));
    return toScreenBuffer(this.width, rows, this.cursor);
  }

  /** @internal Whether anything would read input. */
  get takesInput(): boolean {
    return !this.status && (this.launch !== undefined || this.listeners.input.size > 0);
  }

  /** Row `y` of the screen as styled runs. Row -1 is the last of the scrollback. */
  row(y: number): Run[] {
    const { active } = this.emulator.terminal.buffer;
    const index = active.baseY + y;
    const line = index >= 0 && y < this.height ? active.getLine(index) : undefined;
    return line ? runsOf(line, this.width, active.getNullCell()) : [];
  }

  /** The screen as text: a line a row, right-trimmed. */
  text(): string {
    return renderBufferToText(this.buffer);
  }

  /** What has scrolled off the top, as text. A line that the terminal wrapped is one line. */
  scrollback(): string {
    const { normal } = this.emulator.terminal.buffer;
    return joinLines(linesOf(normal, normal.baseY));
  }

  /** The scrollback and the screen as one text, with wrapped lines joined and no blank lines at the end. */
  transcript(): string {
    const { normal } = this.emulator.terminal.buffer;
    return joinLines(linesOf(normal, normal.length)).trimEnd();
  }

  /** The lines of {@link transcript} as styled runs, to show a program's output in colour once its pane has gone. */
  styledTranscript(): Run[][] {
    return styledLinesOf(this.emulator.terminal.buffer.normal, this.width);
  }

  /** Shows output, as if the program had written it. It is on the screen when this returns. */
  write(output: string | Uint8Array): void {
    const bytes = toBytes(output, "write");
    let rang = false;
    for (let at = 0; at < bytes.length; at += PIECE) {
      const parsed = this.emulator.parse(bytes.subarray(at, at + PIECE));
      rang ||= parsed.rang;
      if (parsed.replies) this.reply(Buffer.from(parsed.replies));
    }
    this.version++;
    for (const listener of this.listeners.output) listener(bytes);
    if (rang) for (const listener of this.listeners.bell) listener();
    if (!this.emulator.terminal.modes.synchronizedOutputMode) this.changed();
    else this.changeTimer ??= setTimeout(() => this.changed(), UNFINISHED_FRAME_MS).unref();
  }

  /** Gives the program an event, in the form that it has asked for; or text or bytes, exactly as they are. */
  send(input: InputEvent | string | Uint8Array): void {
    const isEvent = typeof input === "object" && !ArrayBuffer.isView(input);
    // A copy, as the bytes may have to wait for the program.
    const bytes = isEvent ? encodeInput(input, this.emulator.modes) : Buffer.from(toBytes(input, "send"));
    if (bytes.length === 0 || this.status) return;
    this.start();
    this.program?.write(bytes);
    for (const listener of this.listeners.input) listener(bytes);
  }

  /** Changes the size, and tells the program. The least is 2 columns and 1 row. */
  resize(width: number, height: number): void {
    checkSize(width, height);
    // A pane may try a few sizes before its frame is settled.
    if (this.startTimer) Promise.resolve().then(() => this.start());
    if (Math.max(2, width) === this.width && Math.max(1, height) === this.height) return;
    this.emulator.resize(width, height);
    this.version++;
    this.program?.resize(this.width, this.height);
    for (const listener of this.listeners.resize) listener(this.width, this.height);
    this.changed();
  }

  /** Calls `listener` whenever something happens. Returns a function that stops the calls. */
  on<Name extends keyof SessionEvents>(name: Name, listener: SessionEvents[Name]): () => void {
    if (!Object.hasOwn(this.listeners, name)) {
      throw new TypeError(`on() got ${JSON.stringify(name)}. Write one of ${Object.keys(this.listeners).join(", ")}.`);
    }
    checkCallback(listener, "listener");
    this.listeners[name].add(listener);
    return () => void this.listeners[name].delete(listener);
  }

  /** Ends the program and all that it started, by SIGHUP and then SIGKILL. The screen stays as it is. */
  close(): Promise<Exit> {
    if (this.program) this.program.end();
    else this.finish(this.launch ? { code: null, signal: "SIGHUP" } : { code: 0, signal: null });
    return this.exited;
  }

  /** Ends the program when an app ends. A pane does this for the session that it shows. */
  closeWith(app: App): this {
    if (this.launch && !this.status) void this.exited.then(app.observe({ stop: () => this.close() }));
    return this;
  }

  private start(): void {
    if (!this.startTimer || !this.launch) return;
    clearTimeout(this.startTimer);
    this.startTimer = undefined;
    try {
      this.program = new Program(this.launch, this.width, this.height, (bytes) => this.write(bytes));
      this.program.exited.then((exit) => this.finish(exit));
    } catch (error) {
      this.failToStart({ message: `${this.launch.command}: ${(error as Error).message}`, code: CANNOT_RUN });
    }
  }

  private failToStart({ message, code }: Obstacle): void {
    this.failure = new Error(message);
    this.write(`${safeLine(message)}\r\n`);
    this.finish({ code, signal: null });
  }

  private finish(exit: Exit): void {
    if (this.status) return;
    clearTimeout(this.startTimer);
    this.startTimer = undefined;
    this.status = exit;
    this.resolveExited(exit);
    this.changed();
  }

  private reply(bytes: Uint8Array): void {
    this.program?.reply(bytes);
    for (const listener of this.listeners.input) listener(bytes);
  }

  private changed(): void {
    clearTimeout(this.changeTimer);
    this.changeTimer = undefined;
    for (const listener of this.listeners.change) listener();
  }
}

function toBytes(data: string | Uint8Array, method: string): Uint8Array {
  if (typeof data === "string") return Buffer.from(data);
  if (ArrayBuffer.isView(data)) return data;
  throw new TypeError(`${method}() got ${data === null ? null : typeof data}. Write a string or a Uint8Array.`);
}

function joinLines(lines: { text: string }[]): string {
  return lines.map(({ text }) => text.trimEnd()).join("\n");
}
