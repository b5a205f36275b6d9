/** The rows of a diff. */
import { type Color, type LineSource, type Run, safeLine, symbols, type TextSection, textWidth } from "../../api.ts";
import { fold, foldedHeight } from "../fold.ts";
import { onBackground, restyled, rule, textOf } from "../rows.ts";
import { Stack } from "../stack.ts";
import { hunkColors } from "./hunk-colors.ts";
import { REVEALED, reveal } from "./invisible.ts";
import type { Entry, FileEntry, LineEntry } from "./patch.ts";
import { pairLines, splitChange } from "./words.ts";

/** The backgrounds of added and of removed lines: of the whole line, and of the words that changed. */
export type Tints = Record<"added" | "removed", [line: Color, words: Color]>;

const COLORS = { added: "success", removed: "error", context: undefined };
/** Line numbers are given up when they would leave the text fewer columns than this. */
const LEAST_ROOM = 12;

/** A parsed patch as lines. */
export class Changes implements LineSource {
  readonly immutable = true;
  readonly width: number;
  private readonly entries: readonly Entry[];
  private readonly partners: Map<LineEntry, LineEntry>;
  private readonly colors: (line: LineEntry) => Run[];
  private readonly tints: Tints | undefined;
  private readonly stack = new Stack();
  /** The columns of one line number, or 0 if there are none. */
  readonly digits: number;

  constructor(entries: readonly Entry[], lineNumbers: boolean, tints: Tints | undefined, language?: string) {
    this.entries = entries;
    this.partners = pairLines(entries);
    this.colors = hunkColors(entries, language);
    this.tints = tints;
    let highest = 0;
    for (const entry of entries) if ("signs" in entry) highest = Math.max(highest, entry.before ?? 0, entry.after ?? 0);
    this.digits = lineNumbers && highest > 0 ? String(highest).length : 0;
    this.width = entries.reduce((widest, entry) => {
      const gutter = "signs" in entry ? this.gutter(entry, Infinity) : 0;
      return Math.max(widest, gutter + textWidth(shownText(entry)));
    }, 0);
  }

  height(width: number): number {
    return this.stack.measure(width, this.entries.length, (index) => {
      const entry = this.entries[index];
      if (entry.kind === "file") return this.rows(index, width).length;
      return foldedHeight(shownText(entry), width - ("signs" in entry ? this.gutter(entry, width) : 0));
    });
  }

  line(row: number, width: number): readonly Run[] {
    return this.stack.row(row, (index) => this.rows(index, width));
  }

  sections(width: number): readonly TextSection[] {
    this.height(width);
    return this.stack.sections((index) => [{ top: 0, text: this.text(index) }]);
  }

  /** What the rows of an entry say. */
  text(index: number): string {
    const entry = this.entries[index];
    return ("signs" in entry ? entry.signs : "") + shownText(entry);
  }

  private numbered(width: number): boolean {
    return this.digits > 0 && width - (this.digits * 2 + 5) >= LEAST_ROOM;
  }

  private gutter({ signs }: LineEntry, width: number): number {
    return Math.min(width - 1, (this.numbered(width) ? this.digits * 2 + 4 : 0) + signs.length);
  }

  /** The rows of an entry. */
  rows(index: number, width: number): Run[][] {
    const entry = this.entries[index];
    if (entry.kind === "file") {
      const above = this.entries[index - 1];
      const rows = fold(heading(entry), width);
      if (this.entries[index + 1]?.kind === "hunk") rows.push([rule(width)]);
      return !above || (above.kind === "text" && above.text === "") ? rows : [[], ...rows];
    }
    if ("signs" in entry) return this.lineRows(entry, width);
    const { text } = entry;
    if (entry.kind === "remark") return fold([remarkRun(text)], width);
    if (entry.kind === "text")
      return fold([/^(?:commit|From) [0-9a-f]{7}/.test(text) ? { text, fg: "warning", bold: true } : { text }], width);
    const range = /^@@+[^@]*@*/.exec(text)?.[0] ?? "";
    const runs = [
      { text: range, fg: "primary" },
      { text: text.slice(range.length), fg: "muted" },
    ];
    return fold(runs, width);
  }

  /** A line's text in its colours, with what differs from `partner` marked, and the colours of its sign and its row. */
  styled(entry: LineEntry, partner: LineEntry | undefined): { runs: Run[]; fg?: Color; bg?: Color } {
    const { kind } = entry;
    const fg = COLORS[kind];
    const [bg, wordsBg] = (kind !== "context" && this.tints?.[kind]) || [];
    const { text } = entry;
    // With no tint, colour alone tells the lines apart: a removed one is all red, and an added one green where it is plain.
    const ink = bg === undefined ? fg : undefined;
    let runs: Run[] = kind === "removed" && ink ? [{ text }] : this.colors(entry);
    runs = runs.map((run) => ({ ...run, fg: run.fg ?? ink }));
    const [before, change] = (partner && splitChange(text, partner.text)) ?? [text, ""];
    runs = restyled(runs, [[before.length, before.length + change.length]], {
      bg: wordsBg,
      bold: true,
      underline: bg === undefined,
    });
    if (entry.revealed) {
      const marks = [...text.matchAll(REVEALED)].map((mark) => [mark.index, mark.index + mark[0].length]);
      runs = restyled(runs, marks, { inverse: true });
    }
    return { runs, fg, bg };
  }

  private lineRows(entry: LineEntry, width: number): Run[][] {
    const { signs } = entry;
    const { runs, fg, bg } = this.styled(entry, this.partners.get(entry));
    return fold(runs, width - this.gutter(entry, width)).map((row, part) => {
      const line = onBackground([{ text: signs, fg, decoration: part > 0 }, ...row], width, bg);
      if (!this.numbered(width)) return line;
      const numbers = [entry.before, entry.after].map((number) => `${part > 0 ? "" : (number ?? "")}`);
      return [
        {
          text: `${numbers.map((number) => number.padStart(this.digits)).join(" ")} ${symbols("│")} `,
          fg: "muted",
          decoration: true,
        },
        ...line,
      ];
    });
  }
}

/** Git's remark on a line, such as that it has no line end. */
export function remarkRun(text: string): Run {
  return { text, fg: "muted", italic: true };
}

function shownText(entry: Entry): string {
  return entry.kind === "file" ? textOf(heading(entry)) : entry.text;
}

function heading({ from, to, notes, additions, deletions }: FileEntry): Run[] {
  const runs: Run[] = [{ text: reveal(from === to ? to : `${from} ${symbols("→")} ${to}`).text, bold: true }];
  if (notes.length > 0) runs.push({ text: safeLine(` (${notes.join(", ")})`), fg: "muted" });
  if (additions > 0) runs.push({ text: ` +${additions}`, fg: "success" });
  if (deletions > 0) runs.push({ text: ` -${deletions}`, fg: "error" });
  return runs;
}
