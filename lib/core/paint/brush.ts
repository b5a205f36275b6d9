import type { Rect } from "../../layout/box.ts";
import type { Surface } from "../../screen/surface.ts";
import { paletteAt } from "../../style/basic-palette.ts";
import { type Color, INHERIT, packColor, TOKEN } from "../../style/color.ts";
import { applyFlags, flagChanges, UNDERLINE } from "../../style/style.ts";
import { mergeUnderlines, packUnderline, UNDERLINE_COLOR } from "../../style/underline.ts";
import { hasMeasuredRightToLeft, plainWidth } from "../../text/graphemes.ts";
import { safeLine, safeUrl } from "../../text/safe.ts";
import { type BidiRun, mayReorder, orderRuns } from "../content/run-order.ts";
import type { Run } from "../content/runs.ts";

/** A style with its colours packed and nothing left to inherit. */
export interface Ink {
  readonly fg: number;
  readonly bg: number;
  readonly flags: number;
  readonly underline: number;
}

/** A run with its style worked out. */
export interface InkedRun extends BidiRun {
  readonly ink: Ink;
  readonly link?: string;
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
    let index = 0;
    let hasBidi = false;
    for (; index < runs.length && x < this.surface.right; index++) {
      const run = runs[index];
      let { text } = run;
      let width = plainWidth(text);
      if (width < 0) {
        text = safeLine(text);
        width = plainWidth(text);
      }
      this.text(x, y, text, width, this.inkOf(run, ink), run.link);
      hasBidi ||= typeof run.bidi === "object";
      x += width;
    }
    // Runs past the clip have not been measured.
    const isSuspect = hasBidi || index < runs.length || hasMeasuredRightToLeft();
    if (isSuspect && this.surface.bidi && mayReorder(runs))
      this.reorder(
        left,
        y,
        runs.map((run) => ({ ...run, ink: this.inkOf(run, ink) })),
      );
  }

  /** Paints the right-to-left texts of a line over their own columns, in the order in which they are read. */
  protected reorder(left: number, y: number, runs: readonly InkedRun[]): void {
    const { surface } = this;
    if (!surface.paints(y, 1)) return;
    const moved = surface.moved.get(y) ?? [];
    surface.moved.set(y, moved);
    for (const owner of orderRuns(runs, surface.left - left, surface.right - left)) {
      for (const { run, source, sourceX, text, x, width } of owner.graphemes) {
        this.text(left + x, y, text, width, runs[run].ink, runs[run].link);
        if (!surface.shows(left + x, y) || !surface.shows(left + x + width - 1, y)) continue;
        moved[left + x] = { source, sourceX: left + sourceX, owner };
        if (width > 1) moved[left + x + 1] = { source: "", sourceX: left + sourceX + 1, owner };
      }
    }
  }

  private inkOf(run: Run, outer: Ink): Ink {
    const flags = applyFlags(outer.flags, flagChanges(run));
    const underline =
      flags & UNDERLINE && this.underlineOver(outer.underline, packUnderline(run.underline, run.underlineColor));
    return { fg: this.color(run.fg, outer.fg), bg: this.color(run.bg, outer.bg), flags, underline };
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
