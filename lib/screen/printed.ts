import { DEFAULT, packColor } from "../style/color.ts";
import { type ColorDepth, reduceColor, reduceTextColor } from "../style/depth.ts";
import { applyFlags, flagChanges, type Style } from "../style/style.ts";
import { safeUrl } from "../text/safe.ts";
import { rowText } from "./cells.ts";
import { Encoder } from "./encoder.ts";
import type { Output } from "./output.ts";
import { Row } from "./row.ts";
import type { Surface } from "./surface.ts";

/** How much a fullscreen app keeps to print at exit. Past it, the oldest lines go. */
const KEPT_BYTES = 16 * 2 ** 20;

/** Lines that will last in the terminal's history, encoded and waiting for their turn to be written. */
export class Printed {
  private readonly encoder = new Encoder(true);
  private chunks: Uint8Array[] = [];
  private size = 0;
  private dropped = false;
  private readonly styled: boolean;

  /** With `styled` false the lines are plain text. */
  constructor(styled: boolean) {
    this.styled = styled;
  }

  /** Whether no line is waiting. */
  get empty(): boolean {
    return this.size === 0;
  }

  /** Adds safe text and a line end. Long lines are left for the terminal to wrap, so they copy and reflow whole. */
  text(runs: readonly (Style & { text: string; link?: string })[], depth: ColorDepth): void {
    const { out, pen } = this.encoder;
    for (const run of runs) {
      const fg = run.fg === undefined ? DEFAULT : packColor(run.fg);
      const bg = run.bg === undefined ? DEFAULT : packColor(run.bg);
      run.text.split("\n").forEach((line, index) => {
        if (index > 0) this.endLine();
        if (line && this.styled) {
          pen.link(safeUrl(run.link ?? ""));
          pen.set(reduceTextColor(fg, bg, depth), reduceColor(bg, depth), applyFlags(0, flagChanges(run)));
        }
        out.text(line);
      });
    }
    this.endLine();
    this.keep();
  }

  /** Adds the rows painted on a surface. */
  rows(surface: Surface): void {
    const { encoder } = this;
    const blank = new Row(surface.width);
    for (const row of surface.rows) {
      row.rasterize(surface.depth);
      encoder.cursor.x = encoder.cursor.y = 0;
      if (this.styled) encoder.row(0, row, blank);
      else encoder.out.text(rowText(row));
      this.endLine();
    }
    encoder.cursor.wrap(true);
    this.keep();
  }

  /** Drops the oldest lines past the limit. For lines that must wait until exit. */
  trim(): void {
    if (this.size <= KEPT_BYTES) return;
    let count = 0;
    while (this.size > KEPT_BYTES / 2 && count < this.chunks.length - 1) this.size -= this.chunks[count++].length;
    this.chunks = this.chunks.slice(count);
    this.dropped ||= count > 0;
  }

  /** Moves the waiting lines to `out`. They start at column 0 with the pen reset, and end so on a new line. */
  writeTo(out: Output): void {
    if (this.dropped) out.text("(earlier output was dropped: a fullscreen app keeps at most 16 MiB)\r\n");
    for (const chunk of this.chunks) out.append(chunk);
    this.chunks = [];
    this.size = 0;
    this.dropped = false;
  }

  private endLine(): void {
    this.encoder.pen.reset();
    this.encoder.out.ascii(this.styled ? "\r\n" : "\n");
  }

  private keep(): void {
    const chunk = this.encoder.out.take().slice();
    this.chunks.push(chunk);
    this.size += chunk.length;
  }
}
