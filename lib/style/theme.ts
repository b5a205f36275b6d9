import { type LiteralColor, packColor, THEME_TOKENS, type ThemeToken, TOKEN } from "./color.ts";

/** A colour for each token. `text` and `background` are the screen's; `surface` is behind popups and dialogs. */
export type Theme = { readonly name: string } & Readonly<Record<ThemeToken, LiteralColor>>;

/** `colors` are in the order of {@link THEME_TOKENS}. */
function theme(name: string, colors: string): Theme {
  const values = colors.split(" ");
  return { name, ...Object.fromEntries(THEME_TOKENS.map((token, index) => [token, values[index]])) } as Theme;
}

/** The built-in themes. `terminal`, the default, uses the terminal's own colours and so suits any background. */
export const themes = {
  terminal: theme("terminal", "default default default default gray cyan magenta green yellow red blue"),
  dark: theme("dark", "#e2e4ea #16181d #22252d #4a5060 #8b92a5 #6cb6ff #d2a8ff #6bd389 #f0c05a #ff7b72 #56d4dd"),
  light: theme("light", "#24292f #ffffff #f0f2f5 #afb8c1 #656d76 #0969da #8250df #1a7f37 #9a6700 #cf222e #1b7c83"),
  catppuccin: theme(
    "catppuccin",
    "#cdd6f4 #1e1e2e #313244 #585b70 #9399b2 #89b4fa #cba6f7 #a6e3a1 #f9e2af #f38ba8 #94e2d5",
  ),
  dracula: theme("dracula", "#f8f8f2 #282a36 #343746 #6272a4 #8b97c2 #bd93f9 #ff79c6 #50fa7b #f1fa8c #ff5555 #8be9fd"),
  gruvbox: theme("gruvbox", "#ebdbb2 #282828 #3c3836 #665c54 #a89984 #fe8019 #d3869b #b8bb26 #fabd2f #fb4934 #83a598"),
  nord: theme("nord", "#eceff4 #2e3440 #3b4252 #4c566a #9aa5b8 #88c0d0 #b48ead #a3be8c #ebcb8b #bf616a #81a1c1"),
  solarized: theme(
    "solarized",
    "#586e75 #fdf6e3 #eee8d5 #93a1a1 #839496 #268bd2 #6c71c4 #859900 #b58900 #dc322f #2aa198",
  ),
};

/** The name of a built-in theme. */
export type ThemeName = keyof typeof themes;

/** The theme itself, or the built-in one of that name. */
export function resolveTheme(choice: Theme | ThemeName): Theme {
  if (typeof choice !== "string") return choice;
  const found = Object.values(themes).find(({ name }) => name === choice.toLowerCase());
  if (found) return found;
  throw new TypeError(`Unknown theme "${choice}". Write one of ${Object.keys(themes).join(", ")}, or a Theme object.`);
}

/** A theme's packed colours, indexed by a packed token's low bits. */
export function packTheme(source: Theme): number[] {
  return THEME_TOKENS.map((token) => {
    const packed = source[token] === undefined ? TOKEN : packColor(source[token]);
    if (packed < TOKEN) return packed;
    throw new TypeError(`The theme needs a colour for "${token}". Write { ...themes.dark, ${token}: "#rrggbb" }.`);
  });
}
