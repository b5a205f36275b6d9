import { parseAnsi } from "../core/content/ansi.ts";
import type { Printed } from "../screen/printed.ts";
import type { Surface } from "../screen/surface.ts";
import type { ColorDepth } from "../style/depth.ts";
import { safeText } from "../text/safe.ts";

const LINES_KEPT = 1000;
const LONGEST_LINE = 4096;

/** All that an app says outside its frame: printed lines, stray writes, and the log. */
export class Journal {
  private lines: string[] = [];
  /** Stray text whose line has not ended. */
  private unfinished = "";
  private readonly printed: Printed;
  private readonly colorDepth: () => ColorDepth;

  constructor(printed: Printed, colorDepth: () => ColorDepth) {
    this.printed = printed;
    this.colorDepth = colorDepth;
  }

  /** The last lines of the log. */
  get logs(): string[] {
    return this.lines.slice(-LINES_KEPT);
  }

  /** Adds to the log. */
  log(values: unknown[]): void {
    for (const line of safeText(values.map(describe).join(" ")).split("\n").slice(-LINES_KEPT)) {
      this.lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    }
    if (this.lines.length > 2 * LINES_KEPT) this.lines = this.logs;
  }

  /** Prints text, keeping its SGR styles and links. */
  printText(text: string): void {
    this.endLine();
    this.printed.text(parseAnsi(text), this.colorDepth());
  }

  /** Prints the rows that a body was painted on. */
  printRows(surface: Surface): void {
    this.endLine();
    this.printed.rows(surface);
  }

  /** Takes what the program tried to write to the terminal: it is logged, and printed a line at a time. */
  stray(text: string): void {
    const end = text.lastIndexOf("\n");
    if (end < 0) this.unfinished += text;
    else {
      this.commit((this.unfinished + text.slice(0, end)).replace(/\r$/, ""));
      this.unfinished = text.slice(end + 1);
    }
  }

  /** Ends any unfinished stray line, as a frame is about to go below it. */
  endLine(): void {
    if (this.unfinished === "") return;
    if (safeText(this.unfinished) !== "") this.commit(this.unfinished);
    this.unfinished = "";
  }

  private commit(text: string): void {
    this.log([text]);
    this.printed.text(parseAnsi(text), this.colorDepth());
  }
}

function describe(value: unknown): string {
  if (value instanceof Error) return value.stack ?? String(value);
  if (typeof value !== "object") return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}
