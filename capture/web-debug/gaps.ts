/** Finds, in a screenshot, the places where what should join from row to row does not. */
import type { Cell } from "../../lib/screen/buffer.ts";

/** A picture of the terminal, and the place of its grid in that picture's pixels. */
export interface Shot {
  /** Red, green, blue and alpha for each pixel, row by row. */
  pixels: Uint8Array;
  width: number;
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
}

const REACHES_DOWN = /[│┃║┌┐┏┓╔╗╭╮├┤┣┫╠╣┬┳╦┼╋╬]/;
const REACHES_UP = /[│┃║└┘┗┛╚╝╰╯├┤┣┫╠╣┴┻╩┼╋╬]/;
/** The most by which two pixels of one flat colour may differ in a channel. */
const TOLERANCE = 12;

/** How many boundaries between rows show a gap, and how many pairs of cells were looked at to tell. */
export function measureGaps(shot: Shot, rows: Cell[][]): { rowGaps: number; joinsChecked: number } {
  const broken = new Set<number>();
  let joinsChecked = 0;
  for (let y = 1; y < rows.length; y++) {
    for (const [x, lower] of rows[y].entries()) {
      const upper = rows[y - 1][x];
      const line = REACHES_DOWN.test(upper.text) && REACHES_UP.test(lower.text) && shows(upper) && shows(lower);
      const fill = fillOf(upper) !== undefined && fillOf(upper) === fillOf(lower);
      if (!line && !fill) continue;
      joinsChecked++;
      if (![-1, 1].every((side) => (line ? lineReaches : fillReaches)(shot, x, y, side))) broken.add(y);
    }
  }
  return { rowGaps: broken.size, joinsChecked };
}

function shows({ fg, bg }: Cell): boolean {
  return fg !== bg || fg === "default";
}

/** What a cell is wholly painted in, unless that is the terminal's own background. */
function fillOf({ text, fg, bg, inverse, dim, underline, strikethrough }: Cell): string | undefined {
  if ((text !== " " && text !== "█") || underline || strikethrough) return undefined;
  if ((text === "█") !== inverse) return `${fg} in front ${dim}`;
  return bg === "default" ? undefined : `${bg} behind ${dim}`;
}

/** The rows of pixels from the top of row `y` to a part of the way into the cell above (`side` -1) or below. */
function pixelRows({ top, cellHeight }: Shot, y: number, side: number, part: number): number[] {
  const first = Math.round(top + y * cellHeight) + Math.min(side, 0);
  return Array.from({ length: Math.ceil(cellHeight * part) }, (_, step) => first + side * step);
}

/** The greatest difference in any channel between two pixels. Pixels beyond the picture do not differ. */
function distance({ pixels, width }: Shot, x: number, y: number, otherX: number, otherY: number): number {
  const [at, other] = [(y * width + x) * 4, (otherY * width + otherX) * 4];
  return Math.max(...[0, 1, 2].map((channel) => Math.abs(pixels[at + channel] - pixels[other + channel]) || 0));
}

/** Whether a line stands out from its background near the boundary at least half as well as it does anywhere. */
function lineReaches(shot: Shot, x: number, y: number, side: number): boolean {
  const left = Math.ceil(shot.left + x * shot.cellWidth);
  const columns = Array.from({ length: Math.floor(shot.cellWidth) - 1 }, (_, step) => left + step);
  const contrast = (row: number): number =>
    Math.max(...columns.map((column) => distance(shot, column, row, left, row)));
  const best = Math.max(1, ...pixelRows(shot, y, side, 0.5).map(contrast));
  return pixelRows(shot, y, side, 0.15).every((row) => contrast(row) >= best / 2);
}

/** Whether the colour in the middle of a cell goes on to the boundary. */
function fillReaches(shot: Shot, x: number, y: number, side: number): boolean {
  const column = Math.floor(shot.left + (x + 0.5) * shot.cellWidth);
  const rows = pixelRows(shot, y, side, 0.5);
  return rows.every((row) => distance(shot, column, row, column, rows[rows.length - 1]) <= TOLERANCE);
}
