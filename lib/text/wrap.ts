/** Fitting safe text into a width. Nothing here splits a cluster. */
import { nextCluster, plainWidth, WIDTH } from "./graphemes.ts";
import { safeLine } from "./safe.ts";

/** One line of wrapped text: `text.slice(start, end)`, which takes `width` cells. */
export interface LineRange {
  start: number;
  end: number;
  width: number;
}

const SPACE = 0x20;
const NEWLINE = 0x0a;
const units = (characters: string): Set<number> => new Set([...characters].map((one) => one.charCodeAt(0)));
const NEVER_FIRST = units("、。，．・：；？！ー）］｝」』】〉》〕々,.;:!?)]}");
const NEVER_LAST = units("（［｛「『【〈《〔([{");

/** Chinese, Japanese and emoji may break on either side. Korean, though wide, has spaces between its words. */
function breaksAround(unit: number, width: number): boolean {
  return width === 2 && (unit < 0xac00 || unit > 0xd7a3);
}

/**
 * Where the lines of `text` fall at `width`: at `\n`, between words and around CJK characters, and inside a word only
 * if it is longer than a line. Spaces at a soft break belong to neither line. The text must have come from `safeText`.
 */
export function wrapRanges(text: string, width: number): LineRange[] {
  const lines: LineRange[] = [];
  let start = 0;
  let column = 0;
  // The last place to break at: where that line would end and how wide it is, then where the next would start.
  let breakEnd = 0;
  let breakWidth = 0;
  let resume = 0;
  let resumeColumn = 0;
  let previous = NEWLINE;
  let breakAfter = false;
  // One plain loop, as this runs over every character of every paragraph that changes.
  for (let at = 0; at <= text.length; ) {
    const unit = at < text.length ? text.charCodeAt(at) : NEWLINE;
    if (unit === NEWLINE) {
      if (column > width && previous === SPACE) lines.push({ start, end: breakEnd, width: breakWidth });
      else lines.push({ start, end: at, width: column });
      start = breakEnd = ++at;
      column = breakWidth = 0;
      breakAfter = false;
    } else {
      const step = nextCluster(text, at);
      const cells = step & WIDTH;
      const end = step >>> 2;
      if (unit === SPACE && end === at + 1) {
        if (previous !== SPACE) {
          breakEnd = at;
          breakWidth = column;
        }
        resume = end;
        resumeColumn = column + 1;
        breakAfter = false;
      } else {
        const breakable = breaksAround(unit, cells);
        if ((breakable || breakAfter) && previous !== SPACE && !NEVER_FIRST.has(unit) && !NEVER_LAST.has(previous)) {
          breakEnd = resume = at;
          breakWidth = resumeColumn = column;
        }
        breakAfter = breakable;
        while (column + cells > width && at > start) {
          if (breakEnd > start) {
            lines.push({ start, end: breakEnd, width: breakWidth });
            start = resume;
            column -= resumeColumn;
          } else {
            // An indent that leaves no room is dropped; anything else is a word longer than the line.
            if (previous !== SPACE) lines.push({ start, end: at, width: column });
            start = at;
            column = 0;
          }
        }
        if (unit === SPACE) {
          // A space that carries a mark is a letter, not a gap.
          column += cells;
          at = end;
          previous = 0;
          continue;
        }
      }
      column += cells;
      at = end;
    }
    previous = unit;
  }
  return lines;
}

/** The part of a safe line between two columns. Half of a wide cluster at either edge becomes a space. */
export function sliceColumns(line: string, from: number, to: number): string {
  let at = 0;
  let column = 0;
  while (at < line.length && column < from) {
    const step = nextCluster(line, at);
    column += step & WIDTH;
    at = step >>> 2;
  }
  const start = at;
  const lead = column > from && to > from ? " " : "";
  while (at < line.length && column < to) {
    const step = nextCluster(line, at);
    column += step & WIDTH;
    if (column > to) return `${lead}${line.slice(start, at)} `;
    at = step >>> 2;
  }
  return lead + line.slice(start, at);
}

/** `text` on one line of at most `width` cells, ending in `…` if it had to be cut. */
export function truncateText(text: string, width: number): string {
  const line = safeLine(text);
  return plainWidth(line) <= width ? line : ellipsize(line, width);
}

/** Cuts a safe line that is known to be wider than `width`. */
export function ellipsize(line: string, width: number): string {
  if (width < 1) return "";
  const kept = sliceColumns(line, 0, width - 1);
  return `${line.startsWith(kept) ? kept : kept.slice(0, -1)}…`;
}
