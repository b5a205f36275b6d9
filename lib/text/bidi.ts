/**
 * The order in which right-to-left text is shown (UAX 9). With capitals for Hebrew, the paragraph `ONE (two) THREE`
 * in rows of 10 columns is shown as `(two) ENO` and `EERHT`: levels come from the paragraph, and each row is reordered.
 */
import bidiFactory, { type Bidi } from "bidi-js";
import { joinLetters } from "./joining.ts";

/** Safe text whose lines are each ordered as a whole, however they wrap. */
export interface BidiText {
  readonly text: string;
  /** The start and end of each stretch that is source code. */
  readonly code: readonly (readonly [start: number, end: number])[];
  /** Whether the spaces at the ends of a row move with it, as they must where a caret can stand on them. */
  readonly editable?: boolean;
}

/** A grapheme of a row, as it is shown. */
export interface ShownGrapheme {
  /** Its place among the row's graphemes in the source. */
  readonly index: number;
  /** Joined or mirrored. */
  readonly text: string;
}

/** The embedding level of each unit of some text, and that of its paragraph. Odd levels run right to left. */
interface Levels {
  readonly levels: Uint8Array;
  readonly base: number;
}

/** The blocks of right-to-left scripts; past U+FFFF, by their high surrogates. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;
/** In code, all that is not part of a right-to-left phrase. */
const SYNTAX = /[^ \u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200c\u200d]/g;
const [START_ISOLATE, END_ISOLATE, LEFT_MARK, RIGHT_MARK] = "\u2066\u2069\u200e\u200f";
/** The library reads UTF-16 units, so a character past U+FFFF is given to it as two of the same class. */
const OF_CLASS: Record<string, string | undefined> = { L: "a", R: "א", AL: "ب", EN: "0", AN: "٠", NSM: "\u0300" };
/** A longer paragraph is read in windows that reach at least this far on each side of a row. */
const REACH = 4096;
const UNITS_KEPT = 1 << 18;

let library: Bidi | undefined;
const known = new Map<string, Levels>();
let knownUnits = 0;
/** For a long text: an offset, and the start of its paragraph. */
const lastStarts = new WeakMap<BidiText, [offset: number, first: number]>();

/** Whether text has a character of a right-to-left script. Any other text is shown in the order of its source. */
export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * The graphemes of one row from left to right, and whether its paragraph runs right to left; `undefined` if that
 * paragraph has nothing to reorder. The row is looked for in `whole` from offset `from` on.
 */
export function orderRow(
  graphemes: readonly string[],
  whole: BidiText,
  from: number,
): { shown: ShownGrapheme[]; rightToLeft: boolean } | undefined {
  const { text } = whole;
  const row = graphemes.join("");
  const found = text.indexOf(row, from);
  const start = found < 0 ? from : found;
  const first = paragraphStart(whole, start);
  const left = first + Math.max(0, Math.floor((start - first) / REACH) - 1) * REACH;
  const right = first + (Math.ceil((start + row.length - first) / REACH) + 1) * REACH;
  const head = levelsOf(whole, first, left > first ? first + REACH : right, "");
  const mark = head?.base ? RIGHT_MARK : LEFT_MARK;
  // A row that was cut short is not in the text, and keeps only the direction of its paragraph.
  const resolved =
    found < 0
      ? levelsOf({ text: row, code: [] }, 0, row.length, mark)
      : left > first
        ? levelsOf(whole, left, right, mark)
        : head;
  if (!resolved) return undefined;

  const { base } = resolved;
  const levels = new Uint8Array(graphemes.length);
  for (let index = 0, at = found < 0 ? 0 : start - left; index < levels.length; at += graphemes[index++].length)
    levels[index] = resolved.levels[at];
  const bidi = library as Bidi;
  const joined = joinLetters(graphemes);
  const order = bidi.getReorderedIndices(graphemes.map((grapheme) => grapheme[0]).join(""), {
    levels,
    paragraphs: [{ start: 0, end: levels.length - 1, level: base }],
  });
  const shown = order.map((index) => {
    const mirror = levels[index] & 1 ? bidi.getMirroredCharacter(joined[index]) : null;
    return { index, text: mirror ?? joined[index] };
  });
  return { shown, rightToLeft: base === 1 };
}

/** Where the paragraph that holds an offset starts. Rows are asked for in order, so each reads only from the last. */
function paragraphStart(whole: BidiText, offset: number): number {
  const last = lastStarts.get(whole);
  const [from, above] = last && last[0] <= offset ? last : [0, 0];
  const lineBreak = whole.text.slice(from, offset).lastIndexOf("\n");
  const first = lineBreak < 0 ? above : from + lineBreak + 1;
  if (offset > REACH) lastStarts.set(whole, [offset, first]);
  return first;
}

/** The levels from `start` up to `end`, or to the end of that line. A `mark` gives the paragraph's direction. */
function levelsOf({ text, code }: BidiText, start: number, end: number, mark: string): Levels | undefined {
  let [line] = text.slice(start, end).split("\n", 1);
  if (mark !== RIGHT_MARK && !hasRightToLeft(line)) return undefined;
  // The package declares a default export, but is CommonJS to TypeScript.
  library ??= (bidiFactory as unknown as () => Bidi)();
  const bidi = library;
  const { length } = line;
  line = line.replace(/[\u{10000}-\u{10ffff}]/gu, (one) => (OF_CLASS[bidi.getBidiCharTypeName(one)] ?? "!").repeat(2));
  let input = mark;
  let at = 0;
  for (const range of code) {
    const [from, to] = [Math.max(0, range[0] - start), Math.min(length, range[1] - start)];
    if (from >= to) continue;
    // As letters, the quotes, operators and digits of code can neither move nor be mirrored.
    input += line.slice(at, from) + START_ISOLATE + line.slice(from, to).replace(SYNTAX, "a") + END_ISOLATE;
    at = to;
  }
  input += line.slice(at);
  let found = known.get(input);
  if (!found) {
    const { levels, paragraphs } = bidi.getEmbeddingLevels(input);
    const isOwn = (index: number): boolean =>
      index >= mark.length && input[index] !== START_ISOLATE && input[index] !== END_ISOLATE;
    found = { levels: levels.filter((_, index) => isOwn(index)), base: paragraphs[0]?.level ?? 0 };
    if (knownUnits > UNITS_KEPT) {
      known.clear();
      knownUnits = 0;
    }
    known.set(input, found);
    knownUnits += input.length;
  }
  return found;
}
