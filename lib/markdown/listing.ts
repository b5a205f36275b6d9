/** Lines of code: highlighted, numbered if asked, and wrapped rather than cut. */
import { type Color, type LineSource, type Run, symbols, type TextSection, textWidth } from "../api.ts";
import { fold, foldedHeight } from "./fold.ts";
import { highlighter, type LineColors } from "./highlight/highlighter.ts";
import { codeLine, onBackground, spaces } from "./rows.ts";
import { Stack } from "./stack.ts";

/** How a {@link Listing} looks. */
export interface ListingLook {
  language: string | undefined;
  /** The number of the first line, if lines are numbered. */
  firstLine?: number;
  tabSize?: number;
  /** Blank columns at the left. Line numbers grow into them, so that the code stays where it is. */
  indent?: number;
  /** One colour for all of it, in place of highlighting. */
  fg?: Color;
  bg?: Color;
}

/** Code that can be cut short and added to, at a cost that does not depend on what stays. */
export class Listing implements LineSource {
  readonly immutable = true;
  private readonly lines: string[] = [];
  /** The width of the widest line up to each. */
  private readonly widest: number[] = [];
  private readonly stack = new Stack();
  private readonly look: ListingLook;
  private readonly colors: LineColors;

  constructor(look: ListingLook) {
    this.look = look;
    this.colors = highlighter(look.language).open((index) => this.lines[index]);
  }

  /** How many lines it has. */
  get length(): number {
    return this.lines.length;
  }

  get width(): number {
    return this.gutter(Infinity) + (this.widest.at(-1) ?? 0);
  }

  /** Replaces the lines from `index` on. */
  replace(index: number, lines: readonly string[]): void {
    this.lines.length = this.widest.length = index;
    this.stack.forget(index);
    this.colors.forget(index);
    for (const line of lines) {
      const safe = codeLine(line, this.look.tabSize);
      this.lines.push(safe);
      this.widest.push(Math.max(this.widest.at(-1) ?? 0, textWidth(safe)));
    }
  }

  height(width: number): number {
    const room = width - this.gutter(width);
    return this.stack.measure(`${width} ${room}`, this.length, (index) => foldedHeight(this.lines[index], room));
  }

  line(row: number, width: number): readonly Run[] {
    this.height(width);
    return this.stack.row(row, (index) => {
      const { firstLine, fg, bg } = this.look;
      const gutter = this.gutter(width);
      const line = fg ? [{ text: this.lines[index], fg }] : this.colors.runs(index);
      return fold(line, width - gutter).map((runs, part) => {
        if (firstLine === undefined || gutter === 0) return onBackground([spaces(gutter), ...runs], width, bg);
        const text = `${part === 0 ? firstLine + index : ""} ${symbols("│")} `.padStart(gutter);
        return onBackground([{ text, fg: "muted", decoration: true }, ...runs], width, bg);
      });
    });
  }

  sections(width: number): readonly TextSection[] {
    this.height(width);
    return this.stack.sections((index) => [{ top: 0, text: this.lines[index] }]);
  }

  /** The lines from one index up to another. */
  part(from: number, to: number): LineSource {
    const top = (index: number, width: number): number => {
      this.height(width);
      return this.stack.top(Math.min(index, this.length));
    };
    return {
      width: this.width,
      height: (width) => top(to, width) - top(from, width),
      line: (row, width) => this.line(top(from, width) + row, width),
    };
  }

  /** The columns left of the code. They are given up when they would leave it none to speak of. */
  private gutter(width: number): number {
    const { firstLine, indent = 0 } = this.look;
    const digits = String((firstLine ?? 0) + Math.max(0, this.length - 1)).length;
    const wanted = firstLine === undefined ? indent : Math.max(indent + 1, digits) + 3;
    return wanted + 2 <= width ? wanted : 0;
  }
}
