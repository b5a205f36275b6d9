/**
 * Making room for joined borders, by laying boxes over each other's outermost cells:
 *
 *     ┌──┐┌──┐        ┌──┬──┐
 *     │a ││b │   →    │a │b │     b's left margin is made 1 less
 *     └──┘└──┘        └──┴──┘
 *
 * A box with no border counts as having the lines that its children have along its sides. Where such a side is shared,
 * or is the parent's own border, a child with no line there is kept off it by a margin of 1 more.
 */

import { ALL_SIDES, BOTTOM, type Box, GRID, has, inFlow, isText, KIND, LEFT, RIGHT, ROW, TOP } from "./box.ts";
import type { Settings, Spec } from "./spec.ts";

/** The cells by which joining has made a box's two margins on one axis smaller. */
export function overlap({ pulled, pushed }: Spec, horizontal: boolean): number {
  if ((pulled | pushed) === 0) return 0;
  const start = horizontal ? LEFT : TOP;
  const end = horizontal ? RIGHT : BOTTOM;
  return has(pulled, start) + has(pulled, end) - has(pushed, start) - has(pushed, end);
}

/**
 * Sets the margins of a box's children if it joins their borders, and takes back what an earlier frame's joining set.
 * Call it from the root down.
 */
export function joinBorders(box: Box): void {
  for (let child = box.first; child; child = child.next) child.spec = declared(child);
  if (box.spec.join) adjust(box, "joined", "all");
  const { spec } = box;
  if (!spec.joined) return;
  const children = inOrder(box);
  const lines = children.map(linedSides);
  const touches = touchedSides(box, children.length);
  const reached = spec.scrolls ? 0 : reachedSides(box, lines, touches);
  adjust(box, "overlaid", reached);
  const outer = reached & (spec.border | spec.shared);
  const all = spec.joined === "all";
  const horizontal = (box.bits & KIND) === ROW;
  const [before, after] = horizontal ? [LEFT, RIGHT] : [TOP, BOTTOM];
  const regular = isRegular(box);
  const between = all && regular ? closeGaps(box, lines) : 0;
  const adjacent = all && !regular && (horizontal ? spec.columnGap : spec.rowGap) === 0;
  const meet = (index: number): boolean => adjacent && has(lines[index - 1], after) + has(lines[index], before) === 2;

  children.forEach((child, index) => {
    const touched = touches(index);
    const pulled = meet(index) ? before : 0;
    const inner = spec.wrap ? between : between & ~touched;
    const shared = (touched & outer) | inner | pulled | (meet(index + 1) ? after : 0);
    adjust(child, "shared", shared & lines[index]);
    shiftMargins(child, pulled, shared & ~lines[index]);
    if (passesOn(child)) adjust(child, "joined", child.spec.join === false ? "outer" : spec.joined);
  });
}

/** A box's settings as the view left them. */
function declared({ spec }: Box): Spec {
  return spec.unjoined ?? spec;
}

/** Changes a setting in a way that {@link declared} can take back. */
function adjust<Name extends keyof Settings>(box: Box, name: Name, value: Settings[Name]): void {
  if (box.spec[name] === value) return;
  if (!box.spec.unjoined) box.set("unjoined", box.spec);
  box.set(name, value);
}

/** Whether the joining goes on inside a child that has not asked for it. */
function passesOn({ bits, first, spec }: Box): boolean {
  return first !== undefined && !isText(bits & KIND) && !spec.border && !spec.scrolls;
}

/** Whether children lie in both directions, so that every gap on an axis must be alike. */
function isRegular(box: Box): boolean {
  return (box.bits & KIND) === GRID || box.spec.wrap !== false;
}

/** The children as they lie on the screen, from the top left. */
function inOrder(box: Box): Box[] {
  return box.spec.reverse && !isRegular(box) ? inFlow(box).reverse() : inFlow(box);
}

/** The sides along which a box has a line with no margin outside it. */
function linedSides(box: Box): number {
  const spec = declared(box);
  let sides = spec.border;
  if (sides !== ALL_SIDES && (passesOn(box) || (spec.join && !spec.scrolls && !isText(box.bits & KIND)))) {
    const children = inOrder(box);
    sides |= reachedSides(box, children.map(linedSides), touchedSides(box, children.length));
  }
  return sides & zeroSides(spec.marginTop, spec.marginRight, spec.marginBottom, spec.marginLeft);
}

/** The sides of a box that a line of one of its children lies along. */
function reachedSides({ spec }: Box, lines: number[], touches: (index: number) => number): number {
  const reached = lines.reduce((sides, lined, index) => sides | (lined & touches(index)), 0);
  return reached & zeroSides(spec.padTop, spec.padRight, spec.padBottom, spec.padLeft);
}

function zeroSides(top: number, right: number, bottom: number, left: number): number {
  return (top ? 0 : TOP) | (right ? 0 : RIGHT) | (bottom ? 0 : BOTTOM) | (left ? 0 : LEFT);
}

/** For each of a box's children, the sides of the box that it may lie along. */
function touchedSides({ bits, spec }: Box, count: number): (index: number) => number {
  const kind = bits & KIND;
  if (kind !== GRID && spec.wrap) return () => ALL_SIDES;
  const columns = kind === GRID ? (spec.tracks?.length ?? 1) : kind === ROW ? count : 1;
  const lastRow = Math.ceil(count / columns) - 1;
  return (index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return zeroSides(row, columns - 1 - column, lastRow - row, column);
  };
}

/** Makes a gap of 0 into -1 on each axis where lines face each other. Returns the sides that children then share. */
function closeGaps(box: Box, lines: number[]): number {
  const { spec } = box;
  const lined = lines.reduce((sides, own) => sides | own, 0);
  const closes = (gap: number, sides: number): number => (gap <= 0 && (lined & sides) === sides ? sides : 0);
  const [across, down] = [closes(spec.columnGap, LEFT | RIGHT), closes(spec.rowGap, TOP | BOTTOM)];
  if (across) adjust(box, "columnGap", -1);
  if (down) adjust(box, "rowGap", -1);
  return across | down;
}

function shiftMargins(box: Box, pulled: number, pushed: number): void {
  const { spec } = box;
  const change = (side: number): number => has(pushed, side) - has(pulled, side);
  adjust(box, "marginTop", spec.marginTop + change(TOP));
  adjust(box, "marginRight", spec.marginRight + change(RIGHT));
  adjust(box, "marginBottom", spec.marginBottom + change(BOTTOM));
  adjust(box, "marginLeft", spec.marginLeft + change(LEFT));
  adjust(box, "pulled", pulled);
  adjust(box, "pushed", pushed);
}
