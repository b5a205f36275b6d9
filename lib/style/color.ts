/**
 * Colours. Inside the library each is one small integer:
 *
 *     bits 24-26  kind: 0 the terminal's default, 1 one of the 16, 2 palette, 3 RGB, 4 theme token
 *     bits 0-23   the index, or 0xRRGGBB
 */

const HUES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;

/** The names that a theme gives colours to. */
export const THEME_TOKENS = [
  "text",
  "background",
  "surface",
  "border",
  "muted",
  "primary",
  "secondary",
  "success",
  "warning",
  "error",
  "info",
] as const;

/** A colour that the theme chooses. */
export type ThemeToken = (typeof THEME_TOKENS)[number];
/** One of the terminal's 16 colours, by chalk's name for it. */
export type ColorName = (typeof HUES)[number] | `${(typeof HUES)[number]}Bright` | "gray" | "grey";
/** What {@link rgb} and {@link ansi256} return. */
export type PackedColor = number & { readonly packedColor: true };
/** A colour that needs no theme. */
export type LiteralColor = ColorName | "default" | `#${string}` | `rgb(${string})` | `ansi256(${string})` | PackedColor;
/** A colour: a name, `"#rgb"`, `"#rrggbb"`, `rgb(r, g, b)`, `ansi256(n)`, `"default"` or a theme token. */
// Any string is let in, so that a colour from data needs no cast; an unknown one throws when it is used.
export type Color = LiteralColor | ThemeToken | (string & Record<never, never>);

export const DEFAULT = 0;
export const BASIC = 1 << 24;
export const PALETTE = 2 << 24;
export const RGB = 3 << 24;
export const TOKEN = 4 << 24;
export const KIND = 7 << 24;
/** In place of a colour: take the parent's. */
export const INHERIT = -1;

const NAMES = [...HUES, "gray", ...HUES.slice(1).map((hue) => `${hue}Bright`)];
const NAMED = new Map<string, number>([
  ["default", DEFAULT],
  ["grey", BASIC | 8],
  ["blackbright", BASIC | 8],
  ...NAMES.map((name, index): [string, number] => [name.toLowerCase(), BASIC | index]),
  ...THEME_TOKENS.map((name, index): [string, number] => [name, TOKEN | index]),
]);

/** A 24-bit colour from channels of 0 to 255. Fractions are rounded, and values past the ends are clamped. */
export function rgb(red: number, green: number, blue: number): PackedColor {
  if ((red & 255) === red && (green & 255) === green && (blue & 255) === blue) {
    return (RGB | (red << 16) | (green << 8) | blue) as PackedColor;
  }
  return (RGB | (channel(red) << 16) | (channel(green) << 8) | channel(blue)) as PackedColor;
}

function channel(value: number): number {
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw new TypeError(`rgb() got ${value}. Write three numbers from 0 to 255, as in rgb(215, 119, 87).`);
  }
  return Math.min(255, Math.max(0, Math.round(value)));
}

/** A colour of the 256-colour palette. */
export function ansi256(index: number): PackedColor {
  if ((index & 255) !== index) throw new RangeError(`ansi256() got ${index}. Write a whole number from 0 to 255.`);
  return (PALETTE | index) as PackedColor;
}

/** A colour's red, green and blue, for blending. None for a token, or where the terminal chooses, as for `"red"`. */
export function colorChannels(color: Color): [number, number, number] | undefined {
  const packed = packColor(color);
  if (packed < PALETTE + 16 || packed >= TOKEN) return undefined;
  return channelsOf(packedRgb(packed));
}

/** The red, green and blue of 0xRRGGBB. */
export function channelsOf(value: number): [number, number, number] {
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** How light a colour looks, on the scale of its channels. */
export function luma(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

const PARSED_KEPT = 4096;
const parsed = new Map<string, number>();

/** The integer for a colour. Throws for one that is unknown. */
export function packColor(color: Color): number {
  if (typeof color === "string") return parsed.get(color) ?? parseAndKeep(color);
  if (color >= PALETTE && color < TOKEN) return color;
  throw unknownColor(color);
}

function parseAndKeep(color: string): number {
  const packed = parse(color.trim().toLowerCase());
  if (packed === undefined) throw unknownColor(color);
  if (parsed.size === PARSED_KEPT) parsed.clear();
  parsed.set(color, packed);
  return packed;
}

function parse(color: string): number | undefined {
  if (/^#[\da-f]{6}$/.test(color)) return RGB | Number.parseInt(color.slice(1), 16);
  if (/^#[\da-f]{3}$/.test(color)) return parse(color.replace(/\w/g, "$&$&"));
  const channels = /^rgb\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)\s*\)$/.exec(color);
  if (channels) return rgb(Number(channels[1]), Number(channels[2]), Number(channels[3]));
  const index = /^ansi256\(\s*(\d+)\s*\)$/.exec(color);
  return index ? ansi256(Number(index[1])) : NAMED.get(color);
}

function unknownColor(color: unknown): Error {
  return new TypeError(
    `Unknown colour ${JSON.stringify(color)}. Write a name (${HUES.join(", ")}, each also as "redBright", gray, default), ` +
      `"#rrggbb", rgb(r, g, b), ansi256(n) or a theme token (${THEME_TOKENS.join(", ")}).`,
  );
}

/** The inverse of {@link packColor}: `"default"`, a name, `"ansi256(n)"` or `"#rrggbb"`. */
export function colorName(packed: number): LiteralColor {
  const value = packed & ~KIND;
  if (packed >= RGB) return `#${value.toString(16).padStart(6, "0")}`;
  if (packed >= PALETTE) return `ansi256(${value})`;
  return packed === DEFAULT ? "default" : (NAMES[value] as ColorName);
}

/** xterm's defaults. A terminal's own may differ, so they serve only to choose among the 16 and to draw pictures. */
const BASIC_RGB = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
  0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/** 0xRRGGBB for an index of the 256-colour palette. */
export function paletteRgb(index: number): number {
  if (index < 16) return BASIC_RGB[index];
  if (index >= 232) return (8 + 10 * (index - 232)) * 0x010101;
  const level = (place: number): number => {
    const step = Math.floor((index - 16) / place) % 6;
    return step && 55 + 40 * step;
  };
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** 0xRRGGBB for any packed colour but the default and tokens. */
export function packedRgb(packed: number): number {
  return packed >= RGB ? packed & ~KIND : paletteRgb(packed & 255);
}

/** `front` laid over `back`, each 0xRRGGBB, at a strength from 0 to 1. */
export function blend(front: number, back: number, strength: number): number {
  const channel = (shift: number): number =>
    Math.round(((front >> shift) & 255) * strength + ((back >> shift) & 255) * (1 - strength)) << shift;
  return channel(16) | channel(8) | channel(0);
}
