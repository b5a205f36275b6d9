/** One line of a program's output, which later output may write over. */
import { nextCluster, WIDTH } from "../../text/graphemes.ts";
import type { Run } from "./runs.ts";

/** The style and link that text is written in. */
export type Pen = Omit<Run, "text">;

const BLANK: Pen = {};

/** Collects text into runs, starting a new run only where the pen changes. */
export class RunJoiner {
  readonly runs: Run[] = [];
  private pen = BLANK;

  add(text: string, pen: Pen): void {
    const { runs } = this;
    if (runs.length > 0 && (pen === this.pen || looksAlike(pen, this.pen))) runs[runs.length - 1].text += text;
    else runs.push({ ...pen, text });
    this.pen = pen;
  }

  endLine(): void {
    this.add("\n", this.pen);
  }
}

function looksAlike(first: Pen, second: Pen): boolean {
  for (const name in first) if (first[name as keyof Pen] !== second[name as keyof Pen]) return false;
  for (const name in second) if (first[name as keyof Pen] !== second[name as keyof Pen]) return false;
  return true;
}

/** Most lines are only added to, and stay in the pieces that were written. The first edit splits a line into cells. */
export class OutputLine {
  width = 0;
  /** The pieces; or, once split, a grapheme for each cell, with `""` in the second cell of a wide one. */
  private texts: string[] = [];
  private pens: Pen[] = [];
  private isSplit = false;

  /** Writes safe text that takes `width` cells. */
  write(column: number, text: string, width: number, pen: Pen): void {
    if (column > this.width) this.write(this.width, " ".repeat(column - this.width), column - this.width, BLANK);
    if (column === this.width && !this.isSplit) {
      this.texts.push(text);
      this.pens.push(pen);
    } else {
      this.cutAt(column);
      this.cutAt(column + width);
      this.fill(column, text, pen);
    }
    this.width = Math.max(this.width, column + width);
  }

  /** Blanks the columns from `from` up to `to`. Blanks at the end of the line are not kept. */
  erase(from: number, to: number): void {
    if (from >= this.width) return;
    if (to < this.width) this.write(from, " ".repeat(to - from), to - from, BLANK);
    else {
      if (from > 0) this.cutAt(from);
      else this.isSplit = false;
      this.width = this.texts.length = this.pens.length = from;
    }
  }

  /** The grapheme that covers a column of the line, and the columns where it starts and ends. */
  cellAt(column: number): { glyph: string; pen: Pen; start: number; end: number } {
    this.split();
    const { texts } = this;
    const start = texts[column] === "" ? column - 1 : column;
    return { glyph: texts[start], pen: this.pens[start], start, end: start + (texts[start + 1] === "" ? 2 : 1) };
  }

  addTo(joiner: RunJoiner): void {
    for (let at = 0; at < this.texts.length; at++) joiner.add(this.texts[at], this.pens[at]);
  }

  /** Blanks a wide grapheme that lies on both sides of a column's left edge. */
  private cutAt(column: number): void {
    this.split();
    if (column < this.width && this.texts[column] === "") this.texts[column - 1] = this.texts[column] = " ";
  }

  private split(): void {
    if (this.isSplit) return;
    const { texts, pens } = this;
    this.isSplit = true;
    this.texts = [];
    this.pens = [];
    for (let at = 0; at < texts.length; at++) this.fill(this.texts.length, texts[at], pens[at]);
  }

  private fill(from: number, text: string, pen: Pen): void {
    const { texts, pens } = this;
    for (let at = 0, column = from; at < text.length; ) {
      const step = nextCluster(text, at);
      pens[column] = pen;
      texts[column++] = text.slice(at, step >>> 2);
      if ((step & WIDTH) === 2) {
        pens[column] = pen;
        texts[column++] = "";
      }
      at = step >>> 2;
    }
  }
}
