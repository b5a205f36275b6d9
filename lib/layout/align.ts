/** A child's size and place across its parent's direction, and the spacing along it. */

import { alignOffset, type Box, limit, marginX, marginY, resolve } from "./box.ts";
import { overlap } from "./join.ts";
import { type Align, AUTO, type Justify, PLAIN, type Spec } from "./spec.ts";

/** Where a child sits in a parent that aligns its children by `align`. */
export function alignOf(spec: Spec, align: Align): Align {
  return spec.alignSelf ?? align;
}

function stretches(spec: Spec, align: Align): boolean {
  const own = spec.alignSelf;
  return own ? own === "stretch" : (align === "stretch" && !spec.hugs) || spec.fills;
}

/** A child's width in a column that is `room` wide. */
export function widthAcross(child: Box, room: number, align: Align): number {
  const { spec } = child;
  if (spec === PLAIN && child.w === AUTO && align === "stretch") return room;
  const free = Math.max(0, room - marginX(spec));
  const width = resolve(
    child.w,
    Math.max(0, room + overlap(spec, true)),
    stretches(spec, align) ? free : Math.min(free, child.naturalWidth),
  );
  return spec === PLAIN ? width : limit(spec.shrink > 0 ? Math.min(width, free) : width, spec.minW, spec.maxW, room);
}

/** A child's height in a row that is `room` tall. */
export function heightAcross(child: Box, room: number, align: Align): number {
  const { spec } = child;
  const free = Math.max(0, room - marginY(spec));
  const height = resolve(
    child.h,
    Math.max(0, room + overlap(spec, false)),
    stretches(spec, align) ? free : Math.min(free, child.naturalHeight),
  );
  return spec === PLAIN ? height : limit(spec.shrink > 0 ? Math.min(height, free) : height, spec.minH, spec.maxH, room);
}

/** How much of the free space goes before child `index` of `count`. */
export function justifyOffset(justify: Justify, free: number, index: number, count: number): number {
  // What overflows a box that is justified to its end is lost at the start, as in a log.
  if (free <= 0) return justify === "end" ? free : 0;
  if (justify === "space-between") return count > 1 ? Math.round((free * index) / (count - 1)) : 0;
  if (justify === "space-around") return Math.floor((free * (index + 0.5)) / count);
  if (justify === "space-evenly") return Math.floor((free * (index + 1)) / (count + 1));
  return alignOffset(justify, free);
}
