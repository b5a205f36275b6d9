/** The geometry of glyphs that must meet their neighbours. No font fills a cell exactly, so pictures draw these. */
import { ARMS, DOUBLE, HEAVY } from "../box-drawing.ts";
import { CELL_HEIGHT, CELL_WIDTH } from "./picture.ts";

/** x, y, width and height, in pixels from the cell's top left. */
export type Box = [number, number, number, number];

/** How to draw one glyph. */
export interface Shape {
  /** The straight parts of box drawing. */
  lines?: Box[];
  /** Solid areas. */
  blocks?: Box[];
  /** How much of the foreground the blocks take, if not all. */
  shade?: number;
  /** Relative path data for a thin stroke, starting from the cell's top left. */
  curve?: string;
  /** Braille dots, as columns and rows. */
  dots?: [number, number][];
}

/** The pixel that a light line runs through, and how far a double line's rails lie from it. */
const MIDDLE_X = 4;
const MIDDLE_Y = 9;
const RAIL = 2;

/** U+256D to U+2573: the round corners and the diagonals. */
const CURVES = [
  "m4.5 18v-4a4.5 4.5 0 0 1 4.5-4.5",
  "m4.5 18v-4a4.5 4.5 0 0 0-4.5-4.5",
  "m4.5 0v5a4.5 4.5 0 0 1-4.5 4.5",
  "m4.5 0v5a4.5 4.5 0 0 0 4.5 4.5",
  "m9 0l-9 18",
  "l9 18",
  "l9 18m0-18l-9 18",
];
/** U+2596 to U+259F: a bit for each quarter, in reading order. */
const QUADRANTS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];
/** The row of each bit of a braille pattern. */
const DOT_ROWS = [0, 1, 2, 0, 1, 2, 3, 3];
const RIGHT_DOTS = 0b10111000;

/** Whether a cell's text is drawn by {@link shapeOf} rather than by a font. */
export function isShape(text: string): boolean {
  const code = text.codePointAt(0) ?? 0;
  if (code > 0xffff) return text.length === 2 && code >= 0x1fb00 && code <= 0x1fb3b;
  return text.length === 1 && ((code >= 0x2500 && code <= 0x259f) || (code >= 0x2800 && code <= 0x28ff));
}

/** The geometry of box drawing, a block element, a braille pattern or a sextant. */
export function shapeOf(code: number): Shape {
  if (code >= 0x1fb00) {
    // The patterns are in binary order, less the two that are half blocks.
    const index = code - 0x1fb00;
    return { blocks: mosaic(index + 1 + Math.floor(index / 20), 3) };
  }
  if (code >= 0x2800) {
    return { dots: DOT_ROWS.flatMap((row, bit) => (code & (1 << bit) ? [[(RIGHT_DOTS >> bit) & 1, row]] : [])) };
  }
  if (code >= 0x2596) return { blocks: mosaic(QUADRANTS[code - 0x2596], 2) };
  if (code >= 0x2591 && code <= 0x2593) return { blocks: [eighths(0, 0, 8, 8)], shade: (code - 0x2590) / 4 };
  if (code >= 0x2580) return { blocks: [block(code)] };
  if (code >= 0x256d && code <= 0x2573) return { curve: CURVES[code - 0x256d] };
  const at = 1 + 5 * (code - 0x2500);
  const arms = [...ARMS.slice(at, at + 4)].map(Number);
  if (code >= 0x2504 && code <= 0x250b) return { lines: dashes(arms, code < 0x2508 ? 3 : 4) };
  if (code >= 0x254c && code <= 0x254f) return { lines: dashes(arms, 2) };
  // Left before right and up before down, so that each joins the piece before it.
  return { lines: [3, 1, 0, 2].flatMap((side) => arm(arms, side)) };
}

function eighths(x: number, y: number, width: number, height: number): Box {
  return [(x * CELL_WIDTH) / 8, (y * CELL_HEIGHT) / 8, (width * CELL_WIDTH) / 8, (height * CELL_HEIGHT) / 8];
}

function block(code: number): Box {
  if (code === 0x2580) return eighths(0, 0, 8, 4);
  if (code <= 0x2588) return eighths(0, 0x2588 - code, 8, code - 0x2580);
  if (code <= 0x258f) return eighths(0, 0, 0x2590 - code, 8);
  if (code === 0x2590) return eighths(4, 0, 4, 8);
  return code === 0x2594 ? eighths(0, 0, 8, 1) : eighths(7, 0, 1, 8);
}

function mosaic(bits: number, rows: number): Box[] {
  const width = CELL_WIDTH / 2;
  const height = CELL_HEIGHT / rows;
  return Array.from({ length: 2 * rows }, (_, bit) => bit)
    .filter((bit) => bits & (1 << bit))
    .map((bit) => [(bit & 1) * width, (bit >> 1) * height, width, height]);
}

/** A piece of line: `from` and `to` are along it, and `offset` is across it, from the middle. */
function stroke(vertical: boolean, from: number, to: number, offset: number, weight: number): Box {
  const reach = weight === HEAVY ? 1 : 0;
  const across = (vertical ? MIDDLE_X : MIDDLE_Y) + offset - reach;
  return vertical ? [across, from, 1 + 2 * reach, to - from] : [from, across, to - from, 1 + 2 * reach];
}

function dashes([up, right]: number[], count: number): Box[] {
  const pitch = (up ? CELL_HEIGHT : CELL_WIDTH) / count;
  return Array.from({ length: count }, (_, index) =>
    stroke(up > 0, (index + 0.25) * pitch, (index + 0.875) * pitch, 0, up || right),
  );
}

/** One arm, from the cell's edge to wherever it must stop to meet the arms that cross it. */
function arm(arms: number[], side: number): Box[] {
  const weight = arms[side];
  const vertical = side % 2 === 0;
  const [before, after] = vertical ? [arms[3], arms[1]] : [arms[0], arms[2]];
  const opposite = arms[(side + 2) % 4];
  const piece = (overshoot: number, offset: number): Box => {
    const middle = vertical ? MIDDLE_Y : MIDDLE_X;
    if (side === 0 || side === 3) return stroke(vertical, 0, middle + 1 + overshoot, offset, weight);
    return stroke(vertical, middle - overshoot, vertical ? CELL_HEIGHT : CELL_WIDTH, offset, weight);
  };
  if (weight === 0) return [];
  if (weight === DOUBLE) {
    const overshoot = (near: number, far: number): number => (near === DOUBLE ? -RAIL : far === DOUBLE ? RAIL : 0);
    return [piece(overshoot(before, after), -RAIL), piece(overshoot(after, before), RAIL)];
  }
  const crossing = Math.max(before, after);
  if (crossing === DOUBLE) return [piece(before === after && !opposite ? -RAIL : RAIL, 0)];
  return [piece(crossing === HEAVY ? 1 : 0, 0)];
}
