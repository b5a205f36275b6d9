/** Makes what a document's blocks show: prose, headings, code, tables and what HTML stands for. */
import type { Color, Style } from "../api.ts";
import { type Content, Prose, RULE } from "./blocks.ts";
import { findLanguage } from "./highlight/languages.ts";
import { type HtmlPart, htmlParts } from "./html-blocks.ts";
import { Inline, type Sequel, type TextContext } from "./inline.ts";
import { Listing } from "./listing.ts";
import type { Token } from "./parser.ts";
import { Table } from "./table.ts";

/** What all the blocks of one document share. */
export interface BlockContext extends TextContext {
  readonly lineNumbers: boolean;
  readonly tabSize: number | undefined;
  /** The colour behind code, if the theme has one. */
  readonly surface: Color | undefined;
}

/** The style of body text. */
export const PLAIN: Style = {};
const TABLE_HEADER: Style = { bold: true };
const HEADINGS: [style: Style, underline: string][] = [
  [{ bold: true, fg: "primary" }, "━"],
  [{ bold: true, fg: "primary" }, "─"],
  [{ bold: true, fg: "secondary" }, ""],
  [{ bold: true, italic: true }, ""],
  [{ bold: true, italic: true, fg: "muted" }, ""],
  [{ italic: true, fg: "muted" }, ""],
];
const ALIGNMENTS: Record<string, number | undefined> = { "text-align:center": 0.5, "text-align:right": 1 };

/** The contents of one document. Its end is parsed many times over, so text that is as it was last time is used again. */
export class Contents {
  readonly context: BlockContext;
  /** The texts of this parse and of the one before, by their source. */
  private texts = new Map<string, Inline>();
  private earlier = new Map<string, Inline>();

  constructor(context: BlockContext) {
    this.context = context;
  }

  /** Call it before each parse. */
  begin(): void {
    this.earlier = this.texts;
    this.texts = new Map();
  }

  text(source: string, style = PLAIN, sequel: Sequel = "none"): Inline {
    // Text with a bracket changes when a link is defined, and each block must learn of that from a text of its own.
    if (source.includes("[")) return new Inline(source, style, this.context, sequel);
    let text = this.earlier.get(source);
    if (text?.style !== style || text.sequel !== sequel) text = new Inline(source, style, this.context, sequel);
    this.texts.set(source, text);
    return text;
  }

  prose(source: string, style = PLAIN): Prose {
    return new Prose(this.text(source, style));
  }

  heading(source: string, level: number, sequel?: Sequel): Prose {
    const [style, underline] = HEADINGS[level - 1];
    return new Prose(this.text(source, style, sequel), underline);
  }

  /** An empty listing for a fence, indented code or raw HTML. */
  listing({ type, info }: Token): Listing {
    const { lineNumbers, surface, tabSize } = this.context;
    if (type === "html_block") return new Listing({ language: undefined, tabSize, fg: "muted" });
    // People write `ts`, `{.ts}`, `ts:app.ts`, `rust,ignore` and `12:15:src/app.ts`.
    const language = /^[{\s]*(\S*)/
      .exec(info)?.[1]
      .split(/[^\w+#./-]/, 4)
      .find(findLanguage);
    return new Listing({ language, tabSize, indent: 2, bg: surface, firstLine: lineNumbers ? 1 : undefined });
  }

  /** The cells of the table that opens at `start`, its columns' alignments, and the index of its last token. */
  cells(tokens: readonly Token[], start: number): { rows: Inline[][]; alignments: number[]; last: number } {
    const rows: Inline[][] = [];
    const alignments: number[] = [];
    let last = start;
    for (; tokens[last].type !== "table_close"; last++) {
      const token = tokens[last];
      if (token.type === "tr_open") rows.push([]);
      else if (token.type === "th_open") alignments.push(ALIGNMENTS[String(token.attrGet("style"))] ?? 0);
      else if (token.type === "inline")
        rows[rows.length - 1].push(this.text(token.content, rows.length > 1 ? PLAIN : TABLE_HEADER));
    }
    return { rows, alignments, last };
  }

  /** What a block of HTML means, without its tags. */
  html(source: string): Content[] {
    return htmlParts(source).flatMap((part) => this.htmlPart(part) ?? []);
  }

  private htmlPart(part: HtmlPart): Content | undefined {
    if (part.kind === "rule") return RULE;
    if (part.kind === "text") {
      if (this.text(part.source).text.trim() === "") return undefined;
      return part.heading ? this.heading(part.source, part.heading) : this.prose(part.source);
    }
    if (part.kind === "code") {
      const { surface, tabSize } = this.context;
      const listing = new Listing({ language: undefined, indent: 2, bg: surface, tabSize });
      listing.replace(0, part.lines);
      return listing;
    }
    const table = new Table(part.rows[0].map(() => 0));
    const rows = part.rows.map((row) => row.map((cell) => this.text(cell)));
    table.replace(0, rows);
    return table;
  }
}
