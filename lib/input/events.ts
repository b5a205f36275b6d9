/** Events are plain data: the same in a view, in tests and over HTTP. */

/** The modifier keys held. `meta` is Alt or Option. */
export interface Modifiers {
  ctrl?: boolean;
  shift?: boolean;
  meta?: boolean;
  /** Command or Windows; only the kitty keyboard protocol reports it. */
  super?: boolean;
}

/** A key press. A view sees a capital as its lower-case `key` with `shift`, and as typed in `text`. */
export interface KeyEvent extends Modifiers {
  type: "key";
  /** One character, or a name such as `"enter"`, `"space"`, `"pageup"` or `"f5"`. */
  key: string;
  /** What the key types, if it types anything. */
  text?: string;
  /** The key at the same place on a US keyboard, when `key` is not ASCII and the terminal says. Shortcuts match it too. */
  baseKey?: string;
}

/** What the mouse did. */
export type MouseAction =
  "press" | "release" | "drag" | "move" | "scroll_up" | "scroll_down" | "scroll_left" | "scroll_right";

/** A mouse button. */
export type MouseButton = "left" | "middle" | "right";

/** The mouse, in cells from 0 at the top left. */
export interface MouseEvent extends Modifiers {
  type: "mouse";
  x: number;
  y: number;
  action: MouseAction;
  /** For `press`, `release` and `drag`; `"left"` if left out. */
  button?: MouseButton;
}

/** Pasted text, whole, with `\n` line ends. */
export interface PasteEvent {
  type: "paste";
  text: string;
}

/** The terminal's new size in cells. */
export interface ResizeEvent {
  type: "resize";
  width: number;
  height: number;
}

/** The terminal window gained or lost focus. */
export interface FocusEvent {
  type: "focus";
  focused: boolean;
}

/** Anything that gets a pass of its own. */
export type Event = KeyEvent | MouseEvent | PasteEvent | ResizeEvent | FocusEvent;
