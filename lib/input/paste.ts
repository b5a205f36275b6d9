/** Collects one paste, however it is cut into reads. */

import { ESC, PASTE_END } from "../text/sequences.ts";

const LIMIT = 16 * 1024 * 1024;
/** Tiny reads are joined in batches, so that memory follows the text and not the number of reads. */
const BATCH = 1024;

/** Whether a read holds nothing but what a paste could: no sequence, and no control but tabs and line ends. */
export function isPlainText(read: string): boolean {
  return !/[^\P{Cc}\t\r\n]/u.test(read);
}

/** Whether one read is a paste that has no brackets. Nobody types some text and Enter in the same instant. */
export function isUnmarkedPaste(read: string): boolean {
  return /[\r\n]/.test(read) && /\S/.test(read) && isPlainText(read);
}

export class Paste {
  private joined = "";
  private parts: string[] = [];
  private bytes = 0;
  /** The end of the last read, when it could be the start of the closing bracket. */
  private held = "";
  private readonly refused: (message: string) => void;

  constructor(refused: (message: string) => void) {
    this.refused = refused;
  }

  /** Takes more input. Returns what follows the closing bracket once that has come. */
  add(input: string): string | undefined {
    const text = this.held + input;
    const end = text.indexOf(PASTE_END);
    if (end >= 0) {
      this.keep(text.slice(0, end));
      return text.slice(end + PASTE_END.length);
    }
    const tail = text.slice(Math.max(text.lastIndexOf(ESC), 0));
    this.held = PASTE_END.startsWith(tail) ? tail : "";
    this.keep(text.slice(0, text.length - this.held.length));
    return undefined;
  }

  /** Whether the input so far ends in what may be the start of the closing bracket. */
  get closing(): boolean {
    return this.held !== "";
  }

  /** Whether some input would go on with a closing bracket that has begun. */
  isClosedBy(input: string): boolean {
    return this.closing && PASTE_END.startsWith((this.held + input).slice(0, PASTE_END.length));
  }

  /** The text with `\n` line ends, or undefined if it was refused. */
  get text(): string | undefined {
    return this.bytes > LIMIT ? undefined : (this.joined + this.parts.join("")).replace(/\r\n?/g, "\n");
  }

  private keep(text: string): void {
    if (this.bytes > LIMIT) return;
    this.bytes += new TextEncoder().encode(text).length;
    if (this.bytes > LIMIT) {
      this.joined = "";
      this.parts = [];
      this.refused("A paste was dropped because it is over the limit of 16 MiB.");
    } else if (this.parts.push(text) === BATCH) {
      this.joined += this.parts.join("");
      this.parts = [];
    }
  }
}
