/** The terminal modes that an app sets, each with the sequence that undoes it. */

import { cursorHide, cursorShow, enterAlternativeScreen, eraseScreen, exitAlternativeScreen } from "ansi-escapes";
import { CELL_ORDER, OWN_ORDER } from "../screen/cell-order.ts";

/** A change to a terminal. */
export interface TerminalMode {
  on: string;
  off: string;
}

const privateMode = (code: number): TerminalMode => ({ on: `\x1b[?${code}h`, off: `\x1b[?${code}l` });

const ALTERNATE_SCREEN = { on: enterAlternativeScreen, off: exitAlternativeScreen };
/**
 * GNU screen, mosh and an old Linux console ignore the alternate screen, and none says so. This gives them a blank screen
 * to draw on, and a blank one afterwards with the prompt in its last row. Other terminals show no difference, except that
 * tmux 3.3 would move rows of a frame that has widened into its history.
 */
const BLANK_SCREEN = { on: eraseScreen, off: `${eraseScreen}\x1b[9999H` };
const HIDDEN_CURSOR = { on: cursorHide, off: cursorShow };
const BRACKETED_PASTE = privateMode(2004);
const PASTE_AND_FOCUS = [BRACKETED_PASTE, privateMode(1004)];
/** Buttons, drags and motion, each for terminals that lack the next, in the SGR form. */
const MOUSE = [1000, 1002, 1003, 1006].map(privateMode);

/** Unambiguous keys, with their shifted and US-layout forms. Each screen has its own stack of these flags. */
export const KITTY_KEYBOARD: TerminalMode = { on: "\x1b[>5u", off: "\x1b[<u" };
/** xterm's way to report chords such as Shift+Enter. */
export const MODIFY_OTHER_KEYS: TerminalMode = { on: "\x1b[>4;2m", off: "\x1b[>4m" };
/** Has the terminal say when it changes between light and dark. */
export const COLOR_SCHEME_REPORTS = privateMode(2031);
/** Keeps a terminal from reordering right-to-left text a second time. */
export const NO_REORDERING: TerminalMode = { on: CELL_ORDER, off: OWN_ORDER };
/** Keeps the window's title on the terminal's stack. */
export const SAVED_TITLE: TerminalMode = { on: "\x1b[22;2t", off: "\x1b[23;2t" };

const undo = (modes: TerminalMode[]): string => modes.reduceRight((all, { off }) => all + off, "");

/** The modes of one app. */
export class Modes {
  /** Those that go with the screen in use, and those that have been added since. */
  private basic: TerminalMode[] = [];
  private readonly added: TerminalMode[] = [];

  /**
   * Chooses the modes for a screen. Those that make the terminal send something are set only if it `reads`. A `virtual`
   * terminal is sure to have an alternate screen.
   */
  choose({ fullscreen, reads, mouse, virtual }: Record<"fullscreen" | "reads" | "mouse" | "virtual", boolean>): void {
    this.basic = [
      ...(fullscreen ? [ALTERNATE_SCREEN] : []),
      ...(fullscreen && !virtual ? [BLANK_SCREEN] : []),
      HIDDEN_CURSOR,
      ...(reads ? PASTE_AND_FOCUS : []),
      ...(reads && mouse ? MOUSE : []),
    ];
  }

  /** Chooses the modes for accessible output, which are those of a shell's prompt. */
  chooseSpoken(reads: boolean): void {
    this.basic = reads ? [BRACKETED_PASTE] : [];
  }

  /** Adds a mode. Returns the sequence that sets it, or nothing if it was there already. */
  add(mode: TerminalMode): string {
    if (this.added.includes(mode)) return "";
    this.added.push(mode);
    return mode.on;
  }

  /** Takes the mouse out of the present screen's modes. Returns the sequences that undo it, if it was among them. */
  dropMouse(): string {
    const dropped = this.basic.filter((mode) => MOUSE.includes(mode));
    this.basic = this.basic.filter((mode) => !MOUSE.includes(mode));
    return undo(dropped);
  }

  /** Whether a mode has been added. */
  has(mode: TerminalMode): boolean {
    return this.added.includes(mode);
  }

  /** The sequences that set them all. */
  get on(): string {
    return [...this.basic, ...this.added].map(({ on }) => on).join("");
  }

  /** The sequences that undo them all, last first. */
  get off(): string {
    return undo([...this.basic, ...this.added]);
  }
}
