/** Input written as JSON, for the inspector and the command: checked whole, then given to a running app. */

import type { Driver } from "../lib/app/driver.ts";
import { internalsOf } from "../lib/app/internals.ts";
import type { App } from "../lib/core/index.ts";
import { encodeEvent } from "../lib/input/encode.ts";
import type { Event, ResizeEvent } from "../lib/input/events.ts";
import { InputParser } from "../lib/input/parser.ts";
import { inertJSON } from "../lib/screen/serialize/json.ts";
import { checkSize } from "../lib/screen/surface.ts";
import { checkQuery, clickInput, pointAt, type Query, typingInput } from "./query.ts";

/** An event, text to type, or a click on what a query finds. */
export type Action = Event | { type: "text"; text: string } | ({ type: "click" } & Query);

/** A checked action: the bytes that a terminal would send, a click whose place is not known yet, or a new size. */
export type Step = string | { click: Query } | ResizeEvent;

/** A driver whose size is ours to change. */
export type Resizable = Driver & { simulateResize(width: number, height: number): void };

const MODIFIERS = ["ctrl", "shift", "meta", "super"];
/** The fields of each type. A misspelt one is refused: ignored, it would turn Ctrl+S into a typed letter. */
const FIELDS = new Map([
  ["key", ["key", "text", "baseKey", ...MODIFIERS]],
  ["mouse", ["x", "y", "action", "button", ...MODIFIERS]],
  ["text", ["text"]],
  ["click", ["role", "name", "id", "text"]],
  ["paste", ["text"]],
  ["resize", ["width", "height"]],
  ["focus", ["focused"]],
]);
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
    if (field !== "type" && !fields.includes(field)) {
      throw new TypeError(`Unknown field ${inertJSON(field)}. The type "${action.type}" has ${fields.join(", ")}.`);
    }
    if (MODIFIERS.includes(field) && typeof value !== "boolean")
      throw new TypeError(`"${field}" must be true or false.`);
  }
  switch (action.type) {
    case "text":
      return typingInput(action.text);
    case "click": {
      const { type: _, ...click } = action;
      checkQuery(click);
      return { click };
    }
    case "resize":
      checkSize(action.width, action.height);
      return action;
    default:
      return encodeEvent(action);
  }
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
function parseInput(input: string): Event[] {
  const events: Event[] = [];
  const parser = new InputParser({ event: (event) => events.push(event), reply() {}, refused() {} });
  parser.feed(input);
  parser.end();
  return events;
}

/** Gives a step to an app. On a real clock, a long one may still be waiting in the app's queue on return. */
export function perform(app: App, step: Step): void {
  const { driver, send } = internalsOf(app);
  if (isResize(step)) (driver as Resizable).simulateResize(step.width, step.height);
  else send(parseInput(typeof step === "string" ? step : clickInput(pointAt(app.tree(), step.click))));
}
