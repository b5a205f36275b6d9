/** What layout does for boxes that scroll. */

import { type Box, ELASTIC, inFlow, insetY, isLine, KIND, ROW, type ScrollState } from "./box.ts";
import { givesWay } from "./flex.ts";
import { AUTO } from "./spec.ts";

/** Keeps a scroll position within its content, and at the end if it is pinned there. */
export function clampScroll(scroll: ScrollState): void {
  const last = Math.max(0, scroll.contentHeight - scroll.viewHeight);
  scroll.top = scroll.pinned ? last : Math.max(0, Math.min(scroll.top, last));
  scroll.left = Math.max(0, Math.min(scroll.left, scroll.contentWidth - scroll.viewWidth));
}

/** Whether two states are alike in all that measuring and fitting read or write. */
export function sameExtent(a: ScrollState, b: ScrollState): boolean {
  return (
    a.contentHeight === b.contentHeight &&
    a.contentWidth === b.contentWidth &&
    a.viewWidth === b.viewWidth &&
    a.viewHeight === b.viewHeight &&
    a.naturalWidth === b.naturalWidth &&
    a.naturalHeight === b.naturalHeight &&
    a.gutterRight === b.gutterRight &&
    a.gutterBottom === b.gutterBottom &&
    a.left === b.left &&
    a.widest === b.widest &&
    a.rows === b.rows &&
    a.horizontal === b.horizontal &&
    a.squeeze === b.squeeze &&
    a.bars === b.bars
  );
}

/** A box that holds only the rows in view stays as wide as its widest rows were, until it is scrolled back. */
export function keepWidest(scroll: ScrollState): void {
  if (scroll.left > 0 && scroll.horizontal) scroll.contentWidth = Math.max(scroll.contentWidth, scroll.widest);
  scroll.widest = scroll.contentWidth;
}

/** The rows that a box's content can lose, if what scrolls within it is left three each. */
export function slackWithin(box: Box): number {
  const kind = box.bits & KIND;
  let [full, least] = [0, 0];
  for (const child of isLine(kind) ? inFlow(box) : []) {
    const { spec, naturalHeight } = child;
    const gives = (kind === ROW ? child.h === AUTO && child.bits & ELASTIC : givesWay(child)) && spec.shrink !== 0;
    const floor = spec.scrolls ? Math.min(naturalHeight, insetY(child) + 3) : naturalHeight - slackWithin(child);
    const height = gives ? Math.max(floor, spec.minH) : naturalHeight;
    full = kind === ROW ? Math.max(full, naturalHeight) : full + naturalHeight;
    least = kind === ROW ? Math.max(least, height) : least + height;
  }
  return full - least;
}
