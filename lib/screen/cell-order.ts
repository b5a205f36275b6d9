/** Keeping right-to-left text in the cells that paint gave it, on terminals that would reorder it again. */

import { BOLD, ITALIC } from "../style/style.ts";
import { hasRightToLeft } from "../text/bidi.ts";
import { ERASE_LINE_END } from "../text/sequences.ts";
import { ATTRIBUTES, CELL, cellText } from "./cells.ts";
import type { Encoder } from "./encoder.ts";
import { Row } from "./row.ts";

/** What a terminal reorders whatever its mode: Apple's its lines, and kitty each word. */
export type Reordering = "lines" | "words";

const [START_OVERRIDE, END_OVERRIDE] = "\u202d\u202c";

/** Writes the whole of a row with right-to-left text, so that it shows in the order of its cells. */
export function writeInOrder(encoder: Encoder, y: number, row: Row, reordering: Reordering): void {
  const { out, cursor, pen, firstPaint } = encoder;
  const width = row.cells.length / CELL;
  cursor.moveTo(0, y);
  pen.prepareToErase();
  out.ascii(ERASE_LINE_END);
  if (reordering === "lines") out.text(START_OVERRIDE);
  encoder.firstPaint = true;
  encoder.row(y, reordering === "words" ? withWordsTurned(row, width) : row, new Row(width));
  encoder.firstPaint = firstPaint;
  if (reordering === "lines") out.text(END_OVERRIDE);
}

/** kitty turns the glyphs of each stretch that is in one font, and leaves the colours where they are. */
function withWordsTurned(row: Row, width: number): Row {
  const turned = new Row(width);
  Object.assign(turned, { direct: true, links: row.links, underlines: row.underlines, clusters: [...row.clusters] });
  turned.cells.set(row.cells);
  const fontAt = (x: number): number =>
    x < width && hasRightToLeft(cellText(row, x)) ? row.cells[x * CELL + ATTRIBUTES] & (BOLD | ITALIC) : -1;
  for (let start = 0, end = 1; start < width; start = end++) {
    while (fontAt(start) >= 0 && fontAt(end) === fontAt(start)) end++;
    for (let x = start; x < end; x++) {
      turned.cells[x * CELL] = row.cells[(start + end - 1 - x) * CELL];
      turned.clusters[x] = row.clusters[start + end - 1 - x];
    }
  }
  return turned;
}
