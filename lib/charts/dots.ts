import { type Color, type Run, symbols } from "../api.ts";
import { append } from "./chart.ts";
import { nameOf } from "./chart-options.ts";

const BRAILLE = 0x2800;
/** The bit of each dot in a braille pattern, two to a row. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/**
 * A grid of dots, two across and four down in each cell, from (0, 0) at the top left. What falls outside is dropped.
 * A cell has one colour: that of the last dot put in it.
 */
export class Dots {
  /** The dots across. */
  readonly width: number;
  /** The dots down. */
  readonly height: number;
  /** @internal */
  readonly labels: { column: number; row: number; text: string; color: Color | undefined }[] = [];
  private readonly columns: number;
  private readonly patterns: Uint8Array;
  private readonly colors: (Color | undefined)[];

  /** @internal */
  constructor(columns: number, rows: number) {
    this.width = columns * 2;
    this.height = rows * 4;
    this.columns = columns;
    this.patterns = new Uint8Array(columns * rows);
    this.colors = new Array(columns * rows).fill(undefined);
  }

  /** Sets the dot nearest to a point. */
  point(x: number, y: number, color?: Color): void {
    if (!(x >= -0.5 && x < this.width - 0.5 && y >= -0.5 && y < this.height - 0.5)) return;
    const column = (x + 0.5) | 0;
    const row = (y + 0.5) | 0;
    const cell = (row >> 2) * this.columns + (column >> 1);
    this.patterns[cell] |= BITS[(row & 3) * 2 + (column & 1)];
    this.colors[cell] = color;
  }

  /** Draws a line between two points. */
  line(fromX: number, fromY: number, toX: number, toY: number, color?: Color): void {
    const steep = Math.abs(toY - fromY) > Math.abs(toX - fromX);
    const from = steep ? fromY : fromX;
    const to = steep ? toY : toX;
    const aside = steep ? fromX : fromY;
    const slope = ((steep ? toX : toY) - aside) / (to - from);
    // Only the steps inside the grid are taken, so a line of any length costs no more than one across it.
    const last = Math.min(Math.floor(Math.max(from, to)), steep ? this.height : this.width);
    for (let along = Math.max(Math.ceil(Math.min(from, to)), 0); along <= last; along++) {
      const other = aside + (along - from) * slope;
      if (steep) this.point(other, along, color);
      else this.point(along, other, color);
    }
    this.point(fromX, fromY, color);
    this.point(toX, toY, color);
  }

  /** Draws the outline of a rectangle. */
  rect(x: number, y: number, width: number, height: number, color?: Color): void {
    if (!(width >= 1 && height >= 1)) return;
    const right = x + width - 1;
    const bottom = y + height - 1;
    for (const row of [y, bottom]) this.line(x, row, right, row, color);
    for (const column of [x, right]) this.line(column, y, column, bottom, color);
  }

  /** Draws the outline of a circle. Dots are about as far apart across as down, so it looks round. */
  circle(x: number, y: number, radius: number, color?: Color): void {
    // Each column gives the flatter quarters their dots, and each row the steeper ones.
    const reach = radius * Math.SQRT1_2 + 0.5;
    for (const steep of [false, true]) {
      const middle = steep ? y : x;
      const last = Math.min(middle + reach, steep ? this.height : this.width);
      for (let along = Math.max(0, Math.ceil(middle - reach)); along <= last; along++) {
        const away = Math.sqrt(radius ** 2 - (along - middle) ** 2);
        for (const side of [-away, away]) this.point(steep ? x + side : along, steep ? along : y + side, color);
      }
    }
  }

  /** Writes text over the dots, from the cell that holds a point. */
  text(x: number, y: number, text: string, color?: Color): void {
    this.labels.push({
      column: Math.round(x) / 2,
      row: Math.round(y) / 4,
      text: nameOf(text),
      color: color ?? undefined,
    });
  }

  /** @internal The numbers of the cells in a column that hold any dot. */
  cellsIn(column: number): number[] {
    const cells = Array.from({ length: this.height / 4 }, (_, row) => row * this.columns + column);
    return cells.filter((cell) => this.patterns[cell] !== 0);
  }

  /** @internal The dots as a line of runs for each row of cells, with `marks` in place of some cells. */
  lines(marks?: ReadonlyMap<number, Run>): Run[][] {
    const { columns, patterns, colors } = this;
    return Array.from({ length: this.height / 4 }, (_, row) => {
      const line: Run[] = [];
      for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
        const mark = marks?.get(cell);
        if (mark) append(line, mark.text, mark.fg);
        else append(line, patterns[cell] ? symbols(String.fromCharCode(BRAILLE | patterns[cell])) : " ", colors[cell]);
      }
      return line;
    });
  }
}
