import { hasStopped, internalsOf } from "../lib/app/internals.ts";
import type { App, Body, Event, Style } from "../lib/core/index.ts";
import type { Capabilities } from "../lib/screen/capabilities.ts";
import { type ColorDepth, checkDepth } from "../lib/style/depth.ts";
import { perform, type Step } from "./actions.ts";
import { assertEmits, assertNotEmits, assertStyled, type Needle } from "./assertions.ts";
import { bytesSnapshot } from "./bytes-snapshot.ts";
import type { MockDriver } from "./mock-driver.ts";
import { PtyFrame } from "./pty-frame.ts";
import { assertSnapshot } from "./snapshot.ts";
import { TestBackend, type TestOptions } from "./test-backend.ts";
import { User } from "./user.ts";
import type { WaitOptions, Wanted } from "./waiting.ts";

/**
 * Renders views to the bytes that a terminal would get, and asserts on them. Each render, action and wait gives one
 * frame. State and focus carry over.
 */
export class PtyBackend extends User<PtyFrame> {
  private readonly screen: TestBackend;
  private readonly driver: MockDriver;
  private readonly frames: PtyFrame[] = [];
  private diffs = false;
  private stopCollecting = (): void => {};

  /** `options` are those of `run`, and `capabilities`. */
  constructor(width: number, height: number, { colorDepth, ...options }: TestOptions = {}) {
    super();
    this.screen = new TestBackend(width, height, options);
    this.driver = this.screen.driver;
    if (colorDepth !== undefined) this.withColorDepth(colorDepth);
  }

  /** The app that {@link render} started. */
  get app(): App {
    return this.screen.app;
  }

  /** Sets the colour depth, which is `TrueColor` at first. */
  withColorDepth(colorDepth: ColorDepth): this {
    return this.withCapabilities({ colorDepth });
  }

  /** States what the terminal can do, such as `{ images: "kitty" }`. */
  withCapabilities(capabilities: Partial<Omit<Capabilities, "terminal">>): this {
    const stated = Object.assign(this.driver.capabilities, capabilities);
    checkDepth(stated.colorDepth);
    const { app } = this.driver;
    if (app) internalsOf(app).setCapabilities(stated);
    app?.setColorDepth(stated.colorDepth);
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
    driver.backedUp = true;
    if (!driver.app || hasStopped(driver.app)) this.screen.render(view);
    return this.oneFrame(() => {
      this.app.setView(view);
      for (const event of events) driver.simulateEvent(event);
    });
  }

  /** Moves the virtual clock on. */
  advance(ms: number): PtyFrame {
    const finish = this.collect();
    this.screen.advance(ms);
    return this.afterTime(finish());
  }

  /** Waits until no task or spawned work is running, as `TestBackend` does. */
  async settle(timeoutMs?: number): Promise<PtyFrame> {
    const finish = this.collect();
    await this.screen.settle(timeoutMs);
    return this.afterTime(finish());
  }

  /** Waits for the screen to show something, as `TestBackend` does. */
  async waitFor(wanted: Wanted, options?: WaitOptions): Promise<PtyFrame> {
    const finish = this.collect();
    await this.screen.waitFor(wanted, options);
    return this.afterTime(finish());
  }

  /** What has been printed, as text. */
  scrollback(): string {
    return this.driver.scrollback();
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

  /** Throws unless the file holds the bytes of the last frame. */
  assertSnapshot(file: string | URL): void {
    assertSnapshot(file, bytesSnapshot(this.last()));
  }

  protected override act(steps: Step[]): PtyFrame {
    return this.oneFrame(() => {
      for (const step of steps) perform(this.app, step, (bytes) => this.driver.simulateInput(bytes));
    });
  }

  /** With the output held back, `action` is dealt with but nothing is drawn until it is over. */
  private oneFrame(action: () => void): PtyFrame {
    const { driver, app } = this;
    const finish = this.collect();
    driver.backedUp = true;
    try {
      if (!this.diffs) internalsOf(app).forgetScreen();
      app.requestFrame();
      action();
      driver.drain();
    } finally {
      driver.backedUp = false;
    }
    return this.add(finish());
  }

  /** Time may have drawn many frames. They count as one: all their bytes, or else a first paint of the last. */
  private afterTime(bytes: Uint8Array): PtyFrame {
    return this.diffs || hasStopped(this.app) ? this.add(bytes) : this.oneFrame(() => {});
  }

  /** Returns a function that gives the bytes of the frames from now until it is called. */
  private collect(): () => Uint8Array {
    const written: Uint8Array[] = [];
    // An earlier call may have ended in an error.
    this.stopCollecting();
    this.stopCollecting = this.app.observe({ frame: ({ bytes }) => written.push(bytes) });
    return () => {
      this.stopCollecting();
      this.driver.clearWrittenData();
      return Buffer.concat(written);
    };
  }

  private add(bytes: Uint8Array): PtyFrame {
    this.frames.push(new PtyFrame(bytes));
    return this.last();
  }

  private last(): PtyFrame {
    const frame = this.frames.at(-1);
    if (frame) return frame;
    throw new Error("No frame has been rendered. Call render(view) first.");
  }
}
