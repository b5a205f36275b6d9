/** What the environment says about a terminal. */
import { createSupportsColor } from "supports-color";
import type { Preferences } from "../app/driver.ts";
import type { Capabilities, ColorDepth, ImageProtocol } from "../app/driver-kit.ts";
import type { Environment } from "./streams.ts";

const TRUECOLOR_TERMS = /-(direct|truecolor|24bit)/;
/** These have 24-bit colour and styled underlines. */
const MODERN_TERMS = /^(xterm-(kitty|ghostty)|wezterm|alacritty|foot|contour|rio)/;
const MODERN_PROGRAMS = ["iTerm.app", "WezTerm", "ghostty", "vscode"];
/** 0.51.2, as `VTE_VERSION` gives it. */
const STYLED_UNDERLINE_VTE = 5102;

/** The capabilities of the terminal that `env` describes. `isTerminal` is false for a pipe or a file. */
export function capabilitiesOf(env: Environment, isTerminal: boolean): Capabilities {
  const terminal = isTerminal && env.TERM !== "dumb";
  return {
    terminal,
    colorDepth: terminal ? (forcedDepth(env) ?? (Math.min(detectedDepth(env), depthLimit(env)) as ColorDepth)) : 0,
    images: terminal ? imagesOf(env) : "none",
    kittyKeyboard: false,
    styledUnderlines: terminal && hasStyledUnderlines(env),
    background: backgroundOf(env),
  };
}

/** What `env` asks of an app. `dumb` is whether it describes a terminal that takes no escape sequence. */
export function preferencesOf(env: Environment, dumb: boolean): Preferences {
  const isOn = (value: string | undefined): boolean => !/^(0|false|)$/i.test(value ?? "");
  // `C` and `en_US` name no encoding, and are mostly found in containers whose terminal has UTF-8.
  const encoding = /\.([^@]+)/.exec(env.LC_ALL || env.LC_CTYPE || env.LANG || "")?.[1] ?? "UTF-8";
  return {
    accessible: dumb || isOn(env.ACCESSIBLE),
    glyphs: /^utf-?8$/i.test(encoding) ? "unicode" : "ascii",
    ci: isOn(env.CI),
  };
}

function isMultiplexed(env: Environment): boolean {
  return Boolean(env.TMUX || env.STY || env.ZELLIJ) || /^(tmux|screen)/.test(env.TERM ?? "");
}

function forcedDepth({ FORCE_COLOR: force, NO_COLOR }: Environment): ColorDepth | undefined {
  if (force === "true" || force === "") return 1;
  if (force === "false") return 0;
  if (force !== undefined && /^\d+$/.test(force)) return Math.min(Number(force), 3) as ColorDepth;
  return NO_COLOR ? 0 : undefined;
}

/**
 * supports-color reads only this process's environment, does not know several terminals, and takes `CI` to mean no
 * colour even on a real terminal. So the terminal's own name gives a floor.
 */
function detectedDepth(env: Environment): ColorDepth {
  const named = depthByName(env);
  if (named === 3 || env !== process.env) return named;
  const detected = createSupportsColor({ isTTY: true } as never, { sniffFlags: false });
  return Math.max(named, detected ? detected.level : 0) as ColorDepth;
}

/** GNU screen 4 hands on `COLORTERM`, but reads the numbers of a 24-bit colour as styles. Version 5 needs a setting. */
function depthLimit(env: Environment): ColorDepth {
  // tmux calls itself "screen" too. Over SSH that name is all there is, and 256 colours suit both.
  return env.STY || (!env.TMUX && /^screen/.test(env.TERM ?? "")) ? 2 : 3;
}

function depthByName(env: Environment): ColorDepth {
  const term = env.TERM ?? "";
  if (/^(truecolor|24bit)$/i.test(env.COLORTERM ?? "") || TRUECOLOR_TERMS.test(term) || MODERN_TERMS.test(term))
    return 3;
  // These variables are inherited from the terminal outside a multiplexer, which may have fewer colours.
  if (!isMultiplexed(env) && (env.WT_SESSION || MODERN_PROGRAMS.includes(env.TERM_PROGRAM ?? ""))) return 3;
  return /256|^tmux/.test(term) ? 2 : 1;
}

function hasStyledUnderlines(env: Environment): boolean {
  if (isMultiplexed(env)) return false;
  const named = MODERN_TERMS.test(env.TERM ?? "") || MODERN_PROGRAMS.includes(env.TERM_PROGRAM ?? "");
  return named || Number(env.VTE_VERSION) >= STYLED_UNDERLINE_VTE;
}

function imagesOf(env: Environment): ImageProtocol | "none" {
  if (isMultiplexed(env)) return "none";
  if (env.TERM === "xterm-kitty" || env.TERM === "xterm-ghostty") return "kitty";
  // SSH passes LC_TERMINAL on, and so does a terminal started from iTerm2, which names itself in TERM_PROGRAM.
  const isITerm = env.TERM_PROGRAM ? env.TERM_PROGRAM === "iTerm.app" : env.LC_TERMINAL === "iTerm2";
  return isITerm || env.TERM_PROGRAM === "WezTerm" ? "iterm2" : "none";
}

/** rxvt, Konsole and iTerm2 end `COLORFGBG` with the palette index of their background. */
function backgroundOf(env: Environment): Capabilities["background"] {
  const index = /;(\d+)$/.exec(env.COLORFGBG ?? "")?.[1];
  if (index === undefined) return undefined;
  return index === "7" || Number(index) > 8 ? "light" : "dark";
}

/** Whether Node passes on the sequences of a Windows console, such as the brackets of a paste. */
export function hasWindowsVtInput(nodeVersion: string): boolean {
  const [major, minor] = nodeVersion.split(".").map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** A length in cells: the stream's, else the variable's, else the fallback. A TTY that knows no size reports 0. */
export function lengthOf(reported: number | undefined, variable: string | undefined, fallback: number): number {
  return [reported, Number(variable)].find((length) => Number.isInteger(length) && (length as number) > 0) ?? fallback;
}
