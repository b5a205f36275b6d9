/** What layout reads and writes. Sizes are whole cells and include the border. */
import { type Align, AUTO, type Justify, PLAIN, type Settings, type Spec } from "./spec.ts";
import type { TextBlock } from "./text.ts";

/** A rectangle of cells, from 0 at the top left of the screen. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The length for a percentage, kept to two decimals so that it stays an integer. */
export function percent(value: number): number {
  return -2 - Math.round(value * 100);
}

/** The fraction that a {@link percent} length stands for. */
export function fraction(length: number): number {
  return (-2 - length) / 10_000;
}

/** A length in cells. A percentage is of `room`, and counts as `auto` while `room` is not known. */
export function resolve(length: number, room: number, auto: number): number {
  if (length >= 0) return length;
  return length === AUTO || room < 0 ? auto : Math.round(fraction(length) * room);
}

/** The low bits of `Box.bits`: what a box holds. */
export const KIND = 7;
export const COLUMN = 0;
export const ROW = 1;
export const GRID = 2;
export const TEXT = 3;
/** The texts of its descendants, flowing as one. */
export const PARAGRAPH = 4;
/** Lines from `spec.source`. */
export const LINES = 5;

/** Whether a kind is a row or a column. */
export function isLine(kind: number): boolean {
  return kind <= ROW;
}

/** Whether a kind shows text, rather than laying out children. */
export function isText(kind: number): boolean {
  return kind >= TEXT;
}

export const HIDDEN = 8;
export const FLOATING = 16;
export const OUT_OF_FLOW = HIDDEN | FLOATING;
export const TRUNCATE = 32;
/** The bits above, which the view sets. Those below are layout's, and last from frame to frame. */
export const DECLARED = 63;

/** It can be shorter than its content, as it scrolls, or holds something that scrolls or grows. */
export const ELASTIC = 1 << 6;
/** Its parent has given it a place; or, for a float, the frame has. */
export const PLACED = 1 << 7;
/** Its place is counted from the top left of the screen, as a float's is, rather than of its parent. */
export const ABSOLUTE = 1 << 8;
/** Its text has right-to-left characters. */
export const RIGHT_TO_LEFT = 1 << 9;
/** There is a float within it. */
export const HOLDS_FLOAT = 1 << 10;
/** The walks of layout whose results are out of date for it. Each walk sets the next one's bit. */
export const NEEDS_MEASURE = 1 << 11;
export const NEEDS_FIT = 1 << 12;
export const NEEDS_PLACE = 1 << 13;
/** The `definite` that it was last fitted with, and placed with. */
export const DEFINITE_WIDTH = 1 << 14;
export const DEFINITE_HEIGHT = 1 << 15;
/** Its rows must be painted again; and, something within it may have that bit. Paint clears both. */
export const REPAINT = 1 << 16;
export const HOLDS_REPAINT = 1 << 17;
/** The first bit that layout leaves free. */
export const FREE_BIT = 1 << 18;

/** The position of a scrolling box. It outlives the frame; layout keeps it in range and fills in the sizes. */
export interface ScrollState {
  left: number;
  top: number;
  /** Whether to stay at the bottom as the content grows. */
  pinned: boolean;
  /** Whether the content keeps its natural width rather than wrapping. */
  horizontal: boolean;
  /** Whether boxes inside that scroll are made shorter before this one scrolls. */
  squeeze: boolean;
  /** Whether it has scrollbars. */
  bars: boolean;
  /** If not -1, the content's height, of which the box holds only the rows from `top` on. */
  rows: number;
  /** With `rows`, the widest content seen while scrolled sideways, so that short rows do not pull the view back. */
  widest: number;
  /** 1 where room has been made for a scrollbar, which otherwise lies on the border. */
  gutterRight: number;
  gutterBottom: number;
  /** The size that the content asks for, and then the size that it gets. */
  naturalWidth: number;
  naturalHeight: number;
  contentWidth: number;
  contentHeight: number;
  viewWidth: number;
  viewHeight: number;
}

/** The sides of a box, as bits of a set. */
export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 4;
export const LEFT = 8;
export const ALL_SIDES = 15;

/** 1 if a set has a side, else 0. */
export function has(sides: number, side: number): number {
  return sides & side ? 1 : 0;
}

/** The siblings from `first` up to `end` that share one line of a wrapping box, and the line's size across. */
export interface FlexLine {
  first: Box;
  end: Box | undefined;
  size: number;
}

/** The first children of a long column, whose layout stands. See settled.ts. */
export interface Settled {
  /** What they were fitted with, and the column of cells at which they were placed. */
  readonly room: number;
  readonly definite: boolean;
  left: number;
  readonly count: number;
  /** The greatest of their natural widths, and the sum of their heights. Both count margins. */
  readonly naturalWidth: number;
  readonly height: number;
  /** The first child after them. */
  readonly rest: Box | undefined;
  /** Gives up all but the first `count`. */
  keep(count: number): void;
  /** Takes in as many more as it can. Call it when the column has been placed. */
  extend(): void;
  /** The first of them that ends below a row, which is counted as their `top` is. */
  at(row: number): Box | undefined;
}

/** A node of the tree being laid out. It keeps its results, which stand until one of the `NEEDS_` bits is set. */
export interface Box {
  readonly parent: Box | undefined;
  first: this | undefined;
  next: this | undefined;
  bits: number;
  w: number;
  h: number;
  spec: Spec;
  /** Changes one of its settings. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  readonly scroll: ScrollState | undefined;
  /** For {@link LINES}. */
  readonly source: { readonly width: number; height(width: number): number } | undefined;
  /** A text as the view gave it. */
  readonly given: string;
  /** That text made safe; for a paragraph, all its texts joined. */
  text: string;
  textWidth: number;
  /** Its lines, unless the text is one line that fits. */
  block: TextBlock | undefined;
  /** The size that its content asks for: width with no wrapping, then height at the width that it got. */
  naturalWidth: number;
  naturalHeight: number;
  /** Its place, from its parent's top left corner. So a box can move, and all within it stay as it is. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The rows by which scrolling has moved its children up from their `top`. */
  scrolled: number;
  settled: Settled | undefined;
  /** The width that it was last fitted to, and the height that it was last placed with. */
  fittedWidth: number;
  placedHeight: number;
  /** Its place on the screen. */
  readonly x: number;
  readonly y: number;
}

/** Whether the last layout gave a box a place. It gives none to what is hidden, or is part of a paragraph. */
export function isPlaced(box: Box): boolean {
  let at: Box | undefined = box;
  while (at !== undefined && (at.bits & (PLACED | ABSOLUTE)) === PLACED) at = at.parent;
  return at !== undefined && (at.bits & PLACED) !== 0;
}

/** Columns that the border and padding take on the left. */
export function insetLeft(spec: Spec): number {
  return has(spec.border & ~spec.overlaid, LEFT) + spec.padLeft;
}

/** Rows that the border and padding take at the top. */
export function insetTop(spec: Spec): number {
  return has(spec.border & ~spec.overlaid, TOP) + spec.padTop;
}

/** Columns that the border, padding and scrollbar take. */
export function insetX(box: Box): number {
  const { spec } = box;
  if (spec === PLAIN) return 0;
  const gutter = spec.scrolls ? (box.scroll?.gutterRight ?? 0) : 0;
  return insetLeft(spec) + has(spec.border & ~spec.overlaid, RIGHT) + spec.padRight + gutter;
}

/** Rows that the border, padding and scrollbar take. */
export function insetY(box: Box): number {
  const { spec } = box;
  if (spec === PLAIN) return 0;
  const gutter = spec.scrolls ? (box.scroll?.gutterBottom ?? 0) : 0;
  return insetTop(spec) + has(spec.border & ~spec.overlaid, BOTTOM) + spec.padBottom + gutter;
}

/** The left and right margins together. */
export function marginX(spec: Spec): number {
  return spec === PLAIN ? 0 : spec.marginLeft + spec.marginRight;
}

/** The top and bottom margins together. */
export function marginY(spec: Spec): number {
  return spec === PLAIN ? 0 : spec.marginTop + spec.marginBottom;
}

/** `size` within a minimum and a maximum length; the minimum wins. */
export function limit(size: number, min: number, max: number, room: number): number {
  return Math.max(Math.min(size, resolve(max, room, size)), resolve(min, room, 0));
}

/** The area inside a box's border, padding and scrollbars. A caller that knows the box's place on the screen passes it. */
export function contentRect(box: Box, x = box.x, y = box.y): Rect {
  return {
    x: x + insetLeft(box.spec),
    y: y + insetTop(box.spec),
    width: Math.max(0, box.width - insetX(box)),
    height: Math.max(0, box.height - insetY(box)),
  };
}

/** Whether any margin is negative. */
export function overhangs(spec: Spec): boolean {
  return spec !== PLAIN && (spec.marginTop | spec.marginRight | spec.marginBottom | spec.marginLeft) < 0;
}

/** The area of a box in which a child shows: its content, and the padding that the child's negative margins reach. */
export function areaFor(box: Box, { spec: child }: Box): Rect {
  const area = contentRect(box);
  if (!overhangs(child)) return area;
  const reach = (margin: number, padding: number): number => Math.max(0, Math.min(-margin, padding));
  const left = reach(child.marginLeft, box.spec.padLeft);
  const top = reach(child.marginTop, box.spec.padTop);
  return intersect(box, {
    x: area.x - left,
    y: area.y - top,
    width: area.width + left + reach(child.marginRight, box.spec.padRight),
    height: area.height + top + reach(child.marginBottom, box.spec.padBottom),
  });
}

/** Whether a cell is in a rectangle. */
export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Whether two rectangles are the same cells. */
export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** The cells that two rectangles share. */
export function intersect(a: Rect, b: Rect): Rect {
  const { x: left, y: top } = a;
  const { x: otherLeft, y: otherTop } = b;
  const x = Math.max(left, otherLeft);
  const y = Math.max(top, otherTop);
  const width = Math.max(0, Math.min(left + a.width, otherLeft + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(top + a.height, otherTop + b.height) - y) };
}

/** How far from the start something goes when there are `spare` cells beside it. */
export function alignOffset(align: Align | Justify, spare: number): number {
  if (spare <= 0) return 0;
  return align === "end" ? spare : align === "center" ? spare >> 1 : 0;
}

/** The children that take up space. */
export function inFlow(box: Box): Box[] {
  return siblings(box.first, undefined);
}

/** The boxes that take up space, from `first` up to `end`. */
export function siblings(first: Box | undefined, end: Box | undefined): Box[] {
  const found: Box[] = [];
  for (let box = first; box && box !== end; box = box.next) if (!(box.bits & OUT_OF_FLOW)) found.push(box);
  return found;
}

/** The cells that the gaps between the boxes from `first` up to `end` take, with a number of others `before` them. */
export function gaps(first: Box | undefined, end: Box | undefined, gap: number, before = 0): number {
  if (gap === 0) return 0;
  let count = before;
  for (let box = first; box && box !== end; box = box.next) if (!(box.bits & OUT_OF_FLOW)) count++;
  return gap * Math.max(0, count - 1);
}

/**
 * The first child that may show at or below a row, which is counted as a child's `top` is. To visit all that may show
 * above another row, go on from each with {@link nextInView}.
 */
export function firstInView<Child extends Box>(box: Child, row: number): Child | undefined {
  const { settled } = box;
  return settled ? ((settled.at(row) ?? settled.rest) as Child | undefined) : box.first;
}

/** The child to visit after one. `last` is `box.settled?.at(row)`, for the row at which the view ends. */
export function nextInView<Child extends Box>(box: Child, child: Child, last: Box | undefined): Child | undefined {
  return child === last ? (box.settled?.rest as Child | undefined) : child.next;
}
