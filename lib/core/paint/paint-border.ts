/** What is painted around a box's content: its border, title, footer and scrollbars. */
import { alignOffset, BOTTOM, has, LEFT, RIGHT, TOP } from "../../layout/box.ts";
import { INHERIT, packColor } from "../../style/color.ts";
import type { BorderGlyphs, BorderSide } from "../../style/stylesheet.ts";
import { plainWidth } from "../../text/graphemes.ts";
import { safeLine } from "../../text/safe.ts";
import { symbols } from "../../text/symbols.ts";
import { cutPoints } from "../../text/wrap.ts";
import type { Run } from "../content/runs.ts";
import { BORDERS, type Caption } from "../elements/borders.ts";
import { scrollbarOf } from "../elements/scrollbar.ts";
import type { Brush } from "./brush.ts";
import { FOCUS_COLOR, type Frame } from "./frame.ts";

const MUTED_COLOR = packColor("muted");
/** A corner, a stretch of line and a space on each side of a title. */
const TITLE_ROOM = 6;

/** Paints all of a frame. */
export function paintFrame(brush: Brush, frame: Frame): void {
  paintLines(brush, frame);
  paintOverLines(brush, frame);
}

/** The colour of one side of a frame. Corners go with the top and the bottom. */
export function sideColor(brush: Brush, { border, line }: Frame, side: BorderSide): number {
  const own = border?.sideColors?.[side];
  return own === undefined ? line.fg : brush.resolve(own, line.fg);
}

/** Paints a frame's border. */
export function paintLines(brush: Brush, frame: Frame): void {
  const glyphs = frame.border?.glyphs;
  if (!glyphs) return;
  const { surface } = brush;
  const { x, y, width, height, spec } = frame.node;
  const { bg, flags } = frame.line;
  const top = has(spec.border, TOP);
  const bottom = has(spec.border, BOTTOM);
  const rows = height - top - bottom;
  if (spec.border & LEFT)
    surface.fill(x, y + top, 1, rows, symbols(glyphs.left), sideColor(brush, frame, "left"), bg, flags);
  if (spec.border & RIGHT)
    surface.fill(x + width - 1, y + top, 1, rows, symbols(glyphs.right), sideColor(brush, frame, "right"), bg, flags);
  if (bottom) paintAcross(brush, frame, y + height - 1, "bottom", glyphs.bottomLeft, glyphs.bottom, glyphs.bottomRight);
  if (top) paintAcross(brush, frame, y, "top", glyphs.topLeft, glyphs.top, glyphs.topRight);
}

function paintAcross(
  brush: Brush,
  frame: Frame,
  y: number,
  side: BorderSide,
  start: string,
  line: string,
  end: string,
): void {
  const { surface } = brush;
  const { x, width, spec } = frame.node;
  const { bg, flags } = frame.line;
  const fg = sideColor(brush, frame, side);
  const left = has(spec.border, LEFT);
  const right = has(spec.border, RIGHT);
  surface.fill(x + left, y, width - left - right, 1, symbols(line), fg, bg, flags);
  if (right) surface.text(x + width - 1, y, symbols(end), 1, fg, bg, flags);
  if (left) surface.text(x, y, symbols(start), 1, fg, bg, flags);
}

/** Paints what lies on a frame's border: its scrollbars, title and footer. */
export function paintOverLines(brush: Brush, frame: Frame): void {
  const { node, border } = frame;
  if (node.scroll) paintScrollbars(brush, frame);
  if (border?.footer && node.spec.border & BOTTOM) paintCaption(brush, frame, border.footer, node.y + node.height - 1);
  if (border?.title && node.spec.border & TOP) paintCaption(brush, frame, border.title, node.y);
}

function paintCaption(brush: Brush, { node, text: ink }: Frame, { runs, align }: Caption, y: number): void {
  const room = node.width - TITLE_ROOM;
  if (room <= 0) return;
  // Most titles are one plain run that fits.
  let width = runs.length === 1 ? plainWidth(runs[0].text) : -1;
  const shown = width >= 0 && width <= room ? runs : truncateRuns(runs, room);
  if (shown !== runs) width = shown.reduce((sum, { text }) => sum + plainWidth(text), 0);
  if (width === 0) return;
  const x = node.x + 2 + alignOffset(align, room - width);
  brush.surface.fill(x, y, width + 2, 1, " ", ink.fg, ink.bg, ink.flags);
  brush.runs(x + 1, y, shown, ink);
}

/** Runs on one line of at most `width` cells, ending in an ellipsis if they had to be cut. */
function truncateRuns(runs: readonly Run[], width: number): Run[] {
  const safe = runs.map((run) => (plainWidth(run.text) < 0 ? { ...run, text: safeLine(run.text) } : run));
  const whole = safe.reduce((all, { text }) => all + text, "");
  if (plainWidth(whole) <= width) return safe;
  let left = cutPoints(whole, width, "end").head;
  let last = 0;
  while (left > safe[last].text.length) left -= safe[last++].text.length;
  return [...safe.slice(0, last), { ...safe[last], text: `${safe[last].text.slice(0, left)}${symbols("…")}` }];
}

function paintScrollbars(brush: Brush, { node, border, line, text, lit }: Frame): void {
  const { surface } = brush;
  // A widget that takes the mouse has a look of its own for the focus.
  const focused = !node.details?.widget?.pointer && node.details?.slot?.focused === true;
  const trackFg = brush.resolve(MUTED_COLOR, 0);
  // A thumb has its border's colour, but on an idle line of the theme's is a little stronger.
  const chosen = node.appearance?.border?.color ?? INHERIT;
  const idleFg = lit || line.fg === text.fg ? line.fg : border ? trackFg : text.fg;
  const thumbFg = brush.resolve(focused ? FOCUS_COLOR : chosen, idleFg);
  for (const vertical of [true, false]) {
    const bar = scrollbarOf(node, vertical);
    if (!bar) continue;
    const { track, start, length } = bar;
    const onBorder = node.spec.border & (vertical ? RIGHT : BOTTOM);
    if (!onBorder)
      surface.fill(
        track.x,
        track.y,
        track.width,
        track.height,
        symbols(vertical ? "│" : "─"),
        trackFg,
        line.bg,
        line.flags,
      );
    const thumb = symbols(thumbGlyph(onBorder ? border?.glyphs : undefined, vertical, focused));
    if (vertical) surface.fill(track.x, track.y + start, 1, length, thumb, thumbFg, line.bg, line.flags);
    else surface.fill(track.x + start, track.y, length, 1, thumb, thumbFg, line.bg, line.flags);
  }
}

/** A glyph that stands out from the line that it lies on, and more so with the focus. */
function thumbGlyph(glyphs: BorderGlyphs | undefined, vertical: boolean, focused: boolean): string {
  if (glyphs === BORDERS.ascii || symbols("█") === "#") return focused ? "@" : "#";
  if (focused && vertical) return "█";
  // A row of full blocks is a slab, twice as thick as a column of them. A border shows the focus by itself.
  if (focused && !glyphs) return "═";
  if (glyphs === BORDERS.thick) return vertical ? "▒" : "═";
  return vertical ? "┃" : "━";
}
