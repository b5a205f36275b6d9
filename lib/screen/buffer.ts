import { colorName, type LiteralColor } from "../style/color.ts";
import { BOLD, DIM, type FlagName, INVERSE, ITALIC, STRIKETHROUGH, UNDERLINE } from "../style/style.ts";
import { describeUnderline, type UnderlineLook } from "../style/underline.ts";
import {
  ATTRIBUTES,
  BACKGROUND,
  CELL,
  type Cells,
  cellText,
  FOREGROUND,
  LINKED,
  rowText,
  TAIL,
  underlineAt,
  WIDE,
} from "./cells.ts";

/** One cell of the screen. Its colours are those sent: `"default"`, a name, `"ansi256(n)"` or `"#rrggbb"`. */
export interface Cell extends Record<FlagName, boolean>, UnderlineLook {
  /** One grapheme cluster; a space if blank; `""` in the second half of a wide one. */
  text: string;
  /** 1 or 2; 0 in the second half of a wide cluster. */
  width: number;
  fg: LiteralColor;
  bg: LiteralColor;
  /** The URL, if the cell is part of a link. */
  link?: string;
}

/** A copy of the screen as it was after one frame. Later frames do not change it. */
export class ScreenBuffer {
  readonly width: number;
  readonly height: number;
  /** Where the real cursor is shown, if it is. */
  readonly cursor: { x: number; y: number } | undefined;
  /** @internal */
  readonly rows: readonly Cells[];

  /** @internal */
  constructor(width: number, rows: readonly Cells[], cursor: { x: number; y: number } | undefined) {
    this.width = width;
    this.height = rows.length;
    this.cursor = cursor;
    const length = width * CELL;
    const all = new Int32Array(length * rows.length);
    this.rows = rows.map(({ cells, clusters, links, underlines }, y) => {
      all.set(cells, y * length);
      return {
        cells: all.subarray(y * length, (y + 1) * length),
        clusters: clusters.slice(),
        links: links.slice(),
        underlines: underlines?.slice(),
      };
    });
  }

  /** The cell at a column and row, from 0. */
  cell(x: number, y: number): Cell {
    const row = this.rows[y];
    if (row?.cells[x * CELL] === undefined || !Number.isInteger(x)) {
      throw new RangeError(`There is no cell (${x}, ${y}) on a screen of ${this.width} × ${this.height}.`);
    }
    const glyph = row.cells[x * CELL];
    const attributes = row.cells[x * CELL + ATTRIBUTES];
    const cell: Cell = {
      text: cellText(row, x),
      width: glyph === TAIL ? 0 : glyph & WIDE ? 2 : 1,
      fg: colorName(row.cells[x * CELL + FOREGROUND]),
      bg: colorName(row.cells[x * CELL + BACKGROUND]),
      bold: (attributes & BOLD) !== 0,
      dim: (attributes & DIM) !== 0,
      italic: (attributes & ITALIC) !== 0,
      underline: (attributes & UNDERLINE) !== 0,
      inverse: (attributes & INVERSE) !== 0,
      strikethrough: (attributes & STRIKETHROUGH) !== 0,
    };
    if (attributes & LINKED) cell.link = row.links[x];
    const underline = underlineAt(row, x);
    return underline ? Object.assign(cell, describeUnderline(underline)) : cell;
  }

  /** The text of a row, right-trimmed. */
  line(y: number): string {
    if (!this.rows[y]) throw new RangeError(`There is no row ${y} on a screen of ${this.width} × ${this.height}.`);
    return rowText(this.rows[y]);
  }
}

/** The screen as text: a line a row, right-trimmed. */
export function renderBufferToText(buffer: ScreenBuffer): string {
  return Array.from({ length: buffer.height }, (_, y) => buffer.line(y)).join("\n");
}
