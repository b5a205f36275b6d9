/** Events as the bytes that xterm would send to a program, in the modes that the program has asked for. */

import { Buffer } from "node:buffer";
import { LETTER_KEYS, TILDE_KEYS } from "../input/decode.ts";
import { encodeEvent, mouseCode } from "../input/encode.ts";
import type { FocusEvent, KeyEvent, MouseEvent, PasteEvent } from "../input/events.ts";
import { baseKeyName, isCharacter, keyEvent, modifierBits, SHIFT } from "../input/keys.ts";
import { ESC, otherKey, singleShiftKey, urxvtMouse, x10Mouse } from "../text/sequences.ts";

/** What a program can be sent. */
export type InputEvent = KeyEvent | MouseEvent | PasteEvent | FocusEvent;

/** How a program has asked for its input. */
export interface InputModes {
  readonly applicationCursor: boolean;
  /** Whether it can read the chords that have no byte of their own, such as Shift+Enter. */
  readonly modifyOtherKeys: boolean;
  readonly bracketedPaste: boolean;
  readonly focusReports: boolean;
  /** `"x10"` is presses; `"vt200"` adds releases and the wheel, `"drag"` drags, and `"any"` all motion. */
  readonly mouse: "none" | "x10" | "vt200" | "drag" | "any";
  readonly mouseEncoding: "bytes" | "utf8" | "sgr" | "urxvt";
}

const NAMED_BYTES: Readonly<Record<string, string>> = {
  enter: "\r",
  tab: "\t",
  escape: ESC,
  backspace: "\x7f",
  space: " ",
};

/** What Ctrl makes of the keys that are not simply cut to five bits. */
const CONTROL_BYTES: Readonly<Record<string, string>> = {
  backspace: "\b",
  space: "\0",
  2: "\0",
  3: ESC,
  4: "\x1c",
  5: "\x1d",
  6: "\x1e",
  7: "\x1f",
  8: "\x7f",
  "/": "\x1f",
  "-": "\x1f",
  "?": "\x7f",
};

/** The bytes for an event; none if the program has not asked for its kind. Throws for a malformed event. */
export function encodeInput(event: InputEvent, modes: InputModes): Uint8Array {
  // This checks the event, and is the form that most modes ask for.
  const usual = encodeEvent(event);
  if (event.type === "key") return Buffer.from(encodeKey(event, modes));
  if (event.type === "paste") return Buffer.from(encodePaste(event.text, modes));
  if (event.type === "focus") return Buffer.from(modes.focusReports ? usual : "");
  return Buffer.from(encodeMouse(event, modes), modes.mouseEncoding === "utf8" ? "utf8" : "latin1");
}

function encodeKey(pressed: KeyEvent, modes: InputModes): string {
  let event = keyEvent(pressed.key, pressed);
  // xterm has no way to say Super, and the bare key would type what the user did not mean.
  if (event.super) return "";
  // On another layout, Ctrl goes with the key in the same place on a US keyboard.
  const usName = event.ctrl ? baseKeyName(pressed) : undefined;
  if (usName) event = keyEvent(usName);
  const { key, ctrl, shift, meta } = event;
  const bits = modifierBits(event);
  const letter = Object.keys(LETTER_KEYS).find((final) => LETTER_KEYS[final] === key);
  if (letter && bits === 0 && modes.applicationCursor) return singleShiftKey(letter);
  if (letter || TILDE_KEYS.includes(key) || (key === "tab" && bits === SHIFT)) return encodeEvent(event);
  if (!isCharacter(key) && !NAMED_BYTES[key]) return "";
  const typed = NAMED_BYTES[key] ?? (ctrl || meta ? undefined : pressed.text) ?? typedBy(event);
  const control =
    CONTROL_BYTES[key] ?? (/^[@-_a-z]$/.test(key) ? String.fromCharCode(key.charCodeAt(0) & 0x1f) : undefined);
  // These chords would arrive as another key: Shift+Enter as Enter, or Ctrl+I as Tab.
  const ambiguous = ctrl ? shift || !/^([a-gkln-z\\\]^_]|space)$/.test(key) : shift && typed < " ";
  if (ambiguous && modes.modifyOtherKeys) return otherKey(typed.codePointAt(0) as number, `;${bits + 1}`);
  return (meta ? ESC : "") + (ctrl ? (control ?? typed) : typed);
}

/** The character of a key, with Shift and no other modifier. */
function typedBy({ key, shift }: KeyEvent): string {
  return keyEvent(key, { shift }).text ?? key;
}

/** A paste is only text. With no control characters, it can neither close its bracket nor interrupt the program. */
function encodePaste(pasted: string, { bracketedPaste }: InputModes): string {
  const text = pasted.replace(/\r?\n/g, "\r").replace(/[^\t\r -~\xa0-\uffff]/g, "");
  return bracketedPaste ? encodeEvent({ type: "paste", text }) : text;
}

function encodeMouse(event: MouseEvent, { mouse, mouseEncoding }: InputModes): string {
  const { action, x, y, button } = event;
  const wanted =
    mouse === "any" ||
    (mouse === "drag" && action !== "move") ||
    (mouse === "vt200" && action !== "move" && action !== "drag") ||
    (mouse === "x10" && action === "press");
  if (!wanted) return "";
  const reported: MouseEvent = mouse === "x10" ? { type: "mouse", action, x, y, button } : event;
  if (mouseEncoding === "sgr") return encodeEvent(reported);
  // The older encodings do not say which button was released.
  const code = mouseCode(reported) | (action === "release" ? 3 : 0);
  if (mouseEncoding === "urxvt") return urxvtMouse(code, x + 1, y + 1);
  const largest = mouseEncoding === "utf8" ? 0x7ff : 0xff;
  return Math.max(x, y) + 33 > largest ? "" : x10Mouse(code, x + 1, y + 1);
}
