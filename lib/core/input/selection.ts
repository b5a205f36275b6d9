import { contains, contentRect, FLOATING, type Rect } from "../../layout/box.ts";
import { ATTRIBUTES, BLANK, CELL, type Cells, cellText, DECORATION, TAIL } from "../../screen/cells.ts";
import type { Surface } from "../../screen/surface.ts";
import { INVERSE } from "../../style/style.ts";
import { clipTo, closest, type Node } from "../elements/node.ts";

interface Point {
  x: number;
  y: number;
}

/** Text that the mouse has dragged over. It stays within one pane: the nearest box with a border or that scrolls. */
export class Selection {
  private pane: Rect | undefined = undefined;
  private from: Point = { x: 0, y: 0 };
  /** `undefined` until the mouse has moved. */
  private to: Point | undefined = undefined;
  /** Whether the button is still down. */
  held = false;

  /** Starts at a press on an element that has no use for it. */
  begin(target: Node, x: number, y: number): void {
    const pane = closest(
      target,
      ({ spec, bits, parent }) => spec.border || spec.scroll || bits & FLOATING || !parent,
    ) as Node;
    const rect = clipTo(pane, contentRect(pane));
    if (rect.width === 0 || rect.height === 0 || !contains(pane, x, y)) return;
    this.pane = rect;
    this.from = clamp(rect, x, y);
    this.held = true;
  }

  /** Whether any text is selected. */
  get shown(): boolean {
    return this.to !== undefined;
  }

  /** Drops the selection. */
  clear(): void {
    this.pane = this.to = undefined;
    this.held = false;
  }

  /** Follows a drag. */
  extend(x: number, y: number, release: boolean): void {
    if (!this.pane) return;
    const to = clamp(this.pane, x, y);
    if (!release || this.to || to.x !== this.from.x || to.y !== this.from.y) this.to = to;
    this.held = !release;
  }

  /** Shows the selection on a painted frame. */
  paint(surface: Surface): void {
    if (this.to) this.eachLine(surface, (_, y, from, to) => surface.restyle(y, from, to, INVERSE));
  }

  /** The selected text of a painted frame. */
  text(surface: Surface): string {
    const lines: { indent: number; text: string }[] = [];
    this.eachLine(surface, (row, _, from, to) => {
      let text = "";
      for (let x = from; x < to; x++) text += isText(row, x) ? cellText(row, x) : " ";
      lines.push({ indent: from, text: text.trimEnd() });
    });
    // Lines keep their indent relative to each other. The first starts where the drag did.
    const margin = Math.min(...lines.filter(({ text }) => text).map(({ indent }) => indent));
    return lines
      .map(({ indent, text }, index) => (index > 0 && text ? " ".repeat(indent - margin) + text : text))
      .join("\n")
      .replace(/^\n+|\n+$/g, "");
  }

  /** Gives each selected row's columns, trimmed to the text among them. */
  private eachLine(surface: Surface, visit: (row: Cells, y: number, from: number, to: number) => void): void {
    const { pane, from, to } = this;
    if (!pane || !to) return;
    const [start, end] = (to.y - from.y || to.x - from.x) < 0 ? [to, from] : [from, to];
    for (let y = Math.max(0, start.y); y <= end.y && y < surface.rows.length; y++) {
      const row = surface.rows[y];
      row.rasterize(surface.depth);
      let left = y === start.y ? start.x : pane.x;
      let right = y === end.y ? end.x + 1 : pane.x + pane.width;
      if (row.cells[left * CELL] === TAIL) left--;
      while (left < right && !isText(row, left)) left++;
      while (right > left && !isText(row, right - 1)) right--;
      visit(row, y, left, right);
    }
  }
}

function isText({ cells }: Cells, x: number): boolean {
  return cells[x * CELL] !== BLANK && !(cells[x * CELL + ATTRIBUTES] & DECORATION);
}

/** A drag above or below the pane selects to its start or end. */
function clamp(pane: Rect, x: number, y: number): Point {
  const right = pane.x + pane.width - 1;
  const bottom = pane.y + pane.height - 1;
  if (y < pane.y) return { x: pane.x, y: pane.y };
  return y > bottom ? { x: right, y: bottom } : { x: Math.max(pane.x, Math.min(x, right)), y };
}
