/** Fitting safe text into a width. Nothing here splits a cluster. */

import { fitClusters, graphemeEnd, nextCluster, plainWidth, type Stretch, WIDTH } from "./graphemes.ts";
import { wrapPoint } from "./line-breaks.ts";
import { safeLine } from "./safe.ts";
import { symbols } from "./symbols.ts";

/** One line of wrapped text: `text.slice(start, end)`, which takes `width` cells. */
export interface LineRange {
  start: number;
  end: number;
  width: number;
}

const SPACE = 0x20;
const BEYOND_ASCII = /[^\n -~]/;

/**
 * Where the lines of `text` fall at `width`: at `\n`, and where `wrapPoint` says. Spaces at a soft break belong to
 * neither line. The text must have come from `safeText`.
 */
export function wrapRanges(text: string, width: number): LineRange[] {
  return addParagraphs([], text, 0, width);
}

/**
 * {@link wrapRanges}, given the `ranges` of an `earlier` text at the same width. If the two differ only from the earlier
 * one's last paragraph on, as text that streams in does, the paragraphs before it are not wrapped again.
 */
export function rewrapRanges(text: string, width: number, earlier: string, ranges: readonly LineRange[]): LineRange[] {
  const shared = earlier.lastIndexOf("\n") + 1;
  // Comparing two slices is several times quicker than startsWith.
  if (shared === 0 || text.slice(0, shared) !== earlier.slice(0, shared)) return wrapRanges(text, width);
  const kept = ranges.findLastIndex(({ start }) => start < shared) + 1;
  return addParagraphs(ranges.slice(0, kept), text, shared, width);
}

/** Adds the lines of the paragraph that begins at `from`, and of those after it. */
function addParagraphs(lines: LineRange[], text: string, from: number, width: number): LineRange[] {
  const isAscii = !BEYOND_ASCII.test(text.slice(from));
  for (let start = from; start <= text.length; ) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    do start = addLine(lines, text, start, end, width, isAscii);
    while (start < end);
    start = end + 1;
  }
  return lines;
}

/** Adds the line that begins at `start` of a paragraph that ends at `end`. Returns where the next line begins. */
function addLine(
  lines: LineRange[],
  text: string,
  start: number,
  end: number,
  width: number,
  isAscii: boolean,
): number {
  const { end: fitted, width: cells } = fitLine(text, start, end, width, isAscii);
  if (fitted >= end) {
    lines.push({ start, end, width: cells });
    return end;
  }
  const indented = skipSpaces(text, start);
  if (indented >= fitted) {
    // An indent that leaves no room is dropped.
    if (indented === end) lines.push({ start, end: start, width: 0 });
    return indented;
  }
  const limit = skipSpaces(text, fitted);
  const next = limit === end ? end : wrapPoint(text, indented, limit);
  const cut = trimSpaces(text, indented, Math.min(next, fitted));
  lines.push({ start, end: cut, width: cells - (isAscii ? fitted - cut : plainWidth(text.slice(cut, fitted))) });
  return next;
}

/** What fits in a line, which is at least one cluster. In ASCII each character is a cell. */
function fitLine(text: string, start: number, end: number, width: number, isAscii: boolean): Stretch {
  if (isAscii) {
    const cells = Math.min(end - start, width < 1 ? 1 : Math.floor(width) || end);
    return { end: start + cells, width: cells, safe: true };
  }
  const fitted = fitClusters(text, start, end, width);
  return fitted.end > start || start === end ? fitted : fitClusters(text, start, start + 1, Infinity);
}

/** A space that carries a mark is a letter, not a gap. */
function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === SPACE && graphemeEnd(text, at) === at + 1) at++;
  return at;
}

function trimSpaces(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && text.charCodeAt(at - 1) === SPACE) at--;
  if (at === end) return end;
  // A few signs, such as the Arabic number sign, form a cluster with the space after them.
  return graphemeEnd(text, at - ((text.codePointAt(at - 2) ?? 0) > 0xffff ? 2 : 1)) > at ? at + 1 : at;
}

/** The part of a safe line between two columns. Half of a wide cluster at either edge becomes a space. */
export function sliceColumns(line: string, from: number, to: number): string {
  const before = reach(line, 0, from || 0);
  const lead = before.width > from && to > from ? " " : "";
  const room = (to || 0) - before.width;
  const { end, width } = fitClusters(line, before.end, line.length, room);
  return `${lead}${line.slice(before.end, end)}${end < line.length && width < room ? " " : ""}`;
}

/** The fewest clusters from `start` that take at least `cells`, or all that there are. */
function reach(line: string, start: number, cells: number): Stretch {
  const fitted = fitClusters(line, start, line.length, cells);
  if (fitted.width >= cells || fitted.end === line.length) return fitted;
  const step = nextCluster(line, fitted.end);
  return { ...fitted, end: step >>> 2, width: fitted.width + (step & WIDTH) };
}

/** The part of a line that an ellipsis stands for. */
export type Cut = "start" | "middle" | "end";

/** `text` on one line of at most `width` cells, with `…` in the place of what had to be cut. */
export function truncateText(text: string, width: number, cut: Cut = "end"): string {
  const line = safeLine(text);
  if (plainWidth(line) <= width) return line;
  if (!(width >= 1)) return "";
  const { head, tail } = cutPoints(line, width, cut);
  return `${line.slice(0, head)}${symbols("…")}${line.slice(tail)}`;
}

/** For a safe line that is wider than `width`: where the text before the ellipsis ends, and the text after it starts. */
export function cutPoints(line: string, width: number, cut: Cut): { head: number; tail: number } {
  const room = Math.floor(width) - 1;
  const headRoom = cut === "end" ? room : cut === "start" ? 0 : Math.ceil(room / 2);
  const head = fitClusters(line, 0, line.length, headRoom).end;
  return { head, tail: cut === "end" ? line.length : reach(line, head, plainWidth(line) - room).end };
}
