import type { Event } from "../input/events.ts";
import { InputParser } from "../input/parser.ts";
import type { Token } from "../text/escapes.ts";
import type { Driver } from "./driver.ts";

/** What the input needs of its terminal. */
export interface InputListener {
  /** Whether the app is on the terminal. Input that was on its way when the app paused is dropped. */
  active(): boolean;
  /** Sees each event first, and may change it. Returns false to drop it. */
  admit(event: Event): boolean;
  /** Events were parsed from one read, or from a silence. */
  events(events: Event[]): void;
  /** A sequence came that is no event. */
  reply(token: Token): void;
  /** Input was dropped for being over a limit. */
  refused(message: string): void;
}

/** Turns a driver's reads and silences into events, and carries unhandled keys from one app to the next. */
export class TerminalInput {
  readonly parser: InputParser;
  private readonly driver: Driver;
  private readonly listener: InputListener;
  private parsed: Event[] = [];
  /** Whether the app has ended, so that what is typed belongs to the next. */
  private passesOn = false;
  private cancelTimeout: (() => void) | undefined = undefined;

  constructor(driver: Driver, listener: InputListener) {
    this.driver = driver;
    this.listener = listener;
    this.parser = new InputParser({
      event: (event) => this.take(event),
      reply: listener.reply,
      refused: listener.refused,
    });
  }

  /** Takes a read from the driver. */
  feed(data: Uint8Array | string): void {
    const { parser, driver } = this;
    parser.linuxConsole ||= driver.linuxConsole ?? false;
    parser.unmarkedPastes = driver.unmarkedPastes ?? false;
    parser.feed(data);
    this.deliver();
  }

  /** Stops waiting for the rest of what was half read. */
  pause(): void {
    this.cancelTimeout?.();
  }

  /** Takes the keys that the last app left. They come before any others, once the program has had its turn. */
  takeTypeahead(): void {
    this.parsed = this.driver.typeahead?.splice(0) ?? [];
    if (this.parsed.length > 0) this.cancelTimeout = this.driver.setTimer(() => this.deliver(), 0);
  }

  /** Gives the app the last app's keys now. */
  flushTypeahead(): void {
    if (this.parsed.length > 0) this.deliver();
  }

  /**
   * Leaves these events for the next app, and after them whatever else is typed. With `one\rtwo\r` in one read, an app
   * that quits at the first Enter leaves `two\r`.
   */
  passOn(events: Event[]): void {
    this.passesOn = true;
    for (const event of [...events, ...this.parsed.splice(0)]) this.take(event);
  }

  private take(event: Event): void {
    if (this.passesOn) {
      // A click or a resize would not mean the same to the next app.
      if (event.type === "key" || event.type === "paste") this.driver.typeahead?.push(event);
    } else if (this.listener.active() && this.listener.admit(event)) this.parsed.push(event);
  }

  private deliver(): void {
    const { parser, parsed } = this;
    this.cancelTimeout?.();
    this.cancelTimeout = undefined;
    if (parser.timeout !== undefined && this.listener.active()) {
      // If the program was busy, the rest may be waiting to be read. The second timer lets that happen first.
      this.cancelTimeout = this.driver.setTimer(() => {
        this.cancelTimeout = this.driver.setTimer(() => {
          parser.expire();
          this.deliver();
        }, 0);
      }, parser.timeout);
    }
    if (parsed.length === 0) return;
    this.parsed = [];
    this.listener.events(parsed);
  }
}
