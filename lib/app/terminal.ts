import type { Event } from "../input/events.ts";
import { InputParser } from "../input/parser.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import { FullScreen } from "../screen/fullscreen.ts";
import { InlineScreen } from "../screen/inline.ts";
import { PlainScreen } from "../screen/plain.ts";
import type { Screen } from "../screen/screen.ts";
import { safeLine } from "../text/safe.ts";
import type { Driver } from "./driver.ts";
import { Modes } from "./modes.ts";
import type { AppOptions } from "./options.ts";

/** What a terminal tells its app. */
export interface TerminalListener {
  /** Events were parsed from one read, or from a silence. */
  events(events: Event[]): void;
  /** Input was dropped for being over a limit. */
  refused(message: string): void;
  /** Something more is known about the terminal. */
  capabilitiesChanged(): void;
  /** Bytes were written. */
  wrote(bytes: Uint8Array): void;
}

const utf8 = new TextEncoder();

/** An app's link to its driver: the modes, the screen's bytes going out, and events coming in. */
export class Terminal {
  readonly screen: Screen;
  readonly capabilities: Capabilities;
  /** Whether the modes are set, and so frames may be written. */
  active = false;
  /** After {@link leave}, the milliseconds for which the driver should keep reading. */
  lingering = 0;
  private readonly driver: Driver;
  private readonly listener: TerminalListener;
  private readonly modes: Modes;
  private readonly parser: InputParser;
  private parsed: Event[] = [];
  private cancelTimeout: (() => void) | undefined = undefined;

  constructor(
    driver: Driver,
    { mode = "fullscreen", mouse = mode === "fullscreen" }: AppOptions,
    listener: TerminalListener,
  ) {
    this.driver = driver;
    this.listener = listener;
    this.capabilities = { ...driver.capabilities };
    if (!this.capabilities.terminal) this.screen = new PlainScreen();
    else this.screen = mode === "inline" ? new InlineScreen() : new FullScreen();
    this.modes = new Modes(mode === "fullscreen", mouse);
    this.parser = new InputParser({
      event: (event) => this.parsed.push(event),
      reply: () => {},
      refused: (message) => listener.refused(message),
    });
  }

  /** Sets the modes. */
  enter(): void {
    this.active = true;
    if (this.capabilities.terminal) this.write(utf8.encode(this.modes.on));
  }

  /** Undoes the modes. `last` is false when the app means to come back. */
  leave(last: boolean): void {
    this.cancelTimeout?.();
    if (this.active || last) this.write(this.screen.leave(this.active ? this.modes.off : "", last));
    this.active = false;
  }

  /** Sends bytes, if there are any. */
  write(bytes: Uint8Array, deferrable = false): void {
    if (bytes.length === 0) return;
    this.driver.write(bytes, deferrable);
    this.listener.wrote(bytes);
  }

  /** Takes a read from the driver. */
  input(data: Uint8Array | string): void {
    this.parser.feed(data);
    this.deliver();
  }

  /** Puts text on the clipboard with the next frame. */
  copy(text: string): void {
    const binary = Array.from(utf8.encode(text), (byte) => String.fromCharCode(byte)).join("");
    this.send(`\x1b]52;c;${btoa(binary)}\x07`);
  }

  /** Sets the window's title with the next frame. */
  setTitle(title: string): void {
    this.send(`\x1b]2;${safeLine(title)}\x07`);
  }

  /** Asks for a desktop notification with the next frame. */
  notify(message: string): void {
    this.send(`\x1b]9;${safeLine(message)}\x07`);
  }

  private send(sequence: string): void {
    if (this.capabilities.terminal) this.screen.send(sequence);
  }

  private deliver(): void {
    const { parser, parsed } = this;
    this.cancelTimeout?.();
    this.cancelTimeout = undefined;
    if (parser.timeout !== undefined && this.active) {
      this.cancelTimeout = this.driver.setTimer(() => {
        parser.expire();
        this.deliver();
      }, parser.timeout);
    }
    if (parsed.length === 0) return;
    this.parsed = [];
    this.listener.events(parsed);
  }
}
