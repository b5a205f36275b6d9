/** Turns block tokens into blocks, and notes the last place from which parsing can be taken up again. */
import { type Color, type Run, type Style, symbols } from "../api.ts";
import { Block, type Content, Prose, RULE } from "./blocks.ts";
import { type Checkpoint, type Container, FILLER, firstTokenAfter, LOOKAHEAD } from "./checkpoint.ts";
import { findLanguage } from "./highlight/languages.ts";
import { type HtmlPart, htmlParts } from "./html-blocks.ts";
import { Inline, type Sequel, type TextContext } from "./inline.ts";
import { Listing } from "./listing.ts";
import { LongProse } from "./long-prose.ts";
import { findCut } from "./paragraph-cut.ts";
import { escapeMarks, type Token } from "./parser.ts";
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
  readonly tabSize: number | undefined;
  /** The colour behind code, if the theme has one. */
  readonly surface: Color | undefined;
}

/** The end of a document, parsed. */
export interface Tail {
  /** The checkpoint that it starts from. */
  readonly from: Checkpoint;
  /** That checkpoint's preamble, then the source. The last line has not ended. */
  readonly lines: readonly string[];
  /** The index of the source's first line among them, and its lines with their controls. */
  readonly first: number;
  readonly rawLines: readonly string[];
  readonly tokens: Token[];
  /** Whether more text is awaited, so that what is half written should not show. */
  readonly unfinished: boolean;
}

/** One pass over the tokens of a tail. */
export class Builder {
  /** The last checkpoint in the lines, if there is a new one. */
  checkpoint: Checkpoint | undefined;
  /** How many blocks lie above a blank line or a closing fence that no later text can join them across. */
  closed = 0;
  /** The labels that the lines define, in order. */
  readonly labels: string[] = [];
  private readonly blocks: Block[];
  private readonly lines: readonly string[];
  private readonly tokens: Token[];
  private readonly context: BlockContext;
  private readonly tail: Tail;
  private readonly open: Container[];
  /** The marks of the blank row that is owed before the next block. */
  private gap: Run[] | undefined;
  /** The line after a block that the next one could yet become a part of: a definition, by its label or title. */
  private unsure = -1;

  constructor(blocks: Block[], tail: Tail, context: BlockContext) {
    this.blocks = blocks;
    this.tail = tail;
    this.lines = tail.lines;
    this.tokens = tail.tokens;
    this.open = tail.from.open.map((container) => ({ ...container }));
    this.context = context;
  }

  /** Adds the blocks. */
  build(): void {
    const { tokens, open } = this;
    const { from } = this.tail;
    const first = firstTokenAfter(from, tokens);
    for (let index = first; index < tokens.length; index++) {
      const token = tokens[index];
      if (token.type === "reference_definition") {
        this.labels.push(String(token.meta?.label));
        this.unsure = (token.map as number[])[1];
      } else if (token.nesting >= 0) index = this.start(token, index, index === first ? from.inside : undefined);
      else {
        if (open[open.length - 1].empty) this.add(this.prose("", {}));
        open.pop();
      }
    }
  }

  /** Handles a token that starts something. Returns the index of the last token that it used. */
  private start(token: Token, index: number, inside: Checkpoint["inside"]): number {
    const { tokens, open } = this;
    const [line, end] = token.map as number[];
    if (token.type === "html_block" && this.context.hideHtml) {
      this.html(token, line);
      return index;
    }
    if (!inside) this.separate(line);
    switch (token.type) {
      case "blockquote_open":
        return this.quote(index);
      case "bullet_list_open":
        open.push({ kind: "list", empty: true, markup: token.markup });
        return index;
      case "ordered_list_open":
        open.push({ kind: "list", empty: true, markup: token.markup, number: Number(token.attrGet("start") ?? 1) });
        return index;
      case "list_item_open":
        this.item(index);
        return index;
      case "footnote_open":
        this.footnote(token);
        return index;
      case "paragraph_open":
        this.paragraph(index, inside);
        return index + 2;
      case "heading_open": {
        const [style, underline] = HEADINGS[Number(token.tag[1]) - 1];
        const sequel = token.markup[0] === "#" && end === this.lines.length ? this.sequel : "none";
        this.add(new Prose(new Inline(tokens[index + 1].content, style, this.context, sequel), underline));
        if (token.markup[0] !== "#") this.unsure = end;
        this.closeAt(end);
        return index + 2;
      }
      case "table_open":
        return this.table(index, inside);
      case "hr":
        this.add(RULE);
        this.closeAt(end);
        return index;
      default:
        this.listing(token, inside);
        return index;
    }
  }

  /** At the start of a block: takes a checkpoint if it can, and works out whether a blank row comes first. */
  private separate(line: number): void {
    const { open } = this;
    const parent = open.at(-1);
    const afterBlank = line > 0 && /^[\s>]*$/.test(this.lines[line - 1]);
    if (line !== this.unsure && !parent?.empty) this.markLine(line, (prefix) => (parent && afterBlank ? [prefix] : []));
    if (parent ? parent.empty : this.blocks.length === 0) return;
    if (afterBlank || !parent || parent.kind === "quote") this.gap = this.marks(false);
  }

  /** Takes a checkpoint at the start of a line, if enough has arrived after it. */
  private markLine(line: number, above: Checkpoint["above"], inside?: Checkpoint["inside"]): void {
    if (line + LOOKAHEAD < this.lines.length && line > this.tail.first) this.mark({ line, above, inside });
  }

  private mark(place: Pick<Checkpoint, "line" | "rest" | "above" | "inside">): void {
    if (this.open.some(({ kind }) => kind === "footnote")) return;
    const open = this.open.map((container) => ({ ...container }));
    this.checkpoint = { open, blocks: this.blocks.length, definitions: this.labels.length, ...place };
  }

  /** Notes that the blocks so far are final, if the line after them is whole and blank. */
  private closeAt(line: number): void {
    if (line < this.lines.length - 1 && !this.lines[line].trim()) this.closed = this.blocks.length;
  }

  /** What comes after text that reaches the end of the tail. */
  private get sequel(): Sequel {
    return this.tail.unfinished ? "awaited" : "none";
  }

  private paragraph(index: number, inside?: Checkpoint["inside"]): void {
    const { tokens, lines, context } = this;
    const { markup, map } = tokens[index];
    const [line, end] = map as number[];
    const text = tokens[index + 1].content;
    const start = inside ? FILLER.length : 0;
    const isLast = !markup && end >= lines.length - 1 && tokens.slice(index + 2).every(({ nesting }) => nesting < 0);
    const cut = isLast && line !== this.unsure ? this.cutIn(text, start, end) : undefined;
    const last = new Inline(text.slice(cut?.offset ?? start), {}, context, isLast ? this.sequel : "none");
    if (inside || cut) {
      const content = (inside?.content as LongProse | undefined) ?? new LongProse();
      const kept = inside?.kept ?? 0;
      content.replace(kept, cut ? [new Inline(text.slice(start, cut.offset), {}, context, "chunk"), last] : [last]);
      if (!inside) this.add(content);
      if (cut) this.mark({ line: cut.line, rest: cut.rest, above: () => [], inside: { content, kept: kept + 1 } });
    } else this.add(new Prose(last));
    // It was underlined, but is too long for a heading.
    if (markup) {
      this.add(RULE);
      this.unsure = end;
    }
    this.closeAt(end);
  }

  /** Where a paragraph that ends above line `end` can be cut: in its text, and in the source. */
  private cutIn(text: string, start: number, end: number): { offset: number; line: number; rest: number } | undefined {
    const { lines, rawLines, first } = this.tail;
    const offset = findCut({ text, start, lineEnds: lines.length - end, hideHtml: this.context.hideHtml });
    if (offset === undefined) return undefined;
    const below = text.slice(offset).split("\n");
    const line = end - below.length;
    const rest = lines[line].slice(lines[line].lastIndexOf(below[0]));
    // With a control after it, the cut's place in the source is not known.
    return rawLines[line - first].endsWith(rest) ? { offset, line, rest: rest.length } : undefined;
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
    const bar: Run = { text: symbols("│ "), fg: alert ? ALERT_COLORS[alert] : "muted", decoration: true };
    this.open.push({ kind: "quote", marks: [bar, bar], empty: true });
    if (!alert) return index;
    this.add(this.prose(alert[0].toUpperCase() + alert.slice(1), { bold: true, fg: bar.fg }));
    if (this.tokens[index + 2].content) this.paragraph(index + 1);
    return index + 3;
  }

  private item(index: number): void {
    const { open } = this;
    const list = open[open.length - 1];
    const task = this.takePrefix(index, TASK);
    const depth = open.filter(({ kind }) => kind === "item").length;
    let text = task ? `[${task}] ` : "";
    if (list.number !== undefined) text = `${list.number++}. ${text}`;
    text ||= `${symbols(BULLETS[depth % BULLETS.length])} `;
    const mark: Run = { text, fg: task === "x" ? "success" : task ? "muted" : "primary" };
    const { markup, meta } = this.tokens[index];
    open.push({ kind: "item", marks: [mark, spaces(text.length)], empty: true, markup, indent: Number(meta?.indent) });
  }

  private footnote(token: Token): void {
    const label = `[${token.info}]`;
    this.labels.push(String(token.meta?.label));
    // Marks in the margin are one cell to a character, and give way in a narrow box. Other labels get a row.
    const fits = /^[!-~]{1,6}$/.test(label);
    const first: Run = fits ? { text: `${label} `, fg: "primary" } : spaces(2);
    if (!fits) this.add(this.prose(escapeMarks(label), { fg: "primary" }));
    this.open.push({ kind: "footnote", marks: [first, spaces(first.text.length)], empty: true });
  }

  /** A block of HTML, without its tags. */
  private html(token: Token, line: number): void {
    const contents = htmlParts(token.content).flatMap((part) => this.htmlContent(part) ?? []);
    if (contents.length > 0) this.separate(line);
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
      const listing = new Listing({ language: undefined, indent: 2, bg: context.surface, tabSize: context.tabSize });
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
    const { lineNumbers, surface, tabSize } = this.context;
    const [line, end] = token.map as number[];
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
        html
          ? { language, tabSize, fg: "muted" }
          : { language, tabSize, indent: 2, bg: surface, firstLine: lineNumbers ? 1 : undefined },
      );
    const lines = token.content.split("\n");
    if (lines.at(-1) === "") lines.pop();
    const kept = inside?.kept ?? 0;
    // Indented code is taken up again after a line of its own, which is not part of the document.
    if (inside && !fenced) lines.shift();
    content.replace(kept, lines);
    if (!inside) this.add(content);
    if (html) return;
    if (fenced && end - line === lines.length + 2 && end < this.lines.length) this.closed = this.blocks.length;
    const first = fenced || inside ? line + 1 : line;
    let count = Math.min(lines.length, this.lines.length - LOOKAHEAD - first) - 1;
    while (!fenced && count > 0 && !lines[count].trim()) count--;
    if (count <= 0) return;
    // Any bullets before the fence are in the preamble already.
    const fence = this.lines[line].replace(/^[^`~]*/, (marks) => marks.replace(/[^\s>]/g, " "));
    this.markLine(first + count, (prefix) => [fenced ? fence : `${prefix}    #`], { content, kept: kept + count });
  }

  private table(start: number, inside: Checkpoint["inside"]): number {
    const { tokens } = this;
    const [line, end] = tokens[start].map as number[];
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
    const halfRow = this.tail.unfinished && end === this.lines.length && !/\|\s*$/.test(this.lines[end - 1]);
    if (halfRow && rows.length > 1) rows.pop();
    const content = (inside?.content as Table | undefined) ?? new Table(alignments);
    if (inside) content.replace(inside.kept, rows.slice(1));
    else {
      content.replace(0, rows);
      this.add(content);
    }
    const count = Math.min(rows.length - 1, this.lines.length - LOOKAHEAD - line - 2) - 1;
    const kept = (inside?.kept ?? 1) + count;
    const header = this.lines.slice(line, line + 2);
    if (count > 0 && this.open.length === 0) this.markLine(line + 2 + count, () => header, { content, kept });
    this.closeAt(end);
    return index;
  }
}
