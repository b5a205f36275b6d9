/** Syntax highlighting in the theme's colours, a stretch of lines at a time. */
import { type ParseOptions, SugarHigh, tokenize } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";
import type { Run, Style } from "../api.ts";

const STYLES: Record<string, Style | undefined> = {
  keyword: { fg: "secondary" },
  string: { fg: "success" },
  class: { fg: "warning" },
  property: { fg: "primary" },
  entity: { fg: "primary" },
  comment: { fg: "muted", italic: true },
};
/** In these, a word with a capital or after a dot is just a word or a file's name, not a type or a property. */
const WORDY = new Set(["shell", "dockerfile", "yaml", "toml"]);
const WORDY_STYLES = { ...STYLES, class: undefined, property: undefined };
/** A function that is called, or a key in a configuration file. */
const NAME: Style = { fg: "primary" };
const DIFF_COLORS: Record<string, string | undefined> = { "+": "success", "-": "error", "@": "primary" };

/**
 * How many characters are read at once, and how many at most in search of the end of a comment or string. Some grammars
 * take quadratic time on odd input, which these keep small.
 */
const STRETCH = 3000;
const LONGEST_STRETCH = 24_000;
/** A longer line is minified code or data, and is left plain. */
const LONGEST_LINE = 1000;

/** The lines from `start` to `end`, whose colours depend on no line from `reach` on. */
interface Stretch {
  start: number;
  end: number;
  reach: number;
}

/**
 * Colours the lines of a listing as they are asked for. The listing is cut into stretches between tokens, at places
 * that do not depend on how it arrived, so growth costs one stretch and ends in the colours of the whole.
 */
export class Highlighter {
  private readonly lines: readonly string[];
  private readonly language: string | undefined;
  private readonly grammar: ParseOptions | undefined;
  private readonly stretches: Stretch[] = [];
  private latest: { start: number; rows: Run[][] } | undefined;

  /** `name` is a language, an alias or a file's extension. One that is unknown gives plain text. */
  constructor(lines: readonly string[], name: string) {
    this.lines = lines;
    this.language = lang(name);
    if (this.language !== "plaintext") this.grammar = languages.find(({ id }) => id === this.language)?.config;
  }

  /** Forgets the lines from `index` on. Returns the first line whose colours may change with them. */
  forget(index: number): number {
    const { stretches } = this;
    const stale = stretches.findLastIndex(({ reach }) => reach <= index) + 1;
    const first = Math.min(index, stretches[stale]?.start ?? index);
    stretches.length = stale;
    this.latest = undefined;
    return first;
  }

  /** The runs of one line. */
  runs(index: number): Run[] {
    const { stretches, grammar } = this;
    const text = this.lines[index];
    if (this.language === "diff") return [{ text, fg: DIFF_COLORS[text[0]] }];
    if (!grammar || text.length > LONGEST_LINE) return [{ text }];
    for (let end = stretches.at(-1)?.end ?? 0; end <= index; end = stretches[stretches.length - 1].end)
      stretches.push(this.read(end, grammar));
    const { start } = stretches.findLast((stretch) => stretch.start <= index) as Stretch;
    if (this.latest?.start !== start) this.read(start, grammar);
    return this.latest?.rows[index - start] ?? [{ text }];
  }

  private read(start: number, grammar: ParseOptions): Stretch {
    for (let size = STRETCH; ; size *= 2) {
      const lines: string[] = [];
      let room = size;
      for (let index = start; room > 0 && index < this.lines.length; index++) {
        const line = this.lines[index].length > LONGEST_LINE ? "" : this.lines[index];
        lines.push(line);
        room -= line.length + 1;
      }
      const { rows, cuts } = colorLines(lines, grammar, WORDY.has(this.language ?? "") ? WORDY_STYLES : STYLES);
      this.latest = { start, rows };
      const reach = start + lines.length;
      if (room > 0) return { start, end: reach, reach: Infinity };
      // A line with no indent is the likeliest to be outside every construct that a grammar keeps track of.
      const cut = cuts.findLast((line) => line >= lines.length / 2 && /^[^\s)\]}<]/.test(lines[line])) ?? cuts.at(-1);
      if (cut !== undefined || size >= LONGEST_STRETCH) return { start, end: start + (cut ?? lines.length), reach };
    }
  }
}

/** The runs of each line, and the lines that start outside any comment or string. */
function colorLines(lines: string[], grammar: ParseOptions, styles: typeof STYLES): { rows: Run[][]; cuts: number[] } {
  const source = lines.join("\n");
  const tokens = tokenize(source, grammar);
  // Colours are a nicety: a grammar must never change what the code says.
  if (tokens.map(([, text]) => text).join("") !== source)
    return { rows: lines.map((text) => [{ text }]), cuts: lines.length > 1 ? [lines.length - 1] : [] };
  const rows: Run[][] = [[]];
  const cuts: number[] = [];
  let inString = false;
  tokens.forEach(([code, value], index) => {
    const type = SugarHigh.TokenTypes[code];
    const next = tokens[index + 1]?.[1];
    const named =
      type === "identifier" &&
      (next === "(" || (next === ":" && styles === WORDY_STYLES && /^\s/.test(tokens[index + 2]?.[1] ?? " ")));
    const style = named ? NAME : styles[type];
    if (type !== "break") inString = type === "string" && !/["'`]$/.test(value);
    value.split("\n").forEach((text, part) => {
      if (part > 0) rows.push([]);
      if (text) append(rows[rows.length - 1], text, style);
    });
    if (value.endsWith("\n") && !inString) cuts.push(rows.length - 1);
  });
  return { rows, cuts };
}

function append(row: Run[], text: string, style: Style | undefined): void {
  const last = row.at(-1);
  // Grammars cut text anywhere, but the parts of an emoji or an accented letter must stay in one run.
  if (last && (last.fg === style?.fg || continuesCluster(last.text, text))) last.text += text;
  else row.push({ text, ...style });
}

function continuesCluster(before: string, text: string): boolean {
  return text.charCodeAt(0) >= 0x300 && (before.charCodeAt(before.length - 1) >= 0x80 || /^\p{M}/u.test(text));
}
