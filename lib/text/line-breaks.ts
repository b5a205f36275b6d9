/**
 * Where a line may end, by Unicode's line breaking algorithm (UAX 14). Only the place where a line overflows is
 * examined, so wrapping costs little more than measuring.
 */
import { LineBreaker } from "linebreak";
import { asciiBreak, UNDECIDED } from "./ascii-breaks.ts";
import { graphemeEnd } from "./graphemes.ts";

/** How many UTF-16 units after its limit {@link wrapPoint} reads. */
const LOOKAHEAD = 32;
/** How far back the dictionary starts at most. `Intl.Segmenter` is quadratic on Node 20. */
const LONGEST_PHRASE = 256;

const HANGUL = /[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]/;
const KOREAN_WORD = /^[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3\dA-Za-z]{2}$/;
/** The letters and marks of Thai, Lao, Burmese and Khmer, which put no spaces between words. */
const UNSPACED = /[\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece\u0edc-\u0edf\u1000-\u103f\u1050-\u108f\u1780-\u17d3]/;
let dictionary: Intl.Segmenter | undefined;

/**
 * Where to end a line that starts at `start`, when only the text before `limit` fits: the last place that Unicode's line
 * breaking allows, or else after the last space, or else at `limit`. Spaces stay with the line that they end. It reads
 * nothing before `start`, and 32 UTF-16 units after `limit`.
 */
export function wrapPoint(text: string, start: number, limit: number): number {
  if (limit >= text.length) return text.length;
  let point = asciiBreak(text, start, limit);
  if (point === UNDECIDED) point = unicodeBreak(text, start, limit);
  if (point > start) return point;
  for (let at = limit; at > start; at--)
    if (text.charCodeAt(at - 1) === 0x20 && graphemeEnd(text, at - 1) === at) return at;
  return limit;
}

/** The last break after `start` and up to `limit`; `start` if there is none. */
function unicodeBreak(text: string, start: number, limit: number): number {
  // A break is nearly always close to the limit, and no rule looks back past a letter.
  let near = Math.max(start, limit - 3);
  while (near > start && !isCommonLetter(text.charCodeAt(near))) near--;
  let point = lastBreak(text, near, limit);
  if (point === near && near > start) point = lastBreak(text, start, limit);
  return point < limit && UNSPACED.test(text.slice(point, limit)) ? lastWordStart(text, point, limit) : point;
}

/** Small Latin and Cyrillic letters, hiragana and the usual Chinese characters. */
function isCommonLetter(unit: number): boolean {
  if (unit < 0x3041) return (unit >= 0x61 && unit <= 0x7a) || (unit >= 0x430 && unit <= 0x44f);
  return unit <= 0x3096 || (unit >= 0x4e00 && unit <= 0x9fff);
}

function lastBreak(text: string, from: number, limit: number): number {
  const breaker = new LineBreaker(text.slice(from, limit + LOOKAHEAD));
  let last = from;
  for (let boundary = from; last < limit; ) {
    const at = from + (breaker.nextBreak()?.position ?? Infinity);
    if (at > limit) break;
    while (boundary < at) boundary = graphemeEnd(text, boundary);
    if (boundary === at && !isInKoreanWord(text, at)) last = at;
  }
  return last;
}

/** Unicode allows a break between any two syllables, and leaves it to us to keep words whole. */
function isInKoreanWord(text: string, at: number): boolean {
  const pair = text.slice(at - 1, at + 1);
  return HANGUL.test(pair) && KOREAN_WORD.test(pair);
}

/** The last place after `from` where the dictionary finds two words with nothing between them; or else `from`. */
function lastWordStart(text: string, from: number, limit: number): number {
  const offset = Math.max(from, limit - LONGEST_PHRASE);
  dictionary ??= new Intl.Segmenter("en", { granularity: "word" });
  const words = dictionary.segment(text.slice(offset, limit + LOOKAHEAD));
  for (let at = limit; at > offset; at--) {
    at = offset + (words.containing(at - offset) as Intl.SegmentData).index;
    if (at > offset && UNSPACED.test(text[at - 1]) && UNSPACED.test(text[at]) && startsGrapheme(text, offset, at))
      return at;
  }
  return from;
}

function startsGrapheme(text: string, from: number, at: number): boolean {
  let boundary = from;
  while (boundary < at) boundary = graphemeEnd(text, boundary);
  return boundary === at;
}
