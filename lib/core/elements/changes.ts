/**
 * Finds what a pass has changed, by comparing each node with how it was when it was last laid out. A node whose size may
 * differ is marked for layout, and so is each node around it; one that only looks different is marked for paint. Layout
 * and paint then pass over all that has no mark.
 */
import {
  DECLARED,
  HIDDEN,
  HOLDS_REPAINT,
  isText,
  KIND,
  NEEDS_MEASURE,
  NEEDS_PLACE,
  REPAINT,
  type ScrollState,
} from "../../layout/box.ts";
import { joinBorders } from "../../layout/join.ts";
import { sameExtent } from "../../layout/scroll.ts";
import { replaceInPlace } from "../../layout/text.ts";
import { sameAppearance } from "./appearance.ts";
import { DRAWN, EDITED, HOLDS_CACHE, type Node, RELINED } from "./node.ts";

/** Marks the changes at and within a node. Returns the marks that its parent needs for them. */
export function markChanges(node: Node): number {
  const { first, details } = node;
  let own = node.unused !== undefined ? NEEDS_MEASURE | REPAINT : 0;
  if (node.bits & EDITED) own |= replaceInPlace(node) ? REPAINT : NEEDS_MEASURE | REPAINT;
  if (node.bits & RELINED) own |= NEEDS_MEASURE | HOLDS_REPAINT;
  let outer = 0;
  // How many of its first children need no layout.
  let unchanged = 0;
  // What is hidden is compared when it is shown again.
  if (first !== undefined && !(node.bits & HIDDEN)) {
    const joins = node.spec.join || node.spec.joined || node.lastSpec.joined;
    if (joins && !isText(node.bits & KIND)) joinBorders(node);
    // Children that have not been drawn again are those of a cached body.
    if (joins || first.bits & DRAWN) {
      for (let child: Node | undefined = first; child; child = child.next) {
        own |= markChanges(child);
        if (!(own & NEEDS_MEASURE)) unchanged++;
      }
    }
  }
  const declared = node.bits & (DECLARED | HOLDS_CACHE);
  const { spec } = node;
  if (declared !== node.lastBits || spec !== node.lastSpec || node.w !== node.lastW || node.h !== node.lastH) {
    own |= NEEDS_MEASURE | REPAINT;
    node.settled = undefined;
    // It may have left its place, or a line that it shared.
    if (declared !== node.lastBits || spec.border !== node.lastSpec.border) outer = REPAINT;
    node.lastBits = declared;
    node.lastSpec = spec;
    node.lastW = node.w;
    node.lastH = node.h;
  }
  if (node.fg !== node.lastFg || node.bg !== node.lastBg || node.flags !== node.lastFlags) {
    own |= REPAINT;
    node.lastFg = node.fg;
    node.lastBg = node.bg;
    node.lastFlags = node.flags;
  }
  if (details !== undefined && details.appearance !== details.lastAppearance) {
    if (!sameAppearance(details.appearance, details.lastAppearance)) own |= REPAINT;
    details.lastAppearance = details.appearance;
  }
  if (own & NEEDS_MEASURE) node.settled?.keep(unchanged);
  node.unused = undefined;
  node.bits = (node.bits & ~(DRAWN | EDITED | RELINED)) | own;
  return own === 0 ? 0 : outer | (own & NEEDS_MEASURE) | HOLDS_REPAINT;
}

/** Marks a node for paint and for some walks of layout, when the reason lies outside the node. */
export function mark(node: Node, needs: number): void {
  node.bits |= needs | REPAINT;
  for (let at = node.parent; at; at = at.parent) {
    at.bits |= needs | HOLDS_REPAINT;
    if (needs !== 0) at.settled?.keep(0);
  }
}

/**
 * Marks the scrolling boxes whose state is not what they last saw here: before a layout, as the user or the view has
 * scrolled; after one, as their scrollbars have changed.
 */
export function markScrolling(boxes: readonly Node[], laidOut: boolean): void {
  for (const node of boxes) {
    const details = node.ownDetails();
    const scroll = details.scroll as ScrollState;
    const { lastScroll } = details;
    const resized = !lastScroll || !sameExtent(scroll, lastScroll);
    if (!resized && scroll.top === lastScroll.top && scroll.pinned === lastScroll.pinned) continue;
    mark(node, laidOut ? 0 : resized ? NEEDS_MEASURE : NEEDS_PLACE);
    details.lastScroll = { ...scroll };
  }
}
