import type { Rect } from "../../layout/box.ts";
import type { GraphicsLayerClass } from "../../screen/graphics.ts";
import type { Color } from "../../style/color.ts";
import type { Run } from "./runs.ts";

/** The cells of a box, for `draw`. What falls outside the box is dropped; a colour left out is the box's own. */
export interface Canvas {
  /** The columns and rows inside the box's border and padding. */
  readonly width: number;
  readonly height: number;
  /** How many rows of the frame lie below it: 0 if it ends on the last row, and less if it runs past. */
  readonly rowsBelow: number;
  /** Puts one glyph in a cell; a wide one takes the next too. */
  set(x: number, y: number, glyph: string, fg?: Color, bg?: Color): void;
  /** Writes one line of text from a cell rightwards. */
  text(x: number, y: number, text: string, fg?: Color, bg?: Color): void;
  /** Writes one line of styled text from a cell rightwards. */
  runs(x: number, y: number, runs: readonly Run[]): void;
  /**
   * Blanks some cells and keeps them for a layer, which shows `content` there with the terminal's own graphics. Returns
   * false, having done nothing, where only text will do: in a pipe, a printed body, or the last frame of an inline app.
   */
  reserve<Content>(area: Rect, layer: GraphicsLayerClass<Content>, content: Content): boolean;
}
