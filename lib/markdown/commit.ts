/** One stream on its way to the scrollback: how much of it has been printed, and the rest, which is drawn live. */
import { type Context, type Element, keepSymbols, type LineSource } from "../api.ts";
import { BlockList } from "./block-list.ts";
import type { Block } from "./blocks.ts";
import { Document, type Settings } from "./document.ts";
import { Listing } from "./listing.ts";
import { LongProse } from "./long-prose.ts";
import type { MarkdownStream } from "./stream.ts";

/** Draws a part of a document, in whatever the app puts around it. `first` is whether the part begins the document. */
export type DrawPart = (source: LineSource, first: boolean) => void;

/** A block, and an offset into it: a line of code, or a character of a paragraph. Neither depends on the width. */
interface Place {
  block: number;
  offset: number;
}

/** The share of the window that text may fill while it waits for the definition of a link. */
const WAITING_SHARE = 2 / 3;

/** Prints a stream in parts that add up to the whole document. */
export class Commit {
  readonly stream: MarkdownStream;
  /** Whether all of it has been printed. */
  done = false;
  private readonly ui: Context;
  private readonly document: Document;
  /** Takes in all the text as final. A stream may end outside any frame. */
  private readonly complete: () => void;
  private printed: Place = { block: 0, offset: 0 };
  private live = new BlockList([]);
  private drawPart: DrawPart;
  /** The labels that were printed as plain text, for want of a definition. */
  private readonly missed = new Set<string>();
  /** The widths of the live text and of the screen in the last layout. */
  private laidOut = { text: 0, screen: -1 };
  /** The columns left and right of the element. */
  private insets = [0, 0];

  constructor(ui: Context, stream: MarkdownStream, settings: Settings, drawPart: DrawPart) {
    this.ui = ui;
    this.stream = stream;
    this.document = new Document(settings);
    this.complete = keepSymbols(() => this.document.update(stream, false));
    this.drawPart = drawPart;
  }

  /** Whether any of it has been printed. */
  get begun(): boolean {
    return this.printed.block > 0 || this.printed.offset > 0;
  }

  /** Takes in the stream's new text, and notes where `box` was laid out. Returns whether that is known. */
  update(box: Element, drawPart: DrawPart): boolean {
    const { ui } = this;
    this.drawPart = drawPart;
    this.document.update(this.stream, !this.stream.ended);
    const kept = ui.memo("markdown commit", [this], () => ({ drawn: false }));
    const { x, width } = box.rect;
    const known = kept.drawn && width > 0 && this.laidOut.screen === ui.width;
    kept.drawn = true;
    if (known) this.insets = [Math.max(0, x), Math.max(0, ui.width - x - width)];
    // This has the view run again once the box has been laid out.
    else box.measure();
    return known;
  }

  /** Draws what has not been printed. */
  draw(): void {
    if (this.done) return;
    const { ui } = this;
    this.live = this.between(this.printed, this.end);
    // The stream may end later in this pass, so the source looks `live` up each time.
    const source: LineSource = {
      // Rows are printed before the widest is known, so the text takes all the room that there is.
      width: ui.width,
      height: (width) => {
        this.laidOut = { text: width, screen: ui.width };
        return this.live.height(width);
      },
      line: (row, width) => this.live.line(row, width),
    };
    this.drawPart(source, !this.begun);
  }

  /** Prints what can no longer change. Returns whether there was any. */
  printFinished(): boolean {
    const { document, printed } = this;
    const width = this.laidOut.text;
    let to = this.finishedTo(width);
    const waiting = this.firstWaiting(to, width);
    if (waiting !== undefined) to = waiting > printed.block ? { block: waiting, offset: 0 } : printed;
    if (to.block < printed.block || (to.block === printed.block && to.offset <= printed.offset)) return false;
    for (let block = printed.block; block <= to.block; block++)
      for (const label of this.undefinedLabels(block, to)) this.missed.add(label);
    const content = document.blocks[to.block]?.content;
    if (content instanceof LongProse && to.offset > 0) content.freeze(to.offset);
    this.print(this.between(printed, to));
    this.printed = to;
    return true;
  }

  /** Prints all that is left. */
  finish(): void {
    if (this.done) return;
    const { document } = this;
    this.done = true;
    this.live = new BlockList([]);
    this.complete();
    const { blocks } = this.between(this.printed, this.end);
    const rest = new BlockList([...blocks, ...document.definitionsOf(this.missed)]);
    if (rest.blocks.length > 0) this.print(rest);
  }

  private get end(): Place {
    return { block: this.document.blocks.length, offset: 0 };
  }

  private finishedTo(width: number): Place {
    const { document, printed } = this;
    const { finished: block, inside } = document;
    const holder: Block | undefined = document.blocks[block];
    if (!inside || holder?.content !== inside.content) return { block, offset: 0 };
    const { content, kept } = inside;
    if (content instanceof LongProse) {
      const from = printed.block === block ? printed.offset : 0;
      return { block, offset: content.finishedTo(from, kept, holder.room(width)) };
    }
    // Any row of a table may change the widths of its columns.
    return { block, offset: content instanceof Listing ? kept : 0 };
  }

  /** The first block before `to` that a later definition could change, among those that the live area has room for. */
  private firstWaiting(to: Place, width: number): number | undefined {
    const { printed, end } = this;
    let first: number | undefined;
    let room = this.ui.height * WAITING_SHARE;
    for (let block = end.block - 1; block >= printed.block; block--) {
      room -= this.partOf(block, printed, end).height(width);
      if (room < 0) break;
      if (this.undefinedLabels(block, to).length > 0) first = block;
    }
    return first;
  }

  /** The labels that a block uses between the printed text and `to`, and that are not defined for good. */
  private undefinedLabels(block: number, to: Place): string[] {
    const [start, end] = rangeOf(block, this.printed, to);
    const labels = end > start ? this.document.blocks[block].content.labels?.(start, end) : undefined;
    return labels?.filter((label) => !this.document.defines(label)) ?? [];
  }

  private between(from: Place, to: Place): BlockList {
    const parts: Block[] = [];
    for (let block = from.block; block < to.block + (to.offset > 0 ? 1 : 0); block++)
      parts.push(this.partOf(block, from, to));
    return new BlockList(parts);
  }

  private partOf(block: number, from: Place, to: Place): Block {
    return this.document.blocks[block].part(...rangeOf(block, from, to));
  }

  private print(source: LineSource): void {
    const { ui, begun } = this;
    // The window may have shrunk since the last layout.
    const [left, right] = this.insets[0] + this.insets[1] < ui.width ? this.insets : [0, 0];
    ui.app.print(() => {
      ui.box()
        .margin(0, right, 0, left)
        .col(() => this.drawPart(withWidth(source, ui.width), !begun));
    });
  }
}

/** The offsets of a block that lie between two places. */
function rangeOf(block: number, from: Place, to: Place): [start: number, end: number] {
  return [block === from.block ? from.offset : 0, block < to.block ? Infinity : block === to.block ? to.offset : 0];
}

function withWidth(source: LineSource, width: number): LineSource {
  return { width, height: (room) => source.height(room), line: (row, room) => source.line(row, room) };
}
