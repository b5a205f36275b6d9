import { parseAnsi } from "../core/content/ansi.ts";
import type { Body, Context } from "../core/primitives.ts";
import { type Host, Scene } from "../core/scene.ts";
import type { Printed } from "../screen/printed.ts";
import { Surface } from "../screen/surface.ts";
import { safeText } from "../text/safe.ts";

const LINES_KEPT = 1000;
const LONGEST_LINE = 4096;

/** All that an app says outside its frame: printed lines, stray writes, and the log. */
export class Journal {
  private lines: string[] = [];
  /** Stray text whose line has not ended. */
  private unfinished = "";
  private readonly printed: Printed;
  private readonly host: Host;

  constructor(printed: Printed, host: Host) {
    this.printed = printed;
    this.host = host;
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
    this.printed.text(parseAnsi(text), this.host.colorDepth);
  }

  /** Prints what a body draws. It gets the app's own `ui`, turned to a scene of its own, so it may close over that. */
  printBody(body: Body, ui: Context): void {
    const outer = ui.scene;
    const scene = new Scene(this.host, ui);
    const surface = new Surface();
    this.endLine();
    scene.limit = Infinity;
    scene.now = outer.now;
    scene.focus.enabled = false;
    ui.scene = scene;
    try {
      scene.update(body);
      scene.paintLayers(surface);
    } finally {
      ui.scene = outer;
      scene.dispose();
    }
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
    this.printed.text(parseAnsi(text), this.host.colorDepth);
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
