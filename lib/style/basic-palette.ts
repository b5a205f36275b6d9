/**
 * A theme at 16 colours. The nearest colour to a soft green or amber is a grey, so tokens are matched by hue instead,
 * and kept apart from each other and from the background.
 */
import { BASIC, channelsOf, luma, PALETTE, packedRgb, THEME_TOKENS, type ThemeToken } from "./color.ts";
import { ColorDepth } from "./depth.ts";

const [BLACK, GRAY, WHITE, BRIGHT] = [0, 8, 15, 8];
/** For red, green, yellow, blue, magenta and cyan: the hue in degrees that terminals tend to give it. */
const HUES = [0, 120, 50, 225, 300, 180];
/** How far a token's hue may move to have a colour of its own, in degrees. */
const FURTHEST = 60;
/** Below this spread between its channels, a colour is a grey. */
const LEAST_CHROMA = 24;
/** A background may be tinted this much and still be black or white. */
const GROUND_CHROMA = 64;
/** In the order in which they choose: those whose hue has a meaning come first. */
const ACCENTS: ThemeToken[] = ["error", "warning", "success", "info", "primary", "secondary"];

const known = new WeakMap<readonly number[], number[]>();

/** The colours of a packed theme for a depth. Those that the terminal chooses stay as they are. */
export function paletteAt(palette: readonly number[], depth: ColorDepth): readonly number[] {
  if (depth !== ColorDepth.Basic) return palette;
  const basic = known.get(palette) ?? match(palette);
  known.set(palette, basic);
  return basic;
}

function match(palette: readonly number[]): number[] {
  const result = [...palette];
  const colorOf = (token: ThemeToken) => measure(palette[THEME_TOKENS.indexOf(token)]);
  const set = (token: ThemeToken, index: number): void => {
    if (colorOf(token)) result[THEME_TOKENS.indexOf(token)] = BASIC | index;
  };
  const ground = colorOf("background");
  const dark = ground !== undefined && ground.lightness < 128;
  if (ground && ground.chroma < GROUND_CHROMA) {
    for (const token of ["background", "surface"] as const) set(token, dark ? BLACK : WHITE);
    set("text", dark ? WHITE : BLACK);
  }
  for (const token of ["border", "muted"] as const)
    if ((colorOf(token)?.chroma ?? 0) < 2 * GROUND_CHROMA) set(token, GRAY);

  const readable = dark ? BRIGHT : 0;
  const isFree = (index: number): boolean => !result.includes(BASIC | index);
  for (const token of ACCENTS) {
    const color = colorOf(token);
    if (!color || color.chroma < LEAST_CHROMA) continue;
    const near = HUES.map((hue, at) => ({ index: at + 1, away: 180 - Math.abs(180 - Math.abs(color.hue - hue)) }))
      .filter(({ away }) => away <= FURTHEST)
      .sort((one, other) => one.away - other.away)
      .map(({ index }) => index + readable);
    set(token, [...near, ...near.map((index) => index ^ BRIGHT)].find(isFree) ?? near[0]);
  }
  return result;
}

/** `undefined` for a colour that the terminal chooses. */
function measure(packed: number): { hue: number; chroma: number; lightness: number } | undefined {
  if (packed < PALETTE + 16) return undefined;
  const [red, green, blue] = channelsOf(packedRgb(packed));
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return {
    hue: ((angle * 180) / Math.PI + 360) % 360,
    chroma: Math.max(red, green, blue) - Math.min(red, green, blue),
    lightness: luma(red, green, blue),
  };
}
