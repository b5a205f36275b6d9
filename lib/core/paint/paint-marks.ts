/** What is painted over finished text: the matches of a search. */
import { CELL, FOREGROUND } from "../../screen/cells.ts";
import type { Surface } from "../../screen/surface.ts";
import { paletteAt } from "../../style/basic-palette.ts";
import { DEFAULT, packColor, TOKEN } from "../../style/color.ts";
import { reduceTextColor } from "../../style/depth.ts";
import { flagChanges } from "../../style/style.ts";
import { clipTo, type Node } from "../elements/node.ts";
import type { Mark } from "../elements/search.ts";

/** The current match differs by more than its colour. */
const MATCH = { flags: flagChanges({ inverse: true, dim: false }), color: packColor("warning") };
const CURRENT = {
  flags: flagChanges({ inverse: true, dim: false, bold: true, underline: true }),
  color: packColor("primary"),
};

/** Marks matches where they show. `elementAt` gives the element that is on top at a cell. */
export function paintMarks(
  surface: Surface,
  marks: readonly Mark[],
  palette: readonly number[],
  elementAt: (x: number, y: number) => Node,
): void {
  for (const mark of marks) {
    const { flags, color } = mark.current ? CURRENT : MATCH;
    const fg = reduceTextColor(paletteAt(palette, surface.depth)[color - TOKEN], DEFAULT, surface.depth);
    const moved = surface.moved.get(mark.y);
    // In a reordered row, the cells of a match may be anywhere.
    const { x: left, y, width, height } = clipTo(mark.node, moved ? { ...mark, x: 0, width: surface.width } : mark);
    for (let x = left; x < left + width && height > 0; x++) {
      const sourceX = moved?.[x]?.sourceX ?? x;
      if (sourceX < mark.x || sourceX >= mark.x + mark.width) continue;
      if (!surface.shows(x, y) || elementAt(x, y) !== mark.node) continue;
      surface.restyle(y, x, x + 1, flags);
      surface.rows[y].cells[x * CELL + FOREGROUND] = fg;
    }
  }
}
