/** Flexbox and grid in whole cells, as three linear walks: natural widths, widths and wrapping, heights and places. */
import {
  type Align,
  AUTO,
  alignOffset,
  type Box,
  COLUMN,
  ELASTIC,
  FLOATING,
  GRID,
  HIDDEN,
  inFlow,
  insetX,
  insetY,
  isLine,
  isText,
  type Justify,
  KIND,
  LINES,
  limit,
  marginX,
  marginY,
  OUT_OF_FLOW,
  PARAGRAPH,
  PLACED,
  PLAIN,
  ROW,
  resolve,
  type ScrollState,
  type Spec,
  TEXT,
  type Track,
} from "./box.ts";
import { growth, sizeChildren } from "./flex.ts";
import { columnWidths, naturalColumns, rowHeights, sumWithGaps } from "./grid.ts";
import { joinTexts, TextFitter } from "./text.ts";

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
    let content = 0;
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
    }
    if (spec === PLAIN) box.naturalWidth = box.w < 0 ? content : box.w;
    else {
      if (spec.scroll) spec.scroll.contentWidth = content;
      box.naturalWidth = limit(box.w < 0 ? content + insetX(spec) : box.w, spec.minW, spec.maxW, -1);
    }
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
    else if (kind === ROW) content = this.fitRow(box, room, definite);
    else if (kind === GRID) content = this.fitGrid(box, room);
    else content = room > 0 ? (spec.source?.height(room) ?? 0) : 0;

    if (spec === PLAIN) box.naturalHeight = box.h < 0 ? content : box.h;
    else {
      if (scroll) {
        if (scroll.rows >= 0) keepWidest(scroll);
        scroll.contentHeight = scroll.rows < 0 ? content : scroll.rows;
        content = Math.min(scroll.contentHeight, this.tallestScroll);
        // It asks for a row for the scrollbar that it is about to be given.
        if (scroll.bars && !spec.border && !spec.gutterBottom && scroll.contentWidth > scroll.viewWidth) content++;
        box.bits |= ELASTIC;
      }
      box.naturalHeight = limit(box.h < 0 ? content + insetY(spec) : box.h, spec.minH, spec.maxH, -1);
    }
  }

  private fitColumn(box: Node, room: number, definite: boolean): number {
    const { align, rowGap, scroll } = box.spec;
    let height = 0;
    let gap = 0;
    for (let child = box.first; child; child = child.next) {
      if (child.bits & OUT_OF_FLOW) continue;
      const { spec } = child;
      child.width = widthAcross(child, room, align);
      if (isOneLine(child)) child.naturalHeight = 1;
      else this.fit(child, child.w !== AUTO || (definite && align === "stretch"));
      if (spec !== PLAIN && growth(child, false) > 0) child.bits |= ELASTIC;
      if (child.h === AUTO) box.bits |= child.bits & ELASTIC;
      if (scroll) scroll.contentWidth = Math.max(scroll.contentWidth, child.width + marginX(spec));
      height += gap + child.naturalHeight + marginY(spec);
      gap = rowGap;
    }
    return height;
  }

  private fitRow(box: Node, room: number, definite: boolean): number {
    const { columnGap, scroll } = box.spec;
    const free = sizeChildren(box, Math.max(0, room - gaps(box, columnGap)), definite, true);
    if (scroll && free < 0) scroll.contentWidth -= free;
    let height = 0;
    for (let child = box.first; child; child = child.next) {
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
      if (isLine(kind)) this.placeLine(box, box.x, box.y, box.width, box.height, definite);
      return;
    }
    const { scroll } = spec;
    let x = box.x + spec.border + spec.padLeft;
    let y = box.y + spec.border + spec.padTop;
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
    if (isLine(kind))
      this.placeLine(
        box,
        x,
        y,
        width,
        height,
        definite && (!scroll || (scroll.squeeze && height === scroll.viewHeight)),
      );
    else if (kind === GRID) this.placeGrid(box, x, y, width, definite && !scroll ? height : -1);
  }

  private placeLine(box: Box, left: number, top: number, width: number, height: number, definite: boolean): void {
    const { align, justify, rowGap, columnGap } = box.spec;
    const horizontal = (box.bits & KIND) === ROW;
    const gap = horizontal ? columnGap : rowGap;
    let free = horizontal ? 0 : sizeChildren(box, Math.max(0, height - gaps(box, gap)), definite, false);
    let count = 0;
    if (justify !== "start") {
      const children = inFlow(box);
      count = children.length;
      if (horizontal)
        free =
          width -
          sumWithGaps(
            children.map((child) => child.width + marginX(child.spec)),
            gap,
          );
    }
    let along = horizontal ? left : top;
    let index = 0;
    const simple = count === 0 && align === "stretch";
    for (let child = box.first; child; child = child.next) {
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
      if (horizontal) {
        child.height = heightAcross(child, height, align);
        child.x = start + spec.marginLeft;
        child.y = top + spec.marginTop + alignOffset(align, height - child.height - marginY(spec));
        along += child.width + marginX(spec) + gap;
      } else {
        child.x = left + spec.marginLeft + alignOffset(align, width - child.width - marginX(spec));
        child.y = start + spec.marginTop;
        along += child.height + marginY(spec) + gap;
      }
      this.place(child, child.h !== AUTO || (definite && (horizontal ? align === "stretch" : spec.grow > 0)));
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
      child.x = x + spec.marginLeft + alignOffset(align, widths[column] - child.width - marginX(spec));
      child.y = y + spec.marginTop + alignOffset(align, row - child.height - marginY(spec));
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

/** A box that holds only the rows in view stays as wide as its widest rows were, until it is scrolled back. */
function keepWidest(scroll: ScrollState): void {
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

function gaps(box: Box, gap: number): number {
  return gap && gap * Math.max(0, inFlow(box).length - 1);
}

function stretches(spec: Spec, align: Align): boolean {
  return (align === "stretch" && !spec.hugs) || spec.fills;
}

/** A child's width in a column that is `room` wide. */
export function widthAcross(child: Box, room: number, align: Align): number {
  const { spec } = child;
  if (spec === PLAIN && child.w === AUTO && align === "stretch") return room;
  const free = Math.max(0, room - marginX(spec));
  const width = resolve(child.w, room, stretches(spec, align) ? free : Math.min(free, child.naturalWidth));
  return spec === PLAIN ? width : limit(spec.shrink > 0 ? Math.min(width, free) : width, spec.minW, spec.maxW, room);
}

/** A child's height in a row that is `room` tall. */
export function heightAcross(child: Box, room: number, align: Align): number {
  const { spec } = child;
  const free = Math.max(0, room - marginY(spec));
  const height = resolve(child.h, room, stretches(spec, align) ? free : Math.min(free, child.naturalHeight));
  return spec === PLAIN ? height : limit(spec.shrink > 0 ? Math.min(height, free) : height, spec.minH, spec.maxH, room);
}

/** How much of the free space goes before child `index` of `count`. */
function justifyOffset(justify: Justify, free: number, index: number, count: number): number {
  // What overflows a box that is justified to its end is lost at the start, as in a log.
  if (free <= 0) return justify === "end" ? free : 0;
  if (justify === "space-between") return count > 1 ? Math.round((free * index) / (count - 1)) : 0;
  if (justify === "space-around") return Math.floor((free * (index + 0.5)) / count);
  if (justify === "space-evenly") return Math.floor((free * (index + 1)) / (count + 1));
  return alignOffset(justify, free);
}
