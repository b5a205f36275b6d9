import {
  ASK_CURSOR,
  CURSOR_DOWN,
  CURSOR_RIGHT,
  CURSOR_UP,
  csi,
  DELETE_LINES,
  ERASE_BELOW,
  ERASE_CELLS,
  ERASE_LINE_END,
  INSERT_LINES,
} from "../text/sequences.ts";
import { CELL } from "./cells.ts";
import { UNKNOWN } from "./cursor.ts";
import type { PreviewLine } from "./preview-line.ts";
import type { Printed } from "./printed.ts";
import { type Reflow, rowsAboveCursor, type Size, usedColumns } from "./reflow.ts";
import { Screen } from "./screen.ts";

/** A live area below the shell's history, as tall as its content. The cursor's row is counted from its top. */
export class InlineScreen extends Screen {
  /** What this terminal does to the live area when it narrows. */
  reflow: Reflow = "unknown";
  /** The window's row where the live area starts, if it is being located; undefined until the terminal has said. */
  top: number | undefined = 0;
  /** The line to show just above the live area, from the next frame on. */
  preview: PreviewLine | undefined = undefined;
  private shownPreview: PreviewLine | undefined = undefined;
  /** Whether the app is on the terminal, between {@link enter} and {@link leave}. */
  private live = false;
  /** The cursor's row when the terminal was asked for its position, until it answers. */
  private askedAt: number | undefined = undefined;
  /** Whether the live area may have moved since then. */
  private moved = true;
  /** How many rows of the terminal are ours, from the top of the live area. The cursor's own row always is. */
  private claimed = 1;
  private stale = false;
  /** Whether {@link top} is kept up to date. */
  private locates = false;
  /** Whether the terminal has the rows as one wrapped line. See {@link claim}. */
  private joined = false;
  /** Whether the terminal has yet to say where the cursor was before the live area began. */
  private askedStart = false;
  /** The column where an unfinished line just above the live area ends: 0 for none, and -1 once it is out of reach. */
  private unfinishedEnd = -1;
  private drawnIn: Size;
  private readonly window: Size;

  /** `window` is read for the terminal's present size. */
  constructor(window: Size, printed: Printed) {
    super("inline", printed);
    this.window = window;
    this.drawnIn = { width: window.width, height: window.height };
    this.encoder.cursor.y = 0;
  }

  /** Whether the terminal has been asked where its cursor is, and has yet to answer. */
  get locating(): boolean {
    return this.askedStart || this.askedAt !== undefined;
  }

  /**
   * Begins a live area. If the terminal `answers` queries and the app has the `mouse`, {@link top} is kept up to date.
   * Returns a sequence that moves the cursor by a whole row. That wraps from any column but the first, and so keeps an
   * unfinished line of the shell's from being drawn over.
   */
  enter(answers: boolean, mouse: boolean): string {
    const { width } = this.window;
    this.live = true;
    this.locates = answers && mouse;
    if (this.locates) this.top = undefined;
    this.askedStart = answers;
    this.askedAt = undefined;
    this.unfinishedEnd = 0;
    const wholeRow = width > 3 ? ` ${csi(CURSOR_RIGHT, width - 3)}  ` : " ".repeat(width);
    return `${answers ? ASK_CURSOR : ""}${wholeRow}\r${ERASE_LINE_END}`;
  }

  /** Takes the terminal's answer, counted from 0. Returns whether a frame should follow. */
  located(column: number, row: number): boolean {
    if (!(column >= 0 && row >= 0)) return false;
    if (this.askedStart) {
      this.askedStart = false;
      if (this.unfinishedEnd === 0 && column < this.window.width - 1) this.unfinishedEnd = column;
      return this.unfinishedEnd > 0;
    }
    if (this.askedAt === undefined) return false;
    this.top = row - this.askedAt;
    this.askedAt = undefined;
    return this.moved;
  }

  override invalidate(): void {
    this.stale = true;
  }

  /** The live area is erased to make way, and the next frame draws it again. */
  override presentPrinted(): Uint8Array {
    if (this.live) {
      this.keepPresented();
      this.keepBuffer();
      this.eraseLiveArea();
      this.unfinishedEnd = -1;
    }
    return super.presentPrinted();
  }

  override leave(modes: string, last: boolean): Uint8Array {
    const { out, cursor } = this.encoder;
    this.graphics.clear(true);
    if (last && this.shown.length > 0 && !this.resized) {
      if (this.shownPreview) this.overPreview(csi(DELETE_LINES));
      // A line feed into each row also parts those that were joined.
      cursor.moveTo(0, this.joined ? 0 : this.shown.length - 1);
      out.ascii("\r\n".repeat(this.shown.length - cursor.y));
    } else if (this.shown.length > 0 || this.shownPreview) this.eraseLiveArea();
    this.live = false;
    this.shownPreview = undefined;
    this.printed.writeTo(out);
    out.text(modes);
    cursor.x = UNKNOWN;
    cursor.y = 0;
    cursor.shown = false;
    this.claimed = 1;
    this.moved = true;
    return out.take();
  }

  protected override encodeFrame(): Uint8Array {
    const { out, pen, cursor } = this.encoder;
    const height = this.surface.rows.length;
    if (this.unfinishedEnd >= 0) this.separateUnfinishedLine(height);
    const join =
      this.reflow === "shifts" &&
      (this.surface.caretY >= 0 || height >= this.window.height) &&
      height > 1 &&
      this.window.width > 1;
    const rejoin = this.joined ? height > this.shown.length : join;
    // A row that has scrolled out of the window could not be erased again.
    const preview = Math.max(height, 1) < this.window.height ? this.preview : undefined;
    if (this.stale || rejoin || this.resized || !this.printed.empty || !preview !== !this.shownPreview) {
      this.eraseLiveArea();
      this.printed.writeTo(out);
    } else if (height < this.shown.length) this.eraseFrom(height);
    if (preview && preview.encoded !== this.shownPreview?.encoded) this.drawPreview(preview);
    if (height > this.claimed) this.claim(height, join);
    const count = this.findChanges();
    for (let index = 0; index < count; index++) this.trimRow(this.changed[index]);
    this.encodeChanges(count);
    pen.reset();
    this.placeCaret();
    if (!cursor.shown) this.park(height);
    if (this.locates && this.moved && this.askedAt === undefined) {
      out.ascii(ASK_CURSOR);
      this.askedAt = cursor.y;
      this.moved = false;
    }
    return out.takeFrame();
  }

  private get resized(): boolean {
    return this.window.width !== this.drawnIn.width || this.window.height !== this.drawnIn.height;
  }

  /** Draws over the last preview, or else in the first row of the live area, which has just been erased. */
  private drawPreview(preview: PreviewLine): void {
    const { out, cursor } = this.encoder;
    if (this.shownPreview) this.overPreview(ERASE_LINE_END);
    // A terminal may take some glyphs to be wider than we do.
    cursor.wrap(false);
    out.text(`${preview.encoded}\r\n`);
    cursor.wrap(true);
    out.synchronize = true;
    this.shownPreview = preview;
    this.unfinishedEnd = -1;
  }

  /** Sends a sequence from the start of the preview's row. */
  private overPreview(sequence: string): void {
    this.encoder.cursor.moveTo(0, 0);
    this.encoder.out.ascii(csi(CURSOR_UP, 1) + sequence);
  }

  /**
   * Takes more rows, scrolling if need be. xterm.js can be followed through a resize only from the bottom row of a live
   * area that stays inside the window. But it leaves the cursor's own line alone, so any other is joined into one line.
   */
  private claim(height: number, join: boolean): void {
    const { out, cursor } = this.encoder;
    cursor.moveTo(0, this.claimed - 1);
    // A wide space does not fit in the last column, and so wraps without leaving anything there.
    const nextRow = join ? `${csi(CURSOR_RIGHT, this.window.width)}\u3000\r${csi(ERASE_CELLS, 2)}` : "\r\n";
    out.text(nextRow.repeat(height - this.claimed));
    out.synchronize = true;
    cursor.y = height - 1;
    cursor.feeds = !join;
    this.claimed = height;
    this.joined = join;
    this.moved = true;
  }

  /**
   * Ghostty goes on treating the line that {@link enter} wrapped as one with our first row, so in a wider window erasing
   * that row would erase both. Erasing the end of the line parts them.
   */
  private separateUnfinishedLine(height: number): void {
    if (this.unfinishedEnd > 0 && !this.resized) {
      this.encoder.cursor.moveTo(this.unfinishedEnd, 0);
      this.encoder.out.ascii(csi(CURSOR_UP, 1) + ERASE_LINE_END + csi(CURSOR_DOWN, 1));
      this.unfinishedEnd = -1;
    }
    if (this.resized || !this.printed.empty || height >= this.window.height) this.unfinishedEnd = -1;
  }

  /**
   * Leaves the hidden cursor where a resize does least harm. From the top row nothing needs counting, and a shorter
   * window drops our rows rather than keeping them in its history. xterm.js moves a cursor left there, though, and only
   * from the bottom row does it agree with the others. kitty keeps a cursor only with the last cell that is written.
   */
  private park(height: number): void {
    const atTop =
      this.joined ||
      this.reflow === "follows" ||
      this.reflow === "none" ||
      height === 0 ||
      height >= this.window.height;
    const { cursor } = this.encoder;
    if (atTop) cursor.moveTo(0, 0);
    else if (this.reflow !== "slips") cursor.moveTo(0, height - 1);
    else {
      const y = Math.max(
        this.shown.findLastIndex((row) => usedColumns(row) > 0),
        0,
      );
      cursor.moveTo(Math.max(usedColumns(this.shown[y]) - 1, 0), y);
    }
  }

  /** A terminal rewraps spaces like any text, so the end of a row is kept erased, and its length is then known. */
  private trimRow(y: number): void {
    const { rows, depth, width, caretY } = this.surface;
    const shown = this.shown[y];
    rows[y].rasterize(depth);
    const used = usedColumns(rows[y]);
    rows[y].cells.fill(0, used * CELL);
    if (used >= usedColumns(shown)) return;
    // tmux forgets a row's old length only when all of it is erased, and rows above a caret have to be counted.
    const from = this.reflow === "follows" && y < caretY ? 0 : used;
    this.encoder.cursor.moveTo(from, y);
    // Erasing a line from its start would part it from the row above.
    this.encoder.out.ascii(this.joined ? csi(ERASE_CELLS, width) : ERASE_LINE_END);
    shown.splitAt(from, width);
    shown.edit(depth).fill(0, from * CELL);
  }

  private eraseLiveArea(): void {
    const { out, cursor } = this.encoder;
    const rewrapped = this.reflow === "follows" && this.window.width < this.drawnIn.width;
    if (this.resized) {
      const { width, height } = this.window;
      const reflow = this.joined ? "none" : this.reflow;
      if (this.shown.length > 0) cursor.y = rowsAboveCursor(this.shown, cursor, this.drawnIn, this.window, reflow);
      cursor.y += this.shownPreview?.height(this.drawnIn, this.window, this.reflow) ?? 0;
      cursor.x = UNKNOWN;
      this.drawnIn = { width, height };
    } else if (this.shownPreview) cursor.y++;
    this.shownPreview = undefined;
    this.eraseFrom(0);
    // GNU screen remembers that an erased row had wrapped, and would join what is printed there to the next line.
    if (rewrapped) out.csi(this.window.height, -1, INSERT_LINES);
    this.forget();
    this.claimed = 1;
    this.stale = this.joined = false;
    cursor.feeds = true;
    this.moved = true;
  }

  private eraseFrom(y: number): void {
    const { out, cursor } = this.encoder;
    // Erasing down from the window's first cell makes tmux copy the screen to its history, so this starts at the second.
    cursor.moveTo(1, y);
    out.ascii(ERASE_BELOW);
    cursor.moveTo(0, y);
    out.ascii(ERASE_LINE_END);
    out.synchronize = true;
  }
}
