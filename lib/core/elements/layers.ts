/** Laying out a pass: its root, and the floats above that. */

import {
  ABSOLUTE,
  areaFor,
  contains,
  firstInView,
  HIDDEN,
  HOLDS_FLOAT,
  isPlaced,
  NEEDS_MEASURE,
  nextInView,
  OUT_OF_FLOW,
  PLACED,
  type Rect,
} from "../../layout/box.ts";
import { type Placement, placeFloat, type Stage } from "../../layout/float.ts";
import { Layout } from "../../layout/layout.ts";
import { place } from "../../layout/place.ts";
import { slackWithin } from "../../layout/scroll.ts";
import { toOffset } from "../values.ts";
import { mark, markScrolling } from "./changes.ts";
import { clipTo, container, contentOrigin, Node } from "./node.ts";
import type { Caret, Pass } from "./pass.ts";
import type { Floating } from "./traits.ts";

/** The space that a frame is laid out in. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** The most rows of a frame that is as tall as its content; `undefined` for one that fills the screen. */
  readonly limit: number | undefined;
  /** For a frame that nobody will be able to scroll: how many rows it, or a scrolling box in it, may grow to. */
  readonly unrolled: number | undefined;
}

/** The laid-out frame: the root, and the floats above it. */
export class Layers {
  /** From the bottom up. */
  floats: Node[] = [];
  /** The rows that the frame takes. */
  height = 0;
  private width = 0;
  private readonly layout = new Layout();

  /** The cells of the frame. */
  get frame(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** Lays out a pass. An inline frame is as tall as its content, and past its limit keeps its bottom. */
  arrange(pass: Pass, room: Room): void {
    const { layout } = this;
    const { root, scrollingBoxes } = pass;
    const tallestScroll = room.unrolled ?? room.height;
    if (tallestScroll !== layout.tallestScroll) for (const node of scrollingBoxes) mark(node, NEEDS_MEASURE);
    layout.tallestScroll = tallestScroll;
    markScrolling(scrollingBoxes, false);
    this.placeRoot(root, room);
    if (this.floats.length > 0 || root.bits & HOLDS_FLOAT) this.placeAllFloats(pass, room);
    markScrolling(scrollingBoxes, true);
  }

  /** The innermost element that shows at a cell. A float hides all that is beneath it. */
  hit(root: Node, x: number, y: number): Node {
    let node = this.floats.findLast((float) => contains(float, x, y)) ?? root;
    for (;;) {
      let found: Node | undefined;
      const row = y - node.y + node.scrolled;
      const last = node.settled?.at(row);
      for (let child = firstInView(node, row); child; child = nextInView(node, child, last)) {
        if (row < child.top || row >= child.top + child.height) continue;
        if (child.bits & OUT_OF_FLOW || !contains(child, x, y) || !contains(areaFor(node, child), x, y)) continue;
        // A joined line goes to the box above or left of it, whose scrollbar may lie there.
        if (!(found && node.spec.joined && found.x <= child.x && found.y <= child.y)) found = child;
      }
      if (!found) return node;
      node = found;
    }
  }

  private placeRoot(root: Node, { width, height, limit, unrolled }: Room): void {
    const { layout } = this;
    const inline = limit !== undefined;
    layout.measure(root);
    root.width = this.width = width;
    layout.fit(root, true);
    root.height = inline ? root.naturalHeight : Math.max(height, Math.min(root.naturalHeight, unrolled ?? 0));
    // What scrolls gives way before the top of the frame is cut off.
    if (inline && root.height > limit) root.height = Math.max(limit, root.height - slackWithin(root));
    root.top = inline ? Math.min(0, limit - root.height) : 0;
    root.bits |= PLACED | ABSOLUTE;
    place(layout, root, !inline);
    this.height = root.top + root.height;
  }

  private placeAllFloats({ root, caret }: Pass, { width, height }: Room): void {
    // A float that has gone may have left its node to another element.
    for (const node of this.floats) if (node.bits & ABSOLUTE) node.bits &= ~PLACED;
    const placed: { node: Node; layer: number }[] = [];
    const stage = { width, height: Math.max(height, this.height), frameHeight: this.height };
    this.placeFloats(root, root, stage, caret, 0, placed);
    this.floats = placed.sort((a, b) => a.layer - b.layer).map(({ node }) => node);
    for (const node of this.floats) this.height = Math.max(this.height, node.top + node.height);
  }

  /** Places the floats in a measured box, each followed by those within it. */
  private placeFloats(
    box: Node,
    root: Node,
    stage: Stage,
    caret: Caret | undefined,
    outer: number,
    placed: { node: Node; layer: number }[],
  ): void {
    for (const node of floatsIn(box, [])) {
      const options = node.details?.float as Floating<Node>;
      const target = anchorOf(node, root, caret);
      const anchor = options.corner && target instanceof Node ? visiblePart(target) : target;
      if (anchor === null) continue;
      const layer = Math.max(outer, options.layer ?? (node.details?.widget?.modal ? 1 : 0));
      this.layout.measure(node);
      placeFloat(this.layout, node, placementOf(options, anchor), stage);
      placed.push({ node, layer });
      this.placeFloats(node, root, stage, caret, layer, placed);
    }
  }
}

/** The floats within a box, apart from those within another float. */
function floatsIn(box: Node, found: Node[]): Node[] {
  for (let child = box.bits & HOLDS_FLOAT ? box.first : undefined; child; child = child.next) {
    if (!(child.bits & OUT_OF_FLOW)) floatsIn(child, found);
    else if (!(child.bits & HIDDEN)) found.push(child);
  }
  return found;
}

/** The cell of the screen that a caret is on. */
export function caretRect({ node, x, y }: Caret): Rect {
  const origin = contentOrigin(node);
  return { x: origin.x + x, y: origin.y + y, width: 1, height: 1 };
}

function placementOf(options: Floating<Node>, anchor: Rect | undefined): Placement {
  const { corner, side = anchor ? "bottom" : "center", align = anchor ? "start" : "center" } = options;
  const offset = { x: toOffset(options.offset?.x ?? 0, "float"), y: toOffset(options.offset?.y ?? 0, "float") };
  if (!corner) return { anchor, side, align, within: false, offset };
  const edge = corner.startsWith("top") ? "top" : "bottom";
  return { anchor, side: edge, align: corner.endsWith("left") ? "start" : "end", within: true, offset };
}

/** The part of an element that shows, whose corners are the ones to lie in; `null` if it is scrolled out of view. */
function visiblePart(node: Node): Rect | null {
  const part = clipTo(container(node), node);
  return part.width < Math.min(1, node.width) || part.height < Math.min(1, node.height) ? null : part;
}

/** `undefined` for the screen; `null` if the anchor is not on it, and so neither is the float. */
function anchorOf(node: Node, root: Node, caret: Caret | undefined): Rect | undefined | null {
  const { corner, anchor = corner && "parent" } = node.details?.float ?? {};
  if (anchor === undefined) return undefined;
  if (anchor === "caret" && caret && isPlaced(caret.node)) return caretRect(caret);
  if (anchor === "parent" || anchor === "caret") return node.parent;
  if (typeof anchor === "object" && !(anchor instanceof Node)) {
    const [x, y, width, height] = [anchor.x, anchor.y, anchor.width ?? 0, anchor.height ?? 0].map((value) =>
      toOffset(value, "float"),
    );
    return { x, y, width, height };
  }
  const target = typeof anchor === "string" ? withId(root, anchor) : anchor;
  if (!target)
    throw new Error(
      `float() found no element with the id "${anchor}". Write the id of one that this pass draws, or pass the element.`,
    );
  return isPlaced(target) ? target : null;
}

function withId(node: Node, id: string): Node | undefined {
  let found = node.details?.id === id ? node : undefined;
  for (let child = node.first; child && !found; child = child.next) found = withId(child, id);
  return found;
}
