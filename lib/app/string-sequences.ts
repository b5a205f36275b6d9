/** The sequences that carry an app's own text to the window and the desktop, made safe for the terminal at hand. */
import { safeLine } from "../text/safe.ts";
import { notification, setClipboard, throughGnuScreen, windowTitle } from "../text/sequences.ts";

const utf8 = new TextEncoder();

/** GNU screen shows the rest of any string over 768 bytes as text, and before version 4.2 of any over 256. */
const GNU_SCREEN_STRING_BYTES = 240;

/** Text that can stand in an OSC string. */
function stringContent(text: string, inGnuScreen: boolean): string {
  const line = safeLine(text);
  return inGnuScreen ? line.slice(0, utf8.encodeInto(line, new Uint8Array(GNU_SCREEN_STRING_BYTES)).read) : line;
}

export const titleSequence = (title: string, inGnuScreen: boolean): string =>
  windowTitle(stringContent(title, inGnuScreen));

export const notificationSequence = (message: string, inGnuScreen: boolean): string =>
  notification(stringContent(message, inGnuScreen));

/** OSC 52, which asks a terminal to put text on the clipboard. */
export function clipboardSequence(text: string, inGnuScreen: boolean): string {
  const binary = Array.from(utf8.encode(text), (byte) => String.fromCharCode(byte)).join("");
  const sequence = setClipboard(btoa(binary));
  if (!inGnuScreen) return sequence;
  // screen knows no OSC 52, so the terminal outside gets the sequence in pieces.
  let wrapped = "";
  for (let at = 0; at < sequence.length; at += GNU_SCREEN_STRING_BYTES)
    wrapped += throughGnuScreen(sequence.slice(at, at + GNU_SCREEN_STRING_BYTES));
  return wrapped;
}
