import type { Rect } from "../../layout/box.ts";
import type { GraphicsLayerClass } from "../../screen/graphics.ts";
import type { Color } from "../../style/color.ts";
import { agreedWidth, graphemes } from "../../text/graphemes.ts";
import { safeLine } from "../../text/safe.ts";
import type { Run } from "../content/runs.ts";
import type { Ink, Painter } from "./painter.ts";

/** The cells of a box, for `draw`. What falls outside the box is dropped; a colour left out is the box's own. */
export class Canvas {
  /** The columns and rows inside the box's border and padding. */
  readonly width: number;
  readonly height: number;
  private readonly painter: Painter;
  private readonly left: number;
  private readonly top: number;
  private readonly ink: Ink;

  /** @internal */
  constructor(painter: Painter, area: Rect, ink: Ink) {
    this.width = area.width;
    this.height = area.height;
    this.painter = painter;
    this.left = area.x;
    this.top = area.y;
    this.ink = ink;
  }

  /** How many rows of the frame lie below it: 0 if it ends on the last row, and less if it runs past. */
  get rowsBelow(): number {
    return this.painter.surface.rows.length - this.top - this.height;
  }

  /**
   * Blanks some cells and keeps them for a layer, which shows `content` there with the terminal's own graphics. Returns
   * false, having done nothing, where only text will do: in a pipe, a printed body, or the last frame of an inline app.
   */
  reserve<Content>(area: Rect, layer: GraphicsLayerClass<Content>, content: Content): boolean {
    const { surface } = this.painter;
    const [x, y, width, height] = [this.left + area.x, this.top + area.y, area.width, area.height].map(Math.floor);
    surface.graphics?.reserve(surface, { x, y, width, height }, this.ink.bg, layer, content);
    return surface.graphics !== undefined;
  }

  /** Puts one glyph in a cell; a wide one takes the next too. */
  set(x: number, y: number, glyph: string, fg?: Color, bg?: Color): void {
    const { painter, ink } = this;
    if (glyph.length !== 1 || agreedWidth(glyph.charCodeAt(0)) !== 1) {
      this.text(x, y, graphemes(safeLine(glyph))[0] ?? " ", fg, bg);
      return;
    }
    painter.surface.cell(
      this.left + Math.floor(x),
      this.top + Math.floor(y),
      glyph.charCodeAt(0),
      painter.color(fg, ink.fg),
      painter.color(bg, ink.bg),
      ink.flags,
    );
  }

  /** Writes one line of text from a cell rightwards. */
  text(x: number, y: number, text: string, fg?: Color, bg?: Color): void {
    this.runs(x, y, [{ text: String(text), fg, bg }]);
  }

  /** Writes one line of styled text from a cell rightwards. */
  runs(x: number, y: number, runs: readonly Run[]): void {
    if (Number.isFinite(x + y)) this.painter.runs(this.left + Math.floor(x), this.top + Math.floor(y), runs, this.ink);
  }
}
