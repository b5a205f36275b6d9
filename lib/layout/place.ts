/** The last walk of layout: heights and places. */

import { alignOf, heightAcross, justifyOffset, widthAcross } from "./align.ts";
import {
  ABSOLUTE,
  alignOffset,
  type Box,
  COLUMN,
  DEFINITE_HEIGHT,
  DEFINITE_WIDTH,
  type FlexLine,
  GRID,
  gaps,
  HOLDS_REPAINT,
  inFlow,
  insetLeft,
  insetTop,
  insetX,
  insetY,
  isLine,
  isText,
  KIND,
  marginX,
  marginY,
  NEEDS_FIT,
  NEEDS_PLACE,
  OUT_OF_FLOW,
  PLACED,
  REPAINT,
  ROW,
  siblings,
} from "./box.ts";
import { sizeChildren } from "./flex.ts";
import { columnWidths, rowHeights, sumWithGaps } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { clampScroll, slackWithin } from "./scroll.ts";
import { AUTO, PLAIN, type Track } from "./spec.ts";
import { breakLines, spreadLines } from "./wrap.ts";

/** Given a box's `height`, sets the heights and places of all within it. `definite` is as in `Layout.fit`. */
export function place(layout: Layout, box: Box, definite: boolean): void {
  const { bits, height } = box;
  const asked = definite ? DEFINITE_HEIGHT : 0;
  if (height !== box.placedHeight) (box.parent ?? box).bits |= REPAINT;
  else if ((bits & (NEEDS_PLACE | DEFINITE_HEIGHT)) === asked) return;
  box.placedHeight = height;
  if (!isText(bits & KIND) || box.spec.scrolls) placeContent(layout, box, definite);
  box.bits = (box.bits & ~(NEEDS_PLACE | DEFINITE_HEIGHT)) | asked;
}

function placeContent(layout: Layout, box: Box, definite: boolean): void {
  const { spec, scroll } = box;
  const kind = box.bits & KIND;
  box.bits |= HOLDS_REPAINT;
  if (spec.wrap && kind === COLUMN) {
    // The last placing has stretched its children to their lines.
    box.bits |= NEEDS_FIT;
    layout.fit(box, (box.bits & DEFINITE_WIDTH) !== 0);
  }
  let left = insetLeft(spec);
  const top = insetTop(spec);
  box.scrolled = 0;
  let width = Math.max(0, box.width - insetX(box));
  let height = Math.max(0, box.height - insetY(box));
  if (scroll) {
    scroll.viewHeight = height;
    scroll.contentHeight = scroll.naturalHeight;
    if (scroll.squeeze) scroll.contentHeight = Math.max(height, scroll.naturalHeight - slackWithin(box));
    clampScroll(scroll);
    left -= scroll.left;
    width = scroll.contentWidth;
    if (scroll.rows < 0) {
      box.scrolled = scroll.top;
      height = Math.max(height, scroll.contentHeight);
    }
  }
  if (kind === GRID) placeGrid(layout, box, left, top, width, definite && !scroll ? height : -1);
  else if (!isLine(kind)) return;
  else if (spec.wrap) placeWrapped(layout, box, left, top, width, height);
  else {
    const fixed = definite && (!scroll || (scroll.squeeze && height === scroll.viewHeight));
    const { settled } = box;
    if (settled && settled.left !== left) {
      settled.keep(0);
      settled.left = left;
    }
    placeLine(layout, box, settled ? settled.rest : box.first, undefined, left, top, width, height, fixed);
    settled?.extend();
  }
}

/** Puts a child at a place in its parent. */
function move(box: Box, child: Box, left: number, top: number): void {
  if (left === child.left && top === child.top && (child.bits & (PLACED | ABSOLUTE)) === PLACED) return;
  child.left = left;
  child.top = top;
  child.bits = (child.bits & ~ABSOLUTE) | PLACED;
  box.bits |= REPAINT;
}

function placeWrapped(layout: Layout, box: Box, left: number, top: number, width: number, height: number): void {
  const { spec } = box;
  const horizontal = (box.bits & KIND) === ROW;
  const lines = horizontal ? (layout.lines.get(box) as FlexLine[]) : breakLines(box, height, false);
  const places = spreadLines(lines, horizontal ? height : width, horizontal ? spec.rowGap : spec.columnGap, spec);
  lines.forEach(({ first, end }, index) => {
    const { start, size } = places[index];
    if (horizontal) placeLine(layout, box, first, end, left, top + start, width, size, false);
    else {
      for (const child of siblings(first, end)) widen(layout, child, widthAcross(child, size, spec.align));
      placeLine(layout, box, first, end, left + start, top, size, height, false);
    }
  });
}

/** Widens a child that has been fitted. */
function widen(layout: Layout, child: Box, width: number): void {
  if (child.w !== AUTO || width <= child.width) return;
  child.width = width;
  layout.fit(child, true);
}

/** Places the children from `first` up to `end` in one row or column, after any that are settled. */
function placeLine(
  layout: Layout,
  box: Box,
  first: Box | undefined,
  end: Box | undefined,
  left: number,
  top: number,
  width: number,
  height: number,
  definite: boolean,
): void {
  const { align, justify, rowGap, columnGap, reverse } = box.spec;
  const horizontal = (box.bits & KIND) === ROW;
  const gap = horizontal ? columnGap : rowGap;
  const { settled } = box;
  const before = settled ? settled.count : 0;
  const taken = settled ? settled.height : 0;
  let free = 0;
  if (!horizontal)
    free = sizeChildren(first, end, Math.max(0, height - gaps(first, end, gap, before)), definite, false, taken);
  let count = 0;
  if (justify !== "start") {
    const children = siblings(first, end);
    count = children.length;
    if (horizontal) free = width - sumWithGaps(children.map(outerWidth), gap);
  }
  let along = horizontal ? left : top + taken + gap * before;
  let index = 0;
  const simple = count === 0 && align === "stretch" && !reverse;
  for (let child = first; child && child !== end; child = child.next) {
    if (child.bits & OUT_OF_FLOW) continue;
    const { spec } = child;
    let childLeft = horizontal ? along : left;
    let childTop = horizontal ? top : along;
    let fixed = definite && horizontal;
    if (simple && spec === PLAIN && child.h === AUTO) {
      if (horizontal) child.height = height;
      along += (horizontal ? child.width : child.height) + gap;
    } else {
      const start = count === 0 ? along : along + justifyOffset(justify, free, index++, count);
      const across = alignOf(spec, align);
      const size = horizontal ? child.width + marginX(spec) : child.height + marginY(spec);
      if (horizontal) {
        child.height = heightAcross(child, height, align);
        childLeft = (reverse ? 2 * left + width - start - size : start) + spec.marginLeft;
        childTop += spec.marginTop + alignOffset(across, height - child.height - marginY(spec));
      } else {
        childLeft += spec.marginLeft + alignOffset(across, width - child.width - marginX(spec));
        childTop = (reverse ? 2 * top + height - start - size : start) + spec.marginTop;
      }
      along += size + gap;
      fixed = child.h !== AUTO || (definite && (horizontal ? across === "stretch" : spec.grow > 0));
    }
    move(box, child, childLeft, childTop);
    place(layout, child, fixed);
  }
}

function placeGrid(layout: Layout, box: Box, left: number, top: number, width: number, height: number): void {
  const { align, rowGap, columnGap } = box.spec;
  const children = inFlow(box);
  const widths = columnWidths(children, box.spec.tracks as Track[], width, columnGap);
  const heights = rowHeights(children, widths.length, rowGap, height);
  let x = left;
  let y = top;
  children.forEach((child, index) => {
    const { spec } = child;
    const column = index % widths.length;
    const row = heights[Math.floor(index / widths.length)];
    const across = alignOf(spec, align);
    child.height = heightAcross(child, row, align);
    move(
      box,
      child,
      x + spec.marginLeft + alignOffset(across, widths[column] - child.width - marginX(spec)),
      y + spec.marginTop + alignOffset(across, row - child.height - marginY(spec)),
    );
    place(layout, child, child.h !== AUTO || (height >= 0 && spec.grow > 0));
    x += widths[column] + columnGap;
    if (column < widths.length - 1) return;
    x = left;
    y += row + rowGap;
  });
}

function outerWidth(box: Box): number {
  return box.width + marginX(box.spec);
}
