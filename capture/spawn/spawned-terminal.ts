import type { ScreenBuffer, Style } from "../../lib/core/index.ts";
import type { Event } from "../../lib/input/events.ts";
import { ColorDepth, checkDepth } from "../../lib/style/depth.ts";
import type { SessionOptions } from "../../lib/terminal/options.ts";
import type { Exit } from "../../lib/terminal/program.ts";
import { TerminalSession } from "../../lib/terminal/session.ts";
import { isResize, parseInput, type Step } from "../actions.ts";
import { assertionError } from "../assertion-error.ts";
import { assertEmits, assertNotEmits, assertStyled, type Needle } from "../assertions.ts";
import { bytesSnapshot } from "../bytes-snapshot.ts";
import { terminalVariables } from "../environment.ts";
import { inputOf } from "../gestures.ts";
import { PtyFrame } from "../pty-frame.ts";
import { realTimer } from "../real-time.ts";
import { assertContains, showScreen } from "../screen-messages.ts";
import { screenSnapshot } from "../screen-snapshot.ts";
import { assertSnapshot } from "../snapshot.ts";
import { User } from "../user.ts";
import { type WaitOptions, waitFor } from "../waiting.ts";

/** Options of `spawnTerminal`. */
export interface SpawnOptions extends Pick<SessionOptions, "cwd" | "env" | "width" | "height" | "scrollback"> {
  /** The depth that the program's environment states; `TrueColor` if left out. */
  colorDepth?: ColorDepth;
  /** How long the program may run before it is ended, in milliseconds; 30,000 if left out. */
  timeout?: number;
}

/** How many bytes of output are kept for the assertions on bytes. */
const OUTPUT_KEPT = 16 * 2 ** 20;
/** The pause after Escape. Without one, a program would read Escape and the next key as one chord with Alt. */
const AFTER_ESCAPE_MS = 150;

/** The variables for a program: a local UTF-8 terminal, with no way to the user's desktop and its clipboard. */
function environmentFor(depth: ColorDepth): SessionOptions["env"] {
  const outer = Object.keys(process.env).filter((name) =>
    /^(LC_.*|LANGUAGE|SSH_(TTY|CLIENT|CONNECTION)|(WAYLAND_)?DISPLAY)$/.test(name),
  );
  return {
    ...Object.fromEntries(outer.map((name) => [name, undefined])),
    ...terminalVariables(depth),
    ...(depth === 0 && { NO_COLOR: "1" }),
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
  };
}

/** Throws, in place of the `tree()` that only an app has. */
export function noTree(): never {
  throw new TypeError("A spawned program has no tree and no commands. Press its keys, or give a cell as { x, y }.");
}

/** The events of a step. Throws for one that needs a tree. */
function eventsOf(step: Step): Event[] {
  if (typeof step === "string") return parseInput(step);
  if (typeof step === "function") return inputOf(step, noTree).flatMap(parseInput);
  return isResize(step) ? [step] : noTree();
}

/** A program in a real pty. An action returns before the program has reacted, so follow it with {@link waitFor}. */
export class SpawnedTerminal extends User<SpawnedTerminal> {
  /** The terminal that it runs in. */
  readonly session: TerminalSession;
  /** Resolves once it has ended and its output is on the screen. Rejects, showing the screen, if its time ran out. */
  readonly exited: Promise<Exit>;
  private readonly depth: ColorDepth;
  private chunks: Uint8Array[] = [];
  private written = 0;
  /** The input that waits for the pause after an Escape. */
  private readonly unsent: Event[] = [];
  private cancelPause: (() => void) | undefined = undefined;
  /** Set when its time has run out. */
  private timeoutError: Error | undefined = undefined;

  constructor(command: string, args: readonly string[], options: SpawnOptions) {
    super();
    if (typeof command !== "string" || !Array.isArray(args) || typeof options !== "object") {
      throw new TypeError('Write spawnTerminal("git", ["log"], { cwd }): a command, an array and options.');
    }
    const { colorDepth = ColorDepth.TrueColor, timeout = 30_000, width = 80, env, ...rest } = options;
    checkDepth(colorDepth);
    if (!(typeof timeout === "number" && timeout > 0)) {
      throw new RangeError(`The timeout is ${String(timeout)}. Write milliseconds above 0, or Infinity.`);
    }
    this.depth = colorDepth;
    const variables = { ...environmentFor(colorDepth), ...env };
    const session = new TerminalSession({ ...rest, command, args, width, env: variables });
    if (session.error) throw session.error;
    this.session = session;
    session.on("output", (bytes) => {
      this.written += bytes.length;
      if (this.written <= OUTPUT_KEPT) this.chunks.push(bytes);
      else this.chunks = [];
    });
    const cancel = realTimer(() => {
      // The screen is read first, as a program may clear it on its way out.
      this.timeoutError = assertionError(
        `${command} was ended, as it still ran after ${timeout} ms. ${showScreen(this)}`,
      );
      session.close();
    }, timeout);
    this.exited = session.exited.then((exit) => {
      cancel();
      this.cancelPause?.();
      if (this.timeoutError) throw this.timeoutError;
      return exit;
    });
    // A test that is in a wait gets the error from that.
    this.exited.catch(() => {});
  }

  /** A copy of the screen's cells. */
  get buffer(): ScreenBuffer {
    return this.session.buffer;
  }

  /** The screen as text: a line a row, right-trimmed. */
  text(): string {
    return this.session.text();
  }

  /** What has scrolled off the top, as text. */
  scrollback(): string {
    return this.session.scrollback();
  }

  /** The bytes that the program has written since it started, or since {@link clearOutput}. */
  output(): PtyFrame {
    if (this.written <= OUTPUT_KEPT) return new PtyFrame(Buffer.concat(this.chunks));
    throw new RangeError("The output is past the limit of 16 MiB. Call clearOutput() before the part that matters.");
  }

  /** Empties {@link output}, so that the assertions on bytes see only what follows. */
  clearOutput(): this {
    this.chunks = [];
    this.written = 0;
    return this;
  }

  /** Waits until text is on the screen or in the scrollback, or a function returns true. A failure ends the program. */
  async waitFor(wanted: string | RegExp | (() => unknown), options?: WaitOptions): Promise<this> {
    const { session } = this;
    const screen = {
      text: () => session.text(),
      scrollback: () => session.scrollback(),
      watch: (changed: () => void) => session.on("change", changed),
      ended: () => session.exit !== undefined,
    };
    try {
      await waitFor(screen, wanted, options);
      return this;
    } catch (error) {
      const cause = this.timeoutError ?? error;
      await this.close();
      throw cause;
    }
  }

  /** Throws, showing the screen, unless it holds this text. */
  assertContains(text: string): this {
    assertContains(this, text);
    return this;
  }

  /** Throws, showing the screen, if it holds this text. */
  assertNotContains(text: string): this {
    assertContains(this, text, false);
    return this;
  }

  /** Throws unless the {@link output} holds the needle. */
  assertEmits(needle: Needle): this {
    assertEmits(this.output(), needle);
    return this;
  }

  /** Throws if the {@link output} holds the needle. */
  assertNotEmits(needle: Needle): this {
    assertNotEmits(this.output(), needle);
    return this;
  }

  /** Throws unless the {@link output} writes `text` in this style. What `style` leaves out may be anything. */
  assertStyled(text: string, style: Style): this {
    assertStyled(this.output(), text, style, this.depth);
    return this;
  }

  /** Throws unless the file holds this screen with its styles and the scrollback; or, with `bytes`, the {@link output}. */
  assertSnapshot(file: string | URL, { bytes = false }: { bytes?: boolean } = {}): this {
    assertSnapshot(file, bytes ? bytesSnapshot(this.output()) : screenSnapshot(this.buffer, this.scrollback()));
    return this;
  }

  /** Ends the program and all that it started, if it still runs. The screen can still be read. It never rejects. */
  close(): Promise<Exit> {
    return this.session.close();
  }

  /** The way in for `shot --exec`, whose steps are already checked. A test uses `press`, `type` and the rest. */
  override act(steps: Step[]): this {
    for (const event of steps.flatMap(eventsOf)) this.unsent.push(event);
    if (!this.cancelPause) this.sendInput();
    return this;
  }

  /** Sends the waiting input, in the form that the program has asked for, up to the next Escape. */
  private sendInput(): void {
    const { session, unsent } = this;
    this.cancelPause = undefined;
    const escapeAt = unsent.findIndex((event) => event.type === "key" && event.key === "escape");
    for (const event of unsent.splice(0, escapeAt < 0 ? unsent.length : escapeAt + 1)) {
      if (event.type === "resize") session.resize(event.width, event.height);
      else session.send(event);
    }
    if (escapeAt >= 0) this.cancelPause = realTimer(() => this.sendInput(), AFTER_ESCAPE_MS);
  }
}
