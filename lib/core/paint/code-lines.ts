/** Finds the wrapped lines of code in a printed body, so that the terminal can wrap them instead and they copy whole. */
import { contentRect } from "../../layout/box.ts";
import { cellText } from "../../screen/cells.ts";
import type { UnwrappedRow } from "../../screen/printed.ts";
import type { Surface } from "../../screen/surface.ts";
import { textWidth } from "../../text/safe.ts";
import type { Node } from "../elements/node.ts";
import { eachRow, textsIn } from "../elements/text-rows.ts";

/** For each row that is part of such a line, the cells to print. Code with something beside it, such as a border, has none. */
export function unwrapCode(root: Node, surface: Surface): Map<number, UnwrappedRow> {
  const unwrapped = new Map<number, UnwrappedRow>();
  const isBlank = (y: number, from: number, to: number): boolean => {
    surface.rows[y].rasterize(surface.depth);
    for (let x = from; x < to; x++) if (cellText(surface.rows[y], x) !== " ") return false;
    return true;
  };
  for (const node of textsIn(root)) {
    if (!node.source) continue;
    const { x: left, width } = contentRect(node);
    let above: number | undefined;
    eachRow(node, 0, surface.rows.length, ({ text, continues, code }, x, y) => {
      const end = Math.min(x + textWidth(text), surface.width);
      // A reordered row cannot be wrapped anywhere else.
      const alone = isBlank(y, left + width, surface.width) && !surface.moved.has(y);
      if (code && continues !== undefined && above !== undefined && alone && isBlank(y, 0, left)) {
        unwrapped.set(y - 1, { from: unwrapped.get(y - 1)?.from ?? 0, to: above, joint: continues });
        unwrapped.set(y, { from: x, to: end });
      }
      above = alone ? end : undefined;
    });
  }
  return unwrapped;
}
