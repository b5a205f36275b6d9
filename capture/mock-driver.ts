import type { Driver, DriverHost } from "../lib/app/driver.ts";
import { encodeEvent } from "../lib/input/encode.ts";
import type { Event, KeyEvent, MouseEvent } from "../lib/input/events.ts";
import { type Capabilities, DEFAULT_CAPABILITIES } from "../lib/screen/capabilities.ts";
import { checkSize } from "../lib/screen/surface.ts";

/** An event whose `type` may be left out. */
export type Loose<Kind extends Event> = Omit<Kind, "type"> & { type?: Kind["type"] };

const utf8 = new TextDecoder();

/**
 * A terminal with no terminal, for `run(view, { driver })`: a size, a virtual clock, and a record of what was written.
 * Each `simulate` call, and `advance`, returns once its frame is written, and rethrows the view's error.
 */
export class MockDriver implements Driver {
  width: number;
  height: number;
  readonly capabilities: Capabilities;
  readonly virtual = true;
  /** Set it to have frames skipped, as for a slow connection; then call {@link drain}. */
  backedUp = false;
  /** Keys that an app ended too soon to handle. The next app on this driver gets them. */
  readonly typeahead: Event[] = [];
  /** Everything written since the start, or since {@link clearWrittenData}. */
  writtenData = "";
  private host: DriverHost | undefined;
  private time = 0;
  private timers: { due: number; callback: () => void }[] = [];

  /** With no `capabilities`, it is a truecolor terminal with no extensions. */
  constructor(width = 80, height = 24, capabilities: Partial<Capabilities> = {}) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.capabilities = { ...DEFAULT_CAPABILITIES, ...capabilities };
  }

  /** Presses a key, by name (`"enter"`, `"ctrl+s"`) or as an event. */
  simulateKey(key: string | Loose<KeyEvent>): void {
    this.simulateEvent(typeof key === "string" ? { type: "key", key } : { ...key, type: "key" });
  }

  /** Does something with the mouse. */
  simulateMouse(event: Loose<MouseEvent>): void {
    this.simulateEvent({ ...event, type: "mouse" });
  }

  /** Resizes the terminal. */
  simulateResize(width: number, height: number): void {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.running().resized();
    this.flush();
  }

  /** Sends any event. All but a resize go as bytes, through the real parser. */
  simulateEvent(event: Event): void {
    if (event?.type === "resize") this.simulateResize(event.width, event.height);
    else this.simulateInput(encodeEvent(event));
  }

  /** Sends raw input as one read. A bare ESC at its end waits for {@link advance}, as a real one waits for silence. */
  simulateInput(data: string | Uint8Array): void {
    this.running().input(data);
    this.flush();
  }

  /** Moves the clock on, running each timer and frame that falls due at its own time. */
  advance(ms: number): void {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`advance() got ${ms}. Write milliseconds from 0 up.`);
    const end = this.time + ms;
    this.flush();
    for (let timer = this.timers[0]; timer?.due <= end; timer = this.timers[0]) {
      this.timers.shift();
      this.time = timer.due;
      timer.callback();
    }
    this.time = end;
    this.flush();
  }

  /** Draws any frame that has been asked for, with the clock left alone. */
  flush(): void {
    this.host?.flush();
  }

  /** Ends {@link backedUp}, and draws the frame that was waiting. */
  drain(): void {
    this.backedUp = false;
    this.running().drained();
    this.flush();
  }

  /** Empties {@link writtenData}. */
  clearWrittenData(): void {
    this.writtenData = "";
  }

  now(): number {
    return this.time;
  }

  setTimer(callback: () => void, ms: number): () => void {
    const timer = { due: this.time + ms, callback };
    this.timers.splice(this.timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  start(host: DriverHost): void {
    this.host = host;
  }

  write(bytes: Uint8Array): void {
    this.writtenData += utf8.decode(bytes);
  }

  stop(): void {}

  private running(): DriverHost {
    if (this.host) return this.host;
    throw new Error("No app is running on this driver. Write run(view, { driver }) first.");
  }
}
