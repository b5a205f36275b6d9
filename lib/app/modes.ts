/** The terminal modes that an app sets, each with the sequence that undoes it. */
import { cursorHide, cursorShow, enterAlternativeScreen, exitAlternativeScreen } from "ansi-escapes";

/** A change to a terminal. */
export interface Mode {
  on: string;
  off: string;
}

const privateMode = (code: number): Mode => ({ on: `\x1b[?${code}h`, off: `\x1b[?${code}l` });

const ALTERNATE_SCREEN = { on: enterAlternativeScreen, off: exitAlternativeScreen };
const HIDDEN_CURSOR = { on: cursorHide, off: cursorShow };
const PASTE_AND_FOCUS = [2004, 1004].map(privateMode);
/** Buttons, drags and motion, each for terminals that lack the next, in the SGR form. */
const MOUSE = [1000, 1002, 1003, 1006].map(privateMode);

/** Unambiguous keys, with their shifted and US-layout forms. Each screen has its own stack of these flags. */
export const KITTY_KEYBOARD: Mode = { on: "\x1b[>5u", off: "\x1b[<u" };
/** xterm's way to report chords such as Shift+Enter. */
export const MODIFY_OTHER_KEYS: Mode = { on: "\x1b[>4;2m", off: "\x1b[>4m" };
/** Keeps the window's title on the terminal's stack. */
export const SAVED_TITLE: Mode = { on: "\x1b[22;2t", off: "\x1b[23;2t" };

/** The modes of one app. */
export class Modes {
  private readonly modes: Mode[];

  /** Modes that make the terminal send something are set only if it `reads`. */
  constructor({ fullscreen, reads, mouse }: { fullscreen: boolean; reads: boolean; mouse: boolean }) {
    this.modes = [
      ...(fullscreen ? [ALTERNATE_SCREEN] : []),
      HIDDEN_CURSOR,
      ...(reads ? PASTE_AND_FOCUS : []),
      ...(reads && mouse ? MOUSE : []),
    ];
  }

  /** Adds a mode. Returns the sequence that sets it, or nothing if it was there already. */
  add(mode: Mode): string {
    if (this.modes.includes(mode)) return "";
    this.modes.push(mode);
    return mode.on;
  }

  /** The sequences that set them all. */
  get on(): string {
    return this.modes.map(({ on }) => on).join("");
  }

  /** The sequences that undo them all, last first. */
  get off(): string {
    return this.modes.reduceRight((all, { off }) => all + off, "");
  }
}
