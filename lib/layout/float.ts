/** Where a floating box goes: beside its anchor if it has one, else on the screen. It always stays on the screen. */

import { heightAcross, widthAcross } from "./align.ts";
import { ABSOLUTE, type Box, marginX, marginY, PLACED, type Rect } from "./box.ts";
import type { Layout } from "./layout.ts";
import { place } from "./place.ts";
import { type Align, AUTO } from "./spec.ts";

/** The side of its anchor that a float is on; with no anchor, the edge of the screen. */
export type Side = "top" | "bottom" | "left" | "right" | "center";

/** A corner of its anchor that a float lies within. */
export type Corner = "top-left" | "top-right" | "bottom-left" | "bottom-right";

/** Where a float goes. */
export interface Placement {
  /** `undefined` for the screen. */
  anchor: Rect | undefined;
  side: Side;
  align: Align;
  /** Whether it lies within its anchor, against that side, rather than beside it. */
  within: boolean;
  /** Cells to the right and down from there. */
  offset: { x: number; y: number };
}

/** The area that floats may use. Inline, it may be taller than the frame, which then grows to hold them. */
export interface Stage {
  width: number;
  height: number;
  frameHeight: number;
}

/** Lays out a measured float. One that does not fit on its side of the anchor flips, if the other has more room. */
export function placeFloat(
  layout: Layout,
  box: Box,
  { anchor, side, align, within, offset }: Placement,
  stage: Stage,
): void {
  const { spec } = box;
  const vertical = side === "top" || side === "bottom";
  const across = side === "left" || side === "right";
  // Within an anchor, percentages are of the anchor.
  box.width = widthAcross(box, (within && anchor && box.w < AUTO ? anchor : stage).width, "start");
  if (vertical && align === "stretch") box.width = Math.max(box.width, (anchor ?? stage).width - marginX(spec));
  box.width = Math.min(box.width, stage.width);
  layout.fit(box, box.w !== AUTO || align === "stretch");
  box.height = heightAcross(box, (within && anchor && box.h < AUTO ? anchor : stage).height, "start");
  if (across && align === "stretch")
    box.height = Math.max(box.height, (anchor?.height ?? stage.frameHeight) - marginY(spec));
  box.height = Math.min(box.height, stage.height);

  const width = box.width + marginX(spec);
  const frame = anchor ?? { x: 0, y: 0, width: stage.width, height: stage.frameHeight };
  const inside = (start: number, spare: number, edge: Side | Align): number => {
    if (edge === "center") return start + (spare >> 1);
    return edge === "end" || edge === "bottom" || edge === "right" ? start + spare : start;
  };
  let x = inside(frame.x, frame.width - width, vertical ? align : side) + offset.x;
  let y = inside(frame.y, frame.height - box.height - marginY(spec), across ? align : side) + offset.y;
  // Beside an anchor, the offset is a distance from it, and so flips with the side.
  if (anchor && !within && vertical) {
    const distance = side === "top" ? -offset.y : offset.y;
    const around = marginY(spec) + distance;
    const below = stage.height - anchor.y - anchor.height;
    const before = goesBefore(side === "top", box.height + around, anchor.y, below);
    const room = (before ? anchor.y : below) - around;
    if (room > 0 && box.h === AUTO) box.height = Math.min(box.height, room);
    y = before ? anchor.y - box.height - around : anchor.y + anchor.height + distance;
  } else if (anchor && !within && across) {
    const distance = side === "left" ? -offset.x : offset.x;
    const before = goesBefore(side === "left", width + distance, anchor.x, stage.width - anchor.x - anchor.width);
    x = before ? anchor.x - width - distance : anchor.x + anchor.width + distance;
  }
  box.left = Math.max(0, Math.min(x + spec.marginLeft, stage.width - box.width));
  box.top = Math.max(0, Math.min(y + spec.marginTop, stage.height - box.height));
  box.bits |= PLACED | ABSOLUTE;
  place(layout, box, box.h !== AUTO);
}

function goesBefore(preferred: boolean, size: number, before: number, after: number): boolean {
  if (size <= (preferred ? before : after) || before === after) return preferred;
  return before > after;
}
