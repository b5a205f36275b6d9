import type { AppOptions } from "../app/options.ts";

/** The options of `mount`: those of `run` that suit a page, and how the terminal looks. */
export interface MountOptions extends Omit<AppOptions, "accessible"> {
  /** A CSS font list. If left out, the system's monospace font. A web font is loaded before anything is painted. */
  fontFamily?: string;
  /** In CSS pixels; 15 if left out. */
  fontSize?: number;
  /** The terminal's own colours, which the default theme uses. `"dark"` if left out. */
  ground?: "dark" | "light";
  /** Whether it takes the keyboard at once. If left out, it does unless something on the page has it. */
  autoFocus?: boolean;
  /** Passed on to xterm.js, over cellwire's own choices: `{ screenReaderMode: true }`, `{ cursorBlink: true }`. */
  xterm?: { readonly theme?: object; readonly [option: string]: unknown };
}
