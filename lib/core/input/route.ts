/**
 * A route says where one input goes. It is decided before the input's pass, from what the last pass declared, which is
 * why it does not matter where in a view a shortcut is written. With a field focused:
 *
 *     q        → { to: "element", slot: the field, text: "q" }
 *     Ctrl+S   → { to: "shortcut", key: "ctrl+s" }
 *     Tab      → { to: "nobody", key: "tab", effect: { type: "step", direction: 1 } }
 */
import type { Event, Modifiers, MouseAction, MouseButton } from "../../input/events.ts";
import { baseKeyName, keyName } from "../../input/keys.ts";
import { type Node, type Slot, slotsAround } from "../elements/node.ts";
import type { Scroller } from "../state/scroller.ts";

/** What waits for a pass: an event, or a command that is run by name. */
export type Input = Event | { readonly type: "command"; readonly name: string };

/** The inputs that are waiting, as the router reads them. */
export interface Inputs {
  /** The input that many places after the next one. */
  at(index: number): Input | undefined;
  /** Whether the first keys have waited long enough for the rest of a sequence. */
  readonly waited: boolean;
}

/** What the mouse did to a widget. A drag stays with the widget where it began, wherever it goes. */
export interface Pointer extends Modifiers {
  readonly action: MouseAction;
  /** Cells from the top left of the widget's content, inside any border and padding. */
  readonly x: number;
  readonly y: number;
  readonly button: MouseButton;
  /** For a press, 2 if it is a double click and 3 if a triple. For the wheel, how many ticks. */
  readonly count: number;
}

/** What the library itself does for an input. */
export type Effect =
  | { readonly type: "step"; readonly direction: 1 | -1 }
  | { readonly type: "interrupt" | "suspend" | "extend selection" }
  | { readonly type: "scroll"; readonly scroller: Scroller; readonly rows: number; readonly columns: number }
  | { readonly type: "start selection"; readonly target: Node; readonly clicks: number };

/** What one mouse event leaves for the next. */
export interface MouseMemory {
  readonly position?: { readonly x: number; readonly y: number };
  /** What the held button is moving: a widget, or a scrollbar's thumb held `grip` cells from its start. */
  readonly grab?: { readonly slot: Slot; readonly thumb?: { readonly vertical: boolean; readonly grip: number } };
  /** The box that the wheel is turning. It keeps the wheel though another box scrolls under the mouse. */
  readonly wheeled?: Slot;
  readonly lastPress?: { readonly x: number; readonly y: number; readonly time: number; readonly count: number };
}

/** Where an input goes. */
export interface Route {
  /** For a sequence, its last key. */
  readonly input: Input;
  /** How many of the waiting inputs it uses up. */
  readonly count: number;
  /**
   * An element; a `ui.intercept`; a `ui.key` or `ui.command`; the library alone; or nobody, which leaves it to
   * `ui.event`. With `"sequence"` the keys get no pass yet, as they begin a sequence.
   */
  readonly to: "element" | "intercept" | "shortcut" | "library" | "nobody" | "sequence";
  /** The element's slot, followed by the slots around it. */
  readonly path?: readonly Slot[];
  /** The key or sequence as the receiver asked for it, which is after any keymap. */
  readonly key?: string;
  /** The number of `ui.key` calls for this key to skip, because they were hidden or behind a modal. */
  readonly skip?: number;
  /** What is typed or pasted into the element. */
  readonly text?: string;
  readonly pointer?: Pointer;
  /** Whether it is a press outside the element, which is a modal. */
  readonly outside?: boolean;
  /** For `"sequence"`: whether the keys mean something by themselves, so that the wait for more must end. */
  readonly ambiguous?: boolean;
  /** For the mouse, done before the pass. For a key, done after it, unless the view took the key after all. */
  readonly effect?: Effect;
  /** What a press landed on, which moves the focus. */
  readonly pressed?: Node;
  readonly mouse?: MouseMemory;
}

/** The part of a route that says who gets the input. */
export type Destination = Omit<Route, "input" | "count">;

/** The destination that is an element of the last pass. */
export function toElement(node: Node, rest?: Partial<Destination>): Destination {
  return { to: "element", path: slotsAround(node), ...rest };
}

/** Whether an input may come between the keys of a sequence without breaking it off. */
export function isPassive(input: Input): boolean {
  if (input.type === "mouse") return input.action === "move" || input.action === "release";
  return input.type === "resize" || input.type === "focus" || input.type === "command";
}

/** Whether an input is Ctrl+C, on any layout. */
export function isInterrupt(input: Input): boolean {
  return input.type === "key" && (baseKeyName(input) ?? keyName(input)) === "ctrl+c";
}
