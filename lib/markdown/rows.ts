/** Small operations on rows of styled text. */
import { type Color, type Run, type Style, safeLine, safeText, symbols, textWidth } from "../api.ts";

/** Every kind of line end. */
export const LINE_END = /\r\n?|\n/;

/** A line of source without its escapes and controls. Tabs stay, as what they mean depends on where they are. */
export function withoutControls(line: string): string {
  return line.includes("\t") ? line.split("\t").map(safeLine).join("\t") : safeLine(line);
}

/** A safe line of code, with its tab stops `tabSize` columns apart. */
export function codeLine(line: string, tabSize: number | undefined): string {
  return line.includes("\t") ? safeText(withoutControls(line), 0, tabSize) : safeLine(line);
}

/** Blank cells that are no part of the text. */
export function spaces(count: number, bg?: Color): Run {
  return { text: " ".repeat(Math.max(0, count)), bg, decoration: true };
}

/** A horizontal line. */
export function rule(width: number, glyph = "─"): Run {
  return { text: symbols(glyph).repeat(width), fg: "border", decoration: true };
}

/** The text of runs. */
export function textOf(runs: readonly Run[]): string {
  let text = "";
  for (const run of runs) text += run.text;
  return text;
}

/** A row on a background that reaches to `width`. Runs that have one keep theirs. */
export function onBackground(row: Run[], width: number, bg: Color | undefined): Run[] {
  if (bg === undefined) return row;
  return [...row.map((run) => ({ ...run, bg: run.bg ?? bg })), spaces(width - textWidth(textOf(row)), bg)];
}

/** The runs with a style added to some ranges of their text. Each range is `[start, end]`, and they are in order. */
export function restyled(runs: readonly Run[], ranges: readonly number[][], style: Style): Run[] {
  const edges = ranges.flat();
  const parts: Run[] = [];
  let at = 0;
  let passed = 0;
  for (const run of runs) {
    for (let { text } = run; text; ) {
      while (edges[passed] <= at) passed++;
      const part = text.slice(0, (edges[passed] ?? Infinity) - at);
      parts.push({ ...run, ...(passed % 2 === 1 && style), text: part });
      text = text.slice(part.length);
      at += part.length;
    }
  }
  return parts;
}

/** The runs of the text from `start` to `end`. */
export function sliceRuns(runs: readonly Run[], start: number, end = Infinity): Run[] {
  const parts: Run[] = [];
  let at = 0;
  for (const run of runs) {
    if (at >= end) break;
    const text = run.text.slice(Math.max(0, start - at), end - at);
    if (text) parts.push({ ...run, text });
    at += run.text.length;
  }
  return parts;
}
