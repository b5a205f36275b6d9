import type { ColorDepth } from "../style/depth.ts";

/** A way to show pixels in a terminal. */
export type ImageProtocol = "kitty" | "sixel" | "iterm2";

/** What the terminal can do. A driver states these at once; answers to queries refine them. */
export interface Capabilities {
  /** False for a pipe or a file: no escapes are written, only printed lines and the last frame as text. */
  terminal: boolean;
  /** How many colours it shows. */
  colorDepth: ColorDepth;
  /** The best image protocol that it has. */
  images: ImageProtocol | "none";
  /** Whether it speaks the kitty keyboard protocol. */
  kittyKeyboard: boolean;
  /** Whether it is known to draw curly and coloured underlines. */
  styledUnderlines?: boolean;
  /** Whether it has left and right margins, and so can scroll a pane beside another. */
  margins?: boolean;
  /** A cell's size in pixels, if known. */
  cellSize?: { width: number; height: number };
  /** Whether its background is light or dark, if known. */
  background?: "light" | "dark";
}

/** A truecolor terminal with no extensions: what the capture backends assume. */
export const DEFAULT_CAPABILITIES: Readonly<Capabilities> = {
  terminal: true,
  colorDepth: 3,
  images: "none",
  kittyKeyboard: false,
};

/**
 * Whether a terminal has styled underlines, by its secondary device attributes: kitty sends 4000 and up as its version,
 * VTE 5102 and up from 0.51.2 on, and WezTerm and xterm.js each a number of their own.
 */
export function hasStyledUnderlines(identity: string): boolean {
  const [type, version] = identity.split(";").map(Number);
  if (type === 1) return version >= 4000 || version === 277;
  return type === 61 || type === 65 ? version >= 5102 : identity === "0;276;0";
}
