/** Reads the text of a pane back from a painted frame, for a selection. */
import { FLOATING, type Rect } from "../../layout/box.ts";
import { ATTRIBUTES, BLANK, CELL, cellText, DECORATION } from "../../screen/cells.ts";
import type { MovedCell, Surface } from "../../screen/surface.ts";
import { textWidth } from "../../text/safe.ts";
import { clipTo, closest, type Node } from "../elements/node.ts";
import { eachRow, textsIn } from "../elements/text-rows.ts";

/** One row of a pane. */
export interface ShownLine {
  /** By column, in the order of the source: a cell's text, `""` for the second half of a wide glyph, and nothing where there is no text. */
  readonly cells: (string | undefined)[];
  /** The wrapped texts that go on in this row: their columns, and what each wrap dropped. */
  readonly wraps: { left: number; right: number; dropped: string }[];
  /** By the screen's column, the cells that were reordered: where each is in `cells`, and its paragraph's direction. */
  readonly moved: ({ index: number; rightToLeft: boolean } | undefined)[];
}

/** The rows of `area`, which is in `pane`, from its top. */
export function readLines(surface: Surface, pane: Node, area: Rect): ShownLine[] {
  const lines = Array.from({ length: area.height }, (_, index) => readLine(surface, area.y + index, area));
  const layerOf = (node: Node): Node | undefined => closest(node, ({ bits }) => bits & FLOATING);
  for (const node of textsIn(pane)) {
    const { x: left, y: top, width, height } = clipTo(node, area);
    if (height === 0 || layerOf(node) !== layerOf(pane)) continue;
    eachRow(node, top, top + height, ({ text, continues }, x, y) => {
      const { cells, wraps } = lines[y - area.y];
      cells.fill(undefined, left, Math.max(left, x)).fill(undefined, Math.max(left, x + textWidth(text)), left + width);
      if (continues !== undefined) wraps.push({ left, right: left + width, dropped: continues });
    });
  }
  return lines;
}

/** The text of one row's cells within an area, leaving out blanks, borders and scrollbars. */
export function readLine(surface: Surface, y: number, area: Rect): ShownLine {
  const row = surface.rows[y];
  row.rasterize(surface.depth);
  const cells: ShownLine["cells"] = [];
  for (let x = area.x; x < area.x + area.width; x++) {
    const isText = row.cells[x * CELL] !== BLANK && !(row.cells[x * CELL + ATTRIBUTES] & DECORATION);
    cells[x] = isText ? cellText(row, x) : undefined;
  }
  const moved: ShownLine["moved"] = [];
  const texts = new Map<unknown, (MovedCell & { x: number })[]>();
  surface.moved.get(y)?.forEach((cell, x) => {
    if (!cell || cells[x] === undefined) return;
    if (!texts.has(cell.owner)) texts.set(cell.owner, []);
    texts.get(cell.owner)?.push({ ...cell, x });
  });
  // Part of a text may be out of view, so what shows is put back in order within the columns that it has.
  for (const shown of texts.values()) {
    shown
      .toSorted((one, other) => one.sourceX - other.sourceX)
      .forEach(({ x, source, owner }, rank) => {
        cells[shown[rank].x] = source;
        moved[x] = { index: shown[rank].x, rightToLeft: owner.rightToLeft };
      });
  }
  return { cells, wraps: [], moved };
}

/** The place in a line's `cells` of a column of the screen. The blanks beside a right-to-left text count as its edge. */
export function sourceColumn({ cells, moved }: ShownLine, x: number): number {
  if (moved.length === 0 || cells[x] !== undefined) return moved[x]?.index ?? x;
  const before = cells.findLastIndex((cell, at) => at < x && cell !== undefined);
  const nearest = moved[before < 0 ? cells.findIndex((cell) => cell !== undefined) : before];
  return nearest?.rightToLeft ? nearest.index : x;
}
