/**
 * An underline's shape and colour, as one integer. 0 is a plain underline, or in an element one that inherits both.
 *
 *     bits 27-29  the shape, as numbered in `CSI 4 : n m`; 0 if none was chosen
 *     bits 0-26   a packed colour; 0 for the text's
 */
import { type Color, colorName, type LiteralColor, packColor } from "./color.ts";

/** In the order of their numbers, from 1. */
export const UNDERLINE_SHAPES = ["single", "double", "curly", "dotted", "dashed"] as const;
/** The line under text. */
export type UnderlineShape = (typeof UNDERLINE_SHAPES)[number];

export const SHAPE_SHIFT = 27;
export const UNDERLINE_COLOR = (1 << SHAPE_SHIFT) - 1;
export const SINGLE = 1 << SHAPE_SHIFT;

/** Throws for a shape or colour that is unknown. */
export function packUnderline(shape: boolean | UnderlineShape | undefined, color: Color | undefined): number {
  const number = typeof shape === "string" ? UNDERLINE_SHAPES.indexOf(shape) + 1 : 0;
  if (number === 0 && shape && typeof shape === "string") {
    throw new TypeError(`Unknown underline "${shape}". Write true, or one of "${UNDERLINE_SHAPES.join('", "')}".`);
  }
  return (number << SHAPE_SHIFT) | (color === undefined ? 0 : packColor(color));
}

/** The shape and the colour of `own`, each where it has one, and else those of `outer`. */
export function mergeUnderlines(outer: number, own: number): number {
  return (own & ~UNDERLINE_COLOR || outer & ~UNDERLINE_COLOR) | (own & UNDERLINE_COLOR || outer & UNDERLINE_COLOR);
}

/** What is said of an underline that is not plain. */
export interface UnderlineLook {
  /** Left out for a single line. */
  underlineShape?: UnderlineShape;
  /** Left out for the text's colour. */
  underlineColor?: LiteralColor;
}

/** The inverse of {@link packUnderline}. */
export function describeUnderline(packed: number): UnderlineLook {
  const look: UnderlineLook = {};
  if (packed >> SHAPE_SHIFT > 1) look.underlineShape = UNDERLINE_SHAPES[(packed >> SHAPE_SHIFT) - 1];
  if (packed & UNDERLINE_COLOR) look.underlineColor = colorName(packed & UNDERLINE_COLOR);
  return look;
}
