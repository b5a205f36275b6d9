/**
 * Text that the mouse has dragged over. Its ends are rows of the pane's content rather than of the screen, so it moves
 * with the text. Each row is read while it is in view, which also serves boxes that draw only those rows.
 */
import type { Rect } from "../../layout/box.ts";
import type { Surface } from "../../screen/surface.ts";
import { INVERSE } from "../../style/style.ts";
import type { Node } from "../elements/node.ts";
import type { Pane } from "./pane.ts";
import { readLine, readLines, type ShownLine, sourceColumn } from "./shown-lines.ts";

/** A column of the screen, and a row of the content. */
interface Point {
  readonly x: number;
  readonly y: number;
  /** Whether it stands for the start or end of its row, whichever way the text there runs. */
  readonly isEdge?: boolean;
}

/** The selected cells of one row: from `left` up to `right`, trimmed to the text among them. */
interface Span {
  readonly line: ShownLine;
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

/** One selection, from its press on. */
export class Selection {
  readonly pane: Pane;
  /** Whether the button is still down. */
  held = true;
  /** Where the mouse is on the screen. */
  pointer: Point;
  /** Whether the user has done more than click. */
  shown: boolean;
  private readonly from: Point;
  private to: Point;
  /** 2 to select whole words, and 3 whole lines. */
  private readonly clicks: number;
  private readonly lines = new Map<number, ShownLine>();
  private lastRow = 0;
  /** If the pane was following its end when the drag began: how far it had scrolled by then. */
  private followedAt: number | undefined = undefined;

  constructor(pane: Pane, pointer: Point, clicks: number) {
    this.pane = pane;
    this.pointer = pointer;
    this.clicks = clicks;
    this.shown = clicks > 1;
    this.from = this.to = this.pointAtMouse();
  }

  /** -1 or 1 while the mouse is held past the top or bottom edge and there is more that way; else 0. */
  get pull(): number {
    const { area } = this.pane;
    const { y } = this.pointer;
    // The mouse cannot leave the screen, so its first and last rows count as past the edge.
    const above = y < area.y || (y === 0 && this.to.y < this.from.y);
    const direction = above ? -1 : Number(y >= area.y + area.height || (y === this.lastRow && this.to.y > this.from.y));
    return this.held && this.shown && direction !== 0 && this.pane.goesOn(direction) ? direction : 0;
  }

  /** Takes in a new layout. Returns false if the selection is lost. */
  update(roots: readonly Node[], screen: Rect, painted: () => Surface): boolean {
    const { pane } = this;
    if (!pane.follow(roots, screen)) return false;
    if (!this.held) return true;
    const surface = painted();
    this.lastRow = screen.height - 1;
    for (const [index, line] of readLines(surface, pane.node, pane.area).entries()) {
      this.lines.set(pane.area.y + pane.shift + index, line);
    }
    this.to = this.pointAtMouse();
    this.shown ||= this.to.x !== this.from.x || this.to.y !== this.from.y;
    // Text that streams in must not carry the pane off under the mouse.
    const scroll = pane.node.scroll;
    if (this.shown && scroll?.pinned) {
      scroll.pinned = false;
      this.followedAt ??= pane.shift;
    }
    return true;
  }

  /** Ends the drag. A pane that was following its end does so again, unless the drag scrolled it. */
  release(): void {
    const { scrolling, shift } = this.pane;
    if (this.held && scrolling?.scroller && shift === this.followedAt) scrolling.scroller.state.pinned = true;
    this.held = false;
  }

  /** Shows it on a painted frame. Returns false, having done nothing, if other text has taken the place of its own. */
  paint(surface: Surface): boolean {
    const { area, shift } = this.pane;
    const spans = this.shown ? this.spans(area.y + shift, area.y + area.height + shift) : [];
    for (const { line, y, left, right } of this.held ? [] : spans) {
      const { cells } = readLine(surface, y - shift, area);
      if (line.cells.some((cell, x) => x >= left && x < right && cell !== undefined && cell !== cells[x])) return false;
    }
    for (const { line, y, left, right } of spans) {
      if (line.moved.length === 0) surface.restyle(y - shift, left, right, INVERSE);
      else {
        for (let x = area.x; x < area.x + area.width; x++) {
          const index = line.moved[x]?.index ?? x;
          if (index >= left && index < right) surface.restyle(y - shift, x, x + 1, INVERSE);
        }
      }
    }
    return true;
  }

  /** The selected text. A line that was wrapped is one line. */
  text(): string {
    const lines: { indent: number; text: string }[] = [];
    let above: Span | undefined;
    for (const span of this.spans(-Infinity, Infinity)) {
      const text = Array.from(span.line.cells.slice(span.left, span.right), (cell) => cell ?? " ").join("");
      const wrap = span.line.wraps.find(
        ({ left, right }) => above && within(span, left, right) && above.right <= right,
      );
      if (wrap) lines[lines.length - 1].text += wrap.dropped + text;
      else lines.push({ indent: span.left, text });
      above = span;
    }
    for (const line of lines) line.text = line.text.trimEnd();
    // Lines keep their indent relative to each other. The first starts where the drag did.
    const margin = lines.reduce((least, { indent, text }) => (text ? Math.min(least, indent) : least), Infinity);
    return lines
      .map(({ indent, text }, index) => (index > 0 && text ? " ".repeat(indent - margin) + text : text))
      .join("\n")
      .replace(/^\n+|\n+$/g, "");
  }

  /** The selected part of each row of content from `top` up to `bottom`. */
  private spans(top: number, bottom: number): Span[] {
    const [from, to] = [this.from, this.to].map(({ x, y, isEdge }) => {
      const line = isEdge ? undefined : this.lines.get(y);
      return { x: line ? sourceColumn(line, x) : x, y };
    });
    const [first, last] = (to.y - from.y || to.x - from.x) < 0 ? [to, from] : [from, to];
    const [start, end] = [this.widen(first, -1), this.widen(last, 1)];
    const spans: Span[] = [];
    for (let y = Math.max(top, start.y); y <= end.y && y < bottom; y++) {
      const line = this.lines.get(y);
      if (!line) continue;
      const { cells } = line;
      let left = y === start.y ? start.x : 0;
      let right = Math.min(y === end.y ? end.x + 1 : Infinity, cells.length);
      if (cells[left] === "") left--;
      while (left < right && cells[left] === undefined) left++;
      while (right > left && cells[right - 1] === undefined) right--;
      spans.push({ line, y, left, right });
    }
    return spans;
  }

  /** Moves an end outwards to the edge of its word after a double click, or of its line after a triple one. */
  private widen(point: Point, direction: -1 | 1): Point {
    if (this.clicks === 1) return point;
    const wrapInto = (row: number): ShownLine["wraps"][number] | undefined =>
      this.lines.get(row)?.wraps.find(({ left, right }) => point.x >= left && point.x < right);
    let { x, y } = point;
    for (;;) {
      const cells = this.lines.get(y)?.cells ?? [];
      const joins = (cell: string | undefined): boolean => cell !== undefined && (this.clicks === 3 || cell !== " ");
      while (joins(cells[x]) && joins(cells[x + direction])) x += direction;
      const wrap = wrapInto(direction < 0 ? y : y + 1);
      const next = this.lines.get(y + direction)?.cells;
      if (!wrap || !next || cells[x + direction] !== undefined || (this.clicks === 2 && wrap.dropped)) return { x, y };
      const isText = (cell: string | undefined, at: number): boolean =>
        cell !== undefined && at >= wrap.left && at < wrap.right;
      x = direction < 0 ? next.findLastIndex(isText) : next.findIndex(isText);
      y += direction;
    }
  }

  /** A drag above or below the pane selects to the start or end of what shows. */
  private pointAtMouse(): Point {
    const { area, shift } = this.pane;
    const { x, y } = this.pointer;
    const right = area.x + area.width - 1;
    const bottom = area.y + area.height - 1;
    if (y < area.y) return { x: area.x, y: area.y + shift, isEdge: true };
    return y > bottom
      ? { x: right, y: bottom + shift, isEdge: true }
      : { x: Math.max(area.x, Math.min(x, right)), y: y + shift };
  }
}

function within(span: Span, left: number, right: number): boolean {
  return span.left >= left && span.right <= right;
}
