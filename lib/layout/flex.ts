/** Sizes along a row or a column. Both axes take the same steps, so `horizontal` only chooses the fields. */

import { type Box, ELASTIC, fraction, limit, marginX, marginY, OUT_OF_FLOW, resolve, siblings } from "./box.ts";
import { overlap } from "./join.ts";
import { type Share, shareByWeight, takeFromLargest } from "./share.ts";
import { AUTO, PLAIN } from "./spec.ts";

/** How strongly a child grows along its parent's direction. */
export function growth(child: Box, horizontal: boolean): number {
  const { spec } = child;
  return spec.grow || (spec.fills && (horizontal ? child.w : child.h) === AUTO ? 1 : 0);
}

/** Whether a column can make a child shorter than its content. */
export function givesWay(child: Box): boolean {
  return child.h === AUTO && ((child.bits & ELASTIC) !== 0 || (child.spec !== PLAIN && growth(child, false) > 0));
}

/**
 * Sets the widths or heights of the children from `first` up to `end` to fill `space`, which has their gaps taken out.
 * `definite` is false where the box got its size from this very content. Earlier children have `taken` some cells.
 * Returns the cells left over.
 */
export function sizeChildren(
  first: Box | undefined,
  end: Box | undefined,
  space: number,
  definite: boolean,
  horizontal: boolean,
  taken = 0,
): number {
  let free = space - taken;
  let growing = false;
  let percentages = 0;
  let whole: number | undefined;
  for (let child = first; child && child !== end; child = child.next) {
    if (child.bits & OUT_OF_FLOW) continue;
    const { spec } = child;
    const length = horizontal ? child.w : child.h;
    let size = horizontal ? child.naturalWidth : child.naturalHeight;
    if (length < AUTO) {
      // A line that two children share counts for both.
      whole ??= space + sharedCells(siblings(first, end), horizontal);
      const before = Math.round(percentages);
      percentages += fraction(length) * Math.max(0, whole);
      size = Math.round(percentages) - before;
    }
    if (spec !== PLAIN) {
      if (growth(child, horizontal) > 0) {
        growing = true;
        if (definite && length === AUTO && !spec.growsFromContent) size = 0;
      } else size = horizontal ? limit(size, spec.minW, spec.maxW, space) : limit(size, spec.minH, spec.maxH, space);
      free -= horizontal ? marginX(spec) : marginY(spec);
    }
    if (horizontal) child.width = size;
    else child.height = size;
    free -= size;
  }
  return growing || free < 0 ? flex(siblings(first, end), space, free, horizontal) : free;
}

function sharedCells(children: Box[], horizontal: boolean): number {
  return children.reduce((sum, { spec }) => sum + overlap(spec, horizontal), 0);
}

interface ChildShare extends Share {
  child: Box;
}

function flex(children: Box[], space: number, spare: number, horizontal: boolean): number {
  const shares = (weigh: (child: Box) => number): ChildShare[] => {
    const found: ChildShare[] = [];
    for (const child of children) {
      const weight = weigh(child);
      if (weight <= 0) continue;
      const { spec } = child;
      const min = resolve(horizontal ? spec.minW : spec.minH, space, 0);
      const max = resolve(horizontal ? spec.maxW : spec.maxH, space, 0x3fffffff);
      found.push({ child, size: horizontal ? child.width : child.height, min, max, weight });
    }
    return found;
  };
  const apply = (changed: ChildShare[]): void => {
    for (const { child, size } of changed) {
      if (horizontal) child.width = size;
      else child.height = size;
    }
  };

  const growing = shares((child) => growth(child, horizontal));
  let free = Math.min(spare, 0) + shareByWeight(growing, Math.max(spare, 0));
  apply(growing);
  if (free >= 0) return free;

  const asked = shares((child) => child.spec.shrink * (horizontal ? child.width : child.height));
  free = shareByWeight(asked, free);
  apply(asked);
  if (free >= 0) return free;

  // Text can wrap, so any row's child without a width may give way. In a column only what is elastic can.
  const yielding = shares((child) =>
    child.spec.shrink < 0 && (horizontal ? child.w === AUTO : givesWay(child)) ? 1 : 0,
  );
  free = 0 - takeFromLargest(yielding, -free);
  apply(yielding);
  return free;
}
