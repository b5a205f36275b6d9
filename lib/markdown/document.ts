/** A Markdown document that is parsed and laid out again only from its last checkpoint. */
import { BlockList } from "./block-list.ts";
import { Block, Prose } from "./blocks.ts";
import { Builder } from "./builder.ts";
import { type Checkpoint, LOOKAHEAD, preambleOf, START } from "./checkpoint.ts";
import { type BlockContext, Contents } from "./contents.ts";
import type { Inline } from "./inline.ts";
import { LONGEST_HEADING } from "./long-lines.ts";
import { withoutOpenLines } from "./open-lines.ts";
import { type Definition, escapeMarks, parseBlocks } from "./parser.ts";
import { LINE_END, withoutControls } from "./rows.ts";
import type { MarkdownStream } from "./stream.ts";

/** All that decides how a document looks, besides its source and its width. */
export type Settings = Omit<BlockContext, "definitions">;

const LINE_ENDS = new RegExp(LINE_END, "g");

/** The blocks of a source that may grow or change from frame to frame. */
export class Document extends BlockList {
  /** How many blocks no more text can change, except by defining a link. */
  finished = 0;
  private readonly definitions = new Map<string, Definition>();
  /** The labels that are first defined below the checkpoint, and so may yet change. */
  private provisional: string[] = [];
  private readonly contents: Contents;
  private source: string | MarkdownStream = "";
  /** How many of a stream's pieces have been read. */
  private pieces = 0;
  private checkpoint = START;
  /** Where the checkpoint is in the source, and how much of the source it relies on. */
  private offset = 0;
  private settled = 0;
  /** The source from the checkpoint on. */
  private tail = "";
  private unfinished = false;
  /** The text of the uncut paragraph that the source ends in, if it does. */
  private growing: Inline | undefined;

  constructor(settings: Settings) {
    super([]);
    this.contents = new Contents({ ...settings, definitions: this.definitions });
  }

  /** The block that is final in part, and how many of its lines, rows or chunks are. */
  get inside(): Checkpoint["inside"] {
    return this.checkpoint.inside;
  }

  /** Brings it up to date with `source`. If that is `unfinished`, what is half written at its end is left out. */
  update(source: string | MarkdownStream, unfinished: boolean): void {
    const last = this.source;
    const same = source === last && unfinished === this.unfinished;
    const before = unfinished === this.unfinished ? this.tail : undefined;
    this.source = source;
    this.unfinished = unfinished;
    if (typeof source === "string") {
      if (same) return;
      // Two slices compare as memory does; `startsWith` goes a character at a time, many times slower.
      if (typeof last !== "string" || source.slice(0, this.settled) !== last.slice(0, this.settled)) this.restart();
      this.tail = source.slice(this.offset);
    } else {
      if (same && source.count === this.pieces) return;
      if (source !== last) this.restart();
      this.tail += source.since(this.pieces);
      this.pieces = source.count;
    }
    if (before === undefined || !this.addWords(before)) this.parseTail();
  }

  /** Whether a label has a definition that can no longer change. */
  defines(label: string): boolean {
    return this.definitions.has(label) && !this.provisional.includes(label);
  }

  /** Blocks that spell out where these labels link to, for those that are defined. A footnote shows where it is written. */
  definitionsOf(labels: Iterable<string>): Block[] {
    const links = [...labels].filter((label) => label[0] !== "^" && this.definitions.has(label));
    return links.map((label, index) => {
      const source = `${escapeMarks(`[${label.toLowerCase()}]`)}: ${escapeMarks(String(this.definitions.get(label)?.href))}`;
      const content = this.contents.prose(source, { fg: "muted" });
      return new Block(content, { first: [], rest: [], gap: index === 0 ? [] : undefined });
    });
  }

  private restart(): void {
    this.checkpoint = START;
    this.offset = this.settled = this.pieces = this.finished = 0;
    this.tail = "";
    this.growing = undefined;
    this.definitions.clear();
    this.provisional = [];
  }

  /**
   * Most of a stream is words at the end of a paragraph, which need no parse. If the tail is `before` and such words, this
   * adds them and returns true. A longer paragraph is parsed, so that it can be cut.
   */
  private addWords(before: string): boolean {
    const { growing, tail, blocks } = this;
    if (!growing || tail.slice(0, before.length) !== before) return false;
    const added = tail.slice(before.length);
    const longer = growing.source.length + added.length <= LONGEST_HEADING && growing.withWords(added);
    if (!longer) return false;
    this.growing = longer;
    const last = blocks.length - 1;
    blocks[last] = blocks[last].holding(new Prose(longer));
    this.forget(last);
    return true;
  }

  private parseTail(): void {
    const { checkpoint: from, blocks, unfinished } = this;
    const rawLines = (this.offset === 0 ? this.tail.replace(/^\ufeff/, "") : this.tail).split(LINE_END);
    const { lines: preamble, lead } = preambleOf(from);
    const first = preamble.length;
    const all = [...preamble, ...rawLines.map(withoutControls)];
    all[first] = lead + all[first];
    const lines = unfinished ? withoutOpenLines(all) : all;
    const { tokens, definitions } = parseBlocks(lines);
    blocks.length = from.blocks;
    this.forget(from.inside ? from.blocks - 1 : from.blocks);
    this.contents.begin();
    const builder = new Builder(blocks, { from, lines, first, rawLines, tokens, unfinished }, this.contents);
    builder.build();
    const { checkpoint, labels } = builder;
    this.growing = builder.growing;
    if (labels.length + this.provisional.length > 0) this.define(labels, definitions, checkpoint?.definitions ?? 0);
    if (checkpoint) this.moveTo(checkpoint, checkpoint.line - first);
    this.finished = Math.max(builder.closed, this.checkpoint.blocks - (this.inside ? 1 : 0));
  }

  /** Drops the tail above a checkpoint, which is in the tail's line number `line`. */
  private moveTo(checkpoint: Checkpoint, line: number): void {
    const { tail } = this;
    const start = lineStart(tail, 0, line);
    let skipped = start;
    if (checkpoint.rest !== undefined) skipped += tail.slice(start).search(/[\r\n]|$/) - checkpoint.rest;
    this.settled = this.offset + (checkpoint.rest === undefined ? lineStart(tail, start, LOOKAHEAD) : tail.length);
    this.offset += skipped;
    this.tail = tail.slice(skipped);
    this.checkpoint = checkpoint;
  }

  /** Takes in the tail's definitions, of which the first `final` can no longer change. */
  private define(labels: string[], found: Record<string, Definition>, final: number): void {
    const { definitions } = this;
    const before = new Map(this.provisional.map((label) => [label, definitions.get(label)?.href]));
    const changed = new Set(this.provisional);
    for (const label of changed) definitions.delete(label);
    this.provisional = [];
    labels.forEach((label, index) => {
      if (definitions.has(label)) return;
      definitions.set(label, found[label]);
      if (index >= final) this.provisional.push(label);
      if (before.get(label) === found[label].href) changed.delete(label);
      else changed.add(label);
    });
    if (changed.size === 0) return;
    this.blocks.forEach(({ content }, index) => {
      if (content.relink?.(changed)) this.forget(index);
    });
  }
}

/** Where the line starts that is `count` lines below the one at `from`. */
function lineStart(text: string, from: number, count: number): number {
  LINE_ENDS.lastIndex = from;
  for (let line = 0; line < count; line++) LINE_ENDS.test(text);
  return LINE_ENDS.lastIndex;
}
