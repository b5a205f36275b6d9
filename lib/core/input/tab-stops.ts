/** What can have the focus, and where the focus goes when its widget has gone. */
import { HIDDEN } from "../../layout/box.ts";
import type { Node, Slot } from "../elements/node.ts";

/** Whether a node is a widget that can have the focus now. */
export function takesFocus({ details }: Node): boolean {
  return Boolean(details?.widget?.focusable && !details.widget.disabled);
}

/** Whether Tab stops at a widget. */
export function isTabStop(node: Node): boolean {
  return takesFocus(node) && node.details?.widget?.tabStop === true;
}

/** A box that overflows is a tab stop if nothing in it is, so that the keyboard can scroll it. */
export function isScrollStop(node: Node): boolean {
  return !node.details?.widget && node.details?.slot?.scroller?.overflows === true && !membersOf(node).some(takesFocus);
}

/** The elements in a box that have a slot, in order. Those that are hidden or in a modal of their own are left out. */
export function membersOf(box: Node, found: Node[] = []): Node[] {
  for (let node = box.first; node; node = node.next) {
    if (node.bits & HIDDEN || node.details?.widget?.modal) continue;
    if (node.details?.slot) found.push(node);
    membersOf(node, found);
  }
  return found;
}

/**
 * Which of `stops` gets the focus that `lost` had among `oldSlots`, those of an earlier pass: a new widget of the same role in its
 * place; else the next; else the one before.
 */
export function replacementFor(lost: Slot | undefined, oldSlots: readonly Slot[], stops: Slot[]): Slot {
  const before = lost ? oldSlots.map(({ current }) => current) : [];
  const at = lost ? before.indexOf(lost) : -1;
  if (at < 0) return stops[0];
  const remaining = new Set(stops);
  const old = new Set(before);
  const earlier = before.slice(0, at).findLast((slot) => remaining.has(slot));
  const later = before.slice(at + 1).find((slot) => remaining.has(slot));
  const from = earlier ? stops.indexOf(earlier) + 1 : 0;
  const between = stops.slice(from, later ? Math.max(from, stops.indexOf(later)) : undefined);
  return between.find((slot) => slot.role === lost?.role && !old.has(slot)) ?? later ?? between[0] ?? (earlier as Slot);
}
