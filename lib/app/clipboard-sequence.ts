import { setClipboard, throughGnuScreen } from "../text/sequences.ts";

const utf8 = new TextEncoder();

/** GNU screen shows the rest of any string over 768 bytes as text, and before version 4.2 of any over 256. */
export const GNU_SCREEN_STRING_BYTES = 240;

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
