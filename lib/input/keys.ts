/** Key names: one spelling for each key, so that matching a shortcut is comparing two strings. */
import { isControl } from "../text/escapes.ts";
import type { KeyEvent, Modifiers } from "./events.ts";

/** Modifier bits, as xterm and kitty number them. */
export const SHIFT = 1;
export const META = 2;
export const CTRL = 4;
export const SUPER = 8;

const NAMES =
  "enter tab escape backspace space up down left right home end pageup pagedown insert delete clear menu pause printscreen";
const NAMED_KEYS = new Set(NAMES.split(" "));
const FUNCTION_KEY = /^f([1-9]|[12]\d|3[0-5])$/;
const ALIASES = new Map([
  [" ", "space"],
  ["esc", "escape"],
  ["return", "enter"],
  ["del", "delete"],
  ["pgup", "pageup"],
  ["pgdn", "pagedown"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
]);
const MODIFIER_BITS = new Map([
  ["shift", SHIFT],
  ["meta", META],
  ["alt", META],
  ["option", META],
  ["ctrl", CTRL],
  ["control", CTRL],
  ["super", SUPER],
  ["cmd", SUPER],
]);

const CACHE_LIMIT = 2048;
const canonicalNames = new Map<string, string>();

/**
 * The one spelling of a key name: `"G"` and `"Shift+G"` are `"shift+g"`. The keys of a sequence, such as `"g g"`, end up
 * with one space between them. Throws if no key has that name.
 */
export function canonicalKey(name: string): string {
  let canonical = canonicalNames.get(name);
  if (canonical === undefined) {
    canonical = keyEvents(name).map(keyName).join(" ");
    if (canonicalNames.size === CACHE_LIMIT) canonicalNames.clear();
    canonicalNames.set(name, canonical);
  }
  return canonical;
}

/** The name of a key press, spelled as {@link canonicalKey} spells it. */
export function keyName(event: KeyEvent): string {
  return prefixOf(event) + event.key;
}

/** The name that a key press would have on a US keyboard, if the terminal gave one. */
export function baseKeyName(event: KeyEvent): string | undefined {
  return event.baseKey === undefined ? undefined : prefixOf(event) + event.baseKey;
}

function prefixOf(held: Modifiers): string {
  return (
    (held.ctrl ? "ctrl+" : "") +
    (held.meta ? "meta+" : "") +
    (held.super ? "super+" : "") +
    (held.shift ? "shift+" : "")
  );
}

/** The events that pressing a key gives, or each key of a sequence. */
export function keyEvents(name: string): KeyEvent[] {
  const keys = typeof name === "string" ? name.trim().split(/\s+/) : [];
  if (keys.length < 2) return [keyEvent(name)];
  try {
    return keys.map((key) => keyEvent(key));
  } catch (error) {
    throw new Error(`In the sequence ${JSON.stringify(name)}: ${(error as Error).message}`);
  }
}

/** Whether `sequence` begins with `keys`, and has more. Both are spelled as {@link canonicalKey} spells them. */
export function continues(sequence: string, keys: string): boolean {
  return sequence.length > keys.length && sequence[keys.length] === " " && sequence.startsWith(keys);
}

/** The event that pressing the named key gives, with any modifiers in `held` added. */
export function keyEvent(name: string, held: Modifiers = {}): KeyEvent {
  if (typeof name !== "string") {
    throw new TypeError(`A key name must be a string such as "q" or "ctrl+s", but got ${String(name)}.`);
  }
  // The last character is never a separator, so "+" and "ctrl++" name the plus key.
  const keyStart = name.length < 2 ? 0 : name.lastIndexOf("+", name.length - 2) + 1;
  let named = 0;
  for (const modifier of keyStart === 0 ? [] : name.slice(0, keyStart - 1).split("+")) {
    const bit = MODIFIER_BITS.get(modifier.toLowerCase());
    if (!bit) throw unknownKey(name, "The modifiers are ctrl, meta (or alt), super and shift");
    named |= bit;
  }
  const bits = named | modifierBits(held);
  const written = name.slice(keyStart);
  const key = ALIASES.get(written.toLowerCase()) ?? written.toLowerCase();
  if (NAMED_KEYS.has(key) || FUNCTION_KEY.test(key)) return namedKey(key, bits);
  if (!isCharacter(written)) throw unknownKey(name, `Write one character, f1 to f35, or one of: ${NAMES}`);
  // People write Ctrl+S for a chord without Shift, so a capital means Shift only by itself.
  const event = characterKey(bits & ~SHIFT ? lowerCase(written) : written, bits);
  if (named & SHIFT && !event.shift) {
    throw unknownKey(name, 'Terminals report the symbol that Shift types, so write "?" rather than "shift+/"');
  }
  return event;
}

function unknownKey(name: string, advice: string): Error {
  return new Error(
    `Unknown key ${JSON.stringify(name)}. ${advice}. For example: "q", "G", "enter", "ctrl+s", or "g g" for one key after another.`,
  );
}

/** Whether a string is one printable code point. */
export function isCharacter(text: string): boolean {
  const code = text.codePointAt(0);
  if (code === undefined || isControl(code) || (code >= 0xd800 && code <= 0xdfff)) return false;
  return text.length === (code > 0xffff ? 2 : 1);
}

/** The modifiers of an event, as bits. */
export function modifierBits(held: Modifiers): number {
  return (held.shift ? SHIFT : 0) | (held.meta ? META : 0) | (held.ctrl ? CTRL : 0) | (held.super ? SUPER : 0);
}

/** Sets the modifiers in `bits` on an event, and leaves the others out. */
export function withModifiers<Held extends Modifiers>(event: Held, bits: number): Held {
  if (bits & CTRL) event.ctrl = true;
  if (bits & META) event.meta = true;
  if (bits & SUPER) event.super = true;
  if (bits & SHIFT) event.shift = true;
  return event;
}

/** The event for a key that has a name rather than a character. */
export function namedKey(key: string, bits: number): KeyEvent {
  const types = key === "space" && bits <= SHIFT;
  return withModifiers<KeyEvent>(types ? { type: "key", key, text: " " } : { type: "key", key }, bits);
}

/** The event for a printable code point. Only letters keep Shift: a symbol such as `?` already includes it. */
export function characterKey(character: string, bits: number): KeyEvent {
  if (character === " ") return namedKey("space", bits);
  const key = lowerCase(character);
  const text = bits & SHIFT ? upperCase(character) : character;
  const event: KeyEvent = bits <= SHIFT ? { type: "key", key, text } : { type: "key", key };
  return withModifiers(event, text === key ? bits & ~SHIFT : bits | SHIFT);
}

// Case is changed only where it changes back, which leaves İ, ß and their like as they were typed.
function lowerCase(character: string): string {
  const lower = character.toLowerCase();
  return lower === character || (lower.length === character.length && lower.toUpperCase() === character)
    ? lower
    : character;
}

function upperCase(character: string): string {
  const upper = character.toUpperCase();
  return lowerCase(upper) === character ? upper : character;
}
