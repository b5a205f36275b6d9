/**
 * Joins what a program writes to the terminal into lines, wherever the writes are cut. `"Hel"`, `"lo\nwor"` gives the
 * line `Hello` and leaves `wor` unfinished. A style that one line leaves on goes on in the next, as in a terminal.
 */

import { parseAnsi } from "../core/content/ansi.ts";
import type { Run } from "../core/content/runs.ts";
import { encodeRuns } from "../screen/printed.ts";
import { ColorDepth } from "../style/depth.ts";
import { textWidth } from "../text/safe.ts";
import { CSI, CURSOR_TO_COLUMN, csi } from "../text/sequences.ts";

/** A line that goes on for more characters than this is ended, so that a stream with no line ends is not kept whole. */
const LONGEST_LINE = 4 * 2 ** 20;
/** After this many more characters, the overwritten parts of an unfinished line are dropped. */
const COMPACT_EVERY = 4096;
/** A noncharacter, written to see where and in what style the next character would land. */
const PROBE = "\ufdd0";
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are escape sequences
const STYLES_AND_LINKS = /\x1b\[[\d;:]*m|\x1b\]8;[^\x07\x1b]*(?:\x07|\x1b\\)/g;

export class StrayLines {
  /** The line that has not ended, after the sequences that set the style in which it began. */
  private source = "";
  private compactAt = COMPACT_EVERY;
  /** The end of {@link source}, if that is too long to read for each frame. */
  private recent = "";
  private shown: Run[] | undefined = [];

  /** What the unfinished line shows: of a very long one, only the end. */
  get unfinished(): readonly Run[] {
    this.shown ??= parseAnsi(this.source.length > 4 * COMPACT_EVERY ? this.recent : this.source);
    return this.shown;
  }

  /** Takes the next write. Returns the lines that it ends, without the last line end. */
  add(text: string): Run[] | undefined {
    const end = text.lastIndexOf("\n");
    const lines = end < 0 ? undefined : this.take(text.slice(0, end));
    const rest = text.slice(end + 1);
    this.source += rest;
    this.recent = (this.recent + rest).slice(-COMPACT_EVERY);
    this.shown = undefined;
    if (this.source.length > this.compactAt) this.compact();
    return lines ?? (this.source.length > LONGEST_LINE ? this.take("") : undefined);
  }

  /** Ends the unfinished line. Returns it, unless it shows nothing. */
  end(): Run[] | undefined {
    if (this.source === "") return undefined;
    const line = this.take("");
    return line.some(({ text }) => text.trim() !== "") ? line : undefined;
  }

  private take(ending: string): Run[] {
    const lines = this.source + ending;
    this.source = styleAfter(lines);
    this.compactAt = COMPACT_EVERY;
    this.recent = "";
    this.shown = [];
    return parseAnsi(lines);
  }

  /** Replaces all up to the last move of the cursor with what it left on the line. No sequence is open at that point. */
  private compact(): void {
    const { source } = this;
    const cut = Math.max(...["\r", "\b", CSI].map((move) => source.lastIndexOf(move)));
    if (cut > 0) {
      const past = source.slice(0, cut);
      const probed = textOf(parseAnsi(past + PROBE));
      const column = textWidth(probed.slice(0, probed.lastIndexOf(PROBE)));
      const line = encodeRuns(parseAnsi(past), ColorDepth.TrueColor);
      this.source = line + csi(CURSOR_TO_COLUMN, column + 1) + styleAfter(past) + source.slice(cut);
    }
    this.compactAt = 2 * this.source.length + COMPACT_EVERY;
  }
}

/** The text of some runs, without their styles. */
export function textOf(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join("");
}

/** The last answer of {@link styleAfter}. Line after line of a log has the same changes of style. */
let remembered = { changes: "", style: "" };

/** The shortest sequences that set the style and the link that `source` leaves on. */
function styleAfter(source: string): string {
  const changes = source.match(STYLES_AND_LINKS)?.join("");
  if (!changes) return "";
  if (changes !== remembered.changes)
    remembered = { changes, style: encodeRuns(parseAnsi(changes + PROBE), ColorDepth.TrueColor).split(PROBE)[0] };
  return remembered.style;
}
