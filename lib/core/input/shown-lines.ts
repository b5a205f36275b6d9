/** Reads the text of a pane back from a painted frame, for a selection. */
import { FLOATING, type Rect } from "../../layout/box.ts";
import { ATTRIBUTES, BLANK, CELL, cellText, DECORATION } from "../../screen/cells.ts";
import type { Surface } from "../../screen/surface.ts";
import { textWidth } from "../../text/safe.ts";
import { clipTo, closest, type Node } from "../elements/node.ts";
import { eachRow, textsIn } from "../elements/text-rows.ts";

/** One row of a pane. */
export interface ShownLine {
  /** By the screen's column: a cell's text, `""` for the second half of a wide glyph, and nothing where there is no text. */
  readonly cells: (string | undefined)[];
  /** The wrapped texts that go on in this row: their columns, and what each wrap dropped. */
  readonly wraps: { left: number; right: number; dropped: string }[];
}

/** The rows of `area`, which is in `pane`, from its top. */
export function readLines(surface: Surface, pane: Node, area: Rect): ShownLine[] {
  const lines = Array.from({ length: area.height }, (_, index): ShownLine => {
    return { cells: readCells(surface, area.y + index, area), wraps: [] };
  });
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
export function readCells(surface: Surface, y: number, area: Rect): ShownLine["cells"] {
  const row = surface.rows[y];
  row.rasterize(surface.depth);
  const cells: ShownLine["cells"] = [];
  for (let x = area.x; x < area.x + area.width; x++) {
    const isText = row.cells[x * CELL] !== BLANK && !(row.cells[x * CELL + ATTRIBUTES] & DECORATION);
    cells[x] = isText ? cellText(row, x) : undefined;
  }
  return cells;
}
