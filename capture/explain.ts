import { tokenize } from "../lib/text/escapes.ts";
import { meaningOf } from "./meanings.ts";

/** One sequence, control or stretch of text, and what it does. */
export interface Explanation {
  /** Its exact source. */
  raw: string;
  /** That source made safe to print, as in `ESC[38;5;173m`, and cut short if it is very long. */
  shown: string;
  meaning: string;
}

const LONGEST_SHOWN = 72;
const CONTROL_NAMES: Record<string, string | undefined> = {
  "\x07": "BEL",
  "\b": "BS",
  "\t": "TAB",
  "\n": "LF",
  "\r": "CR",
  "\x1b": "ESC",
};
const ESCAPES: Record<string, string | undefined> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", '"': '\\"' };

/** A string as it would be written in source code, so that nothing in it can act on a terminal. */
export function escapeBytes(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\\"]/gu, (character) => {
    const code = character.codePointAt(0) as number;
    return (
      ESCAPES[character] ?? (code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`)
    );
  });
}

/** Each piece of a terminal stream, with its meaning. */
export function* explanations(stream: string | Uint8Array): Generator<Explanation> {
  for (const token of tokenize(typeof stream === "string" ? stream : new TextDecoder().decode(stream))) {
    const { raw } = token;
    const cut = raw.length > LONGEST_SHOWN ? `${[...raw.slice(0, LONGEST_SHOWN)].slice(0, -1).join("")}…` : raw;
    const shown =
      token.type === "text"
        ? `"${escapeBytes(cut)}"`
        : cut.replace(/[\p{Cc}\p{Cf}]/gu, (one) => CONTROL_NAMES[one] ?? escapeBytes(one));
    yield { raw, shown, meaning: meaningOf(token) };
  }
}

/** Any terminal stream, one sequence a line: `ESC[38;5;173m  foreground 173`. */
export function explain(stream: string | Uint8Array): string {
  return [...explanations(stream)].map(({ shown, meaning }) => `${shown}  ${meaning}`).join("\n");
}
