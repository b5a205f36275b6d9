/**
 * `box.find("query")`. The text in the box is taken in sections: a text element, or a block of a document. Matches are
 * counted in each section's unwrapped text, and are given places on the screen only for sections that are in view.
 */
import type { Rect } from "../../layout/box.ts";
import { textWidth } from "../../text/safe.ts";
import { contentOrigin, type Node } from "./node.ts";
import { scrollIntoView } from "./scrolling.ts";
import { rowCount, textRoom, textRow, textsIn } from "./text-rows.ts";

/** Some rows of an element, and the matches in them. */
interface Section {
  readonly node: Node;
  readonly top: number;
  readonly bottom: number;
  readonly text: string;
  readonly count: number;
  /** How many matches come before it. */
  readonly before: number;
}

/** One row's share of a match. */
export interface Mark extends Rect {
  readonly node: Node;
  readonly current: boolean;
}

/** What one call of `find` keeps from frame to frame. */
export class Search {
  /** How many matches the last layout had. */
  count = 0;
  /** Whether the running pass has read {@link count}. */
  read = false;
  private query = "";
  private wanted = 0;
  private pattern: RegExp | undefined = undefined;
  private sections: Section[] = [];
  /** Whether the current match has yet to be scrolled to. */
  private unseen = false;

  /** Takes a pass's arguments. */
  set(query: string, current: number): void {
    this.read = false;
    this.unseen ||= query !== this.query || current !== this.wanted;
    this.wanted = current;
    if (query === this.query) return;
    this.query = query;
    this.pattern = query ? patternFor(query) : undefined;
    this.sections = [];
  }

  /** Counts the matches in a laid-out element. Returns whether the view has drawn by another count. */
  update(root: Node): boolean {
    const { pattern, sections: last, count: lastCount } = this;
    const sections: Section[] = [];
    let before = 0;
    const add = (node: Node, top: number, bottom: number, text = joinRows(node, top, bottom).text): void => {
      const known = last[sections.length];
      const count = known?.text === text ? known.count : (text.match(pattern as RegExp)?.length ?? 0);
      sections.push({ node, top, bottom, text, count, before });
      before += count;
    };
    for (const node of pattern ? textsIn(root) : []) {
      const rows = rowCount(node);
      const source = node.details?.source;
      const parts = rows > 0 ? source?.sections?.(textRoom(node)) : [];
      if (!parts) add(node, 0, rows, source || node.block?.truncated ? undefined : node.text);
      else for (const [index, { top, text }] of parts.entries()) add(node, top, parts[index + 1]?.top ?? rows, text);
    }
    this.sections = sections;
    this.count = before;
    return this.read && before !== lastCount;
  }

  /** Scrolls to the current match, if that has not been done since it changed. Returns whether anything moved. */
  reveal(): boolean {
    const { current } = this;
    const section = this.unseen && this.sections.find(({ before, count }) => current < before + count);
    if (!section) return false;
    this.unseen = false;
    const marks = this.marksIn(section).filter((mark) => mark.current);
    return marks.length > 0 && scrollIntoView(section.node, { ...marks[0], height: marks.length });
  }

  /** The matches in the sections that reach into the screen's first `height` rows. */
  marks(height: number): Mark[] {
    const inView = ({ node, top, bottom, count }: Section): boolean =>
      count > 0 && contentOrigin(node).y + bottom > 0 && contentOrigin(node).y + top < height;
    return this.sections.filter(inView).flatMap((section) => this.marksIn(section, height));
  }

  /** The number of the current match. It goes round at either end. */
  private get current(): number {
    return ((this.wanted % this.count) + this.count) % this.count;
  }

  /** With a `height`, only the marks on the screen's rows up to that. */
  private marksIn({ node, top, bottom, before }: Section, height?: number): Mark[] {
    const { text, rows } = joinRows(node, top, bottom);
    const origin = contentOrigin(node);
    const marks: Mark[] = [];
    let first = 0;
    let number = before;
    for (const { index: start, 0: found } of text.matchAll(this.pattern as RegExp)) {
      const current = number++ === this.current;
      const end = start + found.length;
      while (rows[first + 1]?.start <= start) first++;
      for (let at = first; rows[at]?.start < end; at++) {
        const row = rows[at];
        const y = origin.y + top + at;
        if (height === undefined ? !current : y < 0 || y >= height) continue;
        const from = Math.max(0, start - row.start);
        const width = textWidth(row.text.slice(from, end - row.start));
        marks.push({ node, current, x: origin.x + row.x + textWidth(row.text.slice(0, from)), y, width, height: 1 });
      }
    }
    return marks;
  }
}

/** Some rows of an element as one unwrapped text, and where each starts in it. */
function joinRows(
  node: Node,
  top: number,
  bottom: number,
): { text: string; rows: { text: string; x: number; start: number }[] } {
  const rows = [];
  let joined = "";
  for (let index = top; index < bottom; index++) {
    const { text, x, continues = "\n" } = textRow(node, index);
    if (index > top) joined += continues;
    rows.push({ text, x, start: joined.length });
    joined += text;
  }
  return { text: joined, rows };
}

/** Matches a query as plain text: in any case, with its accents composed or not, and with any white space for a space. */
function patternFor(query: string): RegExp {
  const forms = new Set([query, query.normalize("NFC"), query.normalize("NFD")]);
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  return new RegExp([...forms].map(literal).join("|"), "giu");
}
