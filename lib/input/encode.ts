/** Events to the bytes that a terminal would send, so that injected input goes through the real parser. */
import {
  FOCUS_IN,
  FOCUS_OUT,
  kittyKey,
  letterKey,
  PASTE_END,
  PASTE_START,
  SHIFT_TAB,
  sgrMouse,
  singleShiftKey,
  tildeKey,
  withMeta,
} from "../text/sequences.ts";
import { BUTTONS, CONTROL_KEYS, KITTY_FIRST, KITTY_KEYS, LETTER_KEYS, TILDE_KEYS, WHEEL } from "./decode.ts";
import type { Event, FocusEvent, KeyEvent, MouseEvent, PasteEvent } from "./events.ts";
import { keyEvent, keyName, META, modifierBits, SHIFT } from "./keys.ts";
import { InputParser } from "./parser.ts";

const ACTIONS = ["press", "release", "drag", "move", ...WHEEL];

/** The bytes for an event. A key takes its legacy form if that parses back at once, and `CSI u` if not. */
export function encodeEvent(event: KeyEvent | MouseEvent | PasteEvent | FocusEvent): string {
  switch (event?.type) {
    case "key":
      return encodeKey(keyEvent(event.key, event), event.baseKey);
    case "mouse":
      return encodeMouse(event);
    case "paste":
      if (typeof event.text !== "string") throw invalid("A paste's text", event.text, "a string");
      // A closing bracket in the text would turn the rest into keys, so its ESC becomes the symbol for one.
      return PASTE_START + event.text.replaceAll(PASTE_END, `\u241b${PASTE_END.slice(1)}`) + PASTE_END;
    case "focus":
      if (typeof event.focused !== "boolean") throw invalid("A focus event's focused", event.focused, "true or false");
      return event.focused ? FOCUS_IN : FOCUS_OUT;
    default:
      throw invalid("An event's type", (event as Event | undefined)?.type, "key, mouse, paste or focus");
  }
}

function invalid(what: string, value: unknown, expected: string): TypeError {
  const shown = typeof value === "number" ? value : JSON.stringify(value);
  return new TypeError(`${what} must be ${expected}, but got ${shown}.`);
}

function encodeKey(event: KeyEvent, baseKey: string | undefined): string {
  const { key } = event;
  const bits = modifierBits(event);
  const modifiers = bits === 0 ? "" : `;${bits + 1}`;
  // The kitty protocol's mark for a press tells Super from xterm's Meta, which has the same number.
  const marked = event.super ? `${modifiers}:1` : modifiers;
  if (key === "tab" && bits === SHIFT) return SHIFT_TAB;
  const letter = Object.keys(LETTER_KEYS).find((final) => LETTER_KEYS[final] === key);
  // A modified F3 by its letter would look like a cursor position.
  if (letter && !(bits && key === "f3"))
    return bits || letter < "P" ? letterKey(letter, marked) : singleShiftKey(letter);
  if (TILDE_KEYS.includes(key)) return tildeKey(TILDE_KEYS.indexOf(key), marked);

  const code = codeOf(key);
  if (typeof baseKey === "string" && baseKey !== "") return kittyKey(code, modifiers, baseKey.codePointAt(0));
  const character = String.fromCodePoint(code);
  const plain = event.ctrl ? String.fromCharCode(code & 0x1f) : event.shift ? character.toUpperCase() : character;
  const legacy = bits & META ? withMeta(plain) : plain;
  // On the Linux console, ESC TAB is Shift+Tab.
  return legacy !== withMeta("\t") && parsesTo(legacy, keyName(event)) ? legacy : kittyKey(code, modifiers);
}

function codeOf(key: string): number {
  if (key === "space") return 0x20;
  const control = Object.keys(CONTROL_KEYS).findLast((code) => CONTROL_KEYS[code] === key);
  if (control) return Number(control);
  return key.length > 1 && KITTY_KEYS.includes(key)
    ? KITTY_FIRST + KITTY_KEYS.indexOf(key)
    : (key.codePointAt(0) as number);
}

function parsesTo(bytes: string, name: string): boolean {
  const events: Event[] = [];
  new InputParser({ event: (event) => events.push(event), reply() {}, refused() {} }).feed(bytes);
  return events.length === 1 && events[0].type === "key" && keyName(events[0]) === name;
}

function encodeMouse(event: MouseEvent): string {
  const { x, y, action } = event;
  for (const axis of ["x", "y"] as const) {
    const value = event[axis];
    if (!Number.isSafeInteger(value) || value < 0)
      throw invalid(`A mouse event's ${axis}`, value, "a whole number from 0");
  }
  return sgrMouse(mouseCode(event), x + 1, y + 1, action === "release");
}

/** The number that stands for a mouse event's action, button and modifiers. */
export function mouseCode(event: MouseEvent): number {
  const { action, button = "left" } = event;
  if (!ACTIONS.includes(action)) throw invalid("A mouse event's action", action, `one of ${ACTIONS.join(", ")}`);
  let code = action === "move" ? 35 : 64 + WHEEL.indexOf(action);
  if (action === "press" || action === "release" || action === "drag") {
    if (!BUTTONS.includes(button)) throw invalid("A mouse event's button", button, `one of ${BUTTONS.join(", ")}`);
    code = BUTTONS.indexOf(button) + (action === "drag" ? 32 : 0);
  }
  return code | ((modifierBits(event) & 7) << 2);
}
