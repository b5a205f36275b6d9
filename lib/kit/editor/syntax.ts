import type { Run } from "../../core/index.ts";
import type { Lines } from "./lines.ts";
import type { Pieces } from "./pieces.ts";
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

/** A longer line is given to the highlighter as an empty one, so that a key in it does not cost its length. */
const LONGEST_LINE = 10_000;
const LINES_KEPT = 500;

/** The syntax colours of a field's lines. A line is coloured when it is drawn, and kept until an edit in or above it. */
export class Syntax {
  private readonly text: Pieces;
  private readonly lines: Lines;
  private highlighter: FieldHighlighter | undefined = undefined;
  private colors: ReturnType<FieldHighlighter["open"]> | undefined = undefined;
  private readonly known = new Map<number, Stretch[]>();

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
    this.colors = highlighter?.open((index) => this.lineAt(index));
    this.known.clear();
  }

  /** Forgets the colours from a line down. */
  forget(index: number): void {
    this.colors?.forget(index);
    for (const line of this.known.keys()) if (line >= index) this.known.delete(line);
  }

  /** The colours of the line that holds an offset. */
  at(offset: number): readonly Stretch[] {
    const { colors, known, lines } = this;
    if (!colors) return [];
    const index = lines.indexAt(offset);
    let stretches = known.get(index);
    if (!stretches) {
      let end = lines.start(index);
      stretches = colors.runs(index).map(({ text, ...style }) => {
        end += text.length;
        return { start: end - text.length, end, style };
      });
      if (known.size === LINES_KEPT) known.clear();
      known.set(index, stretches);
    }
    return stretches;
  }

  private lineAt(index: number): string {
    const start = this.lines.start(index);
    const end = this.text.lineEnd(start, start + LONGEST_LINE + 1);
    return end - start > LONGEST_LINE ? "" : this.text.slice(start, end);
  }
}
