import type { LineSource, Run, TextSection } from "../api.ts";
import type { Block } from "./blocks.ts";
import { Stack } from "./stack.ts";

/** Blocks from top to bottom: a document, or the part of one that is printed or still live. */
export class BlockList implements LineSource {
  readonly immutable = true;
  readonly blocks: Block[];
  /** The width of the widest block up to each. */
  private readonly widest: number[] = [];
  private readonly stack = new Stack();

  constructor(blocks: Block[]) {
    this.blocks = blocks;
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
    return this.stack.recent(row, (index, within) => this.blocks[index].line(within, width));
  }

  sections(width: number): readonly TextSection[] {
    this.height(width);
    return this.stack.sections((index) => this.blocks[index].sections(width));
  }

  /** Call it when the blocks from `index` on have changed. */
  protected forget(index: number): void {
    this.stack.forget(index);
    this.widest.length = Math.min(this.widest.length, index);
  }
}
