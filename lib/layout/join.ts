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
import {
  ALL_SIDES,
  BOTTOM,
  type Box,
  GRID,
  has,
  inFlow,
  isText,
  KIND,
  LEFT,
  NO_EXTRAS,
  ownExtras,
  RIGHT,
  ROW,
  type Spec,
  TOP,
} from "./box.ts";

/** The cells by which joining has made a box's two margins on one axis smaller. */
export function overlap({ extras }: Spec, horizontal: boolean): number {
  if (extras === NO_EXTRAS) return 0;
  const start = horizontal ? LEFT : TOP;
  const end = horizontal ? RIGHT : BOTTOM;
  return has(extras.pulled, start) + has(extras.pulled, end) - has(extras.pushed, start) - has(extras.pushed, end);
}

/** Sets the margins of a box's children, if it joins their borders. Call it from the root down, any number of times. */
export function joinBorders(box: Box): void {
  const { spec } = box;
  const { extras } = spec;
  if (extras.join) extras.joined = "all";
  if (!extras.joined) return;
  const children = inOrder(box);
  const lines = children.map(linedSides);
  const touches = touchedSides(box, children.length);
  const reached = spec.scroll ? 0 : reachedSides(box, lines, touches);
  spec.frame = spec.border & ~reached;
  const outer = reached & (spec.border | extras.shared);
  const all = extras.joined === "all";
  const horizontal = (box.bits & KIND) === ROW;
  const [before, after] = horizontal ? [LEFT, RIGHT] : [TOP, BOTTOM];
  const regular = isRegular(box);
  const between = all && regular ? closeGaps(spec, lines) : 0;
  const adjacent = all && !regular && (horizontal ? spec.columnGap : spec.rowGap) === 0;
  const meet = (index: number): boolean => adjacent && has(lines[index - 1], after) + has(lines[index], before) === 2;

  children.forEach((child, index) => {
    const touched = touches(index);
    const pulled = meet(index) ? before : 0;
    const inner = extras.wrap ? between : between & ~touched;
    const shared = (touched & outer) | inner | pulled | (meet(index + 1) ? after : 0);
    if (!shared && child.spec.extras === NO_EXTRAS && !passesOn(child)) return;
    const own = ownExtras(child);
    own.shared = shared & lines[index];
    shiftMargins(child.spec, pulled, shared & ~lines[index]);
    if (passesOn(child)) own.joined = own.join === false ? "outer" : extras.joined;
  });
}

/** Whether the joining goes on inside a child that has not asked for it. */
function passesOn({ bits, first, spec }: Box): boolean {
  return first !== undefined && !isText(bits & KIND) && !spec.border && !spec.scroll;
}

/** Whether children lie in both directions, so that every gap on an axis must be alike. */
function isRegular(box: Box): boolean {
  return (box.bits & KIND) === GRID || box.spec.extras.wrap !== false;
}

/** The children as they lie on the screen, from the top left. */
function inOrder(box: Box): Box[] {
  return box.spec.extras.reverse && !isRegular(box) ? inFlow(box).reverse() : inFlow(box);
}

/** The sides along which a box has a line with no margin outside it. */
function linedSides(box: Box): number {
  const { spec } = box;
  const { pulled, pushed, join } = spec.extras;
  let sides = spec.border;
  if (sides !== ALL_SIDES && (passesOn(box) || (join && !spec.scroll && !isText(box.bits & KIND)))) {
    const children = inOrder(box);
    sides |= reachedSides(box, children.map(linedSides), touchedSides(box, children.length));
  }
  const given = (margin: number, side: number): number => margin + has(pulled, side) - has(pushed, side);
  return (
    sides &
    zeroSides(
      given(spec.marginTop, TOP),
      given(spec.marginRight, RIGHT),
      given(spec.marginBottom, BOTTOM),
      given(spec.marginLeft, LEFT),
    )
  );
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
  if (kind !== GRID && spec.extras.wrap) return () => ALL_SIDES;
  const columns = kind === GRID ? (spec.tracks?.length ?? 1) : kind === ROW ? count : 1;
  const lastRow = Math.ceil(count / columns) - 1;
  return (index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return zeroSides(row, columns - 1 - column, lastRow - row, column);
  };
}

/** Makes a gap of 0 into -1 on each axis where lines face each other. Returns the sides that children then share. */
function closeGaps(spec: Spec, lines: number[]): number {
  const lined = lines.reduce((sides, own) => sides | own, 0);
  const closes = (gap: number, sides: number): number => (gap <= 0 && (lined & sides) === sides ? sides : 0);
  const [across, down] = [closes(spec.columnGap, LEFT | RIGHT), closes(spec.rowGap, TOP | BOTTOM)];
  if (across) spec.columnGap = -1;
  if (down) spec.rowGap = -1;
  return across | down;
}

function shiftMargins(spec: Spec, pulled: number, pushed: number): void {
  const { extras } = spec;
  const change = (side: number): number =>
    has(pushed, side) - has(pulled, side) - has(extras.pushed, side) + has(extras.pulled, side);
  spec.marginTop += change(TOP);
  spec.marginRight += change(RIGHT);
  spec.marginBottom += change(BOTTOM);
  spec.marginLeft += change(LEFT);
  extras.pulled = pulled;
  extras.pushed = pushed;
}
