/** What a hand does with a mouse, as the events that a terminal would report. */
import { internalsOf } from "../lib/app/internals.ts";
import type { App, TreeNode } from "../lib/core/index.ts";
import { encodeEvent } from "../lib/input/encode.ts";
import type { Modifiers, MouseAction, MouseButton } from "../lib/input/events.ts";
import { checkQuery, pointAt, type Query } from "./query.ts";

/** A cell of the screen, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** Where a gesture is made: on the one element that a query finds, or on a cell, whatever is there. */
export type Target = Query | Point;

/** The button and the keys that are held in a click or a drag. */
export interface ButtonOptions extends Modifiers {
  /** `"left"` if left out. */
  button?: MouseButton;
}

/** Options of `click`. */
export interface ClickOptions extends ButtonOptions {
  /** 2 for a double click, and 3 for a triple. */
  count?: number;
}

/** Which way the wheel scrolls. */
export type WheelDirection = "up" | "down" | "left" | "right";

/** A checked gesture. Given a way to find its targets, it returns its input, a read at a time. */
export type Gesture = (locate: (target: Target) => Point) => string[];

const DIRECTIONS = ["up", "down", "left", "right"];
const MOST_TICKS = 10_000;
const ORIGIN = { x: 0, y: 0 };

/** A press and a release, once or several times. */
export function click(target: Target, { count = 1, ...held }: ClickOptions = {}): Gesture {
  checkCount("A click's count", count, 3);
  return checked([target], (locate) => {
    const cell = locate(target);
    return [(report("press", cell, held) + report("release", cell, held)).repeat(count)];
  });
}

/** A press on one target, a move through the cell halfway, and a release on the other. */
export function drag(from: Target, to: Target, held: ButtonOptions = {}): Gesture {
  return checked([from, to], (locate) => {
    const [start, end] = [locate(from), locate(to)];
    const halfway = { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    return [
      report("press", start, held),
      report("drag", halfway, held),
      report("drag", end, held),
      report("release", end, held),
    ];
  });
}

/** Some ticks of the wheel. */
export function wheel(target: Target, direction: WheelDirection = "down", ticks = 1, held: Modifiers = {}): Gesture {
  if (!DIRECTIONS.includes(direction)) {
    throw new TypeError(`A wheel's direction must be one of ${DIRECTIONS.join(", ")}, but got ${String(direction)}.`);
  }
  checkCount("A wheel's ticks", ticks, MOST_TICKS);
  return checked([target], (locate) => [report(`scroll_${direction}`, locate(target), held).repeat(ticks)]);
}

/** A move of the pointer, with no button held. */
export function hover(target: Target): Gesture {
  return checked([target], (locate) => [report("move", locate(target), {})]);
}

/** The input for a gesture on a screen. `tree` is called only if a target is a query. */
export function inputOf(gesture: Gesture, tree: () => TreeNode): string[] {
  return gesture((target) => (isPoint(target) ? target : pointAt(tree(), target)));
}

const listeners = new WeakMap<App, Set<() => void>>();

/** Keeps an app from counting its next press with the last one as a double click, however soon it comes. */
export function beginGesture(app: App): void {
  internalsOf(app).forgetLastPress();
  for (const listener of listeners.get(app) ?? []) listener();
}

/** Calls back at each {@link beginGesture}, which no event shows. Returns a function that stops the calls. */
export function onGesture(app: App, listener: () => void): () => void {
  const all = listeners.get(app) ?? new Set();
  listeners.set(app, all.add(listener));
  return () => all.delete(listener);
}

function report(action: MouseAction, { x, y }: Point, held: ButtonOptions): string {
  return encodeEvent({ ...held, type: "mouse", x, y, action });
}

function isPoint(target: Target): target is Point {
  return typeof target === "object" && target !== null && ("x" in target || "y" in target);
}

/** Throws now, and not when the gesture is made, for a malformed target or button. */
function checked(targets: Target[], gesture: Gesture): Gesture {
  for (const target of targets) if (!isPoint(target)) checkQuery(target);
  gesture((target) => (isPoint(target) ? target : ORIGIN));
  return gesture;
}

function checkCount(what: string, count: number, most: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= most) return;
  throw new RangeError(`${what} must be a whole number from 1 to ${most}, but got ${String(count)}.`);
}
