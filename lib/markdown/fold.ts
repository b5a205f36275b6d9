/** Wraps a safe line of code under its own indent. No character is lost, so the rows can be joined again for a copy. */
import { hasRightToLeft, type LineRange, type Run, textWidth, wrapRanges } from "../api.ts";
import { sliceRuns, spaces, textOf } from "./rows.ts";

/** How many rows {@link fold} gives. */
export function foldedHeight(line: string, width: number): number {
  return fits(line, width) ? 1 : foldPoints(line, width).ranges.length;
}

/** The rows of a line. Spaces at either end of the line may reach past `width`. */
export function fold(source: Run[], width: number): Run[][] {
  const line = textOf(source);
  const runs = hasRightToLeft(line) ? source.map((run): Run => ({ ...run, bidi: "code" })) : source;
  if (fits(line, width)) return [runs];
  const { hang, ranges } = foldPoints(line, width);
  let first = 0;
  let passed = 0;
  return ranges.map(({ start, end }, row) => {
    const from = row === 0 ? 0 : hang + start;
    while (passed + runs[first].text.length <= from) passed += runs[first++].text.length;
    const to = row === ranges.length - 1 ? line.length : hang + end;
    const parts = sliceRuns(runs.slice(first), from - passed, to - passed);
    if (row === 0) return parts;
    const continues = line.slice(hang + ranges[row - 1].end, from);
    return [spaces(hang), { ...parts[0], continues, code: true }, ...parts.slice(1)];
  });
}

function fits(line: string, width: number): boolean {
  return line.length * 2 <= width || textWidth(line) <= width || !/[^ ]/.test(line);
}

/** The indent that every row has, and the rows of the text after that indent. */
function foldPoints(line: string, width: number): { hang: number; ranges: LineRange[] } {
  const hang = Math.min(line.search(/[^ ]/), width >> 1);
  const ranges = wrapRanges(line.slice(hang), width - hang);
  // An indent that leaves no room for text has a row to itself.
  if (ranges[0].start > 0) ranges.unshift({ start: 0, end: ranges[0].start, width: ranges[0].start });
  return { hang, ranges };
}
