/** The lines of a row or column that wraps: which children each has, and where each lies across the box. */

import { justifyOffset } from "./align.ts";
import { type Box, type FlexLine, fraction, inFlow, limit, marginX, marginY, resolve } from "./box.ts";
import { sumWithGaps } from "./grid.ts";
import { AUTO, type Spec } from "./spec.ts";

/** Fills lines that are `room` long, each with at least one child. A column's lines get their widths too. */
export function breakLines(box: Box, room: number, horizontal: boolean): FlexLine[] {
  const gap = horizontal ? box.spec.columnGap : box.spec.rowGap;
  const lines: FlexLine[] = [];
  // Of the last line: the room less its gaps, and the cells and the share of that space which its children take.
  let [space, cells, share] = [0, 0, 0];
  for (const child of inFlow(box)) {
    const { spec } = child;
    const length = horizontal ? child.w : child.h;
    const natural = horizontal ? child.naturalWidth : child.naturalHeight;
    const wanted = length < AUTO ? resolve(length, room, natural) : natural;
    const size = horizontal ? limit(wanted, spec.minW, spec.maxW, room) : limit(wanted, spec.minH, spec.maxH, room);
    const ownShare = length < AUTO && size === wanted ? fraction(length) : 0;
    const ownCells = (ownShare ? 0 : size) + (horizontal ? marginX(spec) : marginY(spec));
    space -= gap;
    cells += ownCells;
    share += ownShare;
    let line = lines.at(-1);
    if (!line || cells + Math.round(share * space) > space) {
      if (line) line.end = child;
      line = { first: child, end: undefined, size: 0 };
      lines.push(line);
      [space, cells, share] = [room, ownCells, ownShare];
    }
    if (!horizontal) line.size = Math.max(line.size, child.width + marginX(spec));
  }
  return lines;
}

/** The size of each line, across. */
export function lineSizes(lines: readonly FlexLine[]): number[] {
  return lines.map(({ size }) => size);
}

/** Where each line starts in a box that is `room` across, and its size there. */
export function spreadLines(
  lines: readonly FlexLine[],
  room: number,
  gap: number,
  { alignContent, wrap }: Spec,
): { start: number; size: number }[] {
  const free = room - sumWithGaps(lineSizes(lines), gap);
  const stretches = alignContent === "stretch";
  const added = (count: number): number => (stretches && free > 0 ? Math.round((free * count) / lines.length) : 0);
  let across = 0;
  return lines.map((line, index) => {
    const size = line.size + added(index + 1) - added(index);
    const start = across + (stretches ? 0 : justifyOffset(alignContent, free, index, lines.length));
    across += size + gap;
    return { start: wrap === "reverse" ? room - start - size : start, size };
  });
}
