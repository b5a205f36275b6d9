import type { Mode, Observer } from "../core/ui/app.ts";
import type { Event } from "../input/events.ts";
import type { Capabilities } from "../screen/capabilities.ts";

/** What borders, marks and bars are drawn with. */
export type Glyphs = "unicode" | "ascii";

/** What the user's environment asks for. The options of `run` count for more. */
export interface Preferences {
  accessible?: boolean;
  glyphs?: Glyphs;
  /** Whether the output goes to the log of a build. */
  ci?: boolean;
}

/** All that differs between a terminal, a test and a browser: a size, capabilities, a clock, bytes in and bytes out. */
export interface Driver {
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** What is known about the terminal before asking it. */
  readonly capabilities: Readonly<Capabilities>;
  /** True while earlier bytes are still waiting to leave. Frames are skipped until {@link DriverHost.drained}. */
  readonly backedUp: boolean;
  /** False if nothing is read from the terminal, which is then asked nothing. Known once started; true if left out. */
  readonly interactive?: boolean;
  /** True if the clock moves only when a test moves it. Input and timers then ignore `maxFps`. */
  readonly virtual?: boolean;
  /** False if answers that are on their way at exit could not be kept from the shell. Nothing is asked then, either. */
  readonly drains?: boolean;
  /** True if the environment says that GNU screen is the terminal. Its own answer, once it comes, counts for more. */
  readonly inGnuScreen?: boolean;
  /** True if the terminal is the Linux console, which has keys of its own. */
  readonly linuxConsole?: boolean;
  /** True if the capabilities are guessed from variables, which another terminal may have set. Answers overrule them. */
  readonly guesses?: boolean;
  /** True if a paste arrives with no brackets around it. */
  readonly unmarkedPastes?: boolean;
  /** True for a terminal that has a keyboard but takes no escape sequence. Its `capabilities.terminal` is false. */
  readonly dumb?: boolean;
  readonly preferences?: Preferences;
  /** True in a browser, where Ctrl+C does not quit and even a fullscreen app leaves its last frame. */
  readonly inPage?: boolean;
  /** Observes the app from before its first frame. */
  readonly observer?: Observer;
  /** Where an app leaves the keys that it ended too soon to handle, and the next app finds them. Known once started. */
  readonly typeahead?: Event[];
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /**
   * Calls back once after `ms` on that clock. Returns a function that cancels the call. A timer for the program's own
   * `work` keeps the process alive, as one for a frame may not.
   */
  setTimer(callback: () => void, ms: number, work?: boolean): () => void;
  /** Takes the terminal and begins reporting to `host`. Called once, before anything is written. */
  start(host: DriverHost): void;
  /**
   * Sends bytes. The memory is reused after the call, so a driver that writes later must copy it. Nobody is waiting
   * for `deferrable` bytes, so a driver should become `backedUp` rather than block on them.
   */
  write(bytes: Uint8Array, deferrable?: boolean): void;
  /** Gives the terminal back, after the last write. `app.done` waits for a promise that this returns. */
  stop(): void | Promise<void>;
  /** Lets another program use the terminal, and later takes it back. For `app.suspend`. */
  lend?(): void | Promise<void>;
  /** Ends a {@link lend}. */
  reclaim?(): void;
  /** Stops the process as Ctrl+Z does, where there is job control. */
  background?(): void;
  /** Tells the process that Ctrl+C ended the app, once the terminal is restored. `awaited` if the program awaits `done`. */
  interrupt?(awaited: boolean): void;
  /** Puts text on the clipboard by some other way than the OSC 52 that the app writes. */
  copy?(text: string): void;
  /** Blocks until it is no longer `backedUp`, if it can. For a program that prints faster than its terminal reads. */
  waitForOutput?(): void;
}

/** The app, as its driver sees it. */
export interface DriverHost {
  /** Whether the app draws on the alternate screen or below the shell's history. */
  readonly mode: Mode;
  /** After a pause or a stop, the milliseconds for which to keep reading input that would else reach the shell. */
  readonly lingering: number;
  /** Whether a fullscreen app has drawn its last frame, so that what it writes now gives the screen back. */
  closingScreen?(): boolean;
  /** Bytes from the terminal, cut anywhere. */
  input(data: Uint8Array | string): void;
  /** The driver's `width` or `height` changed. */
  resized(): void;
  /** The driver is no longer `backedUp`. */
  drained(): void;
  /** Draws any frame that is due or asked for now, whatever `maxFps` says. Throws the error that ended the app. */
  flush(): void;
  /**
   * Text that something else tried to write to the terminal. It is printed above the app, or at exit. Returns false if
   * the writer should wait until the app has next written and the driver is not `backedUp`.
   */
  stray(text: string): boolean;
  /** Undoes the terminal modes and stops drawing. */
  pause(): void;
  /** Sets the terminal modes again and repaints. */
  resume(): void;
  /** Ends the app, as `app.stop()` does. */
  stop(): void;
}
