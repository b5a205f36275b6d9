/** What layout does for boxes that scroll. */
import { AUTO, type Box, ELASTIC, inFlow, insetY, isLine, KIND, ROW, type ScrollState } from "./box.ts";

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
    const gives = child.h === AUTO && child.bits & ELASTIC && spec.shrink !== 0;
    const floor = spec.scroll ? Math.min(naturalHeight, insetY(spec) + 3) : naturalHeight - slackWithin(child);
    const height = gives ? Math.max(floor, spec.minH) : naturalHeight;
    full = kind === ROW ? Math.max(full, naturalHeight) : full + naturalHeight;
    least = kind === ROW ? Math.max(least, height) : least + height;
  }
  return full - least;
}
