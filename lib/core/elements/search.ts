/**
 * `box.find("query")`. The text in the box is taken in sections: a text element, or a block of a document. Matches are
 * counted in each section's unwrapped text, and are given places on the screen only for sections that are in view.
 */
import type { Rect } from "../../layout/box.ts";
import { textWidth } from "../../text/safe.ts";
import type { TextSection } from "../content/runs.ts";
import { contentOrigin, type Node } from "./node.ts";
import { scrollIntoView } from "./scrolling.ts";
import { rowCount, textRoom, textRow, textsIn } from "./text-rows.ts";

/** An element, and the matches in each of its sections. A document has tens of thousands, so they are kept in arrays. */
interface Searched {
  readonly node: Node;
  readonly rows: number;
  readonly sections: readonly TextSection[];
  /** The text that each section's matches were counted in, and how many it has. */
  readonly texts: string[];
  readonly counts: number[];
  /** How many matches come before the element, and how many are in it. */
  readonly before: number;
  readonly count: number;
}

/** Some rows of an element as one unwrapped text, and where each starts in it. */
interface Joined {
  readonly text: string;
  readonly rows: readonly { text: string; x: number; start: number }[];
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
  private searched: Searched[] = [];
  /** The rows of the sections that have been marked, as one paragraph may have thousands. */
  private readonly joined = new WeakMap<TextSection, Joined & { room: number; said: string }>();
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
    this.searched = [];
  }

  /** Counts the matches in a laid-out element. Returns whether the view has drawn by another count. */
  update(root: Node): boolean {
    const { pattern, searched: last, count: lastCount } = this;
    this.searched = [];
    this.count = 0;
    for (const node of pattern ? textsIn(root) : []) {
      const rows = rowCount(node);
      const sections = rows > 0 ? sectionsOf(node) : [];
      const { texts, counts } = last[this.searched.length] ?? { texts: [], counts: [] };
      let count = 0;
      for (let index = 0; index < sections.length; index++) {
        const text = sections[index].text ?? joinRows(node, sections[index].top, sections[index + 1]?.top ?? rows).text;
        if (texts[index] !== text) counts[index] = countMatches(pattern as RegExp, text);
        texts[index] = text;
        count += counts[index];
      }
      this.searched.push({ node, rows, sections, texts, counts, before: this.count, count });
      this.count += count;
    }
    return this.read && this.count !== lastCount;
  }

  /** Scrolls to the current match, if that has not been done since it changed. Returns whether anything moved. */
  reveal(): boolean {
    const { current } = this;
    const element = this.unseen && this.searched.find(({ before, count }) => current < before + count);
    if (!element) return false;
    this.unseen = false;
    let index = 0;
    let { before } = element;
    while (before + element.counts[index] <= current) before += element.counts[index++];
    const marks = this.marksIn(element, index, before);
    return marks.length > 0 && scrollIntoView(element.node, { ...marks[0], height: marks.length });
  }

  /** The matches in the screen's first `height` rows. */
  marks(height: number): Mark[] {
    const marks: Mark[][] = [];
    for (const element of this.searched) {
      if (element.count === 0) continue;
      const { sections, counts, rows } = element;
      const { y } = contentOrigin(element.node);
      let { before } = element;
      for (let index = 0; index < sections.length && y + sections[index].top < height; index++) {
        if (counts[index] > 0 && y + (sections[index + 1]?.top ?? rows) > 0)
          marks.push(this.marksIn(element, index, before, height));
        before += counts[index];
      }
    }
    return marks.flat();
  }

  /** The number of the current match. It goes round at either end. */
  private get current(): number {
    return ((this.wanted % this.count) + this.count) % this.count;
  }

  /** The marks of a section: with a `height` those on the screen's rows up to that, and otherwise the current match's. */
  private marksIn(element: Searched, index: number, before: number, height?: number): Mark[] {
    const { node } = element;
    const { top } = element.sections[index];
    const { text, rows } = this.rowsOf(element, index);
    const origin = contentOrigin(node);
    const marks: Mark[] = [];
    let first = 0;
    let number = before;
    for (const { index: start, 0: found } of text.matchAll(this.pattern as RegExp)) {
      const current = number++ === this.current;
      const end = start + found.length;
      while (rows[first + 1]?.start <= start) first++;
      if (height !== undefined && origin.y + top + first >= height) break;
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

  private rowsOf({ node, sections, rows }: Searched, index: number): Joined {
    const section = sections[index];
    const room = textRoom(node);
    const known = this.joined.get(section);
    if (known?.room === room && known.said === section.text) return known;
    const joined = joinRows(node, section.top, sections[index + 1]?.top ?? rows);
    if (section.text !== undefined) this.joined.set(section, { ...joined, room, said: section.text });
    return joined;
  }
}

/** The sections of an element's source, or else one for all of it. */
function sectionsOf(node: Node): readonly TextSection[] {
  const source = node.source;
  return (
    source?.sections?.(textRoom(node)) ?? [{ top: 0, text: source || node.block?.truncated ? undefined : node.text }]
  );
}

function countMatches(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function joinRows(node: Node, top: number, bottom: number): Joined {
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
