/** Small operations on rows of styled text. */
import { type Color, type Run, type Style, safeLine, textWidth, wrapRanges, wrapRuns } from "../api.ts";

/** Every kind of line end. */
export const LINE_END = /\r\n?|\n/;

/** A line of source without its escapes and controls. Tabs stay, as what they mean depends on where they are. */
export function withoutControls(line: string): string {
  return line.includes("\t") ? line.split("\t").map(safeLine).join("\t") : safeLine(line);
}

/** Blank cells. */
export function spaces(count: number, bg?: Color): Run {
  return { text: " ".repeat(Math.max(0, count)), bg };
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

/** How many rows {@link fold} gives for a safe line. */
export function foldedHeight(line: string, width: number): number {
  if (line.length * 2 <= width || textWidth(line) <= width) return 1;
  const indent = line.search(/[^ ]|$/);
  return wrapRanges(line.slice(indent), width - Math.min(indent, width >> 1)).length;
}

/** Wraps a safe line of code, keeping its indent on every row. */
export function fold(runs: Run[], width: number): Run[][] {
  const line = textOf(runs);
  if (textWidth(line) <= width) return [runs];
  let skip = line.search(/[^ ]|$/);
  const indent = spaces(Math.min(skip, width >> 1));
  const rest = runs.map((run) => {
    const text = run.text.slice(skip);
    skip -= run.text.length - text.length;
    return { ...run, text };
  });
  return wrapRuns(rest, width - indent.text.length).map((row) => [indent, ...row]);
}
