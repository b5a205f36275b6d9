/** The leaves of a document, and their place inside quotes and lists. */
import type { LineSource, Run, TextSection } from "../api.ts";
import type { Inline } from "./inline.ts";
import { rule, textOf } from "./rows.ts";

/** What a block shows. */
export interface Content extends LineSource {
  /** Whether it uses one of these labels, whose definitions have changed. */
  relink?(changed: ReadonlySet<string>): boolean;
  /** The labels that it looks up between two offsets. */
  labels?(from: number, to: number): string[];
  /** What lies between two offsets, for content that can be printed before it is whole. */
  part?(from: number, to: number): Content;
}

/** A paragraph, or a heading with the glyph that underlines it. */
export class Prose implements Content {
  private readonly inline: Inline;
  private readonly underline: string;

  constructor(inline: Inline, underline = "") {
    this.inline = inline;
    this.underline = underline;
  }

  get width(): number {
    return this.inline.width;
  }

  height(width: number): number {
    return this.inline.height(width) + (this.underline ? 1 : 0);
  }

  line(row: number, width: number): readonly Run[] {
    return this.inline.rows(width)[row] ?? [rule(Math.min(width, this.width), this.underline)];
  }

  sections(): readonly TextSection[] {
    return [{ top: 0, text: this.inline.text }];
  }

  labels(): string[] {
    return this.inline.labels;
  }

  relink(changed: ReadonlySet<string>): boolean {
    return this.inline.relink(changed);
  }
}

/** A thematic break. */
export const RULE: Content = {
  width: 3,
  height: () => 1,
  line: (_, width) => [rule(width)],
};

/** The marks left of a block: a run for each quote and list item around it, every character one cell wide. */
export interface Margin {
  /** Those of its first row, which has the bullets, and of the others. */
  first: readonly Run[];
  rest: readonly Run[];
  /** Those of the blank row above it, if there is one. */
  gap: readonly Run[] | undefined;
}

/** Content behind its margin. */
export class Block implements LineSource {
  readonly content: Content;
  private readonly margin: Margin;

  constructor(content: Content, margin: Margin) {
    this.content = content;
    this.margin = margin;
  }

  get width(): number {
    return this.indent(0) + this.content.width;
  }

  height(width: number): number {
    return (this.margin.gap ? 1 : 0) + Math.max(1, this.content.height(this.room(width)));
  }

  line(index: number, width: number): readonly Run[] {
    const { first, rest, gap } = this.margin;
    const hidden = this.hidden(width);
    if (gap && index === 0) return gap.slice(hidden);
    const row = gap ? index - 1 : index;
    const room = width - this.indent(hidden);
    const runs = row > 0 || this.content.height(room) > 0 ? this.content.line(row, room) : [];
    return rest.length === 0 ? runs : [...(row === 0 ? first : rest).slice(hidden), ...runs];
  }

  sections(width: number): readonly TextSection[] {
    const { first, gap } = this.margin;
    const hidden = this.hidden(width);
    const sections = this.content.sections?.(this.room(width)) ?? [];
    if (sections.length === 0) return [{ top: 0 }];
    if (first.length === 0 && (!gap || sections.length === 1)) return sections;
    const bullets = textOf(first.slice(hidden).filter(({ decoration }) => !decoration));
    return sections.map(({ top, text }, index) =>
      index === 0 ? { top, text: text === undefined ? text : bullets + text } : { top: gap ? top + 1 : top, text },
    );
  }

  /** The columns that its margin leaves for its content. */
  room(width: number): number {
    return width - this.indent(this.hidden(width));
  }

  /** Other content behind the same margin. */
  holding(content: Content): Block {
    return new Block(content, this.margin);
  }

  /** What lies between two offsets of its content. Only the first part has the bullets and the blank row above. */
  part(from: number, to: number): Block {
    const { content, margin } = this;
    if (!content.part || (from === 0 && to === Infinity)) return this;
    return new Block(content.part(from, to), from === 0 ? margin : { ...margin, first: margin.rest, gap: undefined });
  }

  /** How many of the outer marks are left out, to keep a third of the width for the content. */
  private hidden(width: number): number {
    const { rest } = this.margin;
    const most = width - Math.max(2, Math.ceil(width / 3));
    let count = 0;
    for (let indent = this.indent(0); count < rest.length && indent > most; count++) indent -= rest[count].text.length;
    return count;
  }

  private indent(from: number): number {
    const { rest } = this.margin;
    let width = 0;
    for (let index = from; index < rest.length; index++) width += rest[index].text.length;
    return width;
  }
}
