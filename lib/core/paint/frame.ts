/** The look of what lies around a box's content, given the theme and where the focus is. */
import { FLOATING } from "../../layout/box.ts";
import { DECORATION } from "../../screen/cells.ts";
import { DEFAULT, INHERIT, packColor } from "../../style/color.ts";
import { ColorDepth } from "../../style/depth.ts";
import { BOLD, DIM, INVERSE } from "../../style/style.ts";
import { BORDERS, type Border } from "../elements/borders.ts";
import { closest, type Node } from "../elements/node.ts";
import type { Brush, Ink } from "./brush.ts";

const TEXT_COLOR = packColor("text");
const BACKGROUND_COLOR = packColor("background");
const BORDER_COLOR = packColor("border");
export const FOCUS_COLOR = packColor("primary");

/** A box that has a border or scrolls, and the inks for those. */
export interface Frame {
  readonly node: Node;
  readonly border: Border | undefined;
  readonly line: Ink;
  /** For its title and footer. */
  readonly text: Ink;
  /** Whether it is the innermost box with a border that holds the focus. */
  readonly lit: boolean;
}

/** `ink` is the box's own, and `outer` its parent's. */
export function frameOf(brush: Brush, node: Node, ink: Ink, outer: Ink): Frame {
  const border = node.spec.border ? node.appearance?.border : undefined;
  const focused = border?.focus.slot?.node as Node | undefined;
  const lit = focused !== undefined && closest(focused, ({ spec }) => spec.border) === node;
  const textColor = brush.resolve(TEXT_COLOR, 0);
  // A box in the theme's text colour has the theme's border colours; one in any other has that.
  const themed = ink.fg === textColor && !(ink.flags & INVERSE);
  let { fg, bg, flags } = ink;
  let own = fg;
  if (border?.glyphs === BORDERS.rounded) {
    // A fill has square corners, so it ends inside a rounded line. The line then takes the fill's colour, as text
    // that was chosen to show on the fill may not show beside it.
    const beside = node.bits & FLOATING ? { fg: textColor, bg: brush.resolve(BACKGROUND_COLOR, 0), flags: 0 } : outer;
    if (!themed && bg !== beside.bg && node.bg !== INHERIT && !(flags & INVERSE)) [own, fg] = [bg, beside.fg];
    bg = beside.bg;
    flags = (flags & ~INVERSE) | (beside.flags & INVERSE);
  }
  const chosen = node.appearance?.border?.color ?? INHERIT;
  const color = brush.resolve(chosen, themed ? brush.resolve(lit ? FOCUS_COLOR : BORDER_COLOR, 0) : own);
  // Where no colour makes an idle line fainter than the text, it is dimmed.
  const faint = focused !== undefined && !lit && (color === DEFAULT || brush.surface.depth === ColorDepth.None);
  const shared = (flags & (INVERSE | DIM)) | DECORATION | (lit ? BOLD : 0);
  return {
    node,
    border,
    line: { fg: color, bg, flags: shared | (faint ? DIM : 0), underline: 0 },
    text: { fg: lit && themed && chosen === INHERIT ? color : fg, bg, flags: shared | (flags & BOLD), underline: 0 },
    lit,
  };
}
