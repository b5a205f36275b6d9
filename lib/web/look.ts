/** How the terminal looks in a page: its style rules and its colours. */
import type { ITheme } from "@xterm/xterm";
import type { Theme } from "../app/driver-kit.ts";
import { colorChannels, GROUNDS, type LiteralColor } from "../app/driver-kit.ts";

/**
 * All the CSS that xterm.js needs, so that a page imports none. Size containment keeps the terminal from sizing its
 * element, which it is sized by; an element with no height of its own gets the intrinsic one.
 */
export const STYLE = [
  "{position:relative;width:100%;height:100%;overflow:hidden;contain:size;direction:ltr;text-align:left}",
  " .xterm{position:absolute;top:0;left:0;cursor:text;user-select:none;-webkit-user-select:none}",
  " .enable-mouse-events{cursor:default}",
  " .xterm-cursor-pointer{cursor:pointer}",
  " .xterm-screen{position:relative}",
  " canvas{position:absolute;top:0;left:0;max-width:none;width:var(--width)!important;height:var(--height)!important}",
  " :is(.xterm-helpers,.composition-view){position:absolute;top:0;z-index:5;white-space:nowrap}",
  " .composition-view{display:none;background:var(--background);text-decoration:underline}",
  " .composition-view.active{display:block}",
  " textarea{position:absolute;z-index:-5;opacity:0;font-size:16px;width:0;height:0;margin:0;padding:0;border:0;resize:none;overflow:hidden;white-space:nowrap}",
  " :is(.xterm-char-measure-element,.live-region){position:absolute;left:-9999em}",
  " .xterm-accessibility{position:absolute;inset:0;color:transparent;pointer-events:none;white-space:pre}",
  " .mirror{position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:pre}",
  " .scrollbar.invisible{opacity:0;pointer-events:none}",
  // Without WebGL a row is text, which the browser would reorder a second time, and give lam and alef one cell.
  ' .xterm-rows span{unicode-bidi:bidi-override;font-feature-settings:"liga" 0,"rlig" 0}',
  " .xterm-underline-1{text-decoration:underline}",
  " .xterm-strikethrough{text-decoration:line-through}",
]
  .map((rule) => `.cellwire${rule}`)
  .join("");

const NAMES = "Black Red Green Yellow Blue Magenta Cyan White".split(" ");

/** The terminal's colours. A theme with its own also colours the caret, and the margin that no whole cell fits in. */
export function colorsFor(ground: "dark" | "light", theme: Theme | undefined): ITheme {
  const palette = GROUNDS[ground].map((color) => `#${color.toString(16).padStart(6, "0")}`);
  const css = (color: LiteralColor | undefined, index: number): string => {
    const channels = color && colorChannels(color);
    return channels ? `rgb(${channels})` : palette[index];
  };
  const names = [...NAMES.map((name) => name.toLowerCase()), ...NAMES.map((name) => `bright${name}`)];
  const foreground = css(theme?.text, 16);
  return {
    ...Object.fromEntries(names.map((name, index) => [name, palette[index]])),
    foreground,
    background: css(theme?.background, 17),
    cursor: foreground,
    selectionBackground: "#8888",
  };
}
