/**
 * What a terminal makes of the sequences that cellwire writes, and no more: for holding recorded or diffed bytes against
 * a screen, with no package to install. It keeps no history, and does not rewrap on a resize.
 */
import { applySgr } from "../lib/style/sgr.ts";
import { FLAG_NAMES, type Style } from "../lib/style/style.ts";
import { tokenize } from "../lib/text/escapes.ts";
import { nextCluster, WIDTH } from "../lib/text/graphemes.ts";
import { blankRow, type Grid, type GridRow, styleWords } from "./grid.ts";

const KEPT = ["fg", "bg", ...FLAG_NAMES];

/** The parts of a style that an {@link Emulator} keeps. */
export function emulatedStyle(style: object): object {
  return Object.fromEntries(Object.entries(style).filter(([name, value]) => value && KEPT.includes(name)));
}

/** A style, and the pen that each SGR sequence so far has made of it. */
interface Pen {
  style: Style;
  words: string;
  next: Map<string, Pen>;
}

const PENS_KEPT = 4096;

/** A screen of cells that bytes are written to. */
export class Emulator {
  rows: Grid = [];
  /** The main screen, while the alternate one is shown. */
  private main: { rows: Grid; x: number; y: number } | undefined = undefined;
  private width = 0;
  private x = 0;
  private y = 0;
  /** The last row that scrolls. */
  private bottom = 0;
  /** The columns that scroll, from `left` up to `right`, while the mode for margins is on. */
  private margins: { left: number; right: number } | undefined = undefined;
  private wraps = true;
  private readonly pens = new Map<string, Pen>();
  private pen = this.penFor({});

  constructor(width: number, height: number) {
    this.resize(width, height);
  }

  get onAlternateScreen(): boolean {
    return this.main !== undefined;
  }

  /** Changes the size and blanks the screen, all of which an app then draws again. */
  resize(width: number, height: number): void {
    this.width = width;
    const blank = (): Grid => Array.from({ length: height }, () => blankRow(width));
    this.rows = blank();
    this.main &&= { rows: blank(), x: 0, y: 0 };
    [this.x, this.y, this.bottom] = [0, 0, height - 1];
  }

  /** A copy of the cells. */
  copy(): Grid {
    return this.rows.map(({ texts, styles }) => ({ texts: texts.slice(), styles: styles.slice() }));
  }

  /** Takes whole sequences. Returns whether they wrote or erased any cell. */
  write(output: string): boolean {
    let drew = false;
    for (const token of tokenize(output)) {
      if (token.type === "text") this.print(token.raw);
      else if (token.type === "control") this.control(token.raw);
      else if (token.type !== "csi") continue;
      else if (token.prefix === "?") this.setModes(token.parameters.split(";"), token.final);
      else if (token.prefix === "" && token.final === "m") this.setStyle(token.parameters);
      else if (token.prefix === "") this.edit(token.final, token.parameters.split(";").map(Number));
      drew ||= token.type === "text" || (token.type === "csi" && "JKXLM".includes(token.final));
    }
    return drew;
  }

  private print(text: string): void {
    const { width, pen } = this;
    for (let at = 0; at < text.length; ) {
      const step = nextCluster(text, at);
      const cluster = text.slice(at, step >>> 2);
      const cells = Math.min(step & WIDTH, width);
      at = step >>> 2;
      if (cells === 0) continue;
      if (this.x + cells > width && this.wraps) this.control("\n");
      const x = Math.min(this.x, width - cells);
      const row = this.rows[this.y];
      splitWide(row, x, x + cells);
      for (let cell = 0; cell < cells; cell++) {
        row.texts[x + cell] = cell === 0 ? cluster : "";
        row.styles[x + cell] = pen.words;
      }
      this.x = this.wraps ? x + cells : Math.min(x + cells, width - 1);
    }
  }

  private control(character: string): void {
    if (character === "\b") this.x = Math.max(0, Math.min(this.x, this.width - 1) - 1);
    if (character === "\r" || character === "\n") this.x = 0;
    if (character !== "\n") return;
    if (this.y === this.bottom) this.scroll(0, 1);
    else this.y = Math.min(this.y + 1, this.rows.length - 1);
  }

  private edit(final: string, [first, second]: number[]): void {
    const { rows, width, y } = this;
    const x = Math.min(this.x, width - 1);
    const count = first || 1;
    const moveTo = (column: number, row: number): void => {
      this.x = Math.max(0, Math.min(column, width - 1));
      this.y = Math.max(0, Math.min(row, rows.length - 1));
    };
    if (final === "H") moveTo((second || 1) - 1, count - 1);
    else if (final === "A" || final === "B") moveTo(x, final === "A" ? y - count : y + count);
    else if (final === "C" || final === "D") moveTo(final === "D" ? x - count : x + count, y);
    else if (final === "G") moveTo(count - 1, y);
    else if (final === "X") erase(rows[y], x, x + count);
    else if (final === "K") erase(rows[y], first ? 0 : x, first === 1 ? x + 1 : width);
    else if (final === "J" && (first === 0 || first === 2)) {
      for (let row = first ? 0 : y; row < rows.length; row++) erase(rows[row], row === y && !first ? x : 0, width);
    } else if (final === "L" || final === "M") {
      this.scroll(y, final === "M" ? count : -count);
      this.x = this.margins?.left ?? 0;
    } else if (final === "s" && this.margins) {
      this.margins = { left: count - 1, right: Math.min(second || width, width) };
      moveTo(0, 0);
    } else if (final === "r") {
      this.bottom = Math.min(second || rows.length, rows.length) - 1;
      moveTo(0, 0);
    }
  }

  /** Moves the rows from `top` on up by `distance`, or down if that is negative. */
  private scroll(top: number, distance: number): void {
    const { rows, bottom, margins } = this;
    const before = margins && this.copy();
    for (let left = Math.min(Math.abs(distance), bottom + 1 - top); left > 0; left--) {
      rows.splice(distance > 0 ? top : bottom, 1);
      rows.splice(distance > 0 ? bottom : top, 0, blankRow(this.width));
    }
    // Whole rows have moved, so what lies outside the margins is put back.
    before?.forEach(({ texts, styles }, y) => {
      for (let x = 0; margins && x < this.width; x++) {
        if (x < margins.left || x >= margins.right) [rows[y].texts[x], rows[y].styles[x]] = [texts[x], styles[x]];
      }
    });
  }

  private setModes(modes: string[], final: string): void {
    if (final !== "h" && final !== "l") return;
    if (modes.includes("7")) this.wraps = final === "h";
    if (modes.includes("69")) this.margins = final === "h" ? { left: 0, right: this.width } : undefined;
    if (!modes.includes("1049") || this.onAlternateScreen === (final === "h")) return;
    const { rows, x, y, main } = this;
    Object.assign(this, main ?? { rows: rows.map(() => blankRow(this.width)) });
    this.main = main ? undefined : { rows, x, y };
  }

  /** A frame switches between the same few styles hundreds of times, so each switch is worked out once. */
  private setStyle(parameters: string): void {
    const { style, next } = this.pen;
    this.pen = next.get(parameters) ?? this.penFor(applySgr(style, parameters));
    if (next.size < PENS_KEPT) next.set(parameters, this.pen);
  }

  private penFor(style: Style): Pen {
    const words = styleWords(emulatedStyle(style));
    const pen = this.pens.get(words) ?? { style, words, next: new Map() };
    if (this.pens.size === PENS_KEPT) this.pens.clear();
    this.pens.set(words, pen);
    return pen;
  }
}

/** Blanks the outer half of a wide cluster that lies across either end of the columns about to be written. */
function splitWide({ texts }: GridRow, from: number, to: number): void {
  if (texts[from] === "") texts[from - 1] = " ";
  if (texts[to] === "") texts[to] = " ";
}

function erase(row: GridRow, from: number, to: number): void {
  splitWide(row, from, to);
  row.texts.fill(" ", from, to);
  row.styles.fill("", from, to);
}
