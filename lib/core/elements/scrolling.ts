/** What the scrolling boxes of a pass need after a layout: room for scrollbars, and scrolling something into view. */
import { BOTTOM, isPlaced, type Rect, RIGHT } from "../../layout/box.ts";
import type { Scroller } from "../state/scroller.ts";
import { container, contentOrigin, type Node, scrollerOf } from "./node.ts";

/** Makes room for scrollbars, and honours `reveal`. Returns whether layout must run again. */
export function adjustScrolling(boxes: readonly Node[]): boolean {
  let changed = false;
  for (const node of boxes) {
    if (!isPlaced(node)) continue;
    const { spec, width, height } = node;
    const scroller = scrollerOf(node) as Scroller;
    const { contentWidth, contentHeight, viewWidth, viewHeight, gutterRight, gutterBottom } = scroller.state;
    const needsRoom = (side: number): boolean => scroller.state.bars && !(spec.border & side);
    // Each scrollbar is judged as if it took no room itself, or it would stay for content that fits without it.
    const right = Number(
      needsRoom(RIGHT) &&
        width > 1 &&
        contentHeight > viewHeight + (contentWidth > viewWidth + gutterRight ? 0 : gutterBottom),
    );
    const bottom = Number(
      needsRoom(BOTTOM) && height > 1 && contentWidth > viewWidth + gutterRight - right && contentWidth > viewWidth,
    );
    changed = scroller.settle() || right !== gutterRight || bottom !== gutterBottom || changed;
    scroller.state.gutterRight = right;
    scroller.state.gutterBottom = bottom;
  }
  return changed;
}

/**
 * Scrolls the boxes from `node` outwards until a rectangle of the screen is in view. Returns whether any moved.
 * In a box too short for the rectangle, `part` of it is shown instead.
 */
export function scrollIntoView(node: Node | undefined, rect: Rect, part?: Rect): boolean {
  let { x, y } = rect;
  let moved = false;
  for (let at = node; at; at = container(at)) {
    const scroller = scrollerOf(at);
    if (!scroller) continue;
    const before = contentOrigin(at);
    const { y: top, height } = part && rect.height > scroller.state.viewHeight ? part : rect;
    moved = scroller.show({ x: x - before.x, y: y + top - rect.y - before.y, width: rect.width, height }) || moved;
    const after = contentOrigin(at);
    x += after.x - before.x;
    y += after.y - before.y;
  }
  return moved;
}
