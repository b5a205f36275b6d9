/** Where a floating box goes: beside its anchor if it has one, else on the screen. It always stays on the screen. */
import { type Align, AUTO, type Box, marginX, marginY, type Rect } from "./box.ts";
import { heightAcross, type Layout, widthAcross } from "./layout.ts";

/** The side of its anchor that a float is on; with no anchor, the edge of the screen. */
export type Side = "top" | "bottom" | "left" | "right" | "center";

/** The area that floats may use. Inline, it may be taller than the frame, which then grows to hold them. */
export interface Stage {
  width: number;
  height: number;
  frameHeight: number;
}

/** Lays out a measured float. One that does not fit on its side of the anchor flips, if the other has more room. */
export function placeFloat<Node extends Box>(
  layout: Layout<Node>,
  box: Node,
  anchor: Rect | undefined,
  side: Side,
  align: Align,
  stage: Stage,
): void {
  const { spec } = box;
  const vertical = side === "top" || side === "bottom";
  const across = side === "left" || side === "right";
  box.width = widthAcross(box, stage.width, "start");
  if (vertical && align === "stretch") box.width = Math.max(box.width, (anchor ?? stage).width - marginX(spec));
  box.width = Math.min(box.width, stage.width);
  layout.fit(box, box.w !== AUTO || align === "stretch");
  box.height = heightAcross(box, stage.height, "start");
  if (across && align === "stretch")
    box.height = Math.max(box.height, (anchor?.height ?? stage.frameHeight) - marginY(spec));
  box.height = Math.min(box.height, stage.height);

  const width = box.width + marginX(spec);
  const frame = anchor ?? { x: 0, y: 0, width: stage.width, height: stage.frameHeight };
  const inside = (start: number, spare: number, edge: Side | Align): number => {
    if (edge === "center") return start + (spare >> 1);
    return edge === "end" || edge === "bottom" || edge === "right" ? start + spare : start;
  };
  let x = inside(frame.x, frame.width - width, vertical ? align : side);
  let y = inside(frame.y, frame.height - box.height - marginY(spec), across ? align : side);
  if (anchor && vertical) {
    const below = stage.height - anchor.y - anchor.height;
    const before = goesBefore(side === "top", box.height + marginY(spec), anchor.y, below);
    const room = (before ? anchor.y : below) - marginY(spec);
    if (room > 0 && box.h === AUTO) box.height = Math.min(box.height, room);
    y = before ? anchor.y - box.height - marginY(spec) : anchor.y + anchor.height;
  } else if (anchor && across) {
    const before = goesBefore(side === "left", width, anchor.x, stage.width - anchor.x - anchor.width);
    x = before ? anchor.x - width : anchor.x + anchor.width;
  }
  box.x = Math.max(0, Math.min(x + spec.marginLeft, stage.width - box.width));
  box.y = Math.max(0, Math.min(y + spec.marginTop, stage.height - box.height));
  layout.place(box, box.h !== AUTO);
}

function goesBefore(preferred: boolean, size: number, before: number, after: number): boolean {
  if (size <= (preferred ? before : after) || before === after) return preferred;
  return before > after;
}
