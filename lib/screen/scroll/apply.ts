/** Does to the shown rows what a scroll does to the terminal's own. */
import type { ColorDepth } from "../../style/depth.ts";
import { ATTRIBUTES, CELL, CLUSTER, LINKED, STYLED_UNDERLINE, TAIL, underlineAt } from "../cells.ts";
import type { Row } from "../row.ts";
import type { Surface } from "../surface.ts";
import type { Scroll } from "./find.ts";

/** Moves the margins outwards until neither cuts a wide glyph, as terminals differ in what they leave of one. */
export function avoidWideGlyphs(scroll: Scroll, shown: Row[], { width, depth }: Surface): void {
  while (scroll.left > 0 && cutsGlyph(scroll.left, scroll, shown, depth)) scroll.left--;
  while (scroll.right < width && cutsGlyph(scroll.right, scroll, shown, depth)) scroll.right++;
}

function cutsGlyph(x: number, { top, bottom }: Scroll, shown: Row[], depth: ColorDepth): boolean {
  for (let y = top; y <= bottom; y++) {
    const row = shown[y];
    if (!row.direct && !row.hasTextAcross(x)) continue;
    row.rasterize(depth);
    if (row.cells[x * CELL] === TAIL) return true;
  }
  return false;
}

/** Scrolls `shown`. `surface` has the frame that it is being turned into. */
export function applyScroll(scroll: Scroll, shown: Row[], surface: Surface): void {
  if (scroll.right - scroll.left === surface.width) moveRows(scroll, shown);
  else moveColumns(scroll, shown, surface);
}

function moveRows({ top, bottom, distance }: Scroll, shown: Row[]): void {
  const gone = distance > 0 ? shown.splice(top, distance) : shown.splice(bottom + 1 + distance, -distance);
  for (const row of gone) row.reset();
  shown.splice(distance > 0 ? bottom + 1 - distance : top, 0, ...gone);
}

function moveColumns({ left, right, top, bottom, distance }: Scroll, shown: Row[], { rows, depth }: Surface): void {
  // In the order in which each row is read before it is overwritten.
  for (let y = distance > 0 ? top : bottom; y >= top && y <= bottom; y += Math.sign(distance)) {
    const source = y + distance >= top && y + distance <= bottom ? shown[y + distance] : undefined;
    // Most rows end up as the new frame has them. Their spans show that, so no cell of theirs is ever drawn.
    if (source && rows[y].isJoinOf(source, shown[y], left, right)) shown[y].copy(rows[y]);
    else if (source) copyCells(source, shown[y], left, right, depth);
    else shown[y].edit(depth).fill(0, left * CELL, right * CELL);
  }
}

function copyCells(source: Row, target: Row, left: number, right: number, depth: ColorDepth): void {
  source.rasterize(depth);
  const cells = target.edit(depth);
  cells.set(source.cells.subarray(left * CELL, right * CELL), left * CELL);
  for (let x = left; x < right; x++) {
    const attributes = cells[x * CELL + ATTRIBUTES];
    if (cells[x * CELL] & CLUSTER) target.clusters[x] = source.clusters[x];
    if (attributes & LINKED) target.links[x] = source.links[x];
    if (attributes & STYLED_UNDERLINE) {
      target.underlines ??= new Array(cells.length / CELL).fill(0);
      target.underlines[x] = underlineAt(source, x);
    }
  }
}
