/** Grapheme clusters, and how many cells each takes. */

import { eastAsianWidth } from "get-east-asian-width";
import { countGraphemes, splitGraphemes } from "unicode-segmenter/grapheme";
import { hasRightToLeft } from "./bidi.ts";

/** The low bits of {@link clusterFacts} and {@link nextCluster}: 1 or 2 cells. */
export const WIDTH = 3;
/** Terminals disagree about the cluster's width. */
export const DISPUTED = 4;
/** It starts with a mark, which a terminal would attach to the cell before. */
export const ORPHAN = 8;
/** It holds something that `safeText` removes, and has no width. */
const UNSAFE = 16;
/** It may form a cluster with what follows, even if that is no mark: half of a flag, or a Hangul initial. */
const JOINS = 32;

/** Controls, lone surrogates, and invisible characters that reorder text or that terminals count differently. */
export const UNSAFE_CHARACTERS =
  /[^ -~\u00a0-\u{10ffff}]|[\u00ad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufff0-\ufffb\ufffe\uffff\ud800-\udfff]/u;

/** Compiled on first use: the engine looks up the Unicode properties in a literal while it parses the file. */
const ZERO_WIDTH = String.raw`[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]`;
const EMOJI = String.raw`^\p{Regional_Indicator}|^\p{Emoji}(?:\ufe0f|\p{Emoji_Modifier})`;
let zeroWidth: RegExp | undefined;
let emoji: RegExp | undefined;
/** The only clusters of several code points that every terminal gives one cell: accented Latin, Greek, Cyrillic, Thai. */
const AGREED_CLUSTER =
  /^(?:[ -~\u00a0-\u02af\u0370-\u0481][\u0300-\u034e]{1,2}|[\u0e01-\u0e2e][\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]{1,2})$/;
/** Wide in every terminal: CJK, kana, Hangul and full-width forms that Unicode has had for decades. */
const AGREED_WIDE =
  /^[\u2e80-\u2e99\u2e9b-\u2ef3\u2f00-\u2fd5\u3000-\u3029\u3030-\u303e\u3041-\u3096\u309b-\u30ff\u3105-\u312d\u3131-\u3163\u3165-\u318e\u3200-\u321e\u3220-\u3247\u3250-\u32fe\u3300-\u4db5\u4e00-\u9fff\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe52\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{2fffd}]$/u;
/** Narrow to us, but wide or invisible in some terminal's table. */
const DISPUTED_NARROW = /^[\u06de\u2e3a\u2e3b\u2e80-\ua4cf\ufe30-\ufe6f\uff00\uffa0\u{10000}-\u{10ffff}]/u;

/** A longer cluster is cut, which bounds the work on a pile of combining marks. */
const LONGEST_CLUSTER = 64;
const FACTS_KEPT = 4096;
const facts = new Map<string, number>();
let measuredRightToLeft = false;

/** Whether any right-to-left character has been measured. Until then, text that has been measured needs no search for one. */
export function hasMeasuredRightToLeft(): boolean {
  return measuredRightToLeft;
}

/** A cluster's width, with any flags such as {@link DISPUTED} and {@link ORPHAN}. */
export function clusterFacts(cluster: string): number {
  let found = facts.get(cluster);
  if (found === undefined) {
    if (facts.size === FACTS_KEPT) facts.clear();
    const points = [...cluster];
    found = examine(cluster, points);
    // Joined anew, as a slice would keep the whole text that it came from alive.
    facts.set(points.join(""), found);
  }
  return found;
}

function examine(cluster: string, points: string[]): number {
  measuredRightToLeft ||= hasRightToLeft(cluster);
  if (UNSAFE_CHARACTERS.test(cluster)) return cluster === "\r" ? UNSAFE | JOINS : UNSAFE;
  if (AGREED_WIDE.test(cluster)) return 2;
  if (AGREED_CLUSTER.test(cluster)) return 1;
  zeroWidth ??= new RegExp(ZERO_WIDTH, "u");
  emoji ??= new RegExp(EMOJI, "u");
  let width = emoji.test(cluster) ? 2 : 0;
  for (const point of points) if (!zeroWidth.test(point)) width += eastAsianWidth(point.codePointAt(0) as number);
  const orphan = zeroWidth.test(points[0]) || countGraphemes(`a${cluster}`) === 1;
  const joins = orphan || countGraphemes(cluster + cluster) === 1;
  const disputed = joins || width > 1 || points.length > 1 || DISPUTED_NARROW.test(cluster);
  return (width > 1 ? 2 : 1) | (disputed ? DISPUTED : 0) | (orphan ? ORPHAN : 0) | (joins ? JOINS : 0);
}

/**
 * The facts of each code point up to the last emoji, or 0 until it is first seen. One whose facts are a width and no more
 * is a cluster by itself whenever the next is too, and most text never leaves this table.
 */
const POINTS = new Uint8Array(0x20000)
  .fill(1, 0x20, 0x7f)
  .fill(1, 0x2500, 0x25fd)
  .fill(1, 0x2800, 0x2900)
  .fill(2, 0x4e00, 0xa000)
  .fill(2, 0xac00, 0xd7a4)
  .fill(UNSAFE, 0xd800, 0xe000);

function pointFacts(point: number): number {
  return POINTS[point] || learn(point);
}

function learn(point: number): number {
  const character = String.fromCodePoint(point);
  if (point >= POINTS.length) return clusterFacts(character);
  POINTS[point] = examine(character, [character]);
  return POINTS[point];
}

/** The cluster at `at`, as its end times four plus its width: two results with no allocation. An unsafe one has none. */
export function nextCluster(text: string, at: number): number {
  const width = pointFacts(text.charCodeAt(at));
  // Nothing below U+0300 extends a cluster.
  const next = at + 1 < text.length ? text.charCodeAt(at + 1) : 0;
  if (width <= WIDTH && (next < 0x300 || pointFacts(next) <= WIDTH)) return ((at + 1) << 2) | width;
  return nextComplexCluster(text, at);
}

/** Even here the segmenter is seldom needed: most emoji are one code point that nothing extends. */
function nextComplexCluster(text: string, at: number): number {
  const point = text.codePointAt(at) as number;
  const found = pointFacts(point);
  const end = at + 1 + Number(point > 0xffff);
  const extended = end < text.length && pointFacts(text.codePointAt(end) as number) & ORPHAN;
  return found & JOINS || extended ? segment(text, at) : (end << 2) | (found & WIDTH);
}

function segment(text: string, at: number): number {
  const limit = at + LONGEST_CLUSTER;
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  const cluster: string = splitGraphemes(text.slice(at, splitsPair ? limit - 1 : limit)).next().value;
  return ((at + cluster.length) << 2) | (clusterFacts(cluster) & WIDTH);
}

/** The width of a unit that stands alone, if it is safe and every terminal agrees; else 0. */
export function agreedWidth(unit: number): number {
  const width = pointFacts(unit);
  return width > WIDTH ? 0 : width;
}

const BEYOND_ASCII = /[^ -~]/;
/** From this length on, the engine's own scan beats a loop. */
const WORTH_A_SCAN = 13;

/** Whether text is all printable ASCII, and so has a cell for each character. */
export function isPlainAscii(text: string): boolean {
  if (text.length >= WORTH_A_SCAN) return !BEYOND_ASCII.test(text);
  for (let at = 0; at < text.length; at++) if ((text.charCodeAt(at) - 0x20) >>> 0 > 0x5e) return false;
  return true;
}

/** The width of text that is one line and already safe, or -1 for any other. */
export function plainWidth(text: string): number {
  if (text.length >= WORTH_A_SCAN && isPlainAscii(text)) return text.length;
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const known = POINTS[text.charCodeAt(at)];
    if (known === 0 || known > WIDTH) return widthFrom(text, at, width);
    width += known;
  }
  return width;
}

/** {@link plainWidth}, when the units before `at` stand alone and take `width` cells. The last may yet be extended. */
function widthFrom(text: string, at: number, width: number): number {
  if (text.charCodeAt(at) < 0x20) return -1;
  const rest = fitClusters(text, Math.max(0, at - 1), text.length, 2 * text.length);
  return rest.safe ? width - (at > 0 ? POINTS[text.charCodeAt(at - 1)] : 0) + rest.width : -1;
}

/** Some whole clusters: where they end, how many cells they take, and whether all are safe. */
export interface Stretch {
  end: number;
  width: number;
  safe: boolean;
}

/** The clusters from `start` that fit in `room` cells, of those that start before `end`. */
export function fitClusters(text: string, start: number, end: number, room: number): Stretch {
  let at = start;
  let width = 0;
  let safe = true;
  // Wrapping spends its time here, so a unit that stands alone is read once, and needs no call.
  for (let known = at < end ? POINTS[text.charCodeAt(at)] : 0; at < end; ) {
    const following = at + 1 < end ? POINTS[text.charCodeAt(at + 1)] : 0;
    if (known > 0 && following > 0 && (known | following) <= WIDTH) {
      if (width + known > room) break;
      width += known;
      at++;
      known = following;
    } else {
      const step = nextCluster(text, at);
      if (width + (step & WIDTH) > room) break;
      safe &&= (step & WIDTH) > 0;
      width += step & WIDTH;
      at = step >>> 2;
      if (at < end) known = POINTS[text.charCodeAt(at)];
    }
  }
  return { end: at, width, safe };
}

/** Where the grapheme that starts at `index` ends: for walking a text without splitting all of it. */
export function graphemeEnd(text: string, index: number): number {
  return nextCluster(text, index) >>> 2;
}

/** Splits text into what a reader would call characters: the units that a caret moves by. */
export function graphemes(text: string): string[] {
  const clusters: string[] = [];
  for (let at = 0; at < text.length; ) {
    const end = graphemeEnd(text, at);
    clusters.push(text.slice(at, end));
    at = end;
  }
  return clusters;
}
