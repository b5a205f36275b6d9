import type { Scene } from "../core/scene.ts";
import type { FrameReport, Observer } from "../core/ui/app.ts";
import type { Body } from "../core/ui/primitives.ts";
import type { Event } from "../input/events.ts";
import { keyName } from "../input/keys.ts";
import type { Driver } from "./driver.ts";
import { Pacer } from "./pacer.ts";
import type { Terminal } from "./terminal.ts";

/** After this long on a queue of events, a frame is drawn and new input is read before going on. */
const SLICE_MS = 12;
/** Ctrl+C goes ahead of events that have been waiting this long. */
const STUCK_MS = 250;

/** Why a frame is wanted: `"paced"` ones keep to `maxFps`, and the `"last"` is drawn even if output is backed up. */
export type Urgency = "paced" | "now" | "last";

/** What the frames need of their app. */
export interface FrameOwner {
  readonly observers: readonly Observer[];
  /** Whether the app has been told to end. */
  readonly stopping: boolean;
  resize(width: number, height: number): void;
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
  private laidOut = false;
  private requested = false;
  private count = 0;
  private duration = 0;
  private queue: Event[] = [];
  private queuedSince = 0;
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
    return this.queue.length > 0;
  }

  /** The one frame function: events, passes, layout, paint, diff, write. Every driver's bytes come from here. */
  frame(urgency: Urgency): void {
    const { driver, terminal, scene, owner, pacer } = this;
    this.requested = true;
    if (this.busy) return;
    this.busy = true;
    try {
      const now = driver.now();
      scene.now = now;
      const current = this.queue.length > 0 && this.handleEvents(now);
      const open = !driver.backedUp && (urgency === "now" || pacer.allows(now));
      if (terminal.active && (open || urgency === "last" || owner.stopping)) {
        if (!current) this.update();
        owner.beforePaint();
        this.requested = false;
        pacer.last = now;
        if (owner.stopping) terminal.screen.ending();
        scene.paint(terminal.screen.surface);
        const bytes = terminal.screen.present();
        terminal.write(bytes, urgency === "paced");
        this.count++;
        this.duration = driver.now() - now;
        for (const observer of owner.observers) observer.frame?.(this.last);
      }
    } catch (error) {
      owner.fail(error);
    }
    this.busy = false;
    if (owner.stopping) owner.finish();
    else this.schedule();
  }

  /** Takes events from the terminal, and handles them at once. */
  receive(events: Event[]): void {
    const now = this.driver.now();
    if (this.queue.length === 0) this.queuedSince = now;
    for (const event of events) {
      const last = this.queue.length - 1;
      if (event.type === "resize" && this.queue[last]?.type === "resize") this.queue[last] = event;
      else if (now - this.queuedSince > STUCK_MS && event.type === "key" && keyName(event) === "ctrl+c")
        this.queue.unshift(event);
      else this.queue.push(event);
    }
    this.frame("paced");
  }

  /** Asks for a frame, soon or after a delay. */
  request(afterMs = 0): void {
    const { scene } = this;
    if (scene.tree.building) scene.alarms.ask(scene.now + afterMs);
    else if (afterMs > 0) scene.alarms.add(this.driver.now() + afterMs);
    else this.requested = true;
    if (!this.busy) this.schedule();
  }

  /** Asks for a frame, unless the view is running and so one is on its way. */
  requestPaint(): void {
    this.scene.requestFrame();
  }

  /** Runs a command by its name. */
  runCommand(name: string): void {
    this.scene.host.app.log(`runCommand("${name}") found no such command in reach.`);
  }

  /** Draws a frame if one has been asked for or is due. */
  flush(): void {
    const { next } = this.scene.alarms;
    if (this.requested || (next > this.pacer.last && next <= this.driver.now())) this.frame("now");
  }

  /** Replaces the view, from the next frame on. */
  setView(view: Body): void {
    if (view !== this.view) this.laidOut = false;
    this.view = checkView(view);
    this.request();
  }

  /** Sets the timer for the next frame, or leaves none if none is wanted. */
  schedule(): void {
    const { pacer, terminal, owner } = this;
    const wanted = this.requested ? pacer.last : this.scene.alarms.next;
    if (owner.stopping) pacer.wakeAt(Infinity);
    else if (this.queue.length > 0) pacer.wakeAt(0);
    else
      pacer.wakeAt(wanted === Infinity || !terminal.active || this.driver.backedUp ? Infinity : pacer.earliest(wanted));
  }

  private update(): void {
    this.laidOut = true;
    this.scene.update(this.view);
  }

  /** Returns whether the scene is up to date. */
  private handleEvents(start: number): boolean {
    const { queue, scene, owner } = this;
    let at = 0;
    while (at < queue.length && !owner.stopping && (at === 0 || this.driver.now() - start < SLICE_MS)) {
      const event = queue[at];
      if (!this.laidOut) this.update();
      if (event.type === "resize") owner.resize(event.width, event.height);
      const secret = scene.focus.node?.details?.widget?.secret ?? false;
      try {
        scene.handle(this.view, queue, at);
      } finally {
        // The event that crashes a view is the one that a recording most needs.
        for (const end = at + scene.handled; at < end; at++)
          for (const observer of owner.observers) observer.event?.(queue[at], secret);
      }
    }
    this.queue = owner.stopping ? [] : queue.slice(at);
    return at > 0 && this.laidOut;
  }
}

function checkView(view: Body): Body {
  if (typeof view !== "function") throw new TypeError("A view is a function. Write run((ui) => { … }).");
  return view;
}
