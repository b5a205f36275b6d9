import { InputQueue } from "../core/input/input-queue.ts";
import type { Route } from "../core/input/route.ts";
import type { Scene } from "../core/scene.ts";
import type { FrameReport, Observer } from "../core/ui/app.ts";
import type { Body } from "../core/ui/primitives.ts";
import type { Event } from "../input/events.ts";
import { type SymbolSet, useSymbols } from "../text/symbols.ts";
import type { Driver } from "./driver.ts";
import { Pacer } from "./pacer.ts";
import type { Terminal } from "./terminal.ts";

/** After this long on a queue of events, a frame is drawn and new input is read before going on. */
const SLICE_MS = 12;

/** Why a frame is wanted: `"paced"` ones keep to `maxFps`, and the `"last"` is drawn even if output is backed up. */
export type Urgency = "paced" | "now" | "last";

/** What the frames need of their app. */
export interface FrameOwner {
  readonly observers: readonly Observer[];
  /** Whether the app has been told to end. */
  readonly stopping: boolean;
  /** Whether Ctrl+C quits and Ctrl+Z suspends when the view does not take them. */
  readonly signals: boolean;
  resize(width: number, height: number): void;
  /** What the app's borders and marks are drawn with. */
  readonly symbols: SymbolSet;
  /** Called after each input's pass. */
  routed(route: Route): void;
  /** Called just before each paint. */
  beforePaint(): void;
  fail(error: unknown): void;
  /** Called when a frame is over, if the app is stopping. */
  finish(): void;
}

/** The frames of one app: when they happen, and the one function that makes each. */
export class FrameLoop {
  /** Whether a frame is being made. */
  busy = false;
  private view: Body;
  /** Whether something may have changed since the view last ran, so that the view must run before input is routed. */
  private stale = true;
  /** Whether a frame is owed. */
  private requested = false;
  private count = 0;
  private duration = 0;
  private readonly queue = new InputQueue();
  private readonly driver: Driver;
  private readonly terminal: Terminal;
  private readonly scene: Scene;
  private readonly owner: FrameOwner;
  private readonly pacer: Pacer;

  constructor(view: Body, driver: Driver, terminal: Terminal, scene: Scene, owner: FrameOwner, maxFps: number) {
    this.view = checkView(view);
    this.driver = driver;
    this.terminal = terminal;
    this.scene = scene;
    this.owner = owner;
    this.pacer = new Pacer(driver, maxFps, () => this.frame("paced"));
  }

  /** The last frame, with a copy of its bytes. */
  get last(): FrameReport {
    const { count, pacer, duration, terminal } = this;
    return { number: count, time: Math.max(0, pacer.last), duration, bytes: terminal.screen.presented.slice() };
  }

  /** Whether events are waiting for their passes. */
  get behind(): boolean {
    return this.queue.pending;
  }

  /** Removes and returns the events that the app ended before handling. */
  takeUnhandled(): Event[] {
    return this.queue.clear().filter((input) => input.type !== "command");
  }

  /** The one frame function: events, passes, layout, paint, diff, write. Every driver's bytes come from here. */
  frame(urgency: Urgency): void {
    const { driver, terminal, scene, owner, pacer } = this;
    this.requested = true;
    if (this.busy) return;
    this.busy = true;
    const outerSymbols = useSymbols(owner.symbols);
    try {
      const now = driver.now();
      scene.now = now;
      const handled = this.handleInputs(now);
      const open = !driver.backedUp && (urgency === "now" || pacer.allows(now));
      if (terminal.active && (open || urgency === "last" || owner.stopping)) {
        if (!owner.stopping && (!handled || this.stale)) this.update();
        // The view may have just quit.
        if (owner.stopping) {
          scene.makeFinal({ unroll: !terminal.capabilities.terminal && !driver.dumb });
          this.update();
        }
        owner.beforePaint();
        this.requested = false;
        pacer.last = now;
        if (owner.stopping) terminal.screen.ending();
        terminal.screen.surface.styledUnderlines = terminal.capabilities.styledUnderlines === true;
        scene.paint(terminal.screen.surface);
        const bytes = terminal.present();
        terminal.write(bytes, urgency === "paced");
        this.count++;
        this.duration = driver.now() - now;
        for (const observer of owner.observers) observer.frame?.(this.last);
      }
    } catch (error) {
      owner.fail(error);
    } finally {
      useSymbols(outerSymbols);
    }
    this.busy = false;
    if (owner.stopping) owner.finish();
    else this.schedule();
  }

  /** Takes events from the terminal, and handles them at once. */
  receive(events: Event[]): void {
    const now = this.driver.now();
    for (const event of events) this.queue.add(event, now);
    this.frame("paced");
  }

  /** Asks for a frame, soon or after a delay. */
  request(afterMs = 0): void {
    const { scene } = this;
    if (scene.building) scene.askForFrame(afterMs);
    else if (afterMs > 0) scene.alarms.add(this.driver.now() + afterMs);
    else this.requested = this.stale = true;
    if (!this.busy) this.schedule();
  }

  /** Asks for a frame, unless the view is running and so one is on its way. */
  requestPaint(): void {
    if (!this.scene.building) this.request();
  }

  /** Runs a command by its name. */
  runCommand(name: string): void {
    this.queue.addCommand(name, this.driver.now());
    this.frame("paced");
  }

  /** Draws a frame if one has been asked for or is due. */
  flush(): void {
    const { next } = this.scene.alarms;
    if (this.requested || this.queue.pending || (next > this.pacer.last && next <= this.driver.now()))
      this.frame("now");
  }

  /** Replaces the view, from the next frame on. */
  setView(view: Body): void {
    if (view !== this.view) this.stale = true;
    this.view = checkView(view);
    this.request();
  }

  /** Sets the timer for the next frame, or leaves none if none is wanted. */
  schedule(): void {
    const { pacer, terminal, owner } = this;
    const wanted = this.requested ? pacer.last : this.scene.alarms.next;
    const draws = wanted < Infinity && terminal.active && !this.driver.backedUp;
    if (owner.stopping) pacer.wakeAt(Infinity);
    else if (this.queue.pending) pacer.wakeAt(0);
    else pacer.wakeAt(Math.min(this.queue.deadline, draws ? pacer.earliest(wanted) : Infinity));
  }

  private update(): void {
    this.stale = false;
    this.scene.update(this.view);
  }

  /** Gives waiting inputs their passes, for up to one slice of time. Returns whether there were any. */
  private handleInputs(now: number): boolean {
    const { queue, scene, owner } = this;
    let handled = false;
    while ((queue.pending || queue.deadline <= now) && !owner.stopping) {
      if (handled && this.driver.now() - now >= SLICE_MS) break;
      handled = true;
      if (scene.staleFor(queue.at(0)) || this.stale) this.update();
      queue.prepare(now, scene.focused);
      if (queue.pending && !owner.stopping) this.handleNext(now);
    }
    return handled;
  }

  private handleNext(now: number): void {
    const { queue, scene, owner } = this;
    const route = scene.route(queue);
    const inputs = queue.take(route, now, scene.focused);
    if (!owner.signals && (route.effect?.type === "interrupt" || route.effect?.type === "suspend")) {
      // Observers are not told, because a replay of their recording would stop at this key.
      scene.dispatch(this.view, { ...route, effect: undefined });
      return;
    }
    if (route.input.type === "resize") owner.resize(route.input.width, route.input.height);
    try {
      scene.dispatch(this.view, route);
      owner.routed(route);
    } finally {
      // The event that crashes a view is the one that a recording most needs.
      for (const input of inputs) {
        if (input.type !== "command") for (const observer of owner.observers) observer.event?.(input, scene.secret);
      }
    }
  }
}

function checkView(view: Body): Body {
  if (typeof view !== "function") throw new TypeError("A view is a function. Write run((ui) => { … }).");
  return view;
}
