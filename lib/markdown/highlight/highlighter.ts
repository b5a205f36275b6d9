/**
 * Syntax colours, a line at a time. The state at the start of each line is kept, so a line costs the same wherever it
 * is, once the lines above it have been read:
 *
 *     const colors = highlighter("sql").open((index) => lines[index]);
 *     colors.runs(120);
 *     lines[118] = "/* now a comment";
 *     colors.forget(118);
 *     colors.runs(120); // Reads three lines.
 */
import type { Run } from "../../api.ts";
import { findLanguage, type Language } from "./languages.ts";
import { type Lexed, Lexer, type LexerState, sameState } from "./lexer.ts";
import { runsOf } from "./token-styles.ts";

/** The colours of one language. It holds nothing of any text. */
export interface Highlighter {
  /** Starts on a text. `lineAt` gives its line with that index, from 0, and is never asked for one below those wanted. */
  open(lineAt: (index: number) => string): LineColors;
}

/** The colours of one text. */
export interface LineColors {
  /** A line as runs in the theme's colours. Their texts add up to the line. They may be shared, so do not change them. */
  runs(index: number): Run[];
  /** Call it after an edit, with the first line that changed. */
  forget(index: number): void;
}

const LINES_KEPT = 256;
const PLAIN: Highlighter = { open: (lineAt) => ({ runs: (index) => [{ text: lineAt(index) }], forget() {} }) };
const highlighters = new Map<Language, Highlighter>();

/**
 * The highlighter for a language, an alias or a file's name: `"typescript"`, `"py"`, `"src/main.rs"`. It is the same
 * object each time, so a view may ask in every frame. For an unknown language it leaves text plain.
 */
export function highlighter(language: string | null | undefined): Highlighter {
  if (language === undefined || language === null) return PLAIN;
  if (typeof language !== "string")
    throw new TypeError(`language is ${typeof language}. Write a name or a file's name, such as "ts" or "main.rs".`);
  const found = findLanguage(language);
  if (!found) return PLAIN;
  if (!highlighters.has(found)) highlighters.set(found, highlighterOf(found));
  return highlighters.get(found) as Highlighter;
}

function highlighterOf(language: Language): Highlighter {
  let lexer: Lexer | undefined;
  const lexerOf = (): Lexer => {
    lexer ??= new Lexer(language);
    return lexer;
  };
  return { open: (lineAt) => new TextColors(lineAt, lexerOf, language.wordy ?? false) };
}

/** A line that has been coloured: the state above it, its runs, and the state that it leaves. */
interface Colored {
  above: LexerState;
  runs: Run[];
  below: LexerState;
}

class TextColors implements LineColors {
  private readonly lineAt: (index: number) => string;
  /** Sets the grammar up when it is first called. */
  private readonly lexer: () => Lexer;
  private readonly wordy: boolean;
  /** The state above each line that has been reached. */
  private readonly states: LexerState[] = [];
  /** The lines last asked for, by their text. An edit seldom changes the state below it, so those lines keep their runs. */
  private readonly recent = new Map<string, Colored>();

  constructor(lineAt: (index: number) => string, lexer: () => Lexer, wordy: boolean) {
    this.lineAt = lineAt;
    this.lexer = lexer;
    this.wordy = wordy;
  }

  runs(index: number): Run[] {
    if (!Number.isInteger(index) || index < 0)
      throw new RangeError(`There is no line ${index}. Write a whole number, 0 or more.`);
    const { states, recent } = this;
    states[0] ??= this.lexer().start;
    for (let at = states.length - 1; at < index; at++) states.push(this.read(this.lineAt(at) ?? "", states[at]).state);
    const line = this.lineAt(index) ?? "";
    const above = states[index];
    let colored = recent.get(line);
    if (!colored || !sameState(colored.above, above)) {
      const { tokens, state } = this.read(line, above);
      colored = { above, runs: runsOf(line, tokens, this.wordy), below: state };
      if (recent.size === LINES_KEPT) recent.clear();
      recent.set(line, colored);
    }
    states[index + 1] = colored.below;
    return colored.runs;
  }

  forget(index: number): void {
    this.states.length = Math.min(this.states.length, Math.max(0, Math.floor(index) || 0) + 1);
  }

  private read(line: string, state: LexerState): Lexed {
    return this.lexer().read(line.replace(/\r?\n$|\r$/, ""), state);
  }
}
