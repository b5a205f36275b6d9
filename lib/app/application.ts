import type { TreeNode } from "../core/elements/semantics.ts";
import { type Host, Scene } from "../core/scene.ts";
import type { App, FrameReport, Observer } from "../core/ui/app.ts";
import type { Body } from "../core/ui/primitives.ts";
import { toChoice } from "../core/values.ts";
import type { ScreenBuffer } from "../screen/buffer.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import { checkSize } from "../screen/surface.ts";
import { type ColorDepth, checkDepth } from "../style/depth.ts";
import { Cascade, type Stylesheet } from "../style/stylesheet.ts";
import { packTheme, resolveTheme, type Theme, type ThemeName } from "../style/theme.ts";
import { createContext } from "./context.ts";
import type { Driver, DriverHost } from "./driver.ts";
import { FrameLoop, type FrameOwner } from "./frame-loop.ts";
import { Journal } from "./journal.ts";
import type { AppOptions } from "./options.ts";
import { Terminal } from "./terminal.ts";

/** A view running on a driver. It joins the parts, and holds how the app ends; the work is theirs. */
export class Application<Result = unknown> implements App<Result>, FrameOwner {
  readonly done: Promise<Result | undefined>;
  readonly scene: Scene;
  readonly terminal: Terminal;
  observers: Observer[] = [];
  stopping = false;
  private finished = false;
  private result: Result | undefined = undefined;
  failure: { error: unknown } | undefined = undefined;
  private settle!: (outcome: Promise<Result | undefined>) => void;
  /** How many things are keeping the app off the terminal. */
  private pauses = 0;
  private stylesheet: Stylesheet | undefined;
  readonly driver: Driver;
  private readonly host: Host;
  readonly frames: FrameLoop;
  private readonly journal: Journal;
  private readonly fullscreen: boolean;

  /** Starts the app. The first frame is written before this returns. */
  constructor(view: Body, driver: Driver, options: AppOptions) {
    const mode = toChoice(options.mode ?? "fullscreen", ["fullscreen", "inline"], "run");
    const theme = resolveTheme(options.theme ?? "terminal");
    this.driver = driver;
    this.fullscreen = mode === "fullscreen" && driver.capabilities.terminal;
    this.stylesheet = options.stylesheet;
    this.done = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.host = {
      app: this,
      width: 0,
      height: 0,
      theme,
      palette: packTheme(theme),
      cascade: options.stylesheet && new Cascade(options.stylesheet),
      colorDepth: checkDepth(options.colorDepth ?? driver.capabilities.colorDepth),
      background: () => queueMicrotask(() => this.stopping || driver.background?.()),
      interrupt: () => this.stop(),
      fail: (error) => this.fail(error),
    };
    this.scene = new Scene(this.host, createContext(), options);
    this.terminal = new Terminal(driver, options, {
      events: (events) => this.stopping || this.frames.receive(events),
      refused: (message) => this.refuse(message),
      capabilitiesChanged: () => this.requestFrame(),
      drawing: () => this.frames.busy,
      wrote: (bytes) => {
        for (const observer of this.observers) observer.output?.(bytes.slice());
      },
    });
    this.journal = new Journal(this.terminal.screen.printed, () => this.host.colorDepth);
    this.frames = new FrameLoop(view, driver, this.terminal, this.scene, this, options.maxFps ?? 60);
    this.resize(driver.width, driver.height, mode === "inline");
    driver.start(this.driverHost(mode));
    this.terminal.enter();
    this.frames.frame("now");
  }

  get buffer(): ScreenBuffer {
    return this.terminal.screen.buffer;
  }

  get capabilities(): Readonly<Capabilities> {
    return { ...this.terminal.capabilities, colorDepth: this.host.colorDepth };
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
  }

  runCommand(name: string): void {
    if (!this.stopping) this.frames.runCommand(String(name));
  }

  renderNow(): void {
    if (!this.stopping) this.frames.frame("now");
  }

  repaint(): void {
    if (this.terminal.active) this.terminal.screen.invalidate();
    this.renderNow();
  }

  setView(view: Body): void {
    this.frames.setView(view);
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
  }

  print(content: string | Body): void {
    if (typeof content === "function") this.journal.printRows(this.scene.paintApart(content));
    else this.journal.printText(String(content));
    this.afterPrinting();
  }

  log(...values: unknown[]): void {
    this.journal.log(values);
  }

  async suspend<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    // From a view, this lets the frame end first.
    if (this.frames.busy) await undefined;
    if (this.stopping) return work();
    const first = this.pauses === 0;
    this.pause();
    try {
      if (first) await this.driver.lend?.();
      return await work();
    } finally {
      if (this.pauses === 1 && !this.stopping) this.driver.reclaim?.();
      this.resume();
    }
  }

  observe(observer: Observer): () => void {
    if (this.finished) observer.stop?.();
    else this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  stop(value?: Result): void {
    if (this.stopping) return;
    this.stopping = true;
    this.result = value;
    if (this.frames.busy) return;
    // The last frame stays on the screen unless it is the alternate one, so it should be up to date.
    if (this.fullscreen) this.finish();
    else this.frames.frame("last");
  }

  fail(error: unknown): void {
    // With the app over, there is no `done` left to carry it.
    if (this.finished) throw error;
    this.failure ??= { error };
    this.stopping = true;
    if (!this.frames.busy) this.finish();
  }

  resize(width: number, height: number, inline = this.scene.limit !== undefined): void {
    checkSize(width, height);
    this.host.width = width;
    this.host.height = height;
    // A pipe has no bottom, so an inline frame there is as tall as it likes.
    if (inline) this.scene.limit = this.terminal.capabilities.terminal ? height : Infinity;
    this.terminal.resized();
  }

  beforePaint(): void {
    // In fullscreen stray text waits for the exit, so a line may go on across frames.
    if (!this.fullscreen) this.journal.endLine();
  }

  finish(): void {
    if (this.finished) return;
    this.finished = true;
    this.frames.schedule();
    this.journal.endLine();
    this.terminal.leave(true);
    const stopped = this.driver.stop();
    this.scene.dispose();
    const closing = this.observers.splice(0).map((observer) => observer.stop?.());
    const { failure, result } = this;
    this.settle(Promise.all([stopped, ...closing]).then(() => (failure ? Promise.reject(failure.error) : result)));
  }

  private pause(): void {
    if (this.pauses++ > 0 || this.finished) return;
    this.journal.endLine();
    this.terminal.leave(false);
    this.frames.schedule();
  }

  private resume(): void {
    if (--this.pauses > 0 || this.stopping) return;
    this.terminal.enter();
    this.frames.frame("now");
  }

  private afterPrinting(): void {
    // Work often outlives an app that Ctrl+C or a closed pipe has ended, and its lines still belong in the history.
    if (this.finished) this.terminal.writePrinted();
    else if (this.fullscreen) this.terminal.screen.printed.trim();
    else this.frames.requestPaint();
  }

  /** Tells the user of input that was dropped, in the log and in the terminal's history. */
  private refuse(message: string): void {
    this.journal.stray(`${message}\n`);
    this.terminal.notify(message);
    this.requestFrame();
  }

  private driverHost(mode: DriverHost["mode"]): DriverHost {
    const { driver, terminal, frames } = this;
    return {
      mode,
      get lingering() {
        return terminal.lingering;
      },
      input: (data) => terminal.input(data),
      resized: () => this.stopping || frames.receive([{ type: "resize", width: driver.width, height: driver.height }]),
      drained: () => frames.schedule(),
      flush: () => {
        if (!this.stopping) frames.flush();
        if (!this.failure) return;
        // A test gets the error from the call that caused it, and need not watch `done` as well.
        if (driver.virtual) this.done.catch(() => {});
        throw this.failure.error;
      },
      stray: (text) => {
        this.journal.stray(text);
        this.afterPrinting();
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
