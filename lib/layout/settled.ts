/**
 * The start of a long column, as far as its children are unchanged and their places do not depend on what follows them.
 * A transcript is such a column: thousands of messages, of which only the last grows. Layout goes on from the totals that
 * are kept here, and paint finds the children in view by bisection, so neither visits the rest.
 */
import { bisect } from "../text/bisect.ts";
import { type Box, HOLDS_FLOAT, marginX, marginY, OUT_OF_FLOW, overhangs, type Settled } from "./box.ts";
import { givesWay, growth } from "./flex.ts";
import { AUTO, type Spec } from "./spec.ts";

/** A column with fewer children than this is as quickly laid out whole. */
export const LONG_COLUMN = 64;

/** Whether a column only stacks its children from its top left. */
export function onlyStacks({ align, justify, reverse, wrap, joined }: Spec): boolean {
  return align === "stretch" && justify === "start" && !reverse && !wrap && !joined;
}

/** The settled children of one column. */
export class SettledChildren implements Settled {
  readonly room: number;
  readonly definite: boolean;
  left = 0;
  private readonly column: Box;
  private readonly boxes: Box[] = [];
  /** For none of them, one, and so on: the greatest natural width, and the sum of the heights. Both count margins. */
  private readonly widths = [0];
  private readonly heights = [0];

  constructor(column: Box, room: number, definite: boolean) {
    this.column = column;
    this.room = room;
    this.definite = definite;
  }

  get count(): number {
    return this.boxes.length;
  }

  get naturalWidth(): number {
    return this.widths[this.count];
  }

  get height(): number {
    return this.heights[this.count];
  }

  get rest(): Box | undefined {
    return this.count === 0 ? this.column.first : this.boxes[this.count - 1].next;
  }

  keep(count: number): void {
    if (count >= this.count) return;
    this.boxes.length = count;
    this.widths.length = this.heights.length = count + 1;
  }

  extend(): void {
    for (let child = this.rest; child && isRigid(child, this.room); child = child.next) {
      this.widths.push(Math.max(this.naturalWidth, child.naturalWidth + marginX(child.spec)));
      this.heights.push(this.height + child.height + marginY(child.spec));
      this.boxes.push(child);
    }
  }

  at(row: number): Box | undefined {
    const { boxes } = this;
    return boxes.at(bisect(0, boxes.length, (at) => boxes[at].top + boxes[at].height > row));
  }
}

/** Whether a child has the same size and place whatever follows it, and however tall its column is. */
function isRigid(child: Box, room: number): boolean {
  const { spec } = child;
  const flexes = givesWay(child) || growth(child, false) > 0 || spec.shrink > 0;
  const hasPercentage = child.h < AUTO || spec.minH < AUTO || spec.maxH < AUTO;
  const strays = spec.alignSelf !== undefined || overhangs(spec) || child.width + marginX(spec) > room;
  return !(child.bits & (OUT_OF_FLOW | HOLDS_FLOAT) || flexes || hasPercentage || strays);
}
