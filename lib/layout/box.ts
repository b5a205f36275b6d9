/** What layout reads and writes. Sizes are whole cells and include the border. */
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
  /** 1 with a border. */
  border = 0;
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

/** Columns that the border, padding and scrollbar take. */
export function insetX(spec: Spec): number {
  return spec === PLAIN ? 0 : 2 * spec.border + spec.padLeft + spec.padRight + spec.gutterRight;
}

/** Rows that the border, padding and scrollbar take. */
export function insetY(spec: Spec): number {
  return spec === PLAIN ? 0 : 2 * spec.border + spec.padTop + spec.padBottom + spec.gutterBottom;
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
    x: x + spec.border + spec.padLeft,
    y: y + spec.border + spec.padTop,
    width: Math.max(0, width - insetX(spec)),
    height: Math.max(0, height - insetY(spec)),
  };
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
  const children: Box[] = [];
  for (let child = box.first; child; child = child.next) if (!(child.bits & OUT_OF_FLOW)) children.push(child);
  return children;
}
