/** The terminal modes that an app sets, each with the sequence that undoes it. */

import {
  ALTERNATE_SCREEN,
  BLANK_SCREEN,
  BRACKETED_PASTE,
  FOCUS_REPORTS,
  HIDDEN_CURSOR,
  MOUSE_BUTTONS,
  MOUSE_DRAGS,
  MOUSE_MOTION,
  SGR_MOUSE,
  type TerminalMode,
} from "../text/sequences.ts";

const PASTE_AND_FOCUS = [BRACKETED_PASTE, FOCUS_REPORTS];
/** Buttons, drags and motion, each for terminals that lack the next, in the SGR form. */
const MOUSE = [MOUSE_BUTTONS, MOUSE_DRAGS, MOUSE_MOTION, SGR_MOUSE];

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
