import { Application } from "../lib/app/application.ts";
import { hasStopped } from "../lib/app/internals.ts";
import type { AppOptions } from "../lib/app/options.ts";
import type { App, Body, Capabilities, ScreenBuffer, TreeNode } from "../lib/core/index.ts";
import { renderBufferToText } from "../lib/screen/buffer.ts";
import { type HTMLOptions, renderBufferToHTML } from "../lib/screen/serialize/html.ts";
import { renderBufferToSVG, type SVGOptions } from "../lib/screen/serialize/svg.ts";
import { renderTreeToOutline } from "../lib/screen/serialize/tree.ts";
import { assertionError } from "./failure.ts";
import { MockDriver } from "./mock-driver.ts";
import { clickInput, findAll, findOne, pointAt, type Query, typingInput } from "./query.ts";
import { settle } from "./settle.ts";

/** Options of a {@link TestBackend}: those of `run`, and what the terminal can do. */
export interface TestOptions extends AppOptions {
  /** What differs from a truecolor terminal with no extensions. */
  capabilities?: Partial<Capabilities>;
}

/** An app as a person sees and uses it. Each action returns once its frame is drawn, and returns this for chaining. */
export class TestBackend {
  readonly driver: MockDriver;
  private readonly options: AppOptions;
  private running: App | undefined;

  constructor(width = 80, height = 24, options: TestOptions = {}) {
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
    if (this.running && !hasStopped(this.running)) this.running.setView(view);
    else {
      // Keys that were pressed at the last app were not meant for this one.
      this.driver.typeahead.length = 0;
      this.running = new Application(view, this.driver, this.options);
    }
    this.driver.flush();
    return this;
  }

  /** Presses keys, one after another: `"tab"`, `"ctrl+s"`. */
  press(...keys: string[]): this {
    this.started();
    for (const key of keys) this.driver.simulateKey(key);
    return this;
  }

  /** Types text. A line end is Enter, and a tab is Tab. */
  type(text: string): this {
    this.started();
    this.driver.simulateInput(typingInput(text));
    return this;
  }

  /** Pastes text. */
  paste(text: string): this {
    this.started();
    this.driver.simulateEvent({ type: "paste", text });
    return this;
  }

  /** Clicks the one element that matches. It is an error if that is out of view, covered, or behind a modal. */
  click(query: Query): this {
    const { x, y } = pointAt(this.tree(), query);
    return this.clickAt(x, y);
  }

  /** Clicks a cell, whatever is there. */
  clickAt(x: number, y: number): this {
    this.started();
    this.driver.simulateInput(clickInput({ x, y }));
    return this;
  }

  /** Moves the pointer onto the one element that matches. */
  hover(query: Query): this {
    this.driver.simulateMouse({ ...pointAt(this.tree(), query), action: "move" });
    return this;
  }

  /** Resizes the screen. */
  resize(width: number, height: number): this {
    this.started();
    this.driver.simulateResize(width, height);
    return this;
  }

  /** Moves the virtual clock on. */
  advance(ms: number): this {
    this.driver.advance(ms);
    return this;
  }

  /** Waits until no task or spawned work is running, and draws the result. Throws after `timeoutMs` of real time. */
  async settle(timeoutMs = 5000): Promise<this> {
    await settle(this.started(), this.driver, timeoutMs);
    return this;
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
    return this.expect(this.text().includes(text), `contain ${JSON.stringify(text)}`);
  }

  /** Throws, showing the screen, if it holds this text. */
  assertNotContains(text: string): this {
    return this.expect(!this.text().includes(text), `not contain ${JSON.stringify(text)}`);
  }

  private expect(holds: boolean, expectation: string): this {
    if (holds) return this;
    throw assertionError(
      `Expected the screen to ${expectation}. It shows:\n${this.text().trimEnd().replace(/^/gm, "  │")}`,
    );
  }

  /** The app, with any frame that was asked for drawn: a person would not see the screen before that. */
  private drawn(): App {
    if (!hasStopped(this.started())) this.driver.flush();
    return this.app;
  }

  private started(): App {
    if (this.running) return this.running;
    throw new Error("Nothing has been rendered. Call render(view) first.");
  }
}
