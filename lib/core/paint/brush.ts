import type { Rect } from "../../layout/box.ts";
import type { Surface } from "../../screen/surface.ts";
import { paletteAt } from "../../style/basic-palette.ts";
import { type Color, INHERIT, packColor, TOKEN } from "../../style/color.ts";
import { applyFlags, flagChanges, UNDERLINE } from "../../style/style.ts";
import { mergeUnderlines, packUnderline, UNDERLINE_COLOR } from "../../style/underline.ts";
import { plainWidth } from "../../text/graphemes.ts";
import { safeLine, safeUrl } from "../../text/safe.ts";
import type { Run } from "../content/runs.ts";

/** A style with its colours packed and nothing left to inherit. */
export interface Ink {
  readonly fg: number;
  readonly bg: number;
  readonly flags: number;
  readonly underline: number;
}

/** Draws styled text on a surface, in a theme's colours. */
export class Brush {
  readonly surface: Surface;
  private readonly palette: readonly number[];

  /** `palette` holds the theme's colours. */
  constructor(surface: Surface, palette: readonly number[]) {
    this.surface = surface;
    this.palette = paletteAt(palette, surface.depth);
  }

  /** A packed colour with any token looked up, or `inherited` if there is none. */
  resolve(packed: number, inherited: number): number {
    if (packed === INHERIT) return inherited;
    return packed >= TOKEN ? this.palette[packed - TOKEN] : packed;
  }

  /** The same for a colour as a user writes it. */
  color(color: Color | undefined, inherited: number): number {
    return color === undefined ? inherited : this.resolve(packColor(color), inherited);
  }

  /** Paints one line of runs, which need not be safe. */
  runs(left: number, y: number, runs: readonly Run[], ink: Ink): void {
    let x = left;
    for (let index = 0; index < runs.length && x < this.surface.right; index++) {
      const run = runs[index];
      let { text } = run;
      let width = plainWidth(text);
      if (width < 0) {
        text = safeLine(text);
        width = plainWidth(text);
      }
      const flags = applyFlags(ink.flags, flagChanges(run));
      const underline =
        flags & UNDERLINE && this.underlineOver(ink.underline, packUnderline(run.underline, run.underlineColor));
      this.text(
        x,
        y,
        text,
        width,
        { fg: this.color(run.fg, ink.fg), bg: this.color(run.bg, ink.bg), flags, underline },
        run.link,
      );
      x += width;
    }
  }

  /** Paints one line of safe text. */
  text(x: number, y: number, text: string, width: number, ink: Ink, link: string | undefined): void {
    const row = this.surface.text(x, y, text, width, ink.fg, ink.bg, ink.flags);
    if (row && ink.underline !== 0 && ink.flags & UNDERLINE) this.surface.underline(row, ink.underline);
    const url = row && link && safeUrl(link);
    if (url) row.linkLast(url);
  }

  /** Paints with another clip. */
  within({ x, y, width, height }: Rect, paint: () => void): void {
    const { surface } = this;
    const { left, top, right, bottom } = surface;
    surface.clip(x, y, x + width, y + height);
    paint();
    surface.clip(left, top, right, bottom);
  }

  /** A packed underline with any token looked up, and what it leaves out taken from `inherited`. */
  protected underlineOver(inherited: number, own: number): number {
    if (own === 0) return inherited;
    return mergeUnderlines(inherited, (own & ~UNDERLINE_COLOR) | this.resolve(own & UNDERLINE_COLOR, 0));
  }
}
