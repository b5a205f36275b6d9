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
