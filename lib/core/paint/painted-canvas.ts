import type { Rect } from "../../layout/box.ts";
import type { GraphicsLayerClass } from "../../screen/graphics.ts";
import type { Color } from "../../style/color.ts";
import { agreedWidth, graphemes } from "../../text/graphemes.ts";
import { safeLine } from "../../text/safe.ts";
import type { Canvas } from "../content/canvas.ts";
import type { Run } from "../content/runs.ts";
import type { Brush, Ink } from "./brush.ts";

/** A {@link Canvas} over an area of the frame that is being painted. */
export class PaintedCanvas implements Canvas {
  readonly width: number;
  readonly height: number;
  private readonly brush: Brush;
  private readonly left: number;
  private readonly top: number;
  private readonly ink: Ink;

  constructor(brush: Brush, area: Rect, ink: Ink) {
    this.width = area.width;
    this.height = area.height;
    this.brush = brush;
    this.left = area.x;
    this.top = area.y;
    this.ink = ink;
  }

  get rowsBelow(): number {
    return this.brush.surface.rows.length - this.top - this.height;
  }

  reserve<Content>(area: Rect, layer: GraphicsLayerClass<Content>, content: Content): boolean {
    const { surface } = this.brush;
    const [x, y, width, height] = [this.left + area.x, this.top + area.y, area.width, area.height].map(Math.floor);
    surface.graphics?.reserve(surface, { x, y, width, height }, this.ink.bg, layer, content);
    return surface.graphics !== undefined;
  }

  set(x: number, y: number, glyph: string, fg?: Color, bg?: Color): void {
    const { brush, ink } = this;
    if (glyph.length !== 1 || agreedWidth(glyph.charCodeAt(0)) !== 1 || ink.underline !== 0) {
      this.text(x, y, graphemes(safeLine(glyph))[0] ?? " ", fg, bg);
      return;
    }
    brush.surface.cell(
      this.left + Math.floor(x),
      this.top + Math.floor(y),
      glyph.charCodeAt(0),
      brush.color(fg, ink.fg),
      brush.color(bg, ink.bg),
      ink.flags,
    );
  }

  text(x: number, y: number, text: string, fg?: Color, bg?: Color): void {
    this.runs(x, y, [{ text: String(text), fg, bg }]);
  }

  runs(x: number, y: number, runs: readonly Run[]): void {
    if (Number.isFinite(x + y)) this.brush.runs(this.left + Math.floor(x), this.top + Math.floor(y), runs, this.ink);
  }
}
