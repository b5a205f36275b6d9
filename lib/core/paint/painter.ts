import {
  alignOffset,
  contains,
  contentRect,
  FLOATING,
  isText,
  KIND,
  LINES,
  OUT_OF_FLOW,
  PARAGRAPH,
  PLACED,
  PLAIN,
  type Rect,
  TEXT,
} from "../../layout/box.ts";
import type { Surface } from "../../screen/surface.ts";
import { type Color, DEFAULT, INHERIT, packColor, TOKEN } from "../../style/color.ts";
import { applyFlags, BOLD, changeFlag, DIM, flagChanges, INVERSE, OFF_SHIFT } from "../../style/style.ts";
import { plainWidth } from "../../text/graphemes.ts";
import { safeLine, safeUrl } from "../../text/safe.ts";
import type { LineSource, Run } from "../content/runs.ts";
import { caretRect } from "../elements/layers.ts";
import { clipTo, contentOrigin, type Node } from "../elements/node.ts";
import type { Caret } from "../elements/pass.ts";
import { paintBorder } from "./paint-border.ts";
import { PaintedCanvas } from "./painted-canvas.ts";

/** A style with its colours packed and nothing left to inherit. */
export interface Ink {
  readonly fg: number;
  readonly bg: number;
  readonly flags: number;
}

const TEXT_COLOR = packColor("text");
const BACKGROUND_COLOR = packColor("background");
const BEHIND_BACKDROP = changeFlag(changeFlag(0, DIM, true), BOLD, false);
const SETS_INVERSE = INVERSE | (INVERSE << OFF_SHIFT);

/** A text within a paragraph, and where it starts in the paragraph's text. */
interface Piece {
  node: Node;
  start: number;
  ink: Ink;
}

/** Puts the real cursor at a caret, unless that is scrolled out of view. */
export function placeCaret(surface: Surface, caret: Caret): void {
  if (!(caret.node.bits & PLACED)) return;
  const cell = caretRect(caret);
  if (!contains(clipTo(caret.node, cell), cell.x, cell.y) || !surface.shows(cell.x, cell.y)) return;
  surface.caretX = cell.x;
  surface.caretY = cell.y;
}

/** Paints laid-out elements as spans. */
export class Painter {
  readonly surface: Surface;
  private readonly palette: readonly number[];
  /** Changes to the flags of all that is being painted. */
  private forced = 0;

  /** `palette` holds the theme's colours. */
  constructor(surface: Surface, palette: readonly number[]) {
    this.surface = surface;
    this.palette = palette;
  }

  /** Paints the root, then the floats over it. */
  paint(root: Node, floats: readonly Node[]): void {
    const { surface } = this;
    const backdrop = floats.length === 0 ? -1 : floats.findLastIndex(({ details }) => details?.float?.backdrop);
    const fg = this.resolve(TEXT_COLOR, DEFAULT);
    const bg = this.resolve(BACKGROUND_COLOR, DEFAULT);
    this.forced = backdrop < 0 ? 0 : BEHIND_BACKDROP;
    if (bg !== DEFAULT) surface.fill(0, 0, surface.right, surface.bottom, "", fg, bg, 0);
    this.node(root, fg, bg, applyFlags(0, this.forced));
    for (let index = 0; index < floats.length; index++) {
      if (index === backdrop) this.forced = 0;
      const ink = this.inherited(floats[index].parent, { fg, bg, flags: 0 });
      this.node(floats[index], ink.fg, ink.bg, applyFlags(ink.flags, this.forced));
    }
  }

  /** A packed colour with any token looked up, or `inherited` if there is none. */
  resolve(packed: number, inherited: number): number {
    if (packed === INHERIT) return inherited;
    return packed >= TOKEN ? this.palette[packed - TOKEN] : packed;
  }

  /** The same for a colour as a user writes it. */
  color(color: Color | undefined, inherited: number): number {
    return color === undefined ? inherited : this.resolve(packColor(color), inherited);
  }

  /** Paints one line of runs, which need not be safe. */
  runs(left: number, y: number, runs: readonly Run[], ink: Ink): void {
    let x = left;
    for (let index = 0; index < runs.length && x < this.surface.right; index++) {
      const run = runs[index];
      let { text } = run;
      let width = plainWidth(text);
      if (width < 0) {
        text = safeLine(text);
        width = plainWidth(text);
      }
      const flags = applyFlags(applyFlags(ink.flags, flagChanges(run)), this.forced);
      this.text(x, y, text, width, { fg: this.color(run.fg, ink.fg), bg: this.color(run.bg, ink.bg), flags }, run.link);
      x += width;
    }
  }

  /** Styles pass as three numbers rather than an `Ink`, and plain text returns early: this runs for every element. */
  private node(node: Node, outerFg: number, outerBg: number, outerFlags: number): void {
    const { surface } = this;
    const { x, y, width, height, bits } = node;
    const { left, top, right, bottom } = surface;
    if (y >= bottom || y + height <= top || x >= right || x + width <= left || width === 0 || height === 0) return;
    const fg = this.resolve(node.fg, outerFg);
    const bg = this.resolve(node.bg, outerBg);
    const flags = node.flags === 0 ? outerFlags : applyFlags(applyFlags(outerFlags, node.flags), this.forced);
    if (node.bg !== INHERIT || node.flags & SETS_INVERSE || bits & FLOATING) {
      const visible = bg !== DEFAULT || flags & INVERSE;
      surface.fill(x, y, width, height, "", visible ? fg : DEFAULT, bg, flags & INVERSE && flags & (INVERSE | DIM));
    }
    const kind = bits & KIND;
    const plain = node.spec === PLAIN;
    if (kind === TEXT && plain && node.block === undefined && node.details === undefined) {
      surface.text(x, y, node.text, node.textWidth, fg, bg, flags);
      return;
    }
    if (!plain && (node.spec.border || node.spec.scroll)) paintBorder(this, node, { fg, bg, flags });
    const area = plain ? node : contentRect(node);
    surface.clip(
      Math.max(left, area.x),
      Math.max(top, area.y),
      Math.min(right, area.x + area.width),
      Math.min(bottom, area.y + area.height),
    );
    if (surface.left < surface.right && surface.top < surface.bottom) {
      if (isText(kind) || node.details?.draw) this.content(node, area, { fg, bg, flags });
      if (!isText(kind)) {
        for (let child = node.first; child; child = child.next)
          if (!(child.bits & OUT_OF_FLOW)) this.node(child, fg, bg, flags);
      }
    }
    surface.clip(left, top, right, bottom);
  }

  private content(node: Node, area: Rect, ink: Ink): void {
    const { surface } = this;
    const kind = node.bits & KIND;
    if (!isText(kind)) {
      node.details?.draw?.(new PaintedCanvas(this, area, ink));
      return;
    }
    const { x, y } = contentOrigin(node);
    const room = node.spec.scroll?.contentWidth ?? area.width;
    const first = Math.max(0, surface.top - y);
    if (kind === LINES) {
      const source = node.details?.source as LineSource;
      const end = Math.min(source.height(room), surface.bottom - y);
      for (let index = first; index < end; index++) this.runs(x, y + index, source.line(index, room), ink);
      return;
    }
    const { block, spec } = node;
    const align = spec.align === "stretch" ? spec.justify : spec.align;
    const pieces = kind === PARAGRAPH ? this.pieces(node, ink, []) : undefined;
    const end = Math.min(block?.lines.length ?? 1, surface.bottom - y);
    for (let index = first, piece = 0; index < end; index++) {
      const range = block?.ranges[index] ?? { start: 0, end: node.text.length, width: node.textWidth };
      const start = x + alignOffset(align, room - range.width);
      if (!pieces) this.text(start, y + index, block?.lines[index] ?? node.text, range.width, ink, node.details?.link);
      else {
        while (piece + 1 < pieces.length && pieces[piece + 1].start <= range.start) piece++;
        this.flow(start, y + index, pieces, piece, range.start, range.end, block?.truncated ?? false);
      }
    }
  }

  /** Paints the part of a paragraph's text from `start` to `end`, beginning with the piece at `first`. */
  private flow(
    left: number,
    y: number,
    pieces: Piece[],
    first: number,
    start: number,
    end: number,
    ellipsis: boolean,
  ): void {
    let x = left;
    for (let index = first; index < pieces.length && (index === first || pieces[index].start < end); index++) {
      const { node, ink, start: offset } = pieces[index];
      const last = offset + node.text.length >= end;
      const text =
        node.text.slice(Math.max(0, start - offset), end - offset).replaceAll("\n", " ") +
        (ellipsis && last ? "…" : "");
      const width = plainWidth(text);
      this.text(x, y, text, width, ink, node.details?.link);
      x += width;
    }
  }

  private pieces(parent: Node, outer: Ink, found: Piece[]): Piece[] {
    for (let node = parent.first; node; node = node.next) {
      if (node.bits & OUT_OF_FLOW) continue;
      const ink = this.own(node, outer);
      const last = found.at(-1);
      if ((node.bits & KIND) === TEXT) found.push({ node, ink, start: last ? last.start + last.node.text.length : 0 });
      else this.pieces(node, ink, found);
    }
    return found;
  }

  private text(x: number, y: number, text: string, width: number, ink: Ink, link: string | undefined): void {
    const row = this.surface.text(x, y, text, width, ink.fg, ink.bg, ink.flags);
    const url = row && link && safeUrl(link);
    if (url) row.linkLast(url);
  }

  private own(node: Node, outer: Ink): Ink {
    const flags = applyFlags(applyFlags(outer.flags, node.flags), this.forced);
    return { fg: this.resolve(node.fg, outer.fg), bg: this.resolve(node.bg, outer.bg), flags };
  }

  private inherited(node: Node | undefined, screen: Ink): Ink {
    return node ? this.own(node, this.inherited(node.parent, screen)) : screen;
  }
}
