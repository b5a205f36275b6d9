/**
 * Places from which parsing can be taken up again. A preamble of made-up lines puts the parser back in the state that
 * it was in there. Inside a quote in a list item, it is:
 *
 *     - #
 *       > #
 */
import type { Container } from "./containers.ts";
import type { Listing } from "./listing.ts";
import { LONGEST_HEADING } from "./long-lines.ts";
import type { LongProse } from "./long-prose.ts";
import type { Token } from "./parser.ts";
import type { Table } from "./table.ts";

/** A place in the source, such that no text added later can change what is above it. */
export interface Checkpoint {
  line: number;
  /** In a paragraph: how many characters of its line come after it. Elsewhere it is at the line's start. */
  rest?: number;
  /** How many blocks and definitions lie above it. */
  blocks: number;
  definitions: number;
  /** What it is in, from the outside. */
  open: readonly Container[];
  /** The preamble's lines after those that open the containers, given the indent and quote marks that those need. */
  above(prefix: string): string[];
  /** The block that it is in, and how many of that block's lines, rows or chunks lie above. */
  inside?: { content: Listing | Table | LongProse; kept: number };
}

/** The start of a document. */
export const START: Checkpoint = { line: 0, blocks: 0, definitions: 0, open: [], above: () => [] };

/** A checkpoint needs this many whole lines from its own on: a table's header is known by the line below it. */
export const LOOKAHEAD = 2;

/** Stands for the part of a paragraph that is above a checkpoint. It is too long to become a heading, as that part is. */
export const FILLER = "x".repeat(LONGEST_HEADING + 1);

/** The lines to parse before those of the source, and the text to put before the first of those. */
export function preambleOf({ open, above, rest }: Checkpoint): { lines: string[]; lead: string } {
  const lines: string[] = [];
  let prefix = "";
  let column = 0;
  for (const [index, { kind, markup = "", indent = 0 }] of open.entries()) {
    const numbered = markup === "." || markup === ")";
    if (kind === "quote") {
      prefix += "> ";
      column = 0;
      lines.push(`${prefix}#`);
    } else if (kind === "item") {
      const width = indent - column;
      const marker = (numbered ? "1".repeat(Math.min(9, width - 2)) : "") + markup;
      lines.push(`${prefix}${marker.padEnd(Math.min(width, marker.length + 4)).padStart(width)}#`);
      prefix += " ".repeat(width);
      column = indent;
    } else if (index === open.length - 1) {
      // An item indented so far that no real one can be taken for its child.
      lines.push(`${prefix}${numbered ? "1" : ""}${markup}    #`);
    }
  }
  return { lines: [...lines, ...above(prefix)], lead: rest === undefined ? "" : prefix + FILLER };
}

/** The index of the first token after those that open a checkpoint's containers. */
export function firstTokenAfter({ open }: Checkpoint, tokens: readonly Token[]): number {
  const inList = open.at(-1)?.kind === "list";
  let headings = open.filter(({ kind }) => kind !== "list").length + (inList ? 1 : 0);
  let index = 0;
  while (headings > 0) if (tokens[index++].type === "heading_close") headings--;
  return inList ? index + 1 : index;
}
