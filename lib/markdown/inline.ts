/** The text of a paragraph, heading or cell, as styled runs. */
import { type LineRange, type Run, type Style, textWidth, wrapRanges, wrapRuns } from "../api.ts";
import { inlineRuns, type TextOptions } from "./inline-runs.ts";
import { type Definition, parseInline } from "./parser.ts";
import { sliceRuns, textOf } from "./rows.ts";

/** What all the text of one document shares. */
export interface TextContext extends TextOptions {
  readonly definitions: ReadonlyMap<string, Definition>;
}

/** Most cells and many items are like this, and starting the parser costs more than all else that is done with them. */
const ONLY_WORDS = /^[a-z0-9 ,'()-]*\.?$/i;

/** Words that close no mark and begin no link, after a space that keeps them apart from what is before. */
const MORE_WORDS = /^(?: [a-z\d'-]+[,.]?)+$/i;
/** Text in which words could complete something: a link, a tag, an entity, an escape, or a mark or a number at its end. */
const UNSETTLED = /[[<&\\]|[^a-z,.]$|[^a-z][,.]$/i;

/** What comes after some text: nothing, the paragraph's next chunk, or text that has yet to arrive. */
export type Sequel = "none" | "chunk" | "awaited";

/** Inline Markdown. It is parsed when first measured, by when every definition that has arrived is known. */
export class Inline {
  readonly source: string;
  readonly style: Style;
  readonly sequel: Sequel;
  private readonly context: TextContext;
  private parsed: { runs: Run[]; text: string; width: number } | undefined;
  /** Its height at the width that was last asked about, and its rows there once they are needed. */
  private fitted: { width: number; height: number; rows: Run[][] | undefined } | undefined;
  /** The labels that it looked up, found or not. */
  private lookedUp: Set<string> | undefined;

  constructor(source: string, style: Style, context: TextContext, sequel: Sequel = "none") {
    this.source = source;
    this.style = style;
    this.context = context;
    this.sequel = sequel;
  }

  /** The labels that it would link to, if they were defined. */
  get labels(): string[] {
    this.read();
    return [...(this.lookedUp ?? [])];
  }

  /** Its safe text. */
  get text(): string {
    return this.read().text;
  }

  /** The width of its widest line. */
  get width(): number {
    return this.read().width;
  }

  /** Its runs, unwrapped. */
  get runs(): Run[] {
    return this.read().runs;
  }

  /** How many rows {@link rows} gives, for much less work. */
  height(width: number): number {
    return this.fittedTo(width).height;
  }

  /** The part of its text that is in each of those rows. */
  ranges(width: number): readonly LineRange[] {
    return this.fits(width) ? [{ start: 0, end: this.text.length, width: this.width }] : wrapRanges(this.text, width);
  }

  /** Its runs, wrapped. */
  rows(width: number): readonly Run[][] {
    const fitted = this.fittedTo(width);
    fitted.rows ??= wrapRuns(this.runs, width);
    return fitted.rows;
  }

  /** This text with some more after it, if that needs no parse: the addition is plain words, and so is the end of this. */
  withWords(added: string): Inline | undefined {
    if (!MORE_WORDS.test(added) || UNSETTLED.test(this.source)) return undefined;
    const { runs, text } = this.read();
    const last = runs.at(-1);
    if (!last || Object.keys(last).length > 1) return undefined;
    const longer = new Inline(this.source + added, this.style, this.context, this.sequel);
    const whole = text + added;
    longer.parsed = { runs: [...runs.slice(0, -1), { text: last.text + added }], text: whole, width: textWidth(whole) };
    return longer;
  }

  /** Whether it uses one of these labels, whose definitions have changed. If so it will be parsed again. */
  relink(changed: ReadonlySet<string>): boolean {
    if (!this.lookedUp || ![...this.lookedUp].some((label) => changed.has(label))) return false;
    this.parsed = this.fitted = this.lookedUp = undefined;
    return true;
  }

  private fittedTo(width: number): NonNullable<Inline["fitted"]> {
    if (this.fitted?.width !== width) this.fitted = { width, height: this.ranges(width).length, rows: undefined };
    return this.fitted;
  }

  private fits(width: number): boolean {
    return this.width <= width && !this.text.includes("\n");
  }

  private read(): { runs: Run[]; text: string; width: number } {
    if (this.parsed) return this.parsed;
    let runs: Run[] = [{ text: this.source, ...this.style }];
    if (!ONLY_WORDS.test(this.source)) {
      const { source, sequel, context } = this;
      const lookUp = (label: string): Definition | undefined => {
        this.lookedUp ??= new Set();
        this.lookedUp.add(label);
        return context.definitions.get(label);
      };
      // A letter stands for the next chunk, so that the space or line end before that chunk is kept.
      const tokens = parseInline(sequel === "chunk" ? `${source}x` : source, lookUp, sequel === "awaited");
      runs = inlineRuns(tokens, this.style, context);
      if (sequel === "chunk") runs = sliceRuns(runs, 0, textOf(runs).length - 1);
    }
    const text = textOf(runs);
    this.parsed = { runs, text, width: textWidth(text) };
    return this.parsed;
  }
}
