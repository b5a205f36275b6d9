/** Backgrounds that differ only a little from the screen's. */
import { ansi256, type Color, ColorDepth, type Context, colorChannels, rgb, type ThemeToken } from "../core/index.ts";

/** The option of widgets that can shade every other row. */
export interface StripeOptions {
  /** Whether every other row is shaded, where colours allow. If left out: with several columns, from 60 cells wide. */
  stripes?: boolean;
}

/** From this width on, the eye needs help to follow a row. */
const WIDE = 60;

/** The theme's background with a share of another of its colours mixed in; none if the terminal chooses either. */
function mix(ui: Context, token: ThemeToken, share: number): number[] | undefined {
  const [from, to] = [colorChannels(ui.theme.background), colorChannels(ui.theme[token])];
  return to && from?.map((channel, at) => channel + (to[at] - channel) * share);
}

/** A background tinted by a theme's colour. None without 24-bit colour, or where the terminal chooses the colours. */
export function tint(ui: Context, token: ThemeToken, share: number): Color | undefined {
  const mixed = ui.colorDepth === ColorDepth.TrueColor ? mix(ui, token, share) : undefined;
  return mixed && rgb(mixed[0], mixed[1], mixed[2]);
}

/** The background of the header of a table or a grid, where colours allow one. */
export function headerBand(ui: Context): Color | undefined {
  return tint(ui, "text", 0.13);
}

/**
 * The background of every other row, if there is to be one. None of 16 colours is quiet enough, and a shade for a
 * background that is not known to be dark or light could hide the text.
 */
export function stripeColor(
  ui: Context,
  { stripes }: StripeOptions,
  width: number,
  columns: number,
): Color | undefined {
  if (!(stripes ?? (width >= WIDE && columns > 1)) || ui.colorDepth < ColorDepth.EightBit) return undefined;
  const tinted = tint(ui, "text", 0.05);
  if (tinted) return tinted;
  const background = colorChannels(ui.theme.background);
  if (!background) {
    const known = ui.theme.background === "default" && ui.app.capabilities.background;
    return known ? ansi256(known === "dark" ? 235 : 255) : undefined;
  }
  // Of the 256 colours only the 24 greys, which are 8, 18 and so on, are close enough together, and they
  // would be loud on a background that has a hue.
  if (Math.max(...background) - Math.min(...background) > 20) return undefined;
  const grey = Math.round((0.3 * background[0] + 0.59 * background[1] + 0.11 * background[2] - 8) / 10);
  return ansi256(232 + Math.min(23, grey + (grey < 12 ? 1 : -1)));
}
