/** Turns block tokens into blocks, and notes the last place from which parsing can be taken up again. */
import type { Run } from "../api.ts";
import { Block, type Content, Prose, RULE } from "./blocks.ts";
import { type Checkpoint, FILLER, firstTokenAfter, LOOKAHEAD } from "./checkpoint.ts";
import { type Container, footnoteOf, itemAt, listOf, marksOf, quoteAt } from "./containers.ts";
import { type Contents, PLAIN } from "./contents.ts";
import type { Inline, Sequel } from "./inline.ts";
import type { Listing } from "./listing.ts";
import { LongProse } from "./long-prose.ts";
import { findCut } from "./paragraph-cut.ts";
import { escapeMarks, type Token } from "./parser.ts";
import { Table } from "./table.ts";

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
  /** The text of the last block, if that is an uncut paragraph which runs to the very end of the source. */
  growing: Inline | undefined;
  /** The labels that the lines define, in order. */
  readonly labels: string[] = [];
  private readonly blocks: Block[];
  private readonly lines: readonly string[];
  private readonly tokens: Token[];
  private readonly contents: Contents;
  private readonly tail: Tail;
  private readonly open: Container[];
  /** The marks of the blank row that is owed before the next block. */
  private gap: Run[] | undefined;
  /** The line after a definition or an underline. More text could yet join a block there to the one above it. */
  private unsure = -1;

  constructor(blocks: Block[], tail: Tail, contents: Contents) {
    this.blocks = blocks;
    this.tail = tail;
    this.lines = tail.lines;
    this.tokens = tail.tokens;
    this.open = tail.from.open.map((container) => ({ ...container }));
    this.contents = contents;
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
        if (open[open.length - 1].empty) this.add(this.contents.prose(""));
        open.pop();
      }
    }
  }

  /** Handles a token that starts something. Returns the index of the last token that it used. */
  private start(token: Token, index: number, inside: Checkpoint["inside"]): number {
    const { tokens, open, contents } = this;
    const [line, end] = token.map as number[];
    if (token.type === "html_block" && contents.context.hideHtml) {
      const parts = contents.html(token.content);
      if (parts.length > 0) this.separate(line);
      for (const part of parts) this.add(part);
      return index;
    }
    if (!inside) this.separate(line);
    switch (token.type) {
      case "blockquote_open":
        return this.quote(index);
      case "bullet_list_open":
      case "ordered_list_open":
        open.push(listOf(token));
        return index;
      case "list_item_open":
        open.push(itemAt(tokens, index, open));
        return index;
      case "footnote_open":
        this.footnote(token);
        return index;
      case "paragraph_open":
        this.paragraph(index, inside);
        return index + 2;
      case "heading_open": {
        const sequel = token.markup[0] === "#" && end === this.lines.length ? this.sequel : "none";
        this.add(contents.heading(tokens[index + 1].content, Number(token.tag[1]), sequel));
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
    if (afterBlank || !parent || parent.kind === "quote") this.gap = marksOf(open, false);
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

  /** Whether the last line has no controls, and no spaces at its end, which a paragraph's text would lack. */
  private get endsInText(): boolean {
    const line = this.lines[this.lines.length - 1];
    return line === this.tail.rawLines.at(-1) && line === line.trimEnd();
  }

  private paragraph(index: number, inside?: Checkpoint["inside"]): void {
    const { tokens, lines, contents } = this;
    const { markup, map } = tokens[index];
    const [line, end] = map as number[];
    const text = tokens[index + 1].content;
    const start = inside ? FILLER.length : 0;
    const isLast = !markup && end >= lines.length - 1 && tokens.slice(index + 2).every(({ nesting }) => nesting < 0);
    const cut = isLast && line !== this.unsure ? this.cutIn(text, start, end) : undefined;
    const last = contents.text(text.slice(cut?.offset ?? start), PLAIN, isLast ? this.sequel : "none");
    if (inside || cut) {
      const content = (inside?.content as LongProse | undefined) ?? new LongProse();
      const kept = inside?.kept ?? 0;
      content.replace(kept, cut ? [contents.text(text.slice(start, cut.offset), PLAIN, "chunk"), last] : [last]);
      if (!inside) this.add(content);
      if (cut) this.mark({ line: cut.line, rest: cut.rest, above: () => [], inside: { content, kept: kept + 1 } });
    } else {
      this.add(new Prose(last));
      if (isLast && end === lines.length && line !== this.unsure && this.endsInText) this.growing = last;
    }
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
    const offset = findCut({ text, start, lineEnds: lines.length - end, hideHtml: this.contents.context.hideHtml });
    if (offset === undefined) return undefined;
    const below = text.slice(offset).split("\n");
    const line = end - below.length;
    const rest = lines[line].slice(lines[line].lastIndexOf(below[0]));
    // With a control after it, the cut's place in the source is not known.
    return rawLines[line - first].endsWith(rest) ? { offset, line, rest: rest.length } : undefined;
  }

  private add(content: Content): void {
    const { open, gap } = this;
    this.blocks.push(new Block(content, { first: marksOf(open, true), rest: marksOf(open, false), gap }));
    this.gap = undefined;
    for (const container of open) container.empty = false;
  }

  private quote(index: number): number {
    const { quote, fg, title } = quoteAt(this.tokens, index);
    this.open.push(quote);
    if (!title) return index;
    this.add(this.contents.prose(title, { bold: true, fg }));
    if (this.tokens[index + 2].content) this.paragraph(index + 1);
    return index + 3;
  }

  private footnote(token: Token): void {
    const { footnote, title } = footnoteOf(token);
    this.labels.push(String(token.meta?.label));
    if (title) this.add(this.contents.prose(escapeMarks(title), { fg: "primary" }));
    this.open.push(footnote);
  }

  /** A fence, indented code or raw HTML. */
  private listing(token: Token, inside: Checkpoint["inside"]): void {
    const [line, end] = token.map as number[];
    const fenced = token.type === "fence";
    const content = (inside?.content as Listing | undefined) ?? this.contents.listing(token);
    const lines = token.content.split("\n");
    if (lines.at(-1) === "") lines.pop();
    const kept = inside?.kept ?? 0;
    // Indented code is taken up again after a line of its own, which is not part of the document.
    if (inside && !fenced) lines.shift();
    content.replace(kept, lines);
    if (!inside) this.add(content);
    if (token.type === "html_block") return;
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
    const [line, end] = this.tokens[start].map as number[];
    const { rows, alignments, last } = this.contents.cells(this.tokens, start);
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
    return last;
  }
}
