import { parseAnsi } from "../core/content/ansi.ts";
import type { Run } from "../core/content/runs.ts";
import { type Printed, type PrintedBody, printedText } from "../screen/printed.ts";
import type { ColorDepth } from "../style/depth.ts";
import { safeText } from "../text/safe.ts";
import { describeValue } from "./describe-value.ts";
import { StrayLines, textOf } from "./stray-lines.ts";

const LINES_KEPT = 1000;
const LONGEST_LINE = 4096;

/** All that an app says outside its frame: printed lines, stray writes, and the log. */
export class Journal {
  private lines: string[] = [];
  private readonly strayLines = new StrayLines();
  private readonly printed: Printed;
  private readonly colorDepth: () => ColorDepth;
  private readonly report: (text: () => string) => void;

  /** `report` is called for each print, with a function that gives its lines as plain text. */
  constructor(printed: Printed, colorDepth: () => ColorDepth, report: (text: () => string) => void) {
    this.report = report;
    this.printed = printed;
    this.colorDepth = colorDepth;
  }

  /** The last lines of the log. */
  get logs(): string[] {
    return this.lines.slice(-LINES_KEPT);
  }

  /** Adds to the log. */
  log(values: unknown[]): void {
    for (const line of safeText(values.map(describeValue).join(" ")).split("\n").slice(-LINES_KEPT)) {
      this.lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    }
    if (this.lines.length > 2 * LINES_KEPT) this.lines = this.logs;
  }

  /** What the stray line that has not ended shows so far. */
  get unfinished(): readonly Run[] {
    return this.strayLines.unfinished;
  }

  /** Prints text, keeping its SGR styles and links. A stray line that has not ended will come after it, whole. */
  printText(text: string): void {
    this.printRuns(parseAnsi(text));
  }

  /** Prints lines of accessible output. */
  say(lines: readonly string[]): void {
    if (lines.length > 0) this.printRuns([{ text: safeText(lines.join("\n")) }]);
  }

  /** Prints the rows that a body was painted on. */
  printRows(body: PrintedBody): void {
    this.printed.rows(body);
    this.report(() => printedText(body));
  }

  /** Takes what the program tried to write to the terminal: it is logged, and printed a line at a time. */
  stray(text: string): void {
    this.commit(this.strayLines.add(text));
  }

  /** Ends any unfinished stray line, as the app is leaving the terminal. */
  endLine(): void {
    this.commit(this.strayLines.end());
  }

  private commit(lines: Run[] | undefined): void {
    if (!lines) return;
    this.log([textOf(lines)]);
    this.printRuns(lines);
  }

  private printRuns(runs: Run[]): void {
    this.printed.text(runs, this.colorDepth());
    this.report(() => `${textOf(runs)}\n`);
  }
}
