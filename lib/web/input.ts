/** What a page knows of input and xterm.js would not pass on: exact keys, safe pastes, sideways wheels, the clipboard. */

import type { Terminal } from "@xterm/xterm";
import { encodeEvent, isOpenable } from "../app/driver-kit.ts";

/** What input needs of the app and its canvas. */
export interface InputHost {
  send(bytes: string): void;
  /** Copies what the app has selected. Returns false if that is nothing. */
  copySelection(): boolean;
  log(message: string): void;
  /** Whether the app has ended, which leaves the keys and the wheel to the browser. */
  ended(): boolean;
}

/** The pixels of a sideways scroll that make one tick. */
const TICK = 40;

/** Connects an open terminal's input to the app. It all ends with the terminal and its element. */
export function connectInput(terminal: Terminal, host: InputHost): void {
  const element = terminal.element as HTMLElement;
  const tracksMouse = (): boolean => terminal.modes.mouseTrackingMode !== "none";
  terminal.onData(host.send);
  terminal.attachCustomKeyEventHandler(
    (event) => !host.ended() && (event.type !== "keydown" || passesKey(event, terminal, host)),
  );
  element.addEventListener("contextmenu", (event) => tracksMouse() && !event.shiftKey && event.preventDefault());
  // xterm.js would let a closing bracket in the text end the paste, and the rest become keys.
  element.addEventListener(
    "paste",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      const text = event.clipboardData?.getData("text/plain");
      if (text) host.send(encodeEvent({ type: "paste", text }));
    },
    true,
  );
  let turned = 0;
  terminal.attachCustomWheelEventHandler((event) => {
    if (host.ended()) return terminal.buffer.active.type === "normal";
    const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (!sideways || !tracksMouse()) return true;
    turned += event.deltaX || event.deltaY;
    if (Math.abs(turned) < TICK) return false;
    const [x, y] = placeOf(event, terminal).map((cells) => Math.max(0, Math.floor(cells)));
    host.send(encodeEvent({ type: "mouse", action: turned < 0 ? "scroll_left" : "scroll_right", x, y }));
    turned = 0;
    return false;
  });
  terminal.parser.registerOscHandler(52, (data) => {
    const bytes = Uint8Array.from(atob(data.slice(data.indexOf(";") + 1)), (byte) => byte.charCodeAt(0));
    const write = async (): Promise<void> => navigator.clipboard.writeText(new TextDecoder().decode(bytes));
    write().catch((error) => host.log(`Nothing was copied, which needs https or localhost, and the focus: ${error}`));
    return true;
  });
  terminal.options.linkHandler ??= {
    allowNonHttpProtocols: true,
    activate: (event, url) => {
      if (event.button === 0 && isOpenable(url)) open(url, "_blank", "noopener,noreferrer");
    },
  };
}

/** Where a point of the window is in the terminal, in columns and rows with their fractions. */
export function placeOf(point: { clientX: number; clientY: number }, terminal: Terminal): [x: number, y: number] {
  const { left, top, width, height } = (terminal.element as HTMLElement).getBoundingClientRect();
  return [((point.clientX - left) / width) * terminal.cols, ((point.clientY - top) / height) * terminal.rows];
}

/** Returns whether xterm.js should have the key. If not, it has been sent here, or is the browser's. */
function passesKey(event: KeyboardEvent, terminal: Terminal, host: InputHost): boolean {
  const { ctrlKey: ctrl, altKey: meta, metaKey: command, shiftKey: shift } = event;
  if (event.isComposing || event.keyCode === 229) return true;
  const chord = (ctrl || command) && !meta;
  // On a layout with no Latin letters, a chord goes by the key's place.
  const key = (chord && event.key > "\u024f" ? event.code.replace("Key", "") : event.key).toLowerCase();
  const browsers = key === "v" || "+-=0".includes(key) || (key === "c" && terminal.hasSelection());
  if (chord && browsers) return false;
  if (!(chord && key === "c" && host.copySelection())) {
    // Legacy bytes cannot tell these from other keys, or only after a wait.
    const exact =
      /^(?:escape|enter|backspace)$/.test(key) || (chord && (key === "z" || (command && /^[acx]$/.test(key))));
    if (!exact) return true;
    host.send(encodeEvent({ type: "key", key, ctrl, meta, shift, super: command }));
  }
  event.preventDefault();
  event.stopPropagation();
  return false;
}
