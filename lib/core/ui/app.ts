import type { Event } from "../../input/events.ts";
import type { ScreenBuffer } from "../../screen/buffer.ts";
import type { Capabilities } from "../../screen/capabilities.ts";
import type { ColorDepth } from "../../style/depth.ts";
import type { Stylesheet } from "../../style/stylesheet.ts";
import type { Theme, ThemeName } from "../../style/theme.ts";
import type { TreeNode } from "../elements/semantics.ts";
import type { Body } from "./primitives.ts";

/** Where an app draws: on the alternate screen, or below the shell's history. */
export type Mode = "fullscreen" | "inline";

/** A running app. */
export interface App<Result = unknown> {
  /**
   * Settles once the terminal is restored and all output has left: with the value given to `quit`, or with the error
   * that ended the app. A program that awaits it goes on after Ctrl+C. Any other is interrupted, as by SIGINT.
   */
  readonly done: Promise<Result | undefined>;
  /** Whether a Ctrl+C that the view did not take has ended the app. */
  readonly interrupted: boolean;
  /** The screen as of the last frame. Later frames leave it as it is. */
  readonly buffer: ScreenBuffer;
  /** What the terminal can do, as far as is known. */
  readonly capabilities: Readonly<Capabilities>;
  /** Where it draws now. */
  readonly mode: Mode;
  /** Whether it writes lines for a screen reader, in place of frames. */
  readonly accessible: boolean;
  /** The last 1,000 lines given to {@link log} or written to the console, oldest first. */
  readonly logs: readonly string[];
  /** The last frame's number, time and bytes. */
  readonly lastFrame: FrameReport;
  /** The last frame's widgets and texts, by role and name, as plain data. */
  tree(): TreeNode;
  /** Asks for a frame: soon, or after `afterMs`. Requests are merged, and capped at `maxFps`. */
  requestFrame(afterMs?: number): void;
  /** Runs a command that is in reach, as if its key were pressed. From a view, it runs once the pass has settled. */
  runCommand(name: string): void;
  /** Draws a frame before returning. */
  renderNow(): void;
  /** Erases the app's area and draws all of it again, as Ctrl+L does in many programs. */
  repaint(): void;
  /** Replaces the view, and asks for a frame. State and focus carry over where the new view draws the same things. */
  setView(view: Body): void;
  /** Goes from inline to fullscreen, or back. What is printed in fullscreen appears on the return to inline. */
  setMode(mode: Mode): void;
  /** Clears the screen and draws the app at its top. The terminal's scrollback goes too only if that is asked for. */
  clear(options?: { scrollback?: boolean }): void;
  /** Switches the theme. */
  setTheme(theme: Theme | ThemeName): void;
  /** Replaces the stylesheet. */
  setStylesheet(stylesheet: Stylesheet): void;
  /** Switches the colour depth, and repaints. */
  setColorDepth(depth: ColorDepth): void;
  /** Sets the title of the terminal's window, until the app ends. */
  setTitle(title: string): void;
  /** Asks the terminal for a desktop notification. */
  notify(message: string): void;
  /** Puts text on the clipboard: by OSC 52, through tmux, and in a local session through the system. None confirms it. */
  copy(text: string): void;
  /** Adds lasting lines above an inline app; a fullscreen one prints them at exit. A string keeps its SGR styles. */
  print(content: string | Body): void;
  /** Tells a screen reader news that the screen gives only by its look: in accessible output, or in a page. */
  announce(text: string): void;
  /** Adds a line to {@link logs}, without touching the screen. */
  log(...values: unknown[]): void;
  /** Lends the terminal to `work`, such as running `$EDITOR`, and takes it back when that ends. */
  suspend<Value>(work: () => Value | Promise<Value>): Promise<Value>;
  /** Reports what the app reads and writes from now on. Returns a function that ends the reports. */
  observe(observer: Observer): () => void;
  /** Ends the app and restores the terminal. */
  stop(value?: Result): void;
}

/** One frame, as reported to an {@link Observer}. */
export interface FrameReport {
  /** Counted from 1. */
  readonly number: number;
  /** When it began, on the driver's clock. */
  readonly time: number;
  /** The milliseconds that it took on that clock. */
  readonly duration: number;
  /** What it wrote: nothing if the screen did not change. */
  readonly bytes: Uint8Array;
}

/** Callbacks for `app.observe`. The bytes that they get are theirs to keep. */
export interface Observer {
  /** An event was routed. `secret` is true if a password field had the focus, or the event has text that nothing took. */
  event?(event: Event, secret: boolean): void;
  /** A frame was drawn. */
  frame?(report: FrameReport): void;
  /** Lines were printed: as plain text, each with its line end. In fullscreen they have yet to be written. */
  print?(text: string): void;
  /** `app.clear` erased the scrollback, and so all that was printed. */
  clearScrollback?(): void;
  /** `app.announce` was called. */
  announce?(text: string): void;
  /** Text was copied, by `app.copy` or by the user. */
  copy?(text: string): void;
  /** Bytes were written: frames, and the mode switches and queries around them. */
  output?(bytes: Uint8Array): void;
  /** The app has ended, and will write nothing more. `app.done` waits for a promise that this returns. */
  stop?(): unknown;
}
