/** What layout reads and writes. Sizes are whole cells and include the border. */
import type { Cut } from "../text/wrap.ts";
import type { TextBlock } from "./text.ts";

/** A rectangle of cells, from 0 at the top left of the screen. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where children sit across a box's direction. */
export type Align = "stretch" | "start" | "center" | "end";
/** Where children sit along it. */
export type Justify = "start" | "center" | "end" | "space-between" | "space-around" | "space-evenly";

/** A length is cells from 0 up, {@link AUTO}, or below that a percentage made by {@link percent}. */
export const AUTO = -1;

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
/** Set by layout: it can be shorter than its content, as it scrolls or grows, or holds something that does. */
export const ELASTIC = 64;
/** Set by layout: `x`, `y`, `width` and `height` are this frame's. */
export const PLACED = 128;
/** Set by layout: its text has right-to-left characters. */
export const RIGHT_TO_LEFT = 256;

/** A column of a grid: a length, and a share of what is left if `grow` is not 0. */
export interface Track {
  length: number;
  grow: number;
}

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

/** The settings that even fewer boxes have than a {@link Spec}. The rest share {@link NO_EXTRAS}. */
export class Extras {
  alignSelf: Align | undefined = undefined;
  /** Whether it grows from its content's size, rather than from 0. */
  growsFromContent = false;
  reverse = false;
  wrap: boolean | "reverse" = false;
  alignContent: Justify | "stretch" = "start";
  /** Set by layout, for a row that wraps. */
  lines: FlexLine[] | undefined = undefined;
  cut: Cut = "end";
  /** 0 for the usual size. */
  tabSize = 0;
  /** What `joinBorders` was given. */
  join: boolean | undefined = undefined;
  /** Set by layout: whether its children join all their borders, or only those along its own sides. */
  joined: "all" | "outer" | undefined = undefined;
  /** Set by layout: the sides on which its outermost cells are also a line of another box. */
  shared = 0;
  /** Set by layout: the sides whose margin was made 1 less to lie on a line, and 1 more to keep off one. */
  pulled = 0;
  pushed = 0;
}

export const NO_EXTRAS: Extras = new Extras();

/** The settings that most boxes leave alone. They share {@link PLAIN} until one is changed, which keeps them small. */
export class Spec {
  minW = 0;
  maxW = AUTO;
  minH = 0;
  maxH = AUTO;
  grow = 0;
  /** Below 0 when not asked for. */
  shrink = -1;
  /** Whether it grows unless it is given a size: for content that has none of its own. */
  fills = false;
  /** Whether it keeps its own size in a parent that stretches its children. */
  hugs = false;
  /** The sides that have a border. */
  border = 0;
  /** The sides on which the border takes room from the content: all of them, unless the children's borders lie on it. */
  frame = 0;
  padTop = 0;
  padRight = 0;
  padBottom = 0;
  padLeft = 0;
  /** 1 where layout has made room for a scrollbar, which otherwise lies on the border. */
  gutterRight = 0;
  gutterBottom = 0;
  marginTop = 0;
  marginRight = 0;
  marginBottom = 0;
  marginLeft = 0;
  rowGap = 0;
  columnGap = 0;
  align: Align = "stretch";
  justify: Justify = "start";
  tracks: Track[] | undefined = undefined;
  scroll: ScrollState | undefined = undefined;
  source: { readonly width: number; height(width: number): number } | undefined = undefined;
  extras = NO_EXTRAS;
}

export const PLAIN: Spec = new Spec();

/** A node of the tree being laid out. */
export interface Box {
  first: this | undefined;
  next: this | undefined;
  bits: number;
  w: number;
  h: number;
  spec: Spec;
  /** For text. Layout makes it safe. */
  text: string;
  textWidth: number;
  /** Its lines, unless the text is one line that fits. */
  block: TextBlock | undefined;
  /** The size that its content asks for: width with no wrapping, then height at the width that it got. */
  naturalWidth: number;
  naturalHeight: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A box's rare settings, for changing. */
export function ownExtras(box: Box): Extras {
  if (box.spec === PLAIN) box.spec = new Spec();
  if (box.spec.extras === NO_EXTRAS) box.spec.extras = new Extras();
  return box.spec.extras;
}

/** Columns that the border and padding take on the left. */
export function insetLeft(spec: Spec): number {
  return has(spec.frame, LEFT) + spec.padLeft;
}

/** Rows that the border and padding take at the top. */
export function insetTop(spec: Spec): number {
  return has(spec.frame, TOP) + spec.padTop;
}

/** Columns that the border, padding and scrollbar take. */
export function insetX(spec: Spec): number {
  return spec === PLAIN ? 0 : insetLeft(spec) + has(spec.frame, RIGHT) + spec.padRight + spec.gutterRight;
}

/** Rows that the border, padding and scrollbar take. */
export function insetY(spec: Spec): number {
  return spec === PLAIN ? 0 : insetTop(spec) + has(spec.frame, BOTTOM) + spec.padBottom + spec.gutterBottom;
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

/** The area inside a box's border, padding and scrollbars. */
export function contentRect({ x, y, width, height, spec }: Box): Rect {
  return {
    x: x + insetLeft(spec),
    y: y + insetTop(spec),
    width: Math.max(0, width - insetX(spec)),
    height: Math.max(0, height - insetY(spec)),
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

/** The cells that two rectangles share. */
export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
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
