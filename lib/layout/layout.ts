/**
 * Flexbox and grid in whole cells, as three linear walks: natural widths, widths and wrapping, and then in place.ts,
 * heights and places. Each walk passes over a box whose content is as it was, if the box is given the same room.
 */

import { alignOf, widthAcross } from "./align.ts";
import {
  BOTTOM,
  type Box,
  COLUMN,
  DEFINITE_WIDTH,
  ELASTIC,
  type FlexLine,
  GRID,
  gaps,
  HIDDEN,
  HOLDS_FLOAT,
  inFlow,
  insetX,
  insetY,
  isText,
  KIND,
  LINES,
  limit,
  marginX,
  marginY,
  NEEDS_FIT,
  NEEDS_MEASURE,
  NEEDS_PLACE,
  OUT_OF_FLOW,
  PLACED,
  REPAINT,
  ROW,
  type ScrollState,
  TEXT,
} from "./box.ts";
import { givesWay, sizeChildren } from "./flex.ts";
import { columnWidths, naturalColumns, rowHeights, sumWithGaps } from "./grid.ts";
import { keepWidest } from "./scroll.ts";
import { LONG_COLUMN, onlyStacks, SettledChildren } from "./settled.ts";
import { AUTO, PLAIN, type Track } from "./spec.ts";
import { measureText, TextFitter, wholeText } from "./text.ts";
import { breakLines, lineSizes } from "./wrap.ts";

/** Lays out trees of boxes. For the root and for each float: {@link measure}, {@link fit}, and then `place`. */
export class Layout {
  /** No scrolling box asks to be taller than this. After a change, each must be measured again. */
  tallestScroll = 0;
  /** The lines of each row that wraps. */
  readonly lines = new WeakMap<Box, FlexLine[]>();
  private readonly texts = new TextFitter();

  /** Sets the natural width of a box and of all within it. */
  measure(box: Box): void {
    if (!(box.bits & NEEDS_MEASURE)) return;
    box.bits = (box.bits & ~(NEEDS_MEASURE | HOLDS_FLOAT | ELASTIC)) | NEEDS_FIT;
    const { spec } = box;
    const kind = box.bits & KIND;
    let content: number;
    if (kind === TEXT && spec === PLAIN) content = measureText(box, box.given);
    else if (kind === LINES) content = box.source?.width ?? 0;
    else content = isText(kind) ? measureText(box, wholeText(box)) : this.measureChildren(box);
    if (spec === PLAIN) box.naturalWidth = box.w < 0 ? content : box.w;
    else {
      if (box.scroll) box.scroll.naturalWidth = content;
      box.naturalWidth = limit(box.w < 0 ? content + insetX(box) : box.w, spec.minW, spec.maxW, -1);
    }
  }

  private measureChildren(box: Box): number {
    const { spec, settled } = box;
    const kind = box.bits & KIND;
    let content = settled ? settled.naturalWidth : 0;
    let gap = 0;
    for (let child = settled ? settled.rest : box.first; child; child = child.next) {
      if (child.bits & OUT_OF_FLOW) {
        child.bits &= ~PLACED;
        if (!(child.bits & HIDDEN)) box.bits |= HOLDS_FLOAT;
        continue;
      }
      if (child.bits & NEEDS_MEASURE) this.measure(child);
      box.bits |= child.bits & HOLDS_FLOAT;
      const width = child.naturalWidth + marginX(child.spec);
      content = kind === ROW ? content + gap + width : Math.max(content, width);
      gap = spec.columnGap;
    }
    if (kind === GRID) content = sumWithGaps(naturalColumns(inFlow(box), spec.tracks as Track[]), spec.columnGap);
    else if (spec.wrap && kind === COLUMN) content = Math.max(content, this.measureWrappedColumn(box));
    // Negative margins can add up to less than nothing.
    return Math.max(0, content);
  }

  /** A column that wraps at a height known beforehand is as wide as all its lines. */
  private measureWrappedColumn(box: Box): number {
    const { spec } = box;
    const height = box.h >= 0 ? box.h : spec.maxH;
    if (height < 0) return 0;
    for (const child of inFlow(box)) {
      child.width = child.naturalWidth;
      this.fit(child, false);
    }
    return sumWithGaps(lineSizes(breakLines(box, height - insetY(box), false)), spec.columnGap);
  }

  /**
   * Given `box.width`, sets the widths within it, wraps their text, and sets the natural heights. `definite` is false
   * where the box got its width from this very content.
   */
  fit(box: Box, definite: boolean): void {
    const { bits, width } = box;
    const asked = definite ? DEFINITE_WIDTH : 0;
    if (width !== box.fittedWidth) (box.parent ?? box).bits |= REPAINT;
    else if ((bits & (NEEDS_FIT | DEFINITE_WIDTH)) === asked) return;
    box.fittedWidth = width;
    box.bits = (box.bits & ~(NEEDS_FIT | DEFINITE_WIDTH | ELASTIC)) | asked | NEEDS_PLACE;
    // Most boxes are plain text, which takes a short way.
    if ((bits & KIND) === TEXT && box.spec === PLAIN) {
      const rows = this.texts.fit(box, width);
      box.naturalHeight = box.h < 0 ? rows : box.h;
    } else this.fitContent(box, definite);
  }

  private fitContent(box: Box, definite: boolean): void {
    const { spec, scroll } = box;
    const kind = box.bits & KIND;
    let room = Math.max(0, box.width - insetX(box));
    if (scroll) {
      scroll.viewWidth = room;
      if (scroll.horizontal) room = Math.max(room, scroll.naturalWidth);
      scroll.contentWidth = room;
    }
    let content: number;
    if (kind === COLUMN) content = this.fitColumn(box, room, definite);
    else if (kind === ROW)
      content = spec.wrap ? this.fitWrappedRow(box, room) : this.fitRow(box, box.first, undefined, room, definite);
    else if (kind === GRID) content = this.fitGrid(box, room);
    else if (kind === LINES) content = room > 0 ? (box.source?.height(room) ?? 0) : 0;
    else content = this.texts.fit(box, room);
    if (content < 0) content = 0;
    if (scroll) content = this.fitScrolling(box, scroll, content);
    const height = box.h < 0 ? content + insetY(box) : box.h;
    box.naturalHeight = spec === PLAIN ? height : limit(height, spec.minH, spec.maxH, -1);
  }

  /** Notes the height of a scrolling box's content, and returns the rows that the box asks for. */
  private fitScrolling(box: Box, scroll: ScrollState, content: number): number {
    if (scroll.rows >= 0) keepWidest(scroll);
    scroll.naturalHeight = scroll.rows < 0 ? content : scroll.rows;
    box.bits |= ELASTIC;
    // It asks for a row for the scrollbar that it is about to be given.
    const bar =
      scroll.bars && !(box.spec.border & BOTTOM) && !scroll.gutterBottom && scroll.contentWidth > scroll.viewWidth;
    return Math.min(scroll.naturalHeight, this.tallestScroll) + Number(bar);
  }

  private fitColumn(box: Box, room: number, definite: boolean): number {
    const { scroll } = box;
    const { rowGap, wrap } = box.spec;
    // In a column that wraps, a child is stretched only once its line's width is known.
    const align = wrap ? "start" : box.spec.align;
    if (box.settled && (box.settled.room !== room || box.settled.definite !== definite)) box.settled = undefined;
    const { settled } = box;
    let count = settled ? settled.count : 0;
    let height = settled ? settled.height : 0;
    for (let child = settled ? settled.rest : box.first; child; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      const { spec } = child;
      child.width = widthAcross(child, room, align);
      if (wrap && child.w === AUTO) child.width = Math.min(child.width, child.naturalWidth);
      this.fit(child, child.w !== AUTO || (definite && alignOf(spec, align) === "stretch"));
      if (givesWay(child)) box.bits |= ELASTIC;
      if (scroll) scroll.contentWidth = Math.max(scroll.contentWidth, child.width + marginX(spec));
      height += child.naturalHeight + marginY(spec);
      count++;
    }
    if (wrap) box.bits |= ELASTIC;
    if (count >= LONG_COLUMN && !settled && onlyStacks(box.spec))
      box.settled = new SettledChildren(box, room, definite);
    return height + rowGap * Math.max(0, count - 1);
  }

  private fitWrappedRow(box: Box, room: number): number {
    const lines = breakLines(box, room, true);
    for (const line of lines) line.size = this.fitRow(box, line.first, line.end, room, false);
    this.lines.set(box, lines);
    return sumWithGaps(lineSizes(lines), box.spec.rowGap);
  }

  /** Fits the children from `first` up to `end` side by side, and returns their height. */
  private fitRow(box: Box, first: Box | undefined, end: Box | undefined, room: number, definite: boolean): number {
    const free = sizeChildren(first, end, Math.max(0, room - gaps(first, end, box.spec.columnGap)), definite, true);
    if (free < 0 && box.scroll) box.scroll.contentWidth -= free;
    let height = 0;
    for (let child = first; child && child !== end; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      this.fit(child, child.w !== AUTO || (definite && child.spec.grow > 0));
      if (child.h === AUTO) box.bits |= child.bits & ELASTIC;
      height = Math.max(height, child.naturalHeight + marginY(child.spec));
    }
    return height;
  }

  private fitGrid(box: Box, room: number): number {
    const { align, rowGap, columnGap } = box.spec;
    const children = inFlow(box);
    const widths = columnWidths(children, box.spec.tracks as Track[], room, columnGap);
    if (box.scroll) box.scroll.contentWidth = Math.max(room, sumWithGaps(widths, columnGap));
    children.forEach((child, index) => {
      child.width = widthAcross(child, widths[index % widths.length], align);
      this.fit(child, true);
      if (child.spec.grow > 0) box.bits |= ELASTIC;
    });
    return sumWithGaps(rowHeights(children, widths.length, rowGap), rowGap);
  }
}
