/**
 * Scrolling boxes with no id are told apart by their order, so when the first of two goes, the second is handed the
 * first one's position. This recognises each box by its title and content, and gives it its own position back.
 */

import type { Scroller } from "../state/scroller.ts";
import { type Node, type Slot, scrollerOf, slotOf } from "./node.ts";
import type { Pass } from "./pass.ts";

/** The role of such a box's slot. */
export const UNNAMED_BOX = "scroll box";

/** An unnamed box as a pass left it. */
export interface Position {
  readonly slot: Slot;
  /** Its position, before the next pass could move it. */
  readonly scroller: Scroller;
  /** What it is recognised by, the surest first. `""` says nothing. */
  readonly traits: readonly string[];
}

const isUnnamed = (node: Node): boolean => slotOf(node).role === UNNAMED_BOX;

/** The positions of a pass's unnamed boxes. */
export function positionsOf(pass: Pass): Position[] {
  return pass.scrollingBoxes
    .filter(isUnnamed)
    .map((node) => ({ slot: slotOf(node), scroller: (scrollerOf(node) as Scroller).copy(), traits: traitsOf(node) }));
}

/** Gives the unnamed boxes of a pass the positions that are theirs. Returns whether any had another's. */
export function restorePositions(positions: Position[], pass: Pass): boolean {
  if (positions.length === 0) return false;
  const boxes = pass.scrollingBoxes.filter(isUnnamed);
  if (positions.length === 1 && boxes.length <= 1) return false;
  const owners = new Map<Node, Position>();
  const unclaimed = new Set(positions);
  const claim = (node: Node, position: Position | undefined): void => {
    if (position && position.slot.scope === slotOf(node).scope && unclaimed.delete(position))
      owners.set(node, position);
  };
  // While no box comes or goes, content that has moved from one box to another says nothing of the boxes.
  for (const trait of boxes.length === positions.length ? [0] : [0, 1, 2]) {
    const candidates = uniqueBy([...unclaimed], ({ traits }) => traits[trait]);
    const open = boxes.filter((node) => !owners.has(node));
    for (const [value, node] of uniqueBy(open, (box) => traitsOf(box)[trait])) claim(node, candidates.get(value));
  }
  if ([...owners].every(([node, position]) => slotOf(node) === position.slot)) return false;

  // The boxes that were not recognised take what is left, in order.
  for (const node of boxes) if (!owners.has(node)) claim(node, unclaimed.values().next().value);
  for (const node of boxes) {
    const position = owners.get(node);
    if (position?.slot === slotOf(node)) continue;
    slotOf(node).scroller = position?.scroller ?? scrollerOf(node)?.blank();
    slotOf(node).expire();
  }
  return true;
}

function traitsOf(node: Node): string[] {
  const { w, h, details } = node;
  const { rows, follow } = details?.scrollOptions ?? {};
  return [
    details?.title || details?.name || "",
    // A box that draws only the rows in view has drawn them from the wrong position.
    rows === undefined ? firstText(node) : `${rows} rows`,
    `${w} ${h} ${details?.classes} ${follow}`,
  ];
}

function firstText(node: Node): string {
  let text = node.given.slice(0, 80);
  for (let child = node.first; child && !text; child = child.next) text = firstText(child);
  return text;
}

/** The items by a trait, leaving out those that share theirs or have none. */
function uniqueBy<Item>(items: Item[], trait: (item: Item) => string): Map<string, Item> {
  const found = new Map<string, Item>();
  const shared = new Set([""]);
  for (const item of items) {
    const value = trait(item);
    if (found.delete(value)) shared.add(value);
    if (!shared.has(value)) found.set(value, item);
  }
  return found;
}
