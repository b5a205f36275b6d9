/** What a complete character or sequence from a terminal means. */
import type { Token } from "../text/escapes.ts";
import type { Event, KeyEvent, MouseAction, MouseButton, MouseEvent } from "./events.ts";
import { CTRL, characterKey, isCharacter, META, namedKey, SHIFT, SUPER, withModifiers } from "./keys.ts";
import { usKeyOf } from "./layouts.ts";

type ControlSequence = Extract<Token, { type: "csi" }>;
type Names = Readonly<Record<string, string | undefined>>;

/** What must be known about a terminal to read the few sequences that mean different keys in different ones. */
export interface Keyboard {
  /** It speaks the kitty keyboard protocol, in which modifiers 9 to 16 hold Super rather than Meta. */
  kittyKeyboard: boolean;
  /** It is the Linux console, where Shift+Tab is `ESC TAB`. */
  linuxConsole: boolean;
}

/** Keys sent as `CSI letter` or `SS3 letter`. */
export const LETTER_KEYS: Names = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "clear",
  F: "end",
  H: "home",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
};

/** Keys sent as `CSI number ~`, by number. The gaps are the VT220's. */
export const TILDE_KEYS: readonly string[] = (
  ",home,insert,delete,end,pageup,pagedown,home,end,,,f1,f2,f3,f4,f5,,f6,f7,f8,f9,f10,," +
  "f11,f12,f13,f14,,f15,f16,,f17,f18,f19,f20"
).split(",");

/** The kitty protocol numbers keys that have no character from this private-use code point on. */
export const KITTY_FIRST = 57361;
/** Those keys, in order. The keypad's are given the names of their twins. */
export const KITTY_KEYS: readonly string[] = [
  ..."printscreen,pause,menu,,,,,,,,,,,,".split(","),
  ...Array.from({ length: 23 }, (_, index) => `f${index + 13}`),
  ..."0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete clear".split(
    " ",
  ),
];
/** The rest of kitty's range is lock, media and modifier keys, which are not reported. */
const KITTY_RANGE = [57344, 57454];

const KITTY_CAPS_LOCK = 64;
/** X11's symbol for Shift+Tab, which modifyOtherKeys may pass on as if it were a character. */
const X11_LEFT_TAB = 0xfe20;
/** Keys that the Linux console sends as `CSI letter`. */
const LINUX_KEYS: Names = { G: "clear", P: "pause" };

/** Keys that are one control character. */
export const CONTROL_KEYS: Names = { 8: "backspace", 9: "tab", 13: "enter", 27: "escape", 127: "backspace" };
/** Mouse buttons and wheel directions, by their two low bits. */
export const BUTTONS: readonly MouseButton[] = ["left", "middle", "right"];
export const WHEEL: readonly MouseAction[] = ["scroll_up", "scroll_down", "scroll_left", "scroll_right"];

/** rxvt puts the modifiers in the final byte. */
const RXVT_FINALS: Readonly<Record<string, number | undefined>> = { "~": 0, $: SHIFT, "^": CTRL, "@": CTRL | SHIFT };

/** The key that one code point stands for, if any. */
export function decodeCharacter(code: number, bits: number): KeyEvent | undefined {
  if (code >= 0x20 && code < 0x7f) return characterKey(String.fromCharCode(code), bits);
  const name = CONTROL_KEYS[code];
  if (name) return namedKey(name, bits);
  if (code === 0) return namedKey("space", bits | CTRL);
  if (code < 0x20) return characterKey(String.fromCharCode(code + 0x40).toLowerCase(), bits | CTRL);
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  if (!isCharacter(character)) return undefined;
  const event = characterKey(character, bits);
  const baseKey = bits > SHIFT && (event.shift || !(bits & SHIFT)) ? usKeyOf(event.key) : undefined;
  if (baseKey) event.baseKey = baseKey;
  return event;
}

/** The key for `SS3 parameters final`, if any. */
export function decodeSingleShift(parameters: string, final: string, bits: number): KeyEvent | undefined {
  const held = bits | modifiersOf(parameters.split(";").at(-1), false);
  if (final === "M") return namedKey("enter", held);
  if (final === "X") return characterKey("=", held);
  // The keypad in application mode: j to y are * + , - . / and the digits.
  if (final >= "j" && final <= "y") return decodeCharacter(final.charCodeAt(0) - 0x40, held);
  return letterKey(final, held, CTRL);
}

/** rxvt marks modified arrows with a lower-case letter, which means `rxvtBits`. */
function letterKey(final: string, bits: number, rxvtBits: number): KeyEvent | undefined {
  const lower = final >= "a" && final <= "d";
  const name = LETTER_KEYS[lower ? final.toUpperCase() : final];
  return name ? namedKey(name, lower ? bits | rxvtBits : bits) : undefined;
}

/** The event that a control sequence stands for. `bits` are added to a key's modifiers. */
export function decodeSequence(
  { prefix, parameters, final }: ControlSequence,
  bits: number,
  keyboard: Keyboard,
): Event | undefined {
  const fields = parameters.split(";");
  if (prefix === "<" && fields.length === 3 && (final === "M" || final === "m")) {
    return decodeMouse(Number(fields[0]), Number(fields[1]), Number(fields[2]), final === "m");
  }
  if (prefix !== "") return undefined;
  if (parameters === "" && (final === "I" || final === "O")) return { type: "focus", focused: final === "I" };
  const isRelease = fields[1]?.endsWith(":3");
  if (isRelease) return undefined;
  if (final === "~" && fields[0] === "27" && fields.length === 3)
    return decodeOtherKey(Number(fields[2]), bits | modifiersOf(fields[1], false));
  const held = bits | modifiersOf(fields[1], keyboard.kittyKeyboard || final === "u");
  if (final === "u")
    return parameters === ""
      ? undefined
      : decodeKitty(fields[0], held, (rawModifiers(fields[1]) & KITTY_CAPS_LOCK) !== 0);
  const linuxKey = keyboard.linuxConsole && parameters === "" && LINUX_KEYS[final];
  if (linuxKey) return namedKey(linuxKey, held);
  const finalBits = RXVT_FINALS[final];
  if (finalBits !== undefined) {
    const name = TILDE_KEYS[Number(fields[0])] || KITTY_KEYS[Number(fields[0]) - KITTY_FIRST];
    return name?.length > 1 ? namedKey(name, held | finalBits) : undefined;
  }
  if (fields[0] !== "" && fields[0] !== "1") return undefined;
  return final === "Z" ? namedKey("tab", held | SHIFT) : letterKey(final, held, SHIFT);
}

/**
 * Reads `1 + bits`. Bit 8 is Super in the kitty protocol, but Meta to xterm and Option to iTerm2. kitty's Hyper and Meta
 * count as Super and Alt, and its lock bits are dropped.
 */
function modifiersOf(field: string | undefined, isKitty: boolean): number {
  const bits = rawModifiers(field);
  // Only the kitty protocol has higher bits, or an event type after a colon.
  const eighth = isKitty || bits > 15 || field?.includes(":") ? SUPER : META;
  return (bits & 7) | (bits & 8 ? eighth : 0) | (bits & 16 ? SUPER : 0) | (bits & 32 ? META : 0);
}

function rawModifiers(field: string | undefined): number {
  return Math.max(Number.parseInt(field ?? "", 10) - 1 || 0, 0);
}

/** xterm's modifyOtherKeys sends the character as it would be typed, with Shift and Caps Lock applied. */
function decodeOtherKey(code: number, bits: number): KeyEvent | undefined {
  if (code === X11_LEFT_TAB) return namedKey("tab", bits | SHIFT);
  const typed = bits === SHIFT ? decodeCharacter(code, 0) : undefined;
  return typed?.text && typed.key !== "space" ? typed : decodeChord(code, bits);
}

/** Reads `code:shifted:base`. */
function decodeKitty(field: string, bits: number, capsLock: boolean): KeyEvent | undefined {
  const [code, shifted, base] = field.split(":").map(Number);
  if (code >= KITTY_RANGE[0] && code <= KITTY_RANGE[1]) {
    const name = KITTY_KEYS[code - KITTY_FIRST];
    return name ? (name.length === 1 ? characterKey : namedKey)(name, bits) : undefined;
  }
  // Caps Lock changes the letter that is typed, and nothing else.
  const capital = capsLock && bits <= SHIFT && code > 0x40 ? decodeCharacter(code, SHIFT) : undefined;
  if (capital?.shift && capital.text) return decodeCharacter(code, bits ^ SHIFT);
  const event = decodeChord(bits & SHIFT && shifted ? shifted : code, bits);
  // A Latin layout keeps its own letters: on AZERTY, Ctrl+A must not also be Ctrl+Q.
  if (!event || !(code > 0x7f && base > 0x20 && base < 0x7f)) return event;
  const baseKey = String.fromCharCode(base);
  if (!(bits & SHIFT) || event.shift) return Object.assign(event, { baseKey });
  // Hebrew and Arabic have no capitals, so only the US letter can carry the Shift of a chord.
  return bits > SHIFT && baseKey >= "a" && baseKey <= "z" ? characterKey(baseKey, bits) : event;
}

/** A key whose modifiers are all stated, so that a capital in a chord without Shift comes from Caps Lock. */
function decodeChord(code: number, bits: number): KeyEvent | undefined {
  const event = decodeCharacter(code, bits);
  if (event && bits > SHIFT && !(bits & SHIFT)) delete event.shift;
  return event;
}

/** The event for a mouse report, whose column and row count from 1. */
export function decodeMouse(code: number, column: number, row: number, released: boolean): MouseEvent | undefined {
  const isWheel = (code & 64) !== 0;
  if (!(code >= 0 && code < 128 && Number.isSafeInteger(column + row)) || (isWheel && released)) return undefined;
  const event: MouseEvent = { type: "mouse", x: Math.max(column - 1, 0), y: Math.max(row - 1, 0), action: "press" };
  const button = BUTTONS[code & 3];
  if (isWheel) event.action = WHEEL[code & 3];
  else if (code & 32 && !released) event.action = button ? "drag" : "move";
  // The X10 form does not say which button was released.
  else if (released || !button) event.action = "release";
  if (!isWheel && event.action !== "move") event.button = button ?? "left";
  return withModifiers(event, (code >> 2) & 7);
}
