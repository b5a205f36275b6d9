/** Independent terminal emulators behind one interface. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { IBufferCell, ITerminalAddon } from "@xterm/headless";
import type { GhosttyCell } from "ghostty-web";

const require = createRequire(import.meta.url);

/** `"default"`, a palette index or `"#rrggbb"`. */
export type EmulatedColor = string | number;

export interface EmulatedCell {
  /** Empty for a blank, a space, and the second half of a wide character. */
  text: string;
  /** 1, 2, or 0 for the second half of a wide character. */
  width: number;
  fg: EmulatedColor;
  bg: EmulatedColor;
  bold: boolean;
  dim: boolean;
  italic: boolean;
  underline: boolean;
  strikethrough: boolean;
  inverse: boolean;
}

export interface Emulator {
  write(data: string | Uint8Array): Promise<void>;
  resize(width: number, height: number): void;
  cell(x: number, y: number): EmulatedCell;
  /** The visible rows, right-trimmed. */
  lines(): string[];
  /** The scrollback, then the visible rows. */
  history(): string[];
  cursor(): { x: number; y: number };
  /** Receives the emulator's answers to queries. */
  onReply(listener: (data: string) => void): void;
  close(): void;
}

export interface EmulatorKind {
  name: string;
  open(width: number, height: number, options?: { scrollback?: number }): Promise<Emulator>;
}

const range = (length: number) => Array.from({ length }, (_, index) => index);
const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;
const trim = (line: string) => line.replace(/ +$/, "");

function xterm(name: string, addon?: () => ITerminalAddon, version?: string): EmulatorKind {
  async function open(cols: number, rows: number, { scrollback = 10_000 } = {}): Promise<Emulator> {
    const { Terminal } = require("@xterm/headless") as typeof import("@xterm/headless");
    const terminal = new Terminal({ cols, rows, scrollback, allowProposedApi: true, logLevel: "off" });
    if (addon) terminal.loadAddon(addon());
    if (version) terminal.unicode.activeVersion = version;
    const buffer = () => terminal.buffer.active;
    const line = (y: number) => trim(buffer().getLine(y)?.translateToString(true, 0, terminal.cols) ?? "");
    const color = (isDefault: boolean, isRgb: boolean, value: number) =>
      isDefault ? "default" : isRgb ? hex(value) : value;
    return {
      write(data) {
        // A write that follows user input is parsed at once; any other waits for a timer, which adds up.
        terminal.input("", true);
        return new Promise((done) => terminal.write(typeof data === "string" ? data : Uint8Array.from(data), done));
      },
      resize: (width, height) => terminal.resize(width, height),
      cell(x, y) {
        const cell = buffer()
          .getLine(buffer().baseY + y)
          ?.getCell(x) as IBufferCell;
        return {
          text: cell.getChars() === " " ? "" : cell.getChars(),
          width: cell.getWidth(),
          fg: color(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor()),
          bg: color(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor()),
          bold: !!cell.isBold(),
          dim: !!cell.isDim(),
          italic: !!cell.isItalic(),
          underline: !!cell.isUnderline(),
          strikethrough: !!cell.isStrikethrough(),
          inverse: !!cell.isInverse(),
        };
      },
      lines: () => range(terminal.rows).map((y) => line(buffer().baseY + y)),
      history: () => range(buffer().baseY + terminal.rows).map(line),
      cursor: () => ({ x: Math.min(buffer().cursorX, terminal.cols - 1), y: buffer().cursorY }),
      onReply: (listener) => terminal.onData((data) => data && listener(data)),
      close: () => terminal.dispose(),
    };
  }
  return { name, open };
}

function graphemesAddon(): ITerminalAddon {
  // The addon reads its table from the start of a Buffer's memory, which is wrong for a pooled Buffer.
  const { poolSize } = Buffer;
  Buffer.poolSize = 0;
  const addon = new (require("@xterm/addon-unicode-graphemes").UnicodeGraphemesAddon)();
  Buffer.poolSize = poolSize;
  return addon;
}

// Ghostty reports only resolved RGB, so each palette entry and both defaults get a value that maps back.
const PALETTE_BASE = 0x07fb00;
const DEFAULT_FG = 0x07fa03;
const DEFAULT_BG = 0x07fa05;
/** How Ghostty's built-in palette starts: four bytes an entry. */
const BUILT_IN_PALETTE = Buffer.from("1d1f2100cc666600b5bd6800", "hex");

/** Its options reach only 16 entries and it ignores OSC 4, so the table is replaced in the instance's memory. */
function replacePalette({ buffer }: WebAssembly.Memory): void {
  const memory = Buffer.from(buffer);
  for (let at = memory.indexOf(BUILT_IN_PALETTE); at >= 0; at = memory.indexOf(BUILT_IN_PALETTE, at)) {
    for (const index of range(256)) memory.writeUIntBE(PALETTE_BASE + index, at + index * 4, 3);
  }
}

function ghosttyColor(red: number, green: number, blue: number): EmulatedColor {
  const rgb = (red << 16) | (green << 8) | blue;
  if (rgb === DEFAULT_FG || rgb === DEFAULT_BG) return "default";
  return rgb >> 8 === PALETTE_BASE >> 8 ? blue : hex(rgb);
}

let ghosttyModule: WebAssembly.Module | undefined;

async function openGhostty(width: number, height: number, { scrollback = 10_000 } = {}): Promise<Emulator> {
  const { Ghostty, CellFlags } = await import("ghostty-web");
  ghosttyModule ??= new WebAssembly.Module(readFileSync(require.resolve("ghostty-web/ghostty-vt.wasm")));
  // Terminals that share an instance see each other's freed memory.
  const instance = new WebAssembly.Instance(ghosttyModule, { env: { log() {} } });
  replacePalette(instance.exports.memory as WebAssembly.Memory);
  // The limit is in bytes.
  const config = { scrollbackLimit: scrollback * 4096, fgColor: DEFAULT_FG, bgColor: DEFAULT_BG };
  const terminal = new Ghostty(instance).createTerminal(width, height, config);

  let viewport: GhosttyCell[] | undefined;
  let reply: ((data: string) => void) | undefined;
  function cellAt(x: number, y: number): GhosttyCell {
    if (!viewport) {
      terminal.update();
      viewport = terminal.getViewport();
    }
    return viewport[y * terminal.cols + x];
  }
  function textOf(cell: GhosttyCell, cluster: () => string): string {
    if (cell.width === 0) return "";
    if (cell.grapheme_len === 0) return String.fromCodePoint(cell.codepoint || 0x20);
    // The wrapper keeps a view of WASM memory, which is detached whenever that memory grows.
    Object.assign(terminal, { graphemeBuffer: null });
    return cluster();
  }
  const visible = (x: number, y: number) => textOf(cellAt(x, y), () => terminal.getGraphemeString(y, x));
  const lines = () =>
    range(terminal.rows).map((y) => trim(range(terminal.cols).reduce((row, x) => row + visible(x, y), "")));
  function scrolledOff(y: number): string {
    const cells = terminal.getScrollbackLine(y) ?? [];
    return trim(cells.map((cell, x) => textOf(cell, () => terminal.getScrollbackGraphemeString(y, x))).join(""));
  }

  return {
    async write(data) {
      if (data.length > 0) terminal.write(data);
      viewport = undefined;
      while (reply && terminal.hasResponse()) reply(terminal.readResponse() ?? "");
    },
    resize(columns, rows) {
      terminal.resize(columns, rows);
      viewport = undefined;
    },
    cell(x, y) {
      const cell = cellAt(x, y);
      const text = visible(x, y);
      return {
        text: text === " " ? "" : text,
        width: cell.width,
        fg: ghosttyColor(cell.fg_r, cell.fg_g, cell.fg_b),
        bg: ghosttyColor(cell.bg_r, cell.bg_g, cell.bg_b),
        bold: !!(cell.flags & CellFlags.BOLD),
        dim: !!(cell.flags & CellFlags.FAINT),
        italic: !!(cell.flags & CellFlags.ITALIC),
        underline: !!(cell.flags & CellFlags.UNDERLINE),
        strikethrough: !!(cell.flags & CellFlags.STRIKETHROUGH),
        inverse: !!(cell.flags & CellFlags.INVERSE),
      };
    },
    lines,
    history() {
      const screen = lines();
      return [...range(terminal.getScrollbackLength()).map(scrolledOff), ...screen];
    },
    cursor() {
      const { x, y } = terminal.getCursor();
      return { x, y };
    },
    onReply(listener) {
      reply = listener;
    },
    // The whole instance is garbage once it is dropped.
    close() {},
  };
}

/** xterm.js with each of its three width tables, then Ghostty. */
export const emulators: EmulatorKind[] = [
  xterm("xterm"),
  xterm("xterm unicode11", () => new (require("@xterm/addon-unicode11").Unicode11Addon)(), "11"),
  xterm("xterm graphemes", graphemesAddon),
  { name: "ghostty", open: openGhostty },
];
