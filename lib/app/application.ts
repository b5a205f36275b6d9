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
import type { Done } from "./done.ts";
import { FrameLoop, type FrameOwner } from "./frame-loop.ts";
import type { AppInternals, TestDriver } from "./internals.ts";
import { Journal } from "./journal.ts";
import { Life } from "./life.ts";
import { isOver } from "./lifecycle.ts";
import { type AppOptions, presentationOf } from "./options.ts";
import { Printer } from "./printer.ts";
import { SceneHost } from "./scene-host.ts";
import { Terminal } from "./terminal.ts";
import { type AppParts, type InputSource, wireDriverHost, wireInternals } from "./wiring.ts";

/** A view running on a driver. It joins the parts, and hands each call of `App` to the one that does the work. */
export class Application<Result = unknown> implements App<Result>, FrameOwner {
  readonly done: Done<Result | undefined>;
  /** For `internalsOf`. */
  readonly internals: AppInternals;
  readonly accessible: boolean;
  readonly symbols: SymbolSet;
  observers: Observer[];
  /** Where the latest input came from. Only the person at the terminal may reach the process and its clipboard. */
  private source: InputSource = "terminal";
  private readonly life: Life<Result>;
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
    this.frames = new FrameLoop(view, driver, this.terminal, this.scene, this, options.maxFps ?? 60);
    const { host, scene, terminal, frames, journal } = this;
    this.life = new Life({
      driver,
      scene,
      terminal,
      frames,
      journal,
      takeObservers: () => this.observers.splice(0),
      fromTerminal: () => this.source === "terminal",
    });
    this.done = this.life.done;
    // Accessible output prints as it starts, and so needs all the parts above.
    const { spoken, mode } = this.terminal;
    this.speech = spoken && Speech && new Speech(this.scene, spoken, this.journal, mode === "fullscreen");
    const { speech } = this;
    this.printer = new Printer({ driver, scene, terminal, frames, journal, speech }, () => isOver(this.life.state));
    const parts: AppParts = {
      app: this,
      driver,
      host,
      scene,
      terminal,
      frames,
      printer: this.printer,
      life: this.life,
      receive: (events, source) => this.receive(events, source),
    };
    this.internals = wireInternals(parts);
    this.resize(driver.width, driver.height);
    driver.attach?.(this);
    driver.start(wireDriverHost(parts));
    this.terminal.input.takeTypeahead();
    this.terminal.enter();
    this.frames.frame("now");
  }

  get stopping(): boolean {
    return this.life.state.outcome !== undefined;
  }

  get interrupted(): boolean {
    return this.life.state.outcome?.kind === "interrupted";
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

  suspend<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    return this.life.suspend(work);
  }

  observe(observer: Observer): () => void {
    if (isOver(this.life.state)) observer.stop?.();
    else this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  stop(value?: Result): void {
    this.life.end({ kind: "quit", value });
  }

  fail(error: unknown): void {
    this.life.fail(error);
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
    this.life.finish();
  }

  /** Ctrl+C. */
  interrupt(): void {
    this.life.end({ kind: "interrupted" });
  }

  private tell(news: (observer: Observer) => void): void {
    for (const observer of this.observers) this.life.attempt(() => news(observer));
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
