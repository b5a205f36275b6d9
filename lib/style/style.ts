import type { Color } from "./color.ts";
import type { UnderlineShape } from "./underline.ts";

/** How text looks. What is left out is inherited. */
export interface Style {
  /** The colour of the text. */
  fg?: Color;
  /** The colour behind it. */
  bg?: Color;
  bold?: boolean;
  dim?: boolean;
  italic?: boolean;
  /** A shape is a plain underline where the terminal is not known to have it. */
  underline?: boolean | UnderlineShape;
  /** The colour of the underline, if not the text's. */
  underlineColor?: Color;
  inverse?: boolean;
  strikethrough?: boolean;
}

const NAMES = ["bold", "dim", "italic", "underline", "inverse", "strikethrough"] as const;
/** The name of one flag. */
export type FlagName = (typeof NAMES)[number];
/** The flags of a {@link Style}, in the order that they are sent. Flag `n` is bit `n` of a packed set. */
export const FLAG_NAMES: readonly FlagName[] & { includes(name: keyof Style): boolean } = NAMES as never;

export const BOLD = 1;
export const DIM = 2;
export const ITALIC = 4;
export const UNDERLINE = 8;
export const INVERSE = 16;
export const STRIKETHROUGH = 32;
export const FLAGS = 63;

/** Changes to a set of flags are one integer: those turned on, and above them by this shift, those turned off. */
export const OFF_SHIFT = 8;

/** `changes` with `flag` turned on or off. */
export function changeFlag(changes: number, flag: number, on: boolean): number {
  const off = flag << OFF_SHIFT;
  return on ? (changes | flag) & ~off : (changes | off) & ~flag;
}

/** The flags that a style turns on and off. */
export function flagChanges(style: Style): number {
  // Spelled out, as a loop over the names costs several times as much for each run of styled text.
  const { bold, dim, italic, underline, inverse, strikethrough } = style;
  return (
    change(BOLD, bold) |
    change(DIM, dim) |
    change(ITALIC, italic) |
    change(UNDERLINE, underline) |
    change(INVERSE, inverse) |
    change(STRIKETHROUGH, strikethrough)
  );
}

function change(flag: number, on: boolean | string | undefined): number {
  return on === undefined ? 0 : changeFlag(0, flag, Boolean(on));
}

/** Inherited `flags` after `changes`. */
export function applyFlags(flags: number, changes: number): number {
  return (flags | (changes & FLAGS)) & ~(changes >> OFF_SHIFT);
}
