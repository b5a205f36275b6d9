/**
 * A screen as a snapshot file: its text as a picture, then each stretch of cells that has a style, by row and columns.
 *
 *     screen 20x2, cursor at 8,0
 *     │Name Ada
 *     │[ Submit ]
 *
 *     styles
 *     0:0-3 "Name" bold fg=cyan
 *
 *     scrollback
 *     │A line that was printed
 */
import type { ScreenBuffer } from "../lib/core/index.ts";
import { inertJSON } from "../lib/screen/serialize/json.ts";
import { graphemes, textWidth } from "../lib/text/index.ts";
import { blankRow, differences, type Grid, type GridRow, gridOf, textOfRow } from "./grid.ts";
import { quoted } from "./screen-messages.ts";
import { MalformedLine, type Snapshot } from "./snapshot.ts";

/** What a snapshot holds of a screen. */
interface Picture {
  width: number;
  rows: Grid;
  cursor: { x: number; y: number } | undefined;
  scrollback: string;
}

const QUOTED_LENGTH = 24;

/** A screen and what was printed above it, for `assertSnapshot`. */
export function screenSnapshot(buffer: ScreenBuffer, scrollback: string): Snapshot {
  const picture = { width: buffer.width, rows: gridOf(buffer), cursor: buffer.cursor, scrollback };
  const lines = write(picture);
  return {
    lines,
    compare(savedLines) {
      // Both are read from lines, so that a cluster is counted as wide in both or in neither.
      const [saved, found] = [read(savedLines), read(lines)];
      const printed = Math.max(saved.printed.length, found.printed.length);
      const line = Array.from({ length: printed }).findIndex((_, at) => saved.printed[at] !== found.printed[at]);
      const show = (text: string | undefined): string => (text === undefined ? "nothing" : inertJSON(text));
      const problems = [
        saved.header !== found.header && `  expected ${saved.header}; found ${found.header}`,
        differences(saved.rows, found.rows, ["expected", "found"]),
        line >= 0 &&
          `  scrollback line ${line + 1}: expected ${show(saved.printed[line])}, found ${show(found.printed[line])}`,
      ].filter(Boolean);
      if (problems.length === 0) return undefined;
      return `${problems.join("\n")}\nThe screen shows:\n${quoted(picture.rows.map(textOfRow).join("\n"))}`;
    },
  };
}

function write({ width, rows, cursor, scrollback }: Picture): string[] {
  const styles = rows.flatMap(stylesOf);
  return [
    `screen ${width}x${rows.length}${cursor ? `, cursor at ${cursor.x},${cursor.y}` : ""}`,
    ...rows.map((row) => `│${textOfRow(row)}`),
    ...(styles.length > 0 ? ["", "styles", ...styles] : []),
    // An editor may trim the ends of lines, so no line's end means anything.
    ...(scrollback ? ["", "scrollback", ...scrollback.split("\n").map((line) => `│${line.trimEnd()}`)] : []),
  ];
}

function stylesOf({ texts, styles }: GridRow, y: number): string[] {
  const lines: string[] = [];
  for (let from = 0, to = 1; from < styles.length; to++) {
    if (styles[to] === styles[from]) continue;
    const text = texts
      .slice(from, Math.min(to, from + QUOTED_LENGTH))
      .join("")
      .trimEnd();
    const more = texts
      .slice(from + QUOTED_LENGTH, to)
      .join("")
      .trim()
      ? "…"
      : "";
    if (styles[from]) lines.push(`${y}:${from}-${to - 1} ${inertJSON(text + more)} ${styles[from]}`);
    from = to;
  }
  return lines;
}

function read(lines: string[]): { header: string; rows: Grid; printed: string[] } {
  const header = lines[0]?.trimEnd() ?? "";
  const size = /^screen (\d{1,4})x(\d{1,6})(, cursor at \d+,\d+)?$/.exec(header);
  if (!size) throw new MalformedLine(0, 'a size, as in "screen 80x24"');
  const [width, height] = [Number(size[1]), Number(size[2])];
  let at = 1;
  const quotedLine = (): string => {
    if (!lines[at]?.startsWith("│")) throw new MalformedLine(at, 'a line of text after "│"');
    return lines[at++].slice(1);
  };
  const opens = (section: string): boolean => {
    const found = lines[at]?.trim() === "" && lines[at + 1]?.trim() === section;
    if (found) at += 2;
    return found;
  };

  const rows = Array.from({ length: height }, () => readRow(quotedLine(), width));
  for (const hasStyles = opens("styles"); hasStyles && lines[at]?.trim(); at++) {
    const [, y, from, to, style] = /^(\d+):(\d+)-(\d+) "(?:[^"\\]|\\.)*" (\S.*)$/.exec(lines[at].trimEnd()) ?? [];
    if (!(Number(y) < height && Number(to) < width))
      throw new MalformedLine(at, 'cells and a style, as in 0:0-3 "Name" bold');
    rows[Number(y)].styles.fill(style, Number(from), Number(to) + 1);
  }
  const printed: string[] = [];
  if (opens("scrollback")) while (at < lines.length) printed.push(quotedLine().trimEnd());
  if (at < lines.length) throw new MalformedLine(at, 'blank, and followed by "styles" or "scrollback"');
  return { header, rows, printed };
}

function readRow(text: string, width: number): GridRow {
  const row = blankRow(width);
  const cells = graphemes(text).flatMap((cluster) => (textWidth(cluster) === 2 ? [cluster, ""] : [cluster]));
  row.texts.splice(0, cells.length, ...cells);
  return row;
}
