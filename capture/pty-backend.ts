import { Application } from "../lib/app/application.ts";
import { hasStopped, internalsOf } from "../lib/app/internals.ts";
import type { App, Body, Event, Style } from "../lib/core/index.ts";
import type { Capabilities } from "../lib/screen/capabilities.ts";
import { type ColorDepth, checkDepth } from "../lib/style/depth.ts";
import { assertEmits, assertNotEmits, assertStyled, type Needle } from "./assertions.ts";
import { MockDriver } from "./mock-driver.ts";
import { PtyFrame } from "./pty-frame.ts";

/** Renders views to the bytes that a terminal would get, and asserts on them. State and focus carry across renders. */
export class PtyBackend {
  private readonly driver: MockDriver;
  private readonly frames: PtyFrame[] = [];
  private app: App | undefined;
  private diffs = false;

  constructor(width: number, height: number) {
    this.driver = new MockDriver(width, height);
  }

  /** Sets the colour depth, which is `TrueColor` at first. */
  withColorDepth(colorDepth: ColorDepth): this {
    return this.withCapabilities({ colorDepth });
  }

  /** States what the terminal can do, such as `{ images: "kitty" }`. */
  withCapabilities(capabilities: Partial<Omit<Capabilities, "terminal">>): this {
    const stated = Object.assign(this.driver.capabilities, capabilities);
    checkDepth(stated.colorDepth);
    if (this.app) internalsOf(this.app).setCapabilities(stated);
    this.app?.setColorDepth(stated.colorDepth);
    return this;
  }

  /** Keeps the screen between renders, so that each frame after the first is the real diff. */
  withDiffs(): this {
    this.diffs = true;
    return this;
  }

  /** Renders one frame. Unless {@link withDiffs} was called, it is a whole first paint on a fresh screen. */
  render(view: Body): PtyFrame {
    return this.renderWithEvents([], view);
  }

  /** Gives the view the events, then renders one frame. */
  renderWithEvents(events: readonly Event[], view: Body): PtyFrame {
    const { driver } = this;
    // With the output held back, events are handled but nothing is drawn until they all have been.
    driver.backedUp = true;
    driver.typeahead.length = 0;
    if (!this.app || hasStopped(this.app)) this.app = new Application(view, driver, {});
    const { app } = this;
    let raw: Uint8Array = new Uint8Array();
    const stopObserving = app.observe({
      frame({ bytes }) {
        raw = bytes;
      },
    });
    try {
      if (!this.diffs) internalsOf(app).forgetScreen();
      app.setView(view);
      for (const event of events) driver.simulateEvent(event);
      driver.drain();
    } finally {
      stopObserving();
      driver.clearWrittenData();
    }
    const frame = new PtyFrame(raw);
    this.frames.push(frame);
    return frame;
  }

  /** Every frame so far, oldest first. */
  framesRaw(): PtyFrame[] {
    return [...this.frames];
  }

  /** The bytes of the last frame. */
  lastRaw(): Uint8Array {
    return this.last().raw;
  }

  /** Throws unless the last frame holds the needle. */
  assertEmits(needle: Needle): void {
    assertEmits(this.last(), needle);
  }

  /** Throws if the last frame holds the needle. */
  assertNotEmits(needle: Needle): void {
    assertNotEmits(this.last(), needle);
  }

  /** Throws unless the last frame writes `text` in this style. What `style` leaves out may be anything. */
  assertStyled(text: string, style: Style): void {
    assertStyled(this.last(), text, style, this.driver.capabilities.colorDepth);
  }

  private last(): PtyFrame {
    const frame = this.frames.at(-1);
    if (frame) return frame;
    throw new Error("No frame has been rendered. Call render(view) first.");
  }
}
