/** What a view has said about a box's border. */
import { BOTTOM, LEFT, RIGHT, TOP } from "../../layout/box.ts";
import { type Color, INHERIT, packColor } from "../../style/color.ts";
import {
  BORDER_SIDES,
  type BorderColors,
  type BorderGlyphs,
  type BorderKind,
  type BorderSide,
} from "../../style/stylesheet.ts";
import { agreedWidth } from "../../text/graphemes.ts";
import type { Run } from "../content/runs.ts";
import { toChoice } from "../values.ts";

const GLYPH_NAMES = ["top", "right", "bottom", "left", "topLeft", "topRight", "bottomLeft", "bottomRight"] as const;

/** `glyphs` are the two lines, then the corners in reading order. */
function kind(glyphs: string): BorderGlyphs {
  const [top, left, topLeft, topRight, bottomLeft, bottomRight] = glyphs;
  return { top, right: left, bottom: top, left, topLeft, topRight, bottomLeft, bottomRight };
}

export const BORDERS = {
  single: kind("─│┌┐└┘"),
  rounded: kind("─│╭╮╰╯"),
  double: kind("═║╔╗╚╝"),
  thick: kind("━┃┏┓┗┛"),
  dashed: kind("╌╎┌┐└┘"),
  ascii: kind("-|++++"),
  none: undefined,
} satisfies Record<BorderKind, BorderGlyphs | undefined>;

const BORDER_KINDS = Object.keys(BORDERS) as BorderKind[];
const SIDE_BITS = { top: TOP, right: RIGHT, bottom: BOTTOM, left: LEFT };

/** A title or a footer. */
export interface Caption {
  readonly runs: readonly Run[];
  readonly align: "start" | "center" | "end";
  /** Its text, if that was given as a string. Runs are the view's own objects, which may change unseen. */
  readonly plain: string | undefined;
}

/** The look of a box's border. The sides that it is on are in the box's `spec`. */
export class Border {
  glyphs: BorderGlyphs | undefined = undefined;
  color = INHERIT;
  /** Packed colours that single sides have in place of `color`. */
  sideColors: Partial<Record<BorderSide, number>> | undefined = undefined;
  title: Caption | undefined = undefined;
  footer: Caption | undefined = undefined;
  /** The app's focus, which may still move between the view and the paint. */
  readonly focus: { readonly slot: { readonly node: unknown } | undefined };

  constructor(focus: Border["focus"]) {
    this.focus = focus;
  }

  /** Colours all sides, or those named. */
  setColor(color: Color | BorderColors): void {
    if (typeof color !== "object" || color === null) {
      this.color = packColor(color);
      this.sideColors = undefined;
      return;
    }
    this.sideColors ??= {};
    for (const [side, own] of Object.entries(color)) {
      if (own !== undefined)
        this.sideColors[toChoice(side as BorderSide, BORDER_SIDES, "borderColor")] = packColor(own);
    }
  }
}

/** Whether two borders are known to look alike. */
export function sameBorder(a: Border | undefined, b: Border | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.color === b.color &&
    sameValues(a.glyphs, b.glyphs, GLYPH_NAMES) &&
    sameValues(a.sideColors, b.sideColors, BORDER_SIDES) &&
    sameCaption(a.title, b.title) &&
    sameCaption(a.footer, b.footer)
  );
}

function sameValues<Value>(a: Value | undefined, b: Value | undefined, names: readonly (keyof Value)[]): boolean {
  return a === b || (!!a && !!b && names.every((name) => a[name] === b[name]));
}

function sameCaption(a: Caption | undefined, b: Caption | undefined): boolean {
  return a === b || (a?.plain !== undefined && a.plain === b?.plain && a.align === b.align);
}

/** The glyphs of a kind of border, or those given once they are checked. */
export function toGlyphs(choice: BorderKind | BorderGlyphs): BorderGlyphs | undefined {
  if (typeof choice !== "object" || choice === null) return BORDERS[toChoice(choice, BORDER_KINDS, "border")];
  const checked = GLYPH_NAMES.map((name) => {
    const glyph = choice[name] === "" ? " " : choice[name];
    if (typeof glyph === "string" && glyph.length === 1 && agreedWidth(glyph.charCodeAt(0)) === 1) return [name, glyph];
    throw new TypeError(
      `border() got ${JSON.stringify(glyph)} for "${name}". Write one character, one cell wide, for each of ${GLYPH_NAMES.join(", ")}.`,
    );
  });
  return Object.fromEntries(checked);
}

/** One side or several, as a set of bits. */
export function toSides(sides: BorderSide | readonly BorderSide[]): number {
  return [sides].flat().reduce((bits, side) => bits | SIDE_BITS[toChoice(side, BORDER_SIDES, "border")], 0);
}
