/** A Markdown document that is parsed and laid out again only from its last checkpoint. */
import type { LineSource, Run, TextSection } from "../api.ts";
import type { Block } from "./blocks.ts";
import { type BlockContext, Builder, type Checkpoint, LOOKAHEAD } from "./builder.ts";
import { type Definition, parseBlocks } from "./parser.ts";
import { LINE_END, withoutControls } from "./rows.ts";
import { Stack } from "./stack.ts";
import type { MarkdownStream } from "./stream.ts";

const START: Checkpoint = { line: 0, preamble: [], blocks: 0, definitions: 0 };

/** The blocks of a source that may grow or change from frame to frame. */
export class Document implements LineSource {
  private readonly blocks: Block[] = [];
  /** The width of the widest block up to each. */
  private readonly widest: number[] = [];
  private readonly stack = new Stack();
  private readonly definitions = new Map<string, Definition>();
  /** The labels that are first defined below the checkpoint, and so may yet change. */
  private provisional: string[] = [];
  private readonly context: BlockContext;
  private source: string | MarkdownStream = "";
  /** How many of a stream's pieces have been read. */
  private pieces = 0;
  private checkpoint = START;
  /** Where the checkpoint is in the source, and how much of the source it relies on. */
  private offset = 0;
  private settled = 0;
  /** The source from the checkpoint on. */
  private tail = "";

  constructor(settings: Omit<BlockContext, "definitions">) {
    this.context = { ...settings, definitions: this.definitions };
  }

  get width(): number {
    const { widest, blocks } = this;
    while (widest.length < blocks.length) widest.push(Math.max(widest.at(-1) ?? 0, blocks[widest.length].width));
    return widest.at(-1) ?? 0;
  }

  height(width: number): number {
    return this.stack.measure(width, this.blocks.length, (index) => this.blocks[index].height(width));
  }

  line(row: number, width: number): readonly Run[] {
    const index = this.stack.partAt(row);
    return this.blocks[index].line(row - this.stack.top(index), width);
  }

  sections(width: number): readonly TextSection[] {
    this.height(width);
    return this.stack.sections((index) => this.blocks[index].sections(width));
  }

  /** Brings it up to date with `source`. */
  update(source: string | MarkdownStream): void {
    const last = this.source;
    this.source = source;
    if (typeof source === "string") {
      if (source === last) return;
      // Two slices compare as memory does; `startsWith` goes a character at a time, many times slower.
      if (typeof last !== "string" || source.slice(0, this.settled) !== last.slice(0, this.settled)) this.restart();
      this.tail = source.slice(this.offset);
    } else {
      if (source !== last) this.restart();
      else if (source.count === this.pieces) return;
      this.tail += source.since(this.pieces);
      this.pieces = source.count;
    }
    this.parseTail();
  }

  private restart(): void {
    this.checkpoint = START;
    this.offset = this.settled = this.pieces = 0;
    this.tail = "";
    this.definitions.clear();
    this.provisional = [];
  }

  private parseTail(): void {
    const { checkpoint: from, blocks } = this;
    const text = this.offset === 0 ? this.tail.replace(/^\ufeff/, "") : this.tail;
    const lines = [...from.preamble, ...text.split(LINE_END).map(withoutControls)];
    const { tokens, definitions } = parseBlocks(lines);
    blocks.length = from.blocks;
    this.forget(from.inside ? from.blocks - 1 : from.blocks);
    const builder = new Builder(blocks, lines, tokens, from, this.context);
    builder.build();
    const { checkpoint, labels } = builder;
    this.define(labels, definitions, checkpoint?.definitions ?? 0);
    if (!checkpoint) return;
    const skipped = lineStart(this.tail, 0, checkpoint.line - from.preamble.length);
    this.settled = this.offset + lineStart(this.tail, skipped, LOOKAHEAD);
    this.offset += skipped;
    this.tail = this.tail.slice(skipped);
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

  private forget(index: number): void {
    this.stack.forget(index);
    this.widest.length = Math.min(this.widest.length, index);
  }
}

/** Where the line starts that is `count` lines below the one at `from`. */
function lineStart(text: string, from: number, count: number): number {
  const ends = new RegExp(LINE_END, "g");
  ends.lastIndex = from;
  for (let line = 0; line < count; line++) ends.test(text);
  return ends.lastIndex;
}
