/** The one tokenizer for escape sequences (ECMA-48), shared by input, `ui.ansi`, safe text and `explain`. */

/** A piece of a terminal stream. `raw` is its exact source, so the tokens of a string add up to that string. */
export type Token =
  | { type: "text" | "control"; raw: string }
  /** `prefix` is a leading `<`, `=`, `>` or `?`. `final` includes any intermediates, as in `$y`. */
  | { type: "csi"; raw: string; prefix: string; parameters: string; final: string }
  | { type: StringType; raw: string; data: string }
  | { type: "escape"; raw: string; final: string };

/** What {@link scanEscape} returns when the text ends inside the sequence. */
export const INCOMPLETE = -1;

type StringType = "osc" | "dcs" | "apc" | "pm" | "sos";

const ESC = 0x1b;
const BEL = 0x07;
const STRING_TERMINATOR = 0x9c;
/** CAN and SUB, which cancel a sequence. */
const CANCEL = [0x18, 0x1a];
const STRING_TYPES: Record<string, StringType | undefined> = {
  "]": "osc",
  P: "dcs",
  _: "apc",
  "^": "pm",
  X: "sos",
  // The window title of GNU screen and tmux.
  k: "sos",
};
/** tmux passes on what follows this, in which every ESC is doubled. */
const PASSTHROUGH = "\x1bPtmux;";
/** The Linux console sets and resets its palette with an OSC that has no terminator. */
const LINUX_PALETTE = /P[\da-fA-F]{7}|R/y;

/** Whether a UTF-16 unit is a C0 or C1 control, or DEL. */
export function isControl(code: number): boolean {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f);
}

/**
 * Reads the sequence at `start`, which begins with ESC or with a C1 control that stands for ESC and a letter. A
 * malformed one is cut short, as an `escape` token, so that the words after it are not swallowed.
 */
export function scanEscape(text: string, start: number): Token | typeof INCOMPLETE {
  const body = bodyStart(text, start);
  if (body > text.length) return INCOMPLETE;
  const introducer = introducerAt(text, start);
  if (introducer === "[") return scanControlSequence(text, start, body);
  if (text.startsWith(PASSTHROUGH, start)) return scanPassthrough(text, start, body);
  LINUX_PALETTE.lastIndex = body;
  if (introducer === "]" && LINUX_PALETTE.test(text)) return plainEscape(text, start, LINUX_PALETTE.lastIndex);
  const type = STRING_TYPES[introducer];
  if (type) return scanString(text, start, body, type);
  const end = skipRange(text, start + 1, 0x20, 0x2f);
  if (end === text.length) return INCOMPLETE;
  const final = text.charCodeAt(end);
  return plainEscape(text, start, final >= 0x30 && final <= 0x7e ? end + 1 : start + 1);
}

/** The character after ESC, or the one that a C1 control stands for. */
function introducerAt(text: string, start: number): string {
  const code = text.charCodeAt(start);
  return code === ESC ? text[start + 1] : String.fromCharCode(code - 0x40);
}

function bodyStart(text: string, start: number): number {
  return start + (text.charCodeAt(start) === ESC ? 2 : 1);
}

function scanControlSequence(text: string, start: number, body: number): Token | typeof INCOMPLETE {
  const first = text.charCodeAt(body);
  const parametersStart = first >= 0x3c && first <= 0x3f ? body + 1 : body;
  const parametersEnd = skipRange(text, parametersStart, 0x30, 0x3f);
  const last = skipRange(text, parametersEnd, 0x20, 0x2f);
  if (last === text.length) return INCOMPLETE;
  const final = text.charCodeAt(last);
  if (final < 0x40 || final > 0x7e) return plainEscape(text, start, parametersEnd);
  return {
    type: "csi",
    raw: text.slice(start, last + 1),
    prefix: text.slice(body, parametersStart),
    parameters: text.slice(parametersStart, parametersEnd),
    final: text.slice(parametersEnd, last + 1),
  };
}

/** A string may hold tabs and line ends, as wrapped base64 and sixels do, but then only its terminator can end it. */
function scanString(text: string, start: number, body: number, type: StringType): Token | typeof INCOMPLETE {
  let oneLine = true;
  let end = body;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= 0x08 && code <= 0x0d) oneLine = false;
    else if (isControl(code)) break;
  }
  const closer = text.charCodeAt(end);
  if (end === text.length || (closer === ESC && end + 1 === text.length)) return INCOMPLETE;
  const closerLength = closer === BEL || closer === STRING_TERMINATOR ? 1 : text.startsWith("\x1b\\", end) ? 2 : 0;
  if (closerLength > 0) return { type, raw: text.slice(start, end + closerLength), data: text.slice(body, end) };
  // A terminal drops a string that another sequence interrupts. A stray C1 control is more often a wrong encoding.
  const interrupted = oneLine && text.charCodeAt(start) === ESC && (closer === ESC || CANCEL.includes(closer));
  return plainEscape(text, start, interrupted ? end : body);
}

function scanPassthrough(text: string, start: number, body: number): Token | typeof INCOMPLETE {
  let end = text.indexOf("\x1b", body);
  while (end >= 0 && text.charCodeAt(end + 1) === ESC) end = text.indexOf("\x1b", end + 2);
  if (end < 0 || end + 1 === text.length) return INCOMPLETE;
  if (text[end + 1] !== "\\") return plainEscape(text, start, end);
  return { type: "dcs", raw: text.slice(start, end + 2), data: text.slice(body, end) };
}

function skipRange(text: string, from: number, low: number, high: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) >= low && text.charCodeAt(at) <= high) at++;
  return at;
}

function plainEscape(text: string, start: number, end: number): Token {
  return { type: "escape", raw: text.slice(start, end), final: text.slice(start + 1, end) };
}

/** Splits a whole string into tokens. A sequence that never ends is an `escape` token, and any words in it are text. */
export function* tokenize(text: string): Generator<Token> {
  for (let at = 0; at < text.length; ) {
    const token = tokenAt(text, at);
    yield token;
    at += token.raw.length;
  }
}

/** ESC, and the C1 forms of DCS, SOS, CSI, OSC, PM and APC. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to find them
export const SEQUENCE_START = /[\x1b\x90\x98\x9b\x9d-\x9f]/;

function tokenAt(text: string, at: number): Token {
  const code = text.charCodeAt(at);
  if (!isControl(code)) {
    let end = at + 1;
    while (end < text.length && !isControl(text.charCodeAt(end))) end++;
    return { type: "text", raw: text.slice(at, end) };
  }
  if (code !== ESC && (code < 0x90 || !SEQUENCE_START.test(text[at]))) return { type: "control", raw: text[at] };
  const found = scanEscape(text, at);
  const token = found === INCOMPLETE ? plainEscape(text, at, unfinishedEnd(text, at)) : found;
  return code !== ESC && token.raw.length === 1 ? { type: "control", raw: token.raw } : token;
}

/** Where the part of an unfinished sequence ends that cannot be words. */
function unfinishedEnd(text: string, start: number): number {
  const body = bodyStart(text, start);
  if (text.startsWith(PASSTHROUGH, start)) return Math.max(start + PASSTHROUGH.length, text.lastIndexOf("\x1b"));
  return introducerAt(text, start) === "[" ? skipRange(text, body, 0x30, 0x3f) : body;
}
