import {
  AUTOWRAP,
  CURSOR_DOWN,
  CURSOR_LEFT,
  CURSOR_RIGHT,
  CURSOR_SHAPE_CODES,
  CURSOR_TO,
  CURSOR_TO_COLUMN,
  CURSOR_UP,
  cursorShape,
  HIDDEN_CURSOR,
} from "../text/sequences.ts";
import type { Output } from "./output.ts";

/** A coordinate that terminals disagree on, or that something else has moved. */
export const UNKNOWN = -1;

/** The cost of a move that cannot be made. */
const NEVER = 99;

const digits = (value: number): number => (value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : 4);
/** The bytes in `CSI n X`, where a count of 1 is left out. */
const cost = (count: number): number => (count === 1 ? 3 : 3 + digits(count));
/** A count as a parameter of `Output.csi`. */
export const parameter = (count: number): number => (count === 1 ? -1 : count);

/** What the cursor looks like. */
export type CursorShape = keyof typeof CURSOR_SHAPE_CODES;
export const CURSOR_SHAPES = Object.keys(CURSOR_SHAPE_CODES) as CursorShape[];

/** The terminal's cursor, moved by the fewest bytes that are safe everywhere. */
export class Cursor {
  x = UNKNOWN;
  y = UNKNOWN;
  /** Whether a line feed may be used to move down. */
  feeds = true;
  private wraps = true;
  private visible = false;
  private shape: CursorShape | undefined = undefined;
  private readonly out: Output;
  /** Inline, rows are counted from the top of the live area, whose place on the screen is not known. */
  private readonly relative: boolean;

  constructor(out: Output, relative: boolean) {
    this.out = out;
    this.relative = relative;
  }

  /** Moves to a cell of a row that exists, so that it never scrolls. */
  moveTo(x: number, y: number): void {
    const { out } = this;
    const down = y - this.y;
    if (down !== 0) {
      const absolute = this.relative ? NEVER : cost(y + 1) + (x === 0 ? 0 : 1 + digits(x + 1));
      const byLine = down === 1 && this.feeds ? 2 + columnCost(0, x) : NEVER;
      const byRows = cost(Math.abs(down)) + columnCost(this.x, x);
      if (this.y === UNKNOWN || (absolute <= byLine && absolute <= byRows)) {
        out.csi(x === 0 ? parameter(y + 1) : y + 1, x === 0 ? -1 : x + 1, CURSOR_TO);
        this.x = x;
      } else if (byLine <= byRows) {
        // With the carriage return, since a TTY may or may not add one to a line feed.
        out.ascii("\r\n");
        this.x = 0;
      } else out.csi(parameter(Math.abs(down)), -1, down > 0 ? CURSOR_DOWN : CURSOR_UP);
      this.y = y;
    }
    if (x !== this.x) this.moveToColumn(x);
  }

  private moveToColumn(x: number): void {
    const { out } = this;
    const right = x - this.x;
    if (x === 0) out.ascii("\r");
    else if (this.x === UNKNOWN || cost(x + 1) <= relativeCost(right)) out.csi(x + 1, -1, CURSOR_TO_COLUMN);
    else if (right > 0) out.csi(parameter(right), -1, CURSOR_RIGHT);
    else if (right < -3) out.csi(-right, -1, CURSOR_LEFT);
    else for (let count = right; count < 0; count++) out.ascii("\b");
    this.x = x;
  }

  /** Turns autowrap on or off. */
  wrap(on: boolean): void {
    if (on === this.wraps) return;
    this.wraps = on;
    this.out.ascii(on ? AUTOWRAP.on : AUTOWRAP.off);
  }

  /** Shows or hides the cursor. With no shape it has the user's own. */
  show(on: boolean, shape?: CursorShape): void {
    if (on) this.reshape(shape);
    if (on === this.visible) return;
    this.out.ascii(on ? HIDDEN_CURSOR.off : HIDDEN_CURSOR.on);
    this.shown = on;
  }

  get shown(): boolean {
    return this.visible;
  }

  /** A shape lasts only while the app shows the cursor, so hiding it or handing the terminal over restores the user's. */
  set shown(on: boolean) {
    this.visible = on;
    if (!on) this.reshape(undefined);
  }

  private reshape(shape: CursorShape | undefined): void {
    if (shape === this.shape) return;
    this.shape = shape;
    this.out.ascii(cursorShape(shape ? CURSOR_SHAPE_CODES[shape] : 0));
  }
}

function relativeCost(right: number): number {
  return right < 0 && right >= -3 ? -right : cost(Math.abs(right));
}

function columnCost(from: number, to: number): number {
  if (from === to) return 0;
  if (to === 0) return 1;
  return from === UNKNOWN ? cost(to + 1) : Math.min(cost(to + 1), relativeCost(to - from));
}
