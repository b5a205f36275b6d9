/** Syntax colours for the lines of a diff. */
import type { Run } from "../../api.ts";
import { highlighter, type LineColors } from "../highlight/highlighter.ts";
import type { Entry, LineEntry } from "./patch.ts";

/** One hunk's lines in the old or the new file. Each side is a text of its own, as a change may open or close a string. */
interface Side {
  lines: string[];
  language: string | undefined;
  colors?: LineColors;
}

/** A hunk that begins like this begins inside a block comment. */
const IN_COMMENT = /^ +\*(?: |\/|$)/;

/** Gives the runs of any line among `entries`. `language` is used in place of each file's name. */
export function hunkColors(entries: readonly Entry[], language: string | undefined): (line: LineEntry) => Run[] {
  const places = new Map<LineEntry, [side: Side, index: number]>();
  let names = [language, language];
  let sides: Side[] | undefined;
  for (const entry of entries) {
    if (entry.kind === "file") names = [language ?? entry.from, language ?? entry.to];
    if ("signs" in entry) {
      sides ??= names.map((name) => ({ lines: [], language: name }));
      if (entry.kind !== "added") places.set(entry, [sides[0], sides[0].lines.push(entry.text) - 1]);
      if (entry.kind !== "removed") places.set(entry, [sides[1], sides[1].lines.push(entry.text) - 1]);
    } else if (entry.kind !== "remark") sides = undefined;
  }
  return (line) => {
    const [side, index] = places.get(line) as [Side, number];
    // One line is put above the hunk, to open the comment that it begins in.
    side.colors ??= highlighter(side.language).open((at) =>
      at > 0 ? side.lines[at - 1] : IN_COMMENT.test(side.lines[0]) ? "/*" : "",
    );
    return side.colors.runs(index + 1);
  };
}
