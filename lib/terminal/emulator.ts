/** xterm.js without a display: it turns a program's output into cells, and answers the program's queries. */

import { StringDecoder } from "node:string_decoder";
import type { IFunctionIdentifier, Terminal } from "@xterm/headless";
import { loadPeers } from "../node/peers.ts";
import { paletteRgb } from "../style/color.ts";
import { createWidths } from "../text/emulator-widths.ts";
import { UNSAFE_CHARACTERS } from "../text/graphemes.ts";
import { colorReply, unknownModeReply } from "../text/sequences.ts";
import type { InputModes } from "./input.ts";

/** The colours of the text and of the ground behind it, as 0xRRGGBB. */
export interface Colors {
  readonly text: number;
  readonly background: number;
}

export const ON_DARK: Colors = { text: 0xe5e5e5, background: 0x000000 };
export const ON_LIGHT: Colors = { text: 0x000000, background: 0xffffff };

/** The numbers of the private modes that xterm.js does not report. */
const SHOW_CURSOR = 25;
const MOUSE_ENCODINGS: Readonly<Record<number, InputModes["mouseEncoding"]>> = {
  1005: "utf8",
  1006: "sgr",
  1015: "urxvt",
};
const MOUSE_IN_PIXELS = 1016;

const LONGEST_TITLE = 1024;

/** Characters that cellwire never draws. The emulator would give each a cell. Controls and surrogates are left alone. */
const INVISIBLE = new RegExp(`(?=[\\xad\\u061c-\\u206f\\ufeff-\\uffff])(?:${UNSAFE_CHARACTERS.source})`, "gu");
const MAY_BE_INVISIBLE = /[\xad\u061c-\u206f\ufeff-\uffff]/;

/** The parts of xterm.js's inside that are used. */
interface Core {
  /** The cursor, which can be moved here even if the output so far ends in the middle of a sequence. */
  readonly buffer: { x: number; y: number };
  readonly buffers: Record<"normal" | "alt", { _memoryCleanupQueue?: { clear(): void } }>;
  /** A handler here can change a sequence's parameters. */
  registerCsiHandler(id: IFunctionIdentifier, handler: (params: { params: Int32Array }) => boolean): unknown;
}

/** One emulated terminal. */
export class Emulator {
  readonly terminal: Terminal;
  /** What a program that asks is told. */
  colors = ON_DARK;
  title = "";
  cursorShown = true;
  private mouseEncoding: InputModes["mouseEncoding"] = "bytes";
  private modifyOtherKeys = false;
  private replies = "";
  private rang = false;
  private readonly decoder = new StringDecoder();

  constructor(width: number, height: number, scrollback: number) {
    const { Terminal } = loadPeers("@xterm/headless")["@xterm/headless"];
    const terminal = new Terminal({
      cols: width,
      rows: height,
      scrollback,
      allowProposedApi: true,
      // Otherwise a narrower screen cuts the end off the cursor's line.
      reflowCursorLine: true,
      // Otherwise it reports malformed output on the console.
      logLevel: "off",
      windowOptions: { getWinSizeChars: true, pushTitle: true, popTitle: true },
    });
    this.terminal = terminal;
    terminal.unicode.register(createWidths());
    terminal.unicode.activeVersion = "cellwire";
    terminal.onData((reply) => {
      this.replies += reply;
    });
    terminal.onBell(() => {
      this.rang = true;
    });
    terminal.onTitleChange((title) => {
      this.title = title.slice(0, LONGEST_TITLE);
    });
    // A link is shown as its text alone.
    terminal.parser.registerOscHandler(8, () => true);
    this.followModes();
    this.answerColors();
    this.limitCounts();
  }

  /** How the program has asked for its input. */
  get modes(): InputModes {
    const { applicationCursorKeysMode, bracketedPasteMode, sendFocusMode, mouseTrackingMode } = this.terminal.modes;
    return {
      applicationCursor: applicationCursorKeysMode,
      bracketedPaste: bracketedPasteMode,
      focusReports: sendFocusMode,
      mouse: mouseTrackingMode,
      mouseEncoding: this.mouseEncoding,
      modifyOtherKeys: this.modifyOtherKeys,
    };
  }

  /** Parses output before it returns. Gives the answers to any queries in it, and whether it rang the bell. */
  parse(bytes: Uint8Array): { replies: string; rang: boolean } {
    const text = this.decoder.write(bytes);
    this.replies = "";
    this.rang = false;
    // xterm.js parses the first write after input at once. Any other waits for a timer, in a queue that can grow.
    this.terminal.input("", true);
    this.terminal.write(MAY_BE_INVISIBLE.test(text) ? text.replace(INVISIBLE, "") : text);
    return { replies: this.replies, rang: this.rang };
  }

  /** Changes the size. xterm.js wraps the lines anew but leaves the cursor's column, so the cursor is put back in its text. */
  resize(width: number, height: number): void {
    const { terminal } = this;
    const { active } = terminal.buffer;
    const continues = (row: number): boolean => row < active.length && active.getLine(row)?.isWrapped === true;
    // A wide character that did not fit leaves the last column empty.
    const columnsIn = (row: number): number => {
      const last = active.getLine(row)?.getCell(terminal.cols - 1);
      const gap =
        last?.getWidth() === 1 &&
        last.getCode() === 0 &&
        active
          .getLine(row + 1)
          ?.getCell(0)
          ?.getWidth() === 2;
      return terminal.cols - Number(gap);
    };
    let row = active.baseY + active.cursorY;
    let offset = active.cursorX;
    while (row > 0 && continues(row)) offset += columnsIn(--row);
    const lineStart =
      active.type === "normal" ? terminal.registerMarker(row - active.baseY - active.cursorY) : undefined;
    terminal.resize(width, height);
    // xterm.js would now trim each row's spare memory on a timer, and warn on the console whenever the machine is busy.
    for (const name of ["normal", "alt"] as const) this.core.buffers[name]._memoryCleanupQueue?.clear();
    if (!lineStart) return;
    for (row = Math.max(0, lineStart.line); continues(row + 1) && offset >= columnsIn(row); row++)
      offset -= columnsIn(row);
    lineStart.dispose();
    this.core.buffer.x = Math.min(offset, terminal.cols);
    this.core.buffer.y = Math.max(0, Math.min(row - active.baseY, terminal.rows - 1));
  }

  private get core(): Core {
    return (this.terminal as unknown as { _core: Core })._core;
  }

  /** A handler that returns false leaves the sequence to xterm.js as well. */
  private followModes(): void {
    const { parser } = this.terminal;
    for (const final of ["h", "l"]) {
      parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        const on = final === "h";
        for (const mode of modes) {
          const encoding = MOUSE_ENCODINGS[mode as number];
          if (mode === SHOW_CURSOR) this.cursorShown = on;
          else if (encoding && on) this.mouseEncoding = encoding;
          else if (encoding === this.mouseEncoding) this.mouseEncoding = "bytes";
        }
        return false;
      });
    }
    // A pane knows the mouse's cell and no more, so this mode is reported as unknown.
    parser.registerCsiHandler({ prefix: "?", intermediates: "$", final: "p" }, ([mode]) => {
      if (mode === MOUSE_IN_PIXELS) this.replies += unknownModeReply(mode);
      return mode === MOUSE_IN_PIXELS;
    });
    parser.registerCsiHandler({ prefix: ">", final: "m" }, ([resource, level = 0]) => {
      if (resource === 4 || resource === 0) this.modifyOtherKeys = level !== 0;
      return true;
    });
    const softReset = (): boolean => {
      this.cursorShown = true;
      this.modifyOtherKeys = false;
      return false;
    };
    parser.registerCsiHandler({ intermediates: "!", final: "p" }, softReset);
    parser.registerEscHandler({ final: "c" }, () => {
      this.mouseEncoding = "bytes";
      return softReset();
    });
  }

  /** OSC 4 asks for colours of the palette, 10 for the text's, 11 for the background's and 12 for the cursor's. */
  private answerColors(): void {
    const { parser } = this.terminal;
    const answer = (subject: string, color: number): void => {
      const channels = color.toString(16).padStart(6, "0").match(/../g) as string[];
      this.replies += colorReply(
        subject,
        channels.map((channel) => channel + channel),
      );
    };
    parser.registerOscHandler(4, (data) => {
      for (const [, index] of data.matchAll(/\b(\d{1,3});\?/g)) {
        if (Number(index) < 256) answer(`4;${index}`, paletteRgb(Number(index)));
      }
      return true;
    });
    for (const first of [10, 11, 12]) {
      parser.registerOscHandler(first, (data) => {
        for (const [offset, asked] of data.split(";", 13 - first).entries()) {
          if (asked === "?") answer(`${first + offset}`, this.colors[first + offset === 11 ? "background" : "text"]);
        }
        return true;
      });
    }
  }

  /** xterm.js loops as often as these sequences say, up to two billion times. More than fills the screen is cut. */
  private limitCounts(): void {
    const { terminal } = this;
    const limit = (finals: string, most: () => number): void => {
      for (const final of finals) {
        this.core.registerCsiHandler({ final }, ({ params }) => {
          params[0] = Math.min(params[0], most());
          return false;
        });
      }
    };
    // Scrolling, inserting and deleting rows; moving by tab stops; repeating a character.
    limit("STLM", () => terminal.rows);
    limit("IZ", () => terminal.cols);
    limit("b", () => terminal.rows * terminal.cols);
  }
}
