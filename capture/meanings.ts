/** What escape sequences and controls do, in words. No text of the stream is repeated here, so all of it is safe to print. */
import { FLAG_OFF, readSgr, type SgrStep } from "../lib/style/sgr.ts";
import { FLAG_NAMES } from "../lib/style/style.ts";
import type { Token } from "../lib/text/escapes.ts";

type Table<Value = string> = Record<string, Value | undefined>;

const CONTROLS: Table = {
  "\x07": "bell",
  "\b": "cursor left 1",
  "\t": "next tab stop",
  "\n": "line feed",
  "\r": "cursor to column 1",
  "\x0e": "shift to character set G1",
  "\x0f": "shift to character set G0",
};

const ESCAPES: Table = {
  "7": "save cursor",
  "8": "restore cursor",
  "=": "application keypad",
  ">": "numeric keypad",
  "\\": "string terminator",
  "(0": "line-drawing character set",
  "(B": "ASCII character set",
  c: "reset the terminal",
  D: "cursor down, scrolling at the bottom",
  E: "next line",
  H: "set tab stop",
  M: "cursor up, scrolling at the top",
};

const PRIVATE_MODES: Table = {
  1: "application cursor keys",
  6: "origin mode",
  7: "autowrap",
  12: "cursor blinking",
  25: "cursor",
  47: "alternate screen",
  69: "left and right margins",
  80: "sixel display mode",
  1000: "mouse buttons",
  1002: "mouse drags",
  1003: "mouse motion",
  1004: "focus events",
  1006: "SGR mouse reports",
  1047: "alternate screen",
  1049: "alternate screen",
  2004: "bracketed paste",
  2026: "synchronized output",
  2027: "grapheme clustering",
  2031: "colour scheme reports",
  2048: "resize reports",
};

const OPERATING_COMMANDS: Table = {
  0: "window title",
  1: "icon name",
  2: "window title",
  4: "palette colour",
  7: "working directory",
  9: "notification",
  10: "foreground colour",
  11: "background colour",
  12: "cursor colour",
  52: "clipboard",
  99: "notification",
  133: "shell prompt mark",
  777: "notification",
  1337: "iTerm2 command or image",
};

const WINDOW_COMMANDS: Table = {
  14: "ask for the window's size in pixels",
  16: "ask for a cell's size in pixels",
  18: "ask for the window's size in cells",
  22: "save the window title",
  23: "restore the window title",
};

const OTHER_STYLES: Table = {
  5: "blink",
  8: "hidden",
  25: "blink off",
  28: "hidden off",
  53: "overline",
  55: "overline off",
  58: "underline colour",
};

const CURSOR_SHAPES = ["default", "blinking block", "block", "blinking underline", "underline", "blinking bar", "bar"];

const counted = (verb: string, noun: string) => (count: number) => `${verb} ${count} ${noun}${count === 1 ? "" : "s"}`;

/** By prefix and final. Each gets its first parameter as a count, then all of them with 0 for one left out. */
const SEQUENCES: Table<(count: number, numbers: number[]) => string | undefined> = {
  A: (count) => `cursor up ${count}`,
  B: (count) => `cursor down ${count}`,
  C: (count) => `cursor right ${count}`,
  D: (count) => `cursor left ${count}`,
  E: (count) => `cursor down ${count}, to column 1`,
  F: (count) => `cursor up ${count}, to column 1`,
  G: (count) => `cursor to column ${count}`,
  H: (row, [, column]) => `cursor to row ${row}, column ${column || 1}`,
  f: (row, [, column]) => `cursor to row ${row}, column ${column || 1}`,
  d: (count) => `cursor to row ${count}`,
  J: (_, [part]) => ["erase below", "erase above", "erase the screen", "erase the scrollback"][part],
  K: (_, [part]) => ["erase to the end of the line", "erase to the start of the line", "erase the line"][part],
  L: counted("insert", "line"),
  M: counted("delete", "line"),
  "@": counted("insert", "cell"),
  P: counted("delete", "cell"),
  X: counted("erase", "cell"),
  S: counted("scroll up", "line"),
  T: counted("scroll down", "line"),
  b: counted("repeat the last character", "time"),
  r: (top, [, bottom]) =>
    top === 1 && !bottom ? "scroll region: the whole screen" : `scroll region: rows ${top} to ${bottom || "the last"}`,
  s: (left, [first, right]) =>
    first || right
      ? `margins: columns ${left} to ${right || "the last"}`
      : "save cursor, or with margins on, reset them",
  u: () => "restore cursor",
  c: () => "ask for device attributes",
  ">c": () => "ask for the terminal's type",
  ">q": () => "ask for the terminal's name",
  n: (kind) => (kind === 6 ? "ask where the cursor is" : "ask for status"),
  t: (kind) => WINDOW_COMMANDS[kind] ?? "window command",
  " q": (_, [shape]) => `cursor shape ${CURSOR_SHAPES[shape || 0] ?? shape}`,
  h: (mode) => (mode === 8 ? "the terminal orders right-to-left text" : `mode ${mode} on`),
  l: (mode) => (mode === 8 ? "right-to-left text is already in order" : `mode ${mode} off`),
  "?h": (_, modes) => modes.map((mode) => `${modeName(mode)} on`).join(", "),
  "?l": (_, modes) => modes.map((mode) => `${modeName(mode)} off`).join(", "),
  "?$p": (mode) => `ask about ${modeName(mode)}`,
  ">m": (_, [, level]) => (level ? `modifyOtherKeys level ${level}` : "modifyOtherKeys off"),
  "?u": () => "ask about the kitty keyboard protocol",
  ">u": (_, [flags]) => `kitty keyboard: push flags ${flags}`,
  "<u": () => "kitty keyboard: pop flags",
};

function modeName(mode: number): string {
  return PRIVATE_MODES[mode] ?? `private mode ${mode}`;
}

/** What a token does. */
export function meaningOf(token: Token): string {
  switch (token.type) {
    case "text":
      return "text";
    case "control":
      return CONTROLS[token.raw] ?? "control character";
    case "escape":
      return ESCAPES[token.final] ?? "unknown or unfinished escape";
    case "csi": {
      if (token.final === "m" && !token.prefix) return readSgr(token.parameters).map(describeStyle).join(", ");
      const numbers = token.parameters.split(";").map((field) => Number.parseInt(field, 10) || 0);
      return SEQUENCES[token.prefix + token.final]?.(numbers[0] || 1, numbers) ?? "unknown control sequence";
    }
    case "osc": {
      const command = Number.parseInt(token.data, 10);
      if (command === 8) return /^8;[^;]*;$/.test(token.data) ? "end of link" : "start of link";
      const name = OPERATING_COMMANDS[command] ?? "unknown operating system command";
      return token.data.endsWith(";?") ? `ask for the ${name}` : name;
    }
    case "dcs":
      return /^[\d;]*q/.test(token.data) ? `sixel image, ${token.data.length} bytes` : "device control string";
    default:
      return token.type === "apc" && token.data.startsWith("G")
        ? `kitty graphics, ${token.data.length} bytes`
        : "application string";
  }
}

function describeStyle({ code, style }: SgrStep): string {
  if (code === 0) return "reset style";
  if (!style) return OTHER_STYLES[code] ?? `unknown style ${code}`;
  if (FLAG_OFF.includes(code)) return `${Object.keys(style).join(" and ")} off`;
  if (typeof style.underline === "string") return `${style.underline} underline`;
  const color = String(style.fg ?? style.bg ?? style.underlineColor ?? "default").replace(/^ansi256\((\d+)\)$/, "$1");
  if ("underlineColor" in style) return `underline colour ${color}`;
  return FLAG_NAMES.find((name) => style[name]) ?? `${"fg" in style ? "foreground" : "background"} ${color}`;
}
