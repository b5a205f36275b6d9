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
import { Lexer, type LexerState } from "./lexer.ts";
import { runsOf } from "./token-styles.ts";

/** The colours of one language. It holds nothing of any text. */
export interface Highlighter {
  /** Starts on a text. `lineAt` gives its line with that index, from 0, and is never asked for one below those wanted. */
  open(lineAt: (index: number) => string): LineColors;
}

/** The colours of one text. */
export interface LineColors {
  /** A line as runs in the theme's colours. Their texts add up to the line. */
  runs(index: number): Run[];
  /** Call it after an edit, with the first line that changed. */
  forget(index: number): void;
}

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
  return {
    open(lineAt) {
      /** The state above each line that has been reached. */
      const states: LexerState[] = [];
      return {
        runs(index) {
          if (!Number.isInteger(index) || index < 0)
            throw new RangeError(`There is no line ${index}. Write a whole number, 0 or more.`);
          lexer ??= new Lexer(language);
          states[0] = lexer.start;
          for (let at = Math.min(index, states.length - 1); ; at++) {
            const line = lineAt(at) ?? "";
            const { tokens, state } = lexer.read(line.replace(/\r?\n$|\r$/, ""), states[at]);
            states[at + 1] = state;
            if (at >= index) return runsOf(line, tokens, language.wordy ?? false);
          }
        },
        forget(index) {
          states.length = Math.min(states.length, Math.max(0, Math.floor(index) || 0) + 1);
        },
      };
    },
  };
}
