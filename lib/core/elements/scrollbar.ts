import { BOTTOM, has, LEFT, type Rect, RIGHT, TOP } from "../../layout/box.ts";
import type { Node } from "./node.ts";

/** Where a scrollbar lies: on its box's border, or in the gutter that layout left. */
export interface Scrollbar {
  readonly vertical: boolean;
  readonly track: Rect;
  /** Along the track: where the thumb starts, its length, and how far it can go. */
  readonly start: number;
  readonly length: number;
  readonly travel: number;
  /** The scroll position now, and at the end. */
  readonly position: number;
  readonly last: number;
}

/** A laid-out box's scrollbar on one axis, if it has one. */
export function scrollbarOf(node: Node, vertical: boolean): Scrollbar | undefined {
  const { scroll } = node;
  if (!scroll?.bars) return undefined;
  const { border } = node.spec;
  const { gutterRight, gutterBottom } = scroll;
  if (!(vertical ? border & RIGHT || gutterRight : border & BOTTOM || gutterBottom)) return undefined;
  const view = vertical ? scroll.viewHeight : scroll.viewWidth;
  const last = (vertical ? scroll.contentHeight : scroll.contentWidth) - view;
  const before = has(border, vertical ? TOP : LEFT);
  const size =
    (vertical ? node.height - gutterBottom : node.width - gutterRight) -
    before -
    has(border, vertical ? BOTTOM : RIGHT);
  if (last <= 0 || size < 1) return undefined;
  const position = vertical ? scroll.top : scroll.left;
  const length = Math.max(1, Math.min(size - 1, Math.round((size * view) / (view + last))));
  const travel = size - length;
  // The thumb touches an end of the track only when the content is at that end.
  const margin = position > 0 && position < last && travel > 1 ? 1 : 0;
  const start = Math.max(margin, Math.min(travel - margin, Math.round((travel * position) / last)));
  const track = vertical
    ? { x: node.x + node.width - 1, y: node.y + before, width: 1, height: size }
    : { x: node.x + before, y: node.y + node.height - 1, width: size, height: 1 };
  return { vertical, track, start, length, travel, position, last };
}
