/** The sizes of a grid's columns and rows. Children fill it left to right, then top to bottom. */

import { type Box, fraction, marginX, marginY } from "./box.ts";
import { type Share, shareByWeight, takeFromLargest } from "./share.ts";
import { AUTO, type Track } from "./spec.ts";

const share = (size: number, weight: number): Share => ({ size, min: 0, max: 0x3fffffff, weight });

/** The total of some sizes with a gap between each two. */
export function sumWithGaps(sizes: number[], gap: number): number {
  return sizes.reduce((sum, size) => sum + size, gap * Math.max(0, sizes.length - 1));
}

/** The width that each column asks for. Growing columns ask for enough to keep their proportions. */
export function naturalColumns(children: Box[], tracks: readonly Track[]): number[] {
  const widths = tracks.map(({ length }) => Math.max(0, length));
  children.forEach((child, index) => {
    const column = index % tracks.length;
    if (tracks[column].length < 0) widths[column] = Math.max(widths[column], child.naturalWidth + marginX(child.spec));
  });
  const unit = tracks.reduce((most, { grow }, column) => (grow ? Math.max(most, widths[column] / grow) : most), 0);
  return tracks.map(({ grow }, column) => (grow ? Math.ceil(unit * grow) : widths[column]));
}

/** The width of each column in `room`. */
export function columnWidths(children: Box[], tracks: readonly Track[], room: number, gap: number): number[] {
  const space = Math.max(0, room - gap * (tracks.length - 1));
  let percentages = 0;
  const columns = naturalColumns(children, tracks).map((natural, column) => {
    const { length, grow } = tracks[column];
    if (length >= AUTO) return share(grow ? 0 : natural, grow);
    const before = Math.round(percentages);
    percentages += fraction(length) * space;
    return share(Math.round(percentages) - before, 0);
  });
  const free = columns.reduce((left, { size }) => left - size, space);
  if (free > 0)
    shareByWeight(
      columns.filter(({ weight }) => weight > 0),
      free,
    );
  else
    takeFromLargest(
      columns.filter((_, column) => tracks[column].length === AUTO),
      -free,
    );
  return columns.map(({ size }) => size);
}

/** The height of each row: that of its tallest child. Given `room`, rows with a growing child share what is left. */
export function rowHeights(children: Box[], columns: number, gap: number, room = -1): number[] {
  const rows: Share[] = [];
  children.forEach((child, index) => {
    if (index % columns === 0) rows.push(share(0, 0));
    const row = rows[rows.length - 1];
    row.size = Math.max(row.size, child.naturalHeight + marginY(child.spec));
    row.weight = Math.max(row.weight, child.spec.grow);
  });
  if (room >= 0) {
    const growing = rows.filter(({ weight }) => weight > 0);
    for (const row of growing) row.size = 0;
    shareByWeight(
      growing,
      Math.max(
        0,
        room -
          sumWithGaps(
            rows.map(({ size }) => size),
            gap,
          ),
      ),
    );
  }
  return rows.map(({ size }) => size);
}
