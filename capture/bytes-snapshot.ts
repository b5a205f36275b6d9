/**
 * Bytes as a snapshot file: a sequence a line, escaped, with its meaning. Only the bytes are compared.
 *
 *     bytes, in 2 parts
 *     "\x1b[1m"  bold
 *     "x"  text
 */
import { escapeBytes, explanations } from "./explain.ts";
import { MalformedLine, type Snapshot } from "./snapshot.ts";

const LINES_BEFORE = 3;
const LINES_AFTER = 6;
const LONGEST_SHOWN = 160;

/** Terminal output, for `assertSnapshot`. */
export function bytesSnapshot(bytes: Uint8Array): Snapshot {
  const parts = [...explanations(bytes)].map(({ raw, meaning }) => `"${escapeBytes(raw)}"  ${meaning}`);
  const lines = [`bytes, in ${parts.length} ${parts.length === 1 ? "part" : "parts"}`, ...parts];
  return {
    lines,
    compare(savedLines) {
      const [saved, found] = [read(savedLines), read(lines)];
      if (saved.join("") === found.join("")) return undefined;
      const first = 1 + [...saved, ""].findIndex((part, at) => part !== found[at]);
      const show = (mark: string, all: string[], from: number, to: number): string[] =>
        all.slice(from, to).map((line) => `  ${mark} ${line.slice(0, LONGEST_SHOWN)}`);
      return [
        `  from line ${first + 1} on (- expected, + found)`,
        ...show(" ", lines, Math.max(1, first - LINES_BEFORE), first),
        ...show("-", savedLines, first, first + LINES_AFTER),
        ...show("+", lines, first, first + LINES_AFTER),
      ].join("\n");
    },
  };
}

/** The parts, still escaped. */
function read(lines: string[]): string[] {
  const count = Number(/^bytes, in (\d+) parts?\s*$/.exec(lines[0] ?? "")?.[1] ?? -1);
  if (count < 0) throw new MalformedLine(0, 'a count, as in "bytes, in 5 parts"');
  const parts: string[] = [];
  for (let at = 1; at <= count; at++) {
    const part = /^"([^"\\]*(?:\\.[^"\\]*)*)"/.exec(lines[at] ?? "");
    if (!part) throw new MalformedLine(at, 'quoted bytes, as in "\\x1b[1m"');
    parts.push(part[1]);
  }
  if (lines.length > count + 1) throw new MalformedLine(count + 1, "the end of the file");
  return parts;
}
