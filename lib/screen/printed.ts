import { DEFAULT, packColor } from "../style/color.ts";
import { type ColorDepth, reduceColor, reduceTextColor } from "../style/depth.ts";
import { applyFlags, flagChanges, type Style } from "../style/style.ts";
import { safeUrl } from "../text/safe.ts";
import { NO_REORDERING } from "../text/sequences.ts";
import { type Reordering, writeInOrder } from "./cell-order.ts";
import { cellText, rowText } from "./cells.ts";
import { Encoder } from "./encoder.ts";
import type { Output } from "./output.ts";
import { Row } from "./row.ts";
import type { Surface } from "./surface.ts";

/** How much a fullscreen app keeps to print at exit. Past that the middle goes, as the start often holds the cause. */
const KEPT_BYTES = 16 * 2 ** 20;
const HEAD_BYTES = KEPT_BYTES / 4;
const TAIL_BYTES = KEPT_BYTES / 2;
/** Memory past this size is given back once its lines are written. */
const REUSED_BYTES = 2 ** 20;
const LINE_FEED = 10;

/** Safe text in one style. */
export type PrintedRun = Style & { text: string; link?: string };

/** A row of a line that is printed unwrapped: its cells, and if the next row goes on from it, the text between them. */
export interface UnwrappedRow {
  readonly from: number;
  readonly to: number;
  readonly joint?: string;
}

/** What a printed body painted, and the rows of it that are parts of longer lines. */
export interface PrintedBody {
  readonly surface: Surface;
  readonly unwrapped: ReadonlyMap<number, UnwrappedRow>;
}

/** A printed body as plain text, each line with its line end. */
export function printedText({ surface, unwrapped }: PrintedBody): string {
  return surface.rows
    .map((row, y) => plainText(row, unwrapped.get(y)) + (unwrapped.get(y)?.joint === undefined ? "\n" : ""))
    .join("");
}

function plainText(row: Row, part: UnwrappedRow | undefined): string {
  if (!part) return rowText(row);
  let text = "";
  for (let x = part.from; x < part.to; x++) text += cellText(row, x);
  return text + (part.joint ?? "");
}

/** Lines that will last in the terminal's history, encoded and waiting for their turn to be written. */
export class Printed {
  /** Whether the terminal has been told not to reorder. Printed strings are its own to wrap, and so to reorder. */
  inCellOrder = false;
  /** What the terminal reorders even so. */
  reordering: Reordering | undefined = undefined;
  /** The lines are gathered in its output. Each starts and ends with the pen reset. */
  private encoder = new Encoder(true);
  /** Where {@link trim} has dropped lines, and how many bytes they had. */
  private gap: { at: number; bytes: number } | undefined = undefined;
  private readonly styled: boolean;
  private readonly lineEnd: string;

  /** With `styled` false the lines are plain text. `toTerminal` is whether a line end needs a carriage return. */
  constructor(styled: boolean, toTerminal = styled) {
    this.lineEnd = toTerminal ? "\r\n" : "\n";
    this.styled = styled;
  }

  /** How many bytes are waiting. */
  get size(): number {
    return this.encoder.out.size;
  }

  /** Whether no line is waiting. */
  get empty(): boolean {
    return this.size === 0 && !this.gap;
  }

  /** Adds safe text and a line end. Long lines are left for the terminal to wrap, so they copy and reflow whole. */
  text(runs: readonly PrintedRun[], depth: ColorDepth): void {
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
  }

  /** Adds the rows of a painted body. */
  rows({ surface, unwrapped }: PrintedBody): void {
    const { encoder } = this;
    const blank = new Row(surface.width);
    for (const [y, row] of surface.rows.entries()) {
      const part = unwrapped.get(y);
      row.rasterize(surface.depth);
      encoder.cursor.x = encoder.cursor.y = 0;
      const isOrdered = surface.moved.has(y);
      if (isOrdered) encoder.out.ascii(NO_REORDERING.on);
      if (!this.styled) encoder.out.text(plainText(row, part));
      else if (part) this.cells(row, part);
      else if (isOrdered && this.reordering) writeInOrder(encoder, 0, row, this.reordering);
      else encoder.row(0, row, blank);
      if (isOrdered) encoder.out.ascii(NO_REORDERING.off);
      if (part?.joint === undefined) this.endLine();
    }
    encoder.cursor.wrap(true);
  }

  /** Adds a sequence that must keep its place among the lines. */
  sequence(sequence: string): void {
    this.encoder.out.ascii(sequence);
  }

  /** Past the limit, drops whole lines from the middle. For lines that must wait until exit. */
  trim(): void {
    if (this.size <= KEPT_BYTES) return;
    const { out } = this.encoder;
    const lines = out.take();
    const at = this.gap?.at ?? lines.lastIndexOf(LINE_FEED, HEAD_BYTES) + 1;
    const tail = lines.indexOf(LINE_FEED, lines.length - TAIL_BYTES) + 1 || lines.length;
    this.gap = { at, bytes: (this.gap?.bytes ?? 0) + tail - at };
    out.append(lines.subarray(0, at));
    out.append(lines.subarray(tail));
  }

  /** Moves the waiting lines to `out`. They start at column 0 with the pen reset, and end so on a new line. */
  writeTo(out: Output): void {
    const { gap } = this;
    const lines = this.encoder.out.take();
    const switches = this.inCellOrder && lines.length > 0;
    if (switches) out.ascii(NO_REORDERING.off);
    if (gap) {
      const dropped = `${Math.ceil(gap.bytes / 2 ** 20)} MiB`;
      out.append(lines.subarray(0, gap.at));
      out.text(`(${dropped} of output were dropped here: a fullscreen app keeps at most 16 MiB)\r\n`);
    }
    out.append(lines.subarray(gap?.at));
    if (switches) out.ascii(NO_REORDERING.on);
    this.gap = undefined;
    if (lines.length > REUSED_BYTES) this.encoder = new Encoder(true);
  }

  /** Takes the waiting lines, as text with escapes and without the last line end. */
  takeText(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.encoder.out.take()).replace(/\r?\n$/, "");
  }

  /** Writes cells with no move of the cursor, so that the terminal may wrap them anywhere. */
  private cells(row: Row, { from, to, joint = "" }: UnwrappedRow): void {
    const { encoder } = this;
    encoder.cursor.wrap(true);
    for (let x = from; x < to; x++) {
      encoder.useStyle(row, x);
      encoder.out.text(cellText(row, x));
    }
    encoder.out.text(joint);
  }

  private endLine(): void {
    this.encoder.pen.reset();
    this.encoder.out.ascii(this.lineEnd);
  }
}

/** Runs as text with the escapes that style it. It leaves the pen reset. */
export function encodeRuns(runs: readonly PrintedRun[], depth: ColorDepth): string {
  const printed = new Printed(true);
  printed.text(runs, depth);
  return printed.takeText();
}
