import {
  alignOffset,
  areaFor,
  contains,
  contentRect,
  FLOATING,
  firstInView,
  HOLDS_REPAINT,
  intersect,
  isPlaced,
  isText,
  KIND,
  LINES,
  nextInView,
  OUT_OF_FLOW,
  overhangs,
  PARAGRAPH,
  REPAINT,
  type Rect,
  RIGHT_TO_LEFT,
  TEXT,
} from "../../layout/box.ts";
import { PLAIN } from "../../layout/spec.ts";
import type { TextBlock } from "../../layout/text.ts";
import { fade } from "../../screen/fade.ts";
import type { Surface } from "../../screen/surface.ts";
import { DEFAULT, INHERIT, packColor } from "../../style/color.ts";
import { applyFlags, DIM, INVERSE, OFF_SHIFT } from "../../style/style.ts";
import { plainWidth } from "../../text/graphemes.ts";
import { symbols } from "../../text/symbols.ts";
import { placeAfter, placesOf } from "../content/run-order.ts";
import type { LineSource, Run } from "../content/runs.ts";
import { caretRect } from "../elements/layers.ts";
import { clipTo, closest, contentOrigin, hasBackdrop, type Node } from "../elements/node.ts";
import type { Caret } from "../elements/pass.ts";
import { Brush, type Ink, type InkedRun } from "./brush.ts";
import { frameOf } from "./frame.ts";
import { JoinedBorders } from "./joined-borders.ts";
import { paintFrame } from "./paint-border.ts";
import { PaintedCanvas } from "./painted-canvas.ts";

const TEXT_COLOR = packColor("text");
const BACKGROUND_COLOR = packColor("background");
const SETS_INVERSE = INVERSE | (INVERSE << OFF_SHIFT);

/** A text within a paragraph, and where it starts in the paragraph's text. */
interface Piece {
  node: Node;
  start: number;
  ink: Ink;
  bidi: Run["bidi"];
}

/** Puts the real cursor at a caret, unless that is scrolled out of view. */
export function placeCaret(surface: Surface, caret: Caret): void {
  if (!isPlaced(caret.node)) return;
  const cell = caretRect(caret);
  if (!contains(clipTo(caret.node, cell), cell.x, cell.y) || !surface.shows(cell.x, cell.y)) return;
  surface.caretX = cell.x;
  surface.caretY = cell.y;
  surface.caretShape = caret.shape;
}

/** Paints laid-out elements as spans, on the rows that the surface is painting. */
export class Painter extends Brush {
  /** The packed underline that the element being painted inherits. */
  private underline = 0;
  /** The borders that are being gathered, to be painted as one. */
  private joined: JoinedBorders | undefined = undefined;
  /** What has been painted of a row that is to be reordered. */
  private unordered: InkedRun[] | undefined = undefined;

  /** Paints the root, then the floats over it. */
  paint(root: Node, floats: readonly Node[]): void {
    const { surface } = this;
    const backdrop = floats.length === 0 ? -1 : floats.findLastIndex(hasBackdrop);
    const fg = this.resolve(TEXT_COLOR, DEFAULT);
    const bg = this.resolve(BACKGROUND_COLOR, DEFAULT);
    if (bg !== DEFAULT) surface.fill(0, 0, surface.right, surface.bottom, "", fg, bg, 0);
    this.node(root, 0, root.top, fg, bg, 0);
    for (let index = 0; index < floats.length; index++) {
      if (index === backdrop) fade(surface, fg, bg);
      if (index < backdrop && leavesScraps(floats[index], floats)) continue;
      const ink = this.inherited(floats[index].parent, { fg, bg, flags: 0, underline: 0 });
      this.underline = ink.underline;
      forgetMoves(surface, floats[index]);
      this.node(floats[index], floats[index].left, floats[index].top, ink.fg, ink.bg, ink.flags);
    }
  }

  /** Paints a node whose corner is at `x` and `y`. Styles pass as three numbers rather than an `Ink`: this runs for every box. */
  private node(node: Node, x: number, y: number, outerFg: number, outerBg: number, outerFlags: number): void {
    const { surface } = this;
    const { width, height, bits } = node;
    const { left, top, right, bottom } = surface;
    if (y >= bottom || y + height <= top || x >= right || x + width <= left || width === 0 || height === 0) return;
    // A joined border makes junctions with others, so all of them are needed for any row.
    if (!surface.paints(y, height) && !this.joined) return;
    node.bits = bits & ~(REPAINT | HOLDS_REPAINT);
    const fg = this.resolve(node.fg, outerFg);
    const bg = this.resolve(node.bg, outerBg);
    const flags = node.flags === 0 ? outerFlags : applyFlags(outerFlags, node.flags);
    if (node.bg !== INHERIT || node.flags & SETS_INVERSE || bits & FLOATING) {
      const visible = bg !== DEFAULT || flags & INVERSE;
      surface.fill(x, y, width, height, "", visible ? fg : DEFAULT, bg, flags & INVERSE && flags & (INVERSE | DIM));
    }
    const { spec } = node;
    if (spec.border || spec.scrolls || spec.joined || node.details?.appearance?.underline)
      this.decorated(node, x, y, { fg, bg, flags, underline: this.underline }, outerFg, outerBg, outerFlags);
    else this.inside(node, x, y, fg, bg, flags);
  }

  /** Paints an element that may have a border, scrollbars or a styled underline. */
  private decorated(node: Node, x: number, y: number, ink: Ink, fg: number, bg: number, flags: number): void {
    const { underline, joined } = this;
    const { border, scrolls, joined: joins } = node.spec;
    const frame = border || scrolls ? frameOf(this, node, ink, { fg, bg, flags, underline }) : undefined;
    if (joins && (!joined || scrolls)) this.joined = new JoinedBorders(this, node);
    else if (frame && !joins) this.joined = undefined;
    // The border of a box that scrolls is not joined with the borders that move within it.
    const group = joins && !scrolls ? this.joined : joined;
    if (frame && !group) paintFrame(this, frame);
    this.underline = this.underlineOver(underline, node.appearance?.underline ?? 0);
    this.inside(node, x, y, ink.fg, ink.bg, ink.flags);
    if (frame) group?.add(frame);
    if (this.joined !== joined) this.joined?.paint();
    this.joined = joined;
    this.underline = underline;
  }

  /** Paints an element's content and children, clipped to the area inside its border and padding. */
  private inside(node: Node, x: number, y: number, fg: number, bg: number, flags: number): void {
    const { surface } = this;
    const { left, top, right, bottom } = surface;
    const holdsText = isText(node.bits & KIND);
    const area = contentRect(node, x, y);
    surface.narrow(area);
    if (surface.left < surface.right && surface.top < surface.bottom) {
      if (holdsText) this.content(node, x, y, area.width, { fg, bg, flags, underline: this.underline });
      else node.appearance?.draw?.(new PaintedCanvas(this, area, { fg, bg, flags, underline: this.underline }));
      const origin = y - node.scrolled;
      const last = node.settled?.at(bottom - origin);
      for (
        let child = holdsText ? undefined : firstInView(node, top - origin);
        child;
        child = nextInView(node, child, last)
      ) {
        const childY = origin + child.top;
        if (childY >= bottom || childY + child.height <= top || child.bits & OUT_OF_FLOW) continue;
        const childX = x + child.left;
        if (isPlainText(child) && this.underline === 0) {
          child.bits &= ~REPAINT;
          const own = applyFlags(flags, child.flags);
          surface.text(childX, childY, child.text, child.textWidth, this.resolve(child.fg, fg), bg, own);
        } else if (!overhangs(child.spec)) this.node(child, childX, childY, fg, bg, flags);
        else {
          surface.clip(left, top, right, bottom);
          surface.narrow(areaFor(node, child));
          this.node(child, childX, childY, fg, bg, flags);
          surface.clip(left, top, right, bottom);
          surface.narrow(area);
        }
      }
    }
    surface.clip(left, top, right, bottom);
  }

  /** Paints the text of a node whose corner is at `left` and `top`, and whose content is `width` wide. */
  private content(node: Node, left: number, top: number, width: number, ink: Ink): void {
    const { surface } = this;
    const kind = node.bits & KIND;
    const { x, y } = contentOrigin(node, left, top);
    const room = node.scroll?.contentWidth ?? width;
    const first = Math.max(0, surface.top - y);
    if (kind === LINES) {
      const source = node.source as LineSource;
      const height = source.height(room);
      const end = Math.min(height, surface.bottom - y);
      const details = node.ownDetails();
      const lines = details.painted?.lines ?? [];
      details.painted = source.immutable ? { height, lines } : undefined;
      for (let row = surface.nextRow(y + first); row < y + end; row = surface.nextRow(row + 1)) {
        const line = source.line(row - y, room);
        lines[row] = line;
        this.runs(x, row, line, ink);
      }
      return;
    }
    const { block, spec } = node;
    const align = spec.align === "stretch" ? spec.justify : spec.align;
    const bidi = node.appearance?.bidi;
    const reorders = surface.bidi && (node.bits & RIGHT_TO_LEFT || typeof bidi === "object");
    let pieces = kind === PARAGRAPH ? this.pieces(node, ink, bidi, []) : undefined;
    if (reorders) pieces ??= [{ node, start: 0, ink, bidi }];
    // A truncated line is ordered as it shows, with its ellipsis.
    if (pieces && reorders && !block?.truncated) placePieces(pieces);
    const end = Math.min(block?.lines.length ?? 1, surface.bottom - y);
    for (let index = first, piece = 0; index < end; index++) {
      const range = block?.ranges[index] ?? { start: 0, end: node.text.length, width: node.textWidth };
      const start = x + alignOffset(align, room - range.width);
      if (!pieces)
        this.text(start, y + index, block?.lines[index] ?? node.text, range.width, ink, node.appearance?.link);
      else {
        while (piece + 1 < pieces.length && pieces[piece + 1].start <= range.start) piece++;
        this.unordered = reorders ? [] : undefined;
        const after = this.flow(start, y + index, pieces, piece, range.start, range.end);
        if (block?.truncated) this.ellipsis(after, y + index, pieces, range.end, block);
        if (this.unordered) this.reorder(start, y + index, this.unordered);
      }
    }
  }

  /** Paints a paragraph's text from `start` to `end`, beginning with the piece at `first`. Returns the next column. */
  private flow(left: number, y: number, pieces: Piece[], first: number, start: number, end: number): number {
    let x = left;
    for (let index = first; index < pieces.length && pieces[index].start < end; index++) {
      const piece = pieces[index];
      const skipped = Math.max(0, start - piece.start);
      x += this.part(x, y, piece.node.text.slice(skipped, end - piece.start).replaceAll("\n", " "), piece, skipped);
    }
    return x;
  }

  /** Paints some text that lies `offset` units into a piece. Returns its width. */
  private part(x: number, y: number, text: string, { node, ink, bidi }: Piece, offset: number): number {
    const width = plainWidth(text);
    const link = node.appearance?.link;
    this.text(x, y, text, width, ink, link);
    this.unordered?.push({ text, ink, link, bidi: typeof bidi === "object" ? placeAfter(bidi, offset) : bidi });
    return width;
  }

  /** Paints the ellipsis of a paragraph, in the style of the text that it follows or else leads to, and what comes after. */
  private ellipsis(x: number, y: number, pieces: Piece[], head: number, { tail, text }: TextBlock): void {
    const beside = head > 0 ? head - 1 : tail < text.length ? tail : 0;
    this.part(x, y, symbols("…"), pieces.findLast(({ start }) => start <= beside) as Piece, 0);
    if (tail < text.length) this.flow(x + 1, y, pieces, 0, tail, text.length);
  }

  private pieces(parent: Node, outer: Ink, outerBidi: Run["bidi"], found: Piece[]): Piece[] {
    for (let node = parent.first; node; node = node.next) {
      if (node.bits & OUT_OF_FLOW) continue;
      const ink = this.own(node, outer);
      const bidi = node.appearance?.bidi ?? outerBidi;
      const last = found.at(-1);
      if ((node.bits & KIND) === TEXT)
        found.push({ node, ink, bidi, start: last ? last.start + last.node.text.length : 0 });
      else this.pieces(node, ink, bidi, found);
    }
    return found;
  }

  private own(node: Node, outer: Ink): Ink {
    const flags = applyFlags(outer.flags, node.flags);
    const underline = this.underlineOver(outer.underline, node.appearance?.underline ?? 0);
    return { fg: this.resolve(node.fg, outer.fg), bg: this.resolve(node.bg, outer.bg), flags, underline };
  }

  private inherited(node: Node | undefined, screen: Ink): Ink {
    return node ? this.own(node, this.inherited(node.parent, screen)) : screen;
  }
}

/** Whether an element is one line of text with no fill. Most are, so they take a short way. */
function isPlainText(node: Node): boolean {
  return (
    (node.bits & (KIND | RIGHT_TO_LEFT)) === TEXT &&
    node.spec === PLAIN &&
    node.block === undefined &&
    node.details?.appearance === undefined &&
    node.bg === INHERIT &&
    !(node.flags & SETS_INVERSE) &&
    node.width > 0 &&
    node.height > 0
  );
}

/** Gives each piece its place in the text that it is ordered with. */
function placePieces(pieces: Piece[]): void {
  const places = placesOf(pieces.map(({ node, bidi }) => ({ text: node.text, bidi })));
  for (const [index, piece] of pieces.entries()) piece.bidi = places[index] ?? "off";
}

/** Forgets the reordered cells that a float is about to cover. */
function forgetMoves(surface: Surface, { x, y, width, height }: Rect): void {
  for (const [row, cells] of surface.moved)
    if (row >= y && row < y + height && surface.paints(row, 1))
      cells.fill(undefined, Math.max(0, x), Math.max(0, x + width));
}

/** Whether a float is, or is in, a dialog of which a later one covers some border, so that only scraps would show. */
function leavesScraps(float: Node, floats: readonly Node[]): boolean {
  const dialog = closest(float, hasBackdrop);
  if (!dialog) return false;
  const inside = { x: dialog.x + 1, y: dialog.y + 1, width: dialog.width - 2, height: dialog.height - 2 };
  const cells = ({ width, height }: Rect): number => width * height;
  return floats
    .slice(floats.indexOf(float) + 1)
    .some((above) => hasBackdrop(above) && cells(intersect(above, dialog)) > cells(intersect(above, inside)));
}
