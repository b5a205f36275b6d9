/** What is painted around a box's content: its border, title and scrollbars. */
import { DECORATION } from "../../screen/cells.ts";
import { packColor } from "../../style/color.ts";
import { BOLD, DIM, INVERSE } from "../../style/style.ts";
import { plainWidth } from "../../text/graphemes.ts";
import { truncateText } from "../../text/wrap.ts";
import { BORDERS, type BorderGlyphs } from "../elements/borders.ts";
import type { Details, Node } from "../elements/node.ts";
import { scrollbarOf } from "../elements/scrollbar.ts";
import type { Ink, Painter } from "./painter.ts";

const TEXT_COLOR = packColor("text");
const BORDER_COLOR = packColor("border");
const MUTED_COLOR = packColor("muted");
const FOCUS_COLOR = packColor("primary");
/** A corner, a stretch of line and a space on each side of a title. */
const TITLE_ROOM = 6;

/** Paints a box's border, title and scrollbars. */
export function paintBorder(painter: Painter, node: Node, ink: Ink): void {
  const { surface } = painter;
  const { x, y, width, height } = node;
  const { glyphs, title, borderColor } = node.details as Details;
  const { bg } = ink;
  const flags = (ink.flags & (INVERSE | DIM)) | DECORATION;
  // A box in the theme's text colour has the theme's border colour; one in any other has that.
  const themed = ink.fg === painter.resolve(TEXT_COLOR, 0) && !(flags & INVERSE);
  const fg = painter.resolve(borderColor, themed ? painter.resolve(BORDER_COLOR, 0) : ink.fg);
  if (glyphs) {
    const right = x + width - 1;
    const bottom = y + height - 1;
    surface.fill(x, y + 1, 1, height - 2, glyphs[1], fg, bg, flags);
    surface.fill(right, y + 1, 1, height - 2, glyphs[1], fg, bg, flags);
    surface.fill(x + 1, bottom, width - 2, 1, glyphs[0], fg, bg, flags);
    surface.text(right, bottom, glyphs[5], 1, fg, bg, flags);
    surface.text(x, bottom, glyphs[4], 1, fg, bg, flags);
    surface.fill(x + 1, y, width - 2, 1, glyphs[0], fg, bg, flags);
    surface.text(right, y, glyphs[3], 1, fg, bg, flags);
    surface.text(x, y, glyphs[2], 1, fg, bg, flags);
    if (title && width > TITLE_ROOM) {
      const label = truncateText(title, width - TITLE_ROOM);
      const labelWidth = plainWidth(label);
      surface.fill(x + 2, y, labelWidth + 2, 1, " ", ink.fg, bg, flags | (ink.flags & BOLD));
      surface.text(x + 3, y, label, labelWidth, ink.fg, bg, flags | (ink.flags & BOLD));
    }
  }
  if (!node.spec.scroll) return;
  // A widget that takes the mouse has a look of its own for the focus.
  const focused = !node.details?.widget?.pointer && node.details?.slot?.focused === true;
  const trackFg = painter.resolve(MUTED_COLOR, 0);
  const thumbFg = painter.resolve(focused ? FOCUS_COLOR : borderColor, ink.fg);
  for (const vertical of [true, false]) {
    const bar = scrollbarOf(node, vertical);
    if (!bar) continue;
    const { track, start, length } = bar;
    const thumb = thumbGlyph(glyphs, vertical, focused);
    if (!glyphs) surface.fill(track.x, track.y, track.width, track.height, vertical ? "│" : "─", trackFg, bg, flags);
    if (vertical) surface.fill(track.x, track.y + start, 1, length, thumb, thumbFg, bg, flags);
    else surface.fill(track.x + start, track.y, length, 1, thumb, thumbFg, bg, flags);
  }
}

/** A glyph that stands out from the line that it lies on, and more so with the focus. */
function thumbGlyph(glyphs: BorderGlyphs | undefined, vertical: boolean, focused: boolean): string {
  if (glyphs === BORDERS.ascii) return focused ? "@" : "#";
  if (focused) return "█";
  if (glyphs === BORDERS.thick) return "▒";
  return vertical ? "┃" : "━";
}
