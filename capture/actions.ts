/** Actions on a running app, for tests, the inspector and the command: each is checked whole, and then performed. */

import type { Driver } from "../lib/app/driver.ts";
import { internalsOf } from "../lib/app/internals.ts";
import type { App } from "../lib/core/index.ts";
import { encodeEvent } from "../lib/input/encode.ts";
import type { Event, KeyEvent, Modifiers, ResizeEvent } from "../lib/input/events.ts";
import { keyEvents, keyName } from "../lib/input/keys.ts";
import { InputParser } from "../lib/input/parser.ts";
import { inertJSON } from "../lib/screen/serialize/json.ts";
import { checkSize } from "../lib/screen/surface.ts";
import { assertionError } from "./assertion-error.ts";
import * as gestures from "./gestures.ts";
import { QUERY_FIELDS } from "./query.ts";

/** An event, text to type, a gesture with the mouse, or a command to run. */
export type Action =
  | Event
  | { type: "text"; text: string }
  | { type: "command"; name: string }
  | ({ type: "click" | "doubleClick" | "rightClick" } & gestures.Target & gestures.ClickOptions)
  | ({ type: "drag"; to: gestures.Target } & gestures.Target & gestures.ButtonOptions)
  | ({ type: "wheel"; direction?: gestures.WheelDirection; ticks?: number } & gestures.Target & Modifiers)
  | ({ type: "hover" } & gestures.Target);

/** A checked action: the bytes that a terminal would send, a gesture whose place is not known yet, a command or a size. */
export type Step = string | gestures.Gesture | { command: string } | ResizeEvent;

/** A driver whose size is ours to change. */
export type Resizable = Driver & { simulateResize(width: number, height: number): void };

const MODIFIERS = ["ctrl", "shift", "meta", "super"];
const TARGET = [...QUERY_FIELDS, "x", "y"];
/** The fields of each type. */
const FIELDS = new Map([
  ["key", ["key", "text", "baseKey", ...MODIFIERS]],
  ["mouse", ["x", "y", "action", "button", ...MODIFIERS]],
  ["paste", ["text"]],
  ["resize", ["width", "height"]],
  ["focus", ["focused"]],
  ["text", ["text"]],
  ["command", ["name"]],
  ["click", [...TARGET, "button", "count", ...MODIFIERS]],
  ["doubleClick", [...TARGET, "button", ...MODIFIERS]],
  ["rightClick", [...TARGET, ...MODIFIERS]],
  ["drag", [...TARGET, "to", "button", ...MODIFIERS]],
  ["wheel", [...TARGET, "direction", "ticks", ...MODIFIERS]],
  ["hover", TARGET],
]);
/** Events may have further fields, as those from `readline` or a browser do. */
const EVENT_TYPES = ["key", "mouse", "paste", "resize", "focus"];
/** Further fields of such events that may be true, and say nothing of a modifier. */
const PLAIN_FLAGS = ["repeat", "repeated", "isTrusted", "bubbles", "cancelable", "composed"];
/** The words for modifiers, or for a list of them, whatever their value. */
const MODIFIER_WORD =
  /^(c[trl]{2,4}|control|shi?ft|meta|alt|opt(ion)?|super|cmd|command|win|mod(s|ifiers?)?)_?(key)?$/i;
const EXAMPLE = '{"type":"key","key":"enter"}';

/** The steps for JSON that holds one action or an array. Throws, naming the cause, if any is malformed. */
export function parseActions(json: string): Step[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    throw new SyntaxError(`The input is not JSON: ${(error as Error).message}. Write, for example, ${EXAMPLE}.`);
  }
  if (!Array.isArray(parsed)) return [toStep(parsed as Action)];
  return parsed.map((action, index) => {
    try {
      return toStep(action);
    } catch (error) {
      throw new TypeError(`Item ${index + 1}: ${(error as Error).message}`);
    }
  });
}

/** Checks one action. */
export function toStep(action: Action): Step {
  const fields = FIELDS.get(action?.type);
  if (!fields) {
    const types = [...FIELDS.keys()].join(", ");
    throw new TypeError(`Unknown type ${inertJSON(action?.type ?? null)}. Write one of ${types}, as in ${EXAMPLE}.`);
  }
  for (const [field, value] of Object.entries(action)) {
    if (field !== "type" && !fields.includes(field) && !isHarmless(action.type, field, value)) {
      throw new TypeError(`Unknown field ${inertJSON(field)}. The type "${action.type}" has ${fields.join(", ")}.`);
    }
    if (MODIFIERS.includes(field) && typeof value !== "boolean")
      throw new TypeError(`"${field}" must be true or false.`);
  }
  switch (action.type) {
    case "text":
      return typingInput(action.text);
    case "command":
      return commandStep(action.name);
    case "resize":
      checkSize(action.width, action.height);
      return action;
    case "key":
    case "mouse":
    case "paste":
    case "focus":
      return eventInput(action);
    default:
      return toGesture(action);
  }
}

/** Whether an unknown field can be ignored. A misspelt modifier cannot: that would turn Ctrl+S into a typed letter. */
function isHarmless(type: string, field: string, value: unknown): boolean {
  if (!EVENT_TYPES.includes(type)) return false;
  if ((type !== "key" && type !== "mouse") || !value || PLAIN_FLAGS.includes(field)) return true;
  return !MODIFIER_WORD.test(field) && value !== true && value !== "true" && value !== 1;
}

function toGesture(action: Exclude<Action, Event | { type: "text" | "command" }>): gestures.Gesture {
  const part = (isTarget: boolean): object =>
    Object.fromEntries(Object.entries(action).filter(([field]) => TARGET.includes(field) === isTarget));
  const [target, options] = [part(true), part(false)];
  if (("x" in target || "y" in target) && Object.keys(target).some((field) => field !== "x" && field !== "y")) {
    throw new TypeError("A gesture takes a query or x and y, but not both.");
  }
  switch (action.type) {
    case "drag":
      if (!action.to) throw new TypeError('A drag needs "to": a query, or a cell such as {"x":4,"y":2}.');
      return gestures.drag(target, action.to, options);
    case "wheel":
      return gestures.wheel(target, action.direction, action.ticks, options);
    case "hover":
      return gestures.hover(target);
    case "doubleClick":
      return gestures.click(target, { ...options, count: 2 });
    default:
      return gestures.click(target, action.type === "click" ? options : { ...options, button: "right" });
  }
}

/** The bytes for an event. A key may name a sequence, and its modifiers are then held throughout. */
export function eventInput(event: Exclude<Event, ResizeEvent>): string {
  const keys = event?.type === "key" ? keyEvents(event.key) : [];
  if (keys.length < 2) return encodeEvent(event);
  return keys.map((key) => encodeEvent({ ...(event as KeyEvent), key: keyName(key) })).join("");
}

/** The input that types `text`. A line end is Enter, and a tab is Tab. */
export function typingInput(text: string): string {
  if (typeof text !== "string") throw new TypeError('Text to type must be a string, as in "Ada".');
  const control = /[^\P{Cc}\t\n\r]|\p{Cs}/u.exec(text);
  if (!control) return text.replace(/\r?\n/g, "\r");
  throw new TypeError(`No key types ${inertJSON(control[0])}. Press such keys by name, as in "escape" or "ctrl+c".`);
}

/** The step that runs a command. */
export function commandStep(name: string): Step {
  if (typeof name === "string") return { command: name };
  throw new TypeError('A command\'s name must be a string, as in "Save".');
}

/** Whether a step changes the size. */
export function isResize(step: Step): step is ResizeEvent {
  return typeof step === "object" && "type" in step;
}

/** Whether a driver's size is not a real window's. */
export function isResizable(driver: Driver): driver is Resizable {
  return "simulateResize" in driver;
}

/** The events in some complete input. A parser of its own leaves alone any sequence that the terminal has half sent. */
export function parseInput(input: string): Event[] {
  const events: Event[] = [];
  const parser = new InputParser({ event: (event) => events.push(event), reply() {}, refused() {} });
  parser.feed(input);
  parser.end();
  return events;
}

/**
 * Gives a step to an app. On a real clock, a long one may still be waiting in the app's queue on return. Its bytes go
 * to `input`, or else straight to the app.
 */
export function perform(app: App, step: Step, input?: (bytes: string) => void): void {
  const { driver, send } = internalsOf(app);
  const give = input ?? ((bytes: string): void => send(parseInput(bytes)));
  if (typeof step === "string") give(step);
  else if (typeof step === "function") {
    const reads = gestures.inputOf(step, () => app.tree());
    gestures.beginGesture(app);
    for (const bytes of reads) give(bytes);
  } else if (isResize(step)) (driver as Resizable).simulateResize(step.width, step.height);
  else {
    // With no input of ours before it, the command would count as the user's, and could reach their clipboard.
    if (!input) send([]);
    runCommand(app, step.command);
  }
}

function runCommand(app: App, name: string): void {
  const names = app.tree().commands?.map((command) => command.name) ?? [];
  if (!names.includes(name)) {
    const others = names.length > 0 ? `There is: ${names.map(inertJSON).join(", ")}.` : "The view offers none.";
    throw assertionError(`No command ${inertJSON(name)} is in reach. ${others}`);
  }
  app.runCommand(name);
}
