/** The one tokenizer for escape sequences (ECMA-48), shared by input, `ui.ansi`, safe text and `explain`. */

/** A piece of a terminal stream. `raw` is its exact source, so the tokens of a string add up to that string. */
export type Token =
  | { type: "text" | "control"; raw: string }
  /** `prefix` is a leading `<`, `=`, `>` or `?`. `final` includes any intermediates, as in `$y`. */
  | { type: "csi"; raw: string; prefix: string; parameters: string; final: string }
  | { type: "osc" | "dcs" | "apc" | "pm" | "sos"; raw: string; data: string }
  | { type: "escape"; raw: string; final: string };

/** What {@link scanEscape} returns when the text ends inside the sequence. */
export const INCOMPLETE = -1;

const ESC = 0x1b;
const BEL = 0x07;
const STRING_TYPES: Record<string, "osc" | "dcs" | "apc" | "pm" | "sos" | undefined> = {
  "]": "osc",
  P: "dcs",
  _: "apc",
  "^": "pm",
  X: "sos",
};

/** Whether a UTF-16 unit is a C0 or C1 control, or DEL. */
export function isControl(code: number): boolean {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f);
}

/**
 * Reads the sequence whose ESC is at `start`. A malformed one is cut short to its introducer, as an `escape` token,
 * so that what follows is never swallowed.
 */
export function scanEscape(text: string, start: number): Token | typeof INCOMPLETE {
  const introducer = text[start + 1];
  if (introducer === undefined) return INCOMPLETE;
  if (introducer === "[") return scanControlSequence(text, start);
  const type = STRING_TYPES[introducer];
  if (type) {
    let end = start + 2;
    while (end < text.length && !isControl(text.charCodeAt(end))) end++;
    const closer = text.charCodeAt(end);
    if (end === text.length || (closer === ESC && end + 1 === text.length)) return INCOMPLETE;
    const closerLength = closer === BEL || closer === 0x9c ? 1 : text.startsWith("\x1b\\", end) ? 2 : 0;
    if (closerLength === 0) return plainEscape(text, start, start + 2);
    return { type, raw: text.slice(start, end + closerLength), data: text.slice(start + 2, end) };
  }
  const end = skipRange(text, start + 1, 0x20, 0x2f);
  if (end === text.length) return INCOMPLETE;
  const final = text.charCodeAt(end);
  return plainEscape(text, start, final >= 0x30 && final <= 0x7e ? end + 1 : start + 1);
}

function scanControlSequence(text: string, start: number): Token | typeof INCOMPLETE {
  const first = text.charCodeAt(start + 2);
  const parametersStart = first >= 0x3c && first <= 0x3f ? start + 3 : start + 2;
  const parametersEnd = skipRange(text, parametersStart, 0x30, 0x3f);
  const last = skipRange(text, parametersEnd, 0x20, 0x2f);
  if (last === text.length) return INCOMPLETE;
  const final = text.charCodeAt(last);
  if (final < 0x40 || final > 0x7e) return plainEscape(text, start, start + 2);
  return {
    type: "csi",
    raw: text.slice(start, last + 1),
    prefix: text.slice(start + 2, parametersStart),
    parameters: text.slice(parametersStart, parametersEnd),
    final: text.slice(parametersEnd, last + 1),
  };
}

function skipRange(text: string, from: number, low: number, high: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) >= low && text.charCodeAt(at) <= high) at++;
  return at;
}

function plainEscape(text: string, start: number, end: number): Token {
  return { type: "escape", raw: text.slice(start, end), final: text.slice(start + 1, end) };
}

/** Splits a whole string into tokens. A sequence that never ends is an `escape` token followed by text. */
export function* tokenize(text: string): Generator<Token> {
  for (let at = 0; at < text.length; ) {
    const token = tokenAt(text, at);
    yield token;
    at += token.raw.length;
  }
}

function tokenAt(text: string, at: number): Token {
  const code = text.charCodeAt(at);
  if (code === ESC) {
    const token = scanEscape(text, at);
    return token === INCOMPLETE ? plainEscape(text, at, at + 2) : token;
  }
  if (isControl(code)) return { type: "control", raw: text[at] };
  let end = at + 1;
  while (end < text.length && !isControl(text.charCodeAt(end))) end++;
  return { type: "text", raw: text.slice(at, end) };
}
