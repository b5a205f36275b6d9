/** Text is only ever text: what reaches the screen has no control characters. */
import { SEQUENCE_START, tokenize } from "./escapes.ts";
import { plainWidth, UNSAFE_CHARACTERS } from "./graphemes.ts";

/** Tab stops are this many columns apart, unless a tab size is given. */
export const TAB_STOP = 8;
const WIDEST_TAB = 64;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const EVERY_UNSAFE = new RegExp(UNSAFE_CHARACTERS, "gu");

/**
 * Text as it is drawn: every line break is `\n`, tabs are spaces up to the next multiple of `tabSize` columns, and
 * escape sequences and other controls are gone. `column` is where its first line starts.
 */
export function safeText(text: string, column = 0, tabSize = TAB_STOP): string {
  const safe = stripEscapes(text).replace(LINE_BREAK, "\n").replace(EVERY_UNSAFE, replaceUnsafe);
  if (!safe.includes("\t")) return safe;
  checkTabSize(tabSize);
  return safe
    .split("\n")
    .map((line, index) => expandTabs(line, index === 0 ? column : 0, tabSize))
    .join("\n");
}

/** Returns `size`, or throws if tab stops cannot be that far apart. */
export function checkTabSize(size: number): number {
  if (Number.isInteger(size) && size >= 1 && size <= WIDEST_TAB) return size;
  throw new RangeError(`The tab size is ${size}. Write a whole number from 1 to ${WIDEST_TAB}.`);
}

/** Makes the pieces of one text safe in turn, so that tab stops carry across them. */
export class SafePieces {
  private column = 0;
  private readonly tabSize: number;

  constructor(tabSize = TAB_STOP) {
    this.tabSize = tabSize;
  }

  /** The next piece, made safe. */
  next(piece: string): string {
    const width = plainWidth(piece);
    if (width >= 0) {
      this.column += width;
      return piece;
    }
    const safe = safeText(piece, this.column, this.tabSize);
    const lineStart = safe.lastIndexOf("\n") + 1;
    this.column = (lineStart > 0 ? 0 : this.column) + plainWidth(safe.slice(lineStart));
    return safe;
  }
}

/** {@link safeText} on one line: line breaks become spaces. */
export function safeLine(text: string): string {
  return plainWidth(text) < 0 ? safeText(text).replaceAll("\n", " ") : text;
}

/** How many cells the widest line of `text` takes when drawn. */
export function textWidth(text: string): number {
  const width = plainWidth(text);
  return width < 0 ? widestLine(safeText(text)) : width;
}

/** {@link textWidth} of text that is safe already. */
export function widestLine(safe: string): number {
  return safe.split("\n").reduce((widest, line) => Math.max(widest, plainWidth(line)), 0);
}

function stripEscapes(text: string): string {
  if (!SEQUENCE_START.test(text)) return text;
  let kept = "";
  for (const token of tokenize(text)) if (token.type === "text" || token.type === "control") kept += token.raw;
  return kept;
}

function replaceUnsafe(character: string): string {
  if (character === "\n" || character === "\t") return character;
  return character >= "\ud800" && character <= "\udfff" ? "\ufffd" : "";
}

function expandTabs(line: string, start: number, tabSize: number): string {
  let column = start;
  const pieces = line.split("\t");
  for (let index = 0; index < pieces.length - 1; index++) {
    column += plainWidth(pieces[index]);
    const spaces = tabSize - (column % tabSize);
    pieces[index] += " ".repeat(spaces);
    column += spaces;
  }
  return pieces.join("");
}

/** A URL that can stand inside an escape sequence: all but printable ASCII is percent-encoded. */
export function safeUrl(url: string): string {
  return url.replace(EVERY_UNSAFE, "").replace(/[^!-~]+/g, encodeURI);
}
