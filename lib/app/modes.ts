/** The terminal modes that an app sets, each with the sequence that undoes it. */
import { cursorHide, cursorShow, enterAlternativeScreen, exitAlternativeScreen } from "ansi-escapes";

interface Mode {
  on: string;
  off: string;
}

const privateMode = (code: number): Mode => ({ on: `\x1b[?${code}h`, off: `\x1b[?${code}l` });

/** The modes of one app. */
export class Modes {
  private readonly modes: Mode[];

  constructor(fullscreen: boolean, mouse: boolean) {
    this.modes = [
      ...(fullscreen ? [{ on: enterAlternativeScreen, off: exitAlternativeScreen }] : []),
      { on: cursorHide, off: cursorShow },
      // Bracketed paste and focus events; then buttons, drags and motion, in the SGR form.
      ...[2004, 1004, ...(mouse ? [1000, 1002, 1003, 1006] : [])].map(privateMode),
    ];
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
