/** A fast path for line breaking: Unicode's rules for printable ASCII and for Latin, Greek and Cyrillic letters. */

/** What {@link asciiBreak} returns when the full algorithm is needed. */
export const UNDECIDED = -1;

/** The classes of characters. From `SIGN` on, their members are listed in this order below. */
const OTHER = 0;
const LETTER = 1;
const DIGIT = 2;
const SIGN = 3;
const OPENING = 4;
const SPACE = 5;
const QUOTE = 6;
const HYPHEN = 7;
const BAR = 8;
const STOP = 9;
const BRACKET = 10;
const BRACE = 11;
const SLASH = 12;
const EXCLAMATION = 13;

const CLASSES = new Uint8Array(0x482)
  .fill(LETTER, 0x21, 0x7f)
  .fill(DIGIT, 0x30, 0x3a)
  .fill(LETTER, 0xc0, 0x2b0)
  .fill(LETTER, 0x388);
for (const [index, members] of ["$%+\\", "([{", " ", "\"'", "-", "|", ",.:;", ")]", "}", "/", "!?"].entries())
  for (const member of members) CLASSES[member.charCodeAt(0)] = SIGN + index;

/**
 * Whether a line may end between a class and a letter, a digit, a sign or an opening bracket, in that order. No other
 * class starts a line, except after a space. `#` means yes, unless the two are part of a number.
 */
const PAIRS: Record<number, string | undefined> = {
  [QUOTE]: "nnnn",
  [SIGN]: "nny#",
  [HYPHEN]: "ynyy",
  [BAR]: "yyyy",
  [STOP]: "nn#y",
  [BRACKET]: "nn#y",
  [BRACE]: "yy#y",
  [SLASH]: "y##y",
  [EXCLAMATION]: "yyyy",
};

function classAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return unit < CLASSES.length ? CLASSES[unit] : OTHER;
}

/** The last break after `start` and up to `limit`; `start` if there is none; or {@link UNDECIDED}. */
export function asciiBreak(text: string, start: number, limit: number): number {
  let right = classAt(text, limit);
  for (let at = limit; at > start; at--) {
    const left = classAt(text, at - 1);
    if (left === OTHER || right === OTHER) return UNDECIDED;
    if (left > DIGIT && right !== SPACE) {
      const answer = left === SPACE ? afterSpace(text, start, at, right) : afterSymbol(text, start, at, left, right);
      if (answer !== "n") return answer === "y" ? at : UNDECIDED;
    }
    right = left;
  }
  return start;
}

/** This and {@link afterSymbol} answer `y`, `n`, or `?` when a character of another script may matter. */
function afterSpace(text: string, start: number, at: number, right: number): string {
  if (right > STOP) return "n";
  let gap = at - 1;
  while (gap > start && classAt(text, gap - 1) === SPACE) gap--;
  const before = gap > start ? classAt(text, gap - 1) : LETTER;
  if (before === OTHER) return "?";
  if (before === OPENING) return "n";
  if (right !== STOP) return "y";
  // A point starts a line only as part of a number such as .5
  const after = classAt(text, at + 1);
  return after === OTHER ? "?" : after === DIGIT ? "y" : "n";
}

function afterSymbol(text: string, start: number, at: number, left: number, right: number): string {
  if (left === HYPHEN && right <= OPENING) {
    const before = at - 1 > start ? classAt(text, at - 2) : SPACE;
    if (before === OTHER) return "?";
    // A hyphen that starts a word stays with the word.
    if (before === SPACE && right === LETTER) return "n";
  }
  const answer = PAIRS[left]?.[right - LETTER] ?? "n";
  if (answer !== "#") return answer;
  // The digit that makes a number: after the bracket in $(.5), or before the separators in 1/2 and (1.)%.
  let digit = left === SIGN ? at + 1 : left === BRACKET || left === BRACE ? at - 2 : at - 1;
  if (left === SIGN) digit += Number(classAt(text, digit) === STOP);
  else while (digit >= start && (classAt(text, digit) === STOP || classAt(text, digit) === SLASH)) digit--;
  const found = digit < start ? LETTER : classAt(text, digit);
  return found === OTHER ? "?" : found === DIGIT ? "n" : "y";
}
