import { AccessibleOutput } from "../lib/app/accessible.ts";
import { Application } from "../lib/app/application.ts";
import { hasStopped } from "../lib/app/internals.ts";
import type { AppOptions } from "../lib/app/options.ts";
import type { App, Body, Capabilities, ScreenBuffer, TreeNode } from "../lib/core/index.ts";
import { renderBufferToText } from "../lib/screen/buffer.ts";
import { type HTMLOptions, renderBufferToHTML } from "../lib/screen/serialize/html.ts";
import { renderBufferToSVG, type SVGOptions } from "../lib/screen/serialize/svg.ts";
import { renderTreeToOutline } from "../lib/screen/serialize/tree.ts";
import { perform, type Step } from "./actions.ts";
import { MockDriver } from "./mock-driver.ts";
import { findAll, findOne, type Query } from "./query.ts";
import { assertContains } from "./screen-messages.ts";
import { screenSnapshot } from "./screen-snapshot.ts";
import { settle, watchable } from "./settle.ts";
import { assertSnapshot } from "./snapshot.ts";
import { User } from "./user.ts";
import { DEFAULT_TIMEOUT_MS, type WaitOptions, type Wanted, waitFor } from "./waiting.ts";

/** Options of a {@link TestBackend}: those of `run`, and what the terminal can do. */
export interface TestOptions extends AppOptions {
  /** What differs from a truecolor terminal with no extensions. */
  capabilities?: Partial<Capabilities>;
}

/** An app as a person sees and uses it. Each action returns once its frame is drawn, and returns this for chaining. */
export class TestBackend extends User<TestBackend> {
  /** An app that is started on this, as by `run(view, { driver })`, takes the place of one from {@link render}. */
  readonly driver: MockDriver;
  private readonly options: AppOptions;
  private rendered: App | undefined;

  constructor(width = 80, height = 24, options: TestOptions = {}) {
    super();
    this.driver = new MockDriver(width, height, options.capabilities);
    this.options = options;
  }

  /** The app that {@link render} started. */
  get app(): App {
    return this.started();
  }

  /** The cells of the screen. */
  get buffer(): ScreenBuffer {
    return this.drawn().buffer;
  }

  /** Draws a view. Called again, it replaces the view, and state and focus carry over. */
  render(view: Body): this {
    const { app } = this.driver;
    if (app && !hasStopped(app)) app.setView(view);
    else {
      // Keys that were pressed at the last app were not meant for this one.
      this.driver.typeahead.length = 0;
      this.rendered = new Application(view, this.driver, this.options, AccessibleOutput);
    }
    this.driver.flush();
    return this;
  }

  /** Moves the virtual clock on. */
  advance(ms: number): this {
    this.driver.advance(ms);
    return this;
  }

  /**
   * Waits until no task or spawned work is running, and draws the result. The clock moves through their sleeps. Throws
   * after `timeoutMs` of real time.
   */
  async settle(timeoutMs = DEFAULT_TIMEOUT_MS): Promise<this> {
    this.started();
    await settle(this.driver, timeoutMs);
    return this;
  }

  /** Waits until text is shown or printed, a query finds an element, or a function returns true. */
  async waitFor(wanted: Wanted, options?: WaitOptions): Promise<this> {
    const { driver } = this;
    // A program that starts its own apps may be about to start the next.
    const ended = (): boolean => this.rendered !== undefined && driver.app === this.rendered && hasStopped(this.app);
    const clock = watchable(driver, options?.timeout ?? DEFAULT_TIMEOUT_MS, ended);
    // Unlike other reads, a wait rethrows the error that has ended the app.
    const read =
      <Value>(value: () => Value) =>
      (): Value => {
        driver.flush();
        return value();
      };
    const screen = {
      ...clock,
      text: read(() => (driver.app ? this.text() : "")),
      tree: read(() => driver.app?.tree()),
      scrollback: () => driver.scrollback(),
    };
    await waitFor(screen, typeof wanted === "function" ? read(wanted) : wanted, options);
    return this;
  }

  /** What has been printed, as text: the lines above an inline app, or those that a fullscreen one leaves at exit. */
  scrollback(): string {
    this.drawn();
    return this.driver.scrollback();
  }

  /** The screen as text: a line a row, right-trimmed. */
  text(): string {
    return renderBufferToText(this.buffer);
  }

  /** The screen as HTML. */
  html(options?: HTMLOptions): string {
    return renderBufferToHTML(this.buffer, options);
  }

  /** The screen as an SVG picture. */
  svg(options?: SVGOptions): string {
    return renderBufferToSVG(this.buffer, options);
  }

  /** The role/name tree as an indented outline, a node a line. */
  outline(): string {
    return renderTreeToOutline(this.tree());
  }

  /** The role/name tree. */
  tree(): TreeNode {
    return this.drawn().tree();
  }

  /** The one element that matches. None, or several, is an error that lists the candidates. */
  get(query: Query): TreeNode {
    return findOne(this.tree(), query);
  }

  /** Every element that matches, which may be none. */
  getAll(query: Query): TreeNode[] {
    return findAll(this.tree(), query);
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

  /** Throws, showing the cells that differ, unless the file holds this screen with its styles, and the scrollback. */
  assertSnapshot(file: string | URL): this {
    assertSnapshot(file, screenSnapshot(this.buffer, this.scrollback()));
    return this;
  }

  protected override act(steps: Step[]): this {
    const { driver } = this;
    for (const step of steps) {
      // Keys may come ahead of a frame, but what a query or a command finds must be up to date.
      perform(typeof step === "string" ? this.started() : this.drawn(), step, (bytes) => driver.simulateInput(bytes));
      driver.flush();
    }
    return this;
  }

  /** The app, with any frame that was asked for drawn: a person would not see the screen before that. */
  private drawn(): App {
    if (!hasStopped(this.started())) this.driver.flush();
    return this.app;
  }

  private started(): App {
    if (this.driver.app) return this.driver.app;
    throw new Error("Nothing has been rendered. Call render(view) first.");
  }
}
