import type { Run } from "../../core/index.ts";
import type { Lines } from "./lines.ts";
import { copyOf, type Pieces } from "./pieces.ts";
import type { Stretch } from "./spans.ts";

/** What colours a field's text by line, as `highlighter("sql")` from `cellwire/markdown` does. */
export interface FieldHighlighter {
  /** Starts on a text. `lineAt` gives its line with that index, from 0, without the line break. */
  open(lineAt: (index: number) => string): {
    /** A line as styled runs, whose texts add up to it. */
    runs(index: number): readonly Run[];
    /** Called after an edit, with a line above which nothing changed. */
    forget(index: number): void;
  };
}

/** A line's place in the text, and its colours. */
interface ColoredLine {
  readonly start: number;
  readonly runs: readonly Run[];
  stretches: Stretch[] | undefined;
}

/** A longer line is given to the highlighter as an empty one, so that a key in it does not cost its length. */
const LONGEST_LINE = 10_000;
const LINES_KEPT = 500;

/** The syntax colours of a field's lines. A line is coloured when it is drawn, and kept until an edit in or above it. */
export class Syntax {
  private readonly text: Pieces;
  private readonly lines: Lines;
  private highlighter: FieldHighlighter | undefined = undefined;
  private colors: ReturnType<FieldHighlighter["open"]> | undefined = undefined;
  private readonly known = new Map<number, ColoredLine>();

  constructor(text: Pieces, lines: Lines) {
    this.text = text;
    this.lines = lines;
  }

  /** Whether the text is highlighted, and so is code. */
  get isCode(): boolean {
    return this.highlighter !== undefined;
  }

  /** Takes this pass's option. */
  use(highlighter: FieldHighlighter | undefined): void {
    if (highlighter === this.highlighter) return;
    if (highlighter && typeof highlighter.open !== "function")
      throw new TypeError('highlight is not a highlighter. Write highlighter("sql"), which is in cellwire/markdown.');
    this.highlighter = highlighter;
    this.colors = highlighter?.open((index) => this.textOf(index));
    this.known.clear();
  }

  /** Forgets the colours from a line down. */
  forget(index: number): void {
    if (!this.colors) return;
    this.colors.forget(index);
    for (const line of this.known.keys()) if (line >= index) this.known.delete(line);
  }

  /** The line that holds an offset, if the text is highlighted. */
  lineAt(offset: number): ColoredLine | undefined {
    const { colors, known, lines } = this;
    if (!colors) return undefined;
    const index = lines.indexAt(offset);
    let line = known.get(index);
    if (!line) {
      line = { start: lines.start(index), runs: colors.runs(index), stretches: undefined };
      if (known.size === LINES_KEPT) known.clear();
      known.set(index, line);
    }
    return line;
  }

  /** The colours of the line that holds an offset, by their place in the whole text. */
  stretchesAt(offset: number): readonly Stretch[] {
    const line = this.lineAt(offset);
    if (!line) return [];
    let end = line.start;
    line.stretches ??= line.runs.map(({ text, ...style }) => {
      end += text.length;
      return { start: end - text.length, end, style };
    });
    return line.stretches;
  }

  private textOf(index: number): string {
    const start = this.lines.start(index);
    const end = this.text.lineEnd(start, start + LONGEST_LINE + 1);
    return end - start > LONGEST_LINE ? "" : copyOf(this.text.slice(start, end));
  }
}
