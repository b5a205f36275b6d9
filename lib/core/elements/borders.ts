import type { BorderKind } from "../../style/stylesheet.ts";

/** The two lines, then the corners: top left, top right, bottom left, bottom right. */
export type BorderGlyphs = readonly string[];

export const BORDERS: Record<BorderKind, BorderGlyphs | undefined> = {
  single: [..."─│┌┐└┘"],
  rounded: [..."─│╭╮╰╯"],
  double: [..."═║╔╗╚╝"],
  thick: [..."━┃┏┓┗┛"],
  dashed: [..."╌╎┌┐└┘"],
  ascii: [..."-|++++"],
  none: undefined,
};

export const BORDER_KINDS = Object.keys(BORDERS) as BorderKind[];
