import type { TreeNode } from "../core/elements/semantics.ts";
import type { Route } from "../core/input/route.ts";
import { Scene } from "../core/scene.ts";
import type { App, FrameReport, Mode, Observer } from "../core/ui/app.ts";
import type { Body } from "../core/ui/primitives.ts";
import type { Event } from "../input/events.ts";
import type { ScreenBuffer } from "../screen/buffer.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import { checkSize } from "../screen/surface.ts";
import type { ColorDepth } from "../style/depth.ts";
import type { Stylesheet } from "../style/stylesheet.ts";
import type { Theme, ThemeName } from "../style/theme.ts";
import { type SymbolSet, withSymbols } from "../text/symbols.ts";
import type { AccessibleOutput } from "./accessible.ts";
import { createContext } from "./context.ts";
import { Done } from "./done.ts";
import { FrameLoop, type FrameOwner } from "./frame-loop.ts";
import type { AppInternals, TestDriver } from "./internals.ts";
import { Journal } from "./journal.ts";
import { isOver, type Lifecycle, type Outcome } from "./lifecycle.ts";
import { type AppOptions, presentationOf } from "./options.ts";
import { Printer } from "./printer.ts";
import { SceneHost } from "./scene-host.ts";
import { Terminal } from "./terminal.ts";
import { type AppParts, type InputSource, wireDriverHost, wireInternals } from "./wiring.ts";

/** A view running on a driver. It joins the parts, and holds how the app ends; the work is theirs. */
export class Application<Result = unknown> implements App<Result>, FrameOwner {
  readonly done: Done<Result | undefined>;
  /** For `internalsOf`. */
  readonly internals: AppInternals;
  readonly accessible: boolean;
  readonly symbols: SymbolSet;
  observers: Observer[];
  /** Where the latest input came from. Only the person at the terminal may reach the process and its clipboard. */
  private source: InputSource = "terminal";
  private state: Lifecycle<Result> = { phase: "running" };
  private settle!: (outcome: Promise<Result | undefined>) => void;
  private readonly driver: TestDriver;
  private readonly host: SceneHost;
  private readonly scene: Scene;
  private readonly terminal: Terminal;
  private readonly frames: FrameLoop;
  private readonly journal: Journal;
  private readonly printer: Printer;
  private readonly speech: AccessibleOutput | undefined;

  /**
   * Starts the app. The first frame is written before this returns. `Speech` is passed in so that a page, which has no
   * accessible output, does not bundle the narrator.
   */
  constructor(view: Body, driver: TestDriver, options: AppOptions, Speech: typeof AccessibleOutput | undefined) {
    const { accessible, motion, symbols } = presentationOf(options, driver);
    this.accessible = accessible;
    this.symbols = symbols;
    this.driver = driver;
    this.observers = driver.observer ? [driver.observer] : [];
    this.done = new Done((resolve) => {
      this.settle = resolve;
    });
    this.host = new SceneHost(this, driver, { ...options, accessible, motion });
    this.scene = new Scene(this.host, createContext(), options);
    this.terminal = new Terminal(
      driver,
      { ...options, accessible },
      {
        events: (events) => this.receive(events, "terminal"),
        refused: (message) => this.refuse(message),
        capabilitiesChanged: () => this.requestFrame(),
        drawing: () => this.frames.busy,
        copiesOutput: () => this.observers.some((observer) => observer.output),
        wrote: (bytes) => this.tell((observer) => observer.output?.(bytes.slice())),
      },
    );
    this.journal = new Journal(
      this.terminal.printed,
      () => this.host.colorDepth,
      (text) => this.tell((observer) => observer.print?.(text())),
    );
    const { spoken, mode } = this.terminal;
    this.speech = spoken && Speech && new Speech(this.scene, spoken, this.journal, mode === "fullscreen");
    this.frames = new FrameLoop(view, driver, this.terminal, this.scene, this, options.maxFps ?? 60);
    const { host, scene, terminal, frames, journal, speech } = this;
    this.printer = new Printer({ driver, scene, terminal, frames, journal, speech }, () => isOver(this.state));
    const parts: AppParts = {
      app: this,
      driver,
      host,
      scene,
      terminal,
      frames,
      printer: this.printer,
      state: () => this.state,
      receive: (events, source) => this.receive(events, source),
      pause: () => this.pause(),
      resume: () => this.resume(),
    };
    this.internals = wireInternals(parts);
    this.resize(driver.width, driver.height);
    driver.attach?.(this);
    driver.start(wireDriverHost(parts));
    this.terminal.takeTypeahead();
    this.terminal.enter();
    this.frames.frame("now");
  }

  get stopping(): boolean {
    return this.state.outcome !== undefined;
  }

  get interrupted(): boolean {
    return this.state.outcome?.kind === "interrupted";
  }

  get signals(): boolean {
    return !this.driver.inPage && this.source !== "page";
  }

  get buffer(): ScreenBuffer {
    return this.terminal.screen.buffer;
  }

  get capabilities(): Readonly<Capabilities> {
    return { ...this.terminal.capabilities, colorDepth: this.host.colorDepth };
  }

  get mode(): Mode {
    return this.terminal.mode;
  }

  get logs(): readonly string[] {
    return this.journal.logs;
  }

  get lastFrame(): FrameReport {
    return this.frames.last;
  }

  tree(): TreeNode {
    return this.scene.describe();
  }

  requestFrame(afterMs?: number): void {
    if (afterMs !== undefined && (typeof afterMs !== "number" || Number.isNaN(afterMs))) {
      throw new TypeError(
        `requestFrame() got ${String(afterMs)}. Write requestFrame() or a delay, as in requestFrame(100).`,
      );
    }
    if (!this.stopping) this.frames.request(afterMs);
    this.driver.frameRequested?.();
  }

  runCommand(name: string): void {
    if (!this.stopping) this.frames.runCommand(String(name));
  }

  renderNow(): void {
    if (!this.stopping) this.frames.frame("now");
  }

  repaint(): void {
    this.speech?.repeat();
    if (this.terminal.active) this.terminal.screen.invalidate();
    this.renderNow();
  }

  setView(view: Body): void {
    this.frames.setView(view);
    this.driver.frameRequested?.();
  }

  setMode(mode: Mode): void {
    if (this.stopping || !this.terminal.setMode(mode)) return;
    this.scene.limit = this.terminal.heightLimit(this.host.height);
    this.scene.restyle();
    this.renderNow();
  }

  clear(options?: { scrollback?: boolean }): void {
    const scrollback = options?.scrollback === true;
    this.terminal.clear(scrollback);
    if (scrollback) this.tell((observer) => observer.clearScrollback?.());
    this.printer.deliver();
    this.requestFrame();
  }

  setTheme(choice: Theme | ThemeName): void {
    if (this.host.setTheme(choice)) this.scene.restyle();
  }

  setStylesheet(stylesheet: Stylesheet): void {
    if (this.host.setStylesheet(stylesheet)) this.scene.restyle();
  }

  setColorDepth(depth: ColorDepth): void {
    if (!this.host.setColorDepth(depth)) return;
    this.terminal.screen.invalidate();
    this.scene.restyle();
  }

  setTitle(title: string): void {
    this.terminal.setTitle(String(title));
  }

  notify(message: string): void {
    this.terminal.notify(String(message));
  }

  copy(text: string): void {
    this.terminal.copy(String(text));
    if (this.source === "terminal") this.driver.copy?.(String(text));
    this.tell((observer) => observer.copy?.(String(text)));
  }

  print(content: string | Body): void {
    if (typeof content === "function") withSymbols(this.symbols, () => this.printer.body(content));
    else this.printer.text(String(content));
  }

  announce(text: string): void {
    this.tell((observer) => observer.announce?.(String(text)));
    if (this.speech) this.printer.say(String(text));
  }

  log(...values: unknown[]): void {
    this.journal.log(values);
  }

  async suspend<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    // From a view, this lets the frame end first.
    if (this.frames.busy) await undefined;
    if (this.stopping) return work();
    const first = this.state.phase === "running";
    this.pause();
    try {
      if (first) await this.driver.lend?.();
      return await work();
    } finally {
      if (this.state.phase === "paused" && this.state.depth === 1) this.driver.reclaim?.();
      this.resume();
    }
  }

  observe(observer: Observer): () => void {
    if (isOver(this.state)) observer.stop?.();
    else this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  stop(value?: Result): void {
    this.end({ kind: "quit", value });
  }

  fail(error: unknown): void {
    const { phase, outcome } = this.state;
    // With the app over, there is no `done` left to carry the error.
    if (phase === "ended") throw error;
    if (outcome?.kind !== "failed")
      this.state = { phase: phase === "closing" ? phase : "stopping", outcome: { kind: "failed", error } };
    if (!this.frames.busy) this.finish();
  }

  resize(width: number, height: number): void {
    checkSize(width, height);
    this.host.width = width;
    this.host.height = height;
    this.scene.limit = this.terminal.heightLimit(height);
    this.terminal.resized();
  }

  routed(route: Route): void {
    this.speech?.routed(route);
  }

  beforePaint(): void {
    if (this.stopping) this.journal.endLine();
    if (this.speech) this.scene.alarms.keep(this.speech.frame(this.host.width, this.stopping));
    if (this.terminal.mode === "inline") this.terminal.preview(this.journal.unfinished, this.host.colorDepth);
  }

  finish(): void {
    if (this.state.phase !== "stopping") return;
    this.state = { phase: "closing", outcome: this.state.outcome };
    this.frames.schedule();
    this.journal.endLine();
    // Ctrl+C discards the keys that were waiting, as it does in a terminal.
    this.terminal.passOn(this.interrupted ? [] : this.frames.takeUnhandled());
    this.attempt(() => this.terminal.leave(true));
    const closing = [
      () => this.driver.stop(),
      () => this.scene.dispose(),
      ...this.observers.splice(0).map((observer) => () => observer.stop?.()),
    ].map((step) => Promise.resolve(this.attempt(step)).catch((error) => this.fail(error)));
    this.settle(Promise.all(closing).then(() => this.conclude()));
  }

  /** Ctrl+C. */
  interrupt(): void {
    this.end({ kind: "interrupted" });
  }

  private end(outcome: Outcome<Result>): void {
    if (this.stopping) return;
    this.state = { phase: "stopping", outcome };
    if (this.frames.busy) return;
    // The last frame stays on the screen unless it is the alternate one, so it should be up to date.
    if (this.terminal.onAlternateScreen && !this.driver.inPage) this.finish();
    else this.frames.frame("last");
  }

  /** Returns the value for `done`, or throws its error. */
  private conclude(): Result | undefined {
    const outcome = this.state.outcome as Outcome<Result>;
    this.state = { phase: "ended", outcome };
    if (outcome.kind === "failed") throw outcome.error;
    if (outcome.kind === "interrupted" && this.source === "terminal") this.driver.interrupt?.(this.done.awaited);
    return outcome.kind === "quit" ? outcome.value : undefined;
  }

  private tell(news: (observer: Observer) => void): void {
    for (const observer of this.observers) this.attempt(() => news(observer));
  }

  /** Runs other people's code. An error fails the app, and does not keep the caller from its next step. */
  private attempt(step: () => unknown): unknown {
    try {
      return step();
    } catch (error) {
      return this.fail(error);
    }
  }

  private pause(): void {
    if (this.state.phase === "paused") this.state.depth++;
    if (this.state.phase !== "running") return;
    this.state = { phase: "paused", depth: 1 };
    this.journal.endLine();
    this.terminal.leave(false);
    this.frames.schedule();
  }

  private resume(): void {
    if (this.state.phase !== "paused" || --this.state.depth > 0) return;
    this.state = { phase: "running" };
    this.terminal.enter();
    this.frames.frame("now");
  }

  private receive(events: Event[], source = this.source): void {
    if (this.stopping) return;
    this.source = source;
    this.frames.receive(events);
  }

  /** Tells the user of input that was dropped, in the log and in the terminal's history. */
  private refuse(message: string): void {
    this.log(message);
    this.journal.printText(message);
    this.terminal.notify(message);
    this.requestFrame();
  }
}
