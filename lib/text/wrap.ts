/** Fitting safe text into a width. Nothing here splits a cluster. */

import { graphemeEnd, nextCluster, plainWidth, WIDTH } from "./graphemes.ts";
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
  const lines: LineRange[] = [];
  const isAscii = !BEYOND_ASCII.test(text);
  for (let start = 0; start <= text.length; ) {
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
  // `fitted` ends what fits, which is at least one cluster. In ASCII each character is a cell.
  let cells = isAscii ? Math.min(end - start, width < 1 ? 1 : Math.floor(width) || end) : 0;
  let fitted = start + cells;
  while (!isAscii && fitted < end) {
    const step = nextCluster(text, fitted);
    if (cells + (step & WIDTH) > width && fitted > start) break;
    cells += step & WIDTH;
    fitted = step >>> 2;
  }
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

/** The part of a line that an ellipsis stands for. */
export type Cut = "start" | "middle" | "end";

/** `text` on one line of at most `width` cells, with `…` in the place of what had to be cut. */
export function truncateText(text: string, width: number, cut: Cut = "end"): string {
  const line = safeLine(text);
  if (plainWidth(line) <= width) return line;
  if (width < 1) return "";
  const { head, tail } = cutPoints(line, width, cut);
  return `${line.slice(0, head)}${symbols("…")}${line.slice(tail)}`;
}

/** For a safe line that is wider than `width`: where the text before the ellipsis ends, and the text after it starts. */
export function cutPoints(line: string, width: number, cut: Cut): { head: number; tail: number } {
  const room = Math.floor(width) - 1;
  const headRoom = cut === "end" ? room : cut === "start" ? 0 : Math.ceil(room / 2);
  let [head, used] = [0, 0];
  while (head < line.length) {
    const step = nextCluster(line, head);
    if (used + (step & WIDTH) > headRoom) break;
    used += step & WIDTH;
    head = step >>> 2;
  }
  if (cut === "end") return { head, tail: line.length };
  let tail = head;
  for (let excess = plainWidth(line) - room; excess > 0 && tail < line.length; ) {
    const step = nextCluster(line, tail);
    excess -= step & WIDTH;
    tail = step >>> 2;
  }
  return { head, tail };
}
