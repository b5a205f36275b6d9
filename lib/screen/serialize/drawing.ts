import { blend } from "../../style/color.ts";
import { describeUnderline } from "../../style/underline.ts";
import { type Box, type Shape, shapeOf } from "./glyphs.ts";
import { CELL_HEIGHT, CELL_WIDTH, css, underlineRgb } from "./picture.ts";
import type { Span } from "./spans.ts";

/** Pixels down from the top of a cell. */
const UNDERLINE_AT = 16;
/** For the broken underlines, the length of a piece and the distance from one to the next. */
const DASHES = { dotted: [1, 3], dashed: [6, CELL_WIDTH] };

/** Rectangles, as one path a colour. Those that touch are joined, which leaves no seam and keeps the file small. */
export class Rectangles {
  private readonly byColor = new Map<number, Box[]>();

  /** Adds one. They must come in reading order to be joined. */
  add(color: number, x: number, y: number, width: number, height: number): void {
    const boxes = listFor(this.byColor, color);
    // A cell holds a few pieces at most, so the one to join is among the last.
    for (let index = boxes.length - 1; index >= 0 && index >= boxes.length - 4; index--) {
      const box = boxes[index];
      if (box[1] !== y || box[3] !== height || x < box[0] || x > box[0] + box[2]) continue;
      box[2] = Math.max(box[2], x + width - box[0]);
      return;
    }
    boxes.push([x, y, width, height]);
  }

  /** The `<path>` elements. */
  toString(): string {
    let markup = "";
    for (const [color, boxes] of this.byColor) {
      const data = joinDownwards(boxes).map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h-${width}z`);
      markup += `<path fill="${css(color)}" d="${data.join("")}"/>`;
    }
    return markup;
  }
}

function joinDownwards(boxes: Box[]): Box[] {
  const open = new Map<number, Box>();
  return boxes.filter((box) => {
    const [x, y, width, height] = box;
    const key = x * 2 ** 24 + width;
    const above = open.get(key);
    if (!above || y < above[1] || y > above[1] + above[3]) return open.set(key, box);
    above[3] = Math.max(above[3], y + height - above[1]);
    return false;
  });
}

function listFor<Item>(lists: Map<number, Item[]>, color: number): Item[] {
  const list = lists.get(color) ?? [];
  if (list.length === 0) lists.set(color, list);
  return list;
}

/** The glyphs of a screen that are drawn as geometry, gathered into a few SVG paths. */
export class Drawing {
  readonly lines = new Rectangles();
  private readonly blocks = new Rectangles();
  private readonly curves = new Map<number, string[]>();
  private readonly dots = new Map<number, string[]>();
  private readonly shapes = new Map<string, Shape>();

  /** Draws a cell of a span, on row `y`. Its text must pass `isShape`. */
  add({ x, cells, foreground, background }: Span, index: number, y: number): void {
    const text = cells[index];
    const shape = this.shapes.get(text) ?? shapeOf(text.codePointAt(0) as number);
    this.shapes.set(text, shape);
    const left = (x + index) * CELL_WIDTH;
    const top = y * CELL_HEIGHT;
    const color = shape.shade ? blend(foreground, background, shape.shade) : foreground;
    const into = shape.lines ? this.lines : this.blocks;
    for (const box of shape.lines ?? shape.blocks ?? []) into.add(color, left + box[0], top + box[1], box[2], box[3]);
    if (shape.curve) listFor(this.curves, color).push(`M${left} ${top}${shape.curve}`);
    for (const [column, row] of shape.dots ?? []) {
      listFor(this.dots, color).push(`M${2 * (x + index) + column} ${4 * y + row}h0`);
    }
  }

  /** Draws the underline of a span, on row `y`. */
  underline(span: Span, y: number): void {
    const { underlineShape: shape } = describeUnderline(span.underline);
    const color = underlineRgb(span);
    const [left, top, width] = [span.x * CELL_WIDTH, y * CELL_HEIGHT + UNDERLINE_AT, span.cells.length * CELL_WIDTH];
    if (shape === "curly") {
      listFor(this.curves, color).push(`M${left} ${top}${"q2.25 -3 4.5 0t4.5 0".repeat(span.cells.length)}`);
    } else if (shape === "dotted" || shape === "dashed") {
      const [length, pitch] = DASHES[shape];
      for (let x = left; x < left + width; x += pitch) this.lines.add(color, x, top, length, 1);
    } else
      for (const row of shape === "double" ? [top - 1, top + 1] : [top]) this.lines.add(color, left, row, width, 1);
  }

  /** The SVG elements, or `""` if nothing was drawn. */
  toString(): string {
    const strokes = (byColor: Map<number, string[]>): string =>
      Array.from(byColor, ([color, data]) => `<path stroke="${css(color)}" d="${data.join("")}"/>`).join("");
    const pitch = CELL_WIDTH / 2;
    return (
      // Snapped to pixels, as smoothing would show a seam between two colours at most scales.
      group('shape-rendering="crispEdges"', String(this.blocks)) +
      this.lines +
      group('fill="none" stroke-linecap="square"', strokes(this.curves)) +
      group(`stroke-linecap="round" stroke-width=".7" transform="scale(${pitch}) translate(.5 .5)"`, strokes(this.dots))
    );
  }
}

/** A `<g>` around some markup, unless there is none. */
export function group(attributes: string, markup: string): string {
  return markup && `<g ${attributes}>${markup}</g>`;
}
