/** Making all that has been painted so far recede, for a backdrop. */
import { blend, PALETTE, packedRgb, RGB } from "../style/color.ts";
import { ColorDepth, reduceColor, reduceTextColor } from "../style/depth.ts";
import { BOLD, DIM, INVERSE } from "../style/style.ts";
import { ATTRIBUTES, BACKGROUND, CELL, FOREGROUND, isBlockGlyph, RESERVED, STYLED_UNDERLINE } from "./cells.ts";
import { ATTRIBUTES_SHIFT, type Row, SPAN } from "./row.ts";
import type { Surface } from "./surface.ts";

/** How much of a fill's colour is left. */
const FILL_STRENGTH = 0.25;

/**
 * Dims the text of a frame whose own colours are `text` and `ground`. A terminal dims no background, so a fill is mixed
 * into the ground, or dropped where either colour is the terminal's to choose. Inverse text is turned back.
 */
export function fade(surface: Surface, text: number, ground: number): void {
  const { depth } = surface;
  const mixes = (color: number): boolean => depth > ColorDepth.Basic && Math.min(color, ground) >= PALETTE + 16;
  const mixed = (color: number): number => RGB | blend(packedRgb(color), packedRgb(ground), FILL_STRENGTH);
  const shownGround = reduceColor(ground, depth);
  /** Changes the foreground at `at` and the background after it. */
  const recolor = (colors: number[] | Int32Array, at: number, inverse: number, glyph: number): void => {
    const fill = colors[inverse ? at : at + 1];
    if (!inverse && (fill === ground || fill === shownGround)) return;
    // Block glyphs over a fill are the pixels of a picture, which would be lost without either colour.
    const isPixels = !inverse && isBlockGlyph(glyph);
    if (isPixels && !(mixes(fill) && mixes(colors[at]))) return;
    if (!inverse) colors[at] = isPixels ? mixed(colors[at]) : text;
    colors[at + 1] = mixes(fill) ? mixed(fill) : ground;
  };
  const fadeSpans = ({ spans, texts, count }: Row): void => {
    for (let index = 0, at = 0; index < count; index++, at += SPAN) {
      recolor(spans, at + 1, spans[at] & (INVERSE << ATTRIBUTES_SHIFT), texts[index].codePointAt(0) ?? 0);
      spans[at] &= ~((BOLD | INVERSE) << ATTRIBUTES_SHIFT);
      if (texts[index] !== "") spans[at] |= DIM << ATTRIBUTES_SHIFT;
    }
  };
  const fadeCells = (cells: Int32Array): void => {
    for (let at = 0; at < cells.length; at += CELL) {
      if (cells[at] === RESERVED) continue;
      recolor(cells, at + FOREGROUND, cells[at + ATTRIBUTES] & INVERSE, cells[at]);
      const [fg, bg] = [cells[at + FOREGROUND], cells[at + BACKGROUND]];
      cells[at + FOREGROUND] = isBlockGlyph(cells[at]) ? reduceColor(fg, depth) : reduceTextColor(fg, bg, depth);
      cells[at + BACKGROUND] = reduceColor(bg, depth);
      cells[at + ATTRIBUTES] = (cells[at + ATTRIBUTES] & ~(BOLD | INVERSE | STYLED_UNDERLINE)) | (cells[at] && DIM);
    }
  };
  for (const [y, row] of surface.rows.entries()) {
    if (!surface.paints(y, 1)) continue;
    if (row.direct) fadeCells(row.edit(depth));
    else fadeSpans(row);
  }
}
