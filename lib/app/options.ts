import type { KeyOptions } from "../core/scene.ts";
import type { Mode } from "../core/ui/app.ts";
import type { ColorDepth } from "../style/depth.ts";
import type { Stylesheet } from "../style/stylesheet.ts";
import type { Theme, ThemeName } from "../style/theme.ts";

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
}
