/** Flexbox and grid in whole cells, as three linear walks: natural widths, widths and wrapping, heights and places. */

import { alignOf, heightAcross, justifyOffset, widthAcross } from "./align.ts";
import {
  AUTO,
  alignOffset,
  BOTTOM,
  type Box,
  COLUMN,
  ELASTIC,
  FLOATING,
  type FlexLine,
  GRID,
  HIDDEN,
  inFlow,
  insetLeft,
  insetTop,
  insetX,
  insetY,
  isLine,
  isText,
  KIND,
  LINES,
  limit,
  marginX,
  marginY,
  NO_EXTRAS,
  OUT_OF_FLOW,
  PARAGRAPH,
  PLACED,
  PLAIN,
  ROW,
  type ScrollState,
  siblings,
  TEXT,
  type Track,
} from "./box.ts";
import { growth, sizeChildren } from "./flex.ts";
import { columnWidths, naturalColumns, rowHeights, sumWithGaps } from "./grid.ts";
import { joinBorders } from "./join.ts";
import { keepWidest, slackWithin } from "./scroll.ts";
import { expandTabs, joinTexts, TextFitter } from "./text.ts";
import { breakLines, lineSizes, spreadLines } from "./wrap.ts";

/** Lays out trees of boxes. Call {@link begin}, then the three walks in order for the root and for each float. */
export class Layout<Node extends Box> {
  /** The floating boxes that {@link measure} has passed over. */
  readonly floats: Node[] = [];
  private readonly texts = new TextFitter();
  /** No scrolling box asks to be taller than this. */
  private tallestScroll = 0;

  /** Starts a frame. */
  begin(tallestScroll: number): void {
    this.tallestScroll = tallestScroll;
    this.texts.begin();
  }

  /** Sets the natural width of a box and of all within it. */
  measure(box: Node): void {
    const { spec } = box;
    const kind = box.bits & KIND;
    const { extras } = spec;
    let content = 0;
    if (extras !== NO_EXTRAS) {
      if (isText(kind)) expandTabs(box);
      else joinBorders(box);
    }
    if (kind === TEXT) content = this.texts.measure(box);
    else if (kind === PARAGRAPH) {
      box.text = joinTexts(box);
      content = this.texts.measure(box);
    } else if (kind === LINES) content = spec.source?.width ?? 0;
    else {
      let gap = 0;
      for (let child = box.first; child; child = child.next) {
        if (child.bits & OUT_OF_FLOW) {
          if ((child.bits & (HIDDEN | FLOATING)) === FLOATING) this.floats.push(child);
          continue;
        }
        // Most boxes are plain text. Here and in the other two walks they take a short way.
        if ((child.bits & KIND) === TEXT && child.spec === PLAIN) {
          const own = this.texts.measure(child);
          child.naturalWidth = child.w < 0 ? own : child.w;
        } else this.measure(child);
        const width = child.naturalWidth + marginX(child.spec);
        content = kind === ROW ? content + gap + width : Math.max(content, width);
        gap = spec.columnGap;
      }
      if (kind === GRID) content = sumWithGaps(naturalColumns(inFlow(box), spec.tracks as Track[]), spec.columnGap);
      else if (extras.wrap && kind === COLUMN) content = Math.max(content, this.measureWrappedColumn(box));
      // Negative margins can add up to less than nothing.
      if (content < 0) content = 0;
    }
    if (spec === PLAIN) box.naturalWidth = box.w < 0 ? content : box.w;
    else {
      if (spec.scroll) spec.scroll.contentWidth = content;
      box.naturalWidth = limit(box.w < 0 ? content + insetX(spec) : box.w, spec.minW, spec.maxW, -1);
    }
  }

  /** A column that wraps at a height known beforehand is as wide as all its lines. */
  private measureWrappedColumn(box: Node): number {
    const { spec } = box;
    const height = box.h >= 0 ? box.h : spec.maxH;
    if (height < 0) return 0;
    for (const child of inFlow(box) as Node[]) {
      child.width = child.naturalWidth;
      this.fit(child, false);
    }
    return sumWithGaps(lineSizes(breakLines(box, height - insetY(spec), false)), spec.columnGap);
  }

  /** Given `box.width`, sets the widths within it, wraps their text, and sets the natural heights. */
  fit(box: Node, definite: boolean): void {
    const { spec } = box;
    const { scroll } = spec;
    const kind = box.bits & KIND;
    let room = Math.max(0, box.width - insetX(spec));
    if (scroll) {
      scroll.viewWidth = room;
      if (scroll.horizontal) room = Math.max(room, scroll.contentWidth);
      scroll.contentWidth = room;
    }
    let content: number;
    if (kind === TEXT || kind === PARAGRAPH) content = this.texts.fit(box, room);
    else if (kind === COLUMN) content = this.fitColumn(box, room, definite);
    else if (kind === ROW)
      content = spec.extras.wrap
        ? this.fitWrappedRow(box, room)
        : this.fitRow(box, box.first, undefined, room, definite);
    else if (kind === GRID) content = this.fitGrid(box, room);
    else content = room > 0 ? (spec.source?.height(room) ?? 0) : 0;
    if (content < 0) content = 0;

    if (spec === PLAIN) box.naturalHeight = box.h < 0 ? content : box.h;
    else {
      if (scroll) {
        if (scroll.rows >= 0) keepWidest(scroll);
        scroll.contentHeight = scroll.rows < 0 ? content : scroll.rows;
        content = Math.min(scroll.contentHeight, this.tallestScroll);
        // It asks for a row for the scrollbar that it is about to be given.
        if (scroll.bars && !(spec.border & BOTTOM) && !spec.gutterBottom && scroll.contentWidth > scroll.viewWidth)
          content++;
        box.bits |= ELASTIC;
      }
      box.naturalHeight = limit(box.h < 0 ? content + insetY(spec) : box.h, spec.minH, spec.maxH, -1);
    }
  }

  private fitColumn(box: Node, room: number, definite: boolean): number {
    const { rowGap, scroll, extras } = box.spec;
    // In a column that wraps, a child is stretched only once its line's width is known.
    const align = extras.wrap ? "start" : box.spec.align;
    let height = 0;
    let gap = 0;
    for (let child = box.first; child; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      const { spec } = child;
      child.width = widthAcross(child, room, align);
      if (extras.wrap && child.w === AUTO) child.width = Math.min(child.width, child.naturalWidth);
      if (isOneLine(child)) child.naturalHeight = 1;
      else this.fit(child, child.w !== AUTO || (definite && alignOf(spec, align) === "stretch"));
      if (spec !== PLAIN && growth(child, false) > 0) child.bits |= ELASTIC;
      if (child.h === AUTO) box.bits |= child.bits & ELASTIC;
      if (scroll) scroll.contentWidth = Math.max(scroll.contentWidth, child.width + marginX(spec));
      height += gap + child.naturalHeight + marginY(spec);
      gap = rowGap;
    }
    if (extras.wrap) box.bits |= ELASTIC;
    return height;
  }

  private fitWrappedRow(box: Node, room: number): number {
    const lines = breakLines(box, room, true);
    for (const line of lines) line.size = this.fitRow(box, line.first as Node, line.end, room, false);
    box.spec.extras.lines = lines;
    return sumWithGaps(lineSizes(lines), box.spec.rowGap);
  }

  /** Fits the children from `first` up to `end` side by side, and returns their height. */
  private fitRow(box: Node, first: Node | undefined, end: Box | undefined, room: number, definite: boolean): number {
    const { columnGap, scroll } = box.spec;
    const free = sizeChildren(first, end, Math.max(0, room - gaps(first, end, columnGap)), definite, true);
    if (scroll && free < 0) scroll.contentWidth -= free;
    let height = 0;
    for (let child = first; child && child !== end; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      if (isOneLine(child)) {
        child.naturalHeight = 1;
        height ||= 1;
        continue;
      }
      this.fit(child, child.w !== AUTO || (definite && child.spec.grow > 0));
      if (child.h === AUTO) box.bits |= child.bits & ELASTIC;
      height = Math.max(height, child.naturalHeight + marginY(child.spec));
    }
    return height;
  }

  private fitGrid(box: Node, room: number): number {
    const { align, rowGap, columnGap, scroll } = box.spec;
    const children = inFlow(box) as Node[];
    const widths = columnWidths(children, box.spec.tracks as Track[], room, columnGap);
    if (scroll) scroll.contentWidth = Math.max(room, sumWithGaps(widths, columnGap));
    children.forEach((child, index) => {
      child.width = widthAcross(child, widths[index % widths.length], align);
      this.fit(child, true);
      if (child.spec.grow > 0) box.bits |= ELASTIC;
    });
    return sumWithGaps(rowHeights(children, widths.length, rowGap), rowGap);
  }

  /** Given a box's `x`, `y` and `height`, sets those of all within it. It may be repeated after a scroll. */
  place(box: Box, definite: boolean): void {
    const { spec } = box;
    const kind = box.bits & KIND;
    box.bits |= PLACED;
    if (spec === PLAIN) {
      if (isLine(kind)) this.placeLine(box, box.first, undefined, box.x, box.y, box.width, box.height, definite);
      return;
    }
    const { scroll } = spec;
    let x = box.x + insetLeft(spec);
    let y = box.y + insetTop(spec);
    let width = Math.max(0, box.width - insetX(spec));
    let height = Math.max(0, box.height - insetY(spec));
    if (scroll) {
      scroll.viewHeight = height;
      if (scroll.squeeze) scroll.contentHeight = Math.max(height, scroll.contentHeight - slackWithin(box));
      clampScroll(scroll);
      x -= scroll.left;
      width = scroll.contentWidth;
      if (scroll.rows < 0) {
        y -= scroll.top;
        height = Math.max(height, scroll.contentHeight);
      }
    }
    if (isLine(kind) && spec.extras.wrap) this.placeWrapped(box, x, y, width, height);
    else if (isLine(kind))
      this.placeLine(
        box,
        box.first,
        undefined,
        x,
        y,
        width,
        height,
        definite && (!scroll || (scroll.squeeze && height === scroll.viewHeight)),
      );
    else if (kind === GRID) this.placeGrid(box, x, y, width, definite && !scroll ? height : -1);
  }

  private placeWrapped(box: Box, left: number, top: number, width: number, height: number): void {
    const { spec } = box;
    const horizontal = (box.bits & KIND) === ROW;
    const lines = horizontal ? (spec.extras.lines as FlexLine[]) : breakLines(box, height, false);
    const places = spreadLines(
      lines,
      horizontal ? height : width,
      horizontal ? spec.rowGap : spec.columnGap,
      spec.extras,
    );
    lines.forEach(({ first, end }, index) => {
      const { start, size } = places[index];
      if (!horizontal)
        for (const child of siblings(first, end)) this.refit(child as Node, widthAcross(child, size, spec.align));
      if (horizontal) this.placeLine(box, first, end, left, top + start, width, size, false);
      else this.placeLine(box, first, end, left + start, top, size, height, false);
    });
  }

  /** Widens a child that has been fitted. */
  private refit(child: Node, width: number): void {
    if (child.w !== AUTO || width <= child.width) return;
    child.width = width;
    this.fit(child, true);
  }

  /** Places the children from `first` up to `end` in one row or column. */
  private placeLine(
    box: Box,
    first: Box | undefined,
    end: Box | undefined,
    left: number,
    top: number,
    width: number,
    height: number,
    definite: boolean,
  ): void {
    const { align, justify, rowGap, columnGap, extras } = box.spec;
    const { reverse } = extras;
    const horizontal = (box.bits & KIND) === ROW;
    const gap = horizontal ? columnGap : rowGap;
    let free = horizontal ? 0 : sizeChildren(first, end, Math.max(0, height - gaps(first, end, gap)), definite, false);
    let count = 0;
    if (justify !== "start") {
      const children = siblings(first, end);
      count = children.length;
      if (horizontal) free = width - sumWithGaps(children.map(outerWidth), gap);
    }
    let along = horizontal ? left : top;
    let index = 0;
    const simple = count === 0 && align === "stretch" && !reverse;
    for (let child = first; child && child !== end; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      const { spec } = child;
      if (simple && spec === PLAIN && child.h === AUTO) {
        child.x = horizontal ? along : left;
        child.y = horizontal ? top : along;
        if (horizontal) child.height = height;
        along += (horizontal ? child.width : child.height) + gap;
        child.bits |= PLACED;
        if (!isText(child.bits & KIND)) this.place(child, definite && horizontal);
        continue;
      }
      const start = count === 0 ? along : along + justifyOffset(justify, free, index++, count);
      const across = alignOf(spec, align);
      const size = horizontal ? child.width + marginX(spec) : child.height + marginY(spec);
      if (horizontal) {
        child.height = heightAcross(child, height, align);
        child.x = (reverse ? 2 * left + width - start - size : start) + spec.marginLeft;
        child.y = top + spec.marginTop + alignOffset(across, height - child.height - marginY(spec));
      } else {
        child.x = left + spec.marginLeft + alignOffset(across, width - child.width - marginX(spec));
        child.y = (reverse ? 2 * top + height - start - size : start) + spec.marginTop;
      }
      along += size + gap;
      this.place(child, child.h !== AUTO || (definite && (horizontal ? across === "stretch" : spec.grow > 0)));
    }
  }

  private placeGrid(box: Box, left: number, top: number, width: number, height: number): void {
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
      child.height = heightAcross(child, row, align);
      child.x = x + spec.marginLeft + alignOffset(alignOf(spec, align), widths[column] - child.width - marginX(spec));
      child.y = y + spec.marginTop + alignOffset(alignOf(spec, align), row - child.height - marginY(spec));
      this.place(child, child.h !== AUTO || (height >= 0 && spec.grow > 0));
      x += widths[column] + columnGap;
      if (column < widths.length - 1) return;
      x = left;
      y += row + rowGap;
    });
  }
}

/** Keeps a scroll position within its content, and at the end if it is pinned there. */
export function clampScroll(scroll: ScrollState): void {
  const last = Math.max(0, scroll.contentHeight - scroll.viewHeight);
  scroll.top = scroll.pinned ? last : Math.max(0, Math.min(scroll.top, last));
  scroll.left = Math.max(0, Math.min(scroll.left, scroll.contentWidth - scroll.viewWidth));
}

/** Whether a box is plain text that fits on its line. */
function isOneLine(box: Box): boolean {
  return (
    (box.bits & KIND) === TEXT &&
    box.spec === PLAIN &&
    box.h === AUTO &&
    box.textWidth >= 0 &&
    box.textWidth <= box.width &&
    !box.block
  );
}

function outerWidth(box: Box): number {
  return box.width + marginX(box.spec);
}

function gaps(first: Box | undefined, end: Box | undefined, gap: number): number {
  return gap && gap * Math.max(0, siblings(first, end).length - 1);
}
