import type { KeyOptions } from "../core/scene.ts";
import type { Mode } from "../core/ui/app.ts";
import { toChoice } from "../core/values.ts";
import type { ColorDepth } from "../style/depth.ts";
import type { Stylesheet } from "../style/stylesheet.ts";
import type { Theme, ThemeName } from "../style/theme.ts";
import type { SymbolSet } from "../text/symbols.ts";
import type { Driver, Glyphs } from "./driver.ts";

const GLYPHS: Glyphs[] = ["unicode", "ascii"];

/** The options that mean the same on every driver. */
export interface AppOptions extends KeyOptions {
  /** `"fullscreen"`, the default, takes the alternate screen. `"inline"` draws below the shell's history. */
  mode?: Mode;
  /** How many colours to send. If left out: `FORCE_COLOR`, else `NO_COLOR`, else what is detected. */
  colorDepth?: ColorDepth;
  /** A theme, or the name of a built-in one. The default uses the terminal's own colours. */
  theme?: Theme | ThemeName;
  /** Rules that style elements by role, class, id and state. */
  stylesheet?: Stylesheet;
  /** Whether to take the mouse. On in fullscreen and off inline, if left out. */
  mouse?: boolean;
  /** The most frames a second; 60 if left out. */
  maxFps?: number;
  /** Writes lines for a screen reader in place of frames. If left out: on if `ACCESSIBLE` is set or the terminal is dumb. */
  accessible?: boolean;
  /** With `false`, spinners are still and animations end at once. If left out: off when `accessible`, or inline under `CI`. */
  motion?: boolean;
  /** What borders, marks and bars are drawn with. If left out: `"ascii"` where the locale's encoding is not UTF-8. */
  glyphs?: Glyphs;
  /** With `false`, right-to-left text is sent in the order of its source, and is left to the terminal. */
  bidi?: boolean;
}

/** The settings for how an app shows itself: each option, or else what the driver's environment asks for. */
export function presentationOf(
  options: AppOptions,
  { preferences }: Driver,
): { accessible: boolean; motion: boolean; symbols: SymbolSet } {
  const accessible = Boolean(options.accessible ?? preferences?.accessible);
  const glyphs = toChoice(options.glyphs ?? preferences?.glyphs ?? "unicode", GLYPHS, "glyphs");
  const logged = preferences?.ci === true && options.mode === "inline";
  return { accessible, motion: options.motion ?? !(accessible || logged), symbols: accessible ? "blank" : glyphs };
}
