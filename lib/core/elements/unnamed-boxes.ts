/**
 * Scrolling boxes with no id are told apart by their order, so when the first of two goes, the second is handed the
 * first one's position. This recognises each box by its title and content, and gives it its own position back.
 */
import { isText, KIND } from "../../layout/box.ts";
import { safeText } from "../../text/safe.ts";
import type { Scroller } from "../state/scroller.ts";
import { type Node, scrollerOf, slotOf } from "./node.ts";
import type { Pass } from "./pass.ts";

/** A box of the last pass, with its position before the next pass could move it. */
export interface Position {
  readonly node: Node;
  readonly scroller: Scroller;
}

const isUnnamed = (node: Node): boolean => !node.details?.id && !node.details?.widget;

/** The positions of a pass's unnamed boxes. */
export function positionsOf(pass: Pass): Position[] {
  return pass.scrollingBoxes
    .filter(isUnnamed)
    .map((node) => ({ node, scroller: (scrollerOf(node) as Scroller).copy() }));
}

/** Gives the unnamed boxes of a pass the positions that are theirs. Returns whether any had another's. */
export function restorePositions(positions: Position[], pass: Pass): boolean {
  const boxes = pass.scrollingBoxes.filter(isUnnamed);
  if (positions.length === 0 || (positions.length === 1 && boxes.length <= 1)) return false;
  const owners = new Map<Node, Position>();
  const unclaimed = new Set(positions);
  const claim = (node: Node, position: Position | undefined): void => {
    if (position && slotOf(position.node).scope === slotOf(node).scope && unclaimed.delete(position))
      owners.set(node, position);
  };
  // While no box comes or goes, content that has moved from one box to another says nothing of the boxes.
  for (const trait of boxes.length === positions.length ? TRAITS.slice(0, 1) : TRAITS) {
    const candidates = uniqueBy([...unclaimed], ({ node }) => trait(node));
    const open = boxes.filter((node) => !owners.has(node));
    for (const [value, node] of uniqueBy(open, trait)) claim(node, candidates.get(value));
  }
  if ([...owners].every(([node, position]) => slotOf(node) === slotOf(position.node))) return false;

  // The boxes that were not recognised take what is left, in order.
  for (const node of boxes) if (!owners.has(node)) claim(node, unclaimed.values().next().value);
  for (const node of boxes) {
    const position = owners.get(node);
    if (position && slotOf(position.node) === slotOf(node)) continue;
    slotOf(node).scroller = position?.scroller ?? scrollerOf(node)?.blank();
  }
  return true;
}

/** What a box is recognised by, the surest first. `""` says nothing. */
const TRAITS: ((node: Node) => string)[] = [
  ({ details }) => details?.title || details?.name || "",
  // A box that draws only the rows in view has drawn them from the wrong position.
  (node) => (node.details?.scroll?.rows === undefined ? firstText(node) : `${node.details.scroll.rows} rows`),
  ({ w, h, details }) => `${w} ${h} ${details?.classes} ${details?.scroll?.follow}`,
];

function firstText(node: Node): string {
  let text = isText(node.bits & KIND) && !node.first ? safeText(node.text.slice(0, 1000)).slice(0, 80) : "";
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
