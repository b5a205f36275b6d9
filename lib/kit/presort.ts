/**
 * Puts a large table nearly in order without comparing its rows. Sorting a million rows by `Intl.Collator` alone takes
 * seconds; after this, the real sort needs about one comparison a row. The final order never depends on this file.
 *
 * Each row gets a key of 16-bit units. The keys lie in one array, as a million small strings would spend most of the
 * time in the garbage collector.
 *
 *   a quantity   1, then its double in four units
 *   text         2, then the weight of each character; a run of digits is the weight of "0", its length and its digits
 */
import type { Ranks } from "./ranks.ts";

/** A row's key is `units` from its entry in `starts` up to the next entry. */
interface Keys {
  units: Uint16Array;
  starts: Uint32Array;
}

/** Fewer rows than this are put in order one by one. */
const FEW = 10;
/** Which 32-bit half of a 64-bit integer is the high one on this machine, and which the low. */
const [HIGH, LOW] = new Uint32Array(BigUint64Array.of(1n).buffer);
const ZERO = 48;
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/**
 * The rows by their keys. A row and two units of its key are packed into an integer, which the engine sorts natively;
 * rows that tie are sorted again by the next two units.
 */
export function presort(ranks: Ranks, direction: number): number[] {
  const { units, starts } = keysOf(ranks);
  const count = ranks.amounts.length;
  const packed = new BigUint64Array(count);
  const halves = new Uint32Array(packed.buffer);
  const flip = direction < 0 ? -1 : 0;
  for (let row = 0; row < count; row++) halves[row * 2 + LOW] = row;
  const ties = [0, count, 0];
  while (ties.length > 0) {
    const offset = ties.pop() as number;
    const to = ties.pop() as number;
    const from = ties.pop() as number;
    let differ = false;
    let longer = false;
    for (let at = from; at < to; at++) {
      const row = halves[at * 2 + LOW];
      const unit = starts[row] + offset;
      const left = starts[row + 1] - unit;
      halves[at * 2 + HIGH] = ((left > 0 ? units[unit] << 16 : 0) | (left > 1 ? units[unit + 1] : 0)) ^ flip;
      differ ||= halves[at * 2 + HIGH] !== halves[from * 2 + HIGH];
      longer ||= left > 2;
    }
    if (differ && to - from < FEW) insertEach(halves, from, to);
    else if (differ) packed.subarray(from, to).sort();
    for (let start = from, end = from; longer && start < to; start = end) {
      while (end < to && halves[end * 2 + HIGH] === halves[start * 2 + HIGH]) end++;
      if (end - start > 1) ties.push(start, end, offset + 2);
    }
  }
  const rows = new Array<number>(count);
  for (let at = 0; at < count; at++) rows[at] = halves[at * 2 + LOW];
  return rows;
}

function insertEach(halves: Uint32Array, from: number, to: number): void {
  for (let next = from + 1; next < to; next++) {
    const key = halves[next * 2 + HIGH];
    const row = halves[next * 2 + LOW];
    let at = next;
    for (; at > from && halves[at * 2 - 2 + HIGH] > key; at--) {
      halves[at * 2] = halves[at * 2 - 2];
      halves[at * 2 + 1] = halves[at * 2 - 1];
    }
    halves[at * 2 + HIGH] = key;
    halves[at * 2 + LOW] = row;
  }
}

/** A key holds no more of a text than this. */
const LONGEST_TEXT = 256;

function keysOf({ amounts, texts }: Ranks): Keys {
  const weights = weightsOf(texts);
  const double = new DataView(new ArrayBuffer(8));
  const starts = new Uint32Array(amounts.length + 1);
  let units = new Uint16Array(amounts.length * 8);
  let used = 0;
  for (let row = 0; row < amounts.length; row++) {
    if (used + 5 + LONGEST_TEXT * 3 > units.length) {
      const full = units;
      units = new Uint16Array(2 * (used + 5 + LONGEST_TEXT * 3));
      units.set(full);
    }
    const amount = amounts[row];
    units[used++] = Number.isNaN(amount) ? 2 : 1;
    if (!Number.isNaN(amount)) {
      double.setFloat64(0, amount || 0);
      // With these bits flipped, doubles order as unsigned integers do.
      for (let at = 0; at < 8; at += 2) units[used++] = double.getUint16(at) ^ (amount < 0 ? 0xffff : at ? 0 : 0x8000);
    }
    used = writeText(units, used, texts[row], weights);
    starts[row + 1] = used;
  }
  return { units, starts };
}

function writeText(units: Uint16Array, from: number, text: string, weights: Uint16Array): number {
  const end = Math.min(text.length, LONGEST_TEXT);
  let used = from;
  for (let at = 0; at < end; ) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) {
      if (weights[code] > 0) units[used++] = weights[code];
      at++;
      continue;
    }
    while (at + 1 < end && text.charCodeAt(at) === ZERO && isDigit(text.charCodeAt(at + 1))) at++;
    units[used] = weights[ZERO];
    const digits = used + 2;
    for (used = digits; at < end && isDigit(text.charCodeAt(at)); ) units[used++] = text.charCodeAt(at++);
    units[digits - 1] = used - digits;
  }
  return used;
}

/** The place of each character of the texts in the alphabet, whatever its case or accent; 0 if sorting ignores it. */
function weightsOf(texts: readonly string[]): Uint16Array {
  const weights = new Uint16Array(0x10000);
  const characters = ["", "0"];
  for (const text of texts) {
    for (let at = Math.min(text.length, LONGEST_TEXT) - 1; at >= 0; at--) {
      if (weights[text.charCodeAt(at)] === 0) characters.push(text[at]);
      weights[text.charCodeAt(at)] = 1;
    }
  }
  const { compare } = new Intl.Collator(undefined, { sensitivity: "base" });
  characters.sort(compare);
  for (let at = 1, weight = 0; at < characters.length; at++) {
    if (compare(characters[at - 1], characters[at]) !== 0) weight++;
    weights[characters[at].charCodeAt(0)] = weight;
  }
  return weights;
}
