/**
 * Reading a program's output as a terminal would show it. `"pull 5%\rpull 99%"` is `pull 99%`, and a man page's
 * `"N\bN"` is a bold N. The cursor moves only within the text, which has no right edge.
 */
import { applySgr } from "../../style/sgr.ts";
import type { Style } from "../../style/style.ts";
import { type Token, tokenize } from "../../text/escapes.ts";
import { graphemeEnd, plainWidth } from "../../text/graphemes.ts";
import { safeText, TAB_STOP } from "../../text/safe.ts";
import { OutputLine, type Pen, RunJoiner } from "./output-line.ts";
import type { Run } from "./runs.ts";

/** Stands in for a terminal's width where a sequence would add or erase any number of blanks, as `CSI 9999 C` does. */
const WIDEST_ROW = 512;

/**
 * The styled text and links that a string with escapes leaves on a terminal, in time that is linear in its length.
 * Returns, backspaces, relative moves and erasing take effect. Every other sequence is dropped.
 */
export function parseAnsi(source: string): Run[] {
  const page = new Page();
  for (const token of tokenize(source)) page.take(token);
  return page.runs();
}

/** Lines of output, and a cursor among them. */
class Page {
  private readonly lines = [new OutputLine()];
  private row = 0;
  private column = 0;
  private saved = { row: 0, column: 0 };
  private pen: Pen = { link: undefined };
  /** What each SGR sequence sets. Output repeats a few of them many times. */
  private readonly changes = new Map<string, Style>();
  /** The column after the last text, as long as only backspaces have followed that text; else -1. */
  private textEnd = -1;

  take(token: Token): void {
    if (token.type === "text") this.text(token.raw);
    else if (token.raw === "\b") this.moveTo(this.row, this.column - 1);
    else {
      this.textEnd = -1;
      if (token.type === "control") this.control(token.raw);
      else if (token.type === "csi" && !token.prefix) this.command(token.final, token.parameters);
      else if (token.raw === "\x1b7") this.command("s", "");
      else if (token.raw === "\x1b8") this.command("u", "");
      else if (token.type === "osc" && token.data.startsWith("8;"))
        this.pen = { ...this.pen, link: token.data.split(";").slice(2).join(";") || undefined };
    }
  }

  runs(): Run[] {
    const { lines } = this;
    // Lines that were erased below the cursor are no longer part of the output.
    while (lines.length > this.row + 1 && lines[lines.length - 1].width === 0) lines.pop();
    const joiner = new RunJoiner();
    for (let row = 0; row < lines.length; row++) {
      if (row > 0) joiner.endLine();
      lines[row].addTo(joiner);
    }
    return joiner.runs;
  }

  private text(text: string): void {
    const width = plainWidth(text);
    if (width < 0) {
      for (const [index, line] of safeText(text).split("\n").entries()) {
        if (index > 0) this.control("\n");
        if (line) this.text(line);
      }
      return;
    }
    const struck = this.column < this.textEnd ? this.overstrike(text) : 0;
    if (struck === 0) this.write(text, width, this.pen);
    else if (struck < text.length) this.text(text.slice(struck));
  }

  /** As in nroff, a character struck over itself is bold, and with `_` is underlined. Returns the length it took. */
  private overstrike(text: string): number {
    const over = text.slice(0, graphemeEnd(text, 0));
    const { glyph: under, pen, start, end } = this.lines[this.row].cellAt(this.column);
    if (end !== this.textEnd || over === " " || under === " ") return 0;
    if (over !== under && over !== "_" && under !== "_") return 0;
    const glyph = over === "_" ? under : over;
    this.column = start;
    this.write(glyph, plainWidth(glyph), over === under ? { ...pen, bold: true } : { ...pen, underline: true });
    return over.length;
  }

  private write(text: string, width: number, pen: Pen): void {
    this.lines[this.row].write(this.column, text, width, pen);
    this.column += width;
    this.textEnd = this.column;
  }

  private control(character: string): void {
    if (character === "\r") this.column = 0;
    else if (character === "\n") {
      this.column = 0;
      if (++this.row === this.lines.length) this.lines.push(new OutputLine());
    } else if (character === "\t") {
      const stop = this.column + TAB_STOP - (this.column % TAB_STOP);
      // A tab passes over what is there.
      this.column = Math.max(this.column, Math.min(stop, this.lines[this.row].width));
      if (this.column < stop) this.write(" ".repeat(stop - this.column), stop - this.column, this.pen);
    }
  }

  private command(final: string, parameters: string): void {
    const { row, column } = this;
    const number = Number.parseInt(parameters, 10) || 0;
    const count = Math.max(number, 1);
    if (final === "m") this.setStyle(parameters);
    else if (final === "A") this.moveTo(row - count, column);
    else if (final === "B") this.moveTo(row + count, column);
    else if (final === "C") this.moveTo(row, column + count);
    else if (final === "D") this.moveTo(row, column - count);
    else if (final === "E") this.moveTo(row + count, 0);
    else if (final === "F") this.moveTo(row - count, 0);
    else if (final === "G" || final === "`") this.moveTo(row, count - 1);
    else if (final === "s") this.saved = { row, column };
    else if (final === "u") this.moveTo(this.saved.row, this.saved.column);
    else if (final === "X") this.lines[row].erase(column, column + Math.min(count, WIDEST_ROW));
    else if (final === "K") this.eraseInLine(number);
    else if (final === "J" && number === 0) {
      this.eraseInLine(0);
      this.lines.length = row + 1;
    }
  }

  private setStyle(parameters: string): void {
    const change = this.changes.get(parameters) ?? applySgr({}, parameters);
    this.changes.set(parameters, change);
    this.pen = { ...this.pen, ...change };
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(0, Math.min(row, this.lines.length - 1));
    this.column = Math.max(0, Math.min(column, Math.max(this.lines[this.row].width, WIDEST_ROW)));
  }

  /** 0 erases from the cursor on, 1 up to the cursor, and 2 the whole line. */
  private eraseInLine(part: number): void {
    const { row, column } = this;
    if (part === 1) this.lines[row].erase(Math.max(0, column - WIDEST_ROW), column + 1);
    else if (part <= 2) this.lines[row].erase(part === 0 ? column : 0, Infinity);
    this.moveTo(row, column);
  }
}

const PARSED_KEPT = 1 << 20;

/** Remembers what {@link parseAnsi} gave, for up to a million characters or the one last string. */
export class AnsiCache {
  private readonly parsed = new Map<string, Run[]>();
  private size = 0;

  /** The runs of `source`. */
  parse(source: string): Run[] {
    let runs = this.parsed.get(source);
    if (!runs) {
      if (this.size > PARSED_KEPT) {
        this.parsed.clear();
        this.size = 0;
      }
      runs = parseAnsi(source);
      this.parsed.set(source, runs);
      this.size += source.length + 64;
    }
    return runs;
  }
}
