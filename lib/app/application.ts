import type { TreeNode } from "../core/elements/semantics.ts";
import type { Route } from "../core/input/route.ts";
import { type Host, Scene } from "../core/scene.ts";
import type { App, FrameReport, Mode, Observer } from "../core/ui/app.ts";
import type { Body } from "../core/ui/primitives.ts";
import type { Event } from "../input/events.ts";
import type { ScreenBuffer } from "../screen/buffer.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import { checkSize } from "../screen/surface.ts";
import { type ColorDepth, checkDepth } from "../style/depth.ts";
import { Cascade, type Stylesheet } from "../style/stylesheet.ts";
import { packTheme, resolveTheme, type Theme, type ThemeName } from "../style/theme.ts";
import { type SymbolSet, withSymbols } from "../text/symbols.ts";
import { AccessibleOutput } from "./accessible.ts";
import { createContext } from "./context.ts";
import { Done } from "./done.ts";
import type { DriverHost } from "./driver.ts";
import { FrameLoop, type FrameOwner } from "./frame-loop.ts";
import type { AppInternals, TestDriver } from "./internals.ts";
import { Journal } from "./journal.ts";
import { isOver, type Lifecycle, type Outcome } from "./lifecycle.ts";
import { type AppOptions, presentationOf } from "./options.ts";
import { sleep } from "./sleep.ts";
import { Terminal } from "./terminal.ts";

/** With more printed bytes than this waiting for an inline frame, writers to standard output are asked to wait. */
const MUCH_PRINTED = 256 * 2 ** 10;
/** With more than this, the lines are written without a frame, and a program that has not waited is made to. */
const MOST_PRINTED = 4 * 2 ** 20;

/** A view running on a driver. It joins the parts, and holds how the app ends; the work is theirs. */
export class Application<Result = unknown> implements App<Result>, FrameOwner {
  readonly done: Done<Result | undefined>;
  /** For `internalsOf`. */
  readonly internals: AppInternals;
  readonly accessible: boolean;
  readonly symbols: SymbolSet;
  observers: Observer[];
  /** Where the latest input came from. Only the person at the terminal may reach the process and its clipboard. */
  private source: "terminal" | "tool" | "page" = "terminal";
  private state: Lifecycle<Result> = { phase: "running" };
  private settle!: (outcome: Promise<Result | undefined>) => void;
  private stylesheet: Stylesheet | undefined;
  private readonly driver: TestDriver;
  private readonly host: Host;
  private readonly scene: Scene;
  private readonly terminal: Terminal;
  private readonly frames: FrameLoop;
  private readonly journal: Journal;
  private readonly speech: AccessibleOutput | undefined;

  /** Starts the app. The first frame is written before this returns. */
  constructor(view: Body, driver: TestDriver, options: AppOptions) {
    const theme = resolveTheme(options.theme ?? "terminal");
    const { accessible, motion, symbols } = presentationOf(options, driver);
    this.accessible = accessible;
    this.symbols = symbols;
    this.driver = driver;
    this.observers = driver.observer ? [driver.observer] : [];
    this.stylesheet = options.stylesheet;
    this.done = new Done((resolve) => {
      this.settle = resolve;
    });
    this.host = {
      app: this,
      width: 0,
      height: 0,
      theme,
      motion,
      palette: packTheme(theme),
      cascade: options.stylesheet && new Cascade(options.stylesheet),
      colorDepth: checkDepth(options.colorDepth ?? driver.capabilities.colorDepth),
      // Files and screen readers take text in the order of its source.
      bidi: options.bidi !== false && driver.capabilities.terminal && !accessible,
      background: () => queueMicrotask(() => this.stopping || driver.background?.()),
      interrupt: () => this.end({ kind: "interrupted" }),
      sleep: (ms, signal) => sleep(driver, ms, signal),
      runJob: driver.runJob?.bind(driver),
      fail: (error) => this.fail(error),
    };
    const ui = createContext();
    this.scene = new Scene(this.host, ui, options);
    this.terminal = new Terminal(
      driver,
      { ...options, accessible },
      {
        events: (events) => this.receive(events, "terminal"),
        refused: (message) => this.refuse(message),
        capabilitiesChanged: () => this.requestFrame(),
        drawing: () => this.frames.busy,
        wrote: (bytes) => this.tell((observer) => observer.output?.(bytes.slice())),
      },
    );
    this.journal = new Journal(
      this.terminal.printed,
      () => this.host.colorDepth,
      (text) => this.tell((observer) => observer.print?.(text())),
    );
    const { spoken, mode } = this.terminal;
    this.speech = spoken && new AccessibleOutput(this.scene, spoken, this.journal, mode === "fullscreen");
    this.frames = new FrameLoop(view, driver, this.terminal, this.scene, this, options.maxFps ?? 60);
    this.internals = this.createInternals();
    this.resize(driver.width, driver.height);
    driver.attach?.(this);
    driver.start(this.createDriverHost());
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
    this.afterPrinting();
    this.requestFrame();
  }

  setTheme(choice: Theme | ThemeName): void {
    const theme = resolveTheme(choice);
    if (theme === this.host.theme) return;
    this.host.palette = packTheme(theme);
    this.host.theme = theme;
    this.scene.restyle();
  }

  setStylesheet(stylesheet: Stylesheet): void {
    if (stylesheet === this.stylesheet) return;
    this.host.cascade = new Cascade(stylesheet);
    this.stylesheet = stylesheet;
    this.scene.restyle();
  }

  setColorDepth(depth: ColorDepth): void {
    if (checkDepth(depth) === this.host.colorDepth) return;
    this.host.colorDepth = depth;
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
    if (typeof content === "function") withSymbols(this.symbols, () => this.printBody(content));
    else this.journal.printText(String(content));
    this.afterPrinting();
  }

  announce(text: string): void {
    this.tell((observer) => observer.announce?.(String(text)));
    if (!this.speech) return;
    this.journal.say([String(text)]);
    this.afterPrinting();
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

  private printBody(body: Body): void {
    if (this.speech) this.speech.print(body);
    else this.journal.printRows(this.scene.apart(body, (scene) => scene.paintForPrint()));
  }

  private afterPrinting(): void {
    const { driver, terminal, frames, state } = this;
    // Work often outlives its app. And on a pipe, lines must keep their place among the program's own.
    if (isOver(state) || !terminal.capabilities.terminal) terminal.writePrinted();
    else if (terminal.onAlternateScreen) terminal.printed.trim();
    else {
      if (terminal.printed.size > MOST_PRINTED && terminal.active && !frames.busy) {
        driver.waitForOutput?.();
        if (!driver.backedUp) terminal.writePrinted();
      }
      frames.requestPaint();
    }
  }

  /** Tells the user of input that was dropped, in the log and in the terminal's history. */
  private refuse(message: string): void {
    this.log(message);
    this.journal.printText(message);
    this.terminal.notify(message);
    this.requestFrame();
  }

  private createInternals(): AppInternals {
    const { driver, host, scene, terminal, frames } = this;
    return {
      driver,
      lifecycle: () => this.state,
      theme: () => host.theme,
      presentation: () => ({
        ...(this.accessible && { accessible: true }),
        ...(host.motion === this.accessible && { motion: host.motion }),
        ...(this.symbols === "ascii" && { glyphs: "ascii" }),
        ...(!host.bidi && !this.accessible && terminal.capabilities.terminal && { bidi: false }),
      }),
      now: () => (frames.busy ? scene.now : driver.now()),
      send: (events, source = "tool") => this.receive(events, source),
      routeOf: (event) => scene.route({ at: (index) => (index === 0 ? event : undefined), waited: false }),
      spokenTree: () => scene.describe(new WeakMap()),
      setMotion: (motion) => {
        Object.assign(host, { motion });
        this.requestFrame();
      },
      top: () => terminal.top,
      hasQueuedEvents: () => frames.behind,
      flush: () => frames.flush(),
      runningTasks: () => scene.running,
      hasSelection: () => scene.hasSelection,
      focusTakes: (key) => scene.focusTakes(key),
      wantedKeys: () => scene.wantedKeys(),
      unsettled: () => scene.unsettled,
      forgetLastPress: () => scene.forgetLastPress(),
      setCapabilities: (capabilities) => Object.assign(terminal.capabilities, capabilities),
      forgetScreen: () => terminal.screen.leave("", false),
      fail: (error) => this.fail(error),
    };
  }

  private createDriverHost(): DriverHost {
    const { driver, terminal, frames } = this;
    return {
      get mode() {
        return terminal.mode;
      },
      get lingering() {
        return terminal.lingering;
      },
      closingScreen: () => isOver(this.state) && terminal.onAlternateScreen,
      input: (data) => terminal.input(data),
      resized: () => this.receive([{ type: "resize", width: driver.width, height: driver.height }]),
      drained: () => frames.schedule(),
      flush: () => {
        terminal.flushTypeahead();
        if (!this.stopping) frames.flush();
        const { outcome } = this.state;
        if (outcome?.kind !== "failed") return;
        // A test gets the error from the call that caused it, and need not watch `done` as well.
        if (driver.virtual) this.done.catch(() => {});
        throw outcome.error;
      },
      stray: (text) => {
        this.journal.stray(text);
        this.afterPrinting();
        return terminal.onAlternateScreen || !(driver.backedUp || terminal.printed.size > MUCH_PRINTED);
      },
      pause: () => this.pause(),
      resume: () => this.resume(),
      stop: () => {
        this.stop();
        // The process may be exiting from inside the view, in which case this frame will never end.
        this.finish();
      },
    };
  }
}
