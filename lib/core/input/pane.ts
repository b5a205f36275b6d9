/** The box that a selection stays within, followed from layout to layout as it scrolls. */
import { contentRect, FLOATING, intersect, isPlaced, type Rect } from "../../layout/box.ts";
import {
  clipTo,
  closest,
  container,
  contentOrigin,
  type Node,
  type Slot,
  scrollerOf,
  slotOf,
} from "../elements/node.ts";
import { membersOf } from "./tab-stops.ts";

/** The nearest box around a pressed element that has a border, scrolls or floats; or else the screen. */
export class Pane {
  /** How far the content has moved up the screen since the press. A row of content is a screen row plus this. */
  shift = 0;
  /** The part of the pane that shows. */
  area: Rect;
  /** The element whose text is read: the scrolling box that the pane is or is in, or else the root of its layer. */
  node: Node;
  /** The scrolling box's slot, if there is one. */
  private readonly slot: Slot | undefined;
  /** The pane's content, in the rows of the press; `undefined` if it is all that the scrolling box holds. */
  private readonly bounds: Rect | undefined;
  /** Where the last layout put that element, and whether it floats. */
  private place: Rect;
  private readonly floats: boolean;
  private readonly left: number | undefined;
  /** Where the last layout put what the content is followed by. */
  private landmarks: Map<unknown, number>;

  constructor(target: Node, screen: Rect) {
    const box = closest(
      target,
      ({ spec, bits, parent }) => spec.border || spec.scrolls || bits & FLOATING || !parent,
    ) as Node;
    let node = box;
    for (let at = container(node); at && !node.scroll; at = container(at)) node = at;
    this.node = node;
    this.place = placeOf(node);
    this.floats = node.parent !== undefined;
    this.slot = node.scroll && slotOf(node);
    this.bounds = box.scroll ? undefined : this.slot ? contentRect(box) : clipTo(box, contentRect(box));
    this.left = node.scroll?.left;
    this.landmarks = landmarksOf(node);
    this.area = this.visibleArea(screen);
  }

  /** The scrolling box's slot, if the pane is or is in one. */
  get scrolling(): Slot | undefined {
    return this.slot?.current;
  }

  /** Takes in a new layout, whose roots are the screen's and then the floats'. Returns false if the pane is lost. */
  follow(roots: readonly Node[], screen: Rect): boolean {
    const { x, y, width, height } = this.place;
    const samePlace = (root: Node): boolean => root.x === x && root.y === y && root.height === height;
    const node = this.slot ? this.slot.current.node : this.floats ? roots.slice(1).findLast(samePlace) : roots[0];
    // In another width the text wraps anew, and the rows no longer mean the same.
    if (!node || !isPlaced(node) || node.width !== width || node.scroll?.left !== this.left) return false;
    const landmarks = landmarksOf(node);
    const [key, row] = [...landmarks].find(([one]) => this.landmarks.has(one)) ?? [];
    if (row === undefined) return false;
    this.shift += (this.landmarks.get(key) as number) - row;
    this.landmarks = landmarks;
    this.node = node;
    this.place = placeOf(node);
    this.area = this.visibleArea(screen);
    return true;
  }

  /** Whether the pane goes on past the edge of what shows, upwards for -1 and downwards for 1. */
  goesOn(direction: number): boolean {
    const { node, bounds, area, shift } = this;
    if (
      bounds &&
      (direction < 0 ? bounds.y >= area.y + shift : bounds.y + bounds.height <= area.y + area.height + shift)
    ) {
      return false;
    }
    return (scrollerOf(node)?.room(true, direction) ?? 0) > 0;
  }

  private visibleArea(screen: Rect): Rect {
    const { node, bounds, shift } = this;
    const view = clipTo(node, screen);
    return bounds ? intersect(view, { ...bounds, y: bounds.y - shift }) : view;
  }
}

function placeOf({ x, y, width, height }: Rect): Rect {
  return { x, y, width, height };
}

/** Screen rows to tell a box's scrolling by. A list that scrolls itself has only an estimate, so its items are used. */
function landmarksOf(node: Node): Map<unknown, number> {
  const { scroll } = node;
  const items = node.details?.widget?.wheel ? membersOf(node).filter(isPlaced) : [];
  if (items.length > 0) return new Map(items.map((item) => [slotOf(item), item.y]));
  return new Map([["top", scroll ? contentOrigin(node).y - (scroll.rows < 0 ? 0 : scroll.top) : 0]]);
}
