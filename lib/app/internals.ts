/**
 * All that `capture` and `lib/web` may use of an app besides the public {@link App}. It is no part of the package's
 * API. A tool that needs something more gets a member here, and never the scene, the frame loop or the terminal.
 */
import type { TreeNode } from "../core/elements/semantics.ts";
import type { Route } from "../core/input/route.ts";
import type { JobRunner } from "../core/state/tasks.ts";
import type { App } from "../core/ui/app.ts";
import type { Event } from "../input/events.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import type { Theme } from "../style/theme.ts";
import type { Driver } from "./driver.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { AppOptions } from "./options.ts";

/** A driver that draws only when a test tells it to, and so must learn more of its app than a terminal does. */
export interface TestDriver extends Driver {
  /** Gets the app, before its view first runs. */
  attach?(app: App): void;
  /** Runs each task and each piece of spawned work. */
  runJob?: JobRunner;
  /** A frame has been asked for. */
  frameRequested?(): void;
}

export interface AppInternals {
  readonly driver: Driver;
  /** Where the app is in its life. It has an `outcome` from the moment that the app is told to end. */
  lifecycle(): Readonly<Lifecycle>;
  theme(): Theme;
  /** The options among `accessible`, `motion`, `glyphs` and `bidi` that are not as in a plain app, whatever chose them. */
  presentation(): Pick<AppOptions, "accessible" | "motion" | "glyphs" | "bidi">;
  /** The time on the driver's clock. During a frame, it is the time that the view sees. */
  now(): number;
  /** Gives the app events that did not come from its terminal. From a page, Ctrl+C and Ctrl+Z are keys like any other. */
  send(events: Event[], source?: "tool" | "page"): void;
  /** Where an event would go if it came now. */
  routeOf(event: Event): Route;
  /** The tree with each text as it is read aloud. */
  spokenTree(): TreeNode;
  /** Changes the `motion` option. */
  setMotion(motion: boolean): void;
  /** The terminal's row that the frame starts on. */
  top(): number;
  /** Whether events are still waiting for their passes. */
  hasQueuedEvents(): boolean;
  /** Draws a frame if one has been asked for or is due. */
  flush(): void;
  /** The tasks and spawned work that have not ended, leaving out those in the background. */
  runningTasks(): readonly { name: string; over: Promise<void> }[];
  /** Whether the mouse has selected text. */
  hasSelection(): boolean;
  /** Whether the focused widget takes a key. */
  focusTakes(key: string): boolean;
  /** The keys and sequences that the last pass asked for, and that input can reach. */
  wantedKeys(): string[];
  /** What was logged the first time that the view did not settle, if that has happened. */
  unsettled(): string | undefined;
  /** Makes the next press of a mouse button a first click, however soon it follows the last. */
  forgetLastPress(): void;
  /** Replaces what is known about the terminal. */
  setCapabilities(capabilities: Capabilities): void;
  /** Takes the screen to be blank, so that the next frame is a first paint that erases nothing. */
  forgetScreen(): void;
  /** Ends the app with an error. */
  fail(error: unknown): void;
}

/** The internals of an app that `run` or `mount` made. */
export function internalsOf(app: App): AppInternals {
  // A property, unlike a WeakMap, also reaches an app that another copy of the package made.
  const internals = (app as { internals?: AppInternals } | undefined)?.internals;
  if (internals) return internals;
  throw new TypeError("This needs an app. Pass what run(view) returns.");
}

/** Whether an app has been told to end. */
export function hasStopped(app: App): boolean {
  return internalsOf(app).lifecycle().outcome !== undefined;
}

/** The error that ended an app, if one did. */
export function failureOf(app: App): { error: unknown } | undefined {
  const { outcome } = internalsOf(app).lifecycle();
  return outcome?.kind === "failed" ? outcome : undefined;
}
