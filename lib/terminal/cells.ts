/** The emulator's cells as cellwire has them: as runs, as text and as a `ScreenBuffer`. */

import type { IBuffer, IBufferCell, IBufferLine } from "@xterm/headless";
import type { Color, Run } from "../api.ts";
import { ScreenBuffer } from "../screen/buffer.ts";
import { Surface } from "../screen/surface.ts";
import { ansi256, BASIC, colorName, DEFAULT, packColor, rgb } from "../style/color.ts";
import { ColorDepth } from "../style/depth.ts";
import { applyFlags, FLAG_NAMES, flagChanges } from "../style/style.ts";
import { hasRightToLeft } from "../text/bidi.ts";
import { agreedWidth } from "../text/graphemes.ts";
import { textWidth } from "../text/safe.ts";

/** xterm.js's mode for the 16 colours that have names. */
const NAMED_COLOR = 1 << 24;

/** One row as styled runs. `cell` is reused for reading. */
export function runsOf(line: IBufferLine, width: number, cell: IBufferCell): Run[] {
  const read = (x: number): IBufferCell => line.getCell(x, cell) as IBufferCell;
  let end = Math.min(width, line.length);
  while (end > 0 && read(end - 1).getCode() === 0 && cell.isBgDefault()) end--;
  let textEnd = end;
  while (textEnd > 0 && read(textEnd - 1).getCode() === 0) textEnd--;

  const runs: Run[] = [];
  let run: Run | undefined;
  let [fg, bg, flags] = [0, 0, 0];
  for (let x = 0; x < end; x += cell.getWidth() || 1) {
    const characters = read(x).getChars();
    const blank = characters === "" || cell.isInvisible();
    const text = blank ? " ".repeat(cell.getWidth() || 1) : characters;
    // A cluster of several units, or one of no width, gets a run of its own, or layout might join it to its neighbour.
    const apart = !blank && (text.length > 1 || agreedWidth(text.charCodeAt(0)) === 0);
    const ownFg = cell.getFgColorMode() + cell.getFgColor();
    const ownBg = cell.getBgColorMode() + cell.getBgColor();
    const ownFlags = flagsOf(cell);
    const padding = x >= textEnd;
    if (!run || apart || ownFg !== fg || ownBg !== bg || ownFlags !== flags || (padding && !run.decoration)) {
      [fg, bg, flags] = [ownFg, ownBg, ownFlags];
      run = emptyRun(cell, flags);
      if (padding) run.decoration = true;
      runs.push(run);
    }
    run.text += text;
    if (apart) run = undefined;
  }
  // Right-to-left text is not reordered, as the program's cursor and the mouse count the cells in the order written.
  for (const one of runs) if (hasRightToLeft(one.text)) one.bidi = "off";
  if (line.isWrapped && textEnd > 0) Object.assign(runs[0], { continues: "", code: true });
  return runs;
}

/** A bit for each of `FLAG_NAMES`. */
function flagsOf(cell: IBufferCell): number {
  return (
    (cell.isBold() && 1) |
    (cell.isDim() && 2) |
    (cell.isItalic() && 4) |
    (cell.isUnderline() && 8) |
    (cell.isInverse() && 16) |
    (cell.isStrikethrough() && 32)
  );
}

/** A run in a cell's style. Default colours are left out, so that the pane's own show. */
function emptyRun(cell: IBufferCell, flags: number): Run {
  const run: Run = { text: "" };
  if (!cell.isFgDefault()) run.fg = colorOf(cell.getFgColor(), cell.getFgColorMode(), cell.isFgRGB());
  if (!cell.isBgDefault()) run.bg = colorOf(cell.getBgColor(), cell.getBgColorMode(), cell.isBgRGB());
  for (let bit = 0; flags >> bit > 0; bit++) if ((flags >> bit) & 1) run[FLAG_NAMES[bit]] = true;
  return run;
}

function colorOf(value: number, mode: number, isRgb: boolean): Color {
  if (isRgb) return rgb(value >> 16, (value >> 8) & 255, value & 255);
  return mode === NAMED_COLOR ? colorName(BASIC | value) : ansi256(value);
}

/** The lines in a buffer's first rows, each with the row where it starts. Rows that the emulator wrapped are joined. */
export function linesOf(buffer: IBuffer, rows: number): { top: number; text: string }[] {
  const lines: { top: number; text: string }[] = [];
  for (let top = 0; top < rows; top++) {
    const row = buffer.getLine(top) as IBufferLine;
    const text = row.translateToString(true);
    if (row.isWrapped && top > 0) lines[lines.length - 1].text += text;
    else lines.push({ top, text });
  }
  return lines;
}

/** All of a buffer's lines as styled runs, with wrapped rows joined and without the blank lines at the end. */
export function styledLinesOf(buffer: IBuffer, width: number): Run[][] {
  const lines: Run[][] = [];
  const cell = buffer.getNullCell();
  for (let top = 0; top < buffer.length; top++) {
    const row = buffer.getLine(top) as IBufferLine;
    const runs = runsOf(row, width, cell).filter(({ decoration }) => !decoration);
    if (row.isWrapped && top > 0) lines[lines.length - 1].push(...runs.map(({ continues, code, ...run }) => run));
    else lines.push(runs);
  }
  while (lines.at(-1)?.every(({ text }) => text.trim() === "")) lines.pop();
  return lines;
}

/** Rows of runs as a screen. */
export function toScreenBuffer(width: number, rows: Run[][], cursor: ScreenBuffer["cursor"]): ScreenBuffer {
  const surface = new Surface();
  const packed = (color: Color | undefined): number => (color === undefined ? DEFAULT : packColor(color));
  surface.begin(width, rows.length, ColorDepth.TrueColor);
  for (const [y, runs] of rows.entries()) {
    let x = 0;
    for (const run of runs) {
      const columns = textWidth(run.text);
      surface.text(x, y, run.text, columns, packed(run.fg), packed(run.bg), applyFlags(0, flagChanges(run)));
      x += columns;
    }
    surface.rows[y].rasterize(surface.depth);
  }
  return new ScreenBuffer(width, surface.rows, cursor);
}
