/** Turns block tokens into blocks, and notes the last place from which parsing can be taken up again. */
import type { Color, Run, Style } from "../api.ts";
import { Block, type Content, Prose, RULE } from "./blocks.ts";
import { findLanguage } from "./highlight/languages.ts";
import { type HtmlPart, htmlParts } from "./html-blocks.ts";
import { Inline, type TextContext } from "./inline.ts";
import { Listing } from "./listing.ts";
import type { Token } from "./parser.ts";
import { spaces } from "./rows.ts";
import { Table } from "./table.ts";

const BULLETS = "•◦▪";
const HEADINGS: [style: Style, underline: string][] = [
  [{ bold: true, fg: "primary" }, "━"],
  [{ bold: true, fg: "primary" }, "─"],
  [{ bold: true, fg: "secondary" }, ""],
  [{ bold: true, italic: true }, ""],
  [{ bold: true, italic: true, fg: "muted" }, ""],
  [{ italic: true, fg: "muted" }, ""],
];
const TASK = /^\[([ x])\]\s+/i;
const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)/i;
const ALERT_COLORS: Record<string, Color> = {
  note: "info",
  tip: "success",
  important: "secondary",
  warning: "warning",
  caution: "error",
};
const ALIGNMENTS: Record<string, number | undefined> = { "text-align:center": 0.5, "text-align:right": 1 };

/** What all the blocks of one document share. */
export interface BlockContext extends TextContext {
  readonly lineNumbers: boolean;
  /** The colour behind code, if the theme has one. */
  readonly surface: Color | undefined;
}

/** A quote, a list, a list item or a footnote that is open. */
interface Container {
  kind: "quote" | "list" | "item" | "footnote";
  /** Its mark on its first row and on the others. A list has none. */
  marks?: [first: Run, rest: Run];
  /** Whether it has no block yet. */
  empty: boolean;
  /** The number of an ordered list's next item. */
  number?: number;
}

/** The start of a line, such that no text added later can change the blocks above it. */
export interface Checkpoint {
  line: number;
  /** Lines that put the parser back in the state that it was in there. */
  preamble: string[];
  /** How many blocks and definitions lie above it. */
  blocks: number;
  definitions: number;
  /** The list or quote that it is in. */
  container?: Container;
  /** The code or table that it is in, and how many of its lines or rows lie above. */
  inside?: { content: Listing | Table; kept: number };
}

/** A checkpoint needs this many whole lines from its own on: a table's header is known by the line below it. */
export const LOOKAHEAD = 2;

/** One pass over the tokens of `lines`, which begin with the preamble of a checkpoint. */
export class Builder {
  /** The last checkpoint in the lines, if there is a new one. */
  checkpoint: Checkpoint | undefined;
  /** The labels that the lines define, in order. */
  readonly labels: string[] = [];
  private readonly blocks: Block[];
  private readonly lines: readonly string[];
  private readonly tokens: Token[];
  private readonly context: BlockContext;
  private readonly from: Checkpoint;
  private readonly open: Container[] = [];
  /** The marks of the blank row that is owed before the next block. */
  private gap: Run[] | undefined;
  /** The line after a block that the next one could yet become a part of: a definition, by its label or title. */
  private unsure = -1;

  constructor(blocks: Block[], lines: readonly string[], tokens: Token[], from: Checkpoint, context: BlockContext) {
    this.blocks = blocks;
    this.lines = lines;
    this.tokens = tokens;
    this.from = from;
    this.context = context;
  }

  /** Adds the blocks. */
  build(): void {
    const { tokens, open } = this;
    const { container } = this.from;
    let index = 0;
    if (container) {
      open.push({ ...container });
      index = container.kind === "list" ? tokens.findIndex(({ type }) => type === "list_item_close") + 1 : 1;
    }
    for (; index < tokens.length; index++) {
      const token = tokens[index];
      if (token.type === "reference_definition") {
        this.labels.push(String(token.meta?.label));
        this.unsure = (token.map as number[])[1];
      } else if (token.nesting >= 0) index = this.start(token, index);
      else {
        if (open[open.length - 1].empty) this.add(this.prose("", {}));
        open.pop();
      }
    }
  }

  /** Handles a token that starts something. Returns the index of the last token that it used. */
  private start(token: Token, index: number): number {
    const { tokens, open } = this;
    const [line, end] = token.map as number[];
    const inside = index === 0 ? this.from.inside : undefined;
    if (token.type === "html_block" && this.context.hideHtml) {
      this.html(token, line);
      return index;
    }
    if (!inside) this.separate(token, line);
    switch (token.type) {
      case "blockquote_open":
        return this.quote(index);
      case "bullet_list_open":
        open.push({ kind: "list", empty: true });
        return index;
      case "ordered_list_open":
        open.push({ kind: "list", empty: true, number: Number(token.attrGet("start") ?? 1) });
        return index;
      case "list_item_open":
        this.item(index);
        return index;
      case "footnote_open":
        this.footnote(token);
        return index;
      case "paragraph_open":
        this.add(this.prose(tokens[index + 1].content, {}));
        return index + 2;
      case "heading_open":
        this.add(this.prose(tokens[index + 1].content, ...HEADINGS[Number(token.tag[1]) - 1]));
        if (token.markup[0] !== "#") this.unsure = end;
        return index + 2;
      case "table_open":
        return this.table(index, inside);
      case "hr":
        this.add(RULE);
        return index;
      default:
        this.listing(token, inside);
        return index;
    }
  }

  /** At the start of a block: takes a checkpoint if it can, and works out whether a blank row comes first. */
  private separate(token: Token, line: number): void {
    const { open } = this;
    const parent = open.at(-1);
    const afterBlank = line > 0 && /^[\s>]*$/.test(this.lines[line - 1]);
    if (line !== this.unsure && open.length <= 1) {
      const container = parent && { ...parent };
      if (!parent) this.mark(line, []);
      else if (parent.kind === "quote") {
        if (afterBlank && !parent.empty) this.mark(line, [">"], { container });
      } else if (parent.kind === "list" && !parent.empty) {
        // An item indented so far that no real one can be taken for its child.
        const item = `${parent.number === undefined ? "" : "1"}${token.markup}    #`;
        this.mark(line, afterBlank ? [item, ""] : [item], { container });
      }
    }
    if (parent ? parent.empty : this.blocks.length === 0) return;
    if (afterBlank || !parent || parent.kind === "quote") this.gap = this.marks(false);
  }

  private mark(line: number, preamble: string[], more?: Pick<Checkpoint, "container" | "inside">): void {
    if (line + LOOKAHEAD >= this.lines.length || line <= this.from.preamble.length) return;
    this.checkpoint = { line, preamble, blocks: this.blocks.length, definitions: this.labels.length, ...more };
  }

  private marks(first: boolean): Run[] {
    return this.open.flatMap(({ marks, empty }) => (marks ? [marks[first && empty ? 0 : 1]] : []));
  }

  private add(content: Content): void {
    this.blocks.push(new Block(content, { first: this.marks(true), rest: this.marks(false), gap: this.gap }));
    this.gap = undefined;
    for (const container of this.open) container.empty = false;
  }

  private prose(source: string, style: Style, underline?: string): Prose {
    return new Prose(new Inline(source, style, this.context), underline);
  }

  /** Takes `pattern` off the start of the paragraph that the container at `index` begins with. */
  private takePrefix(index: number, pattern: RegExp): string | undefined {
    if (this.tokens[index + 1].type !== "paragraph_open") return undefined;
    const inline = this.tokens[index + 2];
    const match = pattern.exec(inline.content);
    if (match) inline.content = inline.content.slice(match[0].length);
    return match?.[1].toLowerCase();
  }

  private quote(index: number): number {
    const alert = this.takePrefix(index, ALERT);
    const bar: Run = { text: "│ ", fg: alert ? ALERT_COLORS[alert] : "muted", decoration: true };
    this.open.push({ kind: "quote", marks: [bar, bar], empty: true });
    if (!alert) return index;
    this.add(this.prose(alert[0].toUpperCase() + alert.slice(1), { bold: true, fg: bar.fg }));
    const { content } = this.tokens[index + 2];
    if (content) this.add(this.prose(content, {}));
    return index + 3;
  }

  private item(index: number): void {
    const { open } = this;
    const list = open[open.length - 1];
    const task = this.takePrefix(index, TASK);
    const depth = open.filter(({ kind }) => kind === "item").length;
    let text = task ? `[${task}] ` : "";
    if (list.number !== undefined) text = `${list.number++}. ${text}`;
    text ||= `${BULLETS[depth % BULLETS.length]} `;
    const mark: Run = { text, fg: task === "x" ? "success" : task ? "muted" : "primary" };
    open.push({ kind: "item", marks: [mark, spaces(text.length)], empty: true });
  }

  private footnote(token: Token): void {
    const label = `[${token.info}]`;
    this.labels.push(String(token.meta?.label));
    // Marks in the margin are one cell to a character, and give way in a narrow box. Other labels get a row.
    const fits = /^[!-~]{1,6}$/.test(label);
    const first: Run = fits ? { text: `${label} `, fg: "primary" } : spaces(2);
    if (!fits) this.add(this.prose(label.replace(/[!-/:-@[-`{-~]/g, "\\$&"), { fg: "primary" }));
    this.open.push({ kind: "footnote", marks: [first, spaces(first.text.length)], empty: true });
  }

  /** A block of HTML, without its tags. */
  private html(token: Token, line: number): void {
    const contents = htmlParts(token.content).flatMap((part) => this.htmlContent(part) ?? []);
    if (contents.length > 0) this.separate(token, line);
    for (const content of contents) this.add(content);
  }

  private htmlContent(part: HtmlPart): Content | undefined {
    const { context } = this;
    if (part.kind === "rule") return RULE;
    if (part.kind === "text") {
      if (new Inline(part.source, {}, context).text.trim() === "") return undefined;
      return part.heading ? this.prose(part.source, ...HEADINGS[part.heading - 1]) : this.prose(part.source, {});
    }
    if (part.kind === "code") {
      const listing = new Listing({ language: undefined, indent: 2, bg: context.surface });
      listing.replace(0, part.lines);
      return listing;
    }
    const table = new Table(part.rows[0].map(() => 0));
    table.replace(
      0,
      part.rows.map((row) => row.map((cell) => new Inline(cell, {}, context))),
    );
    return table;
  }

  /** A fence, indented code or raw HTML. */
  private listing(token: Token, inside: Checkpoint["inside"]): void {
    const { lineNumbers, surface } = this.context;
    const [line] = token.map as number[];
    const fenced = token.type === "fence";
    const html = token.type === "html_block";
    // People write `ts`, `{.ts}`, `ts:app.ts`, `rust,ignore` and `12:15:src/app.ts`.
    const language = /^[{\s]*(\S*)/
      .exec(token.info)?.[1]
      .split(/[^\w+#./-]/, 4)
      .find(findLanguage);
    const content =
      (inside?.content as Listing | undefined) ??
      new Listing(
        html ? { language, fg: "muted" } : { language, indent: 2, bg: surface, firstLine: lineNumbers ? 1 : undefined },
      );
    const lines = token.content.split("\n");
    if (lines.at(-1) === "") lines.pop();
    const kept = inside?.kept ?? 0;
    // Indented code is taken up again after a line of its own, which is not part of the document.
    if (inside && !fenced) lines.shift();
    content.replace(kept, lines);
    if (!inside) this.add(content);
    if (html || this.open.length > 0) return;
    const first = fenced || inside ? line + 1 : line;
    let count = Math.min(lines.length, this.lines.length - LOOKAHEAD - first) - 1;
    while (!fenced && count > 0 && !lines[count].trim()) count--;
    if (count > 0)
      this.mark(first + count, [fenced ? this.lines[line] : "    #"], { inside: { content, kept: kept + count } });
  }

  private table(start: number, inside: Checkpoint["inside"]): number {
    const { tokens } = this;
    const [line] = tokens[start].map as number[];
    const rows: Inline[][] = [];
    const alignments: number[] = [];
    let index = start;
    for (; tokens[index].type !== "table_close"; index++) {
      const token = tokens[index];
      if (token.type === "tr_open") rows.push([]);
      else if (token.type === "th_open") alignments.push(ALIGNMENTS[String(token.attrGet("style"))] ?? 0);
      else if (token.type === "inline")
        rows[rows.length - 1].push(new Inline(token.content, rows.length > 1 ? {} : { bold: true }, this.context));
    }
    const content = (inside?.content as Table | undefined) ?? new Table(alignments);
    if (inside) content.replace(inside.kept, rows.slice(1));
    else {
      content.replace(0, rows);
      this.add(content);
    }
    const count = Math.min(rows.length - 1, this.lines.length - LOOKAHEAD - line - 2) - 1;
    const kept = (inside?.kept ?? 1) + count;
    if (count > 0 && this.open.length === 0)
      this.mark(line + 2 + count, this.lines.slice(line, line + 2), { inside: { content, kept } });
    return index;
  }
}
